"""A seed's floors, with nothing hidden."""

from msgspec import Struct

from game.dungeon.build import build_floor
from game.dungeon.regions import guardian_of
from game.gm.creation import new_world
from game.gm.heirlooms import on_offer
from game.packs.content import Content
from game.play.seeds import check_mode, checked_seed
from game.world.grid.geometry import Pos
from game.world.grid.paths import PathMap
from game.world.reach import reachable
from game.world.state.floor import Floor, FloorItem
from game.world.world import World


class Placed(Struct):
    id: str
    x: int
    y: int


class PlacedItem(Placed):
    value: int
    hidden: bool


class FloorReport(Struct):
    depth: int
    region: str
    map: list[str]
    blocked: str
    up: Pos | None
    down: Pos | None
    monsters: list[Placed]
    items: list[PlacedItem]
    vaults: list[str]
    encounters: list[str]
    situation: str
    route: int
    """The fewest steps from its stairs up to its stairs down, or to the goal."""


class SeedReport(Struct):
    seed: str
    mode: str
    prize: str
    guardian: str
    hero: str
    belongings: list[str]
    heirlooms: list[str]
    """The first offer, the default first."""
    floors: list[FloorReport]


def scout(seed: str, mode: str, content: Content) -> SeedReport:
    check_mode(mode, content.modes)
    world = new_world(checked_seed(seed), mode, content)
    state, content, offer = world.state, world.content, on_offer(world)
    depths = range(1, content.modes[mode].floors + 1)
    floors = [_report(build_floor(state, content, depth), world) for depth in depths]
    hero = " ".join(f"{key.name} {score}" for key, score in state.hero.attributes.items())
    guardian = guardian_of(state.seed, world.mode, content)
    keeper = guardian.id if guardian else ""
    return SeedReport(state.seed, mode, state.prize, keeper, hero, state.belongings, offer, floors)


def route_length(floor: Floor, world: World) -> int:
    """As if every door that can be opened were open, and nobody were in the way."""
    goals = [lying.pos for lying in floor.items if world.is_prize(lying.item)]
    goals += [monster.pos for monster in floor.monsters if monster.quarry]
    steps = PathMap(reachable(floor, world.content, floor.up), [floor.up])
    return min(steps.steps(goal) for goal in ([floor.down] if floor.down else goals))


def _report(floor: Floor, world: World) -> FloorReport:
    terrains = {
        code: world.content.terrains[name] for code, name in enumerate(floor.legend) if name
    }
    walkable = {terrain.glyph for terrain in terrains.values() if not terrain.solid}
    staked = {wager.errand.mark for staging in floor.stagings for wager in staging.wagers}
    borne = [FloorItem(m.pos, x) for m in floor.monsters for x in m.inventory if x.id in staked]
    return FloorReport(
        depth=floor.depth,
        region=floor.region,
        map=["".join(terrains[code].glyph for code in row) for row in floor.tiles.codes.T.tolist()],
        blocked="".join(sorted({terrain.glyph for terrain in terrains.values()} - walkable)),
        up=floor.up,
        down=floor.down,
        vaults=[room.vault for room in floor.rooms if room.vault],
        encounters=[staging.encounter for staging in floor.stagings],
        situation=floor.situation,
        route=route_length(floor, world),
        monsters=[Placed(monster.kind, *monster.pos) for monster in floor.monsters],
        items=[
            PlacedItem(
                lying.item.secret or lying.item.kind,
                *lying.pos,
                lying.item.value,
                lying in floor.hidden,
            )
            for lying in (*floor.items, *borne, *floor.hidden)
        ],
    )
