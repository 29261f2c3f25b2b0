"""How each snapshot is reached. The mine is staged, so that a change to the floors moves none."""

import re
from pathlib import Path

from game.engine.context import Context
from game.gm import rounds
from game.play.live_run import LiveRun
from game.storage import settings
from game.storage.saves.session import Session
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import hall

SMALL, LARGE = (80, 24), (120, 40)
KIT = ["sword", "shield", "medium-armor", "torch", "supply", "tonic-of-health"]


def fight(size):
    rows = ("<...r......", "..F@d..t..k", "..B.d.x..k.", "....r......")
    table = hall(
        *rows, d="dog", r="rat", k="knocker", t="silver-ingot", x="lever", gear=KIT, hero={"hd": 2}
    )
    table.load(attack=[15, 4, 17, 3, 16, 12], defence=[6, 14, 2, 18, 5, 9], death=[1, 6, 6])
    return Screen.at(table, size).press("l")


def quiet(*keys):
    rows = ("<.....___", "@.F.s._>_", "..d...___")
    table = hall(*rows, s="bow", d="myconid", mood=Mood.IDLE, gear=KIT, hero={"hd": 2})
    rounds.refresh_sight(Context(table.met("d", "friendly").world, table.dice))
    return Screen.at(table).press(*keys)


def death():
    table = hall("<@d", d="dog", hero={"hd": 1}).load(attack=[2], defence=[15], death=[1])
    return Screen.at(table).press("l", "enter")


PAGES = {
    "title": Screen,
    "heirlooms": lambda: Screen(Session(LiveRun("snapshot"))).press("enter"),
    "village": lambda: Screen(Session(LiveRun("snapshot"))).press("enter", "enter"),
    "fight-80x24": lambda: fight(SMALL),
    "fight-120x40": lambda: fight(LARGE),
    "pack": lambda: quiet("i"),
    "look": lambda: quiet("x"),
    "talk": lambda: quiet("t"),
    "left-over": lambda: quiet("o", "o"),
    "sanctuary": lambda: quiet(*"llllll", "enter"),
    "hero-sheet": lambda: quiet("@"),
    "help": lambda: quiet("?"),
    "death": death,
}


def file_of(name):
    return Path(__file__).with_name(f"{name}.txt")


def text_of(name):
    """Without what changes by itself: the date and the clock."""
    settings.change(tips=False, animations=False)
    text = re.sub(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD", PAGES[name]().text)
    text = re.sub(r"\b0:\d\d(\.\d)?\b", "m:ss", text)
    return "".join(f"{row.rstrip()}\n" for row in text.splitlines())
