import pytest

from game import load_packs
from game.engine import events
from game.packs.definitions import Treasure
from tests.support.stage import stage

TREASURES = [gear for gear in load_packs().items.values() if isinstance(gear, Treasure)]


@pytest.mark.parametrize("gear", TREASURES, ids=lambda gear: gear.id)
def test_every_treasure_can_be_carried_home_for_its_worth_in_xp(gear):
    table = stage("####\n#@T#\n####", T=gear.id)
    table.do("step e", *[f"take {table['T'].id}"] * bool(gear.slots), "step w", "ascend")
    assert table.one(events.Banked).gold == table.hero.xp == gear.price
