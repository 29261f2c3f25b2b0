"""``deepwick verify``."""

from argparse import Namespace

from game.cli.common import OTHER_EDITION, WRONG, Failure, print_json, replay_at
from game.packs.problems import printable
from game.storage.journal import Header
from game.storage.records.ranking import UNNAMED
from game.storage.records.run_labels import marks, split_rows
from game.storage.records.summary import Listing, listing
from game.storage.replays.replay import Replay, ReplayFault
from game.text.times import clock
from game.tools.ranking.verify import Verdict, can_be_checked, verify
from game.versions import EDITION


def run(args: Namespace) -> None:
    path, replay = replay_at(args.file)
    header, summary = replay.header, listing(path.stem, replay, is_save=False)
    verdict = verify(replay) if can_be_checked(header) else None
    damage = verdict.damage if verdict else None
    if args.json:
        print_json(_as_json(summary, verdict))
    elif verdict and not damage:
        _print(summary, verdict)
    if verdict is None:
        raise Failure(
            f"{_who_can_check(header)}; `deepwick watch` can still show it", OTHER_EDITION
        )
    if damage and not damage.proven:
        raise Failure(f"it {damage}; `deepwick watch` can still show it", OTHER_EDITION)
    if damage:
        raise Failure(printable(_complaint(replay, damage)), WRONG)


def _who_can_check(header: Header) -> str:
    if header.later_edition:
        editions = f"editions {header.edition} to {header.later_edition}"
        return f"it was played across {editions} of the rules, so no version can check it"
    return (
        f"it needs edition {header.edition} of the rules, and this is edition {EDITION}: "
        f"Deepwick {header.version} can check it"
    )


def _complaint(replay: Replay, damage: ReplayFault) -> str:
    if not damage.command:
        return f"not verified, before command 1: {damage.reason}"
    given = replay.entries[damage.command - 1 : damage.command]
    command = f" (`{given[0].do[:60]}`)" if given and given[0].do else ""
    return f"not verified, at command {damage.command}{command}: {damage.reason}"


def _as_json(summary: Listing, verdict: Verdict | None) -> dict[str, object]:
    header, damage = summary.header, verdict.damage if verdict else None
    facts: dict[str, object] = {
        "ok": bool(verdict and not damage),
        "bad_command": damage.command if damage and damage.proven else None,
        "seed": header.seed,
        "mode": header.mode,
        "edition": header.edition,
        "version": header.version,
        "libraries": header.libraries,
        "packs": header.packs,
        "id": header.id or None,
        "runner": header.runner or None,
    }
    if not verdict or damage:
        return facts
    return facts | {
        "stock": verdict.stock,
        "ending": summary.ending,
        "commands": summary.commands,
        "rounds": verdict.rounds,
        "haul": verdict.haul,
        "ms": summary.played_ms,
        "splits": [{"name": n, "ms": s.ms, "rounds": s.rounds} for n, s in summary.splits.items()],
        "quick": header.quick,
        "practised": header.practised,
        "assisted": summary.assisted,
        "resumed": summary.resumed,
        "paused": summary.paused,
    }


def _print(summary: Listing, verdict: Verdict) -> None:
    header = summary.header
    packs = ", ".join(("core", *header.packs)) + (
        "" if verdict.stock else "  NOT THE STOCK CONTENT"
    )
    facts = {
        "runner": header.runner or UNNAMED,
        "seed": header.seed,
        "mode": header.mode,
        "edition": header.edition,
        "packs": packs,
        "ending": summary.ending or "none yet",
        "rounds": f"{verdict.rounds:,}",
        "haul": f"{verdict.haul:,} GP",
        "score": "none" if summary.score is None else f"{summary.score:,}",
        "claims": f"{clock(summary.played_ms)}; {', '.join(marks(summary))}",
    }
    print(f"Verified: all {summary.commands:,} commands give what was recorded.")
    for name, value in facts.items():
        print(printable(f"{name:9}{value}"))
    print("splits", *map(printable, split_rows(summary.splits)), sep="\n")
