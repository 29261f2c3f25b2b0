"""Every vault is built into a real floor, and opened with nothing but a torch."""

import pytest
from msgspec.structs import replace

from game import load_packs
from game.packs.definitions import Bar, Trip
from game.packs.definitions.vaults import flood
from game.play.commands import Step, Toss, Work
from game.rules.dice import Dice
from game.world.grid.geometry import bearing, distance
from game.world.state.creatures import Mood
from tests.support.delve import a_delve, dive, stand
from tests.support.stage import hall

CONTENT = load_packs()


def visiting(vault):
    """On a first floor that has this vault and no other."""
    region = CONTENT.regions["old-workings"]
    first = replace(region, depth=(1, 1), set_piece=vault, vaults=Dice())
    others = {name: other for name, other in CONTENT.regions.items() if other.depth[0] > 3}
    rest = replace(region, id="ice-house", depth=(2, 3))
    regions = others | {first.id: first, rest.id: rest}
    table = dive(a_delve(vault, replace(CONTENT, regions=regions)), 1)
    table.hero.hd, table.hero.gold = 99, 1000
    return table, next(room for room in table.world.floor.rooms if room.vault == vault)


def ground(table):
    level = table.world.map
    reached = flood(
        [table.world.floor.up],
        lambda pos: not level.terrain(pos).solid and level.terrain(pos).barred is not Bar.SEALED,
    )
    return [pos for pos in sorted(reached) if not level.terrain(pos).opens]


def light(table, wanted):
    table.hero.inventory = [item for item in table.hero.inventory if item.kind != "torch"]
    table.state.doused = True
    table.give("torch").lit = wanted


def attempts(table, room):
    """Whatever can be tried from where the hero can now get to."""
    world, places = table.world, ground(table)
    for lying in list(world.floor.items):
        if world.gear(lying.item).is_key and lying.pos in places:
            world.floor.items.remove(lying)
            table.hero.inventory.append(lying.item)
    for pos in room.with_walls().tiles():
        terrain = world.map.terrain(pos)
        for place in sorted(places, key=lambda place: distance(place, pos))[:40]:
            untouched = world.map.terrain(pos) is terrain
            if untouched and (terrain.use or terrain.trips or terrain.key):
                light(table, terrain.trips is not Trip.DARK)
                try_from_here(stand(table, place), room, pos, terrain)


def try_from_here(table, room, pos, terrain):
    world, way = table.world, bearing(table.hero.pos, pos)
    commands = [Work(way), Step(way)] * (distance(table.hero.pos, pos) == 1)
    if terrain.trips is Trip.LIGHT and world.map.terrain(pos) is terrain:
        aims = sorted(
            room.tiles(), key=lambda p: (not world.map.terrain(p).burns, distance(p, pos))
        )
        commands = [Toss(table.item("torch").id, *aim) for aim in aims]
    table.do(*[command for command in commands if not table.run.refusal(command)][:1])
    while any(world.map.terrain(passing.pos).hot for passing in world.floor.passing):
        table.do("wait")
    world.floor.monsters.clear()
    world.floor.items = [x for x in world.floor.items if x.item.kind != "torch"]


def test_there_are_vaults_of_every_sort():
    marks = {v.id: list(v.marks().values()) for v in CONTENT.vaults.values()}
    terrains = {v: [CONTENT.terrains[m.terrain] for m in marks[v] if m.terrain] for v in marks}
    sorts = {
        "keys": lambda v: any(t.key for t in terrains[v]),
        "levers": lambda v: any(t.switch and t.use for t in terrains[v]),
        "light": lambda v: any(t.trips or (t.use and t.use.needs_flame) for t in terrains[v]),
        "shrines": lambda v: any(t.use and t.use.effects for t in terrains[v]),
        "choices": lambda v: any(m.choice for m in marks[v]),
        "captives": lambda v: any(m.captive for m in marks[v]),
        "hoards": lambda v: any(m.native for m in marks[v]) and any(m.loot for m in marks[v]),
    }
    assert len(marks) >= 60
    assert [sort for sort, test in sorts.items() if sum(map(test, marks)) < 5] == []


@pytest.mark.parametrize("vault", CONTENT.vaults)
def test_a_vault_can_be_built_and_all_that_is_in_it_reached(vault):
    table, room = visiting(vault)
    inside = {pos for pos in room.tiles() if table.world.map.open[pos]}
    for _ in range(3):
        if inside - set(ground(table)):
            attempts(table, room)
    assert inside - set(ground(table)) == set()


def test_an_ambush_is_awake_and_springs_when_the_bait_is_taken():
    table = hall("@$+..m", m="claim-jumper", mood=Mood.IDLE, **{"$": "silver-ingot"})
    table.world.floor.rooms[0].vault = "bait"
    table.world.group(table["m"]).ambush = True
    table.do("step e")
    assert not table.state.fight
    table.do(f"take {table['$'].id}")
    assert table.world.hunters == [table["m"]]
    marks = load_packs().vaults["bait"].legend["m"]
    assert (marks.ambush, marks.asleep) == (True, False)
