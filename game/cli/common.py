"""What the commands share: loading content, choosing a seed, failing and printing.

Every command imports this, so it imports the rest of the game only where it is used.
"""

import re
import sys
from argparse import Namespace
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeVar

import msgspec

from game.packs.problems import PackError, printable
from game.packs.reading.spelling import as_meant, unqualified
from game.play.seeds import DEFAULT_MODE, check_mode, checked_seed, daily_seed, random_seed

if TYPE_CHECKING:
    from game.packs.content import Content
    from game.packs.reading.pack import Pack
    from game.storage.replays.replay import Replay

T = TypeVar("T")
WRONG = 1
BAD_CALL = 2
OTHER_EDITION = 3


class Failure(Exception):
    """Ends the program with a message and an exit status."""

    def __init__(self, message: object, status: int) -> None:
        super().__init__(str(message))
        self.status = status


@contextmanager
def checking_the_call() -> Iterator[None]:
    """The game's layers raise ``ValueError`` for a seed, mode or id that the user got wrong."""
    try:
        yield
    except ValueError as error:
        raise Failure(error, BAD_CALL) from error


def given_packs(args: Namespace) -> list[Path]:
    return list(map(existing, (*args.first_packs, *args.pack)))


def pack_paths(args: Namespace) -> list[Path]:
    """Those that are switched on, those that the call names, and what they require."""
    from game.storage import installed_packs

    return installed_packs.with_requirements(installed_packs.switched_on() + given_packs(args))


def existing(name: str, thing: str = "pack") -> Path:
    """An installed pack can go by its id."""
    from game.storage import installed_packs

    with suppress(OSError, RuntimeError, ValueError):
        if name and (path := Path(name).expanduser()).exists():
            return path
    if thing == "pack" and (found := installed_packs.named(name)):
        return found
    raise Failure(f"there is no {thing} at {printable(name)}", BAD_CALL)


def replay_at(name: str) -> "tuple[Path, Replay]":
    """A file, or else a stored run by its id."""
    from game.storage.replays import replay

    if re.fullmatch("[0-9a-f]{6}", name) and not Path(name).exists():
        from game.storage.records.history import History
        from game.tools.ranking.referee import with_content

        for save in History().saves():
            if save.id == name:
                return save.replay, with_content(save)
    path = existing(name, "replay")
    return path, replay.read(path)


def content_for(args: Namespace) -> "Content":
    from game.packs.load import load_packs

    try:
        return load_packs(pack_paths(args))
    except PackError as error:
        raise Failure(f"the packs cannot be loaded:\n{error}", WRONG) from error


def mode_for(args: Namespace, modes: Collection[str]) -> str:
    """Without ``--mode``, that of an adventure which ``--pack`` names, or else the usual one."""
    if args.mode is None:
        own = (as_meant(pack.adventure, [pack.id], modes) for pack in _given(args))
        adventures = [name for name in own if name in modes]
        mode = adventures[0] if len(adventures) == 1 else DEFAULT_MODE
    else:
        mode = id_for(args, args.mode, modes)
    with checking_the_call():
        check_mode(mode, modes)
    return mode


def id_for(args: Namespace, name: str, known: Collection[str]) -> str:
    """An id on the command line means what it does in a pack that ``--pack`` names."""
    shared = any(other != name == unqualified(other) for other in known)
    return as_meant(name, [pack.id for pack in _given(args)] if shared else [], known)


def _given(args: Namespace) -> "list[Pack]":
    if not (paths := given_packs(args)):
        return []
    from game.packs.reading.pack import Pack

    return list(map(Pack, paths))


def seed_for(args: Namespace) -> str:
    if args.seed is None:
        return daily_seed() if args.daily else random_seed()
    with checking_the_call():
        return checked_seed(args.seed)


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def write_out(args: Namespace, text: str) -> None:
    """A file's contents, as UTF-8 whatever the terminal's encoding, to ``--output`` or printed."""
    data = text.encode() + b"\n"
    if args.output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    path = Path(args.output).expanduser()
    given = (getattr(args, "file", None), *getattr(args, "files", ()), *getattr(args, "pack", ()))
    sources = (Path(source).expanduser() for source in given if source)
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise Failure("--output names the file that is being read; choose another", BAD_CALL)
    path.write_bytes(data)


def warn(message: object) -> None:
    lines = map(printable, f"deepwick: {message}".split("\n"))
    with suppress(OSError):  # There is nowhere left to complain to.
        print(*lines, sep="\n", file=sys.stderr)


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise Failure("standard input is closed", BAD_CALL)
    return sys.stdin


def with_progress(results: Iterable[T], total: int, label: str) -> Iterable[T]:
    """With a progress bar on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    quiet = not sys.stderr.isatty()
    return track(results, label, total, console=Console(stderr=True), transient=True, disable=quiet)
