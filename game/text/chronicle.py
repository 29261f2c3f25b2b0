"""The run's story, for the last screen and its account."""

from itertools import groupby

from game.packs.content import Content, table_name
from game.packs.definitions import Species
from game.packs.occasions import Occasion
from game.play.view import View
from game.text.templates import listed, say, sentence
from game.text.words import the_monster
from game.world.state import Beat

_SETTLED = (Occasion.DONE, Occasion.FAILED)


def story(content: Content, view: View) -> list[str]:
    """A paragraph for each stay on a floor on which anything turned."""
    paragraphs = []
    for depth, beats in groupby(view.story, key=lambda beat: beat.depth):
        scenes = groupby(
            beats,
            key=lambda x: x.subject if x.occasion in _SETTLED and x.kind == "encounter" else "",
        )
        told = " ".join(
            _stakes(content.encounters[scene].name, list(some))
            if scene
            else " ".join(_beat(content, view, beat) for beat in some)
            for scene, some in scenes
        )
        place = say("split.floor", depth=depth) if depth else say("story_beat.above")
        paragraphs.append(f"{place}. {told}")
    return paragraphs


def _stakes(encounter: str, beats: list[Beat]) -> str:
    parts = (
        say(f"story_beat.encounter.{outcome}", names=listed(names))
        for outcome in _SETTLED
        if (names := [say("words.the", name=x.detail) for x in beats if x.occasion is outcome])
    )
    return f"{encounter}: {', '.join(parts)}."


def _beat(content: Content, view: View, beat: Beat) -> str:
    name = beat.subject
    if beat.kind != "companion":
        entry = getattr(content, table_name(beat.kind))[beat.subject]
        name = the_monster(entry) if isinstance(entry, Species) else entry.name
    name = name.lower() if beat.kind == "encounter" else name
    key = ".".join(filter(None, ("story_beat", beat.kind, beat.occasion, beat.detail)))
    return sentence(key, name=name, hero=view.hero.name)
