"""What the party's light does to the monsters that mind it (GEAR-5)."""

from game.engine import events
from game.engine.context import Context
from game.engine.things import light
from game.packs.definitions import Flame, RuleTag
from game.world.grid.geometry import bearing, distance
from game.world.state.creatures import IDLE, ROAMING, Monster
from game.world.world import World

COWED_BY = 3
"""What an open flame adds to the reaction roll of those whom it cows."""
DRAWS_FROM = 20


def is_cowed(world: World, monster: Monster) -> bool:
    flames = (item for member in world.party for item in member.inventory if item.lit)
    return world.species(monster).flame is Flame.COWED and any(
        RuleTag.FLAME in world.gear(item).tags for item in flames
    )


def draw_to_the_light(context: Context) -> None:
    """Once a turn: the nearest waking group of those that it draws."""
    world, here = context.world, context.world.hero.pos
    drawn = [
        monster
        for monster in world.monsters
        if world.species(monster).flame is Flame.DRAWN and monster.mind.mood is IDLE
        if not (monster.captive or monster.mind.masked or monster.mind.met)
        if distance(monster.pos, here) <= DRAWS_FROM and not world.named_foe(monster.group)
    ]
    if drawn and light.has_flame(world) and not world.in_sanctuary(here):
        nearest = min(drawn, key=lambda monster: distance(monster.pos, here))
        for member in world.members(nearest.group):
            member.mind.mood, member.mind.goal, member.mind.home = ROAMING, here, here
        context.emit(events.Drawn(nearest.kind, bearing(here, nearest.pos)))
