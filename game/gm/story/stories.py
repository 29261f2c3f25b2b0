"""The run's stories: which they are, and what is true of them now (STORY-1)."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from game.dungeon.regions import guardian_of, regions_of
from game.packs.content import Content
from game.packs.definitions import Epilogue, Mode, News, Passage, Story
from game.world import flags
from game.world.state.run import Fate
from game.world.world import World

P = TypeVar("P", bound=Passage)


class Thread(Struct, frozen=True):
    """One story, as far as the player knows it."""

    story: str
    notes: tuple[str, ...]
    news: News | None
    """Given in the village."""
    ending: Epilogue | None
    """Given once the run is won."""


def pick(seed: str, mode: Mode, content: Content) -> list[str]:
    """The keeper's comes first, and then those of the regions, from the top down."""
    keeper = guardian_of(seed, mode, content)
    regions = [*(region.id for region in regions_of(seed, mode, content)), None]
    fitting = [
        story
        for story in content.stories.values()
        if story.keeper in (None, keeper and keeper.id) and story.region in regions
    ]
    return [x.id for x in sorted(fitting, key=lambda x: (not x.keeper, regions.index(x.region)))]


def afoot(world: World) -> list[Story]:
    return [world.content.stories[name] for name in world.state.story.afoot]


def latest(world: World, passages: Iterable[P]) -> P | None:
    """The last that holds."""
    return next((x for x in reversed(list(passages)) if flags.hold(world, x.given)), None)


def threads(world: World) -> tuple[Thread, ...]:
    won = world.state.ending and world.state.ending.fate is Fate.WON
    return tuple(
        Thread(
            story.id,
            tuple(note.text for note in story.notes if flags.hold(world, note.given)),
            None if world.underground else latest(world, story.news),
            latest(world, story.endings) if won else None,
        )
        for story in afoot(world)
    )


def homecoming(world: World) -> str | None:
    """The scene that is met on the road with the prize."""
    return next((story.homecoming for story in afoot(world) if story.homecoming), None)
