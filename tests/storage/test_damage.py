import json
import re
from contextlib import closing

import pytest

from game.storage import journal, snapshot
from game.storage.catalog import list_runs
from game.storage.files import StorageError
from game.storage.saved_run import CONTENT, SavedRun
from tests.support.saves import crash, encoded


def edit(path, change):
    before = path.read_bytes()
    path.write_bytes(change(before))
    assert path.read_bytes() != before


def rewrite(folder, number, **keys):
    """Change keys in a line of the journal. Line 0 is the header."""
    lines = (folder / journal.NAME).read_text().splitlines()
    lines[number] = json.dumps(json.loads(lines[number]) | keys)
    (folder / journal.NAME).write_text("\n".join(lines) + "\n")


def resumed(folder):
    with closing(SavedRun.resume(folder)) as saved:
        return saved


def without_snapshots(folder):
    for path in folder.glob("snapshot*"):
        path.unlink()
    return folder


@pytest.mark.parametrize("lost", [1, 10])
def test_a_journal_cut_in_mid_line_loses_one_command_and_can_be_added_to(saved, lost):
    folder = crash(saved)
    edit(folder / journal.NAME, lambda data: data[:-lost])
    with closing(SavedRun.resume(folder)) as again:
        assert again.run.commands == saved.run.commands - 1
        assert "does not match after command" in again.notices[0]
        again.apply("wait")
    later = resumed(without_snapshots(folder))
    assert (later.run.hash, later.notices) == (again.run.hash, [])


@pytest.mark.parametrize("keys", [{"hash": "0" * 16}, {"do": "dance"}, {"do": "order 0 0 0"}])
def test_a_tail_that_no_longer_matches_is_kept_aside(saved, keys):
    folder = crash(saved)
    rewrite(folder, 12, **keys)
    whole = (folder / journal.NAME).read_bytes()
    last_match = journal.read(folder / journal.NAME).entries[10]
    again = resumed(folder)
    assert (again.run.commands, again.run.hash) == (11, last_match.hash)
    [kept] = folder.glob("journal.kept-*")
    assert kept.read_bytes() == whole
    assert kept.name in again.notices[0]


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: b"\xff" + data, id="not-text"),
        pytest.param(lambda data: data[: len(data) // 2], id="halved"),
        pytest.param(lambda data: data.replace(b"clock = ", b"clock = true #"), id="wrong-type"),
        pytest.param(
            lambda data: data[: data.rindex(b"\n[") + 1],
            id="cut-between-tables",
        ),
        pytest.param(
            lambda data: data.replace(b"clock = ", b"clock = 1"),
            id="one-digit",
        ),
    ],
)
def test_a_damaged_snapshot_is_rebuilt_from_the_journal(saved, change):
    saved.close()
    edit(saved.folder / snapshot.NAME, change)
    again = resumed(saved.folder)
    assert encoded(again.run) == encoded(saved.run)
    assert "rebuilt from its journal" in again.notices[0]


@pytest.mark.parametrize("name", [journal.NAME, snapshot.NAME])
def test_a_newer_format_is_refused_and_left_alone(saved, name):
    saved.close()
    path = saved.folder / name
    edit(path, lambda data: re.sub(rb'(format"?\s*[:=]\s*)\d+', rb"\g<1>999", data, count=1))
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer Deepwick"):
        SavedRun.resume(saved.folder)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", [journal.NAME, CONTENT])
@pytest.mark.parametrize("data", [b"", b"\xff{"])
def test_what_cannot_be_rebuilt_is_reported(saved, name, data):
    saved.close()
    (saved.folder / name).write_bytes(data)
    with pytest.raises(StorageError, match="damaged"):
        SavedRun.resume(saved.folder)


def test_one_damaged_save_does_not_hide_the_others(saved):
    (crash(saved) / journal.NAME).write_bytes(b"")
    listings, errors = list_runs()
    assert ([listing.source for listing in listings], len(errors)) == ([saved.folder], 1)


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
    assert [listing.ending for listing in list_runs()[0]].count("died") == 2


def test_a_death_is_honoured_when_the_journal_no_longer_matches(dead):
    folder = without_snapshots(crash(dead))
    rewrite(folder, 2, hash="0" * 16)
    with pytest.raises(StorageError, match="ended in death"):
        SavedRun.resume(folder)


def test_a_death_is_honoured_when_its_line_is_cut_off(dead):
    dead.close()
    edit(dead.folder / journal.NAME, lambda data: data[:-5])
    with pytest.raises(StorageError, match="has ended"):
        SavedRun.resume(dead.folder)
