import re
import tomllib
from pathlib import Path

import pytest

from game.packs.load import load_with_problems
from game.tools.authoring.pack_warnings import pack_warnings
from game.tools.osr.convert import import_osr

BESTIARY = Path(__file__).with_name("bestiary.md").read_text("utf-8")


def monsters(text):
    return list(tomllib.loads(import_osr(text).pack)["monster"].values())


def figures(monster):
    damage = monster["attacks"][0]["damage"]
    return monster["hd"], monster["skill"], monster["armor"], monster.get("morale"), damage


def test_npc_5_every_form_in_one_file():
    assert {monster["name"]: figures(monster) for monster in monsters(BESTIARY)} == {
        "goblin": (1, 3, 3, 7, 3),
        "kobold": (0, 2, 3, 6, 3),
        "marsh ape": (4, 6, 3, None, 4),
        "lantern bear": (4, 6, 3, 9, 6),
        "ogre": (4, 6, 5, 10, 6),
        "stone wyrm": (15, 14, 7, None, 12),
        "bête noire": (2, 4, 3, 12, 5),
        "rat": (0, 2, 0, 5, 3),
    }


@pytest.mark.parametrize(
    ("ac", "armor"),
    (
        {"9": 0, "8": 0, "7": 3, "6": 3, "5": 5, "4": 5, "3": 7, "−1": 7, "10": 0, "11": 0, "12": 3}
        | {
            "13": 3,
            "14": 5,
            "15": 5,
            "16": 7,
            "2 [17]": 7,
            "17 [2]": 7,
            "15 (11)": 5,
            "as chain": 5,
        }
    ).items(),
)
def test_npc_5_armor(ac, armor):
    assert monsters(f"Orc: AC {ac}, HD 1")[0]["armor"] == armor


@pytest.mark.parametrize(
    ("damage", "result"),
    (
        {"1": 2, "1d3": 2, "1d4": 3, "1-6": 3, "1d6+1": 4, "1D8": 4, "1d8 + 1": 5, "1d10+1": 5}
        | {"2d6": 6, "3d6": 9, "5d8": 12, "1d4/1d4/2d8": 8, "d6-1": 3}
    ).items(),
)
def test_npc_5_damage(damage, result):
    assert figures(monsters(f"Orc\nHD: 1\nDamage: {damage}")[0])[-1] == result


@pytest.mark.parametrize(
    ("hd", "result"),
    (
        {"½": 0, "1/2": 0, "1-4 hp": 0, "1d4 hp": 0, "1-1": 1, "4+1*": 4, "3 to 5": 3, "6-8**": 6}
        | {"4d8+4": 4, "36": 30, "2 (9hp)": 2}
    ).items(),
)
def test_npc_5_hit_dice(hd, result):
    assert monsters(f"Orc: AC 7, HD {hd}, ML 8")[0]["hd"] == result


@pytest.mark.parametrize(
    ("move", "speed"),
    [("30' (10')", "slow"), ("30' (10') / 180' (60') flying", "normal"), ("3, Fl 18", "normal")],
)
def test_a_slow_walker_is_not_slow_if_it_flies(move, speed):
    [monster] = monsters(f"Bat\nAC: 7\nHD: 1\nMove: {move}")
    assert monster.get("speed", "normal") == speed


def test_all_that_is_said_of_a_monster_stays_in_the_pack():
    def words(text):
        return set(re.findall(r"[^\W\d_]{2,}", text.lower()))

    after_the_title = BESTIARY.partition("\n")[2]
    table_headings = {"stat", "value"}
    assert words(after_the_title) - words(import_osr(BESTIARY).pack) == table_headings


def test_the_pack_has_no_errors_or_warnings(tmp_path):
    (path := tmp_path / "osr.toml").write_text(import_osr(BESTIARY).pack, "utf-8")
    loaded = load_with_problems([path])
    assert [*loaded.problems, *pack_warnings(loaded)] == []
