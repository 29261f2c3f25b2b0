import unicodedata
from pathlib import Path

import pytest

from game import load_packs
from game.packs.effects import Inflict
from game.packs.occasions import Occasion
from game.rules.dice import Dice
from game.tools.scout import scout

BOG = Path(__file__).with_name("bog.toml")


@pytest.fixture(scope="module")
def bog():
    return load_packs([BOG])


def test_the_example_loads_as_it_stands(bog):
    hound, witch = bog.monsters["bog-hound"], bog.monsters["bog-witch"]
    assert (hound.skill, hound.hd, hound.morale, hound.depth) == (2, 1, 6, (1, 3))
    assert (hound.color, hound.group) == (0x808000, Dice(1, 2))
    [touch] = witch.abilities
    assert (touch.on, touch.save.name) == (Occasion.HIT, "STR")
    assert touch.effects == (Inflict(condition="stuck", rounds=Dice(1, 4)),)
    assert bog.spells[witch.spells[0]].effects[0].amount == Dice(bonus=1, x=1)


def test_its_hound_turns_up(bog):
    floors = (floor for n in range(30) for floor in scout(f"bog-{n}", "sprint", bog).floors)
    assert any(monster.id == "bog-hound" for floor in floors for monster in floor.monsters)


def test_a_pack_leaves_the_core_as_it_was(bog):
    assert bog.monsters.keys() - load_packs().monsters.keys() == {"bog-hound", "bog-witch"}


def test_extends_keeps_what_is_not_given_and_replaces_lists_whole(bog):
    witch = bog.monsters["bog-witch"]
    assert (witch.hd, witch.morale, witch.color) == (1, 6, 0x808000)
    assert (witch.skill, [attack.name for attack in witch.attacks]) == (4, ["nails"])


def test_extends_follows_a_chain_through_other_packs(pack):
    crone = load_packs([pack('[monster.crone]\nextends = "bog-witch"\nhd = 3'), BOG]).monsters[
        "crone"
    ]
    assert (crone.id, crone.hd, crone.skill, crone.morale) == ("crone", 3, 4, 6)


def test_three_keys_are_enough_for_a_monster(pack):
    pup = load_packs([pack('[monster.pup]\nname = "pup"\nskill = 0\nhd = 0')]).monsters["pup"]
    assert (pup.name, pup.attacks) == ("pup", ())


def test_other_spellings_give_the_same_pack(pack, bog):
    text = BOG.read_text()
    for usual, other in {
        "color =": "Colour =",
        "armor =": "armour =",
        "hd = 1": 'HD = "1"',
        '"STR"': '"str"',
        '"1d4"': '" 1D4 + 0"',
        '"X+1"': '"x + 1"',
        '"bog-hound"': '"Bog-Hound"',
        "range = 6": "range = 6.0",
        '"hit"': '"Hit"',
    }.items():
        assert usual in text
        text = text.replace(usual, other)
    content = load_packs([pack(text)])
    assert (content.monsters, content.spells) == (bog.monsters, bog.spells)


def test_accents_and_other_scripts_are_the_same_however_they_are_composed(pack):
    text = '[monster."bête"]\nname = "bête 獣"\nglyph = "é"\nskill = 1\nhd = 1\nleader = "bête"'
    first, second = (
        load_packs([pack(unicodedata.normalize(form, text))]).monsters for form in ("NFC", "NFD")
    )
    assert first["bête"] == second["bête"]


def test_a_table_stocks_floors_with_what_would_not_otherwise_be_there(pack):
    content = load_packs(
        [pack('[table.t]\ndepth = 1\nrows = [{ monster = "drake", weight = 99 }]')]
    )
    floors = scout("owl", "delve", content).floors
    drakes = [any(monster.id == "drake" for monster in floor.monsters) for floor in floors[:2]]
    assert drakes == [True, False]


def test_a_folder_is_one_pack(pack, tmp_path, bog):
    before, spell = BOG.read_text().split("[spell.")
    pack(before, "z.toml")
    pack(f"[spell.{spell}", "magic/a.TOML")
    pack("not a pack", "notes.txt")
    assert load_packs([tmp_path]) == bog


@pytest.mark.parametrize(
    ("mark", "encoding", "newline"),
    [
        ("\ufeff", "utf-8", "\n"),
        ("", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("\ufeff", "utf-16-be", "\n"),
    ],
)
def test_files_as_other_editors_save_them(pack, bog, mark, encoding, newline):
    text = mark + BOG.read_text().replace("\n", newline)
    assert load_packs([pack(text.encode(encoding))]) == bog
