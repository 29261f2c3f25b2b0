"""Whose a run is, whether it counts, and what it is marked with."""

import shutil
from contextlib import closing
from datetime import timedelta

import pytest
from msgspec.structs import replace

from game import load_packs
from game.play.seeds import daily_seed, today
from game.storage import settings
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.records.livesplit import file_name
from game.storage.saves.saved_run import SavedRun
from game.tools.ranking import referee
from tests.support.runners import SEED, false_win, replay_by
from tests.support.saves import WIN, crash, listed, resumed, rewrite, win
from tests.support.screen import Screen


def rows(deepwick):
    table = deepwick("records", "--json").json()
    return sorted((row["yours"], row["runner"] or "", row["attempts"]) for row in table)


def begun(seed=SEED):
    with closing(SavedRun.start(seed, load_packs(), quick=True)) as saved:
        saved.apply("wait")
    return saved


@pytest.mark.parametrize(("mine", "theirs"), [("Ada", "Bo"), ("", "Bo"), ("", "")])
def test_a_friends_run_is_ranked_beside_yours_and_never_as_yours(deepwick, home, mine, theirs):
    settings.change(name=mine)
    replay_by(home / "replays" / "friend.dwr", theirs)
    assert rows(deepwick) == [(False, theirs, 1)]
    screen = Screen()
    screen.shell.start_run(SEED)
    controller = screen.shell.controller
    assert (controller.race.pace, controller.session.header.practised) == ({}, False)
    assert deepwick("splits", "--seed", SEED).status == 1
    assert f"{theirs or '(unnamed)'}: sprint {SEED}" in Screen().press("r").text


def test_your_own_run_from_elsewhere_is_yours_by_your_name(deepwick, home):
    settings.change(name="Ada")
    replay_by(home / "replays" / "laptop.dwr", "Ada")
    assert rows(deepwick) == [(True, "Ada", 1)]


def test_a_copy_of_your_run_is_the_same_attempt(deepwick):
    settings.change(name="Ada")
    path = win().published.replay
    shutil.copy(path, path.with_name("copy.dwr"))
    assert rows(deepwick) == [(True, "Ada", 1)]


@pytest.mark.parametrize(
    "forgery",
    [
        {"change": false_win},
        {"pace": 0},
        {"change": lambda entries: [*entries[:-1], replace(entries[-1], ms=9000)]},
    ],
    ids=["a false ending", "no time at all", "a clock that runs backwards"],
)
def test_a_resealed_forgery_is_never_ranked(deepwick, home, forgery):
    replay_by(home / "replays" / "forged.dwr", "Eve", **forgery)
    assert ranking.table(History()) == []
    assert rows(deepwick) == []
    assert "forged.dwr: it does not verify" in deepwick("records").out
    assert "Not ranked" in Screen().press("r").text


def test_a_save_that_was_edited_after_it_ended_is_not_ranked(deepwick):
    with closing(SavedRun.start("edited", load_packs(), quick=True)) as saved:
        saved.apply("abandon")
    rewrite(saved.folder, 1, ending="won")
    assert rows(deepwick) == []


def test_a_verdict_is_remembered_even_without_the_index(deepwick, home, monkeypatch):
    replay_by(home / "replays" / "friend.dwr", "Bo")
    before = rows(deepwick)
    win()
    (home / "history.index").unlink()
    monkeypatch.delattr("game.tools.ranking.referee.verify")
    assert rows(deepwick) == [*before, (True, "", 1)]


@pytest.mark.parametrize("killed", [False, True])
def test_leaving_refunds_no_time_and_is_marked_wherever_the_run_is_listed(deepwick, now, killed):
    saved = SavedRun.start("think", load_packs(), quick=True)
    saved.apply("wait")
    now[0] = 60
    saved.save_if_due()
    folder = crash(saved) if killed else saved.folder
    saved.close()
    now[0] = 5000
    with closing(SavedRun.resume(folder)) as again:
        again.apply("abandon")
    assert again.published.played_ms == 60_000
    assert "1:00.0*" in deepwick("runs").out
    assert "1:00.0*" in Screen().press("l").text
    assert "1:00.0*" in Screen().press("r", "enter").text


