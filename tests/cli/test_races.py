"""The board, comparing two runs, practice and export."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pyte
import pytest
from msgspec.structs import replace

from game.storage.replays import replay
from tests.support.runners import SEED, false_win, replay_by
from tests.support.saves import WIN, listed, win

DEATH = Path(__file__).parents[1] / "golden" / "sprint-reckless-golden-1.dwr"


def places(board, category):
    return [(place["rank"], place["runner"]) for place in board[category]]


def test_the_board_ranks_each_runners_best_and_says_why_the_rest_are_not(deepwick, tmp_path):
    race = tmp_path / "race"
    replay_by(race / "ada.dwr", "Ada", pace=200)
    replay_by(race / "ada-again.dwr", "Ada", pace=150, practised=True)
    replay_by(race / "ada-slowly.dwr", "Ada", pace=180, practised=True)
    shutil.copy(replay_by(race / "from-bo" / "bo.dwr", "Bo [/]", pace=120), race / "twice.dwr")
    replay_by(race / "eve.dwr", "Eve", change=false_win)
    replay_by(race / "early.dwr", "Cy", change=lambda entries: entries[:9])
    (race / "junk.dwr").write_text("junk")
    result = deepwick("board", race, "--json").json()
    [board] = result["boards"]
    assert (board["seed"], board["verified"], board["assisted"]) == (SEED, True, False)
    assert places(board, "fastest") == [(1, "Bo [/]"), (2, "Ada"), (3, "Ada")]
    assert [place["practised"] for place in board["fastest"]] == [False, True, False]
    for category in ("fewest_rounds", "best_score"):
        assert sorted(places(board, category)) == [(1, "Ada"), (1, "Ada"), (1, "Bo [/]")]
    reasons = {Path(x["file"]).stem: x["reason"] for x in result["unranked"]}
    causes = {"eve": "not verify", "early": "not ended", "junk": "not a Deepwick", "twice": "copy"}
    causes["ada-slowly"] = "another run by Ada"
    assert {name: causes[name] in reason for name, reason in reasons.items()} == dict.fromkeys(
        causes, True
    )
    assert " 1. Bo [/]" in deepwick("board", race).out


def test_bots_other_editions_and_runs_with_no_name_each_have_their_place(deepwick, tmp_path):
    shutil.copy(DEATH, tmp_path)
    replay_by(tmp_path / "old.dwr", "", id="", edition=1)
    for name in ("one", "two"):
        replay_by(tmp_path / f"{name}.dwr", "")
    found = deepwick("board", tmp_path, "--json").json()["boards"]
    assert sorted(
        (board["assisted"], board["verified"], len(board["fastest"]), len(board["best_score"]))
        for board in found
    ) == [(False, False, 1, 1), (False, True, 2, 2), (True, True, 0, 1)]


def test_a_race_that_nobody_won_says_how_far_each_got(deepwick, tmp_path):
    shutil.copy(DEATH, tmp_path)
    assert re.search(
        r"Nobody has won\.\n.*\n.*died after Floor \d", deepwick("board", tmp_path).out
    )
    assert "Only A reached: " in deepwick("compare", WIN, DEATH).out


def test_the_board_needs_a_folder(deepwick, tmp_path):
    assert [deepwick("board", path).status for path in (WIN, tmp_path / "absent")] == [2, 2]
    assert "no .dwr replay" in deepwick("board", tmp_path).out


def test_compare_finds_where_the_time_went(deepwick, tmp_path):
    def dawdling(entries):
        prize = next(n for n, entry in enumerate(entries) if "prize" in (entry.splits or ()))
        return entries[:prize] + [replace(e, ms=e.ms + 30_000) for e in entries[prize:]]

    runs = (
        replay_by(tmp_path / "a.dwr", "Ada"),
        replay_by(tmp_path / "b.dwr", "Bo", change=dawdling),
    )
    splits = deepwick("compare", *runs, "--json").json()["splits"]
    assert {leg["name"]: leg["part"]["ms"] for leg in splits if leg["part"]["ms"]} == {
        "prize": 30_000
    }
    assert (splits[-1]["name"], splits[-1]["so_far"]) == ("exit", {"ms": 30_000, "rounds": 0})
    assert (
        "B lost most time in the part that ends at Prize: 0:30.0." in deepwick("compare", *runs).out
    )
    forged = replay_by(tmp_path / "eve.dwr", "Eve", change=false_win)
    assert deepwick("compare", runs[0], forged).status == 1


def test_practice_begins_at_a_split_of_a_stored_run_and_leaves_no_record(deepwick):
    run = win().published
    typed = b"wait\nabandon\n1\n"
    status, out, _ = deepwick("practice", run.id, "--from", "Back to 2", "--plain", stdin=typed)
    assert (status, "floor 2 of 3" in out, "ranked nowhere" in out) == (0, True, True)
    assert listed() == [run]


def test_practice_is_refused_with_the_cause(deepwick, tmp_path):
    assert "floor-2, floor-3, prize" in deepwick("practice", WIN, "--from", "exit").err
    assert deepwick("practice", replay_by(tmp_path / "old.dwr", "", edition=1)).status == 3
    spoilt = replay_by(tmp_path / "x.dwr", "", change=lambda entries: entries[:5] + entries[9:])
    assert "does not verify" in deepwick("practice", spoilt, "--from", "prize", "--plain").err


@pytest.fixture
def cast(deepwick, tmp_path):
    path = replay_by(tmp_path / "a.dwr", "Ada", pace=250, change=lambda entries: entries[:40])
    assert deepwick("export", path, "--output", tmp_path / "run.cast") == (0, "", "")
    return tmp_path / "run.cast"


def test_an_export_shows_the_run_at_its_own_speed(cast):
    header, *events = map(json.loads, cast.read_text("utf-8").splitlines())
    assert [moment for moment, *_ in events[1:-1]] == [n / 4 for n in range(41)]
    screen = pyte.Screen(header["width"], header["height"])
    pyte.Stream(screen).feed("".join(text for *_, text in events))
    shown = "\n".join(screen.display)
    assert [words in shown for words in (f"Ada, {SEED}", "40 of 40  0:10.0", "@")] == [True] * 3


@pytest.mark.skipif(not shutil.which("asciinema"), reason="asciinema is not installed")
def test_asciinema_plays_an_export(cast):
    pty = pytest.importorskip("pty")
    call = ["asciinema", "play", "--speed", "100", cast]
    with subprocess.Popen(call, stdin=pty.openpty()[1], stdout=subprocess.PIPE) as player:
        assert b"\x1b[?25h" in player.stdout.read()
    assert player.returncode == 0


def test_export_does_not_write_over_its_replay(deepwick, tmp_path):
    path = replay_by(tmp_path / "a.dwr", "Ada", change=lambda entries: entries[:2])
    assert deepwick("export", path, "--output", path).status == 2
    assert len(replay.read(path).entries) == 2
