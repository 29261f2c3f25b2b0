"""One visitor's game, which ``deepwick serve`` runs with the paths of its packs."""

import sys
from pathlib import Path

from game.cli.common import Failure, warn
from game.cli.main import tune_for_starting
from game.cli.screen import run_screen
from game.play.seeds import DEFAULT_MODE
from game.storage.records.summary import Listing
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks


def main() -> int:
    """It goes straight on with the latest run, since the page may only have been reloaded."""
    tune_for_starting()
    shell = GameShell(LoadedPacks(list(map(Path, sys.argv[1:]))), DEFAULT_MODE)
    shell.in_browser = True
    latest = next(iter(shell.history.saves()), None)
    if isinstance(latest, Listing) and not latest.ending:
        shell.continue_run(latest)
    try:
        run_screen(shell)
    except Failure as failure:
        warn(failure)
        return failure.status
    return 0


if __name__ == "__main__":
    sys.exit(main())
