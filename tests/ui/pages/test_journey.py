import pytest

from tests.support.saves import listed
from tests.support.screen import Screen


def test_the_title_credits_durf():
    assert "An unofficial adaptation of DURF by Emiel Boven." in Screen().text


@pytest.mark.parametrize(("seed", "scene_on_the_road"), [("1", False), ("wild-rope-75", True)])
def test_from_the_title_to_the_mine_by_enter_alone(monkeypatch, seed, scene_on_the_road):
    monkeypatch.setattr("game.play.fresh_seeds.random_seed", lambda: seed)
    screen = Screen().press("enter")
    assert "three belongings" in screen.text
    assert "Choose an heirloom" in screen.press("enter").text
    assert "Take the suggested kit" in screen.press("enter").text
    assert "Go down the mine" in screen.press("enter").text
    if scene_on_the_road:
        assert screen.press("enter").run.view().road
    assert screen.press("enter").run.view().depth == 1


def test_a_typed_seed_and_name_are_used():
    screen = Screen().press("s", *"My Seed", "enter", "n", *"orc [/] {0}", "enter")
    assert screen.run.view().seed == "my seed"
    assert "orc [/] {0}" in screen.press("enter", "enter").text


def test_an_empty_seed_is_explained():
    assert "A seed is from 1" in Screen().press("s", "enter").text


def test_heroes_who_are_turned_down_leave_no_save():
    Screen().press("n", "r", "r", "escape")
    assert listed() == []


def test_leaving_and_continuing_gives_the_same_screen():
    screen = Screen().press("s", "x", "enter", "enter", "k", "d", "l", "l", ".")
    before = screen.run.hash, screen.text.split("\n")[:17]
    screen.press("S", "c")
    assert (screen.run.hash, screen.text.split("\n")[:17]) == before


def test_menus_work_by_mouse():
    screen = Screen().click("New Sprint").click("go on").click("melee").click("Buy").click("dagger")
    assert "You buy a dagger for 4 GP." in screen.text
