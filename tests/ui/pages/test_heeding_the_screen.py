"""No assist does what the screen advised against."""

from random import Random

import pytest

from game.engine import events
from game.play.commands import Step
from game.play.walks.flee import Flee
from game.rules.rolls import StandingOrder
from game.storage.saves.session import Session
from game.ui.pages.mine.dungeon import DungeonPage
from game.ui.panels.sidebar.odds import step_compass, steps_by_risk
from game.ui.toolkit import theme
from game.world.grid.geometry import Direction, distance
from game.world.state.creatures import Mood
from tests.engine.tricks import OURS, yard
from tests.support.masher import plain_session
from tests.support.screen import Screen
from tests.support.stage import hall


def typed(table, *lines):
    session = plain_session(Session(table.run))[1]
    return " ".join(answer for line in lines for answer in session.answer(line))


def trodden(table, *keys):
    """The screen, and each tile that the hero stood on after a command."""
    tiles, apply = [], table.run.apply

    def noting(command):
        news = apply(command)
        tiles.append(table.hero.pos)
        return news

    table.run.apply = noting
    return Screen.at(table).press(*keys), tiles


def test_a_step_into_a_shaft_is_counted_and_named():
    table = hall("s@d", "###", ">..", s="shaft", d="dog", hero={"hd": 1})
    forecast = table.view.forecast
    assert forecast.hazards == {Direction.W: "shaft"}
    assert "shaft" in "".join(text for text, _ in step_compass(table.view)[1])
    assert "at least, onto the shaft" in typed(table, "odds")


def test_the_risk_of_a_step_counts_the_harm_of_its_hazard():
    table = hall("f@..........d", f="fire", d="dog", hero={"hd": 1})
    # Two Wounds, and a death roll of 1 or 2 on a d6.
    assert table.view.forecast.steps == {Direction.W: pytest.approx(1 / 3), Direction.E: 0}


def test_a_hazard_that_cannot_kill_is_still_neither_green_nor_first():
    table = hall("s@..........d", s="snare", d="dog")
    assert [steps.hazard for steps in steps_by_risk(table.view)] == ["", "snare"]
    assert step_compass(table.view)[1][1] == ("  0%^", theme.ALERT)


def test_a_hazard_that_is_not_known_changes_no_figure():
    table = hall("f@..........d", f="fire", d="dog", hero={"hd": 1})
    floor = table.world.floor
    floor.known.codes[1, 1] = floor.code_for("earth")
    assert (table.view.forecast.hazards, table.view.forecast.steps[Direction.W]) == ({}, 0)


def under_a_bomb(*rows, at):
    """It will land on that tile and those round it."""
    table = yard(*rows, b="bomber").load(initiative=OURS * 9)
    table.do("wait")
    table.world.floor.intents[0].at = at
    return table


def test_flight_takes_the_way_that_the_figure_for_backing_off_meant():
    table = under_a_bomb(*["............"] * 2, "<.....@....b", *["............"] * 2, at=(6, 3))
    marked, walk = table.view.marked, Flee()
    assert table.view.forecast.risk_of_backing_off() == 0
    for _ in range(2):
        table.do(walk.next_step(table.view))
    assert table.hero.pos not in marked
    assert (table.hero.pos[0], table.hero.wounds) == (5, 0)


def test_flight_stops_short_of_marks_that_it_cannot_get_past():
    table = under_a_bomb("<.......@.....b", at=(7, 1))
    assert "safer here" in Screen.at(table).press("F").prose
    assert "safer here" in typed(table, "flee")
    assert table.hero.pos == (9, 1)


def test_no_other_walk_steps_onto_a_mark():
    table = under_a_bomb("<.......@.....b", at=(7, 1))
    assert "about to land" in Screen.at(table).press("<").prose
    assert table.hero.pos == (9, 1)


