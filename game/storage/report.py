"""A finished run as plain text, for sharing."""

import textwrap
from itertools import groupby

from game.play.run import Run
from game.storage.catalog import Listing
from game.storage.records import league
from game.storage.reel import Reel
from game.storage.splits import Splits
from game.storage.stills import Still
from game.text.account import deeds, epitaph
from game.text.narrate import narrate
from game.text.status import status_lines
from game.text.times import clock, split_name
from game.text.words import item_name

_WIDTH = 79
_LAST_ROLLS = 12


def marks(run: Listing) -> list[str]:
    """What sets a run apart from others on its seed."""
    flags = {"quick start": run.header.quick, "resumed": run.resumed}
    packs = [f"pack {name}" for name in run.header.packs]
    return [league(run).value, *(mark for mark, holds in flags.items() if holds), *packs]


def split_rows(splits: Splits) -> list[str]:
    return [
        f"  {split_name(name):10}{clock(split.ms):>10}{split.rounds:9,} rounds"
        for name, split in splits.items()
    ]


def account(run: Run, listing: Listing, stills: list[Still]) -> str:
    view, content, header = run.view(), run.content, listing.header
    hero, reel, time = view.hero, Reel(stills), clock(listing.played_ms)
    lines = [line for news in run.log for line in narrate(content, news) if line.dice or line.roll]
    route = [str(stills[n].depth or "village") for n in reel.keyframes]
    underground = [n for n in reel.keyframes if stills[n].depth]
    after = [n for n in reel.keyframes if underground and n > underground[-1]]
    last_map = reel.picture(after[0] - 1 if after else len(stills) - 1).rows()
    paragraphs = [
        [
            epitaph(content, view),
            f"Deepwick {header.mode}, seed {header.seed}, edition {header.edition}; "
            f"{', '.join(marks(listing))}.",
            f"Haul {listing.haul:,} GP, in {time} and {listing.rounds:,} rounds.",
        ],
        [
            "; ".join(status_lines(content, view)[:4]) + ".",
            f"Carried: {', '.join(item_name(content, item) for item in hero.pack) or 'nothing'}.",
            *[f"Knew: {', '.join(content.spells[name].name for name in hero.spells)}."]
            * bool(hero.spells),
            " ".join(deeds(content, view)),
        ],
        [f"Route: {' > '.join(place for place, _ in groupby(route))}", *split_rows(listing.splits)],
        ["Last rolls:", *(f"  {x.text} ({x.dice or x.roll})" for x in lines[-_LAST_ROLLS:])],
    ]
    prose = (
        "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="    ") for line in part)
        for part in paragraphs
    )
    return "\n\n".join([*prose, textwrap.dedent("\n".join(last_map)).strip("\n")]) + "\n"
