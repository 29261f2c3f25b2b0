"""Kills the game at random moments, and resumes it: ``python -m benchmarks.kills``.

It is for Unix only. It exits 1 if a command that was drawn is lost, or a dead hero comes back.
"""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from benchmarks.terminal import Terminal
from game import load_packs
from game.storage import journal, settings
from game.storage.replays import replay
from game.storage.saves.saved_run import SavedRun
from tests.support.saves import WIN

SIGNALS = (signal.SIGKILL, signal.SIGHUP, signal.SIGTERM)
WITNESSED = """
import sys
from game.cli.main import main
from game.ui.game_shell import GameShell

paint, notes = GameShell.paint, open(sys.argv[1], "ab", buffering=0)

def witnessed(shell, frame):
    if shell.controller:
        run = shell.controller.run
        notes.write(f"{run.commands} {run.hash} {run.ending}\\n".encode())
    paint(shell, frame)

GameShell.paint = witnessed
sys.exit(main(["play", "--continue"]))
"""
"""The game, noting where the run stands before each frame is drawn."""


def prepare(root: Path) -> dict[str, tuple[Path, str]]:
    """For each scene, a home with one save in it, and the keys to repeat."""
    won, died = map(replay.read, (WIN, WIN.with_name("sprint-reckless-golden-1.dwr")))
    stairs = [entry.do for entry in won.entries].index("descend") + 1
    scenes = {
        "exploring": (won, 40, "o\to\t."),
        "stairs": (won, stairs, "<\rg>g"),
        "dying": (died, len(died.entries) - 1, "\t\t."),
    }
    for name, (played, commands, _) in scenes.items():
        os.environ["DEEPWICK_HOME"] = str(root / name)
        settings.change(ask_above=100)  # The last blow is a risk that the game would ask about.
        header = played.header
        with closing(SavedRun.start(header.seed, load_packs(), quick=header.quick)) as saved:
            for entry in played.entries[:commands]:
                saved.apply(entry.do)
    return {name: (root / name, keys) for name, (_, _, keys) in scenes.items()}


def kill_once(home: Path, keys: str, how: signal.Signals, chance: random.Random) -> Counter[str]:
    """Raises ``AssertionError`` if anything is lost."""
    [folder], notes = (home / "runs").iterdir(), home / "shown"
    argv = [sys.executable, "-c", WITNESSED, str(notes)]
    with Terminal(argv, env={"DEEPWICK_HOME": str(home)}) as terminal:
        terminal.wait_for("Stress")
        deadline = time.monotonic() + chance.uniform(0.05, 0.8)
        in_a_snapshot = keys.startswith("<") and chance.random() < 0.5
        while time.monotonic() < deadline + 3 * in_a_snapshot:
            terminal.type(keys)
            pause = time.monotonic() + 0.1
            while time.monotonic() < pause and not (caught := any(folder.glob("*.draft"))):
                terminal.read_until_quiet(0)
            if caught and in_a_snapshot:
                break
        terminal.process.send_signal(how)
        assert terminal.wait_for_exit() == (-how if how is signal.SIGKILL else 0), terminal.text()
    shown = [line.split() for line in notes.read_text().splitlines()]
    commands, digest, ending = int(shown[-1][0]), *shown[-1][1:]
    os.environ["DEEPWICK_HOME"] = str(home)
    with closing(SavedRun.resume(folder)) as saved:
        entries = journal.read(folder / journal.NAME).entries
        assert saved.run.commands == len(entries) >= commands, "a command that was drawn is lost"
        assert entries[commands - 1].hash == digest, "it is not the run that was drawn"
        assert ending in ("None", saved.run.ending), "a death was undone"
        assert not saved.notices, saved.notices
    played = entries[int(shown[0][0]) :]
    return Counter(
        {
            how.name: 1,
            "while a snapshot was being written": int(caught),
            "after a death": int(saved.run.ending == "died"),
            "commands played": len(played),
            "changes of floor": sum(entry.do in ("ascend", "descend") for entry in played),
        }
    )


def kill_often(root: Path, kills: int) -> Counter[str]:
    chance, scenes, seen = random.Random(kills), list(prepare(root).values()), Counter[str]()
    for number in range(kills):
        original, keys = scenes[number % len(scenes)]
        home = Path(shutil.copytree(original, root / str(number)))
        seen += kill_once(home, keys, SIGNALS[(number + number // 3) % 3], chance)
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    with tempfile.TemporaryDirectory() as root:
        seen = kill_often(Path(root), parser.parse_args().kills)
    print("Nothing was lost.", *(f"  {what}: {count:,}" for what, count in seen.items()), sep="\n")
    if not seen["after a death"]:
        sys.exit("But no kill came after a death, so that was not tried.")


if __name__ == "__main__":
    main()
