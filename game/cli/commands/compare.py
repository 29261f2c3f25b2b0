"""``deepwick compare``."""

from argparse import Namespace

from msgspec.structs import replace

from game.cli.common import BAD_CALL, WRONG, Failure, print_json, replay_at, warn
from game.packs.problems import printable
from game.storage.records import verdicts
from game.storage.records.ranking import UNNAMED, Course
from game.storage.records.run_labels import marks
from game.storage.records.splits import Leg, side_by_side
from game.storage.records.summary import Listing, listing
from game.text.times import clock, gap, split_name
from game.tools.ranking.verify import can_be_checked, verify

_HEADINGS = (
    "                           time            B less A        rounds      B less A",
    "                    A         B      part    so far      A      B   part so far",
)


def run(args: Namespace) -> None:
    first, second = _sound(args.first), _sound(args.second)
    if first.header.mode != second.header.mode:
        modes = f"a {first.header.mode} and a {second.header.mode}"
        raise Failure(f"those are {modes}, which cannot be compared", BAD_CALL)
    legs = side_by_side(first.splits, second.splits)
    same_course = Course.of(first.header) == Course.of(second.header)
    if args.json:
        runs = {"a": _run_as_json(first), "b": _run_as_json(second)}
        print_json(runs | {"same_course": same_course, "splits": list(map(_leg_as_json, legs))})
        return
    lines = [f"A: {_summary(first)}", f"B: {_summary(second)}"]
    if not same_course:
        lines.append("They differ in seed, start, edition or content, so this was no fair race.")
    table = ["", *_HEADINGS, *map(_row, legs), "", *_turning_points(legs)]
    lines += table if legs else ["They share no split."]
    lines += [*_passed_alone("A", first, second), *_passed_alone("B", second, first)]
    print("\n".join(map(printable, lines)).rstrip())


def _sound(name: str) -> Listing:
    path, replay = replay_at(name)
    run = listing(str(path), replay, is_save=False)
    checked = can_be_checked(replay.header)
    damage = verify(replay).damage if checked else replay.damage
    if damage and damage.proven:
        raise Failure(f"{name} {damage}", WRONG)
    if damage:
        warn(f"{name} {damage}")
    if checked:
        return replace(run, unverified=bool(damage))
    if fault := verdicts.on(run, verdicts.remembered()):
        raise Failure(f"{name}: {fault}", WRONG)
    return replace(run, unverified=fault is None)


def _summary(run: Listing) -> str:
    header, notes = run.header, marks(run)
    score = "" if run.score is None else f", score {run.score:,}"
    outcome = f"{run.ending or 'still alive'} at {clock(run.played_ms)}{score}"
    return f"{header.runner or UNNAMED} on {header.seed}, {outcome} ({', '.join(notes)})"


def _row(leg: Leg) -> str:
    a, b, lead = leg.first, leg.second, leg.second - leg.first
    times = (clock(a.ms), clock(b.ms), gap(leg.gain.ms), gap(lead.ms))
    rounds = f"{a.rounds:7}{b.rounds:7}{leg.gain.rounds:+7}{lead.rounds:+7}"
    return f"{split_name(leg.name):11}{''.join(f'{time:>10}' for time in times)}{rounds}"


def _turning_points(legs: list[Leg]) -> list[str]:
    ordered = sorted(legs, key=lambda leg: leg.gain.ms)
    best, worst = ordered[0], ordered[-1]
    lines = [_turning_point("gained", best)] if best.gain.ms < 0 else []
    return lines + ([_turning_point("lost", worst)] if worst.gain.ms > 0 else [])


def _turning_point(did: str, leg: Leg) -> str:
    ends, by = split_name(leg.name), clock(abs(leg.gain.ms))
    return f"B {did} most time in the part that ends at {ends}: {by}."


def _passed_alone(who: str, run: Listing, other: Listing) -> list[str]:
    names = [split_name(name) for name in run.splits if name not in other.splits]
    return [f"Only {who} reached: {', '.join(names)}."] if names else []


def _run_as_json(run: Listing) -> dict[str, object]:
    return {
        "runner": run.header.runner or None,
        "seed": run.header.seed,
        "ending": run.ending,
        "ms": run.played_ms,
        "score": run.score,
        "resumed": run.resumed,
        "paused": run.paused,
        "verified": not run.unverified,
    }


def _leg_as_json(leg: Leg) -> dict[str, object]:
    lead = leg.second - leg.first
    return {"name": leg.name, "a": leg.first, "b": leg.second, "part": leg.gain, "so_far": lead}
