"""This tree beside an earlier commit, turn and turn about: ``python -m benchmarks.compare COMMIT``.

Taking turns makes the ratios good on a machine whose speed drifts. The commit must be of this
edition, since both sides verify the replays that it records.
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

from benchmarks.speed import BARE, megabytes
from benchmarks.terminal import Terminal, use_bytecode

STARTS, ROUNDS, SPRINTS = 15, 3, 10
GAME = [sys.executable, "-m", "game"]
Figures = dict[str, float]


def starts(home: Path) -> Figures:
    env, figures = {"DEEPWICK_HOME": tempfile.mkdtemp(dir=home)}, {}
    for name, argv, ready in (
        ("bare Textual, ms", [sys.executable, "-c", BARE], "Stress"),
        ("title, ms", GAME, "Daily"),
        ("map, ms", [*GAME, "play", "--seed", "1", "--quick"], "Stress"),
    ):
        with Terminal(argv, env=env) as terminal:
            figures[name] = 1000 * (terminal.wait_for(ready) - terminal.started)
            terminal.read_until_quiet(0.2)
            peak = megabytes(terminal)
    bare = figures["bare Textual, ms"]
    return figures | {
        "title, times bare": figures["title, ms"] / bare,
        "map, times bare": figures["map, ms"] / bare,
        "memory at the map, MB": peak,
    }


def simulate(seed: str, *more: str) -> str:
    command = [*GAME, "sim", "--runs", str(SPRINTS), "--seed", seed, "--json", *more]
    return subprocess.check_output(command, text=True)


def throughput(seed: str, replays: Path) -> tuple[Figures, str]:
    """By processor time, and how the bot's runs went."""
    before = os.times()
    runs = simulate(seed)
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    verifying = [sys.executable, "-m", "benchmarks.replays", str(replays)]
    words = subprocess.check_output(verifying, text=True).split()
    rate = float(words[words.index("commands") + 1].replace(",", ""))
    return {"careful Sprints a minute": 60 * SPRINTS / seconds, "verified a second": rate}, runs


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
        for seed in (f"compare{n}" for n in range(ROUNDS)):
            with chdir(trees[commit]):
                expected = simulate(seed, "--record", str(root / seed))
            for side, tree in trees.items():
                with chdir(tree):
                    figures, runs = throughput(seed, root / seed)
                keep(side, figures)
                if runs != expected:
                    print(f"The bot plays the seeds {seed}-* differently in {side}.")
        print(f"{'':26}{commit:>10}{'this tree':>10}{'ratio':>7}")
        for name, sides in samples.items():
            old, new = (median(sides[side]) for side in trees)
            print(f"{name:26}{old:10.2f}{new:10.2f}{new / old:7.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
