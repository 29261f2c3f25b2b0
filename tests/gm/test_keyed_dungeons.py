from pathlib import Path

import pytest

from game.engine import events
from game.packs.load import load_packs, load_with_problems
from game.play.commands import Work
from game.play.commands.base import parse
from game.play.live_run import LiveRun
from game.text.log.narrate import narrate
from game.tools.simulation import sim
from game.world.grid.geometry import Direction
from tests.support.delve import dive, stand
from tests.support.screen import Screen
from tests.support.stage import Table, hall

PATH = Path(__file__).parents[1] / "support" / "keyed.toml"
CONTENT = load_packs([PATH])
BY_THE_SPHINX, BY_THE_TRAP = (18, 2), (20, 2)


def crypt(at=None):
    run = LiveRun("test", mode="keyed", content=CONTENT)
    table = Table(run.progress().state, run.content)
    table.state.followers.clear()
    table.hero.inventory.clear()
    table.hero.spells.clear()
    dive(table, 1)
    return stand(table, at) if at else table


def told(table, *commands):
    table.do(*commands)
    kinds = (events.KeyedPlaceEntered, events.RoomEntered)
    return [x.text for x in narrate(table.run.content, table.all(kinds))]


def test_two_keys_in_a_room_and_one_in_a_corridor_are_all_told():
    table = crypt()
    assert [place.told for place in table.world.floor.keyed if place.glyph == "1"] == [True]
    assert told(table, *["step e"] * 12) == ["TWO", "THREE"]


def test_a_place_has_words_for_the_first_visit_and_for_later_ones_and_a_tile_its_own():
    table = crypt((12, 2))
    assert told(table, *["step e"] * 3)[-1] == "The hall. First paragraph. Second paragraph."
    assert told(table, "step e", "step w") == []
    assert told(table, "step w", "step e") == ["The hall. Still a hall."]
    assert told(table, *["step e"] * 3) == ["Crunch."]


def test_paragraphs_get_a_page():
    screen = Screen.at(crypt((12, 2))).press("l", "l", "l")
    rows = [row.strip("│ ") for row in screen.text.splitlines()]
    assert rows.index("Second paragraph.") == rows.index("First paragraph.") + 2


@pytest.mark.parametrize(
    "answer", ["echo", "The ECHO!", "It's an echo", "an écho", "My own  voice"]
)
def test_a_right_answer_however_typed_moves_it_aside_and_survives_the_journal(answer):
    table, command = crypt(BY_THE_SPHINX), Work(Direction.E, 1, answer)
    assert parse(str(command)) == command
    table.do(command, "step e")
    assert table.hero.pos == (19, 2)


def test_a_wrong_answer_bites_and_can_be_tried_again():
    table = crypt(BY_THE_SPHINX)
    table.do("work e answer=owl", "work e")
    assert (table.hero.stress, table.tile(19, 2)) == (2, "sphinx")


def test_a_riddle_is_typed_and_the_menu_gives_nothing_away():
    table = crypt(BY_THE_SPHINX)
    screen = Screen.at(table).press("l", "down")
    assert "It is warm." in screen.prose
    assert "Bolt" not in screen.prose
    assert "Push it" not in screen.prose
    assert "What answers back?" in screen.press("up", "enter").prose
    screen.press(*"echo", "enter")
    assert table.tile(19, 2) == "flagstones"


def test_an_action_works_once_and_can_open_another():
    table = crypt(BY_THE_SPHINX)
    assert table.refused("work e action=3") == table.refused("work e action=4") == "nothing-to-work"
    table.do("work e action=2")
    assert table.hero.spells == ["bolt"]
    assert table.refused("work e action=2") == "nothing-to-work"
    table.do("work e action=3")
    assert table.tile(19, 2) == "flagstones"


def test_a_trap_resets():
    table = crypt(BY_THE_TRAP)
    table.do("step e", "step w")
    assert (table.hero.stress, table.tile(21, 2)) == (1, "earth")
    table.do(*["wait"] * 3)
    assert table.tile(21, 2) == "beater"


def test_a_trap_is_disarmed_by_a_roll():
    table = crypt(BY_THE_TRAP).load(fixture=[1, 20])
    assert "Jam it" in Screen.at(table).press("l").prose
    table.do("work e")
    assert table.tile(21, 2) == "beater"
    table.do("work e")
    assert table.tile(21, 2) == "flagstones"


def test_a_wall_opens_from_afar_and_no_search_finds_it():
    table = crypt((24, 2))
    table.do("search")
    assert table.tile(25, 2) == "false-wall"
    table.do("work nw")
    assert table.tile(25, 2) == "flagstones"


def test_a_wall_whose_flag_is_set_only_behind_it_is_refused(pack):
    text = PATH.read_text("utf-8").replace("#...P.###", "#.....#P#")
    assert any("sets the flags" in x.message for x in load_with_problems([pack(text)]).errors)


def test_the_bot_works_a_lever_that_hurts_when_there_is_no_other_way():
    assert sim.play("careful", "keyed", CONTENT, "test").ending == "won"


def test_a_bot_that_cannot_answer_says_where_it_stuck(pack, monkeypatch):
    monkeypatch.setattr(sim, "COMMANDS_A_FLOOR", 200)
    text = PATH.read_text("utf-8").replace('["patted"]\nbecomes = "flagstones"', '["patted"]')
    depth, x, _ = sim.play("careful", "keyed", load_packs([pack(text)]), "test").stuck_at
    assert (depth, x < 19) == (1, True)


def test_a_lever_can_be_pulled_again_and_can_ask_for_a_thing(pack):
    lever = """[terrain.crank]
        extends = "lever"
        switch = false
        use = { label = "Turn", again = true, asks = "dagger", effects = [{ do = "stress" }] }"""
    table = hall("@c", c="crank", gear=["dagger", "dagger"], packs=[pack(lever)])
    table.do("work e", "work e")
    assert (table.hero.stress, table.kinds(), table.refused("work e")) == (2, [], "needs-item")
