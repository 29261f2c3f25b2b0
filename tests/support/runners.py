"""Other people's replays, made from the committed winning Sprint."""

import hashlib

from msgspec.structs import replace

from game.storage.content_copy import ContentCopy
from game.storage.replays import replay
from tests.support.saves import WIN

SEED = replay.read(WIN).header.seed


def replay_by(path, runner, *, pace=100, change=lambda entries: entries, **header):
    """By hand, at ``pace`` milliseconds a command. It is sealed properly, whatever is changed."""
    won = replay.read(WIN)
    own = {"id": hashlib.md5(path.name.encode()).hexdigest(), "runner": runner, "assisted": False}
    entries = [replace(entry, ms=n * pace) for n, entry in enumerate(won.entries, 1)]
    content = ContentCopy.parse(won.content)
    replay.write(path, replace(won.header, **own | header), content, change(entries))
    return path


def false_win(entries):
    return [replace(entries[0], ms=0, ending="won", splits={"exit": 0})]
