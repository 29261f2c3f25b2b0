"""A run's marks and splits in words, wherever it is listed."""

from game.storage.records.ranking import league
from game.storage.records.splits import Splits
from game.storage.records.summary import Listing
from game.text.times import clock, split_name

BROKEN_OFF = "* The clock was stopped, by a pause or by leaving."
UNVERIFIED = "not verified"


def marks(run: Listing) -> list[str]:
    """What sets a run apart from others on its seed."""
    header = run.header
    flags = {
        f"editions {header.edition} to {header.later_edition}": header.later_edition,
        "assisted": run.assisted and header.later_edition,
        "quick start": header.quick,
        "resumed": run.resumed,
        "paused": run.paused,
        "times lost": header.times_lost,
        UNVERIFIED: run.unverified,
    }
    packs = [f"pack {name}" for name in run.header.packs]
    return [league(run).value, *(mark for mark, holds in flags.items() if holds), *packs]


def marked_time(run: Listing) -> str:
    """The width is the same with or without the mark."""
    return clock(run.played_ms) + ("*" if run.broken_off else " ")


def split_rows(splits: Splits) -> list[str]:
    return [
        f"  {split_name(name):11}{clock(split.ms):>9}{split.rounds:9,} rounds"
        for name, split in splits.items()
    ]
