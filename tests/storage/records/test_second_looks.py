"""Practising, racing and restarting a stored run, and what that costs."""

from contextlib import closing

import pytest

from game import load_packs
from game.storage import installed_packs, seen_seeds
from game.storage.replays import replay
from game.storage.saves.saved_run import SavedRun
from game.versions import EDITION
from tests.support.saves import WIN, listed, resumed, set_edition
from tests.support.screen import Screen

ADVENTURE = "patient-margaret"
ASKED = "it will be ranked as practised"


@pytest.mark.parametrize(
    "keys", [("l", "p", "enter"), ("r", "enter", "r")], ids=["practise", "race"]
)
def test_the_player_is_asked_before_a_first_attempt_is_spent(saved, keys):
    saved.close()
    screen = Screen().press(*keys)
    assert ASKED in screen.prose
    assert screen.press("escape").shell.controller is None
    assert not resumed(saved.folder).header.practised
    screen.press(keys[-1], "enter").shell.controller.session.apply("abandon")
    screen.shell.close_run()
    assert ASKED not in Screen().press("l", "p", "enter").prose
    assert resumed(saved.folder).header.practised


def test_the_command_for_practice_asks_too(saved, deepwick):
    saved.close()
    out = deepwick("practice", listed()[0].id, "--from", "floor-1", "--plain", stdin=b"n\n").out
    assert (ASKED in " ".join(out.split()), seen_seeds.has("kept")) == (True, False)


def test_watching_a_friends_run_of_the_seed_asks_too(deepwick, monkeypatch):
    seed, shown = replay.read(WIN).header.seed, Screen()
    with closing(SavedRun.start(seed, load_packs(), quick=True)) as saved:
        saved.apply("wait")
    monkeypatch.setattr("game.cli.commands.watch.require_terminal", lambda _: None)
    monkeypatch.setattr(
        "game.cli.commands.watch.run_screen", lambda shell: setattr(shown, "shell", shell)
    )
    deepwick("watch", WIN)
    assert (ASKED in shown.prose, seen_seeds.has(seed)) == (True, False)


@pytest.fixture
def adventure():
    content = load_packs([installed_packs.named(ADVENTURE)])
    with closing(SavedRun.start("wreck", content, mode=ADVENTURE, quick=True)) as saved:
        saved.apply("wait")
        saved.apply("abandon")
    return saved


def test_an_adventure_can_be_raced_when_its_pack_is_not_loaded(adventure):
    controller = Screen().press("r", "enter", "r").shell.controller
    header, old = controller.session.header, adventure.header
    assert (header.mode, header.content, header.packs) == (old.mode, old.content, old.packs)
    assert controller.race.rival.header.id == old.id


def test_the_ghost_of_an_adventure_brings_its_pack(adventure, deepwick):
    call = ("play", "--plain", "--ghost", adventure.published.replay)
    assert deepwick(*call, stdin=b"wait\n").status == 0
    assert [run.header.content for run in listed()] == [adventure.header.content] * 2


@pytest.mark.parametrize("installed", [True, False])
def test_an_adventure_restarts_after_an_upgrade(adventure, monkeypatch, installed):
    set_edition(monkeypatch, EDITION + 1)
    if not installed:
        monkeypatch.setattr(installed_packs, "installed", dict)
    screen = Screen(SavedRun.resume(adventure.folder)).press("ctrl+r")
    header = screen.shell.controller.session.header
    assert (header.mode, header.edition, header.packs) == (ADVENTURE, EDITION + 1, (ADVENTURE,))


@pytest.mark.parametrize(("asleep", "marked"), [(0, False), (600, True)])
def test_a_clock_that_stopped_with_the_machine_is_marked(
    now, monkeypatch, deepwick, asleep, marked
):
    slept = [0]
    monkeypatch.setattr("time.time", lambda: 1_800_000_000 + now[0] + slept[0])
    with closing(SavedRun.start("lid", load_packs(), quick=True)) as saved:
        saved.apply("wait")
        now[0], slept[0] = 60, asleep
        saved.apply("wait")
        saved.apply("abandon")
    assert [entry.paused for entry in saved.entries] == [False, marked, False]
    assert ("1:00.0*" in deepwick("runs").out) == marked
