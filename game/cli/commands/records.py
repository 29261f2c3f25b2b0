"""``deepwick records``."""

from argparse import Namespace

from msgspec.structs import asdict
from rich.cells import cell_len, set_cell_size

from game.cli.checked_history import checked_history
from game.cli.common import print_json
from game.packs.problems import printable
from game.storage.records import ranking
from game.storage.records.ranking import Record
from game.storage.records.run_labels import BROKEN_OFF, UNVERIFIED, marked_time
from game.storage.records.summary import Listing


def run(args: Namespace) -> None:
    history = checked_history()
    table = [row for row in ranking.table(history) if args.mode in (None, row.course.mode)]
    if args.json:
        print_json(list(map(_as_json, table)))
        return
    if table:
        _print(table)
    else:
        print("No records yet. Start a run with `deepwick play`.")
    for refused in history.refused():
        print(printable(f"Not ranked: {refused.replay}: {history.fault(refused)}."))


def _print(table: list[Record]) -> None:
    width = max(len("runner"), *(cell_len(record.whose) for record in table))
    modes = max(len("campaign"), *(len(record.course.mode) for record in table))
    titles = f"{'won':>7}{'time ':>11}{'rounds':>7}{'haul':>7}{'score':>7}"
    print(f"{'mode':{modes}} {'ranked as':15}{titles}  {'runner':{width}}  seed")
    for record in table:
        fastest, fewest, richest = record.fastest, record.fewest_rounds, record.richest
        figures = (
            f"{f'{len(record.wins)}/{len(record.attempts)}':>7}"
            f"{marked_time(fastest) if fastest else '- ':>11}"
            f"{fewest.rounds if fewest else '-':>7}{richest.haul if richest else '-':>7}"
            f"{record.best_score.score if record.best_score else '-':>7}"
        )
        names = f"{set_cell_size(record.whose, width)}  {record.title}"
        names += f", {UNVERIFIED}" if record.unverified else ""
        print(printable(f"{record.course.mode:{modes}} {record.league or '':15}{figures}  {names}"))
    if any(record.fastest and record.fastest.broken_off for record in table):
        print(BROKEN_OFF)


def _as_json(record: Record) -> dict[str, object]:
    def brief(run: Listing | None) -> dict[str, object] | None:
        if run is None:
            return None
        figures = {
            "ending": run.ending,
            "ms": run.played_ms,
            "rounds": run.rounds,
            "haul": run.haul,
            "score": run.score,
            "verified": not run.unverified,
        }
        replay = printable(str(run.replay))
        return figures | {"resumed": run.resumed, "paused": run.paused, "replay": replay}

    return asdict(record.course) | {
        "league": record.league,
        "yours": record.runner is None,
        "runner": record.attempts[-1].header.runner or None,
        "packs": record.attempts[0].header.packs,
        "attempts": len(record.attempts),
        "wins": len(record.wins),
        "fastest": brief(record.fastest),
        "fewest_rounds": brief(record.fewest_rounds),
        "richest": brief(record.richest),
        "best_score": brief(record.best_score),
        "sum_of_best": record.sum_of_best,
    }
