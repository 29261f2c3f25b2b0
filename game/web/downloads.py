"""The files that a visitor can take away."""

from pathlib import Path

from game.storage.files import REPLAY_SUFFIX

KINDS = {REPLAY_SUFFIX: "replay", ".txt": "account", ".lss": "splits for LiveSplit"}


def files_in(home: Path) -> dict[str, Path]:
    """By name, the latest first. A request only ever chooses among these."""
    found = (path for path in (home / "replays").glob("*") if path.suffix in KINDS)
    return {path.name: path for path in sorted(found, reverse=True)}
