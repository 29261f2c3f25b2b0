import pytest

from game.storage import settings
from game.ui.keymap import DEFAULTS, Keymap
from tests.support.screen import Screen
from tests.support.stage import stage

HALL = "#######\n#@....#\n#######"


def write(home, text):
    home.mkdir(exist_ok=True)
    settings.path().write_text(text)


def rebind(screen, row, key):
    screen.press("O")
    while not any("▸" in line and row in line for line in screen.text.split("\n")):
        screen.press("down")
    return screen.press("enter", key, "escape")


def test_a_rebound_key_works_is_shown_and_is_kept():
    rebind(Screen.at(stage(HALL)), "Explore", "e")
    screen = Screen.at(stage(HALL))
    assert "e explore" in screen.text
    assert "Nothing is left" not in screen.press("o").text
    assert "Nothing is left" in screen.press("e").text
    assert "e explore, picking" in screen.press("?").prose


def test_taking_a_key_that_is_in_use_swaps_the_two():
    screen = rebind(Screen.at(stage(HALL)), "Step east", "s")
    assert settings.load().keys == {"search": ("l",), "east": ("s", "6", "right")}
    assert screen.press("s", "right").run.view().hero.pos == (3, 1)


@pytest.mark.parametrize("key", ["enter", "left", "escape"])
def test_the_keys_that_reach_everything_cannot_be_given_away(key):
    rebind(Screen.at(stage(HALL)), "Explore", key)
    assert settings.load().keys == {}


def test_no_two_actions_share_a_default_key():
    keys = [key for keys in DEFAULTS.values() for key in keys]
    assert len(keys) == len(set(keys))


def test_a_key_bound_by_hand_is_taken_from_its_default():
    keymap = Keymap({"north": ("w",)})
    assert (keymap.keys["north"], keymap.keys["light"]) == (("w", "up"), ())
    assert Keymap(keymap.with_key("light", "k")).keys["light"] == ("k",)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[keys]\nexplor = ["e"]', "there is no action `explor`"),
        ('[keys]\nexplore = ["enter"]', "`enter` cannot be rebound"),
        ('[keys]\nexplore = ["Ctrl E"]', "is not a key"),
        ('[keys]\nexplore = ["space"]', "is not a key"),
        ('[keys]\nexplore = ["e"]\nwait = ["e"]', "`e` is given to both"),
        ("asci = true", "unknown field `asci`"),
        ("palette = 8", "settings.toml is wrong"),
        ("format = 99", "newer Deepwick"),
    ],
)
def test_wrong_settings_are_told_and_the_game_opens(home, text, told):
    write(home, text)
    screen = Screen(size=(200, 40))
    assert told in screen.prose
    assert "New Sprint" in screen.press("escape").text


def test_settings_that_cannot_be_read_are_not_written_over(home):
    write(home, "ascii = maybe")
    screen = Screen().press("escape", "o", "down", "down", "down", "enter")
    assert "This holds until you quit" in screen.text
    assert screen.shell.preferences.settings.ascii
    assert settings.path().read_text() == "ascii = maybe"


def test_a_palette_needs_no_quotes(home):
    write(home, "palette = 256")
    assert settings.load().palette is settings.Palette.C256


def test_rebinding_does_not_erase_bindings_that_have_a_slip_in_them(home):
    write(home, text := '[keys]\nexplore = ["e"]\nfihgt = ["q"]')
    rebind(Screen.at(stage(HALL)).press("escape"), "Wait", "r")
    assert settings.path().read_text() == text


def test_the_village_does_not_offer_a_key_that_one_of_its_rows_has():
    settings.change(keys={"sheet": ("d",)})
    assert "d sheet" not in Screen().press("n", "enter").text


def test_old_bindings_that_take_the_keys_of_newer_actions_are_told_and_kept(home):
    write(home, text := '[keys]\nexplore = ["e"]\nwait = ["r"]\nnorth = ["w"]')
    screen = Screen()
    for told in ("Shove: e is now Explore", "care: r is now Wait", "light: w is now Step north"):
        assert told in screen.prose
    assert screen.shell.keymap.action("e") == "explore"
    assert settings.path().read_text() == text


@pytest.mark.parametrize("more", ["shove = []", 'shove = ["~"]'])
def test_an_action_that_has_a_key_or_is_meant_to_have_none_is_not_told_of(home, more):
    write(home, f'[keys]\nexplore = ["e"]\ntake = ["g"]\nwait = [","]\n{more}')
    assert Screen().shell.preferences.lost_keys() == []
