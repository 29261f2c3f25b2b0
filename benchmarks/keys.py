"""Presses random keys, and types random lines in plain mode: ``python -m benchmarks.keys``.

Exits 1 on any fault.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.support.masher import mash_keys, mash_lines

A_SITTING = 250


def sit(job: tuple[str, str]) -> tuple[Counter[str], str]:
    kind, seed = job
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEEPWICK_HOME"] = home
        try:
            return (mash_keys if kind == "keys" else mash_lines)(seed, A_SITTING), ""
        except Exception:
            return Counter(), f"{kind}, seed {seed}: {traceback.format_exc()}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keys", type=int, default=50_000)
    parser.add_argument("--lines", type=int, default=10_000)
    faults = []
    with ProcessPoolExecutor() as pool:
        for kind, count in vars(parser.parse_args()).items():
            results = list(pool.map(sit, ((kind, f"mash-{n}") for n in range(count // A_SITTING))))
            seen = sum((pages for pages, _ in results), Counter[str]())
            faults += [fault for _, fault in results if fault]
            print(f"{seen.total():,} {kind}, {seen['DungeonPage']:,} on the map; {len(seen)} pages")
    print(*faults, sep="\n", file=sys.stderr)
    print(f"{len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
