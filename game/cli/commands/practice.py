"""``deepwick practice``."""

from argparse import Namespace

from game.cli.common import BAD_CALL, OTHER_EDITION, WRONG, Failure, replay_at
from game.cli.screen import packs_for, require_player, run_plain, run_screen
from game.play.seeds import DEFAULT_MODE
from game.text.times import split_name
from game.tools.practice import Practice, starting_points
from game.tools.ranking.verify import can_be_checked
from game.ui.game_shell import GameShell
from game.ui.pages.front.practice import PracticeMenu
from game.ui.preferences import Preferences


def run(args: Namespace) -> None:
    _, source = replay_at(args.file)
    if not can_be_checked(source.header):
        raise Failure("only a run of this edition of the rules can be practised", OTHER_EDITION)
    if not (points := starting_points(source)):
        raise Failure("that run passed no split", WRONG)
    split = None if args.split is None else _named(args.split, points)
    require_player(args)
    session = Practice(source, split) if split else None
    preferences = Preferences(plain=args.plain)
    shell = GameShell(packs_for(args), DEFAULT_MODE, preferences=preferences)
    if session:
        shell.open_practice(session)
    else:
        shell.open(PracticeMenu(shell, source))
    (run_plain if args.plain else run_screen)(shell)


def _named(words: str, points: list[str]) -> str:
    """By its id, or as the screen shows it."""
    known = {name: point for point in points for name in (point, split_name(point).lower())}
    if (point := known.get(words.strip().lower())) is None:
        raise Failure(f"that run can be practised from {', '.join(points)}", BAD_CALL)
    return point
