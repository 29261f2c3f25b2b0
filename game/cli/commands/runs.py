"""``deepwick runs``."""

from argparse import Namespace
from contextlib import closing

from game.cli.common import BAD_CALL, WRONG, Failure, print_json, warn
from game.packs.problems import printable
from game.storage.records.history import History
from game.storage.records.run_labels import BROKEN_OFF, marked_time
from game.storage.records.summary import Listing, StoredRun
from game.storage.saves import owed_replays


def run(args: Namespace) -> None:
    history = History(thorough=True)
    if args.delete is not None:
        _delete(_find(history, args.delete))
    elif args.give_up is not None:
        _give_up(_find(history, args.give_up))
    else:
        owed_replays.write(history)
        _list(history, as_json=args.json)


def _list(history: History, *, as_json: bool) -> None:
    listings = []
    for save in history.saves():
        if isinstance(save, Listing):
            listings.append(save)
        else:
            warn(f"run {save.id}: {save.why}")
    if as_json:
        print_json(list(map(_as_json, listings)))
    elif not listings:
        print("No runs yet. Start one with `deepwick play`.")
    else:
        figures = f"{'commands':>8}  {'ending':8}{'time ':>11}"
        modes = max(len("campaign"), *(len(listing.header.mode) for listing in listings)) + 2
        heading = f"{'id':8}{'started (UTC)':18}{'mode':{modes}}{figures} seed"
        print("\n".join([heading, *(_row(listing, modes) for listing in listings)]))
        if any(listing.broken_off for listing in listings):
            print(BROKEN_OFF)


def _row(listing: Listing, modes: int) -> str:
    header = listing.header
    started = header.started[:16].replace("T", " ")
    figures = f"{listing.commands:8}  {listing.ending or 'alive':8}{marked_time(listing):>11} "
    return printable(f"{listing.id:8}{started:18}{header.mode:{modes}}{figures}{header.seed}")


def _as_json(listing: Listing) -> dict[str, object]:
    replay = listing.replay
    return {
        "id": listing.id,
        "seed": listing.header.seed,
        "mode": listing.header.mode,
        "commands": listing.commands,
        "ending": listing.ending,
        "replay": str(replay) if replay.exists() else None,
        "started": listing.header.started,
        "played_ms": listing.played_ms,
        "resumed": listing.resumed,
        "paused": listing.paused,
        "folder": str(listing.folder),
    }


def _find(history: History, word: str) -> StoredRun:
    word = word.strip()
    found = [save for save in history.saves() if word == save.name or word.lower() == save.id]
    if not found:
        raise Failure(f"there is no run `{word}`; `deepwick runs` lists their ids", BAD_CALL)
    if len(found) > 1:
        names = ", ".join(save.name for save in found)
        raise Failure(f"several runs have that id; give one of these instead: {names}", BAD_CALL)
    return found[0]


def _delete(save: StoredRun) -> None:
    from game.storage.saves import folders

    folders.delete(save)
    warn(f"run {save.id} is deleted")


def _give_up(save: StoredRun) -> None:
    from game.play.commands import Abandon
    from game.storage.files import WouldLoseMoves
    from game.storage.saves.saved_run import SavedRun

    try:
        saved = SavedRun.resume(save.folder)
    except WouldLoseMoves as loss:
        raise Failure(f"{loss} Open it in the game to choose, or delete it.", WRONG) from loss
    with closing(saved):
        if saved.run.ending:
            raise Failure(f"run {save.id} has ended already", BAD_CALL)
        saved.apply(Abandon())
    for notice in saved.notices:
        warn(notice)
    warn(f"run {save.id} is given up")
