"""Whether idling pays: ``python -m benchmarks.economy``.

The careful bot plays a Delve until it has finished with a floor. From that moment it goes on,
waits for wanderers, or goes up and down, each for the same number of commands.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from itertools import islice
from statistics import mean

from game.play.commands import Search
from game.play.live_run import LiveRun
from game.play.view import Chart, View
from game.rules.hero import next_hd_cost
from game.tools.bots.base import Wishes
from game.tools.bots.careful import Careful
from game.tools.simulation.sim import play_by_bot


class Camper(Careful):
    def go_down(self, view: View, chart: Chart) -> Wishes:
        yield Search()


class Pacer(Careful):
    """Between the village and the deepest floor that it has been on."""

    def go_down(self, view: View, chart: Chart) -> Wishes:
        self._homeward = view.depth == view.tally.deepest
        yield from (self.go_home if self._homeward else super().go_down)(view, chart)


WAYS = {"going on": Careful, "waiting for wanderers": Camper, "going up and down": Pacer}


def earned(view: View) -> int:
    hero = view.hero
    return sum(map(next_hd_cost, range(hero.hd))) + hero.xp + hero.xp_pending + hero.loot


def trial(floor: int, commands: int, seed: str) -> dict[str, int] | None:
    run = LiveRun(seed, mode="delve")
    bot = Careful(run.content, run.view())
    for view in play_by_bot(run, bot):
        leaving = view.chart and view.hero.pos == view.chart.down and not view.fight
        if leaving and view.depth == floor:
            break
    else:
        return None
    gains = {}
    for name, way in WAYS.items():
        fork = LiveRun.resume(deepcopy(run.progress()), run.content)
        twin = deepcopy(bot, {id(run.content): run.content})
        twin.__class__ = way
        *_, last = islice(play_by_bot(fork, twin), commands)
        gains[name] = earned(last) - earned(view)
    return gains


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--floor", type=int, default=3)
    parser.add_argument("--commands", type=int, default=500)
    args = parser.parse_args()
    seeds = [f"economy-{n}" for n in range(args.seeds)]
    with ProcessPoolExecutor() as pool:
        trials = list(filter(None, pool.map(partial(trial, args.floor, args.commands), seeds)))
    print(f"XP in {args.commands} commands after floor {args.floor}, over {len(trials)} heroes")
    for name in WAYS:
        gains = [gains[name] for gains in trials]
        print(f"  {name:24}mean {mean(gains):6,.0f}   most {max(gains):6,}")


if __name__ == "__main__":
    main()
