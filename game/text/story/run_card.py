"""A run in a few short lines, to paste where others will see it. It spoils nothing of the seed."""

from itertools import groupby

from game.packs.content import Content
from game.packs.occasions import Occasion
from game.packs.reading.control_characters import tamed
from game.play.view import View
from game.text.story.chronicle import is_a_stake
from game.text.templates import capitalised, say
from game.text.times import clock
from game.world.state.run import Fate


def run_card(content: Content, view: View, played_ms: int) -> list[str]:
    """Its stakes are grouped by encounter: a full square for each that was won."""
    hero, tally, fate = view.hero, view.tally, view.ending.fate if view.ending else Fate.WON
    scenes = groupby(filter(is_a_stake, view.chronicle), key=lambda beat: beat.subject)
    marks = ["".join("■" if x.occasion is Occasion.DONE else "□" for x in xs) for _, xs in scenes]
    time = clock(played_ms, tenths=False)
    lines = [
        say("run_card.title", mode=content.modes[view.mode].name, seed=tamed(view.seed)),
        say(f"run_card.{fate}", name=hero.name, depth=view.depth),
        say("run_card.figures", score=f"{tally.score:,}", time=time, rounds=tally.rounds),
        say("run_card.stakes", marks=" ".join(marks)) if marks else "",
        capitalised(", ".join(content.items[name].name for name in hero.heirlooms)),
    ]
    return list(filter(None, lines))
