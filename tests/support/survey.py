"""Checks on floors that use only what ``scout`` prints, and none of the game's own geometry."""

import hashlib
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.packs.load import load_packs
from game.tools.scout import scout

ROOT = Path(__file__).parents[2]
SEEDS = [f"survey-{n}" for n in range(500)]
OBSTACLE = "☠"
STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
DIAGONAL = ((1, 1), (-1, 1), (1, -1), (-1, -1))


@cache
def marked_content():
    """Hazards and barred doors get one glyph, since their own are shared with other terrain."""
    content = load_packs()
    marked = {
        name: replace(terrain, glyph=OBSTACLE)
        for name, terrain in content.terrains.items()
        if terrain.barred or terrain.enter
    }
    return replace(content, terrains=content.terrains | marked)


def survey(seed, mode="sprint"):
    return scout(seed, mode, marked_content())


def digest(report):
    return hashlib.sha256(msgspec.json.encode(report)).hexdigest()


def tiles(floor):
    return {(x, y): glyph for y, row in enumerate(floor.map) for x, glyph in enumerate(row)}


def reachable(floor, shunned="", steps=STRAIGHT):
    """By default without diagonal steps, which is stricter than the game."""
    ground = {pos for pos, glyph in tiles(floor).items() if glyph not in floor.blocked + shunned}
    reached = {floor.up} & ground
    edge = reached
    while edge:
        beside = {(x + dx, y + dy) for x, y in edge for dx, dy in steps}
        edge = (beside & ground) - reached
        reached |= edge
    return reached


def faults(report):
    """Whatever is missing from a seed, or cannot be walked to."""
    found = []
    for floor in report.floors:
        last = floor is report.floors[-1]
        goals = [(thing.id, (thing.x, thing.y)) for thing in (*floor.items, *floor.monsters)]
        goals += [] if last else [("stairs down", floor.down)]
        reached = reachable(floor)
        wrong = [f"{name} at {pos} is cut off" for name, pos in goals if pos not in reached]
        clear = reachable(floor, OBSTACLE, STRAIGHT + DIAGONAL)
        for name, pos in goals:
            if name in ("stairs down", report.prize) and pos not in clear:
                wrong.append(f"{name} at {pos} is behind a barred door or a hazard")
        if [item.id for item in floor.items].count(report.prize) != last:
            wrong.append("the prize belongs on the last floor, once")
        if not any(item.value for item in floor.items):
            wrong.append("there is no treasure")
        found += [f"{report.seed}, floor {floor.depth}: {fault}" for fault in wrong]
    return found


def survey_apart(seeds, hash_seed, mode="sprint"):
    """Each seed's digest and faults, from a new process with this ``PYTHONHASHSEED``."""
    done = subprocess.run(
        [sys.executable, "-m", __name__, mode, *seeds],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


if __name__ == "__main__":
    reports = (survey(seed, sys.argv[1]) for seed in sys.argv[2:])
    print(json.dumps({r.seed: {"digest": digest(r), "faults": faults(r)} for r in reports}))
