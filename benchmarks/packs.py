"""How loading grows with the size of the packs: ``python -m benchmarks.packs``."""

import tempfile
import time
from pathlib import Path

import tomli_w

from game.packs.load import load_packs, load_with_problems

_COPIED = (
    "condition",
    "faction",
    "item",
    "monster",
    "region",
    "scene",
    "spell",
    "terrain",
    "trap",
    "treasure",
    "vault",
)


def seconds(times: int) -> tuple[int, float]:
    """The best of three, for a pack of so many copies of the core's entries, on top of the core."""
    tables = {
        kind: {
            f"{name}-copy-{n}": keys
            for n in range(times if kind in _COPIED else 0)
            for name, keys in entries.items()
        }
        for kind, entries in load_packs().source.items()
    }
    with tempfile.TemporaryDirectory() as folder:
        for kind, entries in tables.items():
            Path(folder, f"{kind}.toml").write_text(tomli_w.dumps({kind: entries}), "utf-8")
        taken = []
        for _ in range(3):
            start = time.process_time()
            load_with_problems([Path(folder)]).playable()
            taken.append(time.process_time() - start)
    return sum(map(len, tables.values())), min(taken)


if __name__ == "__main__":
    for times in (1, 10):
        entries, taken = seconds(times)
        print(f"{times:2} copies of the core: {entries:6,} entries in {taken:.2f} s")
