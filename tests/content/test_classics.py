"""Each monster of the example pack of classic abilities, doing what it is there to show."""

from pathlib import Path

import pytest

from game import load_packs
from game.engine import events
from game.rules.rolls import Attribute
from game.text.cards.entries import monster_card
from game.text.log.narrate import narrate
from game.world.state.creatures import Mood
from tests.support.stage import hall

PACK = Path(__file__).parents[2] / "content/examples/classics.toml"
CONTENT = load_packs([PACK])
MONSTERS = sorted(CONTENT.monsters.keys() - load_packs().monsters.keys())


def meet(kind, *rows, **options):
    return hall(*(rows or ["@m"]), m=kind, packs=[PACK], **options)


def hit_by(kind, *rows, save=2, **options):
    """The hero waits, and is hit."""
    table = meet(kind, *rows, **options).load(attack=[19], defence=[2], save=[save])
    table.do("wait")
    return table


def strike(table):
    """The hero hits it, and it lives."""
    table["m"].hd = 12
    table.load(attack=[19], defence=[2]).do(f"strike {table['m'].id}")
    return table


def told(table):
    return [line.text for line in narrate(CONTENT, table.news)]


@pytest.mark.parametrize("kind", MONSTERS)
def test_every_card_renders_and_names_each_ability(kind):
    species = CONTENT.monsters[kind]
    card = " ".join(monster_card(CONTENT, species)).lower()
    assert all(trick.name in card for trick in (*species.attacks, *species.abilities))
    assert not set("{}_") & set(card)


@pytest.mark.parametrize(("victim", "poisoned"), [("dog", True), ("old-hand", False)])
def test_venom_passes_over_the_unliving(victim, poisoned):
    table = meet("shaft-adder", "@........vm", v=victim)
    table["m"].conditions["beguiled"], table["v"].conditions["paralysed"] = 9, 9
    table.do("wait")
    assert table["v"].wounds > 0
    assert ("poisoned" in table["v"].conditions) == poisoned


def test_a_touch_rusts_armour():
    table = hit_by("tarnisher", gear=["heavy-armor"])
    assert (table.one(events.Corroded).amount, table.world.armor(table.hero)) == (3, 3)


def test_a_bloat_bursts_on_death():
    table = meet("bloat").load(attack=[19], save=[2])
    table.do("step e")
    assert (table["m"].dead, table.hero.wounds) == (True, 4)


def test_a_shout_brings_help():
    table = meet("lookout", "@...m......+....k", k="knocker")
    table["k"].mind.mood = Mood.ASLEEP
    table.do("wait")
    assert "The lookout shouts for help." in told(table)
    assert (table["k"].mind.mood, table["k"].mind.goal) == (Mood.ROAMING, (5, 1))


def test_a_cutpurse_steals_and_flees():
    table = hit_by("cutpurse", "@m......", gear=["dagger", "silver-ingot"])
    assert (table.kinds(table["m"]), table["m"].mind.mood) == (["silver-ingot"], Mood.FLEEING)


def test_strength_is_drained_until_a_rest():
    table = hit_by("pallor", "_@m")
    table.do("step w")
    assert table.view.hero.scores[Attribute.STR] == 1
    table.do("wait", "rest")
    assert table.view.hero.scores[Attribute.STR] == 2


def test_a_ghoul_paralyses_the_hero():
    table = hit_by("ghoul")
    assert table.first(events.Afflicted).condition == "paralysed"
    assert table.all(events.Attacked)[1].defence is None


def test_a_ghoul_cannot_paralyse_the_immune():
    table = meet("ghoul", "@........vm", v="old-hand").load(save=[2])
    table["m"].conditions["beguiled"], table["v"].conditions["stuck"] = 9, 9
    table.do("wait")
    assert table.one(events.Unaffected).who.kind == "old-hand"
    assert "paralysed" not in table["v"].conditions


def test_a_troll_heals_a_cut():
    table = strike(meet("adit-troll", gear=["sword"]))
    assert table["m"].wounds == 4 - 2


@pytest.mark.parametrize("damage_type", ["fire", "acid"])
def test_a_troll_does_not_heal_after_fire_or_acid(damage_type, tmp_path):
    (flask := tmp_path / "flask.toml").write_text(
        '[item.flask]\nname = "flask"\n[item.flask.use]\ntarget = "creature"\n'
        f'effects = [{{ do = "damage", amount = 3, type = "{damage_type}" }}]'
    )
    table = hall("@m", m="adit-troll", gear=["flask"], packs=[PACK, flask])
    table.do(f"use {table.item('flask').id} x=2 y=1", "wait")
    assert table["m"].wounds == 3


