import re
from types import SimpleNamespace

from msgspec.structs import replace

from game.play.advice.routes import routes
from game.play.live_run import LiveRun
from game.play.walks.base import Stop
from game.play.walks.to_a_stake import Raid
from game.world.grid.geometry import bearing
from tests.support.encounters import at_the_door, goes
from tests.support.screen import Screen
from tests.support.stage import Table


def with_the_bag_farther_off(fuse):
    """Three steps from the door, and with nobody who hits."""
    table = at_the_door()
    wager, floor = table.staging.wagers[1], table.world.floor
    floor.monsters[:] = [monster for monster in floor.monsters if monster.part != "hits"]
    wager.goes, wager.pos = fuse, table.at(3, 4)
    for lying in (*floor.items, *floor.noted):
        lying.pos = wager.pos if lying.item.id == wager.errand.mark else lying.pos
    return table


def test_the_stakes_and_their_fuses_are_on_the_map_and_in_the_sidebar():
    text = Screen.at(at_the_door()).text
    assert all(words in text for words in ("A5", "B3", "A Clay idol", "5 goes", "q the stakes"))


def test_exploring_goes_no_further_than_the_threshold():
    table = at_the_door()
    screen = Screen.at(table).press("o")
    assert re.search(r"Wage bag, \d+ GP: on foot", screen.text)
    assert table.view.encounter.phase == "waiting"


def test_a_way_is_chosen_by_mouse_and_takes_no_stress_that_it_did_not_show():
    table = at_the_door()
    Screen.at(table).press("q").click("Wage bag, ")
    assert ("wage-bag" in [x.kind for x in table.hero.inventory], table.hero.stress) == (True, 0)


def test_a_way_stops_for_each_roll_and_each_stress():
    table = with_the_bag_farther_off(3).load(dash=[20, 1])
    screen = Screen.at(table).press("q").click("Clay idol, ")
    assert table.view.marked and table.hero.stress == 0  # It has stopped for a warning.
    screen.press("o")
    assert "Catch the claim jumper" in screen.text
    assert (table.hero.stress, table.view.encounter.stakes[0].outcome) == (0, None)
    screen.press("p", "enter")
    assert (table.hero.stress, table.view.encounter.stakes[0].outcome) == (1, "done")


def test_the_missing_steps_are_offered_once_on_the_last_go_with_what_must_be_dropped():
    table = with_the_bag_farther_off(1)
    table.give("supply"), table.give("supply")
    before = table.hero.stress = table.view.hero.free_slots - 1
    screen = Screen.at(table).press("q").click("Wage bag, ")
    assert "Its last go" in screen.text and table.hero.stress == before
    assert "and drop Supply" in screen.text
    screen.press("enter")
    assert (table.hero.stress - before, table.kinds()[-1]) == (1, "wage-bag")


def test_a_way_never_ends_a_go_on_a_marked_tile():
    table = at_the_door()
    table.do("step e", "step s")
    marked = replace(table.view, intents=(SimpleNamespace(tiles=[table.at(1, 3)]),))
    assert Raid(lambda _: True, 1, dashing=False).next_step(marked) is Stop.ENDS_ON_A_MARK


def test_a_routes_margin_is_what_walking_it_leaves():
    for fuse, short in ((3, -3), (2, -1), (1, 1)):
        table = with_the_bag_farther_off(fuse)
        assert routes(table.view, 1)[0].short == short
        table.do("step se", "step se", "step se")
        assert (goes(table)[1] > 0) == (short <= 0)


def test_a_step_at_a_gap_offers_the_leap():
    table = at_the_door()
    table.do("step e")
    table.hero.pos = table.at(2, 2)
    assert "Leap the gap, east" in Screen.at(table).press("right").text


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


def test_the_menu_offers_a_shot_at_a_bearer_and_an_heirlooms_power():
    table = at_the_door()
    table.give("sling"), table.give("ammo"), table.give("shift-gong")
    screen = Screen.at(table).press("q")
    assert "Use the shift gong" in screen.text
    screen.click("Shoot the claim jumper")
    assert table.view.encounter.phase != "waiting"


def test_a_sprint_has_no_keys_for_what_its_floors_lack():
    run = LiveRun("keys", quick=True)
    screen = Screen.at(Table(run.world.state, run.content), size=(120, 40))
    before = screen.run.commands
    assert screen.press("s", "I", "$", ".").run.commands == before + 1
    listed = screen.press("?").text
    assert "wait; hurry" in listed and "search the room" not in listed


def test_tab_does_not_wait_away_a_fuse():
    table = with_the_bag_farther_off(9)
    table.do(f"step {bearing(table.hero.pos, table.at(1, 1)).value}")
    screen = Screen.at(table)
    table.world.monsters.clear()
    table.do("wait")
    before = table.run.commands
    assert "goes are counting down" in screen.press("tab").prose
    assert table.run.commands == before


def test_a_way_stops_when_it_falls_behind():
    table = with_the_bag_farther_off(9)
    raid = Raid(lambda command: not table.run.refusal(command), 1, dashing=False)
    table.run.apply(raid.next_step(table.view))
    table.staging.wagers[1].goes = 1
    table.staging.wagers[1].pos = table.at(9, 4)
    assert (
        raid.next_step(LiveRun.resume(table.run.progress(), table.run.content).view())
        is Stop.FALLING_BEHIND
    )


def test_a_way_in_the_dark_counts_the_go_that_covering_a_flame_takes_once_it_has_begun():
    table = with_the_bag_farther_off(5)
    assert routes(table.view, 1, dark=True) == routes(table.view, 1)
    table.do("step e")
    [lit], [dark] = routes(table.view, 1), routes(table.view, 1, dark=True)
    assert dark.short == lit.short + 2
