import pytest

from game.engine import events
from game.play.walks.base import Stop
from game.play.walks.explore import Explore
from game.rules.time import TURN
from game.text.log.narrate import narrate
from game.world.state.creatures import Mood
from tests.support.rooms import rooms, walk
from tests.support.stage import hall


def lit_torch(table):
    table.state.doused = False
    table.item("torch").lit = True
    return table


def test_time_4_with_care_a_new_room_takes_a_turn_in_which_nobody_acts():
    table = lit_torch(rooms("@'..........r", r="rat", mood=Mood.IDLE, gear=["torch"], lit=False))
    table.met("r", "indifferent")
    walk(table, 2)
    assert (table.state.clock, table.state.tally.rounds) == (2 + TURN, 1)
    assert (table.item("torch").fuel, table.state.gm_clock.filled) == (5 * TURN - 2, 1)
    assert (table.view.light, table["r"].pos) == ((5, 0), (13, 1))
    assert table.one(events.EncounterRolled)
    walk(table, 2, "w")
    walk(table, 2)
    assert not table.all(events.LookedOver)


def test_time_4_in_haste_it_takes_none_and_slowing_down_takes_one():
    table = rooms("@'...")
    table.do("go haste", "step e", "step e")
    assert (table.state.clock, table.state.gm_clock.filled) == (2, 0)
    table.do("go care", "step e")
    assert (len(table.all(events.LookedOver)), table.state.gm_clock.filled) == (1, 1)


def test_time_4_a_slip_of_the_finger_costs_nothing():
    table = rooms("@'...")
    table.do("go haste", "go care")
    assert (table.state.clock, table.refused("go care")) == (0, "same-pace")


@pytest.mark.parametrize(("pace", "heard"), [([], [("dog", 2, True)]), (["go haste"], [])])
def test_time_4_care_hears_who_is_next_door(pace, heard):
    table = rooms("@'..+.....dd", d="dog")
    table.do(*pace, "step e", "step e")
    assert [(e.monster, e.count, e.asleep) for e in table.all(events.Overheard)] == heard
    assert len(table.view.sightings) == 2 * len(heard)


def test_exploring_stops_for_what_it_has_heard():
    table = rooms("@+...+.....d", d="dog")
    walker = Explore(table.run.content)
    while not isinstance(step := walker.next_step(table.view), Stop):
        table.do(step)
    assert (step, table.hero.pos) == (Stop.NEWS, (3, 1))


@pytest.mark.parametrize(
    ("pace", "lit", "seen"), [([], True, True), (["go haste"], True, False), ([], False, False)]
)
def test_time_4_a_trap_shows_only_with_care_and_light_and_still_allows_its_save(pace, lit, seen):
    table = rooms("@+.^.", lit=lit, **{"^": "dart-plate"})
    table.state.doused = True
    table.do(*pace, "step e", "step e", "step e")
    assert table.view.chart.terrain_at((4, 1)) == ("dart-plate" if seen else "earth")
    assert bool(table.all(events.SignNoticed)) is seen
    assert (table.run.chance("step e") is not None) is seen
    table.do("step e")
    assert table.one(events.SaveRolled)


def test_time_4_a_search_shows_what_haste_overlooked():
    table = rooms("@+.^.", **{"^": "dart-plate"})
    table.do("go haste", "step e", "step e", "step e", "search")
    assert table.view.chart.terrain_at((4, 1)) == "dart-plate"


def test_time_4_haste_is_a_break_on_sneaking_and_sours_reactions():
    table = hall("@+...k", k="knocker", mood=Mood.IDLE)
    table.load(watch=[20], sneak=[1]).do("go haste", "step e")
    assert "haste" in table.one(events.Sneaked).roll.edge.breaks
    assert table.one(events.Reacted).shift == table.world.content.monsters["knocker"].temper - 1


@pytest.mark.parametrize(("light", "cowed"), [("torch", True), ("lantern", False)])
def test_gear_5_an_open_flame_cows(light, cowed):
    table = hall("@+..d", d="dog", mood=Mood.IDLE, gear=[light])
    table.item(light).lit = True
    table.do("step e")
    assert table.one(events.Reacted).shift == table.world.content.monsters["dog"].temper + 3 * cowed
    assert table.world.group(table["d"]).nerve.shaken == cowed


@pytest.mark.parametrize("burning", [True, False])
def test_gear_5_a_flame_draws_from_out_of_sight(burning):
    table = rooms("@'..+........m", m="wick-moth", mood=Mood.IDLE, gear=["torch"])
    table.item("torch").lit = burning
    walk(table, 2)
    assert bool(table.all(events.Drawn)) is burning
    assert (table["m"].mind.mood is Mood.ROAMING) is burning


def test_gear_6_a_lamp_lights_a_room_in_which_turns_cost_only_light():
    table = rooms("@...'...", lit=False, gear=["torch", "supply"])
    table.state.doused = True
    table.do("step e", "lamp")
    assert (table.kinds(), table.view.chart.held) == (["supply"], True)
    assert table.view.chart.visible[4, 1]
    assert table.refused("lamp") == "already-held-room"
    table.do("search")
    assert (table.state.gm_clock.filled, table.all(events.EncounterRolled)) == (0, [])


@pytest.mark.parametrize(
    ("row", "gear", "reason"), [("@..d", ["torch"], "room-not-yours"), ("@...", [], "no-filling")]
)
def test_gear_6_a_lamp_needs_a_filling_and_an_empty_room(row, gear, reason):
    assert rooms(row, d="dog", gear=gear).refused("lamp") == reason


@pytest.mark.parametrize(
    ("ammo", "mark"),
    [
        ("pitch-shot", events.Afflicted),
        ("barbed-shot", events.Afflicted),
        ("thunder-shot", events.Displaced),
    ],
)
def test_gear_7_special_ammo_works_once_it_is_loaded(ammo, mark):
    table = hall("@....m......", m="blind-pony", gear=["bow", "ammo", ammo])
    table["m"].hd = 30
    table.load(attack=[19]).do(f"shoot {table['m'].id}")
    assert not table.all(mark)
    clock = table.state.clock
    table.do(f"use {table.item(ammo).id}")
    assert (table.state.clock, table.refused(f"use {table.item(ammo).id}")) == (
        clock,
        "already-loaded",
    )
    table.load(attack=[19]).do(f"shoot {table['m'].id}")
    assert table.first(mark).who.kind == "blind-pony"
    assert table.item(ammo).fired


def test_gear_7_ammo_in_the_pack_does_nothing_for_a_blow():
    table = hall("@m", m="blind-pony", gear=["dagger", "bow", "pitch-shot"])
    table["m"].hd = 30
    table.load(attack=[19]).do("step e")
    assert not table["m"].conditions


def test_a_mixed_group_is_not_heard_as_all_of_its_leaders_kind():
    table = rooms("@'..+.....dd", d="dog")
    table.world.monsters[1].kind = "rat"
    table.do("step e", "step e")
    assert "a dog and another," in narrate(table.world.content, table.all(events.Overheard))[0].text
