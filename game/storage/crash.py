"""A crash report: the traceback, and a replay that runs into the same fault."""

import platform
import traceback
from datetime import UTC, datetime
from pathlib import Path

from game.packs.reading.control_characters import tamed
from game.storage import journal
from game.storage.files import REPLAY_SUFFIX, StorageError, home, write_safely
from game.storage.replays import replay
from game.storage.saves.saved_run import SavedRun
from game.storage.saves.session import Session
from game.versions import EDITION, VERSION


def write_report(error: BaseException, session: Session | None) -> Path:
    path = home() / "crashes" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.txt"
    lines = [
        f"Deepwick {VERSION}, edition {EDITION}",
        f"Python {platform.python_version()} on {platform.system()}",
    ]
    if isinstance(session, SavedRun):
        try:
            lines += _evidence(session, path.with_suffix(REPLAY_SUFFIX))
        except StorageError as unwritten:
            lines.append(f"There is no replay: {unwritten}")
    lines += ["", "".join(traceback.format_exception(error))]
    write_safely(path, "\n".join(lines).encode(errors="replace"))
    return path


def _evidence(saved: SavedRun, path: Path) -> list[str]:
    header, entries = saved.header, journal.read(saved.folder / journal.NAME).entries
    lines = [f"Seed {tamed(header.seed)}, {header.mode}, after {len(entries)} commands"]
    if saved.failed:
        entries.append(journal.Entry(saved.failed, "", saved.played_ms))
        lines += [f"The command `{saved.failed}` failed. To see it fail again, in this folder:"]
        lines += [f"    deepwick verify {path.name}"]
    else:
        lines += [f"The fault was outside the rules. The run up to it is in {path.name}."]
    replay.write(path, header, saved.copy, entries)
    return lines
