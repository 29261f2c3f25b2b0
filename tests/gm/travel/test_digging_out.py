from game.engine import events
from game.play.advice.cautions import Caution, cautions
from game.play.commands import Cast
from tests.support.screen import Screen
from tests.support.stage import hall

GATE = {"=": "portcullis", "/": "lever", "|": "bars"}


def test_mine_6_a_hero_who_is_shut_in_digs_out_with_only_the_prize():
    table = hall("/<..=.@F", gear=["dagger", "first-wick", "silver-ingot"], **GATE)
    assert "dig" in table.run.legal()
    table.do("dig")
    assert table.one(events.DugOut)
    assert [member.pos[0] < 5 for member in table.world.party] == [True, True]
    assert (table.kinds(), table.hero.stress) == (["dagger", "first-wick"], 3)
    assert [(x.item.kind, x.pos) for x in table.world.floor.items] == [("silver-ingot", (7, 1))]


def test_nobody_digs_who_has_another_way():
    for row in ("<..=.@/", "<..+.@", "<.L.@"):
        assert hall(row, L="locked-door", **GATE).refused("dig") == "not-shut-in"


def test_a_blink_with_no_known_way_back_asks_first():
    table = hall("<@..|..", **GATE).knowing("sidestep")
    content = table.world.content
    assert cautions(content, table.view, Cast("sidestep", 6, 1)) == [Caution.NO_WAY_BACK]
    assert cautions(content, table.view, Cast("sidestep", 4, 1)) == []


def test_the_screen_points_to_digging_and_gives_its_price():
    screen = Screen.at(table := hall("<..=..@", **GATE)).press("W")
    assert "You are shut in. Press X" in screen.prose
    assert "3 Stress" in screen.press("enter", "enter").prose
    screen.press("enter")
    assert table.hero.pos == (3, 1)


def test_mine_6_in_a_tight_place_each_has_a_tile():
    table = hall("<#@FF")
    table.do("dig")
    assert table.hero.pos == (1, 1)
    assert len({member.pos for member in table.world.party}) == 3
