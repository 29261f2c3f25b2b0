"""Stat blocks as books, PDFs, notes and spreadsheets lay them out. The creatures are invented."""

import json
import tomllib

import pytest

from game.tools.osr.convert import import_osr
from game.tools.osr.records import UnreadableError

PAIR = {"peat hare": (4, 2, 3, 8, 3), "slate boar": (5, 3, 7, 9, 6)}
ROWS = [
    {"Name": "Peat Hare", "AC": 6, "HD": 2, "Damage": "1d6", "Morale": 8},
    {"Name": "Slate Boar", "AC": 2, "HD": 3, "Damage": "2d6", "Morale": 9},
]
FIELDS = "{Name}\nArmor Class: {AC}\nHit Dice: {HD}\nDamage: {Damage}\nMorale: {Morale}\n"
ONE_LINE = "{Name}: AC {AC}, HD {HD}, Att 1 x bite ({Damage}), ML {Morale}\n"
YAML = "name: {Name}\nac: {AC}\nhit_dice: {HD}\ndamage: {Damage}\nmorale: {Morale}\n"
PROSE = "\nOld ones have 4 Hit Dice (90 XP), and their mother has 6 Hit Dice (200 XP).\n\n"


def each(template, between="\n"):
    return between.join(template.format(**row) for row in ROWS)


def table(separator):
    return "\n".join(separator.join(map(str, row)) for row in (ROWS[0], *map(dict.values, ROWS)))


def read(text):
    """By name: Skill, HD, Armor, Morale and damage."""
    return {
        m["name"]: (m["skill"], m["hd"], m["armor"], m.get("morale"), m["attacks"][0]["damage"])
        for m in tomllib.loads(import_osr(text).pack)["monster"].values()
    }


LAYOUTS = {
    "a field to a line": each(FIELDS),
    "no blank lines": each(FIELDS, ""),
    "prose about Hit Dice between": each(FIELDS, PROSE),
    "double spaced": each(FIELDS).replace("\n", "\n\n"),
    "values on the next line": each(FIELDS).replace(": ", ":\n"),
    "capitals and no colons": each(FIELDS).upper().replace(":", ""),
    "a page break inside": each(FIELDS).replace("Damage: 2d6", "Page 12\nDamage: 2d6"),
    "one line": each(ONE_LINE, ""),
    "one line, wrapped": each(ONE_LINE).replace(", ML", ",\nML"),
    "markdown": each("## " + FIELDS).replace("Armor Class:", "**Armor Class:**"),
    "markdown table": table(" | ").replace("\n", "\n" + " | ".join(["---"] * 5) + "\n", 1),
    "csv": table(","),
    "csv under a title": "Beasts of the fen,,,,\n" + table(","),
    "semicolons": table(";"),
    "tabs": table("\t"),
    "json": json.dumps(ROWS),
    "json in a fence": f"```json\n{json.dumps({'monsters': ROWS}, indent=2)}\n```",
    "yaml fences": each("```statblock\n" + YAML + "```\n"),
    "yaml documents": each(YAML, "---\n"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_monsters_and_no_doubt(layout):
    result = import_osr(LAYOUTS[layout])
    assert read(LAYOUTS[layout]) == PAIR
    assert result.doubtful + result.skipped == []


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        (
            "Elk\nAC: 6\n\nHD: 4\n\nAttacks: 2x Hoof (1d3)\n\nHorn (1d10)\n\nML: 11",
            (6, 4, 3, 11, 5),
        ),
        ("ELK\nARMOUR CLASS 5 [15]\nHIT DICE 3\nATTACKS 1 bite (2d6)\nMORALE 60", (5, 3, 5, 7, 6)),
        ("Elk\nSkill 4, HD 1, Armor 3, ML 7\nAntlers (3 dmg)", (4, 1, 3, 7, 3)),
        ("Elk (Ftr3): HP 17; AC 5[14]; Atk halberd (1d10); Move 12", (5, 3, 5, None, 5)),
        (
            "## Elk\n| AC | 4 [15] |\n| --- | --- |\n| Hit Dice | 3 to 6 |\n"
            "| Attacks | bite (1d6) |\n| THAC0 | By **HD** (17 to 14) |\n| Morale | 9 |",
            (5, 3, 5, 9, 3),
        ),
    ],
    ids=["wrapped attacks", "percentile morale", "DURF's own", "a class level", "a range of HD"],
)
def test_npc_5_other_ways_to_give_a_figure(text, figures):
    assert read(text) == {"elk": figures}


def test_a_missing_field_is_doubted_and_never_borrowed():
    text = each(FIELDS).replace("Armor Class: 2\n", "")
    assert read(text) == PAIR | {"slate boar": (5, 3, 0, 9, 6)}
    [doubt] = import_osr(text).doubtful
    assert doubt.message.startswith("Slate Boar: there is no figure for its AC")


def test_hit_dice_that_a_spreadsheet_made_a_date_are_not_believed():
    result = import_osr(table(",").replace("Boar,2,3", "Boar,2,03-Jan"))
    assert ["Slate Boar" in doubt.message for doubt in result.doubtful + result.skipped] == [True]


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#NAME?", "Err:502"])
def test_a_failed_formula_is_not_taken_for_a_figure(error):
    [doubt] = import_osr(table(",").replace("Boar,2,", f"Boar,{error},")).doubtful
    assert f"{error} is a spreadsheet's error" in doubt.message


def test_html_left_in_a_cell_is_no_part_of_it():
    assert read(table(",").replace("Slate Boar", "<b>Slate&nbsp;Boar</b><br>")) == PAIR


def test_a_block_from_cairn_is_refused_by_name():
    [doubt] = import_osr("# Fen Light\n5 HP, 1 Armor, 9 STR, 13 DEX, 11 WIL, touch (d6)").skipped
    assert doubt.message.startswith("Fen Light: skipped: blocks from Cairn")


def test_broken_json_is_refused():
    with pytest.raises(UnreadableError):
        import_osr(json.dumps(ROWS)[:-9])
