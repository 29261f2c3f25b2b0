"""``deepwick records``."""

from argparse import Namespace

from msgspec.structs import asdict

from game.cli.common import print_json
from game.packs.problems import printable
from game.storage.records import ranking
from game.storage.records.history import History
from game.storage.records.listing import Listing
from game.storage.records.ranking import Record
from game.storage.records.splits import sum_of_best
from game.text.times import clock


def run(args: Namespace) -> None:
    table = [
        record
        for record in ranking.table(History(thorough=True))
        if args.mode in (None, record.course.mode)
    ]
    if args.json:
        print_json(list(map(_as_json, table)))
        return
    if not table:
        print("No records yet. Start a run with `deepwick play`.")
        return
    titles = f"{'won':>7}{'time':>10}{'rounds':>7}{'haul':>8}{'score':>8}"
    print(f"{'mode':9}{'ranked as':16}{titles}  seed")
    for record in table:
        fastest, fewest, richest = record.fastest, record.fewest_rounds, record.richest
        figures = (
            f"{f'{len(record.wins)}/{len(record.attempts)}':>7}"
            f"{clock(fastest.played_ms) if fastest else '-':>10}"
            f"{fewest.rounds if fewest else '-':>7}{richest.haul if richest else '-':>8}"
            f"{record.best_score.score if record.best_score else '-':>8}"
        )
        print(printable(f"{record.course.mode:9}{record.league or '':16}{figures}  {record.title}"))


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
        }
        return figures | {"resumed": run.resumed, "replay": str(run.replay)}

    return asdict(record.course) | {
        "league": record.league,
        "packs": record.attempts[0].header.packs,
        "attempts": len(record.attempts),
        "wins": len(record.wins),
        "fastest": brief(record.fastest),
        "fewest_rounds": brief(record.fewest_rounds),
        "richest": brief(record.richest),
        "best_score": brief(record.best_score),
        "sum_of_best": sum_of_best(record.best_segments),
    }
