"""``deepwick board``."""

from argparse import Namespace
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from game.cli.common import BAD_CALL, Failure, existing, print_json, with_progress
from game.packs.problems import printable
from game.storage.records.run_labels import BROKEN_OFF, UNVERIFIED, marked_time
from game.storage.records.summary import Listing
from game.text.times import split_name
from game.tools.ranking.board import CATEGORIES, Board, BoardPlace, boards, examine, replays_in
from game.versions import EDITION

_TITLES = {"fastest": "Fastest exit", "fewest_rounds": "Fewest rounds", "best_score": "Best score"}


def run(args: Namespace) -> None:
    folder = existing(args.folder, "folder")
    if not folder.is_dir():
        raise Failure(f"{folder} is not a folder; `deepwick verify` checks one replay", BAD_CALL)
    paths = replays_in(folder)
    ranked, unranked = boards(with_progress(examine(paths), len(paths), "verifying"))
    if args.json:
        print_json({"boards": list(map(_as_json, ranked)), "unranked": unranked})
        return
    parts = [_lines(board) for board in ranked]
    if any(run.broken_off for board in ranked for run in board.runs):
        parts.append([BROKEN_OFF])
    if unranked:
        parts.append(["Not ranked", *(f"  {x.file}: {x.reason}" for x in unranked)])
    text = "\n\n".join("\n".join(map(printable, lines)) for lines in parts)
    print(text or printable(f"There is no .dwr replay in {folder}."))


def _lines(board: Board) -> list[str]:
    course = board.course
    notes = {
        "quick start": course.quick,
        "assisted": board.assisted,
        f"edition {course.edition}": course.edition != EDITION,
        UNVERIFIED: all(run.unverified for run in board.runs),
    }
    apart = [note for note, holds in notes.items() if holds]
    apart += [f"pack {name}" for name in board.runs[0].header.packs]
    lines = [f"{course.mode} {course.seed}" + (f" ({', '.join(apart)})" if apart else "")]
    width = max(14, *(cell_len(_whose(run)) for run in board.runs))
    lines += [] if any(run.ending == "won" for run in board.runs) else ["  Nobody has won."]
    for category in CATEGORIES:
        if places := board.places(category):
            lines.append(f"  {_TITLES[category]:{width + 4}}{'time ':>11}{'rounds':>8}{'score':>8}")
            lines += [_row(place, width) for place in places]
    return lines


def _whose(run: Listing) -> str:
    return run.header.runner or printable(f"({Path(run.name).stem[-22:]})")


def _row(place: BoardPlace, width: int) -> str:
    run = place.run
    how_far = "".join(f" after {split_name(name)}" for name in list(run.splits)[-1:])
    notes = [] if run.ending == "won" else [f"{run.ending}{how_far}"]
    notes += ["practised"] if run.header.practised else []
    notes += [UNVERIFIED] if run.unverified else []
    score = "-" if run.score is None else f"{run.score:,}"
    figures = f"{marked_time(run):>11}{run.rounds:8,}{score:>8}  {', '.join(notes)}"
    return f"  {place.rank:2}. {set_cell_size(_whose(run), width)}{figures}".rstrip()


def _as_json(board: Board) -> dict[str, object]:
    course = board.course
    facts: dict[str, object] = {
        "mode": course.mode,
        "seed": course.seed,
        "edition": course.edition,
        "quick": course.quick,
        "packs": board.runs[0].header.packs,
        "assisted": board.assisted,
        "verified": board.verified,
    }
    return facts | {name: list(map(_place_as_json, board.places(name))) for name in CATEGORIES}


def _place_as_json(place: BoardPlace) -> dict[str, object]:
    run = place.run
    return {
        "rank": place.rank,
        "runner": run.header.runner or None,
        "id": run.header.id or None,
        "file": printable(run.name),
        "ending": run.ending,
        "ms": run.played_ms,
        "rounds": run.rounds,
        "score": run.score,
        "practised": run.header.practised,
        "resumed": run.resumed,
        "paused": run.paused,
        "verified": not run.unverified,
    }
