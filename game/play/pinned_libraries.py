"""The libraries whose version can change what a seed gives. ``pyproject.toml`` pins each."""

import tcod

IN_USE: tuple[str, ...] = (f"tcod {tcod.__version__}",)
"""tcod works out sight and paths."""


def difference(recorded: tuple[str, ...]) -> str:
    """How those that a run was played with differ from these. Empty if they do not."""
    if not recorded or set(recorded) == set(IN_USE):
        return ""
    return f"it was played with {' and '.join(recorded)}, and this is {' and '.join(IN_USE)}"
