"""A hero alone at the door of one encounter, with loaded dice."""

from functools import cache
from pathlib import Path

from game.packs.load import load_packs
from game.play.live_run import LiveRun
from game.world.grid.geometry import bearing
from tests.support.stage import Table

PACK = Path(__file__).with_name("encounters.toml")


@cache
def _content():
    return load_packs([PACK])


def at_the_door():
    """The room is the right way round, and ``table.at`` gives the tile of a column and a row."""
    for n in range(99):
        run = LiveRun(f"door-{n}", mode="trial", quick=True, content=_content())
        staging = run.world.floor.stagings[0]
        room = run.world.floor.rooms[staging.room]
        if staging.door == (room.x - 1, room.y):
            break
    table = Table(run.world.state, run.content)
    table.state.followers.clear()
    table.hero.inventory[:] = [x for x in table.hero.inventory if x.lit]
    table.hero.wearing, table.hero.held, table.hero.hd = None, (), 9
    table.hero.attributes = dict.fromkeys(table.hero.attributes, 2)
    table.staging, table.at = staging, lambda x, y: (room.x - 1 + x, room.y - 1 + y)
    table.hero.pos = table.at(-1, 1)
    table.do(f"step {bearing(table.hero.pos, staging.door).value}")
    return table


def cast(table, part):
    return next(m for m in table.world.monsters if m.part == part)


def goes(table):
    return [stake.goes for stake in table.view.encounter.stakes]
