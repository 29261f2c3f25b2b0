"""A pack's ids are its own."""

import pytest
import tomli_w

from game import Run, load_packs
from game.engine import events
from game.packs.content import KINDS
from game.packs.load import load_tables, load_with_problems
from game.packs.reading.spelling import unqualified
from tests.support.stage import hall

CORE = load_packs()
NUMBERED = ("belonging", "blunder")
IMP = '[monster.imp]\nname = "imp"\nskill = 1\nhd = {}\n'
DOG = IMP.format(7).replace("imp]", "dog]")
MASTER = '[monster.master]\nname = "master"\nskill = 1\nhd = 1\n'


def test_a_pack_that_defines_every_id_of_the_core_changes_nothing_in_it(pack):
    loaded = load_with_problems([pack(tomli_w.dumps(CORE.source), "twin.toml")])
    content = loaded.playable()
    assert len(loaded.problems) == sum(map(len, CORE.source.values()))
    assert all("This one is your own" in problem.message for problem in loaded.problems)
    for kind in KINDS:
        entries = content.entries(kind)
        assert {name: entries[name] for name in CORE.source[kind]} == CORE.entries(kind)
        own = set() if kind in NUMBERED else {f"{name}@twin" for name in CORE.source[kind]}
        assert entries.keys() - CORE.source[kind].keys() == own
        for name in own:
            assert repr(entries[name]).replace("@twin", "") == repr(entries[unqualified(name)])
    for (_, name), named in loaded.references.items():
        assert {"@" in other for _, other in named.values()} <= {"@" in name}
    assert load_tables(content.source, checked=False).digest == content.digest
    run = Run("twin", mode="sprint@twin", quick=True, content=content)
    assert "supply@twin" in [item.kind for item in run.view().hero.pack]


@pytest.mark.parametrize(
    ("heading", "keys", "table"),
    [
        ("trap.powder-keg", 'sign = "Sulphur."\nenter = { effects = [] }', "terrains"),
        ("item.iron-key", "price = 5", "items"),
        ("item.worry-stone", "price = 5", "items"),
        ("condition.frightened", "hampered = true", "conditions"),
    ],
)
def test_an_id_that_the_core_has_in_any_kind_is_free_for_a_pack(pack, heading, keys, table):
    loaded = load_with_problems([pack(f'[{heading}]\nname = "mine"\n{keys}')])
    name, entries = heading.partition(".")[2], getattr(loaded.playable(), table)
    assert (entries[name], entries[f"{name}@mine"].name) == (getattr(CORE, table)[name], "mine")
    [warning] = loaded.problems
    assert (warning.line, f"as `{name}@mine`" in warning.message) == (1, True)


def test_an_inherited_key_means_what_it_did_to_its_author(pack):
    leader = next(monster for monster in CORE.monsters.values() if monster.leader)
    text = IMP.format(7).replace("imp]", f"{leader.leader}]")
    text += f'[monster.heir]\nextends = "{leader.id}"\nadd.escort = ["{leader.leader}"]'
    heir = load_packs([pack(text)]).monsters["heir"]
    assert (heir.leader, heir.escort[-1]) == (leader.leader, f"{leader.leader}@mine")


def test_a_pack_can_name_and_extend_what_its_own_entry_hides(pack):
    text = '[monster.dog]\nextends = "dog@core"\nhd = 7\n[monster.pup]\nextends = "dog"\n'
    monsters = load_packs([pack(text + MASTER + 'escort = ["Dog", "dog@core"]')]).monsters
    assert monsters["master"].escort == ("dog@mine", "dog")
    assert (monsters["dog"].hd, monsters["pup"].hd, monsters["pup"].name) == (1, 7, "dog")


def test_two_packs_keep_one_id_apart_in_either_order(pack):
    paths = [
        pack(IMP.format(hd) + MASTER + 'leader = "imp"', f"{name}.toml")
        for name, hd in (("a", 1), ("b c", 2))
    ]
    content = load_packs(paths)
    leaders = [content.monsters[name].leader for name in ("master", "master@b-c")]
    assert [content.monsters[name].hd for name in leaders] == [1, 2]
    assert load_packs(paths[::-1]).digest == content.digest


def test_a_required_packs_entry_comes_before_the_cores(pack):
    text = '[pack]\nrequires = ["a"]\n[monster.dog]\nextends = "dog"\nskill = 9\n'
    monsters = load_packs([pack(DOG, "a.toml"), pack(text + MASTER + 'leader = "dog"')]).monsters
    assert (monsters["master"].leader, monsters["dog@a"].skill) == ("dog@a", 9)
    assert monsters["dog"] == CORE.monsters["dog"]


def test_a_line_of_a_table_is_changed_only_on_purpose(pack):
    loaded = load_with_problems([pack('[blunder.3]\nname = "mine"\neffects = []')])
    assert loaded.playable().blunders == CORE.blunders
    assert "is never rolled; `replace = true`" in loaded.problems[0].message


def test_a_monster_is_immune_to_its_own_packs_condition(pack):
    text = DOG + 'immune = ["stuck"]\n[condition.stuck]\nname = "glued"\nrooted = true\n'
    text += '[spell.glue]\nname = "Glue"\n'
    text += 'effects = [{ do = "condition", condition = "stuck", rounds = 9 }]'
    table = hall("@.d", d="dog@mine", packs=[pack(text)]).knowing("glue")
    table.load(cast=[20]).do("cast glue x=3 y=1")
    assert (len(table.all(events.Unaffected)), table["d"].conditions) == (1, {})


def test_an_id_on_the_command_line_is_that_of_the_pack_beside_it(pack, deepwick):
    text = '[pack]\nadventure = "sprint"\n[mode.sprint]\nextends = "sprint@core"\n' + DOG
    given = ("--pack", pack(text))
    for name, foe in (("dog", "imp"), ("dog@mine", "imp"), ("dog@core", "dog")):
        assert f"Foe   {foe}:" in deepwick("arena", name, "--runs", 1, *given).out
    for flags, mode in (([], "sprint@mine"), (["--mode", "sprint@core"], "sprint")):
        assert deepwick("bot", *flags, *given).json()["view"]["mode"] == mode


def test_a_glyph_that_the_core_has_taken_stops_no_pack(pack, deepwick):
    path = pack('[terrain.hedge]\nname = "hedge"\nglyph = "#"')
    report = deepwick("pack", "check", path, "--json").json()
    assert any("looks the same as" in problem["message"] for problem in report["problems"])
    solid = {terrain.glyph for terrain in CORE.terrains.values() if terrain.solid}
    assert [x.id for x in CORE.terrains.values() if x.glyph in solid and not x.solid] == []
