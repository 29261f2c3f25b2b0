"""Checking where a spell or an item is aimed."""

from game.engine.actions import casting
from game.engine.effects import footprints, powers
from game.packs.definitions import RuleTag
from game.packs.effects import PlaceEffect
from game.packs.powers import Power, Shape, Target
from game.play.commands.base import require
from game.world.as_known import as_known, hints, terrain_as_known
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.masks import tiles_of
from game.world.sight import monsters_in_sight, visible_tiles
from game.world.world import World

NOWHERE = 0
"""The coordinates of a command that is not aimed. No tile that can be aimed at has them."""
_THINGS = (Target.ITEM, Target.FIXTURE)


def aim(world: World, power: Power, at: Pos, x: int = 0) -> Pos:
    """The tile that a power is aimed at, if for all that the hero knows it would work there."""
    hero, known = world.hero, as_known(world)
    if power.target is Target.SELF:
        at = hero.pos
    else:
        require_in_sight(world, at, power.range)
    hinted = at in hints(world)
    if power.target is not Target.SELF:
        somebody = known.creature_at(at) or hinted
        require(power.target is not Target.CREATURE or somebody, "nobody-there")
        require(
            power.target not in _THINGS or at in things_to_aim_at(world, power), "nothing-there"
        )
        require(power.shape is Shape.BURST or at != hero.pos, "out-of-range", reach=power.range)
    if known.in_sanctuary(hero.pos):
        outside = known.map.passable[Gait.HANDS]
        reached = footprints.footprint(known, power, hero.pos, at, x)
        require(not any(outside[pos] for pos in reached), "sanctuary")
    if (charmers := known.swayers(hero, by_fear=False)) and powers.harmful(known.content, power):
        tiles = footprints.footprint(known, power, hero.pos, at, x)
        hit = footprints.caught(known, power, hero, tiles, at)
        require(not any(creature.id in charmers for creature in hit), "charmed")
    on_a_guess = hinted and not all(isinstance(e, PlaceEffect) for e in power.effects)
    require(on_a_guess or powers.would_work(known, power, hero, at, x), "no-effect")
    return at


def things_to_aim_at(world: World, power: Power) -> list[Pos]:
    """The items or the fixtures in sight, whichever it is for, nearest first."""
    visible = visible_tiles(world)
    if power.target is Target.ITEM:
        places = {lying.pos for lying in world.floor.noted if visible[lying.pos]}
    else:
        places = {pos for pos in tiles_of(visible) if terrain_as_known(world, pos).fixtures}
    return sorted(places, key=lambda pos: (distance(pos, world.hero.pos), pos))


def chosen(power: Power, option: str) -> str:
    """For one that lets the hero choose, it is the first unless another is named."""
    options = power.options if power.choose else []
    require(not option or option in options, "no-such-option", options=", ".join(options) or "none")
    return option or next(iter(options), "")


def require_in_sight(world: World, at: Pos, most: int) -> None:
    require(world.map.inside(at) and visible_tiles(world)[at], "not-in-sight")
    require(distance(world.hero.pos, at) <= most, "out-of-range", reach=most)


def reach(world: World, power: Power, at: Pos) -> list[Pos]:
    """For a preview: the known tiles that it would reach."""
    hero = world.hero
    at = hero.pos if power.target is Target.SELF else at
    if not world.map.inside(at):
        return []
    tiles = footprints.footprint(as_known(world), power, hero.pos, at, casting.spell_x(world, hero))
    return [pos for pos in tiles if world.floor.known.codes[pos]]


def typical_aims(world: World, power: Power) -> list[Pos]:
    """A few, for the list of legal commands."""
    if not world.underground:
        return []
    if power.target is Target.SELF:
        return [(NOWHERE, NOWHERE)]
    if power.target in _THINGS:
        return things_to_aim_at(world, power)[:3]
    hero = world.hero
    aims = [monster.pos for monster in monsters_in_sight(world)[:3]]
    if power.target is Target.CREATURE:
        return aims + [member.pos for member in world.party[:2]]
    beside = list(neighbours(hero.pos))
    special = [
        pos
        for pos in beside
        if pos in world.floor.signs or RuleTag.DOOR in terrain_as_known(world, pos).tags
    ]
    return list(dict.fromkeys(aims + special + beside[:2]))
