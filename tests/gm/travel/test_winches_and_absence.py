"""Winches, the relic, retirement, rivals, and what a fortune buys."""

import pytest

from game.engine import events
from game.play.advice.cautions import Caution, cautions
from game.play.advice.landmarks import leftovers
from game.play.commands import Ascend
from game.play.walks.base import Stop
from game.play.walks.travel import TravelBetweenFloors
from game.rules.time import DAY, TURN
from game.world.state.creatures import Mood
from game.world.state.floor import TemporaryTile
from tests.support.delve import a_delve, dive, stand
from tests.support.stage import hall


def at_the_winch(savings):
    table = dive(a_delve(), 2)
    table.hero.gold, table.hero.savings = 0, savings
    return stand(table, table.world.floor.winch)


def test_mine_5_a_mended_winch_runs_both_ways():
    table = at_the_winch(savings=450)
    winch = table.hero.pos
    assert table.refused("ascend") == "no-stairs-up"
    table.do("mend 2", "ascend")
    assert (table.state.depth, table.hero.wealth) == (0, 50)
    assert table.refused("depart floor=5") == "no-winch"
    table.do("depart floor=2")
    assert (table.state.depth, table.hero.pos) == (2, winch)


def test_bars_that_had_their_time_while_the_hero_was_away_are_gone_on_arrival():
    table = at_the_winch(savings=400)
    floor = table.world.floor
    was = floor.terrain_at(floor.down)
    floor.passing.append(TemporaryTile(floor.down, was, table.state.clock + 1))
    table.world.map.set_terrains({floor.down: "bars"})
    table.do("mend 2", "ascend", "depart floor=2")
    assert floor.terrain_at(floor.down) == was


def test_the_way_out_is_not_listed_before_it_has_been_found():
    table = dive(a_delve(), 2)
    table.give(table.state.prize)
    table.hero.pos = table.world.floor.down
    table.world.floor.known.codes[table.world.floor.up] = 0
    view = table.view
    assert "way-out" not in [left.why for left in leftovers(table.world.content, view, view.chart)]


def test_mine_5_a_winch_must_have_been_seen_and_be_paid_for():
    assert a_delve().refused("mend 2") == "nothing-to-mend"
    assert at_the_winch(savings=399).refused("mend 2") == "too-dear"


def test_the_walk_home_takes_the_winch_or_else_the_stairs():
    for mended, floors in ((True, [2, 0]), (False, [2, 1, 0])):
        table = at_the_winch(savings=400)
        table.do(*["mend 2"] * mended)
        for floor in table.state.floors.values():
            floor.known.codes[:] = floor.tiles.codes
        table.hero.pos, passed = table.world.floor.down, [2]
        while table.state.depth:
            step = TravelBetweenFloors().next_step(table.view)
            assert not isinstance(step, Stop)
            table.do(step)
            passed.append(table.state.depth)
        assert list(dict.fromkeys(passed)) == floors


@pytest.fixture
def with_the_relic():
    table = dive(a_delve(), 12)
    table.state.village.winches = [8, 11]
    relic = next(x for x in table.world.floor.items if x.item.kind == "deep-wick")
    stand(table, relic.pos).do(f"take {relic.item.id}")
    return table


def test_loot_3_the_relic_wrecks_the_nearest_winch_and_is_hunted_on_each_floor(with_the_relic):
    table = with_the_relic
    assert table.one(events.WinchSnapped).depth == 11
    assert table.state.village.winches == [8]
    for depth in (12, 11):
        assert table.state.depth == depth
        assert {m.kind for m in table.world.monsters} < set(table.world.mode.pursuers)
        assert table.world.monsters
        table.world.floor.monsters.clear()
        stand(table, table.world.floor.up).do("ascend")


def test_loot_3_the_relic_wins_a_delve_in_the_village(with_the_relic):
    table = with_the_relic
    while table.state.depth > 8:
        table.world.floor.monsters.clear()
        stand(table, table.world.floor.up).do("ascend")
    table.world.floor.monsters.clear()
    stand(table, table.world.floor.winch)
    assert table.run.ending is None
    table.do("ascend")
    assert table.run.ending == "won"


@pytest.mark.parametrize(("xp", "ending"), [(11_899, None), (11_900, "retired")])
def test_hero_4_a_thirteenth_hit_die_is_retirement_and_the_game_asks_first(xp, ending):
    table = hall("@", gear=["silver-ingot"])
    table.item("silver-ingot").value, table.hero.xp = 100, xp
    warned = cautions(table.world.content, table.view, Ascend()) == [Caution.RETIRE]
    table.do("ascend")
    assert (table.run.ending, warned) == (ending, bool(ending))


@pytest.mark.parametrize(("d6", "worth"), [(2, 50), (3, 100)])
def test_loot_1_a_wound_may_halve_what_is_fragile(d6, worth):
    table = hall("@d", d="dog", gear=["looking-glass"])
    table.item("looking-glass").value = 100
    table.load(attack=[19], defence=[2], crack=[d6]).do("wait")
    assert table.item("looking-glass").value == worth


def test_loot_1_a_noisy_treasure_wakes_the_neighbours_each_turn():
    table = hall("@+......d", d="dog", gear=["musical-box"], mood=Mood.ASLEEP)
    table.state.clock = TURN - 2
    table.do("wait")
    assert table.one(events.Jangled)
    assert table["d"].mind.mood is not Mood.ASLEEP


def test_town_1_a_map_shows_the_next_floor_and_gossip_its_best_treasure():
    table = a_delve()
    table.hero.savings, table.hero.gold = 140, 0
    assert table.refused("map 3") == "not-sold"
    table.do("map 1", "gossip 1")
    best = table.one(events.Gossiped).what
    assert (table.hero.wealth, table.refused("map 1")) == (0, "not-sold")
    table.do("depart")
    assert table.view.chart.down
    assert max(find.item.value for find in table.view.finds) == best.value


def test_town_1_research_takes_a_day_and_grows_dearer():
    table = a_delve()
    table.hero.savings, table.hero.spells, start = 10_000, [], table.state.clock
    spell, price = next(iter(table.view.haven.research.items()))
    table.do(f"research {spell}")
    assert (table.hero.spells, price, table.state.clock - start) == ([spell], 600, DAY)
    assert set(table.view.haven.research.values()) == {1200}


def test_magic_7_the_dealer_has_one_each_of_five_dear_things():
    table = dive(a_delve(), 1)
    table.do("ascend")
    table.hero.savings = 10_000
    items = table.world.content.items
    curios = {kind: gp for kind, gp in table.view.haven.prices.items() if not items[kind].sold}
    assert len(curios) == 5
    assert min(curios.values()) > 1000
    table.do(f"buy {min(curios)}")
    assert table.refused(f"buy {min(curios)}") == "not-sold"
