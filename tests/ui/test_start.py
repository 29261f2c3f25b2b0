import subprocess
import sys

from game import load_packs
from game.packs import core_cache
from game.packs.load import load_with_problems
from game.ui.loaded_packs import LoadedPacks

TITLE = """
import sys
import game.cli.main, game.cli.commands.title, game.ui.app
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks
from game.ui.toolkit.frame import Frame
GameShell(LoadedPacks([]), "sprint").paint(frame := Frame(80, 24))
assert "New Sprint" in frame.text()
print(*(name for name in ("numpy", "tcod", "game.packs.load") if name in sys.modules))
"""


def test_the_title_needs_neither_numpy_tcod_nor_the_packs():
    done = subprocess.run([sys.executable, "-c", TITLE], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "\n")


def test_the_title_lists_the_modes_that_the_core_pack_has():
    modes = load_packs().modes.values()
    assert list(LoadedPacks([]).modes.values()) == [(m.id, m.name, m.floors) for m in modes]


def test_the_cached_core_is_the_core_until_a_source_changes(monkeypatch, tmp_path):
    monkeypatch.setattr(core_cache, "cache_from_source", lambda _: tmp_path / "core.pyc")
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    fresh = load_with_problems([]).playable()
    assert core_cache.cached_core(lambda: fresh) is fresh
    kept = core_cache.cached_core(lambda: fresh)
    assert (kept is not fresh, kept == fresh, kept.digest) == (True, True, fresh.digest)
    monkeypatch.setattr(core_cache, "_stamp", lambda: ["changed"])
    assert core_cache.cached_core(lambda: fresh) is fresh
