"""What the screen shows of intents, shoves and morale."""

import re

import pytest

from game.engine import events
from game.storage import settings
from game.text.log.brief import digest
from game.world.state.creatures import Mood
from tests.engine.tricks import OURS, band, yard
from tests.support.screen import Screen
from tests.support.stage import hall

SIZES = [(80, 24), (120, 40)]


def aimed_at(size=(80, 24)):
    table = yard(".....", "@...p", ".....", p="spitter").load(initiative=OURS)
    return Screen.at(table, size).press(".")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("ascii_only", [False, True])
def test_an_intent_is_marked_on_the_map_and_named_in_the_sidebar(size, ascii_only):
    settings.change(ascii=ascii_only, tips=False)
    screen = aimed_at(size)
    assert "@ !!!!!!" in screen.text
    assert "spit!" in screen.text
    assert "! Aimed at you: 4 damage" in screen.text
    assert "On you" not in screen.press("k").text


def test_the_first_intent_brings_its_tip():
    assert "Tip: It lands on the marked tiles" in aimed_at().prose


def test_pointing_at_a_marked_tile_tells_what_will_land():
    screen = aimed_at((120, 40))
    screen.frame()
    screen.shell.hover(*screen.shell.controller.camera.on_screen((3, 2)))
    assert "“Spit” lands when this go ends" in screen.prose


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_shove_is_one_key_or_one_click(by_mouse):
    table = yard("@m^").load(shove=[20])
    screen = Screen.at(table)
    assert "into thorns" in screen.text
    screen.click("e shove") if by_mouse else screen.press("e")
    assert any(isinstance(event, events.Shoved) for event in screen.run.view().news)


def test_a_short_sidebar_keeps_the_shove_and_has_the_nerve_a_key_away_in_a_crowded_fight():
    table = band(yard("ttF.", "@t^.", "tFF."), "t")
    screen = Screen.at(table)
    assert "e shove m" in screen.text
    assert re.search(r"Rout \d+% after", screen.press("v").text)


def test_an_authors_words_come_before_what_came_of_them():
    table = hall("@.D", D="dragon", mood=Mood.IDLE).met("D", "hostile").load(save=[20])
    table.do("wait")
    text = " ".join(line.text for line in digest(table.run.content, table.news))
    assert text.index("as you would at a menu") < text.index("you save")


def test_tab_waits_for_an_unseen_hunter_and_leaves_a_sleeper_be():
    table = hall("d#@...r", d="dog", r="rat")
    table["r"].mind.mood = Mood.ASLEEP
    assert "Tab wait for it" in Screen.at(table).text


def test_the_risk_says_that_it_leaves_out_an_unseen_hunter():
    table = hall("d#@...r", d="dog", r="rat")
    table["r"].mind.mood = Mood.ASLEEP
    assert "Something unseen is near" in Screen.at(table).text


def test_tab_does_not_close_in_across_a_mark():
    table = yard("@.p", p="pounder").load(initiative=OURS)
    table.hero.pos = (2, 1)
    screen = Screen.at(table).press(".", "h", "tab")
    assert (table.hero.pos, table.hero.wounds) == ((1, 1), 0)
    assert "no way" not in screen.text
