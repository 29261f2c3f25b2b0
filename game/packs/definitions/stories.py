"""Stories, and the people who have something to say in them (STORY-1, STORY-2)."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.packs.definitions.base import NOT_EMPTY, Definition
from game.packs.definitions.modes import Option
from game.packs.effects import Effect
from game.packs.fields import (
    Depths,
    ItemId,
    MonsterId,
    Name,
    Percent,
    Prose,
    RegionId,
    SceneId,
    StoryId,
    Word,
)
from game.packs.flags import Given
from game.packs.powers import Cues


class Passage(Struct, frozen=True, kw_only=True):
    """Words that are true while some flags hold."""

    text: Prose
    given: Given = ()


class News(Passage, frozen=True, kw_only=True):
    lights: Percent = 100


class Epilogue(Passage, frozen=True, kw_only=True):
    name: Name = ""


class Story(Definition, frozen=True, kw_only=True):
    keeper: MonsterId | None = None
    region: RegionId | None = None
    cues: Cues = ()
    notes: tuple[Passage, ...] = ()
    news: tuple[News, ...] = ()
    homecoming: SceneId | None = None
    endings: tuple[Epilogue, ...] = ()


class PersonTopic(Struct, frozen=True, kw_only=True):
    """One of a person's ``topics``."""

    id: Word
    label: Name
    text: Prose
    story: StoryId | None = None
    given: Given = ()
    clue: Prose = ""
    asks: ItemId | None = None
    again: bool = False
    effects: tuple[Effect, ...] = ()
    choices: Annotated[tuple[Option, ...], Meta(max_length=6)] = ()


class Haunt(StrEnum):
    VILLAGE = "village"
    SANCTUARY = "sanctuary"


class Person(Definition, frozen=True, kw_only=True):
    found_in: Haunt = Haunt.VILLAGE
    depth: Depths = (1, 99)
    monster: MonsterId | None = None
    story: StoryId | None = None
    given: Given = ()
    greetings: tuple[Passage, ...] = ()
    topics: Annotated[tuple[PersonTopic, ...], NOT_EMPTY]

    def topic(self, name: str) -> PersonTopic | None:
        return next((topic for topic in self.topics if topic.id == name), None)
