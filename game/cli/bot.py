"""``deepwick bot``."""

import sys
from argparse import Namespace

from game.cli.common import content_for, mode_for, print_json, seed_for
from game.play.run import Run
from game.tools.bot import converse


def run(args: Namespace) -> None:
    content = content_for(args)
    game = Run(seed_for(args), mode=mode_for(args, content), quick=args.quick, content=content)
    lines = (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
    for reply in converse(game, lines):
        print_json(reply)
