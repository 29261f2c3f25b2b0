"""``python -m tests.golden`` checks the committed hashes and replays; ``--renew`` makes them anew.

Renew them only for a change that is meant, and after a release raise ``EDITION`` with it.
"""

import argparse
import hashlib
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game import load_packs
from game.play.live_run import LiveRun
from game.storage.replays import replay
from game.tools.ranking.verify import verify
from game.tools.scout import scout
from game.tools.simulation.sim import play
from game.versions import EDITION
from tests.support.saves import WIN

HERE = Path(__file__).parent
SEEDS = [*(f"golden-{n}" for n in range(17)), "daily-2026-12-25", "Amber Owl", "café 犬"]
MODES = ["sprint", "campaign"]


def hashes():
    """Of each seed's hero, village and floors. Every fifth has twelve floors."""
    found = {}
    for number, seed in enumerate(SEEDS):
        mode = "sprint" if number % 5 else "campaign" if number % 10 else "delve"
        view = LiveRun(seed, mode=mode).view()
        facts = (view.hero, view.haven, scout(seed, mode, load_packs()))
        found[f"{mode} {seed}"] = hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:16]
    found["core pack"] = load_packs().digest
    found["reckless sprint"] = _final_hash(HERE / "sprint-reckless-golden-1.dwr")
    return {"edition": EDITION, "hashes": found}


def _final_hash(path):
    """By the latest method, whichever the replay itself was hashed by."""
    recorded = replay.read(path)
    run = LiveRun(recorded.header.seed, mode=recorded.header.mode)
    for entry in recorded.entries:
        run.apply(entry.do)
    return run.hash


def renew():
    for mode in MODES:
        play("reckless", mode, load_packs(), "golden-1", HERE)
    with TemporaryDirectory() as folder:
        runs = (play("careful", "sprint", load_packs(), seed, Path(folder)) for seed in SEEDS)
        shutil.copy(next(run.replay for run in runs if run.ending == "won"), WIN)
    text = json.dumps(hashes(), indent=2, ensure_ascii=False)
    (HERE / "seeds.json").write_text(text + "\n", "utf-8")


def faults():
    committed, now = json.loads((HERE / "seeds.json").read_text("utf-8")), hashes()
    if committed["edition"] != EDITION:
        yield "seeds.json is of another edition"
    yield from (
        f"{seed} has changed" for seed, h in now["hashes"].items() if committed["hashes"][seed] != h
    )
    for path in (WIN, *(HERE / f"{mode}-reckless-golden-1.dwr" for mode in MODES)):
        verdict = verify(replay.read(path))
        if verdict.damage or not verdict.stock:
            yield f"{path.name}: {verdict.damage or 'the core pack has changed'}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renew", action="store_true")
    if parser.parse_args().renew:
        renew()
    sys.exit("\n".join(faults()) or 0)
