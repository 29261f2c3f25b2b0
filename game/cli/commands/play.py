"""``deepwick play``."""

from argparse import Namespace
from functools import partial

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
from game.cli.screen import packs_for, require_player, run_plain, run_screen
from game.packs.content import Content
from game.packs.problems import printable
from game.play.fresh_seeds import fresh_seed
from game.play.live_run import LiveRun
from game.play.seeds import DEFAULT_MODE
from game.storage import installed_packs, seen_seeds
from game.storage.files import Damaged, TooNew, WouldLoseMoves
from game.storage.records.history import History
from game.storage.records.summary import Listing, Unreadable
from game.storage.replays.replay import Replay
from game.storage.saves.saved_run import SavedRun
from game.storage.saves.session import Session
from game.ui.game_shell import GameShell
from game.ui.preferences import Preferences
from game.versions import EDITION


def run(args: Namespace) -> None:
    loaded_packs, sandbox = packs_for(args), args.sandbox
    if sandbox and args.mode is None and mode_for(args, loaded_packs.modes) == DEFAULT_MODE:
        args.mode = max(loaded_packs.modes.values(), key=lambda mode: mode.floors).id
    rival = _rival(args) if args.ghost else None
    if rival and rival.header.mode not in loaded_packs.modes:
        for path in filter(None, map(installed_packs.named, rival.header.packs)):
            loaded_packs.add(path)
    mode = mode_for(args, loaded_packs.modes)
    history = History()
    saved: Session | WouldLoseMoves | None = None
    if args.resume:
        saved = _resume(args, history)
    elif sandbox or not loaded_packs.problems:
        saved = _start(args, loaded_packs.content, mode, rival, history)
    require_player(args)

    if isinstance(saved, Session) and rival and _another_mine(saved, rival):
        saved.notices.append(
            "The ghost ran under other rules or packs, and may walk through walls."
        )
    preferences = Preferences(plain=args.plain)
    shell = GameShell(
        loaded_packs,
        mode,
        saved,
        sandbox=sandbox,
        rival=rival,
        preferences=preferences,
        history=history,
    )
    (run_plain if args.plain else run_screen)(shell)


def _rival(args: Namespace) -> Replay:
    """The ghost's seed, mode and start become the call's."""
    _, rival = replay_at(args.ghost)
    header = rival.header
    seed = seed_for(args) if args.seed is not None or args.daily else header.seed
    if (seed, args.mode or header.mode) != (header.seed, header.mode):
        raise Failure(printable(f"that ghost ran the {header.mode} `{header.seed}`"), BAD_CALL)
    require_player(args)
    seen_seeds.add(header.seed)
    args.seed, args.mode = header.seed, header.mode
    args.quick |= header.quick and not args.resume
    return rival


def _another_mine(saved: Session, rival: Replay) -> bool:
    return (rival.header.edition, rival.content_digest()) != (EDITION, saved.run.content.digest)


def _start(
    args: Namespace, content: Content, mode: str, rival: Replay | None, history: History
) -> Session:
    chosen = args.seed is not None or args.daily
    seed = seed_for(args) if chosen else fresh_seed(content, mode, history.latest_seeds(mode))
    require_player(args)
    if args.sandbox:
        return Session(LiveRun(seed, mode=mode, quick=True, content=content))
    return SavedRun.start(
        seed, content, mode=mode, quick=args.quick, practised=bool(rival), history=history
    )


def _resume(args: Namespace, history: History) -> Session | WouldLoseMoves:
    """The latest run that fits the call and can be opened."""
    if args.quick or args.sandbox or given_packs(args):
        message = "--continue takes no --quick, --sandbox or --pack: a run keeps its own"
        raise Failure(message, BAD_CALL)
    passed_over = []
    for save in filter(partial(_fits, args), history.saves()):
        require_player(args)
        try:
            saved = SavedRun.resume(save.folder)
        except WouldLoseMoves as loss:
            return loss
        except (Damaged, TooNew) as error:
            warn(error)
            passed_over.append(f"A later run, {save.id}, was passed over: {error}.")
        else:
            saved.notices[:0] = passed_over
            return saved
    raise Failure("there is no run to continue; start one with `deepwick play`", WRONG)


def _fits(args: Namespace, save: Listing | Unreadable) -> bool:
    """One whose journal cannot be listed may yet open from its snapshot."""
    if isinstance(save, Unreadable):
        return args.mode is None and args.seed is None
    header = save.header
    return not save.ending and args.mode in (None, header.mode) and args.seed in (None, header.seed)
