"""``deepwick``, with no command."""

from argparse import Namespace

from game.cli.common import mode_for
from game.cli.screen import packs_for, require_terminal, run_screen
from game.ui.game_shell import GameShell


def run(args: Namespace) -> None:
    loaded_packs = packs_for(args)
    mode = mode_for(args, loaded_packs.modes)
    require_terminal()
    run_screen(GameShell(loaded_packs, mode))
