"""Random input: ``python -m benchmarks.keys``. Exits 1 on any fault.

Keys go to the pages, with a frame drawn after each; lines go to plain mode; and on Unix, raw keys,
clicks and resizes go to a real process in a pseudo-terminal.
"""

import argparse
import os
import random
import signal
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from tests.support.masher import KEYS, SIZES, mash_keys, mash_lines

A_SITTING, A_TERMINAL, A_HANDFUL = 250, 2500, 25
RAW = [key for key in KEYS if len(key) == 1] + ["\r", "\t", "\x1b", "\x7f"] * 9
RAW += [f"\x1b[{code}" for code in "ABCDHFZ"]


def sit(job: tuple[str, str]) -> tuple[Counter[str], str]:
    kind, seed = job
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEEPWICK_HOME"] = home
        try:
            return (mash_keys if kind == "keys" else mash_lines)(seed, A_SITTING), ""
        except Exception:
            return Counter(), f"{kind}, seed {seed}: {traceback.format_exc()}"


def rattle(seed: str) -> str:
    """In handfuls, starting the game again whenever they happen to quit it."""
    from benchmarks.terminal import Terminal

    chance, left = random.Random(seed), A_TERMINAL
    with tempfile.TemporaryDirectory() as home:
        while left:
            argv = [sys.executable, "-m", "game", "play", "--quick", "--seed", f"{seed}-{left}"]
            with Terminal(argv, env={"DEEPWICK_HOME": home}) as terminal:
                terminal.wait_for("Stress")
                while left and terminal.process.poll() is None:
                    click = f"\x1b[<0;{chance.randint(1, 120)};{chance.randint(1, 40)}M"
                    with suppress(OSError):  # It has just quit.
                        terminal.type("".join(chance.choices(RAW, k=A_HANDFUL)) + click)
                        if chance.random() < 0.05:
                            terminal.resize(*chance.choice(SIZES))
                    terminal.read_until_quiet(0.02, first=0.1)
                    left -= A_HANDFUL
                terminal.process.terminate()
                # A game that is already on its way out may no longer catch the signal.
                if terminal.wait_for_exit() not in (0, -signal.SIGTERM):
                    return (
                        "".join(path.read_text() for path in Path(home).glob("crashes/*.txt"))
                        or seed
                    )
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", type=int, default=50_000)
    parser.add_argument("--lines", type=int, default=10_000)
    parser.add_argument("--raw", type=int, default=50_000)
    args, faults = parser.parse_args(), []
    with ProcessPoolExecutor() as pool:
        for kind, count in (("keys", args.keys), ("lines", args.lines)):
            results = list(pool.map(sit, ((kind, f"mash-{n}") for n in range(count // A_SITTING))))
            seen = sum((pages for pages, _ in results), Counter[str]())
            faults += [fault for _, fault in results if fault]
            print(f"{seen.total():,} {kind}, {seen['DungeonPage']:,} on the map; {len(seen)} pages")
        seeds = [f"raw-{n}" for n in range(args.raw // A_TERMINAL)]
        faults += filter(None, pool.map(rattle, seeds))
        print(f"{len(seeds) * A_TERMINAL:,} raw keys")
    print(*faults, sep="\n", file=sys.stderr)
    print(f"{len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
