"""Scenes on the road, and what the GM says of a room."""

import pytest

from game.engine import events
from game.packs.load import load_packs
from game.rules.time import WATCH
from game.world.state.creatures import Mood
from game.world.state.floor import Room
from tests.support.stage import hall, village

SCENES = load_packs().for_mode("sprint").scenes


def waylaid(scene):
    """On the way home, with no gold, and so frail that any Wound kills."""
    table = hall("@", hero={"hd": 0}).load(road=[1, list(SCENES).index(scene) + 1])
    table.do("ascend")
    return table


@pytest.mark.parametrize(("d6", "met"), [(1, True), (2, False)])
def test_time_2_a_one_on_the_road_is_a_scene_that_waits_for_a_choice(d6, met):
    table = village().load(road=[d6, 1])
    before = table.state.clock
    table.do("depart")
    assert (bool(table.one(events.RoadWalked).scene), table.state.depth) == (met, 0 if met else 1)
    if met:
        assert {table.refused(command) for command in ("rest", "depart")} == {"on-the-road"}
        table.do("choose 3")
    assert (table.state.depth, table.state.clock - before) == (1, WATCH)


@pytest.mark.parametrize("scene", SCENES)
def test_time_2_one_choice_is_always_safe(scene):
    survived = []
    for command in [c for c in waylaid(scene).run.legal() if "push" not in c]:
        table = waylaid(scene).load(**{"road-choice": [1]})
        table.do(command)
        survived.append(table.world.safe and not table.run.ending)
    assert any(survived)


@pytest.mark.parametrize(("d20", "worked"), [(14, True), (13, False)])
def test_time_2_a_choice_may_need_gold_or_a_roll(d20, worked):
    table = waylaid("pedlar").load(**{"road-choice": [d20]})
    assert (table.refused("choose 1"), table.refused("choose 4")) == ("too-dear", "no-such-choice")
    assert table.run.chance("choose 2") == pytest.approx(7 / 20)
    table.do("choose 2")
    assert ("tonic-of-health" in table.kinds(), table.hero.stress) == (worked, 1 - worked)


def test_time_2_treasure_is_not_safe_until_the_scene_is_over():
    table = hall("@", gear=["silver-ingot"]).load(road=[1, 1])
    table.item("silver-ingot").value = 100
    table.do("ascend")
    assert table.hero.xp == 0
    table.do("choose 3")
    assert table.hero.xp == 100


def next_room(row, **legend):
    """The hero is outside a room that covers tiles 2 to 5."""
    table = hall(row, mood=Mood.ASLEEP, **legend)
    floor = table.world.floor
    floor.rooms, floor.remarked = [Room(x=2, y=1, width=4, height=1, lit=True, purpose=1)], []
    for group in table.state.groups.values():
        group.once.hinted_at = False
    return table


def test_a_room_is_described_only_on_first_entry():
    table = next_room("@....")
    table.do("step e")
    assert table.one(events.RoomEntered).sight
    table.do("step e", "step w", "step w", "step e")
    assert not table.all(events.RoomEntered)


@pytest.mark.parametrize(("row", "feature"), [("@....+.o..", None), ("@..o.+....", "oil-slick")])
def test_a_room_is_described_from_what_is_really_there(row, feature):
    table = next_room(row, o="oil-slick")
    table.do("step e")
    assert table.one(events.RoomEntered).feature == feature
