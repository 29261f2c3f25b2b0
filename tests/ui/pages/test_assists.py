"""Keys do what was meant, and the screen asks before what cannot be undone."""

import re

import pytest

from game.storage import settings
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import hall


def point_at(screen, pos):
    screen.frame()
    screen.shell.hover(*screen.shell.controller.camera.on_screen(pos))


@pytest.mark.parametrize("gaps", [[0.03] * 3 + [0.25] + [0.03] * 8, [1 / 6] * 12])
def test_the_brake_holds_through_a_stall_and_at_a_slow_repeat(gaps):
    table = hall("@.+..........d", d="dog", mood=Mood.ASLEEP)
    screen = Screen.at(table)
    for gap in gaps:
        screen.press("l", gap=gap)
    assert table.hero.pos == (2, 1)
    screen.press("l")
    assert table.hero.pos == (3, 1)


@pytest.mark.parametrize(
    "read", [lambda s: point_at(s, (9, 1)), lambda s: s.press("x", "tab", "escape")]
)
def test_reading_a_card_chooses_nothing(read):
    table = hall("d@......r", d="dog", r="rat")
    table["r"].mind.mood = Mood.ASLEEP
    screen = Screen.at(table)
    read(screen)
    screen.press("tab")
    assert (table.hero.pos, table.view.news[0].target.kind) == ((2, 1), "dog")


def test_steps_into_a_sanctuary_buy_nothing():
    table = hall("....@", "____.", "____.", "____.", "____.")
    table.hero.savings = 500
    screen = Screen.at(table).press(*"bbbb")
    assert (table.hero.pos, table.hero.wealth) == ((1, 5), 500)
    assert "Sanctuary" in screen.press("enter").text


def test_a_thing_keeps_its_letter():
    table = hall("@.", gear=["sword", "rope", "supply", "tonic-of-health"])
    screen = Screen.at(table)

    def letter(key, name):
        found = re.search(rf"(\w) +\S {name}", screen.press(key).text.replace("│", " "))[1]
        screen.press("escape")
        return found

    tonic = letter("i", "Tonic")
    assert letter("a", "Tonic") == tonic
    screen.press("d", letter("i", "rope"))
    assert ("rope" in table.kinds(), letter("i", "Tonic")) == (False, tonic)


@pytest.mark.parametrize(("limit", "commands"), [(30, 0), (100, 1)])
def test_a_likely_death_is_asked_about_above_the_limit(limit, commands):
    settings.change(ask_above=limit)
    screen = Screen.at(hall("@g", g="lode-golem", hero={"hd": 1})).press("tab")
    assert screen.run.commands == commands


def test_a_full_pack_offers_a_hirelings_free_slots_before_any_loss():
    gear = ["sword", "shield", "tonic-of-health", "medium-armor", *["rope"] * 4]
    table = hall("F@p", p="first-wick", gear=gear)
    while table.world.free_slots(table.hero) > 0:
        table.give("rope")
    screen = Screen.at(table).press("l", "g")
    assert f"to {table['F'].name}" in screen.prose
    screen.press("enter")
    assert {"first-wick", "shield"} <= set(table.kinds())
    assert table.world.floor.items == []


def test_one_key_walks_to_what_exploring_left():
    table = hall(">...@....t", t="silver-ingot", gear=["dagger"] * 12)
    screen = Screen.at(table).press("o")
    while "What is left" not in screen.text:
        screen.press("escape", "o")
    assert "too few slots to spare" in screen.text
    screen.press("enter")
    assert table.hero.pos == (1, 1)


def test_the_footer_offers_no_shot_at_a_friend():
    table = hall("@...d", d="dog", mood=Mood.IDLE, gear=["bow", "ammo"]).met("d", "friendly")
    assert "shoot" not in Screen.at(table).text.splitlines()[-1]


def test_what_is_underfoot_is_given_with_its_slots():
    assert "Here: a sword (2 slots)." in Screen.at(hall("@s", s="sword")).press("l").text
