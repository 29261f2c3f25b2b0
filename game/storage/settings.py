"""The player's settings, in one TOML file that they may also edit by hand."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import msgspec
import tomli
import tomli_w
from msgspec import Meta, Struct

from game.packs.problems import PackError, has_controls
from game.packs.reading.control_characters import tamed
from game.packs.reading.files import read_text
from game.storage import formats
from game.storage.files import StorageError, home, write_safely
from game.storage.journal import LONGEST_NAME


class Palette(StrEnum):
    AUTO = "auto"
    TRUECOLOR = "truecolor"
    C256 = "256"
    C16 = "16"
    NONE = "none"


class Tiles(StrEnum):
    """How wide a tile of the map is: two columns, or one."""

    AUTO = "auto"
    SQUARE = "square"
    NARROW = "narrow"


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The keys of settings.toml."""

    format: int = formats.SETTINGS.version
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """The runner's, which goes into their replays."""
    palette: Palette = Palette.AUTO
    tiles: Tiles = Tiles.AUTO
    color_blind: bool = False
    ascii: bool = False
    animations: bool = True
    tips: bool = True
    brake: bool = True
    """Whether a held key is ignored once danger appears."""
    ghost_by_clock: bool = False
    ask_above: Annotated[int, Meta(ge=0, le=100)] = 30
    """The risk of death, in percent, above which the game asks before an attack."""
    packs: tuple[str, ...] = ()
    """The installed packs that are switched on."""
    keys: dict[str, tuple[str, ...]] = {}
    """The keys of each action that is rebound."""

    def __post_init__(self) -> None:
        if has_controls(self.name):
            raise ValueError("`name` cannot hold control characters")


def path() -> Path:
    return home() / "settings.toml"


def load() -> Settings:
    if not path().exists():
        return Settings()
    try:
        document = {"format": 1} | tomli.loads(read_text(path()))
        document = formats.SETTINGS.upgrade(document, path())
        if "palette" in document:  # 256 and 16 are natural without quotes.
            document["palette"] = str(document["palette"])
        return msgspec.convert(document, Settings)
    except PackError as error:
        raise StorageError(str(error)) from error
    except (ValueError, RecursionError) as error:
        raise StorageError(f"{path()} is wrong: {error}; mend it or remove it") from error


def runner() -> str:
    """Whoever reads the rest of the settings reports any that are broken."""
    try:
        return tamed(load().name.strip())
    except StorageError:
        return ""


def change(**values: Any) -> None:
    """Settings that cannot be read are never written over."""
    changed = msgspec.structs.replace(load(), **values)
    write_safely(path(), tomli_w.dumps(msgspec.to_builtins(changed)).encode())
