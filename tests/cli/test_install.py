import shutil

import pytest

from game.storage import installed_packs
from game.ui.loaded_packs import LoadedPacks

IMPS = """
[pack]
id = "imps"
author = "A. Writer"
version = "1.2"
licence = "CC0-1.0"
url = "https://example.org/imps"

[monster.imp]
name = "imp"
skill = 1
hd = 1
depth = 1
"""


@pytest.fixture(params=["file", "folder", "zip"])
def imps(request, tmp_path):
    (file := tmp_path / "download" / "whatever.toml").parent.mkdir()
    file.write_text(IMPS)
    if request.param == "zip":
        return shutil.make_archive(tmp_path / "Imps (1)", "zip", tmp_path, "download")
    return file if request.param == "file" else file.parent


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_a_pack_is_installed_found_by_its_id_and_removed(deepwick, imps):
    fight = ("arena", "imp", "--runs", 1, "--pack", "imps")
    assert deepwick("pack", "install", imps).status == 0
    assert deepwick(*fight).status == 0
    [listed] = (pack for pack in deepwick("pack", "list", "--json").json() if pack["id"] == "imps")
    assert (listed["author"], listed["version"], listed["loaded"]) == ("A. Writer", "1.2", False)
    installed_packs.switch("imps")
    assert deepwick("pack", "remove", "imps").status == 0
    assert deepwick(*fight).status == 2
    assert deepwick("arena", "dog", "--runs", 1).err == ""
    assert "no pack `imps` is installed" in deepwick("pack", "remove", "imps").err


def test_installing_again_replaces_it_and_keeps_the_old_one(deepwick, imps, tmp_path, home):
    (first := tmp_path / "first.toml").write_text(old := IMPS.replace("1.2", "1.1"))
    deepwick("pack", "install", first)
    assert deepwick("pack", "install", imps).status == 0
    listed = deepwick("pack", "list", "--json").json()
    assert [pack["version"] for pack in listed if pack["id"] == "imps"] == ["1.2"]
    assert old.encode() in stored(home).values()


@pytest.mark.parametrize(
    "text",
    [
        IMPS + "moral = 3",
        IMPS.replace('"imps"', '"../imps"'),
        IMPS.replace('"imps"', '"core"'),
        IMPS.replace("[pack]", '[pack]\nrequires = ["absent"]'),
    ],
    ids=["a slip", "a path for an id", "the core's id", "a missing requirement"],
)
def test_a_bad_pack_changes_nothing(deepwick, tmp_path, text):
    (path := tmp_path / "imps.toml").write_text(IMPS)
    deepwick("pack", "install", path)
    path.write_text(text)
    before = stored(tmp_path)
    assert deepwick("pack", "install", path).status == 1
    assert stored(tmp_path) == before


def test_what_another_pack_requires_or_the_game_ships_is_not_removed(deepwick, imps, tmp_path):
    (more := tmp_path / "more.toml").write_text('[pack]\nrequires = ["imps"]')
    assert [deepwick("pack", "install", path).status for path in (imps, more)] == [0, 0]
    assert "`more` requires it" in deepwick("pack", "remove", "imps").err
    assert "comes with the game" in deepwick("pack", "remove", "patient-margaret").err


def test_packs_are_in_one_order_whatever_the_case_of_their_names(deepwick):
    installed_packs.folder().mkdir(parents=True)
    for name in ("Zed", "alpha"):
        (installed_packs.folder() / f"{name}.toml").write_text("[pack]")
    assert [name for name in installed_packs.installed() if name in ("Zed", "alpha")] == [
        "Zed",
        "alpha",
    ]


def install(deepwick, tmp_path, name, text):
    (file := tmp_path / "new.toml").write_text(f'[pack]\nid = "{name}"\n{text}')
    return deepwick("pack", "install", file)


CHANGE = '[monster.dog]\nextends = "dog"\n{} = 5\n'
IMP = '[monster.imp]\nname = "imp"\nskill = 1\nhd = 1\n'


def test_an_update_that_takes_away_what_another_pack_needs_is_refused(deepwick, tmp_path, home):
    install(deepwick, tmp_path, "a", IMP)
    install(deepwick, tmp_path, "b", 'requires = ["a"]\n[monster.big]\nextends = "imp"')
    before = stored(home)
    status, _, err = install(deepwick, tmp_path, "a", IMP.replace("imp]", "elf]"))
    assert (status, "b.toml:5" in err, stored(home)) == (1, True, before)
    assert install(deepwick, tmp_path, "a", IMP + "armor = 1").status == 0


def test_a_pack_that_clashes_with_one_that_is_on_names_it(deepwick, tmp_path, home):
    for name, key in (("a", "hd"), ("b", "skill")):
        install(deepwick, tmp_path, name, CHANGE.format(key))
        installed_packs.switch(name)
    before = stored(home)
    status, _, err = install(deepwick, tmp_path, "a", CHANGE.format("skill"))
    assert (status, "b.toml:5" in err, stored(home)) == (1, True, before)
    status, out, _ = install(deepwick, tmp_path, "c", CHANGE.format("hd"))
    assert (status, "while another pack is on" in out, "a.toml:5" in out) == (0, True, True)


def test_two_packs_that_require_each_other_can_be_removed(deepwick, home):
    (home / "packs").mkdir(parents=True)
    for name, other in ("ab", "ba"):
        (home / "packs" / f"{name}.toml").write_text(f'[pack]\nrequires = ["{other}"]')
    assert [deepwick("pack", "remove", name).status for name in "ab"] == [0, 0]


@pytest.mark.parametrize("name", ["con", "NUL", "com1"])
def test_an_id_that_windows_cannot_store_is_refused(deepwick, tmp_path, home, name):
    status, _, err = install(deepwick, tmp_path, name, IMP)
    assert (status, "Windows keeps the name" in err, stored(home)) == (1, True, {})


def test_a_broken_pack_switches_off_only_those_that_need_it(home):
    (home / "packs").mkdir(parents=True)
    texts = {"a": IMP, "b": "[monster", "c": '[pack]\nrequires = ["b"]', "d": CHANGE.format("hd")}
    for name, text in texts.items():
        (home / "packs" / f"{name}.toml").write_text(text)
        installed_packs.switch(name)
    loaded = LoadedPacks([])
    assert loaded.content.packs == ("a", "d")
    assert {problem.partition(":")[0] for problem in loaded.problems} == {
        str(home / "packs" / "b.toml")
    }
    assert loaded.add(installed_packs.named("patient-margaret")) == []
