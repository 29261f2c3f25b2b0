"""Start, key to frame, a burst, memory and bytes a key at 120x40: ``python -m benchmarks.speed``.

Beside Deepwick stand the least that Textual can do, and Debian's ``crawl`` if it is on the PATH.
Run it on an idle machine. It exits 1 unless every key was a step.
"""

import os
import random
import re
import shutil
import sys
import tempfile
import time
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median, quantiles

from benchmarks.terminal import Terminal, use_bytecode
from game import load_packs
from game.gm.village import hiring
from game.play.commands import Step
from game.play.live_run import LiveRun
from game.rules.rolls import Attribute
from game.storage import files, journal, settings
from game.storage.saves.saved_run import SavedRun
from game.world import make
from game.world.grid.geometry import Direction
from game.world.state.creatures import HUNTING, Role
from tests.support.saves import listed, restored

KEYS, BURST, REPEATS, LONG_RUN, DEEP = 200, 200, 5, 50_000, 8
CROWD, ROUNDS = 12, 4
GAME = [sys.executable, "-m", "game", "play"]
CRAWL = ["crawl", "-name", "a", "-seed", "1", "-no-save", "-species", "Minotaur"]
CRAWL += ["-background", "Fighter", "-extra-opt-first", "weapon=waraxe"]
CRAWL += ["-extra-opt-last", "show_more=false"]
BARE = """
from textual.app import App
from textual.widgets import Static

class Counter(App):
    keys = 0

    def compose(self):
        yield Static("Stress 0")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"Stress {self.keys}", layout=False)

Counter().run()
"""
PACING = (Step(Direction.E), Step(Direction.W))


def key_times(terminal: Terminal) -> list[float]:
    times = []
    for key in islice(cycle("lh"), KEYS):
        time.sleep(random.uniform(0, 1 / 60))  # So as not to lock on to a frame timer.
        times.append(typed(terminal, key, 0.05))
    return times


def typed(terminal: Terminal, keys: str, quiet: float) -> float:
    """Milliseconds from the keys to the last byte that they caused."""
    sent = time.perf_counter()
    terminal.type(keys)
    if (drawn := terminal.read_until_quiet(quiet, first=10)) is None:
        raise SystemExit(f"a key drew nothing:\n{terminal.text()}")
    return 1000 * (drawn - sent)


def megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def measure(argv: list[str], ready: str = "Stress") -> dict[str, float]:
    """The start is the median of several, and the burst that of each one's first."""
    starts, bursts, original = [], [], Path(os.environ["DEEPWICK_HOME"])
    for repeat in range(REPEATS):
        home = shutil.copytree(original, original.with_name(f"{original.name}-{repeat}"))
        with Terminal(argv, env={"DEEPWICK_HOME": str(home), "HOME": str(home)}) as terminal:
            starts.append(1000 * (terminal.wait_for(ready) - terminal.started))
            terminal.read_until_quiet(0.5)
            bursts.append(typed(terminal, "lh" * (BURST // 2), 1))
            if repeat == REPEATS - 1:
                sent = len(terminal.output)
                times, peak = key_times(terminal), megabytes(terminal)
                size = (len(terminal.output) - sent) / KEYS
    if argv[: len(GAME)] == GAME:
        require_steps(Path(home), BURST + KEYS)
    figures = {"start": median(starts), "burst": median(bursts), "MB": peak, "bytes": size}
    return figures | {"median": median(times), "p95": quantiles(times, n=20)[-1]}


def start_time(argv: list[str], ready: str) -> float:
    starts = []
    for _ in range(REPEATS):
        with Terminal(argv) as terminal:
            starts.append(1000 * (terminal.wait_for(ready) - terminal.started))
    return median(starts)


def slowest_key_to_the_map() -> float:
    """Of the Enters from the title to the map, with a second between them."""
    slowest = []
    for _ in range(REPEATS):
        with Terminal(
            GAME[:-1], env={"DEEPWICK_HOME": tempfile.mkdtemp(dir=files.home())}
        ) as terminal:
            terminal.wait_for("Daily")
            times = []
            while "explore" not in terminal.text():
                terminal.read_until_quiet(0.05)
                time.sleep(1)
                terminal.read_until_quiet(0)
                times.append(typed(terminal, "\r", 0.05))
            slowest.append(max(times))
    return median(slowest)


def require_steps(home: Path, steps: int) -> None:
    [path] = home.glob(f"runs/*/{journal.NAME}")
    played = [entry.do for entry in journal.read(path).entries]
    if played[-steps:] != list(map(str, PACING)) * (steps // 2):
        raise SystemExit("not every key was a step")


def paces(run: LiveRun, steps: int) -> bool:
    """Whether the hero can go to and fro so often without a fight."""
    for step in islice(cycle(PACING), steps):
        if run.refusal(step) or run.view().fight or run.ending:
            return False
        run.apply(step)
    return True


def deep_save(seed: str) -> SavedRun:
    """A Delve with three hirelings, brought straight down the stairs."""
    saved = SavedRun.start(seed, load_packs(), mode="delve")
    world = saved.run.world
    world.hero.attributes[Attribute.WIL], world.hero.savings, world.hero.hd = 3, 1000, 8
    saved.apply("kit")
    while len(hiring.hirelings(world)) < 3:
        saved.apply(f"hire {world.state.village.candidates[-1].id} {Role.FIGHTER}")
    saved.apply("depart")
    while world.state.depth < DEEP and not saved.run.ending:
        if world.state.road:
            saved.apply(next(line for line in saved.run.legal() if line.startswith("choose")))
        else:
            world.floor.monsters.clear()
            for member in world.party:
                member.pos = world.floor.down
            saved.apply("descend")
    return saved


def prepare_deep() -> str:
    for seed in (f"deep-{n}" for n in count()):
        with closing(deep_save(seed)) as saved:
            world = saved.run.world
            about = f"floor {DEEP}, {len(world.monsters)} monsters"
            fit = len(hiring.hirelings(world)) == 3 and len(world.monsters) >= 20
            if fit and paces(restored(saved.run), BURST + KEYS):
                return about
        shutil.rmtree(saved.folder)
    raise AssertionError


def crowded_fight() -> float:
    """The median wait of a tough hero and their company, with a dozen foes in sight."""
    with closing(SavedRun.start("1", load_packs(), quick=True)) as saved:
        world = saved.run.world
        world.hero.hd, kind = 12, world.content.monsters["claim-jumper"]
        band = [(kind, world.hero.pos)] * CROWD
        for monster in make.group(world.state, world.content, band, HUNTING, "crowd"):
            monster.pos = world.anywhere_near(world.hero.pos, world.gait(monster))
            world.floor.monsters.append(monster)
        saved.apply("wait")
    settings.change(animations=False, tips=False, ask_above=100, brake=False)
    times, original = [], files.home()
    for repeat in range(REPEATS):
        home = shutil.copytree(original, original.with_name(f"{original.name}-{repeat}"))
        with Terminal([*GAME, "--continue"], env={"DEEPWICK_HOME": str(home)}) as terminal:
            terminal.wait_for("Stress")
            terminal.read_until_quiet(0.5)
            times += [typed(terminal, ".", 0.1) for _ in range(ROUNDS)]
            if "Round" not in terminal.text():
                raise SystemExit("the fight was over too soon")
    return median(times)


def long_run() -> tuple[float, float, float]:
    """A key before and after so many commands in one process, and its memory.

    The hero paces a sanctuary, while the floor's monsters go about their business.
    """
    with closing(SavedRun.start("1", load_packs(), quick=True)) as saved:
        world = saved.run.world
        world.hero.pos = next(room for room in world.floor.rooms if room.sanctuary).centre
        saved.apply("wait")
    with Terminal([*GAME, "--continue"]) as terminal:
        terminal.wait_for("Stress")
        before = median(key_times(terminal))
        while listed()[0].commands < KEYS + LONG_RUN:
            for _ in range(10):
                typed(terminal, "lh" * 500, 0.3)
            terminal.read_until_quiet(2)
        after, peak = median(key_times(terminal)), megabytes(terminal)
    require_steps(Path(os.environ["DEEPWICK_HOME"]), 2 * KEYS + LONG_RUN)
    return before, after, peak


def main() -> None:
    with tempfile.TemporaryDirectory() as root:
        use_bytecode(Path(root))

        def move_house() -> None:
            os.environ["DEEPWICK_HOME"] = tempfile.mkdtemp(dir=root)

        def report(name: str, figures: dict[str, float]) -> None:
            print(
                f"{name:28}{figures['start']:6.0f} ({figures['start'] / bare['start']:.1f}x)"
                f"{figures['median']:7.1f} ({figures['median'] / bare['median']:.1f}x)"
                f"{figures['p95']:7.1f} ({figures['p95'] / bare['median']:.1f}x)"
                f"{figures['burst']:8.0f}{figures['MB']:6.0f}{figures['bytes']:7.0f}",
                flush=True,
            )

        print(f"{'ms':28}{'start':>13}{'key median':>14}{'key p95':>14}   burst    MB  bytes")
        move_house()
        report("bare Textual", bare := measure([sys.executable, "-c", BARE]))
        if shutil.which("crawl"):
            move_house()
            report("crawl", measure(CRAWL, "Health:"))
        move_house()
        title = start_time(GAME[:-1], "Daily")
        print(f"{'title':28}{title:6.0f} ({title / bare['start']:.1f}x)", flush=True)
        print(f"{'slowest key, title to map':28}{slowest_key_to_the_map():6.0f}", flush=True)
        report("floor 1", measure([*GAME, "--seed", "1", "--quick"]))
        move_house()
        report(prepare_deep(), measure([*GAME, "--continue"]))
        move_house()
        key = crowded_fight()
        print(f"{'a round of a crowded fight':41}{key:7.1f} ({key / bare['median']:.1f}x)")
        if "--short" not in sys.argv:
            move_house()
            before, after, peak = long_run()
            print(f"A key: {before:.1f} ms, and {after:.1f} after {LONG_RUN:,} more; {peak:.0f} MB")


if __name__ == "__main__":
    main()
