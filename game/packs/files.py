"""Finding a pack's files, and reading them as text however they were saved."""

import codecs
import re
from pathlib import Path

from game.packs.problems import PackError, Problem

MOST_BYTES = 5_000_000
MOST_FILES = 2000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PACKAGE = Path(__file__).resolve().parent.parent


def checkout() -> Path | None:
    """The source tree that the game runs from, or None if it was installed from a wheel."""
    return None if (_PACKAGE / "content").is_dir() else _PACKAGE.parent


def shipped(name: str) -> Path:
    return (checkout() or _PACKAGE) / "content" / name


def core_pack() -> Path:
    return shipped("core")


def pack_files(path: Path) -> list[Path]:
    """A pack is one file, or every ``.toml`` file in and below a folder."""
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in path.rglob("*")
        if file.suffix.lower() == ".toml" and not file.is_dir()
        if not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if len(files) > MOST_FILES:
        raise _unreadable(path, f"this folder holds over {MOST_FILES:,} .toml files")
    if not files:
        raise _unreadable(path, "this folder holds no .toml file")
    return sorted(files, key=Path.as_posix)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MOST_BYTES + 1), path)
    except OSError as error:
        raise _unreadable(path, f"cannot be read: {error.strerror}") from None


def decode(data: bytes, path: Path) -> str:
    """UTF-8, or with a byte order mark UTF-16 or UTF-32. Every line then ends in a newline."""
    if len(data) > MOST_BYTES:
        raise _unreadable(path, f"is over {MOST_BYTES // 1_000_000} MB; split it")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = "is not UTF-8, but a legacy encoding such as Windows-1252; save the file as UTF-8"
        raise _unreadable(path, cause, data.count(b"\n", 0, error.start) + 1) from None
    if text.count("\0") * 4 > len(text):
        raise _unreadable(path, "looks like UTF-16 without a byte order mark; save it as UTF-8")
    return re.sub(r"\r\n?", "\n", text).rstrip("\x1a").lstrip("\ufeff")


def _unreadable(path: Path, message: str, line: int | None = None) -> PackError:
    return PackError([Problem(file=str(path), line=line, message=message)])
