"""What happens to stored runs when the rules move on."""

from contextlib import closing

import pytest

from game import load_packs
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.records.report import marks
from game.storage.saves.saved_run import SavedRun
from game.versions import EDITION, VERSION
from tests.support.saves import delve, resumed, set_edition
from tests.support.screen import Screen


@pytest.fixture
def ended_under_two(saved, monkeypatch):
    """One run that ended before the rules moved, and one that ended after."""
    saved.close()
    with closing(SavedRun.start("kept", load_packs())) as old:
        delve(old, 30)
        old.apply("abandon")
    set_edition(monkeypatch, EDITION + 1)
    with closing(SavedRun.resume(saved.folder)) as spanning:
        spanning.apply("abandon")
    return old.published, spanning.published


def test_the_player_is_told_once_that_the_rules_have_moved(saved, monkeypatch):
    saved.close()
    set_edition(monkeypatch, EDITION + 1)
    [notice] = resumed(saved.folder).notices
    assert f"The rules have moved: this run plays on under edition {EDITION + 1}" in notice
    assert resumed(saved.folder).notices == []


def test_a_run_that_spans_editions_is_marked_and_ranked_apart(ended_under_two):
    _, spanning = ended_under_two
    assert f"editions {EDITION} to {EDITION + 1}" in marks(spanning)
    rows = {row.league: len(row.attempts) for row in ranking.table(History())}
    assert rows == {"practised": 1, "across editions": 1}
    best = ranking.personal(History(), ranking.Course.of(spanning.header))
    assert spanning.name not in [run.name for run in best.attempts]


def test_verify_names_the_version_that_can_check_a_replay(ended_under_two, deepwick):
    old, spanning = (deepwick("verify", run.replay) for run in ended_under_two)
    assert (old.status, f"Deepwick {VERSION} can check it" in old.err) == (3, True)
    assert (spanning.status, "no version can check it" in spanning.err) == (3, True)


def test_old_records_and_splits_stay_listed(ended_under_two, deepwick):
    assert [row["edition"] for row in deepwick("records", "--json").json()] == [EDITION] * 2
    status, out, err = deepwick("splits", "--seed", "kept")
    assert (status, "<AttemptCount>1<" in out, f"edition {EDITION}" in err) == (0, True, True)


def test_restarting_an_older_editions_run_uses_todays_content(dead, monkeypatch):
    dead.close()
    set_edition(monkeypatch, EDITION + 1)
    screen = Screen(SavedRun.resume(dead.folder)).press("ctrl+r")
    assert screen.run.content is load_packs().for_mode("sprint")
