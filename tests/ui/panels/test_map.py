from itertools import islice

import pytest

from game.play.live_run import LiveRun
from game.storage import settings
from game.storage.saves.session import Session
from game.storage.settings import Palette
from game.tools.bots.careful import Careful
from game.tools.bots.reckless import Reckless
from game.tools.simulation.sim import play_by_bot
from game.ui.toolkit.palettes import Scheme
from game.world.grid.paths import straight_line
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import hall


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_hero_and_all_in_sight_are_on_screen_or_have_an_arrow(size):
    screen = Screen(Session(LiveRun("sooty-candle-12", quick=True)), size)
    controller, seen = screen.shell.controller, 0
    bot = Careful(screen.run.content, screen.run.view())
    for view in islice(play_by_bot(screen.run, bot), 300):
        if view.monsters:
            rows, camera = screen.frame().rows, controller.camera
            assert camera.on_screen(view.hero.pos)
            for monster in view.monsters:
                x, y = camera.nearest_edge(monster.pos)
                assert camera.on_screen(monster.pos) or (
                    size == (80, 24) and rows[y][x][0] in "←→↑↓"
                )
                seen += 1
    assert seen > 20


def test_a_foe_that_cannot_fit_has_an_arrow():
    settings.change(tips=False)
    table = hall("d", *"." * 10, "@", *"." * 10, "d", d="dog", mood=Mood.ASLEEP)
    stage = [row[:48] for row in Screen.at(table).text.splitlines()[1:18]]
    assert sum(row.count("↑") + row.count("↓") for row in stage) == 1


def test_the_deadliest_foe_is_never_folded_away():
    table = hall("rrr....g", "r@r.....", "rrF..F..", r="rat", g="lode-golem")
    assert "Lode Golem" in Screen.at(table).text


def test_a_large_screen_lists_things_and_features_and_names_what_is_pointed_at():
    screen = Screen.at(hall("@..s.x.>", s="sword", x="lever"), (120, 40))
    in_sight = screen.text.partition("In sight")[2].partition("Pack")[0]
    assert all(name in in_sight for name in ("sword", "lever", "stairs down"))
    before = screen.text.lower().count("lever")
    screen.shell.hover(*screen.shell.controller.camera.on_screen((6, 1)))
    assert screen.text.lower().count("lever") > before


def test_without_colour_all_that_is_lit_differs_from_what_is_remembered():
    table = hall("@" + "." * 20, lit=False, gear=["torch"])
    screen = Screen.at(table).press(*"l" * 12)
    screen.shell.tips.dismiss()
    rows, camera, chart = screen.frame().rows, screen.shell.controller.camera, table.view.chart
    dim = {
        (bool(chart.visible[x, 1]), bool(Scheme(Palette.NONE).style(rows[spot[1]][spot[0]][1]).dim))
        for x in range(1, 20)
        if (spot := camera.on_screen((x, 1))) and chart.terrain_at((x, 1))
    }
    assert dim == {(True, False), (False, True)}


def test_the_line_to_any_tile_in_sight_is_open():
    run = LiveRun("foo", quick=True)
    lines = 0
    for view in islice(play_by_bot(run, Reckless(run.content)), 100):
        clear = run.world.map.transparent
        for pos in zip(*(view.chart.visible & clear).nonzero(), strict=True):
            assert all(clear[tile] for tile in straight_line(view.hero.pos, pos, clear))
            lines += 1
    assert lines > 1000
