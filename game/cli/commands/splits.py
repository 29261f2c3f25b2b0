"""``deepwick splits``."""

from argparse import Namespace

from game.cli.checked_history import checked_history
from game.cli.common import WRONG, Failure, content_for, mode_for, seed_for, warn, write_out
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.records.livesplit import lss
from game.storage.records.ranking import Course, Record
from game.storage.records.splits import landmarks
from game.versions import EDITION


def run(args: Namespace) -> None:
    content, history = content_for(args), checked_history(seed_for(args))
    mode = content.modes[mode_for(args, content.modes)]
    content = content.for_mode(mode.id)
    course = Course(mode.id, seed_for(args), EDITION, content.digest, args.quick)
    record = ranking.personal(history, course)
    if not record.attempts:
        record = _under_older_rules(history, course, content.packs)
        warn(f"these splits are from edition {record.course.edition} of the rules")
    write_out(args, lss(record, landmarks(mode.floors)).decode())


def _under_older_rules(history: History, course: Course, packs: tuple[str, ...]) -> Record:
    """The latest attempts on the same seed, mode, start and packs."""
    for run in reversed(history.attempts(course.seed)):
        header = run.header
        same = (header.mode, header.quick, header.packs) == (course.mode, course.quick, packs)
        older = same and header.edition < EDITION
        if older and (record := ranking.personal(history, Course.of(header))).attempts:
            return record
    raise Failure("you have no unassisted run of that seed, mode, start and packs", WRONG)
