"""The JSON keys here are fixed: other programs rely on them."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from game import load_packs
from game.play.live_run import LiveRun
from game.storage.saves.saved_run import SavedRun

CHANCES = {"foe_hit", "hero_hit", "foe_dies", "hero_dies"}


def test_runs(deepwick):
    assert deepwick("runs", "--json").json() == []
    with closing(SavedRun.start(" Listed ", load_packs())) as saved:
        saved.apply("kit")
    [run] = deepwick("runs", "--json").json()
    fixed = {"seed": "listed", "mode": "sprint", "commands": 1, "ending": None}
    assert run.items() >= fixed.items()
    assert "listed" in deepwick("runs").out


def test_scout(deepwick):
    floors = deepwick("scout", "owl", "--mode", "sprint", "--json").json()["floors"]
    assert [floor["depth"] for floor in floors] == [1, 2, 3]
    assert [floor["down"] is None for floor in floors] == [False, False, True]
    for floor in floors:
        x, y = floor["up"]
        assert floor["map"][y][x] == "<"
        assert isinstance(floor["blocked"], str)
        for things in (floor["monsters"], floor["items"]):
            assert things
            assert all(thing.keys() >= {"id", "x", "y"} for thing in things)


def test_arena(deepwick):
    call = "arena dog --hero str=3,hd=2 --gear sword,light-armor --push 1 --runs 9 --seed s --json"
    report = deepwick(*call.split()).json()
    for part, keys in (("exact", CHANCES), ("played", CHANCES), ("fight", {"won", "died"})):
        assert all(0 <= report[part][key] <= 1 for key in keys)


def test_bot_answers_at_the_start_and_after_every_line(deepwick):
    lines = b"\xef\xbb\xbfkit\r\ndance\n\n\xff\ndepart"
    status, out, err = deepwick("bot", "--seed", "owl", stdin=lines)
    replies = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert all(r.keys() >= {"events", "view", "legal", "hash", "ending", "error"} for r in replies)
    assert [bool(reply["error"]) for reply in replies] == [False, False, True, True, True, False]
    assert len({reply["hash"] for reply in replies[1:5]}) == 1
    run = LiveRun("owl")
    run.apply("kit")
    run.apply("depart")
    assert (replies[-1]["hash"], replies[-1]["legal"]) == (run.hash, run.legal())


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("scout owl", "Floor 3"),
        ("arena dog --runs 5", "exact"),
        ("runs", "No runs yet"),
        ("--help", "scout"),
        ("--version", "deepwick"),
    ],
)
def test_text_for_people(deepwick, call, words):
    status, out, err = deepwick(*call.split())
    assert (status, err) == (0, "")
    assert words in out


def test_packs_add_up_from_before_and_after_the_command(deepwick, tmp_path):
    first, second = tmp_path / "a.toml", tmp_path / "b.toml"
    first.write_text('[monster.imp]\nextends = "dog"')
    second.write_text('[monster.pup]\nextends = "imp"')
    call = deepwick("--pack", first, "arena", "pup", "--pack", second, "--runs", 1, "--json")
    assert call.json()["monster"] == "pup"


def test_the_status_reaches_the_shell():
    done = subprocess.run([sys.executable, "-m", "game", "scout", " "], capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"deepwick: a seed is")


def test_scouting_names_a_belonging(deepwick):
    assert (
        "starts with"
        in deepwick(
            "scout", "a", "--belonging", next(iter(load_packs().belongings)), "--floors", "1"
        ).out
    )
