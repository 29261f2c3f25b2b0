"""Files in the home folder that are only ever added to, a line of JSON at a time."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from game.storage.files import home

T = TypeVar("T")


def read(name: str, kind: type[T]) -> list[T]:
    """Without any line that was cut short or spoilt."""
    found, decode = [], msgspec.json.Decoder(kind).decode
    with suppress(OSError):
        for line in (home() / name).read_bytes().splitlines():
            with suppress(ValueError, RecursionError):
                found.append(decode(line))
    return found


def add(name: str, *notes: object) -> None:
    """The newline comes first, so that a line that was cut short does not spoil the next.

    A note is not worth stopping for, so a home that cannot be written goes without it.
    """
    with suppress(OSError):
        (home() / name).parent.mkdir(parents=True, exist_ok=True)
        with (home() / name).open("ab") as file:
            file.write(b"".join(b"\n" + msgspec.json.encode(note) for note in notes))
