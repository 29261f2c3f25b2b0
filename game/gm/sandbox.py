"""An author's meddling: calling up anything in the packs, next to the hero."""

from itertools import islice

import numpy as np

from game.dungeon.build import build_floor, build_with
from game.engine import events
from game.engine.context import Context, what
from game.engine.places import terrain_changes
from game.engine.things import inventories, who_carries
from game.gm import rounds, spawn
from game.gm.travel import journeys
from game.gm.village import resting
from game.packs.definitions import Gear, Region, Species, Spell, Terrain
from game.packs.definitions.vaults import Vault
from game.rules.hero import MOST_HD
from game.world import make
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import grown, tiles_of
from game.world.sight import hero_sees
from game.world.state.creatures import IDLE
from game.world.state.floor import Floor
from game.world.world import World

Conjurable = Species | Gear | Spell | Terrain | Vault | Region
_A_FEW_STEPS = 3


def conjure(context: Context, entry: Conjurable) -> None:
    world = context.world
    match entry:
        case Species():
            _monsters(context, entry)
        case Gear():
            _item(context, entry)
        case Spell():
            world.hero.spells = [*dict.fromkeys((*world.hero.spells, entry.id))]
        case Terrain():
            terrain_changes.lay(context, _places(world)[:1], entry.id)
        case Vault(whole=True):
            _drawn_floor(context, entry)
        case Vault():
            _vault(context, entry)
        case Region():
            pieces = [world.content.vaults[entry.set_piece]] if entry.set_piece else []
            _rebuild(context, (entry.depth or (1, 1))[0], entry, pieces)
    rounds.after_arriving(context)


def refresh(context: Context) -> None:
    """The party is as if rested, and one Hit Die the stronger."""
    hero = context.world.hero
    hero.hd = min(MOST_HD, hero.hd + 1)
    for member in context.world.party:
        resting.recover(context.world, member)
    context.emit(events.Restored(context.who(hero)))


def _places(world: World) -> list[Pos]:
    """In sight and a few steps off, as far as that can be had."""
    here = world.hero.pos
    near = islice(world.room_around(here, Gait.HANDS), 150)
    return sorted(
        near, key=lambda p: (not hero_sees(world, p), abs(distance(p, here) - _A_FEW_STEPS))
    )


def _monsters(context: Context, species: Species) -> None:
    world = context.world
    places = _places(world)
    band = make.roster(world.content, species, context.die("group"))
    places = sorted(places, key=lambda pos: distance(pos, places[0]))
    room = max(0, spawn.MOST_MONSTERS - len(world.monsters))
    if members := list(zip(band[:room], places, strict=False)):
        roller = f"sandbox.{world.state.last_id}"
        world.floor.monsters += make.group(world.state, world.content, members, IDLE, roller)


def _item(context: Context, gear: Gear) -> None:
    world = context.world
    item = make.find(world.state, world.content, gear, context.die("effect"), known=True)
    if who_carries.fits(world, world.hero, gear) and not inventories.is_coin(gear):
        world.hero.inventory.append(item)
        inventories.put_on_best(context, world.hero)
    else:
        terrain_changes.land(context, item, world.hero.pos)
    context.emit(events.Gained(context.who(world.hero), what(item)))


def _vault(context: Context, vault: Vault) -> None:
    """On a new floor, with the party at its door."""
    world = context.world
    homes = [
        r
        for r in world.content.regions.values()
        if r.set_piece == vault.id or r.id in vault.regions
    ]
    region = homes[0] if homes else world.region
    _rebuild(context, (vault.depth or region.depth or (1, 1))[0], region, [vault])
    for room in (room for room in world.floor.rooms if room.vault):
        inside = np.zeros_like(world.map.open)
        inside[room.with_walls().area] = True
        ways_in = grown(inside & world.map.not_solid) & ~inside & world.map.open
        if tiles := tiles_of(ways_in):
            journeys.place_party(world, tiles[0])


def _drawn_floor(context: Context, drawing: Vault) -> None:
    """Its stairs and its goal are only right at a depth where the mode has it."""
    world = context.world
    depths = [n for n, floor in enumerate(world.mode.floor, 1) if floor.map == drawing.id]
    if depths:
        _enter(context, build_floor(world.state, world.content, depths[0]))


def _rebuild(context: Context, depth: int, region: Region, vaults: list[Vault]) -> None:
    world = context.world
    depth = min(depth, world.mode.floors)
    _enter(context, build_with(world.state, world.content, depth, region, vaults))


def _enter(context: Context, floor: Floor) -> None:
    state = context.state
    state.fight, state.errands, state.floors[floor.depth] = None, [], floor
    journeys.enter(context, floor.depth, descending=True)
