"""This tree beside an earlier commit, turn and turn about: ``python -m benchmarks.compare COMMIT``.

Taking turns makes the ratios good on a machine whose speed drifts. Each side verifies the
replays that it has recorded itself, so the two may be of different editions.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from statistics import median

from benchmarks.speed import BARE, KEYS, key_times, megabytes
from benchmarks.terminal import Terminal, use_bytecode

STARTS, KEY_TURNS, TURNS = 15, 3, 7
SPRINTS = 8
"""In a turn."""
PLAYING = """
import importlib, pathlib, sys, time
from game import load_packs

[path] = pathlib.Path("game/tools").rglob("sim.py")  # Wherever that commit keeps it.
play, content = importlib.import_module(".".join(path.with_suffix("").parts)).play, load_packs()
start = time.process_time()
lengths = [play("careful", "sprint", content, seed).commands for seed in sys.argv[1:]]
print(time.process_time() - start, *lengths)
"""
PACING = """
import time
from game import Run

run, steps = Run("1", quick=True), ["step e", "step w"] * 200
start = time.process_time()
for step in steps:
    run.apply(step)
print(len(steps) / (time.process_time() - start))
"""
GAME = [sys.executable, "-m", "game"]
PLAY = [*GAME, "play", "--seed", "1", "--quick"]
Figures = dict[str, float]


def starts(home: Path) -> Figures:
    env, figures = {"DEEPWICK_HOME": tempfile.mkdtemp(dir=home)}, {}
    for name, argv, ready in (
        ("bare Textual, ms", [sys.executable, "-c", BARE], "Stress"),
        ("title, ms", GAME, "Daily"),
        ("map, ms", PLAY, "Stress"),
    ):
        with Terminal(argv, env=env) as terminal:
            figures[name] = 1000 * (terminal.wait_for(ready) - terminal.started)
    bare = figures["bare Textual, ms"]
    return figures | {
        "title, times bare": figures["title, ms"] / bare,
        "map, times bare": figures["map, ms"] / bare,
    }


def keys(home: Path) -> Figures:
    env, medians = {"DEEPWICK_HOME": tempfile.mkdtemp(dir=home)}, []
    for argv in ([sys.executable, "-c", BARE], PLAY):
        with Terminal(argv, env=env) as terminal:
            terminal.wait_for("Stress")
            terminal.read_until_quiet(0.5)
            before = len(terminal.output)
            medians.append(median(key_times(terminal)))
            size, peak = (len(terminal.output) - before) / KEYS, megabytes(terminal)
    bare, ours = medians
    return {
        "key, ms": ours,
        "key, times bare": ours / bare,
        "bytes a step": size,
        f"MB after {KEYS} keys": peak,
    }


def output_of(*arguments: str | Path) -> list[str]:
    return subprocess.check_output([sys.executable, *arguments], text=True).split()


def throughput(prefix: str, home: Path) -> Figures:
    """By processor time."""
    replays = tempfile.mkdtemp(dir=home)
    output_of("-m", "game", "sim", "--runs", str(SPRINTS), "--seed", prefix, "--record", replays)
    seconds, *lengths = output_of("-c", PLAYING, *(f"{prefix}-{n}" for n in range(SPRINTS)))
    words = output_of("-m", "benchmarks.replays", replays)
    return {
        "careful Sprints a minute": 60 * SPRINTS / float(seconds),
        "bot's commands a second": sum(map(int, lengths)) / float(seconds),
        "quiet steps a second": float(output_of("-c", PACING)[0]),
        "verified a second": float(words[words.index("commands") + 1].replace(",", "")),
    }


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_bytecode(root := Path(folder))
        os.environ["DEEPWICK_HOME"] = str(root / "home")
        subprocess.run(["git", "archive", "--output", root / "tree.tar", commit], check=True)
        shutil.unpack_archive(root / "tree.tar", root / "tree")
        trees = {commit: root / "tree", "this tree": Path.cwd()}
        samples: defaultdict[str, defaultdict[str, list[float]]]
        samples = defaultdict(lambda: defaultdict(list))

        def keep(side: str, figures: Figures) -> None:
            for name, figure in figures.items():
                samples[name][side].append(figure)

        for turn in range(STARTS + 1):
            for side, tree in trees.items():
                with chdir(tree):
                    figures = starts(root)
                keep(side, figures if turn else {})  # The first turn compiles the bytecode.
        for _ in range(KEY_TURNS):
            for side, tree in trees.items():
                with chdir(tree):
                    keep(side, keys(root))
        for prefix in (f"beside{n}" for n in range(TURNS)):
            for side, tree in trees.items():
                with chdir(tree):
                    keep(side, throughput(prefix, root))
        print(f"{'medians':26}{commit:>10}{'this tree':>10}   ratio in a turn (least to most)")
        for name, sides in samples.items():
            old, new = (sides[side] for side in trees)
            ratios = [ours / theirs for theirs, ours in zip(old, new, strict=True)]
            spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"{name:26}{median(old):10.2f}{median(new):10.2f}   {spread}")


if __name__ == "__main__":
    main(sys.argv[1])
