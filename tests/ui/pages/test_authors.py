"""The packs page, the codex and the sandbox."""

import pytest

from game import load_packs
from game.storage import installed_packs
from game.ui.panels.codex import CHAPTERS, card
from tests.support.saves import listed
from tests.support.screen import Screen

ORC = '[monster.orc]\nname = "orc [/] {0}"\nskill = 1\nhd = 1\nreaction = "friendly"\n'


@pytest.fixture
def orc():
    installed_packs.folder().mkdir(parents=True)
    (path := installed_packs.folder() / "orcs.toml").write_text(ORC)
    return path


def sandbox(*packs):
    screen = Screen(packs=packs, sandbox=True)
    screen.shell.start_run("owl")
    return screen


def test_a_pack_is_switched_on_from_the_title_and_stays_on(orc):
    screen = Screen().press("p").click("orcs").press("escape")
    assert "1 on" in screen.text
    assert "orc" in Screen().press("n").run.content.monsters


def test_with_a_broken_pack_the_game_opens_and_says_what_is_wrong(orc):
    orc.write_text(ORC + "moral = 3")
    screen = Screen(packs=[orc], size=(120, 40))
    assert "did you mean `morale`" in screen.prose
    assert screen.press("escape", "n").run.content.packs == ()


@pytest.mark.parametrize("kind", CHAPTERS)
def test_the_codex_has_a_card_for_everything(kind):
    content = load_packs()
    for entry in content.entries(kind).values():
        assert entry.id in "".join(text for line in card(content, kind, entry) for text, _ in line)


def test_the_codex_is_searched_by_typing():
    assert "fiery breath" in Screen().press("x", *"skarn").prose.lower()


def test_a_name_stays_text_on_every_screen(orc):
    screen = sandbox(orc).press("&", *"orc [")
    assert "orc [/] {0}" in screen.text
    screen.press("enter")
    assert "You see an orc [/] {0}." in screen.prose
    for key in "xtmC":
        assert "rc [/] {0}" in screen.press(key).text
        screen.press("escape")


def test_the_sandbox_calls_up_anything_and_saves_nothing():
    screen = sandbox()
    for words in ("bow-plus-3", "bolt", "dragons-bed"):
        screen.press("&", *words, "enter")
    view = screen.run.view()
    assert "bow-plus-3" in [item.kind for item in view.hero.inventory]
    assert ("bolt" in view.hero.spells, view.chart.region) == (True, "dragons-deep")
    screen.shell.quit()
    assert listed() == []


def test_reloading_takes_up_a_change_and_survives_a_removal_or_a_slip(orc):
    screen = sandbox(orc).press("&", *"orc [", "enter")
    orc.write_text(ORC.replace("orc [/] {0}", "ogre"))
    assert "ogre" in screen.press("R").text
    orc.write_text("[monster.orc")
    assert "as they were" in screen.press("R").text
    orc.write_text("[pack]")
    assert "ogre" in screen.press("escape", "R", ".").text
