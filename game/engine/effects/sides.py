"""Whom a power is meant for, and whom it leaves out (FIGHT-14, FIGHT-16)."""

from collections.abc import Sequence

from game.packs.occasions import Occasion
from game.packs.powers import Ability, Power
from game.world.state.creatures import HUNTING, Creature, Monster
from game.world.world import World

_REFLEXES = (Occasion.STRUCK, Occasion.DEATH)


def is_turned(world: World, creature: Creature) -> bool:
    """Whether it is an NPC who has been charmed into fighting its own side."""
    return creature is not world.hero and world.traits(creature).charmed


def foes_of(world: World, creature: Creature) -> Sequence[Creature]:
    """Those whom it is fighting."""
    if isinstance(creature, Monster) and creature.mind.mood is not HUNTING:
        return []
    against_the_party = isinstance(creature, Monster) != is_turned(world, creature)
    others = world.party if against_the_party else world.hunters
    return [other for other in others if other is not creature]


def is_friend(world: World, user: Creature, other: Creature) -> bool:
    """Whether one would not wish the other harm. The party wishes none to the peaceful."""
    if is_turned(world, user):
        return other is user or not world.allied(user, other)
    if world.allied(user, other):
        return True
    return isinstance(other, Monster) and (
        other.captive or world.peaceful(other) or is_turned(world, other)
    )


def is_spared(
    world: World, power: Power, user: Creature, other: Creature, aimed_at: Creature | None
) -> bool:
    """A charm rules all that its victim chooses to do, but no reflex and nothing wound up."""
    if is_turned(world, user):
        reflex = power.windup or (isinstance(power, Ability) and power.on in _REFLEXES)
        if reflex:
            return power.spares and world.allied(user, other)
        return power.spares if other is user else is_friend(world, user, other)
    if not power.spares:
        return False
    of_the_target = (
        isinstance(other, Monster)
        and isinstance(aimed_at, Monster)
        and other.group == aimed_at.group
    )
    return world.allied(user, other) if of_the_target else is_friend(world, user, other)
