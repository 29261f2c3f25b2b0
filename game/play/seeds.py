"""What a run starts from: checking a typed seed or mode, and making a readable or a daily seed."""

import re
import secrets
from collections.abc import Collection
from datetime import UTC, date, datetime

from game.packs.problems import printable, suggest
from game.packs.reading.control_characters import is_unruly
from game.rules.chance import canonical_seed

DEFAULT_MODE = "sprint"
LONGEST_SEED = 200

_CHANCE = secrets.SystemRandom()
_ADJECTIVES = """amber ashen bitter black bold brass brisk cold copper crooked damp deep dusty faint
    gilded green grey hollow idle iron lame last lean lost lucky mossy old pale quiet red rusty
    salt silver slow sly sooty stray tallow tin wild"""
_NOUNS = """adit anvil badger bat bell candle cart crow dog eel ember fox gecko goose hare heron
    key lamp lode mole moth newt owl pick pony rat rook rope seam shaft slate snail spade stoat
    toad vein well wick wren yew"""


def checked_seed(seed: str) -> str:
    """The seed in the form that is kept and shown. Raises ``ValueError`` for an unusable one."""
    seed = canonical_seed(seed)
    if not 0 < len(seed) <= LONGEST_SEED:
        raise ValueError(f"a seed is from 1 to {LONGEST_SEED} characters long")
    if is_unruly(seed):
        raise ValueError("a seed cannot hold control characters")
    return seed


def check_mode(mode: str, modes: Collection[str]) -> None:
    if mode not in modes:
        raise ValueError(f"there is no mode `{printable(mode)}`; {suggest(mode, modes)}")


def random_seed() -> str:
    words = (_CHANCE.choice(_ADJECTIVES.split()), _CHANCE.choice(_NOUNS.split()))
    return f"{'-'.join(words)}-{_CHANCE.randrange(10, 100)}"


def today() -> date:
    return datetime.now(UTC).date()


def daily_seed(day: date | None = None) -> str:
    """The same for everyone on one UTC date."""
    return f"daily-{day or today():%Y-%m-%d}"


def is_a_later_daily(seed: str) -> bool:
    return bool(re.fullmatch(r"daily-\d{4}-\d\d-\d\d", seed)) and seed > daily_seed()
