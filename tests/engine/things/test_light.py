from itertools import combinations

import pytest

from game.engine import events
from game.rules.time import TURN
from game.world.sight import sees, visible_tiles
from game.world.state.creatures import Mood
from tests.support.stage import hall

PILLARS = ("@...#....", "..#...#..", ".#..#....", "....#.#..", "..#.....#")


def farthest_seen(table, viewer):
    return max(x - 1 for x in range(1, 26) if sees(table.world, viewer, (x, 1)))


@pytest.mark.parametrize(("gear", "tiles"), [([], 1), (["torch"], 5), (["lantern"], 7)])
def test_gear_4_how_far_a_light_reaches(gear, tiles):
    table = hall("@" + "." * 24, gear=gear, lit=False)
    table.do("wait")
    assert farthest_seen(table, table.hero) == tiles


def test_gear_4_a_lit_tile_is_seen_from_twenty():
    table = hall("@" + "." * 24)
    assert farthest_seen(table, table.hero) == 20


@pytest.mark.parametrize(
    ("kind", "lit", "tiles"), [("dog", True, 20), ("dog", False, 1), ("shadow", False, 8)]
)
def test_gear_4_monsters_see_the_same_way_and_some_in_the_dark(kind, lit, tiles):
    table = hall("m" + "." * 23 + "@", m=kind, lit=lit, mood=Mood.IDLE)
    assert farthest_seen(table, table["m"]) == tiles


@pytest.mark.parametrize(("kind", "turns"), [("torch", 6), ("lantern", 18)])
def test_gear_4_how_long_a_light_burns(kind, turns):
    table = hall("@", gear=[kind], lit=False)
    table.do("wait", *["search"] * (turns - 1))
    assert table.item(kind).fuel == TURN
    table.do("search")
    assert table.one(events.LightOut).spent


@pytest.mark.parametrize(
    ("gear", "left"),
    [
        (["torch", "torch", "supply"], ["torch", "supply"]),
        (["torch", "supply"], ["torch"]),
        (["lantern", "supply", "oil"], ["lantern", "supply"]),
        (["lantern", "supply"], ["lantern"]),
    ],
)
def test_gear_4_the_next_light_is_lit_unasked(gear, left):
    table = hall("@", gear=gear, lit=False)
    table.hero.inventory[0].lit, table.hero.inventory[0].fuel = True, 1
    table.do("wait")
    assert table.kinds() == left
    assert table.hero.inventory[0].lit


def test_sight_is_the_same_both_ways():
    level = hall(*PILLARS).world.map
    tiles = [(x, y) for x in range(1, 10) for y in range(1, 6) if level.open[x, y]]
    lines = {(level.in_line(a, b), level.in_line(b, a)) for a, b in combinations(tiles, 2)}
    assert lines == {(True, True), (False, False)}


def test_whatever_is_seen_can_be_shot_and_nothing_else():
    rows = [row.replace(".", "d") for row in PILLARS]
    table = hall(*rows, d="dog", gear=["bow", "ammo"], mood=Mood.ASLEEP)
    visible, legal = visible_tiles(table.world), table.run.legal()
    pairs = {(bool(visible[dog.pos]), f"shoot {dog.id}" in legal) for dog in table.cast["d"]}
    assert pairs == {(True, True), (False, False)}


def test_nothing_shoots_from_a_tile_that_cannot_be_seen():
    table = hall("@....e", e="eelfolk", lit=False)
    table.do("wait")
    assert not table.all(events.Attacked)


def test_light_does_not_leak_through_a_wall():
    table = hall("@.....#t", t="torch", lit=False)
    table["t"].lit = True
    assert not visible_tiles(table.world)[3:].any()