@pytest.mark.parametrize("seed", range(12))
def test_a_go_of_flight_is_never_riskier_than_the_figure(seed):
    chance = Random(seed)
    tiles = chance.choices(".#", (6, 1), k=55)
    tiles[0], tiles[27], tiles[28], tiles[29] = "<", "@", ".", "b"
    tiles[chance.choice([6, 14, 17, 37, 41])] = "m"
    rows = ["".join(tiles[n : n + 11]) for n in range(0, 55, 11)]
    table = yard(*rows, b="bomber", hero={"hd": 1}).load(initiative=OURS * 9, defence=[20] * 9)
    table.world.floor.known.codes[:] = table.world.floor.tiles.codes
    table.do("wait")
    forecast, walk = table.view.forecast, Flee()
    figure, risks = forecast.risk_of_backing_off(), {}
    for pos in (table.hero.pos, *forecast.retreats):
        risks[pos] = forecast.risk_at(pos)
    start = table.hero.pos
    for _ in range(2):
        if isinstance(step := walk.next_step(table.view), Step):
            table.do(step)
    assert table.hero.pos == start or risks[table.hero.pos] <= figure + 0.005


def guarded(*rows):
    return hall(*rows, k="knocker", t="silver-ingot", mood=Mood.IDLE).met("k", "unfriendly")


@pytest.mark.parametrize("mood", [Mood.IDLE, Mood.ROAMING])
def test_exploring_does_not_press_on_past_the_unfriendly(mood):
    table = guarded("......k#####", "@.........+.", ".......#####")
    table["k"].mind.mood, table["k"].conditions["stuck"] = mood, 99
    screen, tiles = trodden(table, "o", "escape", "o")
    assert all(distance(pos, table["k"].pos) > 2 for pos in tiles)
    assert "past a creature" in screen.prose


def test_exploring_goes_round_the_unfriendly_who_are_on_the_move():
    table = guarded("@....k....t", *["..........."] * 3)
    table["k"].mind.mood, table["k"].conditions["stuck"] = Mood.ROAMING, 99
    _, tiles = trodden(table, "o")
    assert "silver-ingot" in table.kinds()
    assert all(distance(pos, table["k"].pos) > 2 for pos in tiles)


def test_exploring_first_leaves_the_reach_of_the_unfriendly():
    table = guarded("...@.k...t")
    table["k"].conditions["stuck"] = 99
    assert trodden(table, "o")[1] == [(3, 1)]


def afloat(row, rounds):
    table = hall(row, w="deep-water", f="fire", t="silver-ingot", gear=["torch"])
    table.item("torch").lit = True
    table.hero.conditions["floating"] = rounds
    return table


def test_exploring_makes_for_the_shore_before_the_floating_ends():
    table = afloat("@wwwwwwwwww", 6)
    table.do("step e", "step e", "step e")
    Screen.at(table).press("o")
    assert (table.hero.pos, table.item("torch").lit) == ((1, 1), True)


def test_exploring_crosses_water_only_on_floating_that_lasts():
    table = afloat("@.wwwwwwww.t", 3)
    assert not any(table.tile(*pos) == "deep-water" for pos in trodden(table, "o")[1])
    del table.hero.conditions["floating"]
    table.give("cork-boots")
    table.run._view = None
    Screen.at(table).press("o")
    assert "silver-ingot" in table.kinds()


@pytest.mark.parametrize(("rounds", "ends"), [(3, (2, 1)), (9, (11, 1))])
def test_a_walk_sets_out_over_water_only_if_the_floating_will_last(rounds, ends):
    table = afloat("@.wwwwwwww>", rounds)
    screen = Screen.at(table).press(">")
    assert (table.hero.pos, table.item("torch").lit) == (ends, True)
    assert ("stop floating" in screen.prose) == (rounds == 3)


def test_floating_is_no_reason_to_walk_into_a_fire_unasked():
    table = afloat("@.f.>", 20)
    assert "Step on it" in Screen.at(table).press(">").text
    assert table.hero.pos == (2, 1)


