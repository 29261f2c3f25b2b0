from functools import cache
from itertools import count

import pytest

from game import Refused, load_packs
from game.dungeon.encounters import whole_floor
from game.engine import events
from game.gm.encounters import changing_later_rooms
from game.gm.story import stories
from game.packs.definitions import Part
from game.play.advice.finds import FindAdvice, judge
from game.play.advice.routes import course_of
from game.play.live_run import LiveRun
from game.world.state.encounters import Grudge, Phase
from game.world.state.floor import FloorItem
from tests.support.delve import a_delve, dive, stand
from tests.support.screen import Screen

CONTENT = load_packs().for_mode("campaign")
MODE = CONTENT.modes["campaign"]


@cache
def seed_with(*wanted):
    seeds = (f"tale-{n}" for n in count())
    return next(s for s in seeds if set(wanted) <= set(stories.pick(s, MODE, CONTENT)))


def campaign(*wanted):
    return a_delve(seed_with(*wanted), mode="campaign")


def topics(table, person):
    return next((x.topics for x in table.view.people if x.person == person), None)


def notes(table, story):
    return " ".join(next(x.notes for x in table.view.threads if x.story == story))


def test_story_1_a_run_has_its_keepers_story_and_those_of_its_regions():
    afoot = campaign("roll", "root-cellars", "ice-house", "head-office").state.story.afoot
    assert afoot[:4] == ["roll", "root-cellars", "ice-house", "head-office"]
    assert not {"sleepers", "cold-hearths", "old-workings"} & set(afoot)


def test_story_2_a_topic_closes_once_asked_and_one_with_answers_waits_for_one():
    table = campaign("cold-hearths")
    table.do("ask alderman-pounce why")
    assert topics(table, "alderman-pounce") == {}
    assert table.refused("ask alderman-pounce why") == "no-such-topic"
    assert table.refused("ask nan-tolliver wren") == "nobody-to-ask"
    table.state.story.flags["docket"] = 1
    assert table.refused("ask alderman-pounce docket")
    wealth, clock = table.hero.wealth, table.state.clock
    table.do("ask alderman-pounce docket choice=2")
    assert (table.hero.wealth, table.state.clock) == (wealth + 1500, clock)
    assert topics(table, "alderman-pounce") == {}


def test_a_person_takes_what_they_ask_for_and_the_village_remembers():
    table = campaign()
    assert "return" not in topics(table, "hosea-crake")
    table.give("crakes-hammer")
    table.do("ask hosea-crake return")
    assert table.kinds() == ["crakes-rivets"]
    assert "almost smiling" in next(x.greeting for x in table.view.people if "crake" in x.person)


def test_what_has_a_price_is_refused_to_the_poor_and_a_flask_comes_once_a_visit():
    table = campaign()
    table.state.story.flags["floor"] = 1
    assert table.refused("ask widow-garrick flask choice=1") == "too-dear"
    table.hero.savings = 1000
    wealth = table.hero.wealth
    table.do("ask widow-garrick flask choice=1")
    assert table.hero.wealth == wealth - 200
    assert table.kinds() == ["garricks-flask"] and "flask" not in topics(table, "widow-garrick")


def test_a_trophy_is_forged_into_a_lasting_gain():
    table = dive(campaign(), 3)
    table.give("kings-crown")
    stand(table, table.world.floor.down).do("ask tib kings-crown", "ask tib first-forging choice=1")
    assert table.world.traits(table.hero).damage == 2
    assert set(topics(table, "tib")) == {"dents"}


def test_each_new_floor_clears_stress_and_an_old_one_does_not():
    table = dive(campaign(), 1)
    table.hero.stress = 5
    stand(table, table.world.floor.down).do("descend")
    assert table.hero.stress == 3
    table.do("ascend", "descend")
    assert table.hero.stress == 3


def at_the_kings_door():
    table = dive(campaign("old-workings"), 2)
    stand(table, table.world.floor.down).do("descend")
    first, lair = table.world.floor.stagings
    table.world.floor.monsters[:] = [m for m in table.world.monsters if m.group == lair.group]
    first.phase = Phase.OVER
    return stand(table, lair.door), next(m for m in table.world.monsters if m.part is Part.KEEPS)


def keeper_after(table):
    while table.state.depth < 12:
        table.world.floor.monsters.clear()
        stand(table, table.world.floor.down).do("descend")
    return table.world.keeper.gains


def test_stake_10_a_named_foe_trades_its_trophy_and_then_helps_against_the_keeper():
    table, king = at_the_kings_door()
    table.give("wage-book")
    table.do(f"talk {king.id} bribe")
    assert "kings-crown" in table.kinds() and "wage-book" not in table.kinds()
    assert "owes you" in notes(table, "old-workings")
    keeper = keeper_after(table)
    assert "lamed" in keeper and "plated" not in keeper


def test_a_foe_who_is_only_passed_hunts_as_far_as_the_sanctuary_and_helps_the_keeper():
    table, _ = at_the_kings_door()
    table.hero.hd = 12
    table.do("forgo", "wait")
    assert table.state.fight
    stand(table, table.world.floor.down).do("wait", "wait")
    assert table.view.haven
    assert "plated" in keeper_after(table)


def test_a_trip_home_forewarns_the_next_named_foe():
    table = dive(campaign("old-workings"), 1)
    stand(table, table.world.floor.up).do("ascend")
    while table.view.road:
        table.do(f"choose {table.view.road_choices[-1]}")
    table.do("depart")
    king = next(m for m in table.state.floors[3].monsters if m.part is Part.KEEPS)
    assert "forewarned" in king.gains


