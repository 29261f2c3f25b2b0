from game.play.commands import Abandon
from game.storage import codex_marks
from game.world.state.run import SANCTUARY, Offer
from tests.support.screen import Screen
from tests.support.stage import hall


def started():
    screen = Screen()
    screen.shell.start_run("test")
    return screen


def test_the_first_choice_follows_the_hero_and_enter_takes_the_default():
    screen = started().press("enter")
    offer = screen.run.view().offer
    assert all(screen.run.content.items[name].knack in screen.text for name in offer)
    screen.press("enter")
    assert screen.run.view().hero.heirlooms == offer[:1]
    assert "Take the suggested kit" in screen.text


def test_a_fourth_asks_which_to_give_up():
    table = hall("@", gear=["worry-stone", "echo-stone", "powder-horn"])
    table.state.offers.append(Offer(SANCTUARY, 1))
    new = table.view.offer[0]
    screen = Screen.at(table).press("A")
    assert "combines" not in screen.text and "Works with" not in screen.text
    screen.press("enter").click("Echo stone")
    assert table.view.hero.heirlooms == ("worry-stone", "powder-horn", new)


def test_use_and_enter_works_the_heirloom():
    table = hall("@..d", "....", d="dog", gear=["rope", "supply", "shift-gong"])
    Screen.at(table).press("a", "enter")
    assert len(table.state.followers) == 2


def test_the_ending_shows_the_build_and_offers_the_seed_with_another():
    screen = started().press("enter", "b")
    [name] = screen.run.view().hero.heirlooms
    screen.shell.controller.send(Abandon())
    screen.shell.show_run()
    assert screen.run.content.items[name].name.capitalize() in screen.prose
    assert f"The build: {screen.run.content.items[name].name}." in screen.press("s").prose
    screen.press("escape")
    screen.press("h")
    assert (screen.run.view().seed, screen.run.commands) == ("test", 0)
    assert "Choose an heirloom" in screen.text
    assert f"heirloom.{name}" in codex_marks.load().met


def test_the_codex_marks_what_has_been_met_and_won_with():
    codex_marks.add(["monster.dog"], ["heirloom.worry-stone"])
    screen = Screen.at(hall("@")).press("C", *"worry st")
    assert "worry stone won" in screen.prose
    assert "dog met" in Screen.at(hall("@")).press("C", *"dog").prose
