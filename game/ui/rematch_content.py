"""The content with which to play the seed of an earlier run again."""

from contextlib import suppress

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import PackError
from game.storage import installed_packs
from game.storage.content_copy import ContentCopy
from game.storage.journal import Header
from game.storage.replays.replay import Replay
from game.versions import EDITION


def to_restart(header: Header, own: Content, loaded: Content) -> Content:
    """An older edition's ``own`` gives a run that nobody else can play, so it comes last."""
    if header.edition == EDITION:
        return own
    if header.mode in loaded.modes:
        return loaded
    with suppress(PackError):
        paths = [path for name in header.packs if (path := installed_packs.named(name))]
        todays = load_packs(installed_packs.with_requirements(paths))
        if header.mode in todays.modes:
            return todays
    return own


def to_race(rival: Replay, loaded: Content) -> Content:
    """The rival's own, so that the mine is the same. Raises ``PackError`` or ``ValueError``."""
    header = rival.header
    same = header.mode in loaded.modes and loaded.for_mode(header.mode).digest == header.content
    if same or header.edition != EDITION or not rival.content:
        return loaded
    return replace(ContentCopy.parse(rival.content).load(checked=False), packs=header.packs)
