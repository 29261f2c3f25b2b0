import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from string import ascii_lowercase

import jsonschema
import pytest

from game.packs.reading.files import pack_files, shipped
from game.storage import installed_packs

BOG = Path(__file__).parents[2] / "packs" / "bog.toml"
IMP = '[monster.imp]\nname = "imp"\nskill = 1\nhd = 1\n'
SONG = '{ name = "song", on = "action", effects = [{ do = "sway", reaction = "helpful" }] }'
WEIR = """
[mode.weir]
name = "Weir"
village = "deepwick"
treasure = [500]
prizes = ["first-wick"]
guardians = ["dog"]
TOUR
[region.weir]
extends = "old-workings"
depth = PLACE
set_piece = "sluice"
[table.weir]
depth = 1
regions = ["weir"]
rows = [{ monster = "dog" }]
[vault.sluice]
name = "sluice"
map = '''
#######
+...*.#
#######
'''
"""


@pytest.mark.parametrize("name", ["mine.toml", "deep/mine"])
def test_a_new_pack_passes_its_check_and_is_never_written_over(deepwick, tmp_path, name):
    path = tmp_path / name
    assert deepwick("pack", "new", path).status == 0
    assert deepwick("pack", "check", path, "--json").json() == {"ok": True, "problems": []}
    assert deepwick("arena", "cave-toad", "--pack", path, "--runs", 5).status == 0
    assert deepwick("pack", "new", path).status == 2


@pytest.mark.parametrize("path", [BOG, shipped("core"), *shipped("examples").iterdir()])
def test_the_packs_that_we_show_have_no_warnings(deepwick, path):
    assert deepwick("pack", "check", path, "--json").json() == {"ok": True, "problems": []}


def test_check_exits_1_with_file_line_entry_key_and_fix(deepwick, tmp_path):
    (path := tmp_path / "imp.toml").write_text(IMP + "moral = 6\n")
    call = deepwick("pack", "check", path)
    assert (call.status, call.err) == (1, "")
    assert f"{path}:5: monster.imp.moral: unknown key `moral`: did you mean `morale`?" in call.out
    [problem] = json.loads(deepwick("pack", "check", path, "--json").out)["problems"]
    assert (problem["line"], problem["entry"], problem["key"]) == (5, "monster.imp", "moral")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (IMP, "give it a depth"),
        (IMP + "depth = [40, 50]", "no floor is at these depths"),
        (IMP + 'depth = 9\nregions = ["old-workings"]', "no floor in those regions"),
        (IMP + 'depth = 1\ngroup = 4\nattacks = [{ name = "x", damage = 12 }]', "far too deadly"),
        ('[region.r]\nextends = "old-workings"\ndepth = [30, 31]', "no mode lists it"),
        ('[condition.itchy]\nname = "itchy"', "nothing names it"),
        (IMP + f"depth = 4\nabilities = [{SONG}]", "nothing"),
        (WEIR.replace("PLACE", "20").replace("TOUR", "tour = [20]"), "`sluice` can never appear"),
        (WEIR.replace("PLACE", "1").replace("TOUR", ""), "up to the seed"),
    ],
)
def test_check_warns_and_still_passes(deepwick, tmp_path, text, words):
    (path := tmp_path / "imp.toml").write_text(text)
    [problem] = deepwick("pack", "check", path, "--json").json()["problems"]
    assert problem["warning"]
    assert words in problem["message"]


def test_a_warning_names_the_entry_at_fault_and_not_its_parent(deepwick, tmp_path):
    king = '[monster.king]\nextends = "imp"\nskill = 12\nhd = 10'
    (path := tmp_path / "imp.toml").write_text(f"{IMP}depth = [1, 2]\n{king}")
    [problem] = deepwick("pack", "check", path, "--json").json()["problems"]
    assert problem["entry"] == "monster.king"


def test_watch_checks_again_on_a_save(tmp_path):
    (path := tmp_path / "imp.toml").write_text(IMP + "depth = 1\nmoral = 6")
    call = [sys.executable, "-m", "game", "pack", "check", "--watch", path]
    with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            assert any("1 error" in line for line in watcher.stdout)
            path.write_text(IMP + "depth = 1\nmorale = 6")
            assert any("no errors" in line for line in watcher.stdout)
        finally:
            watcher.kill()


def test_a_pack_in_the_packs_folder_is_loaded_once_it_is_on_with_what_it_requires(deepwick):
    installed_packs.folder().mkdir(parents=True)
    (installed_packs.folder() / "marsh.toml").write_text(BOG.read_text())
    (installed_packs.folder() / "more.toml").write_text('[pack]\nrequires = ["bog"]')

    def loaded():
        return [pack["id"] for pack in deepwick("pack", "list", "--json").json() if pack["loaded"]]

    assert loaded() == ["core"]
    assert deepwick("arena", "bog-hound", "--runs", 1, "--pack", "marsh").status == 0
    installed_packs.switch("more")
    assert loaded() == ["core", "bog", "more"]
    assert str(installed_packs.folder() / "marsh.toml") in deepwick("pack", "list").out


def test_the_schema_accepts_every_pack_that_we_ship_and_refuses_slips(deepwick):
    schema = deepwick("pack", "schema").json()
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for path in (BOG, *pack_files(shipped(""))):
        assert [
            e.message for e in validator.iter_errors(tomllib.loads(path.read_text("utf-8")))
        ] == []
    for slip in (
        IMP + "moral = 6",
        IMP + "morale = 13",
        '[monster.imp]\nname = "imp"',
        "[monstr.a]",
    ):
        assert not validator.is_valid(tomllib.loads(slip))


def test_the_schema_has_nothing_that_taplo_recurses_on(deepwick):
    assert "allOf" not in deepwick("pack", "schema").out


def test_import_prints_a_pack_that_passes_and_keeps_the_rest_as_a_comment(deepwick, tmp_path):
    block = "Orc: AC 6, HD 1, Att 1 x axe (1d6), ML 8, AL Chaotic"
    call = deepwick("pack", "import-osr", "-", stdin=block.encode("utf-16"))
    assert call.err == "deepwick: 1 monster: 0 to check, 0 skipped\n"
    assert re.search("^#.*Chaotic", call.out, re.M)
    (path := tmp_path / "orc.toml").write_text(call.out)
    assert deepwick("pack", "check", path, "--json").json() == {"ok": True, "problems": []}
    assert deepwick("pack", "import-osr", "-", stdin=b"Just words.").status == 1


def test_import_sums_up_many_doubts_in_a_few_lines(deepwick):
    text = "\n".join(f"Orc {letter * 3}: HD 1, ML 8" for letter in ascii_lowercase)
    lines = deepwick("pack", "import-osr", "-", stdin=text.encode()).err.splitlines()
    assert len(lines) < 20
    assert "Orc aaa" in lines[0]
    assert "26 monsters: 26 to check" in lines[-1]


@pytest.mark.parametrize("call", [["schema"], ["import-osr", "-"]])
def test_output_is_written_as_utf_8(deepwick, tmp_path, call):
    block = "Bête: AC 6, HD 1, D 1-6".encode()
    printed = deepwick("pack", *call, stdin=block).out
    assert deepwick("pack", *call, "--output", tmp_path / "out", stdin=block).out == ""
    assert (tmp_path / "out").read_bytes() == printed.encode()
