from collections import Counter

import pytest

from game import load_packs
from game.engine import events
from game.play.advice.cautions import Caution, cautions
from game.play.advice.landmarks import leftovers
from game.play.commands import Drop
from game.play.live_run import LiveRun
from game.play.walks.base import Stop
from game.play.walks.explore import Explore
from game.play.walks.flee import Flee
from game.play.walks.travel import RunStraight, Travel, WaitForFoe
from game.world.grid.geometry import Direction
from game.world.state.creatures import Mood
from game.world.state.floor import UNKNOWN
from tests.engine.tricks import yard
from tests.support.stage import hall, stage

LOOP = """
    #########
    #@..#...#
    #.#.+.#.#
    #...#...#
    #########
"""
TREASURE = next(
    gear.id
    for gear in load_packs().items.values()
    if gear.kind == "treasure" and gear.slots == 1 and gear.depth
)


def corridor(inside, **keys):
    wall = "#" * (len(inside) + 2)
    return stage(f"{wall}\n#{inside}#\n{wall}", **keys)


def follow(run, walk):
    """Why the walk stopped. On the way it must not pace."""
    visits = Counter()
    while not isinstance(step := walk.next_step(run.view()), Stop):
        view = run.view()
        visits[view.hero.pos, step] += 1
        assert visits[view.hero.pos, step] <= 3, f"pacing at {view.hero.pos}"
        run.apply(step)
    return step


def explore(table):
    return follow(table.run, Explore(table.run.content))


def test_explore_opens_doors_and_stops_when_all_is_known():
    table = stage(LOOP, lit=False)
    assert explore(table) is Stop.EXPLORED
    assert table.view.chart.terrain.all()


def test_explore_walks_on_past_a_noise_and_stops_at_the_sight_of_a_foe():
    table = corridor("@...........d", lit=False, gear=["torch"], mood=Mood.ASLEEP, d="dog")
    assert explore(table) is Stop.NEWS
    assert any(isinstance(event, events.Heard) for news in table.run.log for event in news)
    assert [monster.kind for monster in table.view.monsters] == ["dog"]


def test_explore_takes_a_better_blade_and_passes_junk():
    table = corridor("@..s.j", s="sword", j="dagger")
    assert explore(table) is Stop.EXPLORED
    assert table.kinds() == ["dagger", "sword"]


def test_explore_stops_once_on_gear_that_needs_thought():
    table = corridor("@..b..", b="bow")
    assert (explore(table), table.hero.pos) == (Stop.FIND, (4, 1))
    assert explore(table) is Stop.EXPLORED


@pytest.mark.parametrize("fixture", ["lever", "red-altar"])
def test_explore_stops_once_beside_a_lever_or_a_shrine(fixture):
    table, shown = corridor("@...x", x=fixture), set()
    assert follow(table.run, Explore(table.run.content, shown)) is Stop.FIXTURE
    assert table.hero.pos == (4, 1)
    assert follow(table.run, Explore(table.run.content, shown)) is Stop.EXPLORED


def test_explore_does_not_stop_for_a_trap_that_it_can_go_round():
    table = hall("@...^...t", ".........", lit=False, gear=["torch"], t=TREASURE, **{"^": "snare"})
    assert (explore(table), table.hero.conditions) == (Stop.EXPLORED, {})
    assert TREASURE in table.kinds()


def test_what_explore_leaves_is_listed_with_the_reason():
    table = corridor("@..t.>", t=TREASURE, gear=["dagger"] * 10)
    assert [explore(table), explore(table)] == [Stop.NO_ROOM, Stop.EXPLORED]
    left = leftovers(table.run.content, table.view, table.view.chart)
    assert [(x.pos, x.why) for x in left] == [((6, 1), "sanctuary"), ((4, 1), "no-room")]


def test_explore_takes_a_treasure_that_is_already_underfoot():
    table = corridor("@t.", t=TREASURE)
    table.do("step e")
    assert (explore(table), TREASURE in table.kinds()) == (Stop.EXPLORED, True)


