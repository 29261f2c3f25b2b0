"""Random keys, clicks, sizes and lines, with a whole frame or a sane answer required after each."""

import io
import random
from collections import Counter

from game.packs.load import load_packs
from game.storage.saves.saved_run import SavedRun
from game.ui.game_shell import GameShell
from game.ui.keymap import DEFAULTS
from game.ui.loaded_packs import LoadedPacks
from game.ui.plain.loop import PlainMode
from game.ui.preferences import Preferences
from tests.support.audit import check
from tests.support.monkey import Monkey
from tests.support.screen import Screen

KEYS = [
    *(keys[0] for action, keys in DEFAULTS.items() if action != "restart"),
    *"ewqr12龍",
    *("up", "down", "left", "right", "pagedown", "home", "backspace", "shift+tab", "f5"),
    *("o", "tab", "enter", "escape") * 9,
]
SIZES = [(80, 24), (120, 40), (72, 22), (200, 60), (30, 8), (1, 1)]
LINES = [
    *DEFAULTS,
    *("", "go", "about 0", "run", "run ne", "east 3", "n 999", "help {0}", "²", "\x1b[A", "龍 龍"),
    *(f"{verb} {n}" for verb in ("go", "about", "fight", "talk", "fire") for n in (1, 2, 5)),
    *("1", "2", "3", "4", "back", "explore", "fight", "look", "menu") * 5,
]


def _sitting(seed, chance):
    """Half are a monkey's heroes, who may be deep down and carry odd things."""
    if chance.random() < 0.5:
        return SavedRun.start(seed, load_packs(), quick=chance.random() < 0.7)
    run = Monkey(seed).run
    saved = SavedRun.start(seed, load_packs(), mode=run.view().mode)
    saved.run = run
    return saved


def mash_keys(seed, count):
    chance = random.Random(seed)
    screen, seen = Screen(_sitting(seed, chance)), Counter()
    for _ in range(count):
        screen.size = chance.choice(SIZES)
        frame = screen.frame()
        assert {len(row) for row in frame.rows} == {screen.size[0]}
        if chance.random() < 0.1:
            spot = chance.randrange(screen.size[0]), chance.randrange(screen.size[1])
            screen.shell.hover(*spot)
            screen.shell.scroll(chance.randint(-1, 1))
            screen.shell.click(frame, *spot)
            screen.frame()
        screen.shell.key(chance.choice(KEYS))
        for _ in range(10):
            screen.shell.tick()
        seen[type(screen.shell.top).__name__] += 1
        if screen.shell.controller:
            check(screen.run.world)
        if screen.shell.done:
            screen = Screen()
    screen.shell.close_run()
    return seen


def plain_session(saved=None):
    shell = GameShell(LoadedPacks([]), "sprint", saved, preferences=Preferences(plain=True))
    session = PlainMode(shell, io.StringIO(), io.StringIO())
    session.answer("")
    return shell, session


def mash_lines(seed, count):
    chance = random.Random(seed)
    shell, session = plain_session(_sitting(seed, chance))
    seen = Counter()
    for _ in range(count):
        answer = session.answer(chance.choice(LINES))
        assert all(line.isprintable() for line in answer), answer
        seen[type(shell.top).__name__] += 1
        if shell.done:
            shell, session = plain_session()
    shell.close_run()
    return seen
