"""``deepwick runs``."""

from argparse import Namespace

from msgspec.structs import asdict

from game.cli.common import print_json, warn
from game.packs.problems import printable
from game.storage.catalog import list_runs


def run(args: Namespace) -> None:
    listings, errors = list_runs()
    for error in errors:
        warn(error)
    if args.json:
        print_json([asdict(listing) | {"folder": str(listing.folder)} for listing in listings])
    elif not listings:
        print("No runs yet. Start one with `deepwick play`.")
    else:
        print(f"{'started (UTC)':18}{'mode':10}{'commands':>8}  {'ending':8}seed")
        for listing in listings:
            started = listing.started[:16].replace("T", " ")
            figures = f"{listing.commands:8}  {listing.ending or 'alive':8}"
            print(printable(f"{started:18}{listing.mode:10}{figures}{listing.seed}"))
