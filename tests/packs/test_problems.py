import pytest

from game import PackError, load_packs

IMP = {"name": '"imp"', "skill": "1", "hd": "1"}
ABILITY = '[{{ name = "trick", on = "hit", effects = [{}] }}]'.format

# A key, its value (None leaves it out), the path inside it, and words from the message.
BAD_KEYS = [
    ("skill", None, "", "required"),
    ("skil", "2", "", "did you mean `skill`"),
    ("skill", '"high"', "", "whole number"),
    ("skill", "true", "", "whole number"),
    ("skill", "nan", "", "whole number"),
    ("skill", "15", "", "from 0 to 14"),
    ("hd", "-1", "", "from 0"),
    ("hd", "9" * 30, "", "from 0"),
    ("name", '" "', "", "empty"),
    ("name", "1979-05-27", "", "text in quotes"),
    ("name", r'"\u001b[2J"', "", "control characters"),
    ("glyph", '"dd"', "", "one character"),
    ("glyph", '"犬"', "", "one cell"),
    ("color", '"oliv"', "", "did you mean `olive`"),
    ("color", '"#12"', "", "#rrggbb"),
    ("group", '"2d"', "", "dice such as"),
    ("group", '"1000d1000"', "", "at most"),
    ("depth", "[3, 1]", "", "[1, 3]"),
    ("depth", "[1, 2, 3]", "", "the first and the last"),
    ("wanders", '"yes"', "", "true or false"),
    ("speed", '"fats"', "", "did you mean `fast`"),
    ("leader", '"dgo"', "", "no monster `dgo`"),
    ("spells", '["no-such"]', "[1]", "no spell `no-such`"),
    ("attacks", '"bite"', "", "a list"),
    ("attacks", '["bite"]', "[1]", "a table"),
    ("attacks", '[{ name = "bite" }]', "[1].damage", "required"),
    ("abilities", ABILITY('{ do = "damge" }'), "[1].effects[1]", "did you mean `damage`"),
    ("abilities", ABILITY("{ amount = 1 }"), "[1].effects[1]", "expected an effect"),
    ("extends", '"dgo"', "", "no monster `dgo`"),
    ("extends", "[1]", "", "no monster"),
    ("extends", '"imp{n}"', "", "circle"),
]


def monster(name, /, **keys):
    lines = [f"{key} = {value}" for key, value in (IMP | keys).items() if value is not None]
    return "\n".join([f"[monster.{name}]", *lines, ""])


def problems(*paths):
    with pytest.raises(PackError) as caught:
        load_packs(paths)
    return str(caught.value).splitlines()


@pytest.fixture(scope="module")
def all_at_once(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "imps.toml"
    entries = (
        monster(f"imp{n}", **{key: value}).replace("{n}", str(n))
        for n, (key, value, *_) in enumerate(BAD_KEYS)
    )
    path.write_text("".join(entries), "utf-8")
    return path, problems(path)


@pytest.mark.parametrize("n", range(len(BAD_KEYS)), ids=lambda n: BAD_KEYS[n][0])
def test_every_bad_key_is_reported_with_its_file_and_entry(all_at_once, n):
    path, lines = all_at_once
    key, _, inside, words = BAD_KEYS[n]
    [line] = [line for line in lines if f"monster.imp{n}." in line]
    assert line.startswith(f"{path}: monster.imp{n}.{key}{inside}: ")
    assert words in line


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("[monsters.imp]", "monsters: unknown kind of entry; did you mean `monster`"),
        ("[[monster]]", "monster: expected entries under headings"),
        ('[monster]\nname = "imp"', "monster.name: keys belong under a heading"),
        ('[monster."an imp"]', "monster.an imp: an id is made of"),
        ('[pack]\nnmae = "x"', "pack.nmae: unknown key"),
        (monster("imp", group=50), "monster.imp.group: a group holds"),
        (monster("imp", abilities=ABILITY('{ do = "summon", monster = "imp" }')), "needs `uses`"),
        ('[item.club]\nname = "club"\nkind = "weapon"', "item.club.damage: "),
        ('[region.pit]\nextends = "old-workings"\nfloor = "rock"', "region.pit.floor: "),
        ("[monster.imp]\nhd = 1,", "line 2"),
        ("[monster.imp]\nname = “imp”", "curly quotes"),
        ("\n# café\n".encode("cp1252"), "line 2 is not UTF-8"),
        ("[monster.imp]".encode("utf-16-le"), "UTF-16"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="nested"),
        pytest.param("a = " + "9" * 5000, "not valid TOML", id="digits"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(pack, data, words):
    path = pack(data)
    [line] = problems(path)
    assert line.startswith(f"{path}: ")
    assert words in line


def test_one_broken_file_does_not_hide_the_faults_of_another(pack):
    first, second = pack("=", "a.toml"), pack(monster("imp", hd="-1", glyph="1"), "b.toml")
    files = [line.split(": ")[0] for line in problems(first, second)]
    assert files == [str(first), str(second), str(second)]


def test_a_bad_key_does_not_hide_an_inconsistency_elsewhere(pack):
    assert len(problems(pack(monster("imp", hd="-1") + monster("horde", group=50)))) == 2


def test_an_empty_folder_does_not_hide_the_faults_of_another_pack(pack, tmp_path):
    (tmp_path / "empty").mkdir()
    assert len(problems(pack("="), tmp_path / "empty")) == 2


def test_an_inherited_fault_is_reported_where_it_is_written(pack):
    [line] = problems(pack(monster("imp", hd="-1") + '[monster.pup]\nextends = "imp"'))
    assert "monster.imp.hd" in line


def test_an_id_used_twice_in_a_pack_names_both_files(pack, tmp_path):
    first, second = pack(monster("imp"), "a.toml"), pack(monster("imp"), "b.toml")
    assert problems(tmp_path) == [f"{second}: monster.imp: already defined in {first}"]


def test_a_missing_file_and_an_empty_folder(tmp_path):
    assert "gone.toml: cannot be read" in problems(tmp_path / "gone.toml")[0]
    assert "holds no .toml file" in problems(tmp_path)[0]


def test_control_characters_do_not_reach_the_terminal(pack):
    [line] = problems(pack(monster("imp", **{r'"\u001b[2J"': 1})))
    assert line.isprintable()
    assert r"\x1b[2J" in line
