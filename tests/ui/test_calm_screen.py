"""Square tiles, a sidebar with only what matters, the big moments, and the narrow layout."""

import re
from itertools import islice

import pytest

from game.engine import events
from game.play.commands import Go
from game.play.live_run import LiveRun
from game.rules.time import Pace
from game.storage import settings
from game.storage.saves.session import Session
from game.storage.settings import Tiles
from game.tools.bots.careful import Careful
from game.tools.simulation.sim import play_by_bot
from game.ui.playing.moments import moments
from game.ui.toolkit.layout import layout
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import hall
from tests.ui.snapshots.pages import PAGES

NARROW = (40, 30)


def sprint(size=(80, 24), seed="lark-2"):
    return Screen(Session(LiveRun(seed, quick=True)), size)


@pytest.mark.parametrize(
    ("tiles", "row"),
    [(Tiles.AUTO, "██@ · dz██"), (Tiles.SQUARE, "██@ · dz██"), (Tiles.NARROW, "#@·d#")],
)
def test_a_square_tile_has_solid_walls_and_a_creatures_state(tiles, row):
    settings.change(tiles=tiles, tips=False)
    assert row in Screen.at(hall("@.d", d="dog", mood=Mood.ASLEEP)).text


@pytest.mark.parametrize("column", [0, 1])
def test_either_column_of_a_tile_can_be_clicked(column):
    screen = Screen.at(table := hall("@..."))
    frame = screen.frame()
    x, y = screen.shell.controller.camera.on_screen((3, 1))
    screen.shell.click(frame, x + column, y)
    screen.press()
    assert table.hero.pos == (3, 1)


@pytest.mark.parametrize("size", [NARROW, (80, 24), (200, 50)])
def test_an_encounter_and_the_hero_are_all_on_the_screen(size):
    for number in range(8):
        screen = sprint(size, f"fit-{number}")
        while not screen.run.view().at_threshold:
            screen.press("escape", "o")
        screen.press("escape").frame()
        view, camera = screen.run.view(), screen.shell.controller.camera
        assert all(map(camera.on_screen, (view.hero.pos, *view.encounter.corners)))
        assert camera.columns == 2


def test_a_newcomers_first_map_has_14_rows_and_three_lines_of_log():
    screen = sprint()
    rows, places = screen.text.splitlines(), layout(screen.frame().area)
    tip = next(n for n, row in enumerate(rows) if "Tip:" in row)
    assert len([*filter(str.strip, rows[places.log.y : places.log.bottom])]) <= 3
    assert places.map.height - 3 >= 14
    assert tip in (places.map.y, places.map.bottom - 3)


def test_a_fight_with_no_risk_shows_four_percentages_at_most_and_what_runners_read():
    screen, calm = sprint((120, 40)), 0
    for view in islice(
        play_by_bot(screen.run, Careful(screen.run.content, screen.run.view())), 250
    ):
        if view.fight and not view.ending:
            text = screen.text
            assert re.search(r"XP \d.*HD \d.*Stress \d.* GP.*\d:\d\d  \d+ round", text, re.S)
            if "Death before" not in text and " dies " not in text:
                calm += 1
                assert text.count("%") <= 4
    assert calm > 20


def test_backing_off_is_drawn_and_can_be_clicked():
    screen = Screen.at(table := hall("<....@d", d="dog", hero={"hd": 1}))
    assert "← ← @ d" in screen.text
    screen.click("F back off")
    assert table.hero.pos[0] <= 4


def test_a_pushed_roll_is_shown_as_dice_but_not_in_haste():
    table = hall("@d", d="dog", hero={"hd": 9}).load(attack=[17], defence=[3])
    screen = Screen.at(table).press("p", "l")
    [moment] = moments(table.run.content, table.view.news)
    [roll] = [x.roll for x in table.view.news if isinstance(x, events.Attacked) and x.who.hero]
    assert [die.face for die in moment.dice] == [17, *roll.d6s]
    assert screen.shell.animated
    table = hall("@..........d", d="dog", mood=Mood.ASLEEP, hero={"hd": 9})
    screen = Screen.at(table)
    screen.shell.controller.send(Go(Pace.HASTE))
    table["d"].pos = (2, 1)
    assert not screen.press(".", "p", "l").shell.animated


