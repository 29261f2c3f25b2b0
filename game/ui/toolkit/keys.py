"""Keys as the pages see them: a printable character, or a name such as ``enter``."""

_ALIASES = {"kp_begin": "5", "kp_enter": "enter", "ctrl+h": "backspace", "ctrl+j": "enter"}
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_LABELS = {"escape": "Esc", " ": "Space", "pageup": "PgUp", "pagedown": "PgDn"}
_LAYOUTS = {
    "йцукенгшщзхъфывапролджэячсмитьбюіїє": "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'",
    "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄ": 'QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>S}"',
    "ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",
    "ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ": "ERTYUIOPASDFGHJKLZXCVBNM",
}
"""Russian, Ukrainian and Greek letters, and what a US keyboard has in their places."""
_BY_PLACE = str.maketrans("".join(_LAYOUTS), "".join(_LAYOUTS.values()))
HELD = 0.2
"""A key that comes again within this many seconds is being held down."""


def keys_of(name: str, character: str | None) -> list[str]:
    """What was pressed. Esc and a quick letter arrive as one Alt key; a bare modifier is none."""
    # Some terminals send a chord's letter along with it. With Alt as well it is AltGr.
    chord = name.startswith("ctrl+") and "alt+" not in name
    if character and character.isprintable() and not chord:
        return (
            ["escape", character]
            if name.startswith("alt+") and "ctrl+" not in name
            else [character]
        )
    if name.rpartition("_")[2] in _MODIFIERS:
        return []
    return [_ALIASES.get(name, name)]


def by_place(key: str) -> str:
    """The key that is in the same place on a US keyboard, for a layout without Latin letters."""
    return key.translate(_BY_PLACE)


def label(key: str) -> str:
    return _LABELS.get(key) or (key if len(key) == 1 else key.title())
