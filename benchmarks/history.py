"""What a long history costs: ``python -m benchmarks.history``.

It times the same things in a home with no runs, and in homes with 1,000 won Sprints on one seed
and on many. The copies differ in their names, ids, seeds and starting times.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benchmarks.terminal import Terminal, use_bytecode
from game import load_packs
from game.storage import journal
from game.storage.records.history import History
from game.storage.replays import replay
from game.storage.saves.saved_run import SavedRun
from tests.support.saves import WIN, delve, win

RUNS, REPEATS, SEED = 1000, 15, replay.read(WIN).header.seed
GAME = [sys.executable, "-m", "game"]


def fill(home: Path, seed_of: Callable[[int], str], runs: int = RUNS) -> float:
    """Returns the seconds that building the index takes."""
    os.environ["DEEPWICK_HOME"] = str(home)
    won = win()
    found = journal.read(won.folder / journal.NAME)
    for n in range(1, runs):
        folder = won.folder.with_name(f"20260101-000000-{n:06}")
        folder.mkdir()
        started = f"2026-01-01T00:00:00.{n:06}"
        header = replace(won.header, id=f"{n:016x}", seed=seed_of(n), started=started)
        (folder / journal.NAME).write_bytes(journal.encode(header, found.entries))
        for suffix in (".dwr", ".txt"):
            original = won.published.replay.with_suffix(suffix)
            original.with_stem(folder.name).hardlink_to(original)
    start = time.perf_counter()
    history = History()
    seconds = time.perf_counter() - start
    for run in history.unchecked():  # As it would have been when it ended.
        history.note_verdict(run, "")
    return seconds


def timings(home: Path) -> dict[str, float]:
    """Seconds. The runs that it starts are never played, and are thrown away."""
    env, taken = {"DEEPWICK_HOME": str(home)}, {}
    with Terminal(GAME, env=env) as terminal:
        taken["title"] = terminal.wait_for("Daily") - terminal.started
    with Terminal([*GAME, "play", "--quick", "--seed", SEED], env=env) as terminal:
        taken["new run"] = terminal.wait_for("Stress") - terminal.started
        terminal.type("i")  # So that restarting has something to draw.
        terminal.read_until_quiet(0.2, first=5)
        sent = time.perf_counter()
        terminal.type("\x12")
        taken["Ctrl+R"] = terminal.read_until_quiet(0.2, first=30) - sent
        terminal.type("\x12\x11")
        terminal.wait_for_exit()
    for command in ("runs", "records"):
        start = time.perf_counter()
        subprocess.run([*GAME, command], env=os.environ | env, check=True, capture_output=True)
        taken[command] = time.perf_counter() - start
    return taken


def barely_played(home: Path) -> tuple[int, int]:
    """The bytes of a save after 20 commands, and of the content that all saves share."""
    os.environ["DEEPWICK_HOME"] = str(home)
    with closing(SavedRun.start(SEED, load_packs(), quick=True)) as saved:
        saved.save()
        delve(saved, 20)
    own, shared = (
        sum(f.stat().st_size for f in x.iterdir()) for x in (saved.folder, home / "content")
    )
    return own, shared


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_bytecode(root := Path(folder))
        homes = {name: root / name for name in ("none", "one seed", "many seeds")}
        indexing = fill(homes["one seed"], lambda _: SEED)
        fill(homes["many seeds"], lambda n: f"seed-{n}")
        rounds = [{name: timings(home) for name, home in homes.items()} for _ in range(REPEATS + 1)]
        print(f"{'ms':10}", *(f"{name:>16}" for name in homes))
        for what in rounds[0]["none"]:
            row = [median(taken[name][what] for taken in rounds[1:]) for name in homes]
            print(f"{what:10}", *(f"{1000 * t:8.0f} ({t / row[0]:.2f}x)" for t in row))
        print(f"Building the index of {RUNS:,} runs afresh takes {indexing:.1f} s.")
        own, shared = barely_played(root / "small")
        print(f"A barely played run takes {own / 1000:.1f} kB, and shares {shared / 1000:.0f} kB.")


if __name__ == "__main__":
    main()
