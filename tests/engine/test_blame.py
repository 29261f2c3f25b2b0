import pytest

from game.engine import events
from game.engine.context import Context
from game.engine.places import terrain_changes
from game.packs.occasions import Occasion
from game.packs.reading.files import shipped
from game.rules.npcs import Reaction
from game.world.state.creatures import Mood
from tests.support.stage import hall


def stuck_friend(table):
    eelfolk = table.befriend("e")
    eelfolk.hd, eelfolk.conditions = 9, {"stuck": 20}
    return eelfolk


def test_fight_15_the_hero_is_not_blamed_for_a_drakes_fire():
    table = hall("@eD", "...", e="eelfolk", D="drake")
    eelfolk = stuck_friend(table)
    table.load(chance=[1] * 3).do("wait", "step s", "wait")
    assert eelfolk.wounds
    assert table.view.standing == {}
    assert table.world.group(eelfolk).reaction is Reaction.FRIENDLY


@pytest.mark.parametrize(("ours", "standing"), [(True, -2), (False, 0)])
def test_fight_15_whoever_lit_a_fire_answers_for_it_as_it_spreads(ours, standing):
    table = hall("@.sse", s="straw", e="eelfolk", gear=["torch"])
    eelfolk = stuck_friend(table)
    table.world.map.set_terrain(eelfolk.pos, "straw")
    if ours:
        table.item("torch").lit = True
        table.do(f"toss {table.item('torch').id} 3 1")
    else:
        terrain_changes.lay(Context(table.world, table.dice), [(3, 1)], "fire", 4)
    table.do("wait", "wait", "wait")
    assert eelfolk.dents
    assert table.state.factions.standing.get("eelfolk", 0) == standing


def test_fight_15_a_fire_that_is_out_is_nobodys():
    table = hall("@.s", s="straw", gear=["torch"])
    table.item("torch").lit = True
    table.do(f"toss {table.item('torch').id} 3 1")
    assert table.world.floor.laid == [(3, 1)]
    table.do(*["wait"] * 5)
    assert table.world.floor.laid == []


def test_fight_15_a_death_in_anothers_fire_is_not_remembered_as_a_killing():
    table = hall("@..e", e="eelfolk")
    eelfolk = stuck_friend(table)
    eelfolk.hd, eelfolk.dents = 0, 3
    terrain_changes.lay(Context(table.world, table.dice), [(4, 1)], "fire", 4)
    table.do("wait")
    assert eelfolk.dead
    assert Occasion.KILL not in [deed.cause for deed in table.state.gm_clock.acts]


@pytest.mark.parametrize(("lit", "xp"), [(False, 0), (True, 25)])
@pytest.mark.parametrize("trap", ["deadfall", "shaft"])
def test_hero_2_a_trapped_monster_pays_only_if_it_was_seen(trap, lit, xp):
    table = hall("@....T.d", "########", ">#######", T=trap, d="dog", lit=lit)
    table.load(save=[2], death=[6]).do("wait")
    assert table["d"].pos == (6, 1)
    assert table.hero.xp_pending == xp


def test_fight_14_a_charmed_monster_turns_its_aura_on_its_own_side():
    table = hall("@sd...", s="stinkhorn", d="dog", gear=["ringmasters-cane"])
    table["d"].hd, table["d"].conditions = 9, {"stuck": 9}
    table.load(chance=[1], save=[2, 2, 2]).do(f"use {table.item('ringmasters-cane').id} x=2 y=1")
    assert "beguiled" in table["s"].conditions
    assert table.hero.conditions == {}
    assert "weakened" in table["d"].conditions


@pytest.mark.parametrize("captive", [True, False])
def test_fight_16_a_ricochet_spares_a_captive_and_a_friend_but_not_a_foe(captive):
    margaret = [shipped("examples") / "patient-margaret"]
    table = hall(
        "@...dp", "....r.", d="dog", p="pim", r="rat", gear=["knockers-sling"], packs=margaret
    )
    pim = table.befriend("p")
    pim.captive = captive
    table.load(attack=[19], defence=[2], death=[6] * 5).do(f"shoot {table['d'].id}")
    assert (pim.wounds, pim.dents, table["r"].wounds) == (0, 0, 2)
    assert table.world.group(pim).reaction is Reaction.FRIENDLY


def test_fight_16_the_peaceful_are_not_spared_what_is_aimed_at_them():
    table = hall("@k.....", k="knocker", gear=["bellows-shield"], mood=Mood.IDLE).met(
        "k", "indifferent"
    )
    table.do(f"use {table.item('bellows-shield').id} x=2 y=1")
    assert table.first(events.Displaced).who.kind == "knocker"
