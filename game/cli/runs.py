"""``deepwick runs``."""

from argparse import Namespace

from game.cli.common import print_json, warn
from game.packs.problems import printable
from game.storage.catalog import Listing, list_runs


def run(args: Namespace) -> None:
    listings, errors = list_runs()
    for error in errors:
        warn(error)
    if args.json:
        print_json(list(map(_as_json, listings)))
    elif not listings:
        print("No runs yet. Start one with `deepwick play`.")
    else:
        print(f"{'started (UTC)':18}{'mode':10}{'commands':>8}  {'ending':8}seed")
        for listing in listings:
            header = listing.header
            started = header.started[:16].replace("T", " ")
            figures = f"{listing.commands:8}  {listing.ending or 'alive':8}"
            print(printable(f"{started:18}{header.mode:10}{figures}{header.seed}"))


def _as_json(listing: Listing) -> dict[str, object]:
    return {
        "seed": listing.header.seed,
        "mode": listing.header.mode,
        "commands": listing.commands,
        "ending": listing.ending,
        "replay": str(listing.replay) if listing.replay.exists() else None,
        "started": listing.header.started,
        "played_ms": listing.played_ms,
        "folder": str(listing.source),
    }
