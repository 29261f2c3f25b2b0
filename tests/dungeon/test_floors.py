import pytest
from msgspec.structs import replace

from game import load_packs
from game.dungeon.build import build_floor
from game.gm.creation import new_world
from tests.support.stage import with_loops
from tests.support.survey import (
    DIAGONAL,
    OBSTACLE,
    SEEDS,
    STRAIGHT,
    faults,
    reachable,
    survey,
    tiles,
)


@pytest.fixture(scope="module")
def floors():
    return [floor for seed in SEEDS[:6] for floor in survey(seed, "delve").floors]


@pytest.mark.parametrize(("mode", "seeds"), [("sprint", 60), ("delve", 15), ("campaign", 10)])
def test_stairs_treasure_and_prize_can_be_walked_to(mode, seeds):
    assert [fault for seed in SEEDS[:seeds] for fault in faults(survey(seed, mode))] == []


@pytest.mark.parametrize("seed", ["floors-159", "floors-257"])
def test_nothing_lies_in_a_nook_that_only_a_diagonal_step_leads_to(seed):
    assert faults(survey(seed, "delve")) == []


def test_sprints_tour_different_regions_and_the_delve_one_for_each_three_floors():
    tours = {tuple(floor.region for floor in survey(seed).floors) for seed in SEEDS[:12]}
    assert len(tours) > 4
    assert all(len(set(tour)) == 3 for tour in tours)
    assert len({region for tour in tours for region in tour}) == 7
    regions = [floor.region for floor in survey(SEEDS[0], "delve").floors]
    assert regions == [region for region in regions[::3] for _ in range(3)]
    assert [load_packs().regions[name].depth[0] for name in regions[::3]] == [1, 4, 7, 10]


@pytest.mark.parametrize(
    ("glyph", "ring", "complaint"),
    [(None, STRAIGHT, "cut off"), (OBSTACLE, STRAIGHT + DIAGONAL, "barred door or a hazard")],
)
def test_the_survey_notices_stairs_that_are_shut_in(glyph, ring, complaint):
    report = survey(SEEDS[0])
    floor = report.floors[0]
    x, y = floor.down
    rows = [list(row) for row in floor.map]
    for dx, dy in ring:
        rows[y + dy][x + dx] = glyph or floor.blocked[0]
    report.floors[0] = replace(floor, map=["".join(row) for row in rows])
    assert any("stairs down" in fault and complaint in fault for fault in faults(report))


def test_floors_have_obstacles_to_go_round(floors):
    assert all(OBSTACLE in "".join(floor.map) for floor in floors)


def test_floors_are_walled_in(floors):
    for floor in floors:
        rim = floor.map[0] + floor.map[-1] + "".join(row[0] + row[-1] for row in floor.map)
        assert set(rim) <= set(floor.blocked)


def has_a_loop(floor):
    """A loop goes round a mass of rock, larger than any pillar, that is apart from the rim."""
    rock, masses = tiles(floor).keys() - reachable(floor), 0
    while rock:
        mass = [rock.pop()]
        for x, y in mass:
            near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & rock
            rock -= near
            mass += near
        masses += len(mass) > 20
    return masses > 1


def test_every_floor_has_a_loop(floors):
    assert all(map(has_a_loop, floors))


def test_floors_have_doors_and_no_door_is_blocked(floors):
    doors = {terrain.glyph for terrain in load_packs().terrains.values() if terrain.opens}
    assert not any(doors & set(floor.blocked) for floor in floors)
    built = [floor for floor in floors if floor.region in ("old-workings", "silver-chapel")]
    assert all(doors & set("".join(floor.map)) for floor in built)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_floors_have_lit_and_dark_rooms(seed):
    world = new_world(seed, "sprint", with_loops(load_packs()))
    for depth in range(1, world.mode.floors + 1):
        rooms = build_floor(world.state, world.content, depth).rooms
        assert {room.lit for room in rooms} == {True, False}
