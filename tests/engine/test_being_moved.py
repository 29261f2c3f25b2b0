import pytest

from game.engine import events
from game.world.state.creatures import Mood
from tests.support.stage import hall

PACK = """
[pack]
id = "moves"
[trap.slide]
name = "slide"
sign = "A polished slope."
enter = { effects = [{ do = "shove", tiles = 3 }] }
[spell.fling]
name = "fling"
range = 3
effects = [{ do = "shove", tiles = 2 }]
[spell.switch]
name = "switch"
range = 3
effects = [{ do = "swap" }]
[spell.banish]
name = "banish"
range = 3
effects = [{ do = "scatter", steps = 4 }]
"""


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    path = tmp_path_factory.mktemp("moves") / "moves.toml"
    path.write_text(PACK)
    return [path]


def immovable(how, packs):
    table = hall("@k......", k="knocker", mood=Mood.IDLE, packs=packs)
    knocker = table.befriend("k")
    knocker.captive, knocker.conditions = how == "captive", {"stuck": 9} if how == "stuck" else {}
    return table


@pytest.mark.parametrize("how", ["captive", "stuck"])
@pytest.mark.parametrize("spell", ["fling", "switch", "banish"])
def test_fight_10_no_power_moves_what_cannot_be_shoved(spell, how, packs):
    table = immovable(how, packs).knowing(spell)
    assert table.refused(f"shove {table['k'].id}") == table.refused("step e") == "immovable"
    table.load(cast=[19]).do(f"cast {spell} x=2 y=1")
    assert table.one(events.Unmoved).who.kind == "knocker"
    assert (table.hero.pos, table["k"].pos) == ((1, 1), (2, 1))


def test_fight_10_the_bellows_do_not_fling_a_scarecrow():
    table = hall("@s......", s="scarecrow", gear=["bellows-shield"])
    table.do(f"use {table.item('bellows-shield').id} x=2 y=1")
    assert table["s"].pos == (2, 1)


def test_fight_10_a_follower_does_not_shoulder_past_a_captive():
    table = hall("@..kF", k="knocker")
    table.befriend("k").captive = True
    table.do("wait")
    assert (table["k"].pos, table["F"].pos) == ((4, 1), (5, 1))


def test_fight_10_a_trap_throws_the_hero_back(packs):
    table = hall("....@^...", packs=packs, **{"^": "slide"})
    table.do("step e")
    assert table.hero.pos == (3, 1)


def test_fight_10_two_traps_do_not_play_catch(packs):
    table = hall(".^@^.", packs=packs, **{"^": "slide"})
    table.do("step e")
    assert (len(table.all(events.Displaced)), table.hero.pos) == (2, (4, 1))


def test_fight_10_a_hero_shoved_down_a_shaft_is_not_bitten_from_above():
    table = hall("o@k...>", ".d.....", o="shaft", k="knocker", d="dog", hero={"hd": 1})
    table.dig("<......", ".......", ".......")
    table.load(shove=[1], attack=[19, 19], defence=[2, 2], save=[2], death=[6, 1]).do("wait")
    assert table.one(events.Plunged).who.hero
    assert table.all(events.Attacked) == []
    assert (table.run.ending, table.state.depth, table.hero.wounds) == (None, 2, 2)
