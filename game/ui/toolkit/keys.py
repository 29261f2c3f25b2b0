"""Keys as the pages see them: a printable character, or a name such as ``enter``."""

_ALIASES = {"kp_begin": "5", "kp_enter": "enter", "ctrl+h": "backspace", "ctrl+j": "enter"}
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_LABELS = {"escape": "Esc", " ": "Space", "pageup": "PgUp", "pagedown": "PgDn"}
HELD = 0.15
"""A key that comes again within this many seconds is being held down."""


def keys_of(name: str, character: str | None) -> list[str]:
    """What was pressed. Esc and a quick letter arrive as one Alt key; a bare modifier is none."""
    if character and character.isprintable():
        return ["escape", character] if name.startswith("alt+") else [character]
    if name.rpartition("_")[2] in _MODIFIERS:
        return []
    return [_ALIASES.get(name, name)]


def label(key: str) -> str:
    return _LABELS.get(key) or (key if len(key) == 1 else key.title())
