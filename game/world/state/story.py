"""Stories and the chronicle as plain, saveable state."""

from msgspec import Struct

from game.packs.occasions import Occasion


class Timer(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A flag that is waiting to be set."""

    flag: str
    to: int
    by: int
    due: int
    depth: int | None
    """The floor whose flag it is, or None for the run's."""


class StoryState(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How far the packs' stories, cues and people have got."""

    flags: dict[str, int] = {}
    timers: list[Timer] = []
    afoot: list[str] = []
    """The ids of this run's stories."""
    asked: list[str] = []
    """The topics that have been raised, as ``person/topic``."""
    cued: list[str] = []
    """The cues that work once, and have."""
    scenes_met: list[str] = []


class Beat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A turning point of the run."""

    depth: int
    occasion: Occasion
    kind: str
    """Of its subject: a kind of entry, or ``companion`` or ``mode``."""
    subject: str
    """An id, or a companion's name."""
    detail: str = ""
