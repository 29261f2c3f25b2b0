import pytest

from game.engine import events
from game.rules.npcs import Reaction
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import stage

DUEL = """
    #######
    #.....#
    #.@d..#
    #.....#
    #######
"""


def test_the_odds_are_shown_with_and_without_a_push():
    screen = Screen.at(stage(DUEL, d="dog"))
    # Equal scores win 210 of 400 rolls, ties included: 52.5%.
    assert "Tab strike hit 53%" in screen.prose
    assert "p push, 1 Stress" in screen.prose
    text = screen.press("v").text
    assert "now     53%" in text
    assert "push 1  68%" in text
    assert "Death by next go, at least:" in text  # A dog may come from any side.


def test_a_push_applies_to_one_attack_only():
    table = stage(DUEL, d="dog", hero={"hd": 5})
    screen = Screen.at(table).press("p", "l")
    [attack, *_] = [e for e in table.run.view().news if isinstance(e, events.Attacked)]
    assert attack.roll.edge.pushes == 1
    assert screen.shell.controller.pushes == 0


def test_a_blow_on_someone_peaceful_asks_first():
    table = stage(DUEL, d="dog", mood=Mood.IDLE)
    table.world.group(table["d"]).reaction = Reaction.FRIENDLY
    screen = Screen.at(table).press(" ", "tab")
    assert "means you no harm" in screen.prose
    assert screen.press("escape").run.commands == 0
    assert screen.press("tab", "enter").run.commands == 1


def test_a_held_key_stops_at_danger_but_other_keys_do_not():
    corridor = """
        ################
        #@.+..........d#
        ################
    """
    table = stage(corridor, d="dog", mood=Mood.ASLEEP)
    screen = Screen.at(table).press(*"l" * 9, gap=0.03)
    assert table.hero.pos == (2, 1)
    screen.press("h", "l", "l", gap=0.03)
    assert table.hero.pos == (3, 1)


def test_looking_shows_a_card():
    prose = Screen.at(stage(DUEL, d="myconid")).press("x").prose
    assert "Skill 3 HD 1 Armor 3 Morale 7" in prose
    assert "1 direct Wound, barring a STR save" in prose


def test_aiming_and_shooting():
    table = stage("########\n#@....d#\n########", d="dog", gear=["bow", "ammo"])
    Screen.at(table).press("f", "f")
    assert table.run.view().news[0].ranged


def test_death_waits_for_enter_and_then_tells_what_happened():
    table = stage(DUEL, d="dog").load(attack=[2], defence=[15], death=[1])
    screen = Screen.at(table).press("l", "enter", "l", "l")
    assert "The dog counters and kills you." in screen.prose
    prose = screen.press("enter").prose
    assert "Ilse was killed by a dog in the Old Workings" in prose
    assert "1d6 1; 3 or less is death" in prose


@pytest.mark.parametrize(("row", "keys"), [("#@...>#", ">"), ("#@...d#", ["tab"] * 3)])
def test_a_hero_who_is_held_fast_waits_for_a_walk_or_a_charge(row, keys):
    table = stage(f"#######\n{row}\n#######", mood=Mood.ASLEEP, d="dog")
    snare = next(c.id for c in table.run.content.conditions.values() if c.rooted and not c.helpless)
    table.world.hero.conditions[snare] = 2
    assert Screen.at(table).press(*keys).run.view().hero.pos[0] > 1
