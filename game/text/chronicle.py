"""The run's story, for the last screen and its account."""

from itertools import groupby

from game.packs.content import Content, table_name
from game.packs.definitions import Species
from game.play.view import View
from game.text.templates import say, sentence
from game.text.words import the_monster
from game.world.state import Beat


def story(content: Content, view: View) -> list[str]:
    """A paragraph for each stay on a floor on which anything turned."""
    paragraphs = []
    for depth, beats in groupby(view.story, key=lambda beat: beat.depth):
        told = " ".join(_beat(content, view, beat) for beat in beats)
        place = say("split.floor", depth=depth) if depth else say("story_beat.above")
        paragraphs.append(f"{place}. {told}")
    return paragraphs


def _beat(content: Content, view: View, beat: Beat) -> str:
    name = beat.subject
    if beat.kind != "companion":
        entry = getattr(content, table_name(beat.kind))[beat.subject]
        name = the_monster(entry) if isinstance(entry, Species) else entry.name
    key = ".".join(filter(None, ("story_beat", beat.kind, beat.occasion, beat.detail)))
    return sentence(key, name=name, hero=view.hero.name)
