from pathlib import Path

import pytest

from game.engine import harm, weapons
from game.rules.dice import Dice
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import hall

PACKS = [Path(__file__).parents[2] / "support" / "wonders.toml"]


def caster(row, spell, **legend):
    table = hall(row, packs=PACKS, hero={"wil": 4}, **legend).knowing(spell)
    return table.load(cast=[20] * 5, save=[1] * 5)


def test_a_thing_is_fetched_from_afar():
    table = caster("@...s.", "light-fingers", s="sword")
    assert table.refused("cast light-fingers x=6 y=1") == "nothing-there"
    table.do("cast light-fingers x=5 y=1")
    assert (table.kinds(), table.world.floor.items) == (["dagger", "sword"], [])


def test_the_prize_is_neither_fetched_nor_destroyed():
    table = caster("@...p", "light-fingers", p="first-wick").knowing("melt")
    for spell in table.hero.spells:
        assert table.refused(f"cast {spell} x=5 y=1") == "no-effect"


def test_a_thing_is_destroyed_but_a_key_is_not():
    table = caster("@sk", "melt", s="sword", k="iron-key")
    assert table.refused("cast melt x=3 y=1") == "no-effect"
    table.do("cast melt x=2 y=1")
    assert [lying.item.kind for lying in table.world.floor.items] == ["iron-key"]


def test_a_lever_is_worked_from_afar():
    table = caster("@....L", "long-arm", L="lever")
    Screen.at(table).press("z", "a", "c", "enter")
    assert table.tile(6) == "pulled-lever"


def test_a_monsters_shape_wears_off_and_it_keeps_its_wounds():
    table = caster("@.....e", "cap-fits", e="eelfolk", mood=Mood.ASLEEP)
    foe = table["e"]
    before = foe.skill, foe.hd
    table.do("cast cap-fits x=7 y=1 option=dog")
    assert foe.kind == "dog"
    foe.wounds, foe.conditions["dogged"] = 1, 1
    table.do("wait")
    assert (foe.kind, foe.true_kind, foe.wounds, (foe.skill, foe.hd)) == ("eelfolk", "", 1, before)


def test_the_hero_takes_a_shape_by_choice_and_comes_back():
    table = caster("@..", "skin")
    assert table.refused("cast skin option=toad") == "no-such-option"
    Screen.at(table).press("z", "a", "c", "a")
    bite = table.world.content.monsters["rat"].attacks[0].name
    assert (weapons.melee_weapon(table.world, table.hero).name, table.hero.gold) == (bite, 0)
    table.do("wait", "wait")
    assert weapons.melee_weapon(table.world, table.hero).name == "dagger"
    table.do("cast skin option=rich")
    assert (table.hero.gold, table.hero.conditions) == (7, {})


@pytest.mark.parametrize(("die", "gold"), [(1, 11), (2, 1 + 2 * 4 + 200)])
def test_one_option_comes_by_chance_with_what_has_none(die, gold):
    table = caster("@..", "dip").load(option=[die])
    table.do("cast dip")
    assert table.hero.gold == gold


def test_something_happens_at_so_many_stacks():
    table = caster("@.....e", "dripstone", e="eelfolk")
    table.do("cast dripstone x=7 y=1")
    assert list(table["e"].conditions) == ["furred"]
    table.do("cast dripstone x={} y={}".format(*table["e"].pos))
    assert list(table["e"].conditions) == ["limed"]


def test_a_hold_ends_with_its_holder():
    table = caster("@e", "collar", e="eelfolk")
    table.hero.conditions["collared"], table.hero.sources["collared"] = 50, table["e"].id
    table.do("wait")
    assert "collared" in table.hero.conditions
    table.run.apply_deed(lambda context: harm.kill(context, table["e"], ""))
    assert table.hero.conditions == {}


def test_a_given_heirloom_teaches():
    table = caster("@..", "bequest")
    table.do("cast bequest")
    assert table.hero.spells == ["bequest", "bolt"]


def test_a_cursed_thing_stays_on_until_the_curse_is_lifted():
    table = caster("@c.", "lift", c="clinging-coat", gear=["sword", "heavy-armor"])
    knife, coat = table.give("clinging-knife"), table["c"]
    table.do("step e", f"take {coat.id}")
    assert table.hero.wearing == coat.id
    assert weapons.melee_weapon(table.world, table.hero).item == knife.id
    for command in (f"drop {knife.id}", f"drop {coat.id}", f"use {table.item('heavy-armor').id}"):
        assert table.refused(command) == "cursed"
    assert table.refused(f"toss {knife.id} 3 1") == "cannot-throw"
    table.do("cast lift")
    assert table.kinds() == ["sword", "heavy-armor"]


@pytest.mark.parametrize(("text", "mean"), [("10X", 30), ("Xd6", 10.5), ("Xd6+X+1", 14.5)])
def test_x_can_count_dice_and_be_multiplied_by_tens(text, mean):
    dice = Dice.parse(text)
    assert (str(dice), dice.mean(3)) == (text, mean)
    assert sum(n * p for n, p in dice.distribution(3)) == pytest.approx(mean)
