import pytest

from game.engine import events
from game.rules import time
from game.rules.rolls import Attribute
from game.world.sight import hero_sees
from game.world.state.creatures import Mood
from tests.support.stage import hall, village


def test_time_1_the_three_units():
    seconds = [unit * time.SECONDS_PER_STEP for unit in (time.ROUND, time.TURN, time.WATCH)]
    assert seconds == [10, 10 * 60, 4 * 60 * 60]


@pytest.mark.parametrize(
    ("commands", "clock"), [(["step e", "step e"], time.ROUND), (["search"], time.TURN)]
)
def test_time_1_steps_and_searches(commands, clock):
    table = hall("@..")
    table.do(*commands)
    assert table.state.clock == clock


def test_time_1_a_fight_breaks_off_a_repair():
    table = hall("@....s", s="shadow", gear=["sword", "supply"], mood=Mood.IDLE)
    table.item("sword").worn = True
    table.do(f"repair {table.item('sword').id}")
    assert table.all(events.Interrupted)
    assert (table.item("sword").worn, table.kinds()) == (True, ["sword", "supply"])
    assert table.refused("search") == "in-a-fight"


@pytest.mark.parametrize(("d6", "met"), [(1, True), (2, False)])
def test_time_2_the_road_takes_a_watch_and_whoever_is_met_passes_by(d6, met):
    table = hall("@").load(road=[d6])
    table.do("ascend")
    assert bool(table.one(events.RoadWalked).scene) == met
    assert (table.state.clock, table.state.fight) == (time.WATCH, None)


def test_time_2_a_d6_each_turn():
    table = hall("@").load(encounter=[2, 6])
    table.world.floor.wanderers = ["dog"]
    table.do("search", "search")
    rolls = [(roll.die, roll.encounter) for roll in table.all(events.EncounterRolled)]
    assert rolls == [(2, False), (6, False)]


def test_time_2_wanderers_enter_unseen_are_heard_and_run_out():
    table = hall("@...+" + "." * 15).load(encounter=[1, 1])
    table.world.floor.wanderers = ["dog"]
    table.do("search")
    [dog] = table.world.monsters
    assert table.one(events.Heard).monster == "dog"
    assert not hero_sees(table.world, dog.pos)
    table.do("search")
    assert table.world.monsters == [dog]


def battered(table):
    hero = table.hero
    hero.wounds, hero.stress, hero.drained = 2, 1, {Attribute.STR: 1}
    table.item("dagger").worn, table.item("light-armor").dents = True, 3
    return table


def hurts(table):
    hero, suit = table.hero, table.item("light-armor")
    return hero.wounds, hero.stress, len(hero.drained), table.item("dagger").worn, suit.dents


@pytest.mark.parametrize("way", ["ascend", "step e"])
def test_time_3_a_days_rest_in_a_safe_place_mends_everything(way):
    table = battered(hall("@_", gear=["dagger", "light-armor"]))
    table.do(way)
    before = table.state.clock
    table.do("rest")
    assert (hurts(table), table.state.clock - before) == ((0, 0, 0, False, 0), time.DAY)


def test_time_3_waiting_mends_nothing():
    table = battered(hall("@", gear=["dagger", "light-armor"]))
    table.do("wait", "search", "search")
    assert hurts(table) == (2, 1, 1, True, 3)
    assert table.refused("rest") == "not-safe"


def test_time_3_a_sanctuary_allows_two_rests_and_the_village_any_number():
    table = hall("@_")
    table.do("step e", "rest", "rest")
    assert table.refused("rest") == "no-rests-left"
    table = village()
    table.do("rest", "rest", "rest")
    assert len(table.all(events.Rested)) == 3


def test_time_3_no_monster_enters_a_sanctuary_and_no_blow_leaves_it():
    table = hall("_@s", s="shadow", gear=["sling"])
    table.do("step w")
    assert table.refused(f"shoot {table['s'].id}") == "sanctuary"
    table.do(*["wait"] * 10)
    assert not table.all(events.Attacked)
    assert not table.world.in_sanctuary(table["s"].pos)


def test_time_3_a_monster_at_the_door_cannot_shut_the_hero_in_a_sanctuary():
    table = hall("__.@.r.", r="rat", mood=Mood.IDLE)
    table.hero.pos, table["r"].pos = (2, 1), (3, 1)
    table.do("step e")
    assert table.hero.pos == (3, 1)
    assert not table.world.in_sanctuary(table["r"].pos)
