"""The player's settings, in one TOML file that they may also edit by hand."""

import tomllib
from pathlib import Path

import msgspec
import tomli_w
from msgspec import Struct

from game.packs.files import read_text
from game.packs.problems import PackError
from game.storage.files import FORMAT, StorageError, check_format, home, write_safely


class Settings(Struct, frozen=True, kw_only=True):
    """``packs`` are the names of those on the shelf that are switched on."""

    format: int = FORMAT
    packs: tuple[str, ...] = ()


def path() -> Path:
    return home() / "settings.toml"


def load() -> Settings:
    if not path().exists():
        return Settings()
    try:
        document = tomllib.loads(read_text(path()))
        check_format(document.get("format"), path())
        return msgspec.convert(document, Settings)
    except PackError as error:
        raise StorageError(str(error)) from error
    except (ValueError, RecursionError) as error:
        raise StorageError(f"{path()} is wrong: {error}; mend it or remove it") from error


def save(settings: Settings) -> None:
    write_safely(path(), tomli_w.dumps(msgspec.to_builtins(settings)).encode())
