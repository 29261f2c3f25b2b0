"""The index of runs, giving a run up, and deleting one."""

import shutil
from contextlib import closing

import pytest

from game import Run, load_packs
from game.storage import journal
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.saves import snapshot
from game.storage.saves.saved_run import SavedRun
from tests.support.saves import crash, files, listed, rewrite
from tests.support.screen import Screen
from tests.support.stage import village


def finished(seed="done"):
    with closing(SavedRun.start(seed, load_packs(), quick=True)) as saved:
        saved.apply("wait")
        saved.apply("abandon")
    return saved.published


def test_runs_that_are_in_the_index_are_not_read_again(monkeypatch):
    finished()
    known = History().attempts()
    monkeypatch.delattr(journal, "read")
    assert History(thorough=True).attempts() == known != []


@pytest.mark.parametrize(
    "spoil", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b'"died"', b'"won"')]
)
def test_a_spoilt_index_is_made_again(home, spoil):
    finished()
    known, index = History().attempts(), home / "history.index"
    index.write_bytes(spoil(index.read_bytes()))
    assert History().attempts() == known


def test_the_index_follows_what_is_done_to_the_folders(saved):
    run, history = finished(), History()
    saved.apply("wait")
    shutil.rmtree(run.folder)
    history.refresh()
    found = [*history.attempts(), *history.unchecked()]
    assert [(x.is_save, x.commands) for x in found] == [(True, 16), (False, 2)]
    run.replay.unlink()
    history.refresh()
    assert (len(history.attempts()), history.unchecked()) == (1, [])


def test_a_barely_played_run_is_small_and_shares_its_content(saved, home):
    saved.close()
    finished()
    assert sum(map(len, files(saved.folder).values())) < 30_000
    assert len(list((home / "content").iterdir())) == 1


def test_a_pause_or_long_play_brings_a_snapshot(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])

    def saved_after(seconds):
        saved.apply("order 1 1 1")
        now[0] += seconds
        saved.save_if_due()
        path = saved.folder / snapshot.NAME
        return snapshot.read(path).progress.commands if path.exists() else 0

    with closing(SavedRun.start("idle", load_packs())) as saved:
        assert [saved_after(0.5), saved_after(1.5)] == [0, 2]
        assert [saved_after(0.5) for _ in range(20)] == [2] * 19 + [22]


@pytest.mark.parametrize("quick", [False, True])
def test_giving_up_ends_a_run_as_a_death_and_is_never_offered_to_a_bot(quick):
    run = Run("weary", quick=quick)
    assert "abandon" not in run.legal()
    run.apply("abandon")
    assert (run.ending, run.view().ending.cause) == ("died", "gave-up")


def test_a_run_can_be_given_up_on_the_road():
    table = village().load(road=[1, 1])
    table.do("depart")
    assert table.view.road
    table.do("abandon")
    assert table.run.ending == "died"


def test_runs_gives_one_up_and_deletes_one_by_its_id(saved, deepwick):
    [row] = deepwick("runs", "--json").json()
    for option in ("--give-up", "--delete"):
        assert "open in another copy" in deepwick("runs", option, row["id"]).err
    saved.close()
    assert deepwick("runs", "--give-up", row["id"]).status == 0
    [row] = deepwick("runs", "--json").json()
    assert (row["ending"], deepwick("verify", row["replay"]).status) == ("died", 0)
    assert deepwick("runs", "--give-up", row["id"]).status == 2
    assert deepwick("runs", "--delete", "../..").status == 2
    assert deepwick("runs", "--delete", row["id"]).status == 0
    assert (listed(), ranking.table(History())) == ([], [])


def test_the_screen_asks_before_giving_up(saved):
    screen = Screen(saved).press("Q")
    assert "Give this run up?" in screen.prose
    assert screen.press("escape").run.ending is None
    assert "gave up on" in screen.press("Q", "enter").prose


def test_the_page_of_saves_gives_one_up_and_deletes_one(saved):
    saved.close()
    screen = Screen().click("Saved runs").press("g", "enter")
    assert [run.ending for run in listed()] == ["died"]
    screen.press("enter", "l", "d", "escape")
    assert len(listed()) == 1
    assert "Nothing yet" in screen.click("delete").click("yes").text
    assert listed() == []


def test_the_screen_asks_before_any_move_is_lost(saved):
    folder = crash(saved)
    shutil.rmtree(saved.folder)
    rewrite(folder, 12, do="dance")
    before = files(folder)
    screen = Screen().press("c")
    assert "The last 4 of this run's 15 moves" in screen.prose
    screen.press("escape")
    assert files(folder) == before
    assert screen.press("c", "enter").run.commands == 11


def test_continuing_passes_over_a_save_that_cannot_be_opened(saved, deepwick):
    rewrite(crash(saved), 0, edition=99)
    status, out, err = deepwick("play", "--continue", "--plain", stdin=b"wait\n")
    assert (status, "was passed over" in out, "edition 99" in err) == (0, True, True)
    assert sorted(run.commands for run in listed()) == [15, 16]
