"""``deepwick watch``."""

from argparse import Namespace

from game.cli.common import replay_at
from game.cli.screen import require_terminal, show


def run(args: Namespace) -> None:
    _, replay = replay_at(args.file)
    require_terminal("`deepwick verify` needs none")

    from game.ui.library import Library
    from game.ui.navigation import GameShell
    from game.ui.pages.watch import WatchPage

    shell = GameShell(Library([]), replay.header.mode)
    shell.pages = [WatchPage(shell, replay)]
    show(shell)
