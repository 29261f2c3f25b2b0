"""Everything can be done with arrows, Enter and Esc alone, or with the mouse alone."""

import re

import pytest

from game.ui.keymap import DEFAULTS, name_of
from game.ui.pages.reference.command_palette import CommandPalette
from tests.support.screen import Screen
from tests.support.stage import stage

ROOM = """
    #######
    #@....#
    #.....#
    #....d#
    #######
"""
SANDBOX_ONLY = {"conjure", "reload", "refresh"}


def by_arrows(screen, words):
    """Down a list until the row is marked, or else along the footer until it is lit."""
    for _ in range(70):
        if re.search(f"▸[^│\n]*{re.escape(words)}", screen.text):
            return screen.press("enter")
        screen.press("down")
    for _ in range(10):
        footer = screen.press("right").frame().rows[-1]
        if words in "".join(glyph for glyph, ink in footer if ink.bg != footer[0][1].bg):
            return screen.press("enter")
    raise AssertionError(f"{words!r} cannot be reached:\n{screen.text}")


def by_mouse(screen, words):
    for _ in range(70):
        if words not in screen.text:
            screen.shell.scroll(1)
    return screen.click(words)


WAYS = pytest.mark.parametrize("choose", [by_arrows, by_mouse])


def open_menu(screen, choose):
    return screen.press("enter") if choose is by_arrows else screen.click("Enter menu")


@WAYS
def test_from_the_title_into_the_mine_and_out_again(choose):
    screen = Screen()
    screen.shell.start_run("1")
    screen.press("enter") if choose is by_arrows else screen.click("go on")
    choose(screen, "Firedamp lantern")
    choose(screen, "Take the suggested kit")
    choose(screen, "sheet")
    assert "Hit Dice" in screen.text
    screen.press("escape") if choose is by_arrows else screen.click("Esc back")
    choose(screen, "Go down the mine")
    while screen.run.view().road:
        screen.press("down", "enter")
    choose(open_menu(screen, choose), "Explore")
    assert screen.run.view().tally.steps[1] > 0
    choose(open_menu(screen, choose), "Save and leave")
    assert "Continue" in screen.text


@WAYS
def test_a_footer_key_of_a_menu(choose):
    screen = Screen.at(stage(ROOM, d="dog").knowing("bolt"))
    choose(open_menu(screen, choose), "Cast a spell")
    choose(screen, "p push")
    assert screen.shell.controller.pushes == 1


def test_a_diagonal_step_in_a_fight_by_arrows():
    screen = Screen.at(stage(ROOM, d="dog"))
    by_arrows(screen.press("enter"), "All commands")
    by_arrows(screen, "Step south-east")
    assert screen.run.view().hero.pos == (2, 2)


def test_the_palette_has_every_action():
    screen = Screen.at(stage(ROOM, d="dog")).press(":")
    listed = {row.label[0][0] for row in screen.shell.top.choices()}
    assert listed == set(map(name_of, DEFAULTS.keys() - SANDBOX_ONLY - {"commands"}))


def test_the_palette_is_searched_by_typing():
    screen = Screen.at(stage(ROOM, d="dog")).press("ctrl+p", *"shee")
    assert isinstance(screen.shell.top, CommandPalette)
    assert "Hit Dice" in screen.press("enter").text


def test_a_question_is_answered_by_a_click():
    screen = Screen().press("n", "enter", "enter", "d")
    assert "Go down anyway?" in screen.prose
    assert screen.click("Enter yes").run.commands == 2


def test_a_held_arrow_does_not_wander_along_the_footer():
    screen = Screen().press("n", "enter", "enter").press(*["right"] * 7, gap=0.03)
    assert "Hit Dice" in screen.press("enter").text
