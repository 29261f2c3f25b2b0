"""``deepwick bot``."""

import signal
from argparse import Namespace
from pathlib import Path

from game.cli.common import content_for, mode_for, print_json, seed_for, standard_input, warn
from game.play.live_run import LiveRun
from game.storage import seen_seeds, settings
from game.storage.saves.recording import Recording, header_for
from game.tools.bot_protocol import answer_lines


def run(args: Namespace) -> None:
    content = content_for(args)
    game = LiveRun(
        seed_for(args), mode=mode_for(args, content.modes), quick=args.quick, content=content
    )
    if args.seed or args.daily:
        seen_seeds.add(game.view().seed)
    lines = (line.decode("utf-8-sig", "replace") for line in standard_input().buffer)
    if args.record is None:
        for reply in answer_lines(game, lines):
            print_json(reply)
        return
    path = Path(args.record).expanduser()
    header = header_for(game, quick=args.quick, runner=settings.runner(), assisted=True)
    recording = Recording(game, header)
    recording.write_replay(path)  # A path that cannot be written is best known at once.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for reply in answer_lines(game, lines, recording.apply):
            if game.ending and reply["error"] is None:
                recording.write_replay(path)
            print_json(reply)
    finally:
        if shortfall := recording.write_replay(path):
            warn(shortfall)
