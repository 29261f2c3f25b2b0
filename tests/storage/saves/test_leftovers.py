"""What is written late, what is cleared away, and what is never written."""

import shutil
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from game import load_packs
from game.storage import journal, seen_seeds
from game.storage.replays import replay
from game.storage.saves import folders
from game.storage.saves.saved_run import SavedRun
from game.versions import EDITION
from tests.support.saves import edit, ended, listed, resumed, set_edition, without_snapshots
from tests.support.screen import Screen


@pytest.fixture
def blocked(home):
    """An open save that has ended while no replay could be written. Now one can."""
    with closing(SavedRun.start("full", load_packs(), quick=True)) as saved:
        (home / "replays").write_text("in the way")
        saved.apply("wait")
        saved.apply("abandon")
        assert (saved.published, "replay is not written" in saved.notices[0]) == (None, True)
        yield saved


@pytest.mark.parametrize("chance", [SavedRun.save_if_due, SavedRun.close])
def test_a_replay_that_is_owed_is_written_while_the_run_is_open(blocked, home, deepwick, chance):
    (home / "replays").unlink()
    chance(blocked)
    assert deepwick("verify", blocked.published.replay).status == 0
    assert blocked.published.replay.with_suffix(".txt").exists()


@pytest.mark.parametrize("chance", ["title", "records", "runs"])
def test_a_replay_that_is_owed_is_written_in_a_later_sitting(blocked, home, deepwick, chance):
    blocked.close()
    assert deepwick("runs").status == 0
    (home / "replays").unlink()
    Screen() if chance == "title" else deepwick(chance)
    [run] = listed()
    assert deepwick("verify", run.replay, "--json").json()["ending"] == "died"
    assert run.replay.with_suffix(".txt").exists()


def test_a_replay_that_is_owed_needs_no_rules(blocked, home, deepwick, monkeypatch):
    blocked.close()
    without_snapshots(blocked.folder)
    (home / "replays").unlink()
    set_edition(monkeypatch, EDITION + 1)
    monkeypatch.delattr("game.play.live_run.LiveRun.apply")
    deepwick("runs")
    assert replay.read(listed()[0].replay).entries == blocked.entries


def test_the_replay_has_the_moves_that_the_journal_could_not_take():
    with closing(SavedRun.start("full", load_packs(), quick=True)) as saved:
        (saved.folder / journal.NAME).unlink()
        (saved.folder / journal.NAME).mkdir()
        saved.apply("wait")
        saved.apply("abandon")
    assert [entry.do for entry in replay.read(saved.published.replay).entries] == [
        "wait",
        "abandon",
    ]


def copies(home):
    return {path.name.removesuffix(".json.gz") for path in (home / "content").iterdir()}


def test_a_copy_of_content_goes_with_the_last_run_that_needs_it(dead, home, deepwick):
    dead.close()
    first, second = ended("a"), ended("b")
    assert copies(home) == {dead.header.copy, first.header.copy}
    deepwick("runs", "--delete", first.folder.name)
    assert len(copies(home)) == 2
    deepwick("runs", "--delete", second.folder.name)
    assert copies(home) == {dead.header.copy}
    for run in listed():
        folders.delete(run)
    assert copies(home) == set()


def test_a_hero_who_is_turned_down_leaves_no_content_behind(home):
    with closing(SavedRun.start("no", load_packs())) as saved:
        saved.discard_if_unplayed()
    assert copies(home) == set()


def test_a_save_that_cannot_be_listed_keeps_its_content(saved, home):
    saved.close()
    edit(saved.folder / journal.NAME, lambda data: b"x" + data)
    folders.delete(ended().published)
    assert copies(home) == {saved.header.copy}


def test_an_open_run_puts_back_content_that_was_swept_up(saved, home):
    shutil.rmtree(home / "content")
    saved.close()
    assert copies(home) == {saved.header.copy}


def test_a_recording_of_too_many_commands_is_cut_and_says_so(tmp_path, deepwick, monkeypatch):
    monkeypatch.setattr(replay, "MOST_COMMANDS", 3)
    path = tmp_path / "long.dwr"
    status, _, err = deepwick("bot", "--quick", "--record", path, stdin=b"wait\n" * 4)
    assert (status, "only the first 3 of the 4 commands" in err) == (0, True)
    assert deepwick("verify", path, "--json").json()["commands"] == 3


def test_a_run_of_too_many_bytes_is_cut_and_keeps_its_record(deepwick, monkeypatch):
    whole = replay.read(ended("long", moves=0).published.replay)
    room = len(whole.content) + len(journal.encode(whole.header, whole.entries)) + 1000
    monkeypatch.setattr(replay, "MOST_UNPACKED", room)
    with closing(SavedRun.start("long", load_packs())) as saved:
        for command in ["order 1 1 1"] * 300 + ["abandon"]:
            saved.apply(command)
    assert "has room for only the first" in saved.notices[0]
    assert 0 < deepwick("verify", saved.published.replay, "--json").json()["commands"] < 301
    assert (listed()[0].commands, listed()[0].ending) == (301, "died")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the open files from /proc")
def test_no_file_that_is_open_is_replaced_or_removed(monkeypatch):
    """Windows would refuse."""
    touched, held = [], []

    def open_files():
        for link in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                yield link.readlink()

    def watch(owner, name):
        real = getattr(owner, name)

        def checked(*paths, **options):
            touched.extend(path.name for path in paths)
            held.extend(f for f in open_files() for path in paths if f.is_relative_to(path))
            return real(*paths, **options)

        monkeypatch.setattr(owner, name, checked)

    for owner, name in ((Path, "replace"), (Path, "unlink"), (shutil, "rmtree")):
        watch(owner, name)
    with closing(SavedRun.start("seen", load_packs(), quick=True)) as saved:
        saved.apply("wait")
        seen_seeds.add("seen")
        touched.clear()
        saved.apply("abandon")
    assert (journal.NAME in touched, listed()[0].header.practised) == (True, True)
    edit(saved.folder / journal.NAME, lambda data: data[:-5])
    resumed(saved.folder)
    folders.delete(saved.published)
    with closing(SavedRun.start("no", load_packs())) as unwanted:
        unwanted.discard_if_unplayed()
    assert held == []
