"""Surveys whole campaigns and times each floor: ``python -m benchmarks.floors``.

Exits 1 if anything is cut off, or if a floor depends on Python's hash seed.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from game.dungeon.build import build_floor
from game.gm.creation import new_world
from game.packs.load import load_packs
from tests.support.survey import survey_apart

SEEDS_A_PROCESS = 50
HASH_SEEDS = (1, 2)


def milliseconds(seed: str) -> list[float]:
    world, times = new_world(seed, "campaign", load_packs()), []
    for depth in range(1, world.mode.floors + 1):
        start = time.process_time()
        build_floor(world.state, world.content, depth)
        times.append(1000 * (time.process_time() - start))
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=500)
    seeds = [f"floors-{n}" for n in range(parser.parse_args().seeds)]
    batches = [seeds[n : n + SEEDS_A_PROCESS] for n in range(0, len(seeds), SEEDS_A_PROCESS)]
    with ProcessPoolExecutor() as pool:
        times = [ms for floors in pool.map(milliseconds, seeds) for ms in floors]
        jobs = [[pool.submit(survey_apart, b, h, "campaign") for b in batches] for h in HASH_SEEDS]
        first, second = ({k: v for job in row for k, v in job.result().items()} for row in jobs)
    faults = [fault for result in first.values() for fault in result["faults"]]
    faults += [f"{seed} depends on the hash seed" for seed in seeds if first[seed] != second[seed]]
    print(*faults, sep="\n", file=sys.stderr)
    print(f"{len(times):,} floors of {len(seeds)} seeds: {len(faults)} faults")
    p99 = quantiles(times, n=100)[-1]
    print(f"ms to build one: median {median(times):.0f}, p99 {p99:.0f}, most {max(times):.0f}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
