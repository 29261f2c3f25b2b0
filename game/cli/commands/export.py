"""``deepwick export``."""

from argparse import Namespace

from game.cli.common import replay_at, warn, write_out
from game.storage import seen_seeds
from game.ui.asciicast import asciicast


def run(args: Namespace) -> None:
    _, replay = replay_at(args.file)
    write_out(args, "\n".join(asciicast(replay)))
    seen_seeds.add(replay.header.seed)
    if damage := replay.damage:
        warn(f"the replay is damaged at command {damage.command:,}: {damage.reason}")
