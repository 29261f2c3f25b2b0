"""``deepwick`` and ``deepwick play``."""

from argparse import Namespace

from game.cli.common import (
    BAD_CALL,
    WRONG,
    Failure,
    given_packs,
    mode_for,
    replay_at,
    seed_for,
    warn,
)
from game.cli.screen import is_a_terminal, require_terminal, show, speak
from game.packs.content import Content
from game.packs.problems import printable
from game.play.run import EDITION, Run
from game.storage.catalog import Listing, saves
from game.storage.recording import digest
from game.storage.replay import Replay
from game.storage.saved_run import SavedRun
from game.storage.sitting import Sitting
from game.ui.library import Library


def run(args: Namespace) -> None:
    library = Library(given_packs(args))
    playing = args.command == "play"
    # With a broken pack the title still opens, on the core pack, and says what is wrong.
    if library.problems and not (is_a_terminal() or args.plain):
        raise Failure("\n".join(["the packs cannot be loaded:", *library.problems]), WRONG)
    sandbox = playing and args.sandbox
    if sandbox and args.mode is None:
        args.mode = max(library.content.modes.values(), key=lambda mode: mode.floors).id
    rival = _rival(args) if playing and args.ghost else None
    mode = mode_for(args, library.content)
    saved: Sitting | None = None
    if playing and args.resume:
        saved = _resume(args)
    elif playing and (sandbox or not library.problems):
        saved = _start(args, library.content, mode, rival)
    _require_player(args)

    from game.ui.navigation import GameShell
    from game.ui.preferences import Preferences

    if saved and rival and _another_mine(saved, rival):
        saved.notices.append(
            "The ghost ran under other rules or packs, and may walk through walls."
        )
    preferences = Preferences(plain=args.plain)
    shell = GameShell(library, mode, saved, sandbox=sandbox, rival=rival, preferences=preferences)
    (speak if args.plain else show)(shell)


def _require_player(args: Namespace) -> None:
    if not args.plain:
        require_terminal()


def _rival(args: Namespace) -> Replay:
    """The ghost's seed, mode and start become the call's."""
    _, rival = replay_at(args.ghost)
    header = rival.header
    seed = seed_for(args) if args.seed is not None or args.daily else header.seed
    if (seed, args.mode or header.mode) != (header.seed, header.mode):
        raise Failure(printable(f"that ghost ran the {header.mode} `{header.seed}`"), BAD_CALL)
    args.seed, args.mode = header.seed, header.mode
    args.quick |= header.quick and not args.resume
    return rival


def _another_mine(saved: Sitting, rival: Replay) -> bool:
    return (rival.header.edition, rival.header.content) != (EDITION, digest(saved.run.content))


def _start(args: Namespace, content: Content, mode: str, rival: Replay | None) -> Sitting:
    seed = seed_for(args)
    _require_player(args)
    if args.sandbox:
        return Sitting(Run(seed, mode=mode, quick=True, content=content))
    return SavedRun.start(seed, content, mode=mode, quick=args.quick, practised=bool(rival))


def _resume(args: Namespace) -> Sitting:
    if args.quick or args.sandbox or given_packs(args):
        message = "--continue takes no --quick, --sandbox or --pack: a run keeps its own"
        raise Failure(message, BAD_CALL)
    for found in saves(lambda run: args.mode in (None, run.mode) and args.seed in (None, run.seed)):
        if not isinstance(found, Listing):
            warn(found)
        elif found.ending is None:
            _require_player(args)
            return SavedRun.resume(found.source)
    raise Failure("there is no run to continue; start one with `deepwick play`", WRONG)
