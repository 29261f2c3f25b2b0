"""Each effect, through something in the core pack that has it."""

from typing import get_args

import pytest

from game.engine import events
from game.engine.context import Context
from game.engine.effects.handlers import EffectContext, apply, apply_to_place
from game.packs.effects import BaseEffect, Damage, Effect, PlaceEffect
from game.rules.dice import Dice
from game.rules.rolls import Attribute
from game.world.state.creatures import Mood
from tests.engine.tricks import yard
from tests.support.stage import hall


def test_every_effect_has_a_handler():
    on_places = set(PlaceEffect.__subclasses__())
    on_creatures = set(BaseEffect.__subclasses__()) - {PlaceEffect}
    assert on_places == set(apply_to_place.registry) - {object}
    assert on_creatures == set(apply.registry) - {object}
    assert on_places | on_creatures == set(get_args(Effect))


@pytest.mark.parametrize(("d20", "wounds"), [(13, 1), (14, 0)])
def test_damage_from_spores_unless_saved(d20, wounds):
    table = hall("@m", m="myconid", gear=["dagger", "heavy-armor"])
    table.load(attack=[15], save=[d20]).do("step e")
    assert table.hero.wounds == wounds


def test_damage_from_a_spiked_shield():
    table = hall("@d", d="dog", gear=["spiked-shield"])
    table.do("wait")
    assert table["d"].wounds == 1


def test_heal_never_goes_below_no_wounds():
    table = hall("@", gear=["tonic-of-health"])
    table.hero.wounds = 1
    table.do(f"use {table.item('tonic-of-health').id}")
    assert (table.one(events.Healed).amount, table.hero.wounds, table.kinds()) == (1, 0, [])


def test_paralysis_leaves_the_hero_helpless_until_it_ends():
    table = hall("@g", g="echo-gecko").load(effect=[3])
    table.do("wait")
    table.do("wait")
    assert table.one(events.Afflicted).rounds == 3
    assert table.first(events.Attacked).defence is None
    assert (table.state.fight.round, table.hero.conditions) == (6, {})


def test_a_web_roots_the_hero():
    table = hall(".@..s", s="sump-spider")
    table.do("wait", "wait")
    assert table.refused("step w") == "rooted"


def test_drain_takes_str_and_kills_below_zero():
    table = hall("@s", s="shadow", hero={"str": 1}).load(attack=[19, 19], defence=[2, 2])
    table.do("wait")
    assert (table.world.score(table.hero, Attribute.STR), table.run.ending) == (0, None)
    table.do("wait")
    assert table.state.ending.cause == "shadow"


def test_stress_comes_once_and_then_recharges():
    table = hall("@...d", d="deacon")
    table.do("wait", "wait")
    assert table.hero.stress == table.one(events.Stressed).amount > 0


def test_corrode_uses_up_armor_and_never_wounds():
    table = hall("@l", l="rust-louse", gear=["heavy-armor"]).load(attack=[19])
    table.do("wait")
    lost = table.one(events.Harmed).harm.armor + table.one(events.Corroded).amount
    assert (table.world.armor(table.hero), table.hero.wounds) == (7 - lost, 0)


@pytest.mark.parametrize(("kind", "left"), [("torch", []), ("lantern", [("lantern", 0, False)])])
def test_douse_ruins_a_torch_and_empties_a_lantern(kind, left):
    table = hall("@..m", m="wick-moth", gear=[kind])
    table.item(kind).lit = True
    table.do("wait", "wait")
    assert [(item.kind, item.fuel, item.lit) for item in table.hero.inventory] == left


def test_steal_takes_the_best_loose_thing_but_never_the_prize():
    table = hall("@k....", k="knocker", gear=["dagger", "supply", "silver-ingot", "first-wick"])
    table.load(attack=[19]).do("wait")
    assert (table.kinds(table["k"]), table["k"].mind.mood) == (["silver-ingot"], Mood.FLEEING)


def test_a_noise_carries_over_hazards_as_over_any_ground():
    table = hall("@ssss.d", s="coin-scree", d="dog", mood=Mood.ASLEEP)
    table.do("step e")
    assert table["d"].mind.mood is not Mood.ASLEEP


def test_alarm_wakes_sleepers_and_draws_them():
    table = hall("@.s" + "." * 9 + "+....k", s="shrieker", k="knocker")
    table["k"].mind.mood = Mood.ASLEEP
    table.do("wait")
    assert table["k"].mind.mood is Mood.ASLEEP  # The shriek winds up.
    table.do("wait")
    assert (table["k"].mind.mood, table["k"].mind.goal) == (Mood.ROAMING, table["s"].pos)


def test_summon_brings_hunters_that_give_no_xp():
    table = yard("@...a....", a="caller")
    table.do("wait")
    called = [monster for monster in table.world.hunters if monster is not table["a"]]
    assert len(called) == table.one(events.Summoned).count == 2
    assert all(monster.paid for monster in called)


def test_fireproof_is_short_for_immune_to_fire(tmp_path):
    (pack := tmp_path / "damp.toml").write_text('[condition.damp]\nname = "damp"\nfireproof = true')
    table = hall("@f", f="fire", packs=[pack])
    table.hero.conditions["damp"] = 9
    table.do("step e")
    assert table.hero.wounds == 0


def test_fire_does_not_hurt_the_fireproof():
    table = hall("@d", d="dog")
    proof = next(c.id for c in table.world.content.conditions.values() if "fire" in c.immune)
    table.hero.conditions[proof] = 9
    context = EffectContext(Context(table.world, table.dice), table["d"], "dog", table.hero.pos)
    apply(Damage(Dice(bonus=3), fire=True), context, table.hero)
    assert table.hero.wounds == 0
    apply(Damage(Dice(bonus=3)), context, table.hero)
    assert table.hero.wounds == 3
