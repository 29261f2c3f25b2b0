"""Deepwick's public API. Everything else in this package is private.

The names load on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.packs.load import load_packs
    from game.packs.problems import PackError
    from game.play.commands import Refused
    from game.play.run import Run

__all__ = ["PackError", "Refused", "Run", "load_packs"]

_HOMES = {
    "PackError": "game.packs.problems",
    "Refused": "game.play.commands",
    "Run": "game.play.run",
    "load_packs": "game.packs.load",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
