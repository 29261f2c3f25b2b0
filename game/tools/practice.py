"""A run taken up again from one of its splits. It is never saved or ranked."""

from game.storage.files import StorageError
from game.storage.records.splits import splits_of
from game.storage.replays.replay import Replay
from game.storage.saves.recording import Recording
from game.tools.ranking.verify import can_be_checked, play_again


def starting_points(source: Replay) -> list[str]:
    """The splits after which there was more to play."""
    return list(splits_of(entry for entry in source.entries if not entry.ending))


class Practice(Recording):
    """Its clock goes on from the split's time, so that it can race the run that it came from."""

    def __init__(self, source: Replay, split: str) -> None:
        """Raises ``StorageError`` if the run cannot be played again as far as that."""
        header, entries = source.header, source.entries
        if not can_be_checked(header):
            raise StorageError("only a run of this edition of the rules can be practised")
        count = next(n for n, entry in enumerate(entries, 1) if split in (entry.splits or ()))
        run, damage = play_again(source, count)
        if run is None or (damage and damage.command <= count):
            raise StorageError(f"that run {damage}")
        super().__init__(run, header, entries[:count])
        self.source, self.split = source, split
        self.ever_assisted = True  # There is no ranking to lose, so nothing is said of it.
