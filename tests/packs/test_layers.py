"""What one pack may do to another."""

import pytest

from game import PackError, load_packs
from game.packs.content import KINDS
from game.packs.load import load_with_problems

CORE = load_packs()
IMP = '[monster.imp]\nname = "imp"\nskill = 1\nhd = 1\n'


def refused(*paths):
    with pytest.raises(PackError) as caught:
        load_packs(paths)
    return str(caught.value)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if CORE.source[kind]])
def test_an_entry_of_any_kind_that_extends_its_own_id_is_changed(pack, kind):
    name, before = next(iter(CORE.entries(kind).items()))
    loaded = load_with_problems([pack(f'[{kind}.{name}]\nextends = "{name}"\nname = "changed"')])
    after = loaded.content.entries(kind)[name]
    assert (loaded.problems, after.name, after.description) == ([], "changed", before.description)


def test_a_core_entry_is_replaced_only_on_purpose(pack):
    loaded = load_with_problems([pack(IMP.replace("imp]", "dog]") + "replace = true")])
    assert (loaded.problems, loaded.content.monsters["dog"].attacks) == ([], ())


def test_an_entry_can_be_removed_unless_another_pack_still_names_it(pack):
    assert "rust" not in load_packs([pack("[spell.rust]\nremove = true")]).spells
    path = pack("[spell.rust]\nremove = true\n" + IMP + '\nspells = ["rust"]')
    assert refused(path).startswith(f"{path}:2: spell.rust.remove: `monster.imp` still names it")
    assert "did you mean `rat`" in refused(pack("[monster.ratt]\nremove = true"))


def test_a_removed_entry_that_the_core_names_is_kept_for_that_alone(pack):
    loaded = load_with_problems([pack("[monster.rat]\nremove = true")])
    [warning] = loaded.problems
    assert (warning.warning, loaded.content.monsters["rat"].depth) == (True, None)
    assert "still names it, so it is kept" in warning.message


def test_a_pack_replaces_anothers_entry_only_if_it_requires_that_pack(pack):
    first, second = pack(IMP, "a.toml"), pack(IMP + "replace = true", "b.toml")
    assert f"{second}:1: monster.imp: clashes with {first}:1" in refused(first, second)
    pack('[pack]\nrequires = ["a"]\n' + IMP.replace("hd = 1", "hd = 5\nreplace = true"), "b.toml")
    for order in ([first, second], [second, first]):
        content = load_packs(order)
        assert (content.monsters["imp"].hd, content.packs) == (5, ("a", "b"))


def test_two_packs_may_change_one_entry_but_not_one_key(pack):
    change = '[monster.dog]\nextends = "dog"\n'
    first, second = pack(change + "hd = 4", "a.toml"), pack(change + "skill = 9", "b.toml")
    dog = load_packs([first, second]).monsters["dog"]
    assert (dog.hd, dog.skill) == (4, 9)
    assert "c.toml:3: monster.dog.hd: clashes" in refused(first, pack(change + "hd = 2", "c.toml"))
    assert "clashes" in refused(first, pack("[monster.dog]\nremove = true", "d.toml"))


def test_requirements_must_be_there_and_not_go_round(pack):
    first = pack('[pack]\nid = "a"\nrequires = ["b"]', "a.toml")
    assert refused(first).startswith(f"{first}:3: pack.requires[1]: the pack `b` is not loaded")
    assert "circle" in refused(first, pack('[pack]\nrequires = ["a"]', "b.toml"))
    assert "which is also `a`" in refused(first, pack('[pack]\nid = "a"', "b.toml"))


def test_the_same_pack_twice_is_loaded_once(pack):
    assert load_packs([pack(IMP), pack(IMP)]).packs == ("mine",)


def test_a_list_can_be_added_to_by_several_packs(pack):
    adding = '[monster.dog]\nextends = "dog"\nadd.tags = ["{}"]'
    paths = [pack(adding.format(tag), f"{tag}.toml") for tag in ("damp", "loud")]
    before = load_packs().monsters["dog"].tags
    assert load_packs(paths).monsters["dog"].tags == (*before, "damp", "loud")
