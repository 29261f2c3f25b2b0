"""Which key does which action. The actions' ids are public: settings and plain mode use them."""

import re
from collections.abc import Mapping

from game.text.templates import messages
from game.ui.toolkit.keys import label
from game.world.grid.geometry import Direction

Bindings = Mapping[str, tuple[str, ...]]

_WAYS = {
    Direction.N: ("north", "k", "8", "up"),
    Direction.S: ("south", "j", "2", "down"),
    Direction.W: ("west", "h", "4", "left"),
    Direction.E: ("east", "l", "6", "right"),
    Direction.NW: ("north-west", "y", "7", "home"),
    Direction.NE: ("north-east", "u", "9", "pageup"),
    Direction.SW: ("south-west", "b", "1", "end"),
    Direction.SE: ("south-east", "n", "3", "pagedown"),
}
STEPS = {action: direction for direction, (action, *_) in _WAYS.items()}
RUNS = {f"run-{action}": direction for action, direction in STEPS.items()}
DEFAULTS: Bindings = {
    "explore": ("o",),
    "fight": ("tab",),
    "next-foe": (" ",),
    "push": ("p",),
    "shove": ("e",),
    "stakes": ("q",),
    "dash": ("E",),
    "fire": ("f",),
    "throw": ("T",),
    "cast": ("z",),
    "talk": ("t",),
    "flee": ("F",),
    "danger": ("v",),
    "wait": (".", "5"),
    "search": ("s",),
    "close": ("c",),
    "dig": ("X",),
    "light": ("w",),
    "pace": ("r",),
    "lamp": ("I",),
    "pay": ("$",),
    "take": ("g", ","),
    "pack": ("i",),
    "use": ("a",),
    "mend": ("M",),
    "heirloom": ("A",),
    "drop": ("d",),
    "descend": (">",),
    "ascend": ("<",),
    "homeward": ("W",),
    "deepest": ("D",),
    "look": ("x",),
    "sheet": ("@",),
    "journal": ("V",),
    "log": ("m",),
    "order": ("P",),
    "codex": ("C",),
    "help": ("?",),
    "commands": (":", "ctrl+p"),
    "settings": ("O",),
    "splits": ("=",),
    "ghost": ("G",),
    "pause": ("Z",),
    "restart": ("ctrl+r",),
    "save": ("S",),
    "abandon": ("Q",),
    "conjure": ("&",),
    "reload": ("R",),
    "refresh": ("+",),
    **{action: tuple(keys) for action, *keys in _WAYS.values()},
    **{f"run-{way}": (key.upper(), f"shift+{name}") for way, key, _, name in _WAYS.values()},
}
FIXED = ("enter", "escape", "up", "down", "left", "right", "ctrl+c", "ctrl+q")
"""With these alone the whole game can be played, so they cannot be given away."""
_NAMES = "tab|backspace|insert|delete|home|end|pageup|pagedown|up|down|left|right"
_KEY = rf"((ctrl|shift)\+)*(.|f\d+|{_NAMES})"


def name_of(action: str) -> str:
    if action in STEPS or action in RUNS:
        return action.replace("run-", "Run ") if action in RUNS else f"Step {action}"
    return str(messages("help")["actions"][action])


def faults(rebound: Bindings) -> list[str]:
    """What is wrong with the bindings in the settings."""
    found = [f"there is no action `{action}`" for action in rebound if action not in DEFAULTS]
    owners: dict[str, str] = {}
    for action, keys in rebound.items():
        for key in keys:
            if key in FIXED and key not in DEFAULTS.get(action, ()):
                found.append(f"`{key}` cannot be rebound")
            elif not (key.isprintable() and re.fullmatch(_KEY, key)):
                found.append(f"{key!r} is not a key; write one character, or a name like `ctrl+e`")
            elif owners.setdefault(key, action) != action:
                found.append(f"`{key}` is given to both `{owners[key]}` and `{action}`")
    return found


class Keymap:
    """A key that the player has bound is taken from whichever action had it by default."""

    def __init__(self, rebound: Bindings) -> None:
        self._rebound = rebound
        taken = {key for keys in rebound.values() for key in keys}
        self.keys: Bindings = {
            action: (
                *(key for key in rebound.get(action, ()) if key not in FIXED),
                *(k for k in keys if k in FIXED or (action not in rebound and k not in taken)),
            )
            for action, keys in DEFAULTS.items()
        }
        self._actions = {key: action for action, keys in self.keys.items() for key in keys}

    def robbed(self) -> list[str]:
        """The actions that the player's bindings have left with no key, without naming them."""
        return [
            action for action, keys in self.keys.items() if not keys and action not in self._rebound
        ]

    def action(self, key: str) -> str:
        return self._actions.get(key, "")

    def key(self, action: str) -> str:
        """The one that is shown, if it has any."""
        return next(iter(self.keys[action]), "")

    def label(self, action: str) -> str:
        return label(self.key(action)) or "(no key)"

    def fill(self, text: str) -> str:
        """Put keys in the place of ``<explore>`` and the like."""
        return re.sub(r"<([a-z-]+)>", lambda match: self.label(match[1]), text)

    def with_key(self, action: str, key: str) -> Bindings:
        """The settings in which this is the action's first key. Its old owner gets the old one."""
        keys, old = dict(self.keys), self.key(action)
        swap = {old: key, key: old}
        for other in {action, self.action(key)} - {""}:
            keys[other] = tuple(filter(None, (swap.get(k, k) for k in keys[other])))
        if not old or old in FIXED:
            keys = {a: tuple(k for k in own if k != key) for a, own in self.keys.items()}
            keys[action] = (key, *keys[action])
        return {action: own for action, own in keys.items() if own != DEFAULTS[action]}


class PlainKeymap(Keymap):
    """For plain mode, in which an action is typed by its id."""

    def __init__(self) -> None:
        super().__init__({action: (action,) for action in DEFAULTS})

    def label(self, action: str) -> str:
        return action

    def fill(self, text: str) -> str:
        return super().fill(text.replace("Press <", "Type <").replace("press <", "type <"))
