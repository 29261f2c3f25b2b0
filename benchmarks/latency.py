"""Key to frame at 120x40: a step in Deepwick, beside the least that Textual can do.

Run it as ``python -m benchmarks.latency``.
"""

import os
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice

from benchmarks.terminal import Terminal
from game.storage import journal
from game.storage.catalog import list_runs

KEYS = 200
BASELINE = """
from textual.app import App
from textual.widgets import Label

class Counter(App):
    keys = 0

    def compose(self):
        yield Label("Stress 0".ljust(20))

    def on_key(self):
        self.keys += 1
        self.query_one(Label).update(f"Stress {self.keys}", layout=False)

Counter().run()
"""


def measure(*arguments: str) -> list[float]:
    """Milliseconds from each key to the last byte that it caused."""
    times = []
    with Terminal([sys.executable, *arguments]) as terminal:
        terminal.wait_for("Stress")
        terminal.read_until_quiet(0.5)
        for key in islice(cycle("lh"), KEYS):
            sent = time.perf_counter()
            terminal.type(key)
            if (drawn := terminal.read_until_quiet(0.06)) is None:
                raise SystemExit("a key drew nothing")
            times.append((drawn - sent) * 1000)
    return sorted(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEEPWICK_HOME"] = home
        bare = measure("-c", BASELINE)
        game = measure("-m", "game", "play", "--seed", "1", "--quick")
        entries = journal.read(list_runs()[0][0].source / journal.NAME).entries
    if [entry.do for entry in entries] != ["step e", "step w"] * (KEYS // 2):
        raise SystemExit("not every key was a step")
    for name, times in (("bare Textual", bare), ("Deepwick", game)):
        median, p95 = statistics.median(times), times[KEYS * 95 // 100]
        ratio = median / statistics.median(bare)
        print(f"{name:13} median {median:5.1f} ms   p95 {p95:5.1f} ms   {ratio:.1f}x")


if __name__ == "__main__":
    main()
