"""The ground itself: changing it, fire spreading over it, and things landing on it."""

from game.engine import blame, events
from game.engine.context import Context, what
from game.engine.requests import OnHazard
from game.packs.definitions import Terrain
from game.packs.effects import Alter
from game.rules.time import ROUND
from game.world.grid.geometry import Pos, neighbours
from game.world.sight import hero_sees
from game.world.state.creatures import Creature
from game.world.state.floor import FloorItem, TemporaryTile
from game.world.state.items import Item
from game.world.world import World

BURNING_ROUNDS = 4


def alterable(world: World, effect: Alter, tiles: list[Pos]) -> list[Pos]:
    """Those of the tiles that the effect would change."""
    new = world.content.terrains[effect.terrain or world.region.floor]
    fitting = []
    for pos in filter(world.map.inside, tiles):
        old = world.map.terrain(pos)
        buries = _would_bury(world, new, pos)
        tagged = any(tag in old.tags for tag in effect.on) or (new.hot and old.burns)
        if tagged and old is not new and not buries and not (new.hot and old.wet):
            fitting.append(pos)
    return fitting


def lay(
    context: Context, tiles: list[Pos], terrain: str, rounds: int = 0, by: Creature | None = None
) -> None:
    """With ``rounds`` the tiles turn back, except that what has burnt leaves bare floor."""
    world, floor = context.world, context.world.floor
    hot = world.content.terrains[terrain].hot
    before = {passing.pos: passing.was for passing in floor.passing}
    floor.passing = [passing for passing in floor.passing if passing.pos not in tiles]
    for pos in tiles:
        burnt = hot and world.map.terrain(pos).burns
        was = world.region.floor if burnt else before.get(pos, floor.terrain_at(pos))
        if rounds:
            floor.passing.append(TemporaryTile(pos, was, context.state.clock + rounds * ROUND))
        if creature := world.creature_at(pos):
            context.requests.append(OnHazard(creature))
    world.map.set_terrains(dict.fromkeys(tiles, terrain))
    blame.note_ground(world, tiles, by)


def land(context: Context, item: Item, pos: Pos, by: Creature | None = None) -> None:
    """Water puts out a flame that falls in it, and what can burn catches."""
    world = context.world
    terrain = world.map.terrain(pos)
    world.floor.items.append(FloorItem(pos, item, dropped=blame.is_ours(by)))
    if item.lit and terrain.wet:
        item.lit = False
        context.emit(events.Quenched(what(item)))
    elif item.lit and terrain.burns:
        lay(context, [pos], terrain.burns, BURNING_ROUNDS, by)
        context.emit(events.Reshaped(terrain.burns))


def round_passes(context: Context) -> None:
    """Fire burns whoever stands in it and spreads a tile; what has had its time turns back."""
    world, floor = context.world, context.world.floor
    if not floor.passing:
        return
    floor_map, terrains = world.map, world.content.terrains
    flames = [passing.pos for passing in floor.passing if floor_map.terrain(passing.pos).hot]
    lit_by = {
        tile: blame.for_ground(world, flame) for flame in flames for tile in neighbours(flame)
    }
    turn_back(world)
    for pos in flames:
        if floor_map.terrain(pos).hot and (creature := world.creature_at(pos)):
            context.requests.append(OnHazard(creature))
    catching: dict[tuple[str, Creature | None], list[Pos]] = {}
    for pos, by in lit_by.items():
        if fire := terrains[floor.terrain_at(pos)].burns:
            catching.setdefault((fire, by), []).append(pos)
    for (fire, by), tiles in catching.items():
        lay(context, tiles, fire, BURNING_ROUNDS, by)


def turn_back(world: World) -> None:
    """Tiles that have had their time become what they were."""
    floor = world.floor
    due = [
        passing
        for passing in floor.passing
        if passing.until <= world.state.clock
        and not _would_bury(world, world.content.terrains[passing.was], passing.pos)
    ]
    floor.passing = [passing for passing in floor.passing if passing not in due]
    remembered = [x.pos for x in due if floor.known.codes[x.pos] == floor.tiles.codes[x.pos]]
    world.map.set_terrains({passing.pos: passing.was for passing in due})
    blame.note_ground(world, [passing.pos for passing in due], None)
    floor.learn(remembered)  # Or a wall that is long gone would bar the hero's routes for ever.


def _would_bury(world: World, terrain: Terrain, pos: Pos) -> bool:
    occupied = world.creature_at(pos) or world.floor.items_at(pos)
    return bool((terrain.solid or terrain.opens) and occupied)


def any_in_sight(world: World, tiles: list[Pos]) -> bool:
    """Walls count too, by the ground beside them."""
    return any(hero_sees(world, tile) for pos in tiles for tile in (pos, *neighbours(pos)))
