"""``deepwick watch``."""

from argparse import Namespace

from game.cli.common import replay_at
from game.cli.screen import require_terminal, run_screen
from game.storage import seen_seeds


def run(args: Namespace) -> None:
    _, replay = replay_at(args.file)
    require_terminal("`deepwick verify` needs none")

    from game.ui.game_shell import GameShell
    from game.ui.loaded_packs import LoadedPacks
    from game.ui.pages.front.seed_spoiler_warning import before_seeing
    from game.ui.pages.front.watch import WatchPage

    shell = GameShell(LoadedPacks([]), replay.header.mode)

    def show() -> None:
        seen_seeds.add(replay.header.seed)
        shell.pages = [WatchPage(shell, replay)]

    before_seeing(shell, replay.header.seed, show)
    run_screen(shell)
