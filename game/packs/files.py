"""Finding a pack's files and reading their TOML."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from game.packs.problems import PackError, Problem

MOST_BYTES = 5_000_000

_PACKAGE = Path(__file__).resolve().parent.parent


def checkout() -> Path | None:
    """The source tree that the game runs from, or None if it was installed from a wheel."""
    return None if (_PACKAGE / "content").is_dir() else _PACKAGE.parent


def core_pack() -> Path:
    return (checkout() or _PACKAGE) / "content" / "core"


def pack_files(path: Path) -> list[Path]:
    """A pack is one file, or every ``.toml`` file in and below a folder."""
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in path.rglob("*")
        if file.suffix.lower() == ".toml" and not file.name.startswith(".")
    ]
    if not files:
        raise _unreadable(path, "this folder holds no .toml file")
    return sorted(files, key=Path.as_posix)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, f"cannot be read: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise _unreadable(path, f"is over {MOST_BYTES // 1_000_000} MB; split it")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise _unreadable(path, f"line {line} is not UTF-8; save the file as UTF-8") from None
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", text))
    except RecursionError:
        raise _unreadable(path, "is nested too deeply") from None
    except ValueError as error:
        raise _unreadable(path, f"is not valid TOML: {error}{_likely_cause(text)}") from None


def _likely_cause(text: str) -> str:
    if "\0" in text:
        return "; it looks like UTF-16 without a byte order mark, so save it as UTF-8"
    if any(f"= {quote}" in text for quote in "“”‘’„"):
        return '; it has curly quotes where TOML needs straight ones (")'
    if "\u00a0" in text:
        return "; it has no-break spaces, where TOML needs plain ones"
    return "; remove the ``` lines around it" if "```" in text else ""


def _unreadable(path: Path, message: str) -> PackError:
    return PackError([Problem(str(path), "", message)])
