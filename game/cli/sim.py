"""``deepwick sim``."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from statistics import mean

from game.cli.common import checking_the_call, content_for, mode_for, print_json, with_progress
from game.packs.content import Content
from game.play.seeds import checked_seed
from game.text.account import cause
from game.tools.sim import COMMANDS_A_FLOOR, RunResult, simulate
from game.world.state import Ending, Fate

_BAR = 36
_MOST_CAUSES = 10


def run(args: Namespace) -> None:
    content = content_for(args)
    mode = content.modes[mode_for(args, content.modes)]
    with checking_the_call():
        seeds = [checked_seed(f"{args.seed}-{n}") for n in range(args.runs)]
    folder = Path(args.record).expanduser() if args.record else None
    playing = simulate(args.policy, mode.id, content, seeds, folder)
    runs = list(with_progress(playing, len(seeds), args.policy))
    cap = COMMANDS_A_FLOOR * mode.floors
    if args.json:
        print_json({"policy": args.policy, "mode": mode.id, "cap": cap, "runs": runs})
        return
    print(f"{mode.name}, {args.policy}: {len(runs):,} runs, seeds {seeds[0]} to {seeds[-1]}")
    print(f"A run is stuck if it has not ended after {cap:,} commands.")
    _report(runs, mode.floors, content)


def _report(runs: list[RunResult], floors: int, content: Content) -> None:
    endings = Counter(run.ending for run in runs)
    _chart("Endings", {name: endings[name] for name in (*Fate, "stuck")}, len(runs))
    if styles := sorted({run.style for run in runs if run.style}):
        print("\nWins by style")
        for style in styles:
            played = [run.ending for run in runs if run.style == style]
            _row(style, played.count(Fate.WON), len(played), f" of {len(played)}")
    if deaths := [run for run in runs if run.cause is not None]:
        places = Counter(run.died_on for run in deaths)
        by_floor = {"the road": places[0]} if places[0] else {}
        by_floor |= {f"floor {n}": places[n] for n in range(1, floors + 1)}
        _chart("Deaths by floor", by_floor, len(deaths))
        causes = Counter(cause(content, Ending(Fate.DIED, run.cause or "")) for run in deaths)
        _chart("Deaths by cause", dict(causes.most_common(_MOST_CAUSES)), len(deaths))
    print(f"\n{'On reaching':12}{'runs':>6}{'full pack':>11}{'empty purse':>13}{'mean HD':>9}")
    for depth in range(1, floors + 1):
        if there := [run for run in runs if run.depth >= depth]:
            hd = mean(run.hd[depth - 1] for run in there)
            full = mean(depth in run.full_packs for run in there)
            poor = mean(depth in run.empty_purses for run in there)
            figures = f"{len(there):6}{full:11.0%}{poor:13.0%}{hd:9.1f}"
            print(f"  floor {depth:<4}{figures} {'█' * round(2 * hd)}")


def _chart(title: str, counts: dict[str, int], total: int) -> None:
    print(f"\n{title}")
    for name, count in counts.items():
        _row(name, count, total)


def _row(name: str, count: int, total: int, of: str = "") -> None:
    bar = "█" * round(_BAR * count / total)
    print(f"  {name[:24]:24}{count:5}{of:7}{count / total:6.1%} {bar}".rstrip())
