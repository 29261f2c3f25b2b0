"""Keys as the pages see them: a printable character, or a name such as ``enter``."""

from game.world.geometry import Direction

_STEP_KEYS = {
    Direction.N: ("k", "8", "up"),
    Direction.S: ("j", "2", "down"),
    Direction.W: ("h", "4", "left"),
    Direction.E: ("l", "6", "right"),
    Direction.NW: ("y", "7", "home"),
    Direction.NE: ("u", "9", "pageup"),
    Direction.SW: ("b", "1", "end"),
    Direction.SE: ("n", "3", "pagedown"),
}
STEPS = {key: direction for direction, keys in _STEP_KEYS.items() for key in keys}
RUNS = {
    key: direction
    for direction, (letter, _, name) in _STEP_KEYS.items()
    for key in (letter.upper(), f"shift+{name}")
}

_ALIASES = {"kp_begin": "5", "kp_enter": "enter", "ctrl+h": "backspace", "ctrl+j": "enter"}
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_LABELS = {"enter": "Enter", "escape": "Esc", "tab": "Tab", " ": "Space", "ctrl+r": "Ctrl+R"}


def keys_of(name: str, character: str | None) -> list[str]:
    """What was pressed. Esc and a quick letter arrive as one Alt key; a bare modifier is none."""
    if character and character.isprintable():
        return ["escape", character] if name.startswith("alt+") else [character]
    if name.rpartition("_")[2] in _MODIFIERS:
        return []
    return [_ALIASES.get(name, name)]


def label(key: str) -> str:
    return _LABELS.get(key, key)