@pytest.mark.parametrize(("daggers", "stop"), [(9, Stop.EXPLORED), (10, Stop.NO_ROOM)])
def test_explore_takes_treasure_only_while_slots_are_left_for_pushing(daggers, stop):
    table = corridor("@..t", t=TREASURE, gear=["dagger"] * daggers)
    assert explore(table) is stop
    assert (TREASURE in table.kinds()) == (stop is Stop.EXPLORED)


def test_explore_hands_stores_to_a_hireling_to_make_room_for_treasure():
    table = corridor("F@.t", t=TREASURE, gear=["dagger"] * 9 + ["supply"])
    assert explore(table) is Stop.EXPLORED
    assert TREASURE in table.kinds(table["F"]) + table.kinds()
    assert "supply" in table.kinds(table["F"])


def test_explore_does_not_pace_when_the_only_way_on_is_past_a_sleeper():
    rows = (".......#####", ".......#####", "@.........+.", "......d#####", ".......#####")
    table = hall(*rows, d="dog", mood=Mood.ASLEEP)
    assert explore(table) is Stop.EXPLORED
    assert table.tile(11, 3) == "open-door"


def test_explore_leaves_what_lies_by_a_sleeper_and_says_that_it_is_guarded():
    table = hall("@.........td", ">...........", t=TREASURE, d="dog", mood=Mood.ASLEEP)
    assert (explore(table), table.hero.pos) == (Stop.EXPLORED, (1, 1))
    left = leftovers(table.run.content, table.view, table.view.chart)
    assert [x.why for x in left] == ["sanctuary", "guarded"]


def test_explore_does_not_go_back_to_where_the_hero_fled_from():
    table = corridor("@.............t", t=TREASURE)
    assert follow(table.run, Explore(table.run.content, fled_from=[(14, 1)])) is Stop.EXPLORED
    assert TREASURE not in table.kinds()


def test_dropping_the_armour_that_is_worn_asks_first():
    table = corridor("@.", gear=["dagger", "medium-armor"])
    asked = [cautions(table.run.content, table.view, Drop(x.id)) for x in table.hero.inventory]
    assert asked == [[], [Caution.UNDRESS]]


@pytest.mark.parametrize("walk", [Explore(load_packs()), Travel((1, 1)), RunStraight(Direction.W)])
def test_no_walk_begins_within_a_hunters_reach(walk):
    assert walk.next_step(corridor("..@d", d="dog").view) is Stop.HUNTED


def test_travel_may_begin_ahead_of_a_hunter():
    assert str(Travel((1, 1)).next_step(corridor("..@....d", d="dog").view)) == "step w"


def test_explore_goes_on_near_a_foe_that_cannot_get_at_the_hero():
    table = corridor("t..@.f..d", t=TREASURE, f="fire", d="dog")
    assert str(Explore(table.run.content).next_step(table.view)) == "step w"


@pytest.mark.parametrize("seed", "abc")
def test_on_a_real_floor_explore_never_goes_round_in_circles(seed):
    run, stops = LiveRun(seed, quick=True), []
    while len(stops) < 10 and not {Stop.FIGHT, Stop.HUNTED, Stop.EXPLORED} & set(stops):
        stops.append(follow(run, Explore(run.content)))
    assert run.commands
    assert Stop.NO_PROGRESS not in stops


def test_travel_takes_the_shortest_way():
    table = corridor("@.....")
    assert follow(table.run, Travel((6, 1))) is Stop.ARRIVED
    assert (table.hero.pos, table.run.commands) == ((6, 1), 5)


@pytest.mark.parametrize("goal", [(0, 0), (7, 3), (-1, 1), (99, 99)])
def test_travel_knows_no_way_into_walls_the_unknown_or_off_the_map(goal):
    assert Travel(goal).next_step(stage(LOOP).view) is Stop.NO_WAY