@pytest.mark.parametrize("seed", [f"rooms-{n}" for n in range(12)])
def test_every_floor_has_two_encounters_and_none_comes_thrice(seed):
    floors = [
        [x.id for x in floor] for floor in whole_floor.encounters_by_floor(seed, MODE, CONTENT)
    ]
    met = [name for floor in floors for name in floor]
    assert [len(floor) for floor in floors] == [2] * 12
    assert max(map(met.count, met)) <= 2
    told = [n for n, floor in enumerate(floors, 1) if CONTENT.encounters[floor[-1]].only_in]
    assert told == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]
    assert all(CONTENT.encounters[floors[n][-1]].is_lair for n in (2, 5, 8, 11))


ENDINGS = [
    ("cold-hearths", "", "Give it to him", "turning over an empty nest"),
    ("cold-hearths", "keeper-dead", "Give it to him", "has the dragon stuffed"),
    ("cold-hearths", "docket", "Walk past him", "a dot on the moor"),
    ("cold-hearths", "turn", "Cut it in two", "learns to wear a vest"),
    ("cold-hearths", "turn keeper-paid", "Cut it in two", "like a foghorn"),
    ("cold-hearths", "turn chick", "Cut it in two", "eating the rope"),
    ("sleepers", "", "Let it go out", "a very sensible place"),
    ("sleepers", "wren-woke", "Let it go out", "an unlit lamp"),
    ("sleepers", "", "Lie down", "one more floor"),
    ("sleepers", "woken woken", "Call those", "is not chased off"),
    ("sleepers", "woken woken keeper-dead", "Call those", "so they do their best"),
    ("roll", "", "Step over it", "a foot a year"),
    ("roll", "survey", "Stop the band", "like a tired man"),
    ("roll", "hands hands", "Call in your", "signs you off"),
    ("roll", "", "Show them", "a cart on it"),
]


def homecoming(story, flags):
    table = dive(campaign(story), 1)
    table.state.story.flags |= {flag: flags.split().count(flag) for flag in flags.split()}
    table.give("deep-wick")
    table.hero.pos = table.world.floor.up
    table.state.threat = None
    table.do("ascend")
    return Screen.at(table)


@pytest.mark.parametrize(("story", "flags", "choice", "words"), ENDINGS)
def test_each_ending_follows_from_what_was_done(story, flags, choice, words):
    screen = homecoming(story, flags).click(choice)
    assert screen.run.ending == "won"
    assert words in screen.prose


def test_a_last_choice_that_was_not_earned_is_not_offered():
    screen = homecoming("cold-hearths", "turn keeper-dead")
    assert "Cut it in two" not in screen.text
    with pytest.raises(Refused):
        screen.run.apply("choose 3")


@pytest.mark.parametrize("size", [(40, 30), (80, 24)])
def test_the_journal_and_a_conversation_work_by_mouse(size):
    screen = Screen.at(campaign("sleepers"), size)
    screen.run.apply("inherit none")
    screen = Screen(screen.shell.controller.session, size)
    assert "reef knot" in screen.click("Nan Tolliver").click("Ask about her").prose
    assert "Her sister Wren" in screen.press("escape", "V").prose


def test_exploring_does_not_pass_a_trophy_by():
    table = dive(campaign(), 1)
    crown = table.give("kings-crown")
    table.hero.inventory.remove(crown)
    table.world.floor.items.append(FloorItem(table.hero.pos, crown))
    table.do("wait")
    [find] = table.view.underfoot
    assert judge(table.world.content, table.view, find) is FindAdvice.TAKE


@pytest.mark.parametrize("seed", ["a", "b", "c", "mutant"])
def test_a_quick_start_is_on_floor_1_and_not_at_the_storys_end(seed):
    view = LiveRun(seed, mode="campaign", quick=True).view()
    assert (view.depth, view.road) == (1, None)


def test_nans_rattle_gives_two_more_goes_at_an_encounter():
    table = campaign()
    table.do("depart")
    staging = table.world.floor.stagings[0]
    before = [x.goes for x in stand(table, staging.door).view.encounter.stakes]
    table.do(f"use {table.give('nans-rattle').id}")
    assert [x.goes for x in table.view.encounter.stakes] == [goes + 2 for goes in before]


def test_no_route_dashes_from_the_threshold():
    table = campaign()
    table.do("depart")
    staging = table.world.floor.stagings[0]
    (x, y), floor = staging.door, table.world.floor
    inward = 1 if floor.rooms[staging.room].centre[0] > x else -1
    floor.tiles.codes[x + inward, y] = floor.code_for("shaft")
    table.world.forget_map()
    scene = stand(table, staging.door).view.encounter
    _, dashes = course_of(table.view, scene, dark=False)
    assert (x + inward, y) in scene.gaps
    assert staging.door not in [start for start, *_ in dashes]


@pytest.mark.parametrize(("court", "ran"), [(3, 1), (4, 0)])
def test_stake_7_one_with_a_grudge_runs_ahead_while_the_court_has_room(court, ran):
    table = dive(campaign("old-workings"), 1)
    staging, king = table.world.floor.stagings[0], changing_later_rooms.next_named_foe(table.world)
    staging.grudges = [Grudge(900 + n, "knocker", staging.door, holds=False) for n in range(2)]
    table.world.group(king).size = court
    stand(table, staging.door).do("forgo")
    assert (len(table.all(events.RanAhead)), table.world.group(king).size) == (ran, 4)
    assert 900 + ran == staging.grudges[0].id
