"""Pages that are easy to misread, in ``pages/``. The creatures are invented."""

import tomllib
from pathlib import Path

import pytest

from game.tools.osr.convert import import_osr
from game.tools.osr.records import UnreadableError

PAGES = Path(__file__).with_name("pages")
RIGHT = {
    "page-head.txt": {"mud heron": (4, 2, 3, 6, 3), "cellar hag": (7, 5, 5, 9, 4)},
    "letter-head.txt": {"bog mite": (3, 1, 0, 6, 3), "chalk hound": (5, 3, 3, 9, 4)},
    "columns.txt": {"slate crab": (4, 2, 3, 6, 3), "giant slate crab": (8, 6, 7, 9, 6)},
    "columns-unflagged.txt": {
        "soot moth": (2, 0, 0, None, 2),
        "giant soot moth": (5, 3, 3, None, 4),
    },
    "long-name.txt": {"odo": (4, 2, 3, None, 3), "Mother Quill": (7, 5, 5, None, 4)},
    "comma-name.txt": {"Hob the Lesser": (5, 3, 3, None, 4)},
    "class-level.txt": {
        "eel warden": (5, 3, 3, None, 3),
        "tin knight": (6, 4, 7, None, 4),
        "quiet cousin": (4, 2, 0, None, 3),
    },
    "saves-as.txt": {"twin-tailed skink": (5, 3, 3, 8, 3)},
    "breath-in-attacks.txt": {"kiln goat": (8, 6, 5, 9, 4)},
    "low-ascending-ac.md": {
        "ditch wolf": (4, 2, 3, None, 3),
        "gate boar": (5, 3, 5, None, 4),
        "slow puffball": (4, 2, 0, None, 3),
    },
    "open-bracket.md": {"weir drake": (9, 7, 7, None, 5)},
    "alias.yaml": {
        "goblin": (3, 1, 3, 7, 3),
        "goblin chief": (5, 3, 3, 7, 3),
        "orc": (3, 1, 3, 8, 3),
    },
    "italian.md": {"ratto di palude": (3, 1, 3, 7, 3), "orco del mulino": (6, 4, 5, 10, 5)},
    "italian-durf.txt": {"rospo lanterna": (3, 1, 2, 7, 3)},
}
COLUMNS = (PAGES / "columns.txt").read_text("utf-8")


def monsters(text):
    return list(tomllib.loads(import_osr(text).pack)["monster"].values())


@pytest.mark.parametrize("name", RIGHT)
def test_each_has_its_name_skill_hd_armor_morale_and_damage(name):
    assert RIGHT[name] == {
        x["name"]: (x["skill"], x["hd"], x["armor"], x.get("morale"), x["attacks"][0]["damage"])
        for x in monsters((PAGES / name).read_text("utf-8"))
    }


def test_powers_that_are_labelled_in_prose_or_among_the_figures_are_found():
    found = monsters((PAGES / "labelled-powers.md").read_text("utf-8"))
    powers = [[*(a["name"] for a in x.get("abilities", ())), *x.get("traits", ())] for x in found]
    assert powers == [["breath"], ["paralysis"], ["draining touch", "unearthly"], ["regrowing"]]
    assert found[0]["abilities"][0]["effects"] == [{"do": "damage", "amount": 12, "type": "fire"}]


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        ("ORDINARY GIANT", "RED KING FIDDLER", "names could not be told apart"),
        ("MORALE 50 75", "MORALE 50 75 90", "MORALE does not part into 2 columns"),
    ],
)
def test_columns_that_cannot_be_parted_are_flagged(old, new, doubt):
    result = import_osr(COLUMNS.replace(old, new))
    assert [doubt in x.message for x in result.doubtful] == [True, True]


def test_figures_that_are_passed_over_are_reported():
    stray = "\nThe cook keeps a spare one in the larder, and it has AC 5, HD 2 when it is awake.\n"
    [skipped] = import_osr(COLUMNS + stray).skipped
    assert (skipped.line, "not laid out as a block" in skipped.message) == (11, True)


def test_many_hit_points_are_not_taken_for_under_one_die():
    result = import_osr("Tin Man: AC 3, HD 45 hp, Att 1 x fist (1d6), ML 12")
    assert ("hd = 10" in result.pack, len(result.doubtful)) == (True, 1)


def test_an_escape_for_no_character_gets_a_message():
    with pytest.raises(UnreadableError, match="not valid JSON"):
        import_osr((PAGES / "bad-escape.json").read_text("utf-8"))
