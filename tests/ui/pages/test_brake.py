"""Quick taps of one key look like a held key, which is stopped when danger appears."""

from game.storage import settings
from game.storage.replays import replay
from game.ui.pages.mine.brake import brakes
from game.world.state.creatures import Mood
from tests.support.saves import WIN
from tests.support.screen import Screen
from tests.support.stage import hall


def steps_of_four_taps(*before):
    """The first opens a door on a dog."""
    table = hall("@+..........d", d="dog", mood=Mood.ASLEEP)
    Screen.at(table).press(*before).press(*"llll", gap=0.1)
    return table.hero.pos[0] - 1


def test_with_care_the_brake_holds():
    assert steps_of_four_taps() == 0


def test_every_tap_counts_in_haste():
    assert steps_of_four_taps("r") == 3


def test_every_tap_counts_with_the_brake_off():
    Screen().press("o").click("Stop a held key")
    assert not settings.load().brake
    assert steps_of_four_taps() == 3


def test_there_is_no_brake_in_practice():
    shell = Screen().shell
    shell.practise(replay.read(WIN), "floor-1")
    assert shell.controller.view.pace == "care"
    assert not brakes(shell.controller)
