"""A verdict lasts, and only a proven fault is one."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import load_packs
from game.play import pinned_libraries
from game.storage import journal
from game.storage.content_copy import ContentCopy
from game.storage.records import verdicts
from game.storage.replays import replay
from game.storage.saves.saved_run import SavedRun
from game.versions import EDITION
from tests.support.archives import complaints
from tests.support.saves import delve, encoded, ended, listed, resumed, set_edition
from tests.support.screen import Screen

OTHER = ("tcod 21.2.2",)


@pytest.fixture
def by(home):
    """Writes a short run into the folder of replays, with its last entry or its header changed."""
    saved = ended()
    source = replay.read(saved.published.replay)
    shutil.rmtree(home)

    def write(runner, last=None, **header):
        path = home / "replays" / f"{len(list(home.glob('replays/*')))}.dwr"
        header = replace(source.header, **{"id": path.stem, "runner": runner} | header)
        entries = [*source.entries[:-1], replace(source.entries[-1], **last or {})]
        replay.write(path, header, ContentCopy.parse(source.content), entries)
        return path

    return write


def board(deepwick, home):
    found = deepwick("board", home / "replays", "--json").json()
    places = [place for board in found["boards"] for place in board["best_score"]]
    return places, {Path(run["file"]).name: run["reason"] for run in found["unranked"]}


def raise_the_edition(monkeypatch, home):
    """The index is made anew by each release."""
    set_edition(monkeypatch, EDITION + 1)
    (home / "history.index").unlink(missing_ok=True)


@pytest.mark.parametrize("referee", ["records", "board"])
def test_a_refusal_and_a_pass_outlast_their_edition(by, deepwick, home, monkeypatch, referee):
    honest, forged = by("Ada"), by("Eve", {"score": 99_999})
    deepwick("records") if referee == "records" else board(deepwick, home)
    raise_the_edition(monkeypatch, home)
    places, unranked = board(deepwick, home)
    assert [(place["runner"], place["verified"]) for place in places] == [("Ada", True)]
    assert "does not verify" in unranked[forged.name]
    assert "not verified" not in deepwick("board", home / "replays").out
    [row] = deepwick("records", "--json").json()
    assert (row["runner"], row["best_score"]["verified"]) == ("Ada", True)
    assert deepwick("compare", honest, forged).status == 1
    assert deepwick("compare", honest, honest, "--json").json()["a"]["verified"]


def test_a_run_that_nobody_checked_is_below_one_that_was(by, deepwick, home, monkeypatch):
    honest = by("Ada")
    deepwick("records")
    raise_the_edition(monkeypatch, home)
    won = {"score": 99_999, "ending": "won", "ms": 1}
    by("Eve", won)
    by("Ada", won | {"ms": 10**6}, id=honest.stem)
    places, _ = board(deepwick, home)
    assert [(place["rank"], place["file"] == str(honest)) for place in places] == [
        (1, True),
        (2, False),
    ]
    assert "not verified" in deepwick("board", home / "replays").out
    text = Screen().press("r").text
    assert text.index("Ada: ") < text.index("Eve: ")


def test_a_runners_best_is_a_checked_run(by, deepwick, home, monkeypatch):
    by("Ada", practised=True)
    deepwick("records")
    raise_the_edition(monkeypatch, home)
    by("Ada", {"score": 99_999}, practised=True)
    [row] = deepwick("records", "--json").json()
    assert (row["attempts"], row["best_score"]["score"] < 99_999) == (2, True)


def test_a_later_release_harms_no_save_record_or_verdict(by, deepwick, home, monkeypatch):
    def standing():
        table = deepwick("records", "--json").json()
        return [row for row in table if row["seed"] != "open"], board(deepwick, home)

    by("Bo")
    by("Eve", {"score": 99_999})
    with closing(SavedRun.start("mine", load_packs(), quick=True)) as mine:
        mine.assisted = True
        mine.apply("abandon")
    with closing(SavedRun.start("open", load_packs(), quick=True)) as unfinished:
        delve(unfinished, 10)
    before = standing()
    assert [row["best_score"]["verified"] for row in before[0]] == [True, True]

    raise_the_edition(monkeypatch, home)
    (home / "more.toml").write_text('[monster.newcomer]\nextends = "dog"\nname = "newcomer"')
    later = load_packs([home / "more.toml"])
    monkeypatch.setattr("game.packs.load._core", lambda: later)
    monkeypatch.setattr("game.gm.passing_time.STEP", 2)
    assert standing() == before
    for old in (mine, unfinished):
        again = resumed(old.folder)
        assert (encoded(again.run), complaints(again)) == (encoded(old.run), [])
        assert again.run.content.digest == old.header.content != later.digest
    with closing(SavedRun.resume(unfinished.folder)) as again:
        assert len(delve(again, 5)) == 5
    mine.published.replay.unlink()
    assert standing() == before
    assert len(listed()) == 2


def test_a_run_names_every_library_that_it_was_played_with(saved, monkeypatch):
    saved.close()
    assert journal.read(saved.folder / journal.NAME).header.libraries == pinned_libraries.IN_USE
    both = {*OTHER, *pinned_libraries.IN_USE}
    monkeypatch.setattr(pinned_libraries, "IN_USE", OTHER)
    assert set(resumed(saved.folder).header.libraries) == both


def test_a_library_that_differs_is_named_and_gives_no_verdict(by, deepwick, home):
    path = by("Ada", {"hash": "0" * 16}, libraries=OTHER)
    ours = pinned_libraries.IN_USE[0]
    told = f"cannot be checked here: it was played with tcod 21.2.2, and this is {ours}"
    result = deepwick("verify", path, "--json")
    assert (result.status, told in result.err, json.loads(result.out)["bad_command"]) == (
        3,
        True,
        None,
    )
    assert told in deepwick("records").out
    assert told in board(deepwick, home)[1][path.name]
    assert told in deepwick("compare", path, path).err
    assert verdicts.remembered() == {}


def test_a_library_that_changed_nothing_is_no_bar_and_no_excuse(by, deepwick):
    assert deepwick("verify", by("Ada", libraries=OTHER)).status == 0
    assert deepwick("verify", by("Eve", {"score": 9999}, libraries=OTHER)).status == 1
    assert deepwick("verify", by("Eve", {"hash": "0" * 16})).status == 1


def test_a_name_is_one_runner_however_it_is_written(by, deepwick, home):
    for name in ("Ann", "ann", "ANN ", "\N{FULLWIDTH LATIN CAPITAL LETTER A}nn"):
        by(name, practised=True)
    places, unranked = board(deepwick, home)
    assert (len(places), len(unranked)) == (1, 3)
    assert [row["attempts"] for row in deepwick("records", "--json").json()] == [4]


def test_the_earlier_of_two_first_attempts_is_the_first(by, deepwick, home):
    later = by("Sam", started="2026-01-02T00:00:00+00:00")
    first = by("sam", started="2026-01-01T00:00:00+00:00")
    places, unranked = board(deepwick, home)
    assert {place["file"]: place["practised"] for place in places} == {
        str(first): False,
        str(later): True,
    }
    assert unranked == {}
    rows = deepwick("records", "--json").json()
    assert {row["league"]: row["best_score"]["replay"] for row in rows} == {
        "first attempt": str(first),
        "practised": str(later),
    }


def test_every_replay_is_ranked_or_listed_with_a_reason(by, deepwick, home):
    paths = [by("Sam"), by("Sam"), by("Sam"), by("Old", {"score": None})]
    places, unranked = board(deepwick, home)
    assert [place["file"] for place in places] == list(map(str, paths[:2]))
    assert unranked == {
        paths[2].name: f"another run by Sam has its place: {paths[1]}",
        paths[3].name: "it has neither a score nor a win",
    }
