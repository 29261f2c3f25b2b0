"""Monsters who are leaving for good."""

from game.engine import events
from game.engine.context import Context
from game.engine.places import moving
from game.gm.ai import walking
from game.packs.definitions import Tactic
from game.rules.npcs import Reaction
from game.world.grid.geometry import distance
from game.world.sight import hero_sees
from game.world.state.creatures import ASLEEP, IDLE, ROAMING, Monster
from game.world.world import World

WARNING_RANGE = 25
WARNS_ON = 2
"""On a d6, or less."""


def run_away(context: Context, monster: Monster) -> None:
    """One step. They are gone once they are out of sight: nobody has to chase them."""
    world, mind, start = context.world, monster.mind, monster.pos
    seen = hero_sees(world, monster.pos)
    if not seen or mind.patience <= 0:
        if seen or monster.id in context.state.in_sight:
            context.emit(events.Escaped(events.Who(monster.id, monster.kind, monster.name)))
        world.floor.monsters.remove(monster)
        monster.dead = True
        _warn_friends(context, monster)
        return
    walking.retreat(context, monster, world.party)
    mind.patience -= 1
    last = not any(m.group == monster.group and m is not monster for m in world.monsters)
    if last and world.species(monster).opens_doors and moving.can_close(world, start):
        context.show(monster, events.DoorShut(context.who(monster)))
        moving.close(world, start)


def _warn_friends(context: Context, runaway: Monster) -> None:
    """The first of the routed to get away may send the nearest of its faction (FIGHT-12)."""
    world, group = context.world, context.world.group(runaway)
    faction, routed, group.nerve.routed = world.species(runaway).faction, group.nerve.routed, False
    friends = [
        monster
        for monster in world.monsters
        if routed
        and faction
        and world.species(monster).faction == faction
        and distance(monster.pos, runaway.pos) <= WARNING_RANGE
        and _could_be_sent(world, monster)
    ]
    if not friends:
        return
    die = context.die("warning", runaway)(6)
    context.emit(events.WordSpread(die, die <= WARNS_ON))
    if die <= WARNS_ON:
        nearest = min(friends, key=lambda monster: distance(monster.pos, runaway.pos))
        world.group(nearest).reaction = Reaction.HOSTILE
        for member in world.members(nearest.group):
            member.mind.mood, member.mind.goal = ROAMING, world.hero.pos
            member.mind.home, member.mind.masked = world.hero.pos, False


def _could_be_sent(world: World, monster: Monster) -> bool:
    posted = world.species(monster).tactic is Tactic.GUARD or world.named_foe(monster.group)
    at_leisure = monster.mind.mood in (ASLEEP, IDLE, ROAMING) and not world.traits(monster).helpless
    return at_leisure and not (
        posted or monster.captive or monster.paid or world.group(monster).rival
    )
