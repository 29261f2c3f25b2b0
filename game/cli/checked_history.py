"""The history, for the commands that rank runs."""

from game.cli.common import with_progress
from game.storage.records.history import History
from game.storage.saves import owed_replays


def checked_history(seed: str | None = None) -> History:
    """With a verdict on every run, or on those of one seed."""
    history = History(thorough=True)
    owed_replays.write(history)
    if unchecked := history.unchecked(seed):
        from game.tools.ranking.referee import check_all

        list(with_progress(check_all(history, unchecked), len(unchecked), "verifying"))
    return history
