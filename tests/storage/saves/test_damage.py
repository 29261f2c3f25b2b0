"""Saves whose files have been cut, spoilt or tampered with."""

import gzip
from contextlib import closing

import pytest

from game.storage import journal
from game.storage.files import Damaged, TooNew, WouldLoseMoves
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.records.report import marks
from game.storage.records.summary import Listing, Unreadable
from game.storage.replays import replay
from game.storage.saves import snapshot
from game.storage.saves.saved_run import SavedRun
from game.tools.ranking import referee
from game.tools.ranking.verify import verify
from tests.support.saves import (
    crash,
    edit,
    encoded,
    files,
    listed,
    reseal,
    resumed,
    rewrite,
    win,
    without_snapshots,
)


def change_lines(folder, change):
    edit(folder / journal.NAME, lambda data: b"".join(change(data.splitlines(keepends=True))))


def spoil(number, byte=b"\xff", at=3):
    def change(lines):
        line = bytearray(lines[number])
        line[at] = byte[0]
        lines[number] = bytes(line)
        return lines

    return change


def test_half_a_last_line_is_told_and_the_journal_can_be_added_to(saved):
    folder = crash(saved)
    edit(folder / journal.NAME, lambda data: data[:-10])
    with closing(SavedRun.resume(folder)) as again:
        assert again.run.commands == saved.run.commands - 1
        assert "half a line" in again.notices[0]
        again.apply("wait")
    later = resumed(without_snapshots(folder))
    assert (later.run.hash, later.notices) == (again.run.hash, [])


def test_a_last_line_that_lacks_only_its_newline_is_kept(saved):
    folder = crash(saved)
    edit(folder / journal.NAME, lambda data: data[:-1])
    with closing(SavedRun.resume(folder)) as again:
        again.apply("wait")
    assert resumed(without_snapshots(folder)).run.commands == saved.run.commands + 1


@pytest.mark.parametrize(
    "keys", [{"hash": "0" * 16}, {"do": "dance"}, {"do": "order 0 0 0"}, {"ms": "late"}]
)
def test_a_tail_that_cannot_be_replayed_is_cut_only_when_the_player_agrees(saved, keys):
    folder = crash(saved)
    rewrite(folder, 12, **keys)
    before = files(folder)
    last_match = journal.read(folder / journal.NAME).entries[10]
    with pytest.raises(WouldLoseMoves, match="last 4 of this run's 15 moves"):
        SavedRun.resume(folder)
    assert files(folder) == before

    again = resumed(folder, accept_loss=True)
    assert (again.run.commands, again.run.hash) == (11, last_match.hash)
    [kept] = folder.glob("journal.kept-*")
    assert kept.read_bytes() == before[journal.NAME]
    assert kept.name in again.notices[0]
    assert resumed(folder).notices == []


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(spoil(10), id="one-byte"),
        pytest.param(spoil(10, b"\n"), id="line-parted"),
        pytest.param(spoil(10, b" ", -1), id="lines-joined"),
        pytest.param(spoil(15), id="the-snapshots-own-line"),
        pytest.param(spoil(15, b"\n"), id="its-own-line-parted"),
        pytest.param(spoil(0), id="header"),
        pytest.param(spoil(0, b" ", -1), id="header-joined"),
        pytest.param(lambda lines: lines[:5] + lines[8:], id="lines-missing"),
        pytest.param(lambda lines: lines[:9], id="cut-at-a-line-end"),
        pytest.param(lambda lines: [], id="emptied"),
        pytest.param(lambda x: [*x[:4], b'{"saw":' + b"[" * 10**5 + b"\n", *x[5:]], id="nested"),
    ],
)
def test_a_sound_snapshot_wins_over_a_damaged_journal(saved, change):
    saved.close()
    change_lines(saved.folder, change)
    assert len(listed()) == 1
    with closing(SavedRun.resume(saved.folder)) as again:
        assert encoded(again.run) == encoded(saved.run)
        assert "snapshot" in again.notices[0]
        again.apply("wait")
        later = resumed(crash(again))
    assert (later.run.hash, later.notices) == (again.run.hash, [])
    assert [run.commands for run in listed()] == [16, 16]


