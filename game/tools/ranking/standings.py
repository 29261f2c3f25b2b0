"""Verifying and ranking the runs on a server's board."""

from pathlib import Path

from game.storage.records.summary import Listing
from game.storage.server_board import Placing, ServerBoard, Standings
from game.text.times import clock
from game.tools.ranking import board
from game.versions import EDITION


def update(server_board: ServerBoard) -> None:
    tables = []
    for course in board.boards(board.examine(board.replays_in(server_board.runs)))[0]:
        header = course.runs[0].header
        kind = [header.mode, *header.packs, *["quick"] * header.quick]
        kind += ["assisted"] * course.assisted
        kind += [f"edition {header.edition}"] * (header.edition != EDITION)
        for category in board.CATEGORIES:
            places = [_placing(x.rank, x.run, category) for x in course.places(category)]
            title = f"{category.replace('_', ' ').capitalize()} ({', '.join(kind)})"
            tables.append(Standings(header.seed, title, places))
    server_board.write_standings(tables)


def _placing(rank: int, run: Listing, category: str) -> Placing:
    results = {
        "fastest": clock(run.played_ms),
        "fewest_rounds": f"{run.rounds:,} rounds",
        "best_score": f"{run.score or 0:,}",
    }
    notes = [run.ending or ""] * (run.ending != "won") + ["practised"] * run.header.practised
    notes += ["unverified"] * run.unverified
    return Placing(
        rank, run.header.runner, results[category], ", ".join(notes), Path(run.name).name
    )
