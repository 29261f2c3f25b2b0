"""What the odds make of a power: the part that they count, and whether that is all of it."""

from msgspec.structs import replace

from game.engine.rolling import edge
from game.packs.effects import ONE, ZERO, Damage, Drain, InOdds, Recipient
from game.packs.occasions import BY_A_BLOW
from game.packs.powers import Ability, Power, Shape, Target
from game.rules.combat import MOST_BLOWS, Hurt, Rider
from game.rules.rolls import NO_EDGE, Attribute, Check, Edge
from game.world.state.creatures import Creature, Hero
from game.world.tags import damage_to, is_immune, passes_over
from game.world.world import World

_MOST_WAYS = 60
"""The blows of one power, times the results that each can have."""


def save_edge(world: World, creature: Creature, power: Power) -> Edge:
    if not isinstance(creature, Hero):
        return NO_EDGE
    pinned = world.traits(creature).hampered or world.helpless(creature)
    checks = (Check.SAVE, Check.MAGIC_SAVE) if power.magic else (Check.SAVE,)
    return edge(world, checks, breaks={"hampered": pinned and power.save is Attribute.DEX})


def rider(world: World, power: Power, victim: Creature, x: int = 0) -> Rider | None:
    """The part of a power that could kill its victim outright, if there is one."""
    traits = world.traits(victim)
    if power.magic and (traits.spellproof or traits.reflects):
        return None
    hurts, fatal = [], False
    for effect in power.effects:
        if effect.who is not Recipient.TARGET or not effect.facts.can_kill:
            continue
        if effect.option or passes_over(world, effect, victim):
            continue
        match effect:
            case Damage() if not is_immune(world, victim, effect.damage_type):
                amount = tuple(
                    (damage_to(world, victim, n, effect.damage_type), p)
                    for n, p in effect.amount.distribution(x)
                )
                hurts.append(Hurt(amount, effect.times.distribution(x), effect.direct))
            case Damage():
                pass
            case Drain():
                fatal |= effect.amount > victim.base_score(effect.attribute)
            case _:
                raise NotImplementedError(f"the odds must count {type(effect)}, since it can kill")
    if not (hurts or fatal):
        return None
    if _too_many_rolls(power, x):
        hurts = [replace(hurt, times=ONE.distribution()) for hurt in hurts[:1]]
    return Rider(
        hurts=tuple(hurts),
        fatal=fatal,
        save_score=world.score(victim, power.save) if power.save else None,
        save_edge=save_edge(world, victim, power),
        save_halves=power.half,
    )


def is_counted(ability: Ability) -> bool:
    """Whether the odds take in all that it does. What is not named here is not counted."""
    if ability.windup:  # It cannot land before the hero's next go.
        return True
    if all(effect.facts.in_odds is InOdds.NO_RISK for effect in ability.effects):
        return True
    every_blow = ability.on in BY_A_BLOW and not (
        ability.uses or ability.recharge or ability.at_wounds or ability.needs or ability.against
    )
    one_victim = (ability.target, ability.area, ability.shape) == (
        Target.CREATURE,
        ZERO,
        Shape.BURST,
    )
    return every_blow and one_victim and is_exact(ability)


def is_exact(power: Power) -> bool:
    """Whether its ``rider`` is all that it can do to its victim's chances."""
    return not (power.options or _too_many_rolls(power, 0)) and all(
        effect.facts.in_odds is InOdds.NO_RISK
        or (effect.facts.in_odds is InOdds.EXACT and effect.who is Recipient.TARGET)
        for effect in power.effects
    )


def _too_many_rolls(power: Power, x: int) -> bool:
    """Then only its first blow is counted, since the rest would take too long."""
    damages = [effect for effect in power.effects if isinstance(effect, Damage)]
    blows = [min(MOST_BLOWS, e.times.highest_at(x)) for e in damages]
    ways = sum(n * len(e.amount.distribution(x)) for n, e in zip(blows, damages, strict=True))
    return sum(blows) > 1 and ways > _MOST_WAYS
