"""``deepwick sim``."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from statistics import mean

from msgspec.structs import asdict

from game.cli.commands.sim_study import report
from game.cli.common import checking_the_call, content_for, mode_for, print_json, with_progress
from game.packs.content import Content
from game.play.seeds import checked_seed
from game.rules.heirloom_styles import Style
from game.text.story.epitaph_and_feats import cause
from game.tools.bots.policies import Aid, Player, Policy
from game.tools.simulation.comparison import gap
from game.tools.simulation.measures import Measures
from game.tools.simulation.sim import COMMANDS_A_FLOOR, RunResult, simulate
from game.tools.simulation.study import study
from game.world.state.run import Ending, Fate

_BAR = 36
_MOST_CAUSES = 10


def run(args: Namespace) -> None:
    content = content_for(args)
    mode = content.modes[mode_for(args, content.modes)]
    with checking_the_call():
        seeds = [checked_seed(f"{args.seed}-{n}") for n in range(args.runs)]
        first = _player(args.policy, args.without, args.style)
        others = [_rival(name, first) for name in args.against]
        _check_study(args, content)
    if args.study:
        _study(args, first, mode.id, content, seeds)
        return
    folder = Path(args.record).expanduser() if args.record else None
    played = {
        player: list(
            with_progress(
                simulate(player, mode.id, content, seeds, folder), len(seeds), str(player)
            )
        )
        for player in dict.fromkeys([first, *others])
    }
    runs, cap = played[first], COMMANDS_A_FLOOR * mode.floors
    if args.json:
        against = [
            {
                **asdict(other),
                **asdict(gap(_wins(runs), _wins(played[other]))),
                "runs": played[other],
            }
            for other in others
        ]
        print_json({**asdict(first), "mode": mode.id, "cap": cap, "runs": runs, "against": against})
        return
    print(f"{mode.name}, {first}: {len(runs):,} runs, seeds {seeds[0]} to {seeds[-1]}")
    print(f"A run is stuck if it has not ended after {cap:,} commands.")
    _report(runs, mode.floors, content)
    _measures(runs)
    if others:
        _compare(played)


def _check_study(args: Namespace, content: Content) -> None:
    if args.encounter and not args.study:
        raise ValueError("--encounter goes with --study")
    if args.study and (args.policy != Policy.CAREFUL or args.against or args.record):
        raise ValueError("--study takes the careful bot, and neither --against nor --record")
    if args.encounter not in (None, *content.encounters):
        known = ", ".join(sorted(content.encounters))
        raise ValueError(f"there is no encounter {args.encounter!r}: choose from {known}")


def _study(args: Namespace, player: Player, mode: str, content: Content, seeds: list[str]) -> None:
    runs = with_progress(study(player, mode, content, seeds, args.encounter), len(seeds), "study")
    cases = [case for run in runs for case in run]
    if args.json:
        print_json({"mode": mode, "study": cases})
    else:
        report(cases)


def _player(policy: str, without: str | None, style: str | None) -> Player:
    if (without or style) and policy in (Policy.RECKLESS, Policy.MASHER):
        asked = f"go without {without}" if without else "keep to a style"
        raise ValueError(f"only a careful bot can {asked}, and {policy} is not one")
    return Player(
        Policy(policy), Aid(without) if without else None, Style(style) if style else None
    )


def _rival(name: str, first: Player) -> Player:
    if name in map(str, Style):
        return _player(first.policy, first.without, name)
    aid = name.removeprefix("without-")
    return _player(name, None, None) if aid == name else _player(first.policy, aid, first.style)


def _wins(runs: list[RunResult]) -> list[bool]:
    return [run.ending == Fate.WON for run in runs]


def _measures(runs: list[RunResult]) -> None:
    won = [run for run in runs if run.ending == Fate.WON]
    print(f"\n{'Means':18}{'all runs':>10}{'wins':>10}")
    for name in Measures.__struct_fields__:
        print(
            f"  {name:16}" + "".join(f"{_mean(some, name):10.1f}" for some in (runs, won) if some)
        )


def _mean(runs: list[RunResult], measure: str) -> float:
    values = (getattr(run.measures, measure) for run in runs)
    return float(mean(len(value) if isinstance(value, list) else value for value in values))


def _compare(played: dict[Player, list[RunResult]]) -> None:
    first = next(iter(played.values()))
    print(f"\n{'On the same seeds':32}{'wins':>6}{'past floor 1':>14}{'stuck':>7}{'points':>13}")
    for player, runs in played.items():
        found, stuck = gap(_wins(first), _wins(runs)), sum(run.ending == "stuck" for run in runs)
        lead = "" if runs is first else f"{100 * found.lead:+.0f} ± {100 * found.margin:.0f}"
        past = mean(run.depth > 1 for run in runs)
        print(f"  {player!s:30}{found.wins:6.0%}{past:14.0%}{stuck:7}{lead:>13}".rstrip())
    print("The true gap is within its margin 19 times in 20.")


def _report(runs: list[RunResult], floors: int, content: Content) -> None:
    endings = Counter(run.ending for run in runs)
    _chart("Endings", {name: endings[name] for name in (*Fate, "stuck")}, len(runs))
    stuck = [(run.seed, *run.stuck_at) for run in runs if run.stuck_at]
    for seed, depth, x, y in stuck[:_MOST_CAUSES]:
        where = f"on floor {depth}, at row {y + 1}, column {x + 1}" if depth else "in the village"
        print(f"  Seed {seed} stuck {where}.")
    if styles := sorted({run.style for run in runs if run.style}):
        print("\nWins by style")
        for style in styles:
            played = [run.ending for run in runs if run.style == style]
            _row(style, played.count(Fate.WON), len(played), f" of {len(played)}")
    won = [run for run in runs if run.ending == Fate.WON]
    if held := Counter(content.items[name].name for run in won for name in run.heirlooms):
        _chart("Heirlooms most often in wins", dict(held.most_common(_MOST_CAUSES)), len(won))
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
