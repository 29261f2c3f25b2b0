"""A finished run as plain text, for sharing."""

import textwrap
from itertools import groupby

from game.packs.reading.control_characters import tamed
from game.play.live_run import LiveRun
from game.storage.records.run_labels import marks, split_rows
from game.storage.records.summary import Listing
from game.storage.replays.frames import ReplayFrame
from game.storage.replays.playback import Playback
from game.text.cards.companions import fates
from game.text.log.narrate import narrate
from game.text.status import status_lines
from game.text.story.chronicle import story
from game.text.story.epitaph_and_feats import build_text, epitaph, feats
from game.text.story.run_card import run_card
from game.text.times import clock
from game.text.words import item_name

_WIDTH = 79
_LAST_ROLLS = 12


def account(run: LiveRun, listing: Listing, frames: list[ReplayFrame]) -> str:
    view, content, header = run.view(), run.content, listing.header
    hero, playback, time = view.hero, Playback(frames), clock(listing.played_ms)
    lines = [line for news in run.log for line in narrate(content, news) if line.dice or line.roll]
    route = [str(frames[n].depth or "village") for n in playback.keyframes]
    underground = [n for n in playback.keyframes if frames[n].depth]
    after = [n for n in playback.keyframes if underground and n > underground[-1]]
    last_map = playback.picture(after[0] - 1 if after else len(frames) - 1).rows()
    carried = ", ".join(item_name(content, item) for item in hero.inventory)
    by = f", run by {tamed(header.runner)}" if header.runner else ""
    paragraphs = [
        run_card(content, view, listing.played_ms),
        [
            epitaph(content, view),
            f"Deepwick {tamed(header.mode)}, seed {tamed(header.seed)}, "
            f"edition {header.edition}{by}; {', '.join(marks(listing))}.",
            f"Score {view.tally.score:,} from a haul of {listing.haul:,} GP, "
            f"in {time} and {listing.rounds:,} rounds.",
        ],
        [
            "; ".join(status_lines(content, view)[:4]) + ".",
            f"Carried: {carried or 'nothing'}.",
            *(
                [f"Knew: {', '.join(content.spells[name].name for name in hero.spells)}."]
                if hero.spells
                else []
            ),
            " ".join([build_text(content, view), *feats(content, view)]).strip(),
        ],
        story(content, view),
        fates(content, view),
        [f"Route: {' > '.join(place for place, _ in groupby(route))}", *split_rows(listing.splits)],
        ["Last rolls:", *(f"  {x.text} ({x.dice or x.roll})" for x in lines[-_LAST_ROLLS:])],
    ]
    prose = (
        "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="    ") for line in part)
        for part in paragraphs
        if part
    )
    return "\n\n".join([*prose, textwrap.dedent("\n".join(last_map)).strip("\n")]) + "\n"
