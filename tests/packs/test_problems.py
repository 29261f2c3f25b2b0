import pytest

from game import PackError, load_packs

IMP = {"name": '"imp"', "skill": "1", "hd": "1"}
ABILITY = '[{{ name = "trick", on = "hit", effects = [{}] }}]'.format

# A key, its value (None leaves it out), the path inside it, and words from the message.
BAD_KEYS = [
    ("skill", None, "", "required"),
    ("moral", "2", "", "`moral`: did you mean `morale`?"),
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
    ("group", "50", "", "from 0 to 20"),
    (
        "abilities",
        ABILITY('{ do = "heal", amount = "30d100" }'),
        "[1].effects[1].amount",
        "at most 200",
    ),
    ("description", r'"\u202eabc"', "", "control characters"),
    ("depth", "[3, 1]", "", "[1, 3]"),
    ("depth", "[1, 2, 3]", "", "the first and the last"),
    ("wanders", '"yes"', "", "true or false"),
    ("speed", '"fats"', "", "did you mean `fast`"),
    ("leader", '"dgo"', "", "no monster `dgo`"),
    ("spells", '["no-such"]', "[1]", "no spell `no-such`"),
    ("attacks", '"bite"', "", "a list"),
    ("attacks", '["bite"]', "[1]", "a table"),
    ("attacks", '[{ name = "bite" }]', "[1].damage", "required"),
    ("abilities", ABILITY('{ do = "damge" }'), "[1].effects[1].do", "did you mean `damage`"),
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
    rows = path.read_text("utf-8").splitlines()
    heading = rows.index(f"[monster.imp{n}]")
    given = [row.startswith(f"{key} =") for row in rows[heading : heading + 5]]
    number = heading + 1 + (given.index(True) if any(given) else 0)
    assert line.startswith(f"{path}:{number}: monster.imp{n}.{key}{inside}: ")
    assert words in line


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("[monsters.imp]", "monsters: unknown kind of entry; did you mean `monster`"),
        ("[[monster]]", "monster: expected entries under headings"),
        ('[monster]\nname = "imp"', "monster.name: keys belong under a heading"),
        ('[monster."an imp"]', "monster.an imp: an id is made of"),
        ('[pack]\nnmae = "x"', "pack.nmae: unknown key"),
        (monster("imp", group=0), "monster.imp.group: a group holds"),
        (monster("imp", abilities=ABILITY('{ do = "summon", monster = "imp" }')), "needs `uses`"),
        ('[item.club]\nname = "club"\nkind = "weapon"', "item.club.damage: "),
        ('[region.pit]\nextends = "old-workings"\nfloor = "rock"', "region.pit.floor: "),
        ("[monster.imp]\nhd = 1,", ":2: monster.imp.hd: not valid TOML"),
        ("[monster.imp]\nname = “imp”", "curly quotes"),
        ("\n# café\n".encode("cp1252"), ":2: is not UTF-8, but a legacy encoding"),
        ("[monster.imp]".encode("utf-16-le"), "UTF-16"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="nested"),
        pytest.param("a = " + "9" * 5000, "not valid TOML", id="digits"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(pack, data, words):
    path = pack(data)
    [line] = problems(path)
    assert line.startswith(f"{path}:")
    assert words in line


def test_one_broken_file_does_not_hide_the_faults_of_another(pack):
    first, second = pack("=", "a.toml"), pack(monster("imp", hd="-1", glyph="1"), "b.toml")
    files = [line.split(".toml")[0] + ".toml" for line in problems(first, second)]
    assert files == [str(first), str(second), str(second)]


def test_a_bad_key_does_not_hide_an_inconsistency_elsewhere(pack):
    assert len(problems(pack(monster("imp", hd="-1") + monster("horde", group=0)))) == 2


def test_an_empty_folder_does_not_hide_the_faults_of_another_pack(pack, tmp_path):
    (tmp_path / "empty").mkdir()
    assert len(problems(pack("="), tmp_path / "empty")) == 2


def test_an_inherited_fault_is_reported_where_it_is_written(pack):
    [line] = problems(pack(monster("imp", hd="-1") + '[monster.pup]\nextends = "imp"'))
    assert "monster.imp.hd" in line


def test_an_id_used_twice_in_a_pack_names_both_files(pack, tmp_path):
    first, second = pack(monster("imp"), "a.toml"), pack(monster("imp"), "b.toml")
    assert problems(tmp_path) == [f"{second}:1: monster.imp: already defined at {first}:1"]


def test_a_missing_file_and_an_empty_folder(tmp_path):
    assert "gone.toml: cannot be read" in problems(tmp_path / "gone.toml")[0]
    assert "holds no .toml file" in problems(tmp_path)[0]


def test_control_characters_do_not_reach_the_terminal(pack):
    [line] = problems(pack(monster("imp", **{r'"\u001b[2J"': 1})))
    assert line.isprintable()
    assert r"\x1b[2" in line


def places(*paths):
    with pytest.raises(PackError) as caught:
        load_packs(paths)
    return [(p.line, p.entry, p.key) for p in caught.value.problems]


def test_the_line_is_the_true_one_where_keys_repeat_and_in_inline_tables(pack):
    text = """
# damage = "x" in a comment
[monster.a]
name = "a"
description = '''
[monster.b]
damage = "x"
'''
skill = 1
hd = 1
attacks = [
  { name = "damage", damage = 1 },

  { name = "two", damage = "x" },
]
[[monster.a.abilities]]
name = "first"
on = "hit"
effects = [{ do = "stress" }]
[[monster.a.abilities]]
name = "second"
on = "hat"
[[monster.a.abilities.effects]]
do = "stress"
amont = 2
[monster]
b = { name = "b", skill = 1, hd = 99 }
"c".name = "c"
c.skill = 1
c.HD = -1
"""
    assert places(pack(text)) == [
        (14, "monster.a", "attacks[2].damage"),
        (22, "monster.a", "abilities[2].on"),
        (25, "monster.a", "abilities[2].effects[1].amont"),
        (27, "monster.b", "hd"),
        (30, "monster.c", "hd"),
    ]


def test_syntax_errors_hide_neither_one_another_nor_anything_else(pack):
    text = """[monster.a]
name = "a"
skill = 1
hd = 1
hd = 2
group = 1d4
attacks = [
  { name = "one", damage = 1 }
  { name = "two", damage = 2 },
]
[monster.b]
name = "b
skill = 1
spells = ["bolt"
hd = 1
moral = 6
[monster.a]
name = "again"
[monster.c]
extends = "b"
leader = "dgo"
"""
    found = places(pack(text))
    assert [line for line, *_ in found] == [5, 6, 9, 12, 14, 16, 17, 21]
    assert found[0] == (5, "monster.a", "hd")


def test_a_vault_that_cannot_be_crossed_is_reported_beside_a_typo(pack):
    vault = "[vault.v]\nname = 'v'\nwieght = 3\nmap = '''\n#####\n+.#$#\n#####\n'''\n"
    first, second = problems(pack(vault))
    assert "did you mean `weight`" in first
    assert ":4: vault.v.map: it cannot be crossed: row 2, column 4" in second


def test_limits_are_stated_and_refused(pack):
    chain = "".join(f'[monster.m{n}]\nextends = "m{n + 1}"\n' for n in range(60)) + monster("m60")
    for text, words in (
        ("#" * 5_000_001, "over 5 MB"),
        ("a" + ".a" * 30 + " = 1", "20 levels"),
        (chain, "at most 50 ancestors"),
        (monster("imp", abilities=ABILITY('{ do = "stress" },' * 21)), "at most 20"),
        (monster("imp", wants='["a"' + ', "a"' * 100 + "]"), "at most 100"),
    ):
        assert words in problems(pack(text))[0]
