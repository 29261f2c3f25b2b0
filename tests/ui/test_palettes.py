"""Palettes and ASCII: nothing is told by colour alone, or lost in a poorer terminal."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from game import load_packs
from game.play.live_run import LiveRun
from game.storage.saves.session import Session
from game.storage.settings import Palette
from game.ui.toolkit import theme
from game.ui.toolkit.asciify import as_ascii
from game.ui.toolkit.palettes import Scheme, for_color_blind
from tests.support.screen import Screen
from tests.support.stage import stage

ROOT = Path(__file__).parents[2]
MONO = Scheme(Palette.NONE)
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def seen_by(eye, color):
    linear = (np.array(theme.channels(color)) / 255) ** 2.2
    return 255 * np.clip(np.array(EYES[eye]) @ linear, 0, 1) ** (1 / 2.2)


def in_mono(screen):
    return [[(glyph, MONO.style(ink)) for glyph, ink in row] for row in screen.frame().rows]


@pytest.mark.parametrize("eye", EYES)
def test_good_bad_and_alert_differ_to_colour_blind_eyes(eye):
    colors = [seen_by(eye, for_color_blind(ink.fg)) for ink in (theme.GOOD, theme.BAD, theme.ALERT)]
    assert min(np.linalg.norm(a - b) for a, b in combinations(colors, 2)) > 100


@pytest.mark.parametrize("palette", [Palette.C256, Palette.C16])
@pytest.mark.parametrize("color_blind", [False, True])
def test_no_glyph_vanishes_into_its_background(palette, color_blind):
    inks = set()
    for seed in "abcdef":
        screen = Screen(Session(LiveRun(seed, quick=True)), (120, 40))
        for keys in ("oooo", "v", "x", "xi"):
            rows = screen.press(*keys).frame().rows
            inks |= {ink for row in rows for glyph, ink in row if glyph.strip()}
    styles = [Scheme(palette, color_blind).style(ink) for ink in inks]
    assert len(styles) > 100
    assert all(style.color.number != style.bgcolor.number for style in styles)


def test_the_chosen_foe_followers_and_danger_show_without_colour():
    screen = Screen.at(stage("#########\n#F@..d..#\n#......d#\n#########", d="dog"))
    screen.shell.tips.dismiss()

    def style_at(pos):
        x, y = screen.shell.controller.camera.on_screen(pos)
        return in_mono(screen)[y][x][1]

    screen.frame()
    assert (style_at((5, 1)).reverse, style_at((7, 2)).reverse) == (True, False)
    assert (style_at((1, 1)).underline, style_at((4, 1)).underline) == (True, False)
    screen.press("v")
    assert style_at((4, 1)).underline


@pytest.mark.parametrize("shown", [str, as_ascii])
def test_a_glyph_says_whether_ground_is_safe_harmful_barred_or_solid(shown):
    sorts = {}
    for terrain in load_packs([ROOT / "content/examples/salt-stair"]).terrains.values():
        barred = terrain.barred not in (None, "held")
        sorts.setdefault(shown(terrain.glyph), {})[terrain.solid, bool(terrain.enter), barred] = (
            terrain.id
        )
    assert [list(ids.values()) for ids in sorts.values() if len(ids) > 1] == []


def test_every_character_that_the_game_draws_has_a_likeness_in_ascii():
    paths = [*(ROOT / "content").rglob("*.toml"), *(ROOT / "game/ui").rglob("*.py")]
    paths += (ROOT / "game/text/messages").rglob("*.toml")
    paths.remove(ROOT / "game/ui/toolkit/keys.py")  # Its letters are typed, not drawn.
    characters = {character for path in paths for character in path.read_text("utf-8")}
    assert {c for c in characters if as_ascii(c) == "?"} == {"?", "♪"}
    assert [as_ascii(cell) for cell in ("é", "龍", "")] == ["e", "?", " "]


@pytest.mark.parametrize("color_blind", [False, True])
def test_good_bad_and_alert_differ_in_sixteen_colours(color_blind):
    style = Scheme(Palette.C16, color_blind).style
    assert len({style(ink).color for ink in (theme.GOOD, theme.BAD, theme.ALERT, theme.TEXT)}) == 4