def test_a_best_whose_clock_was_stopped_is_marked_in_the_records(deepwick, home):
    def paused(entries):
        return [replace(entries[0], paused=True), *entries[1:]]

    replay_by(home / "replays" / "friend.dwr", "Bo", change=paused)
    assert deepwick("records").out.count("*") == 2
    assert Screen().press("r").text.count("*") == 2


def test_a_pause_hides_the_run_stops_the_clock_and_is_marked(now):
    screen = Screen()
    screen.shell.start_run("pause", quick=True)
    now[0] = 3
    hidden = screen.press("Z", "m", "l").text
    assert ("Paused at 0:03" in hidden, "@" in hidden, screen.run.commands) == (True, False, 0)
    now[0] = 500
    screen.press("enter", ".")
    [run] = listed()
    assert (run.played_ms, run.paused, run.resumed) == (3000, True, False)


@pytest.mark.parametrize(
    "call",
    [
        ("play", "--plain", "--sandbox", "--seed", SEED),
        ("scout", SEED),
        ("practice", WIN, "--plain", "--from", "floor-1"),
        ("watch", WIN),
        ("bot", "--seed", SEED),
    ],
    ids=lambda call: call[0],
)
@pytest.mark.parametrize("meanwhile", [False, True])
def test_any_look_at_a_seed_makes_a_run_on_it_practised(deepwick, monkeypatch, call, meanwhile):
    monkeypatch.setattr("game.cli.commands.watch.require_terminal", lambda _: None)
    monkeypatch.setattr("game.cli.commands.watch.run_screen", lambda shell: shell.key("enter", 0))
    first = begun() if meanwhile else None
    assert deepwick(*call, stdin=b"y\n").status == 0
    assert (resumed(first.folder) if meanwhile else begun()).header.practised


def test_a_look_from_another_terminal_makes_the_run_practised(deepwick):
    with closing(SavedRun.start("s-0", load_packs())) as saved:
        deepwick("scout", "s", "--route", 999, "--seeds", 1)
        saved.apply("abandon")
    assert [row["league"] for row in deepwick("records", "--json").json()] == ["practised"]


def test_studying_a_quick_start_and_restarting_is_practice():
    screen = Screen()
    screen.shell.start_run("study", quick=True)
    assert screen.press("ctrl+r").shell.controller.session.header.practised


def test_a_verdict_is_never_given_to_the_file_that_was_there_before(deepwick, home):
    path = replay_by(home / "replays" / "x.dwr", "Eve", change=false_win)
    history, forged = History(), path.read_bytes()
    replay_by(path, "Eve")
    referee.check(history, *history.unchecked())
    path.write_bytes(forged)
    assert rows(deepwick) == []


def test_a_ghost_on_continuing_makes_a_run_practised(deepwick):
    begun()
    assert deepwick("play", "--plain", "--continue", "--ghost", WIN, stdin=b"wait\n").status == 0
    assert [run.header.practised for run in listed()] == [True]


def test_a_first_attempt_stays_one_until_the_seed_is_tried_again():
    first = begun()
    assert not resumed(first.folder).header.practised
    begun()
    assert resumed(first.folder).header.practised


def test_deleting_a_run_does_not_give_back_the_first_attempt(deepwick):
    begun()
    deepwick("runs", "--delete", listed()[0].id)
    assert begun().header.practised


@pytest.mark.parametrize(("days", "practised"), [(-1, False), (0, False), (1, True)])
def test_a_daily_is_practised_before_its_day(days, practised):
    assert begun(daily_seed(today() + timedelta(days))).header.practised == practised


def test_no_two_seeds_share_a_file_of_splits():
    for seed in ("犬", "猫", "a b", "a-b", "x" * 40, "x" * 41):
        begun(seed)
    assert len({file_name(record) for record in ranking.table(History())}) == 6
