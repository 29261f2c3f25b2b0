"""Playing a journal's commands again, for opening a save and for verifying a replay."""

from game.packs.content import Content
from game.packs.problems import PackError
from game.play import hashes
from game.play.commands import Refused
from game.play.live_run import LiveRun
from game.storage.journal import Entry, Header


def begin(header: Header, content: Content) -> LiveRun:
    """The run as it was before its first command. Raises ``PackError`` or ``ValueError``."""
    if header.hashing not in hashes.METHODS:
        raise ValueError("its hashes are of an unknown kind")
    return LiveRun(
        header.seed, mode=header.mode, quick=header.quick, content=content, hashing=header.hashing
    )


def mismatch(run: LiveRun, entry: Entry) -> str:
    """Play its command, and say how that goes otherwise than it did, if it does."""
    try:
        run.apply(entry.do)
    except PackError as error:
        return str(error)
    except Refused as refused:
        return f"the game refuses it ({refused.reason})"
    return "" if run.hash == entry.hash else "it does not give what was recorded"
