"""Monsters fighting one another (FOLK-2). They do so only where the hero can see it."""

from game.engine import events, weapons
from game.engine.actions import attacks
from game.engine.context import Context
from game.gm.ai import walking
from game.gm.npcs import hunting
from game.gm.requests import resolve_requests
from game.packs.definitions import Tactic
from game.world.grid.geometry import distance
from game.world.sight import sees
from game.world.state.creatures import FLEEING, HUNTING, Monster
from game.world.world import World

_RANGE = 7


def enemy(world: World, monster: Monster) -> Monster | None:
    """The nearest that it has a feud with. A hunter or a guard only turns on one alongside."""
    species = world.species(monster)
    if not species.faction or monster.id not in world.state.in_sight or not _able(monster):
        return None
    hunting = monster.mind.mood is HUNTING
    if world.helpless(monster) or (
        hunting and any(distance(member.pos, monster.pos) == 1 for member in world.party)
    ):
        return None
    reach = 1 if hunting or species.tactic is Tactic.GUARD else _RANGE
    enemies = [
        other
        for other in world.monsters
        if distance(other.pos, monster.pos) <= reach
        and other.group != monster.group
        and world.content.feuding(species, world.species(other))
        and _able(other)
        and sees(world, monster, other.pos)
    ]
    return min(enemies, key=lambda other: distance(other.pos, monster.pos), default=None)


def _able(monster: Monster) -> bool:
    return not (monster.captive or monster.mind.masked) and monster.mind.mood is not FLEEING


def brawl(context: Context, monster: Monster, foe: Monster) -> None:
    """A round's worth: a step if it needs one, and a blow if it can."""
    world = context.world
    if distance(monster.pos, foe.pos) > 1:
        walking.approach(context, monster, hunting.paths(world, monster, foe.pos))
    if monster.dead or foe.dead or distance(monster.pos, foe.pos) > 1:
        return
    if not (world.group(monster).once.brawled and world.group(foe).once.brawled):
        context.show(monster, events.Brawled(context.who(monster), context.who(foe)))
    world.group(monster).once.brawled = world.group(foe).once.brawled = True
    attacks.attack(context, monster, foe, weapons.melee_weapon(world, monster))
    resolve_requests(context)