@pytest.mark.parametrize(("answer", "wounds"), [(["wait"], 6), (["step w", "step w"], 0)])
def test_breath_is_drawn_and_then_fills_a_cone(answer, wounds):
    table = meet("rime-wyrm", ".......", "..@..m.", ".......")
    table.do("wait")
    assert "The rime wyrm draws a long breath." in told(table)
    assert table.hero.wounds == 0
    assert {(3, 1), (3, 2), (3, 3), (5, 2)} <= table.view.marked
    assert (7, 2) not in table.view.marked
    table.do(*answer)
    assert table.hero.wounds == wounds


def test_rot_outlasts_one_rest():
    table = hit_by("bog-mummy", "_@m")
    table.do("step w", "wait", "rest")
    assert table.view.hero.scores[Attribute.STR] == 1
    table.do("rest")
    assert table.view.hero.scores[Attribute.STR] == 2


def test_a_gaze_petrifies_on_sight():
    table = meet("basilisk", "@.....m", mood=Mood.IDLE).met("m", "hostile")
    table.do("wait")
    assert table.one(events.Afflicted).condition == "stone"
    assert table.state.fight.round > 4


@pytest.mark.parametrize(
    ("weapon", "left"), [("sword", ["half-ooze", "half-ooze"]), ("flail", ["sump-ooze"])]
)
def test_an_ooze_splits_only_when_cut(weapon, left):
    table = strike(meet("sump-ooze", "@m..", gear=[weapon]))
    assert [monster.kind for monster in table.world.monsters] == left


@pytest.mark.parametrize(("weapon", "wounds"), [("sword", 2), ("dagger", 1), ("flail", 8)])
def test_a_skeleton_minds_clubs_and_not_blades(weapon, wounds):
    assert strike(meet("old-hand", gear=[weapon]))["m"].wounds == wounds


def test_a_mimic_is_a_chest_until_the_hero_is_near():
    table = meet("mimic", "@..m", mood=Mood.IDLE)
    assert (table.view.monsters, table.view.suspects[0].looks.name) == ((), "pay chest")
    table.do("step e")
    assert table.one(events.Unmasked).disguise == "pay chest"
    assert table.view.monsters[0].mood is Mood.HUNTING


def test_a_stalker_is_seen_only_from_beside_it():
    table = meet("stalker", "@..m")
    assert (table.view.monsters, table.view.suspects[0].pos) == ((), (4, 1))
    table.do("wait")
    assert [monster.kind for monster in table.view.monsters] == ["stalker"]


def test_the_charmed_hero_cannot_attack_the_vampire():
    table = meet("sleeping-partner")
    table.do("wait")
    assert table.refused(f"strike {table['m'].id}") == "charmed"


def test_an_aura_frightens_those_who_are_near():
    table = meet("black-dog", "F......@.m")
    table["m"].conditions["stuck"] = table["F"].conditions["stuck"] = 9
    table.do("wait")
    assert table.refused("step e") == "afraid"
    assert "frightened" not in table["F"].conditions | table["m"].conditions


def test_a_berserker_hits_harder_once_wounded():
    assert hit_by("bare-shirt").hero.wounds == 3
    assert strike(meet("bare-shirt")).hero.wounds == 5


def test_a_werebeast_changes_in_the_dark_and_back_in_the_light():
    table = meet("night-shifter", lit=False)
    table.do("wait")
    assert table["m"].kind == "shift-wolf"
    table.hero.conditions["shining"] = 9
    table.do("wait")
    assert table["m"].kind == "night-shifter"


@pytest.mark.parametrize(("answer", "wounds"), [(["wait"], 5), (["step s", "wait"], 0)])
def test_a_bull_paws_the_ground_and_then_charges(answer, wounds):
    table = meet("gin-bull", "...@...m", "........")
    table.do("wait")
    assert "The gin bull paws the ground." in told(table)
    assert table["m"].pos == (8, 1)
    table.do(*answer)
    assert (table.hero.wounds, table["m"].pos[0] <= 5) == (wounds, True)


def test_22_a_victim_rises_where_it_fell():
    table = meet("barrow-recruiter", "@mF")
    fallen, table["F"].hd = table["F"].pos, 0
    table.load(attack=[2], defence=[19]).do("wait")
    [risen] = [monster for monster in table.world.monsters if monster.kind == "drowned-miner"]
    assert risen.mind.home == fallen


def test_25_a_spell_goes_back_to_its_caster():
    table = meet("looking-glass-crab", "@....m").knowing("bolt").load(cast=[19])
    table.do("cast bolt x=6 y=1")
    assert (table.hero.wounds, table["m"].wounds) == (3, 0)
