"""Damage that leaves a line of the journal readable."""

import json
from contextlib import closing
from functools import partial

import pytest

from game import load_packs
from game.storage import journal
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.replays import replay
from game.storage.saves.saved_run import SavedRun
from game.tools.ranking.verify import verify
from tests.support.saves import crash, edit, ended, listed, resumed, spoil_last


@pytest.fixture
def finished(now):
    with closing(SavedRun.start("timed", load_packs(), quick=True)) as saved:
        for command in ("wait", "wait", "wait", "abandon"):
            now[0] += 12.345
            saved.apply(command)
    return saved


def without_line(number, data):
    lines = data.splitlines(keepends=True)
    return b"".join(lines[:number] + lines[number + 1 :])


def test_every_line_is_json_so_that_an_older_release_can_refuse_it(finished):
    header, *entries = map(json.loads, (finished.folder / journal.NAME).read_bytes().splitlines())
    assert (header["format"] > 2, [entry["line"] for entry in entries]) == (True, [1, 2, 3, 4])


def test_a_change_to_any_byte_is_noticed(tmp_path, finished):
    path = tmp_path / journal.NAME
    sound = journal.read(finished.folder / journal.NAME)
    data = journal.encode(listed()[0].header, sound.entries[1:])
    for at in range(len(data)):
        path.write_bytes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
        found = journal.read(path)
        assert found.damaged or found.torn or not isinstance(found.header, journal.Header), at


def test_a_journal_whose_line_endings_were_changed_is_sound(finished):
    sound = journal.read(path := finished.folder / journal.NAME)
    edit(path, lambda data: data.replace(b"\n", b"\r\n"))
    assert journal.read(path) == sound


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(partial(spoil_last, b"do"), id="a-letter"),
        pytest.param(partial(spoil_last, b"ms"), id="the-time"),
        pytest.param(partial(spoil_last, b"seed"), id="the-header"),
        pytest.param(partial(without_line, 2), id="a-line-gone"),
        pytest.param(lambda data: data + data.splitlines(keepends=True)[2], id="a-line-twice"),
    ],
)
def test_the_replay_serves_for_a_finished_journal_and_mends_it(finished, deepwick, change):
    records = deepwick("records", "--json").json()
    sound = (path := finished.folder / journal.NAME).read_bytes()
    edit(path, change)
    assert deepwick("records", "--json").json() == records
    assert records[0]["best_score"]["ms"] == 49_380
    resumed(finished.folder)
    assert path.read_bytes() == sound


def test_a_spoilt_time_with_no_sound_copy_is_marked_as_lost(finished):
    finished.published.replay.unlink()
    edit(finished.folder / journal.NAME, partial(spoil_last, b"ms"))
    assert listed()[0].header.times_lost


@pytest.mark.parametrize("killed", [False, True])
def test_a_spoilt_time_in_mid_run_is_told_and_costs_no_move_or_verdict(saved, killed):
    folder = crash(saved) if killed else saved.folder
    saved.close()
    edit(folder / journal.NAME, partial(spoil_last, b"ms"))
    with closing(SavedRun.resume(folder)) as again:
        assert (again.run.hash, "damaged" in again.notices[0]) == (saved.run.hash, True)
        again.apply("abandon")
    assert verify(replay.read(again.published.replay)).damage is None


def test_the_journal_serves_for_a_damaged_replay():
    run = ended().published
    edit(run.replay, lambda data: data[:-40])
    assert [record.attempts for record in ranking.table(History())] == [[run]]
