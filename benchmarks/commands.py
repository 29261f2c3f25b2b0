"""Every command, on a small and a tenfold input: ``python -m benchmarks.commands``.

Each is a whole process, from compiled bytecode, and the best of three. One that opens the screen
or a port is timed until it is ready. Words after the command keep to the rows that hold them.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from benchmarks import history
from benchmarks.terminal import Terminal, use_bytecode

GAME = [sys.executable, "-m", "game"]
REPEATS = 3
MONSTER = '[monster.imp-{n}]\nextends = "dog"\nname = "imp {n}"\ndepth = [1, 3]\n\n'
STAT_BLOCK = "Imp {n}\nAC 7 [12], HD 2, Att 1 x bite (1d6), MV 120' (40'), ML 8\n\n"


class Case(NamedTuple):
    command: str
    """``{n}`` is the size of its input."""
    small: int
    unit: str
    typed: str = ""
    """The name of the file that it reads as standard input."""
    ready: str = ""
    """What it shows when it is, if it does not end by itself."""


CASES = (
    Case("", 50, "stored runs", ready="Daily"),
    Case("play --seed tern --quick", 50, "stored runs", ready="Stress"),
    Case("play --seed tern --quick --plain", 50, "lines", typed="plain.txt"),
    Case("bot --seed tern --quick", 50, "lines", typed="lines.txt"),
    Case("runs", 50, "stored runs"),
    Case("records", 50, "stored runs"),
    Case(f"splits --seed {history.SEED}", 50, "stored runs"),
    Case("verify paced.dwr", 500, "commands"),
    Case("watch paced.dwr", 500, "commands", ready="Stress"),
    Case("export paced.dwr", 500, "commands"),
    Case("compare paced.dwr paced.dwr", 500, "commands"),
    Case("practice paced.dwr --plain", 500, "commands", typed=os.devnull),
    Case("board race", 2, "replays"),
    Case("scout tern --mode campaign --floors {n}", 1, "floors"),
    Case("scout tern --monster dog --seeds {n}", 20, "seeds"),
    Case("arena myconid --runs {n}", 200, "fights"),
    Case("sim --seed tern --runs {n}", 2, "runs"),
    Case("sim --seed tern --runs {n} --study --encounter idol-runner", 1, "runs"),
    Case("serve --port 0 --pack imps.toml", 30, "monsters", ready="http://"),
    Case("pack check imps.toml", 30, "monsters"),
    Case("pack install imps.toml", 30, "monsters"),
    Case("pack list", 30, "monsters"),
    Case("pack remove imps", 30, "monsters"),
    Case("pack schema --pack imps.toml", 30, "monsters"),
    Case("pack import-osr imps.txt", 30, "stat blocks"),
    Case("pack new mine", 1, "(no input)"),
)


def run(command: str, typed: str = os.devnull) -> None:
    with Path(typed).open("rb") as lines:
        argv = [*GAME, *shlex.split(command)]
        subprocess.run(argv, stdin=lines, stdout=subprocess.DEVNULL, check=True)


def prepare(folder: Path, times: int) -> None:
    """The inputs, at so many times their small size."""
    history.fill(folder / "home", lambda _: history.SEED, 50 * times)
    Path("lines.txt").write_text("step e\nstep w\n" * 25 * times)
    Path("plain.txt").write_text("e\nw\n" * 25 * times)
    Path("paced.txt").write_text("step e\nstep w\n" * 250 * times)
    Path("imps.toml").write_text("".join(MONSTER.format(n=n) for n in range(30 * times)))
    Path("imps.txt").write_text("".join(STAT_BLOCK.format(n=n) for n in range(30 * times)))
    run("bot --seed 1 --quick --record paced.dwr", "paced.txt")
    run(f"sim --seed tern --runs {2 * times} --record race")


def seconds(case: Case, folder: Path, times: int) -> float:
    """In a copy of the folder, so that nothing is left over from an earlier try."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "copy")))
        os.environ["DEEPWICK_HOME"] = str(copy / "home")
        command = case.command.format(n=case.small * times)
        with chdir(copy):
            run("runs")  # Which indexes the copy.
            if command.startswith(("pack list", "pack remove")):
                run("pack install imps.toml")
            if case.ready:
                with Terminal([*GAME, *shlex.split(command)]) as terminal:
                    return terminal.wait_for(case.ready) - terminal.started
            start = time.perf_counter()
            run(command, case.typed or os.devnull)
            return time.perf_counter() - start


def main(words: list[str]) -> None:
    os.environ["PYTHONPATH"] = str(Path.cwd())
    with tempfile.TemporaryDirectory() as root:
        use_bytecode(Path(root))
        folders = {times: Path(tempfile.mkdtemp(dir=root)) for times in (1, 10)}
        for times, folder in folders.items():
            with chdir(folder):
                prepare(folder, times)
        print(f"{'seconds':68}{'small input':>16}  small tenfold")
        for case in (x for x in CASES if not words or any(word in x.command for word in words)):
            small, large = (
                min(seconds(case, folder, times) for _ in range(REPEATS))
                for times, folder in folders.items()
            )
            name, size = f"deepwick {case.command.format(n='N')}", f"{case.small} {case.unit}"
            print(f"{name:68}{size:>16}{small:7.2f}{large:8.2f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
