from game.play.advice.cautions import Caution, cautions
from game.play.commands import Sell, Step
from game.storage.replays.ghost import Ghost
from game.storage.replays.replay import Replay
from game.world.grid.geometry import Direction
from tests.support.screen import Screen
from tests.support.stage import hall, village


def in_the_mine():
    screen = Screen()
    screen.shell.start_run("pasted-owl")
    return screen.press(*["enter"] * 4)


def test_a_restart_goes_straight_to_floor_1_with_the_loadout_and_its_time():
    screen = Screen()
    screen.shell.start_run("pasted-owl")
    screen.shell.controller.session._before_ms = 7000
    screen.press(*["enter"] * 4)
    before, view = screen.shell.controller.session, screen.run.view()
    screen.press(".", "ctrl+r")
    after = screen.shell.controller.session
    assert after is not before
    assert (screen.run.view().depth, screen.run.view().party) == (1, view.party)
    assert after.played_ms >= before.entries[-2].ms >= 7000
    assert after.header.practised


def test_a_restart_remembers_the_map():
    screen = in_the_mine()
    first = screen.text.count("·")
    screen.press("o", "o", "o", "ctrl+r")
    assert screen.run.view().tally.rounds == 0
    assert screen.text.count("·") > first


def test_a_ghost_can_go_by_the_clock():
    screen = in_the_mine()
    session, places = screen.shell.controller.session, []
    for ms, key in ((10_000, "h"), (20_000, "l"), (30_000, ".")):
        session._before_ms = ms
        places.append(screen.press(key).run.view().hero.pos)
    ghost = Ghost(Replay(session.header, b"", session.entries))
    assert places[0] != places[1]
    assert [ghost.at_time(1, ms) for ms in (19_000, 29_000, 99_000)] == [*places[:2], None]
    assert ghost.at_time(2, 19_000) is None


def test_haste_asks_nothing_about_a_hazard():
    table = hall("@w.", w="web")
    assert cautions(table.run.content, table.view, Step(Direction.E)) == [Caution.HAZARD]
    table.do("go haste")
    Screen.at(table).press("l")
    assert table.hero.pos == (2, 1)


def test_selling_what_is_worn_asks():
    table = village()
    table.hero.wearing = table.give("light-armor").id
    assert cautions(table.run.content, table.view, Sell(table.hero.wearing)) == [Caution.IN_USE]


def test_the_second_of_a_double_click_does_not_fall_on_a_new_page():
    screen = Screen()
    y, row = next(x for x in enumerate(screen.text.splitlines()) if "Settings" in x[1])
    settings = screen.shell.preferences.settings
    for time in (1.0, 1.1):
        screen.shell.click(screen.frame(), row.index("Settings"), y, time)
    assert (screen.shell.top.title, screen.shell.top.cursor) == ("Settings", 0)
    assert screen.shell.preferences.settings == settings