def test_the_ending_has_a_card_to_copy():
    screen = PAGES["death"]().press("enter", "c")
    title, fate, figures = screen.shell.clipboard.splitlines()
    assert (title, fate) == ("Deepwick Sprint: test", "Ilse stayed on floor 1")
    assert figures in screen.text


def test_a_narrow_menu_folds_its_rows_and_cuts_none():
    text = sprint(NARROW).press("o", "q").text
    assert "over the gap" in " ".join(text.replace("│", "").split())
    assert "…" not in text


@pytest.mark.parametrize("key", "nsdDalrpxo?")
def test_the_front_pages_fit_a_narrow_screen(key):
    rows = Screen(size=NARROW).press(key).text.splitlines()
    assert "larger" not in rows[0] + rows[1]
    assert [row for row in rows if row.endswith("…")] == []


def test_one_key_mends():
    table = hall("@.", gear=["medium-armor", "supply"])
    table.item("medium-armor").dents = 2
    assert "M mend" in (screen := Screen.at(table)).text
    assert screen.press("M").run.view().hero.armor == 5


@pytest.mark.parametrize("full", [False, True])
def test_one_choice_changes_armour(full):
    table = hall("@a", a="medium-armor", gear=["light-armor"])
    table.hero.stress = table.world.free_slots(table.hero) - 1 if full else 0
    Screen.at(table).press("l", "g", "enter")
    assert (table.kinds(), table.view.hero.armor) == (["medium-armor"], 5)


def test_the_key_names_the_ground_the_foes_tricks_and_the_heros_conditions():
    screen = sprint((120, 40), "plum-2")
    screen.run.world.hero.conditions["hastened"] = 99
    while not screen.run.view().at_threshold:
        screen.press("escape", "o")
    text = re.sub(" +", " ", screen.press("escape").text)
    for note in ("≡ glare ice skidding", "p faceful of sawdust blinded", "@ hastened"):
        assert note in text
    assert "e skating elver blocks" in text, "it is on the map, though out of sight"


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_no_row_of_an_encounters_menu_hides_any_of_its_room(size):
    screen = sprint(size).press("o", "q")
    menu, controller = screen.shell.top, screen.shell.controller
    for _ in menu.choices():
        clear = menu.clear_of_it(frame := screen.frame(), frame.area)
        corners = map(controller.camera.on_screen, controller.view.encounter.corners)
        assert [bool(spot) and clear.holds(*spot) for spot in corners] == [True, True]
        screen.press("down")


def test_the_map_keeps_still_while_the_hero_crosses_an_encounter():
    screen = sprint((80, 24)).press("o")
    camera, scene = screen.shell.controller.camera, screen.run.view().encounter
    screen.frame()
    door = camera.on_screen(scene.door)
    screen.press("q", "a").frame()
    assert screen.run.view().racing
    assert camera.on_screen(scene.door) == door


def test_the_key_gives_the_damage_that_a_gentle_foe_really_does():
    table = hall("@....d", d="dog")
    table["d"].trait = "half-hearted"
    [bite] = table.run.content.monsters["dog"].attacks
    text = Screen.at(table, (120, 40)).press(".").text
    assert (bite.damage, "damage 1" in text, "half-hearted" in text) == (3, True, False)


def test_what_the_kit_leaves_in_the_chest_is_one_line():
    screen = Screen(Session(LiveRun("quiet-owl-46")), (120, 40)).press("enter", "enter", "enter")
    assert screen.prose.count("You leave the") == 1
    assert "the dream flute, the bottle of live bees and the bag of teeth in the" in screen.prose
