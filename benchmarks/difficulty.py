"""How the tests' simple player fares over many Sprints: ``python -m benchmarks.difficulty``."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from game import Run
from tests.support.delver import Delver


def play(seed: str) -> str:
    run = Delver(Run(seed)).play()
    if run.ending is None:
        return f"stuck ({seed})"
    return "won" if run.ending == "won" else f"died at depth {run.view().depth}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    seeds = [f"delver-{n}" for n in range(parser.parse_args().runs)]
    with ProcessPoolExecutor() as pool:
        endings = Counter(pool.map(play, seeds))
    for ending, count in sorted(endings.items()):
        print(f"{ending:24}{count:4}  {count / len(seeds):.1%}")


if __name__ == "__main__":
    main()