def test_exploring_opens_no_list_while_the_hero_is_hunted():
    table = hall("@>.f..d", f="fire", d="dog")
    screen = Screen.at(table).press("o")
    assert isinstance(screen.shell.top, DungeonPage)
    assert "what is hunting you" in screen.prose


ROUND_THE_BACK = ("@.bb...d", ".######.", "........")


def test_closing_in_goes_on_round_when_the_foe_is_lost_from_sight():
    table = hall(*ROUND_THE_BACK, b="bindroot", d="dog", mood=Mood.ASLEEP, lit=True)
    table.world.floor.known.codes[:] = table.world.floor.tiles.codes
    table["d"].conditions["slumbering"] = 99
    screen = Screen.at(table).press("tab", "tab")
    assert not table.view.monsters
    assert "Tab close in" in screen.text
    screen.press(*["tab"] * 6)
    assert distance(table.hero.pos, table["d"].pos) == 1


def test_any_other_move_gives_up_closing_in():
    table = hall(*ROUND_THE_BACK, b="bindroot", d="dog", mood=Mood.ASLEEP)
    table.world.floor.known.codes[:] = table.world.floor.tiles.codes
    assert "Nothing in sight" in Screen.at(table).press("tab", "tab", ".", "tab").prose


@pytest.mark.parametrize(
    ("gear", "said"),
    [(["bow", "ammo"], "out of range"), (["bow"], "Ammo"), (["dagger"], "Throw")],
)
def test_firing_says_why_there_is_no_shot(gear, said):
    table = hall("@..............d", d="dog", gear=gear)
    screen = Screen.at(table).press("f")
    assert said in screen.prose
    assert isinstance(screen.shell.top, DungeonPage) == ("bow" in gear)
    assert said in typed(table, "fire")


@pytest.mark.parametrize(("key", "foes"), [("W", "."), ("<", "."), ("F", "d")])
def test_a_walk_from_a_hazard_goes_round_a_hireling(key, foes):
    table = hall(f"<...F@.......{foes}", "..............", d="dog")
    table.world.map.set_terrain(table.hero.pos, "oil-slick")
    table.world.floor.learn([table.hero.pos])
    table.state.floors[1].up = (1, 1)
    assert trodden(table, key)[1][0] == (5, 2)


def test_every_push_of_the_standing_order_is_told_though_the_misses_are_folded():
    table = yard("@...k", "....k", "....k", k="slinger", hero={"hd": 1})
    table.hero.order = StandingOrder(above_percent=0)
    table.load(attack=[1] * 9, defence=[19] * 9, initiative=[*OURS, *OURS])
    screen = Screen.at(table).press(".")
    stress = table.hero.stress
    assert stress > 1
    assert f"the game pushes {stress} defences: {stress} Stress." in screen.prose


def test_a_bargain_that_is_void_is_told_at_once_and_under_talk():
    table = hall("@k.", k="knocker-king").met("k", "hostile")
    screen = Screen.at(table)
    assert "Meet the terms" in screen.press("t").text
    assert "will not bargain now" in screen.press("escape", "tab").prose
    assert "No bargain" in screen.press("t").text
    assert "No bargain" in typed(table, "talk")
    table.do(f"strike {table['k'].id}")
    assert not table.all(events.TermsVoided)


@pytest.mark.parametrize("hurt", [False, True])
def test_enter_alone_leads_on_from_a_sanctuary(hurt):
    table = hall("@___", ".__>", ".___").dig("<..")
    table.world.floor.rests, table.hero.stress = 0, int(hurt)
    table.do("step e")
    screen = Screen.at(table)
    for _ in range(12):
        if table.state.depth == 1:
            screen.press("enter")
    assert table.state.depth == 2


def test_enter_alone_takes_the_stairs_of_an_explored_floor():
    table = hall("@..>").dig("<..")
    Screen.at(table).press(*["enter"] * 6)
    assert table.state.depth == 2
