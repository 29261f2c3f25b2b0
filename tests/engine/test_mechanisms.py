"""Keys, levers, eyes, shrines and plinths (MINE-4)."""

from game.engine import events
from tests.support.stage import hall


def test_mine_4_a_sealed_door_yields_only_to_its_key():
    table = hall("k@D.", k="brass-key", D="brass-door")
    assert (table.refused("step e"), table.refused("force e")) == ("barred", "no-such-door")
    table.do("step w", "step e", "step e")
    assert table.one(events.Unlocked)
    assert (table.tile(3), table.kinds()) == ("open-door", ["dagger"])


def test_mine_4_a_portcullis_waits_for_every_switch():
    table = hall("/@*", ".P.", P="portcullis", **{"/": "lever", "*": "cold-brazier"})
    table.do("work w")
    assert (table.tile(2, 2), table.refused("work w")) == ("portcullis", "nothing-to-work")
    assert table.refused("work e") == "no-flame"
    table.do(f"use {table.give('torch').id}", "work e")
    assert table.tile(2, 2) == "raised-portcullis"


def test_mine_4_one_eye_opens_to_light_and_the_other_to_darkness():
    table = hall("S@M", S="sun-eye", M="moon-eye", lit=False, gear=["torch"])
    assert (table.tile(1), table.tile(3)) == ("sun-eye", "open-eye")
    table.do("wait")
    assert table.tile(1) == "open-eye"


def test_mine_4_taking_one_choice_loses_the_rest():
    table = hall("a@b", a="sword", b="bow")
    for lying in table.world.floor.items:
        lying.choice = True
    table.do("step w", f"take {table['a'].id}")
    assert (table.one(events.Withdrawn).count, table.view.finds) == (1, ())


def test_firedamp_is_safe_without_a_flame():
    for gear, burnt in ((["torch"], True), (["dagger"], False)):
        table = hall("@~", gear=gear, lit=False, **{"~": "firedamp"}).load(save=[1])
        table.do("wait", "step e")
        assert bool(table.all(events.Harmed)) == burnt


def test_the_map_knows_of_a_portcullis_that_rises_in_the_dark():
    table = hall("/@........P.", P="portcullis", **{"/": "lever"})
    table.world.floor.rooms[0].lit = False
    table.world.forget_map()
    table.do("work w")
    assert not table.view.chart.visible[11, 1]
    assert table.view.chart.terrain_at((11, 1)) == "raised-portcullis"
