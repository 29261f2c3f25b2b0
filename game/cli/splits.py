"""``deepwick splits``."""

from argparse import Namespace

from game.cli.common import WRONG, Failure, content_for, mode_for, print_utf8, seed_for
from game.play.run import EDITION
from game.storage import records
from game.storage.livesplit import lss
from game.storage.recording import digest
from game.storage.splits import landmarks


def run(args: Namespace) -> None:
    content = content_for(args)
    mode = content.modes[mode_for(args, content)]
    course = records.Course(mode.id, seed_for(args), EDITION, digest(content), args.quick)
    record = records.personal(course)
    if not record.attempts:
        raise Failure("you have no unassisted run of that seed, mode, start and packs", WRONG)
    print_utf8(lss(record, landmarks(mode.floors)).decode())