def refereed():
    history = History(thorough=True)
    for run in history.unchecked():
        referee.check(history, run)
    return history


def test_a_win_stays_in_the_records_when_its_journal_is_spoilt():
    won = win()
    for change in (spoil(10), spoil(0), lambda lines: lines[:500]):
        change_lines(won.folder, change)
        [record] = ranking.table(refereed())
        assert (record.fastest.haul, record.fastest.splits) == (won.published.haul, won.splits)


def test_a_spoilt_win_with_no_replay_is_kept_but_not_ranked():
    won = win()
    won.published.replay.unlink()
    change_lines(won.folder, spoil(10))
    history = refereed()
    [run] = history.refused()
    assert (run.ending, run.haul, run.splits) == ("won", won.published.haul, won.splits)
    assert "command 10" in history.fault(run)
    assert ranking.table(history) == []


def test_the_replay_of_a_mended_run_names_the_line_that_was_lost(saved):
    saved.close()
    change_lines(saved.folder, spoil(10))
    with closing(SavedRun.resume(saved.folder)) as again:
        again.apply("abandon")
    damage = verify(replay.read(again.published.replay)).damage
    assert (damage.command, "lost" in damage.reason) == (10, True)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: b"\xff" + data, id="not-gzip"),
        pytest.param(lambda data: data[: len(data) // 2], id="halved"),
        pytest.param(lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], id="one-bit"),
        pytest.param(lambda data: gzip.compress(b"[" * 10**5), id="nested"),
    ],
)
def test_a_damaged_snapshot_is_rebuilt_from_the_journal(saved, change):
    saved.close()
    edit(saved.folder / snapshot.NAME, change)
    again = resumed(saved.folder)
    assert encoded(again.run) == encoded(saved.run)
    assert "rebuilt from its journal" in again.notices[0]


def put(path, value):
    def change(document):
        *parents, last = (int(key) if key == "0" else key for key in path.split("."))
        for key in parents:
            document = document[key]
        document[last] = value

    return change


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("state.hero.experience", 487, "unknown field `experience`"),
        ("state.floors.1.monsters.0.mind.plan", 1, "unknown field `plan`"),
        ("score", 1, "unknown field `score`"),
        ("state.clock", True, "state.clock"),
        ("state.depth", 7, "no floor `7`"),
        ("state.mode", "dance", "no mode `dance`"),
        ("state.hero.pos", [900, 2], "off the map"),
        ("state.hero.hd", 10**6, "out of range: HD"),
        ("state.hero.gold", -5, "out of range"),
        ("state.hero.attributes", {}, "out of range"),
        ("state.hero.name", "\x1b]0;owned\x07", "control characters"),
        ("state.hero.pack.0.kind", "\x1b[2J", "no item `\\x1b[2J`"),
        ("state.floors.1.tiles", ["~~", "~~"], "wrong shape"),
        ("state.floors.1.legend", [""], "out of range: tile"),
        ("state.floors.1.monsters.0.group", 9999, "no group"),
        ("state.hero.pack.0.dents", -(10**12), "out of range: dents"),
        ("state.hero.pack.0.fuel", 10**30, "out of range"),
        ("state.hero.drained", {"str": -(10**9)}, "out of range: drain"),
        ("state.hero.pos", [0, 0], "off the map"),
        ("commands", 10**11, "out of range"),
    ],
)
def test_a_resealed_snapshot_that_cannot_be_right_is_named_and_not_used(saved, path, value, cause):
    saved.close()
    reseal(saved.folder, put(path, value))
    again = resumed(saved.folder)
    assert cause in again.notices[0]
    assert encoded(again.run) == encoded(saved.run)


