"""Finding a pack's files, and reading them as text however they were saved."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PureWindowsPath

from game.packs.problems import PackError, Problem

MOST_BYTES = 5_000_000
MOST_FILES = 2000
MOST_ZIPPED = 20_000_000
"""Bytes, of a zip and of all the TOML in it."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PACKAGE = Path(__file__).resolve().parents[2]


def checkout() -> Path | None:
    """The source tree that the game runs from, or None if it was installed from a wheel."""
    return None if (_PACKAGE / "content").is_dir() else _PACKAGE.parent


def shipped(name: str) -> Path:
    return (checkout() or _PACKAGE) / "content" / name


def core_pack() -> Path:
    return shipped("core")


def pack_texts(path: Path) -> list[tuple[Path, Callable[[], str]]]:
    """Each file of a pack, with a way to read it. Both can raise ``PackError``."""
    if is_zip(path):
        return [(path / name, partial(decode, data, path / name)) for name, data in _unzipped(path)]
    return [(file, partial(read_text, file)) for file in pack_files(path)]


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _unzipped(path: Path) -> list[tuple[str, bytes]]:
    """Its ``.toml`` files, in memory. Nothing is ever unpacked on to the disk."""
    try:
        if path.stat().st_size > MOST_ZIPPED:
            raise _unreadable(path, f"this zip is over {MOST_ZIPPED // 1_000_000} MB")
        with zipfile.ZipFile(path) as archive:
            files = []
            for name, member in _members(path, archive):
                with archive.open(member) as file:
                    files.append((name, file.read(MOST_BYTES + 1)))
            return files
    except OSError as error:
        raise _unreadable(path, f"cannot be read: {error.strerror or error}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise _unreadable(path, f"this is not a zip, or is damaged: {error}") from None


def _members(path: Path, archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name = PureWindowsPath(member.filename)  # It parts at either slash, and knows drives.
        if name.anchor or ".." in name.parts:
            raise _unreadable(
                path, f"`{member.filename[:80]}` points outside the zip; zip it again"
            )
        hidden = any(part.startswith(".") or part == "__MACOSX" for part in name.parts)
        if name.suffix.lower() != ".toml" or hidden or member.is_dir():
            continue
        if member.flag_bits & 1:
            raise _unreadable(path, "this zip has a password; zip it again without one")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _unreadable(path, "this zip is packed by an unusual method; use Deflate")
        if members.setdefault(name.as_posix(), member) is not member:
            raise _unreadable(path, f"this zip holds `{name.as_posix()[:80]}` twice")
    if not 0 < len(members) <= MOST_FILES:
        count = f"over {MOST_FILES:,} .toml files" if members else "no .toml file"
        raise _unreadable(path, f"this zip holds {count}")
    if sum(member.file_size for member in members.values()) > MOST_ZIPPED:
        raise _unreadable(path, f"this zip unpacks to over {MOST_ZIPPED // 1_000_000} MB")
    return sorted(members.items())


def pack_files(path: Path) -> list[Path]:
    """Those on the disk: one file, or every ``.toml`` file in and below a folder."""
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
