from html import unescape
from pathlib import Path

import pytest

from game.gm.creation import new_world
from game.packs.load import load_packs
from game.tools.module.page import module_page
from game.tools.scout import scout

KEYED = Path(__file__).parents[2] / "support" / "keyed.toml"


def module(mode, *packs):
    return module_page(new_world("test", mode, load_packs(packs)), None, [])


@pytest.mark.parametrize("mode", ["sprint", "campaign", "delve"])
def test_it_has_a_map_of_each_floor_and_all_that_a_scout_finds(mode):
    page, content = unescape(module(mode)).lower(), load_packs()
    floors = scout("test", mode, content).floors
    assert page.count("<svg") == len(floors)
    names = [content.encounters[name].name for floor in floors for name in floor.encounters]
    names += [f"<b>{content.monsters[x.id].name}.</b> skill" for f in floors for x in f.monsters]
    names += [f"{x.value:,} gp" for floor in floors for x in floor.items if x.value]
    assert [name for name in names if name.lower() not in page] == []
    assert "emiel boven" in page


def test_it_tells_the_gm_what_the_player_is_not_told():
    page = unescape(module("keyed", KEYED))
    for words in (
        "ONE",
        "THREE",
        "Second paragraph.</p>",
        "Still a hall.",
        "The answer is An écho or my own voice.",
        "teaches you Bolt",
        "It opens by itself (if “rung” is set).",
        "It resets after 3 rounds.",
    ):
        assert words in page


def test_a_packs_text_stays_text(pack):
    nasty = "<script>{{ 1 + 1 }}</script>"
    text = KEYED.read_text("utf-8")
    for words in ("The hall", "Crunch.", "Keyed", "Crypt", "It is warm.", "Jam it"):
        text = text.replace(words, nasty)
    page = module("keyed", pack(text.replace("Ω", "<")))
    assert "<script" not in page.lower()
    assert page.count("&lt;script&gt;{{ 1 + 1 }}") >= 6