def test_travel_never_strikes_a_sleeper_in_the_way():
    table = corridor("@.d..", mood=Mood.ASLEEP, d="dog")
    assert follow(table.run, Travel((5, 1))) is Stop.BLOCKED
    assert table["d"].mind.mood is Mood.ASLEEP


def test_a_walk_that_gets_nowhere_gives_up():
    view, walk = corridor("@....").view, Travel((5, 1))
    assert Stop.NO_PROGRESS in [walk.next_step(view) for _ in range(5)]


def test_waiting_ends_for_a_hunter_that_light_holds_out_of_sight():
    table = hall("@#....", ".#....", "F....c", c="rat")
    table["c"].conditions["statuesque"] = 99
    walk = WaitForFoe()
    while not isinstance(step := walk.next_step(table.view), Stop):
        table.do(step)
    assert step is Stop.NOT_COMING


@pytest.mark.parametrize(("inside", "x"), [("@....", 5), ("@..+.", 3), ("@..>.", 4), ("@.s..", 3)])
def test_a_dash_stops_at_walls_doors_stairs_and_things(inside, x):
    table = corridor(inside, s="sword")
    assert (follow(table.run, RunStraight(Direction.E)), table.hero.pos) == (Stop.ARRIVED, (x, 1))


def test_a_dash_follows_a_bend_and_stops_at_a_fork():
    table = stage("""
        ########
        #@...###
        ####.###
        ####.###
        ##.....#
        ########
    """)
    assert (follow(table.run, RunStraight(Direction.E)), table.hero.pos) == (Stop.ARRIVED, (4, 4))


def test_there_is_no_fleeing_from_nothing():
    assert Flee().next_step(corridor("@..").view) is Stop.NO_THREAT


def test_flight_says_so_when_the_hero_is_safe_already():
    table = corridor("_@F....d<", d="dog")
    assert (follow(table.run, Flee()), table.hero.pos) == (Stop.SHELTERED, (1, 1))


def test_flight_makes_for_the_stairs():
    table = corridor("..<...@....d", d="dog")
    assert (follow(table.run, Flee()), table.hero.pos) == (Stop.AT_THE_WAY_OUT, (3, 1))


def test_flight_neither_runs_past_the_foe_nor_into_a_dead_end():
    table = corridor("..@......d<", d="dog")
    assert (follow(table.run, Flee()), table.hero.pos) == (Stop.CORNERED, (3, 1))


def test_flight_goes_round_a_slow_foe_to_the_way_out():
    table = hall(".........", "..@..g..<", ".........", ".........", g="drowned-miner")
    assert (follow(table.run, Flee()), table.hero.pos) == (Stop.AT_THE_WAY_OUT, (9, 2))


def test_flight_stops_when_the_hero_is_hurt():
    table = yard("<.........@h", h="whippet", gear=["heavy-armor"])
    table.load(attack=[19], defence=[2])
    assert follow(table.run, Flee()) is Stop.HARM


def test_explore_leads_up_to_a_trap_when_that_is_the_only_way_on():
    table = stage("##########\n#@..^.+..#\n##########", **{"^": "snare"})
    table.do("step e", "step e")
    step = Explore(table.run.content).next_step(table.view)
    assert (str(step), cautions(table.world.content, table.view, step)) == (
        "step e",
        [Caution.HAZARD],
    )


def test_travel_crosses_the_dark_to_a_place_that_is_seen():
    table = hall("@........c.", c="candles", lit=False)
    table.world.floor.known.codes[3:7] = UNKNOWN
    assert follow(table.run, Travel((9, 1))) is Stop.ARRIVED


def test_travel_seeks_no_way_along_the_unknown_edge_of_the_map():
    table = corridor("@#.")
    known = table.world.floor.known.codes
    known[:] = table.world.floor.tiles.codes
    known[:, -1] = UNKNOWN
    assert Travel((3, 1)).next_step(table.view) is Stop.NO_WAY
