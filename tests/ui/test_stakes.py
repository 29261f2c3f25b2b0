from types import SimpleNamespace

from msgspec.structs import replace

from game.play.approaches import choices_for_a_player
from game.play.plans import Plan
from game.play.walks.base import Stop
from game.play.walks.raid import Raid
from tests.support.encounters import at_the_door, goes
from tests.support.screen import Screen


def test_the_stakes_and_their_fuses_are_on_the_map_and_in_the_sidebar():
    text = Screen.at(at_the_door()).text
    assert all(words in text for words in ("A5", "B3", "A Clay idol", "5 goes", "q the stakes"))


def test_exploring_goes_no_further_than_the_threshold():
    table = at_the_door()
    screen = Screen.at(table).press("o")
    assert "Run for the wage bag" in screen.text
    assert table.view.encounter.phase == "waiting"


def test_a_way_is_chosen_by_mouse_and_takes_no_stress_that_it_did_not_show():
    table = at_the_door()
    Screen.at(table).press("q").click("Run for the wage bag")
    assert ("wage-bag" in [x.kind for x in table.hero.inventory], table.hero.stress) == (True, 0)


def test_a_way_stops_for_each_roll_and_each_stress():
    table = at_the_door().load(dash=[20, 1])
    screen = Screen.at(table).press("q").click("for the clay idol")
    assert "Catch the claim jumper" in screen.text
    assert (table.hero.stress, table.view.encounter.stakes[0].outcome) == (0, None)
    screen.press("p", "enter")
    assert (table.hero.stress, table.view.encounter.stakes[0].outcome) == (1, "done")


def test_a_way_goes_on_by_itself_after_a_rush_that_was_agreed_to():
    table = at_the_door()
    table.staging.wagers[1].goes = 1
    assert goes(table) == [5, 1]
    screen = Screen.at(table).press("q").click("Spend Stress for the wage bag")
    assert "1 Stress" in screen.text and table.hero.stress == 0
    screen.press("enter")
    assert (table.hero.stress, "wage-bag" in table.kinds()) == (1, True)


def test_a_way_never_ends_a_go_on_a_marked_tile():
    table = at_the_door()
    table.do("step e", "step s")
    marked = replace(table.view, intents=(SimpleNamespace(tiles=[table.at(1, 3)]),))
    raid = Raid(table.run.content, lambda _: True, Plan(first=1))
    assert raid.next_step(marked) is Stop.ENDS_ON_A_MARK


def test_the_odds_of_a_way_are_those_of_its_rolls():
    table = at_the_door()
    rows = choices_for_a_player(table.run.content, table.view)
    bag = next(x for x in rows if x.plan.first == 1 and not x.plan.pushes)
    assert (bag.outlook.chances[1], bag.outlook.stress) == (1, 0)
    bluff = next(x for x in rows if x.opening == "bluff")
    assert bluff.chance == table.run.chance(bluff.first[0])


def test_a_step_at_a_gap_offers_the_leap():
    table = at_the_door()
    table.do("step e")
    table.hero.pos = table.at(2, 2)
    assert "Over the gap, east" in Screen.at(table).press("right").text


def test_with_a_full_pack_the_push_key_offers_the_cheapest_thing():
    table = at_the_door()
    table.give("supply")
    table.give("looking-glass").value = 100
    table.hero.stress += table.view.hero.free_slots
    assert not table.view.hero.free_slots
    screen = Screen.at(table).press("p")
    assert "Drop a Supply" in screen.text
    screen.press("enter")
    assert (screen.shell.controller.pushes, table.view.hero.free_slots) == (1, 1)
