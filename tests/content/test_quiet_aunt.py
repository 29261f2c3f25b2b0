"""The Quiet Aunt, played by commands from the village and back, with the seed's own dice."""

from collections import deque
from pathlib import Path

import pytest

from game.packs.load import load_packs
from game.play.live_run import LiveRun
from game.world.grid.geometry import Direction

CONTENT = load_packs([Path(__file__).parents[2] / "content/examples/quiet-aunt"])
MAPS = ("aunts-reception-rooms", "aunts-private-rooms")

# Where to stand, on floor 1 and then on floor 2.
KETTLE, PARROT, CLOCK, BEHIND_THE_WALL = (14, 2), (21, 13), (14, 7), (34, 14)
COAT_STAND, BASKET = (2, 14), (28, 13)
TOY_CHEST, BEDSIDE, CLOSET_DOOR, WILL = (8, 2), (26, 6), (29, 7), (34, 7)


class Visit:
    def __init__(self, seed="test"):
        self.run = LiveRun(seed, mode="quiet-aunt", content=CONTENT)
        self.world, self.fought = self.run.world, False
        self.state = self.world.state
        self.do("depart")

    def do(self, *commands):
        for command in commands:
            self.run.apply(command)
            self.fought |= self.state.fight is not None

    def walk(self, *stops):
        for stop in stops:
            for _ in range(100):
                if self.state.hero.pos == stop:
                    break
                self.do(f"step {self._towards(stop).value}")
            assert self.state.hero.pos == stop

    def work(self, stop, how):
        self.walk(stop)
        self.do(f"work {how}")

    def _towards(self, stop):
        """The first step of a shortest way that keeps out of the dining room."""
        world = self.world
        shut = {monster.pos for monster in world.floor.monsters}
        shut |= {(16, 8), (27, 5), (32, 8)} if self.state.depth == 1 else set()
        queue = deque([stop])
        while queue:
            here = queue.popleft()
            for way in (Direction.N, Direction.E, Direction.S, Direction.W):
                if way.of(self.state.hero.pos) == here:
                    return way
                pos = way.of(here)
                terrain = world.map.terrain(pos)
                if pos not in shut and not (terrain.solid or terrain.barred or terrain.enter):
                    shut.add(pos)
                    queue.append(pos)
        raise AssertionError(f"There is no way to {stop}.")

    def quieten_the_house(self):
        self.work(KETTLE, "n")
        self.work(PARROT, "n action=2")
        self.work(CLOCK, "n action=2")

    def go_down(self):
        self.quieten_the_house()
        self.walk(BEHIND_THE_WALL, self.world.floor.down)
        self.do("descend")

    def carrying(self, kind):
        return any(item.kind == kind for item in self.state.hero.inventory)


def test_it_has_twenty_two_keyed_rooms():
    marks = [mark for name in MAPS for mark in CONTENT.vaults[name].legend.values()]
    assert len([mark for mark in marks if mark.name and mark.text]) == 22


@pytest.mark.parametrize("seed", ["test", "potato", "doily"])
def test_it_can_be_won_with_no_fight(seed):
    visit = Visit(seed)
    visit.go_down()
    visit.work(TOY_CHEST, "n")
    visit.walk(BEDSIDE)
    visit.do("ask the-aunt name", "ask the-aunt listen")
    visit.walk(WILL)
    [will] = [lying.item for lying in visit.world.floor.items if lying.pos == WILL]
    visit.do(f"take {will.id}")
    for _ in MAPS:
        visit.walk(visit.world.floor.up)
        visit.do("ascend")
    visit.do("choose 1")
    assert visit.state.ending.fate == "won"
    assert not visit.fought


def test_the_wrong_order_opens_nothing_and_spoils_nothing():
    visit = Visit()
    visit.work(CLOCK, "n")
    visit.work(PARROT, "n")
    assert visit.world.floor.terrain_at((31, 14)) == "papered-wall"
    visit.quieten_the_house()
    assert visit.world.floor.terrain_at((31, 14)) == "flagstones"


def test_the_work_basket_lifts_the_curse():
    visit = Visit()
    visit.work(COAT_STAND, "w action=2")
    assert visit.carrying("mustard-cardigan")
    visit.work(BASKET, "n")
    assert not visit.carrying("mustard-cardigan")


def test_breaking_the_wax_opens_the_closet_and_starts_a_fight():
    visit = Visit()
    visit.go_down()
    visit.work(CLOSET_DOOR, "e")
    visit.do("wait")
    assert not visit.world.map.terrain((30, 7)).barred
    assert visit.fought
