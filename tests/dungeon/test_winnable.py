"""No floor is built that cannot be won, and building always ends."""

import json
import pickle

import pytest

from game import PackError, Run, load_packs
from game.dungeon.build import build_floor, build_with
from game.gm.creation import new_world
from game.storage.saves.saved_run import SavedRun
from game.world.reach import reachable
from tests.support.saves import listed
from tests.support.screen import Screen
from tests.support.stage import hall

TRACKS = """
[region.old-workings]
extends = "old-workings"
decorations = [{{ terrain = "{}", pattern = "track", count = 12 }}]
"""
WALLED_EYE = """
[vault.hoard]
name = "hoard"
depth = [3, 3]
weight = 99
legend = { "=" = { terrain = "portcullis" }, "e" = { terrain = "sun-eye" } }
map = '''
#########
#.#######
+.=.*##e#
#.#######
#########
'''
"""


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setattr("game.dungeon.build.MOST_TRIES", 8)
    monkeypatch.setattr("game.dungeon.build._TRIES_A_VAULT", 2)

    def write(text):
        (path := tmp_path / "pack.toml").write_text(text)
        return path

    return write


@pytest.mark.parametrize("terrain", ["deep-water", "portcullis"])
def test_a_region_that_cannot_be_built_is_named(pack, deepwick, terrain):
    path = pack(TRACKS.format(terrain))
    with pytest.raises(PackError, match=r"region\.old-workings: floor 1 cannot be") as raised:
        Run("c", mode="delve", quick=True, content=load_packs([path]))
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    call = deepwick("pack", "check", path, "--json")
    [problem] = json.loads(call.out)["problems"]
    assert (call.status, problem["entry"], problem["line"]) == (1, "region.old-workings", 2)


def test_the_screen_says_so_and_keeps_the_run_as_it_was(pack):
    saved = SavedRun.start("c", load_packs([pack(TRACKS.format("deep-water"))]), mode="delve")
    screen = Screen(saved).press(*["enter"] * 4)
    assert "region.old-workings: floor 1 cannot be built" in screen.prose
    assert [run.commands for run in listed()] == [2]


def test_the_prize_is_never_put_behind_a_gate_that_cannot_be_raised(pack, deepwick):
    content = load_packs([path := pack(WALLED_EYE)])
    state = new_world("d", "sprint", content).state
    region, vault = content.regions["old-workings"], content.vaults["hoard"]
    assert [r.vault for r in build_with(state, content, 3, region, [vault]).rooms if r.vault] == []
    assert "part of it can never be reached" in deepwick("pack", "check", path).out


def test_a_floor_that_is_thrown_away_leaves_no_trace_in_the_state(pack):
    content = load_packs([pack(WALLED_EYE)])
    state = new_world("d", "sprint", content).state
    before = set(state.groups)
    floor = build_floor(state, content, 3)
    assert set(state.groups) - before == {monster.group for monster in floor.monsters}


@pytest.mark.parametrize(
    ("row", "reached"),
    [
        ("@.L.$", True),
        ("@k.B.$", True),
        ("@.B.k$", False),
        ("@.=.$", False),
        ("/@.=.$", True),
        ("@.=.$/", False),
        (">@.O.$", False),
    ],
)
def test_what_can_be_reached(row, reached):
    legend = {"L": "locked-door", "B": "brass-door", "k": "brass-key", "O": "shaft"}
    table = hall(row, **legend, **{"=": "portcullis", "/": "lever"})
    tiles = reachable(table.world.floor, table.world.content, table.hero.pos)
    assert tiles[row.index("$") + 1, 1] == reached
