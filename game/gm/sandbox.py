"""An author's meddling: calling up anything in the packs, next to the hero."""

from itertools import islice

import numpy as np

from game.dungeon.build import build_to_order
from game.engine import carrying, events, ground
from game.engine.scene import Scene, what
from game.gm import inn, journey, rounds, spawn
from game.packs.definitions import Gear, Region, Species, Spell, Terrain
from game.packs.vaults import Vault
from game.rules.hero import MOST_HD
from game.world import make
from game.world.floor import grown, tiles_of
from game.world.geometry import Pos, distance
from game.world.level import Gait
from game.world.sight import hero_sees
from game.world.things import IDLE
from game.world.world import World

Conjurable = Species | Gear | Spell | Terrain | Vault | Region
_A_FEW_STEPS = 3


def conjure(scene: Scene, entry: Conjurable) -> None:
    world = scene.world
    match entry:
        case Species():
            _monsters(scene, entry)
        case Gear():
            _item(scene, entry)
        case Spell():
            world.hero.spells = [*dict.fromkeys((*world.hero.spells, entry.id))]
        case Terrain():
            ground.lay(scene, _places(world)[:1], entry.id)
        case Vault():
            _vault(scene, entry)
        case Region():
            pieces = [world.content.vaults[entry.set_piece]] if entry.set_piece else []
            _rebuild(scene, entry.depth[0], entry, pieces)
    rounds.after_arriving(scene)


def refresh(scene: Scene) -> None:
    """The party is as if rested, and one Hit Die the stronger."""
    hero = scene.world.hero
    hero.hd = min(MOST_HD, hero.hd + 1)
    for member in scene.world.party:
        inn.recover(scene.world, member)
    scene.emit(events.Restored(scene.who(hero)))


def _places(world: World) -> list[Pos]:
    """In sight and a few steps off, as far as that can be had."""
    here = world.hero.pos
    near = islice(world.room_around(here, Gait.HANDS), 150)
    return sorted(
        near, key=lambda p: (not hero_sees(world, p), abs(distance(p, here) - _A_FEW_STEPS))
    )


def _monsters(scene: Scene, species: Species) -> None:
    world = scene.world
    places = _places(world)
    band = make.roster(world.content, species, scene.die("group"))
    places = sorted(places, key=lambda pos: distance(pos, places[0]))
    room = max(0, spawn.MOST_MONSTERS - len(world.monsters))
    if members := list(zip(band[:room], places, strict=False)):
        roller = f"sandbox.{world.state.last_id}"
        world.floor.monsters += make.group(world.state, world.content, members, IDLE, roller)


def _item(scene: Scene, gear: Gear) -> None:
    world = scene.world
    item = make.find(world.state, world.content, gear, scene.die("effect"), known=True)
    if carrying.fits(world, world.hero, gear) and not carrying.is_coin(gear):
        world.hero.pack.append(item)
        carrying.don_best(scene, world.hero)
    else:
        ground.land(scene, item, world.hero.pos)
    scene.emit(events.Gained(scene.who(world.hero), what(item)))


def _vault(scene: Scene, vault: Vault) -> None:
    """On a new floor, with the party at its door."""
    world = scene.world
    homes = [
        r
        for r in world.content.regions.values()
        if r.set_piece == vault.id or r.id in vault.regions
    ]
    region = homes[0] if homes else world.region
    _rebuild(scene, (vault.depth or region.depth)[0], region, [vault])
    for room in (room for room in world.floor.rooms if room.vault):
        inside = np.zeros_like(world.level.open)
        inside[room.with_walls().area] = True
        ways_in = grown(inside & world.level.not_solid) & ~inside & world.level.open
        for pos in tiles_of(ways_in)[:1]:
            journey.place_party(world, pos)


def _rebuild(scene: Scene, depth: int, region: Region, vaults: list[Vault]) -> None:
    state, world = scene.state, scene.world
    depth = min(depth, world.mode.floors)
    state.fight, state.favours = None, []
    state.floors[depth] = build_to_order(state, world.content, depth, region, vaults)
    journey.enter(scene, depth, descending=True)
