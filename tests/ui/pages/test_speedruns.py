"""Racing, restarting and watching, through the screen."""

from datetime import timedelta

import pytest
from msgspec import Raw
from msgspec.structs import replace

from game.play.commands import parse
from game.play.live_run import LiveRun
from game.play.seeds import daily_seed, today
from game.storage.records import ranking
from game.storage.records.history import History, open_run
from game.storage.replays import replay
from game.ui.pages.front.watch import WatchPage
from tests.support.runners import replay_by
from tests.support.saves import WIN, win
from tests.support.screen import Screen


def in_the_mine(screen):
    golden = replay.read(WIN)
    for entry in golden.entries:
        if screen.run.view().depth:
            return screen
        screen.shell.controller.send(parse(entry.do))
    raise AssertionError("it never went down")


def heroes(screen):
    return screen.text.replace("You are the @", "").replace("press @", "").count("@")


def test_the_personal_best_is_raced_as_a_ghost_that_touches_nothing():
    win()
    racing = in_the_mine(Screen().press("r", "enter", "r", "enter"))
    assert "Floor 1 at 0:0" in racing.press("escape").prose
    assert any(heroes(racing.press(".")) == 2 for _ in range(80))
    assert heroes(racing.press("G")) == 1
    assert "Sum of best" in racing.press("=").text
    alone = LiveRun(racing.run.view().seed)
    for entry in open_run(History().attempts()[-1]).entries:
        alone.apply(entry.do)
    assert alone.hash == racing.run.hash


def test_one_key_restarts_the_seed_and_the_old_run_stays_saved():
    screen = Screen().press("s", *"again", "enter", "enter", "enter", "k", "ctrl+r")
    assert (screen.run.view().seed, screen.run.commands) == ("again", 0)
    assert screen.shell.controller.session.header.practised
    assert len(History().attempts()) == 1


@pytest.mark.parametrize(
    ("keys", "gap", "league"),
    [("lh", 0.03, "first attempt"), ("..", 0.0005, "first attempt"), ("lh", 0.0005, "assisted")],
    ids=["fast fingers", "a key held through a stall", "a program"],
)
def test_keys_that_no_hand_could_type_mark_a_run_and_the_player_is_told(keys, gap, league):
    screen = Screen()
    screen.shell.start_run("keys", quick=True)
    screen.press(*keys * 11, gap=gap)
    assert [row.league for row in ranking.table(History())] == [league]
    assert ("now ranked as assisted" in screen.prose) == (league == "assisted")


def test_practice_is_chosen_from_the_records_and_restarts_at_its_split():
    run = win().published
    screen = Screen().press("r", "enter").click("practise").click("Floor 3")
    start = screen.run.hash
    assert (screen.run.view().depth, "practice" in screen.text) == (3, True)
    assert " new" not in screen.press("=").text
    assert screen.press("escape", ".").run.hash != start
    assert screen.press("ctrl+r").run.hash == start
    assert History().attempts() == [run]


def test_the_title_lists_past_dailies_and_how_they_went():
    screen = Screen().click("Past dailies").press("down", "enter")
    assert screen.run.view().seed == daily_seed(today() - timedelta(1))
    screen.shell.controller.send(parse("abandon"))
    screen.shell.show_title()
    assert f"{today() - timedelta(1)}  died" in screen.press("D").text


def test_a_name_from_the_settings_page_goes_into_the_next_run():
    screen = Screen().press("o").click("Your name").press(*"Ada", "enter", "escape", "n")
    assert screen.shell.controller.session.header.runner == "Ada"
    assert "-ada-" in screen.shell.controller.session.folder.name


def test_a_replay_is_watched_at_the_speed_that_it_was_played(tmp_path, now):
    page = WatchPage(Screen().shell, replay.read(replay_by(tmp_path / "a.dwr", "Ada", pace=500)))

    def after(seconds):
        for _ in range(8 * seconds):
            now[0] += 1 / 8
            page.tick()
        return page.number

    assert after(3) == 6
    page.key("+")
    assert after(3) == 18
    page.key("t")
    assert after(1) == 26


def test_the_seed_and_the_clock_are_on_the_screen():
    screen = Screen()
    screen.shell.start_run("crooked-candle-77", quick=True)
    text = screen.press(".", ".").text
    assert "crooked-candle-77" in text
    assert "  2 rounds" in text


def test_the_clock_stays_in_sight_when_the_log_grows_over_the_map():
    screen = Screen()
    screen.shell.mode = "delve"
    screen.shell.start_run("crooked-candle-77", quick=True)
    rows = screen.text.split("\n")
    [clock] = [y for y, row in enumerate(rows) if "  0 rounds" in row]
    assert "┴" not in rows[clock]


def watching(recorded):
    screen = Screen()
    screen.shell.open(page := WatchPage(screen.shell, recorded))
    return screen.press(" "), page


def test_watching_steps_either_way_and_jumps():
    screen, page = watching(replay.read(WIN))
    start = screen.press("home", *["right"] * 30).text
    assert screen.press("right", "right", "left", "left").text == start
    screen.press("f", "3", "enter")
    assert page._playback.picture(page.number).frame.depth == 3
    assert "never reached" in screen.press("f", "9", "enter").text
    assert "won" in screen.press("escape", "e").text


def test_a_strangers_nonsense_is_only_data():
    recorded = replay.read(WIN)
    nonsense = [
        b'{"size":[3,3],"hero":[150,150],"tiles":[900,900,1],"place":"\\u001b[2J"}',
        b'{"hero":[1,1],"looks":[["\\u001b",5]],"tiles":[1,1],"others":[[9,9,77],[1,2,1]]}',
        b'{"status":["\\u0007"],"text":[["\\u001b]0;x","loud"]]}',
        b'{"size":[0,0],"hero":[0,0]}',
        b'{"size":[99999,99999]}',
    ]
    recorded.entries[:5] = [replace(recorded.entries[0], saw=Raw(saw)) for saw in nonsense]
    screen, _ = watching(recorded)
    for key in ("home", *["right"] * 5):
        assert screen.press(key).text.replace("\n", "").isprintable()