@pytest.mark.parametrize(
    "log",
    [
        "nonsense",
        [[{"type": "gone"}], [{"type": "died"}], 5],
        [[{"type": "sighted", "monster": "no-such", "count": 1, "asleep": False}]],
        [[{"type": "died", "who": {"name": "\x1b[2J"}}]],
    ],
)
def test_the_log_never_voids_a_snapshot(saved, log):
    saved.close()
    reseal(saved.folder, put("log", log))
    again = resumed(saved.folder)
    assert (again.notices, again.run.hash, list(again.run.log)) == ([], saved.run.hash, [])


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: rewrite(folder, 0, format=999),
        lambda folder: reseal(folder, put("format", 999)),
        lambda folder: rewrite(folder, 0, edition=999),
        lambda folder: rewrite(folder, 0, later_edition=999),
    ],
)
def test_a_save_of_a_newer_format_or_edition_is_refused_and_left_alone(saved, change):
    change(folder := crash(saved))
    before = files(folder)
    with pytest.raises(TooNew, match="upgrade"):
        SavedRun.resume(folder)
    assert files(folder) == before


@pytest.mark.parametrize("data", [b"", b"\xff{"])
def test_the_stock_pack_serves_for_a_damaged_copy_of_it(saved, home, data):
    saved.close()
    [copy] = (home / "content").iterdir()
    sound = copy.read_bytes()
    copy.write_bytes(data)
    assert encoded(resumed(saved.folder).run) == encoded(saved.run)
    assert gzip.decompress(copy.read_bytes()) == gzip.decompress(sound)


def test_what_cannot_be_rebuilt_is_reported(dead, saved, home):
    saved.close()
    dead.close()
    (without_snapshots(saved.folder) / journal.NAME).write_bytes(b"")
    for copy in (home / "content").iterdir():
        copy.write_bytes(b"")
    for folder in (saved.folder, dead.folder):
        with pytest.raises(Damaged, match="damaged"):
            SavedRun.resume(folder)


@pytest.mark.parametrize("keys", [{"seed": "\x1b[2J"}, {"edition": -1}, {"copy": "../../x"}])
def test_one_damaged_save_does_not_hide_the_others(saved, home, keys):
    rewrite(crash(saved), 0, **keys)
    (home / "runs" / "notes.txt").write_text("not a save")
    assert sorted(type(run).__name__ for run in listed()) == [Listing.__name__, Unreadable.__name__]


def test_a_snapshot_that_cannot_be_written_is_told_and_spares_the_last(saved):
    before = (saved.folder / snapshot.NAME).read_bytes()
    (saved.folder / f"{snapshot.NAME}.draft").mkdir()
    saved.save()
    assert "not being saved" in saved.notices[0]
    assert (saved.folder / snapshot.NAME).read_bytes() == before


def test_a_death_stays_a_death(dead):
    folder = crash(dead)
    assert resumed(folder).run.ending == "died"
    assert resumed(without_snapshots(folder)).run.ending == "died"
    assert [run.ending for run in listed()].count("died") == 2


def test_a_death_is_honoured_when_the_journal_no_longer_matches(dead):
    folder = without_snapshots(crash(dead))
    rewrite(folder, 2, hash="0" * 16)
    with pytest.raises(Damaged, match="has ended"):
        SavedRun.resume(folder, accept_loss=True)


def test_a_death_is_honoured_when_its_line_is_cut_off(dead):
    folder = crash(dead)
    edit(folder / journal.NAME, lambda data: data[:-5])
    assert resumed(folder).run.ending == "died"
    assert journal.read(folder / journal.NAME).entries[-1].ending == "died"


def test_a_header_that_is_spoilt_but_readable_gives_way_to_the_snapshots(saved):
    saved.close()
    rewrite(saved.folder, 0, mode="sprinu", seed="kepu")
    assert resumed(saved.folder).header == saved.header


def test_a_run_whose_splits_were_lost_sets_no_time_and_stays_assisted(saved):
    saved.assisted = True
    saved.apply("wait")
    saved.close()
    change_lines(saved.folder, lambda lines: lines[:2])
    resumed(saved.folder)
    [record] = ranking.table(History())
    assert (record.league, record.best_segments) == ("assisted", {})
    assert "times lost" in marks(record.attempts[0])
