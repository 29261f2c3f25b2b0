"""Plays random legal commands on all cores: ``python -m benchmarks.soak``.

Exits 1 on any fault.
"""

import argparse
import os
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import count, islice

from game import load_packs
from game.engine.events import Event
from game.play.commands import Command
from tests.support.monkey import Monkey

COMMANDS_A_RUN = 400
RUNS_A_BATCH = 16
TRIES_A_MOVE = 40
"""A move that chance has not brought is invited, in up to so many more runs."""


def play(seed: str, move: str | None = None) -> tuple[Counter[str], str | None]:
    monkey = Monkey(seed, move)
    try:
        return monkey.play(COMMANDS_A_RUN), None
    except Exception:
        return monkey.seen, traceback.format_exc()


def soak_commands(pool: Executor, prefix: str, commands: int) -> list[str]:
    seeds = (f"{prefix}-{n}" for n in count())
    seen: Counter[str] = Counter()
    faults = []
    while seen["random"] < commands and len(faults) < 100:
        for figures, fault in pool.map(play, islice(seeds, RUNS_A_BATCH)):
            seen += figures
            faults += [fault] if fault else []
    for _ in range(TRIES_A_MOVE):
        missing = [name for name in load_packs().moves if not seen[f"move {name}"]]
        for figures, fault in pool.map(play, islice(seeds, len(missing)), missing):
            seen += figures
            faults += [fault] if fault else []
    print(f"{seen['random']:,} random and {seen['guided']:,} guided commands")
    print(f"  {seen['runs']} runs: {seen['died']} died, {seen['won']} won, {seen['alive']} alive")
    print(f"  {seen['restored']} restored from a snapshot")
    for place in sorted(key for key in seen if key.startswith(("floor ", "in a "))):
        print(f"  {place}: {seen[place]:,}")
    verbs = [f"verb {kind.__name__.lower()}" for kind in Command.__subclasses__()]
    events = [f"event {kind.__name__}" for kind in Event.__subclasses__()]
    moves = [f"move {name}" for name in load_packs().moves]
    unmet = [key for key in verbs + events + moves if not seen[key]]
    print(f"  never met: {', '.join(unmet) or 'nothing'}")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=50_000, help="random ones, at least")
    parser.add_argument("--prefix", default="soak", help="what the seeds begin with")
    args = parser.parse_args()
    start = time.monotonic()
    with ProcessPoolExecutor() as pool:
        faults = soak_commands(pool, args.prefix, args.commands)
    print(*faults, sep="\n", file=sys.stderr)
    print(f"{len(faults)} faults, in {time.monotonic() - start:.0f} s on {os.cpu_count()} cores")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
