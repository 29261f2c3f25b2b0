"""A real run of twelve floors, with short cuts for getting about in it."""

from game import load_packs
from game.play.live_run import LiveRun
from tests.support.stage import Table


def a_delve(seed="test", content=None, mode="delve"):
    """In the village, with loaded dice and a hero who is hard to kill."""
    run = LiveRun(seed, mode=mode, content=content or load_packs())
    table = Table(run.progress().state, run.content)
    table.state.followers.clear()
    table.hero.hd, table.hero.inventory, table.hero.held, table.hero.wearing = 10, [], [], None
    return table


def dive(table, depth):
    """Straight down to a floor, which is then emptied of monsters like all those above it."""
    table.do("depart")
    while True:
        table.world.floor.monsters.clear()
        table.world.floor.wanderers.clear()
        if table.state.depth == depth:
            return table
        stand(table, table.world.floor.down).do("descend")


def stand(table, pos):
    """Put the hero there, and let them look about."""
    table.hero.pos = pos
    table.do("wait")
    return table
