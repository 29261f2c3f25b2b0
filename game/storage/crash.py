"""A crash report: the traceback, and a replay that runs into the same fault."""

import platform
import traceback
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from game.play.run import EDITION
from game.storage import journal, replay
from game.storage.catalog import REPLAY_SUFFIX
from game.storage.files import StorageError, home, write_safely
from game.storage.recording import as_a_pack
from game.storage.saved_run import SavedRun
from game.storage.sitting import Sitting


def write_report(error: BaseException, sitting: Sitting | None) -> Path:
    path = home() / "crashes" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.txt"
    lines = [
        f"Deepwick {version('deepwick')}, edition {EDITION}",
        f"Python {platform.python_version()} on {platform.system()}",
    ]
    if isinstance(sitting, SavedRun):
        try:
            lines += _evidence(sitting, path.with_suffix(REPLAY_SUFFIX))
        except StorageError as unwritten:
            lines.append(f"There is no replay: {unwritten}")
    lines += ["", "".join(traceback.format_exception(error))]
    write_safely(path, "\n".join(lines).encode(errors="replace"))
    return path


def _evidence(saved: SavedRun, path: Path) -> list[str]:
    header, entries = saved.header, journal.read(saved.folder / journal.NAME).entries
    lines = [f"Seed {header.seed}, {header.mode}, after {len(entries)} commands"]
    if saved.failed:
        entries.append(journal.Entry(saved.failed, "", saved.played_ms))
        lines += [f"The command `{saved.failed}` failed. To see it fail again, in this folder:"]
        lines += [f"    deepwick verify {path.name}"]
    else:
        lines += [f"The fault was outside the rules. The run up to it is in {path.name}."]
    replay.write(path, header, as_a_pack(saved.run.content), entries)
    return lines
