"""Verifies every replay in a folder, on one core: ``python -m benchmarks.replays FOLDER``.

``deepwick sim --record FOLDER`` fills one. Exits 1 if any fails.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path

from game.storage.replays import replay
from game.tools.ranking.verify import verify


def main(folder: Path) -> int:
    figures: defaultdict[str, list[tuple[int, float, int]]] = defaultdict(list)
    failed = 0
    for path in sorted(folder.glob("*.dwr")):
        start = time.process_time()
        recorded = replay.read(path)
        if damage := verify(recorded).damage:
            failed += 1
            print(f"{path}: {damage}", file=sys.stderr)
        taken = time.process_time() - start
        for group in (recorded.header.mode, "all"):
            figures[group].append((len(recorded.entries), taken, path.stat().st_size))
    for group, rows in sorted(figures.items()):
        commands, seconds, sizes = zip(*rows, strict=True)
        print(
            f"{group:9}{len(rows):4} runs {sum(commands):10,} commands "
            f"{sum(commands) / sum(seconds):6,.0f} a second; "
            f"largest {max(sizes) // 1000:,} kB, longest {max(commands):,} commands"
        )
    print(f"{failed} failed")
    return 1 if failed or not figures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
