"""Every situation, built in every region that it suits."""

import pytest

from game import load_packs
from game.dungeon.build import build_with
from game.dungeon.regions import can_be_cast, situation_of
from game.dungeon.roster import natives
from game.engine import events
from game.gm.creation import new_world
from game.play.live_run import LiveRun
from game.world.floor_map import FloorMap
from game.world.grid.paths import PathMap
from game.world.reach import reachable
from tests.support.stage import Table

CONTENT = load_packs()
CASES = [
    pytest.param(situation, region, id=f"{situation.id}-{region.id}")
    for situation in CONTENT.situations.values()
    for region in CONTENT.regions.values()
    if situation.turns_up(region.depth[0] + 1, region.id)
    and can_be_cast(CONTENT, situation, natives(CONTENT, region.depth[0] + 1, region.id))
]


def built(situation, region, seed="loop"):
    world = new_world(seed, "delve", CONTENT)
    depth = region.depth[0] + 1
    world.state.floors[depth] = build_with(world.state, CONTENT, depth, region, [], situation)
    return world, world.state.floors[depth]


@pytest.mark.parametrize(("situation", "region"), CASES)
def test_mine_7_a_situation_is_as_it_says_and_one_way_is_open(situation, region):
    _, floor = built(situation, region)
    assert floor.situation == situation.id
    reached = reachable(floor, CONTENT, floor.up)
    for place, setting in situation.settings.items():
        [room] = [room for room in floor.rooms if room.place is place]
        things = [lying for lying in floor.items if room.holds(lying.pos)]
        groups = {m.group for m in floor.monsters if room.holds(m.pos) and not m.captive}
        assert len(groups) == len(setting.bands) + bool(setting.monster)
        assert sum(bool(x.item.value) for x in things) >= setting.treasure
        assert set(setting.items) <= {x.item.kind for x in things}
        assert reached[room.centre]
    assert PathMap(FloorMap(floor, CONTENT).passable_safely, [floor.up]).reaches(floor.down)


@pytest.mark.parametrize("region", CONTENT.regions.values(), ids=CONTENT.regions)
@pytest.mark.parametrize("seed", "abc")
def test_mine_7_the_long_way_is_a_second_way(region, seed):
    _, floor = built(CONTENT.situations["gauntlet"], region, seed)
    ground = FloorMap(floor, CONTENT).not_solid
    short, long = floor.forks
    for shut, is_open in (([short], True), ([long], True), (floor.forks, False)):
        left = ground.copy()
        for x, y in shut:
            left[x - 1 : x + 2, y - 1 : y + 2] = False
        assert PathMap(left, [floor.up]).reaches(floor.down) is is_open


def test_a_gate_with_levers_in_two_rooms_waits_for_both():
    world, floor = built(CONTENT.situations["two-man-rule"], CONTENT.regions["old-workings"])
    world.state.depth, world.state.followers = floor.depth, []
    floor.monsters.clear()
    table = Table(world.state, CONTENT)
    opened = []
    for room in (room for room in floor.rooms if room.gates):
        lever = next(pos for pos in room.tiles() if floor.terrain_at(pos) == "lever")
        beside = (way for way in "nesw" if table.world.map.open[_from(lever, way)])
        way = next(beside)
        table.hero.pos = _from(lever, way)
        floor.learn([lever])
        table.do(f"work {way}")
        opened.append(bool(table.all(events.Unsealed)))
    assert opened == [False, True]
    assert "raised-portcullis" in floor.legend


def _from(pos, way):
    dx, dy = {"n": (0, 1), "e": (-1, 0), "s": (0, -1), "w": (1, 0)}[way]
    return pos[0] + dx, pos[1] + dy


def test_no_situation_comes_twice_in_a_delve_while_there_are_others():
    mode = CONTENT.modes["delve"]
    met = [situation_of("twice", mode, CONTENT, depth).id for depth in range(1, 13)]
    assert len(set(met)) == 12


def test_the_hero_is_told_the_situation_once_with_its_two_ways():
    run = LiveRun("told", mode="delve", quick=True)
    [told] = [event for event in run.view().news if isinstance(event, events.SituationMet)]
    assert (told.situation, told.short != told.long) == (run.world.floor.situation, True)
