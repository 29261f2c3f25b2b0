import pytest

from game.engine import events
from game.rules.time import DAY, TURN
from game.world.state.creatures import Mood
from tests.support.stage import hall, village

BOLT = "cast bolt x=8 y=1"


def duel(**options):
    """A caster of Bolt, and a slow golem that can take it."""
    table = hall("@......g", g="drowned-miner", **options).knowing("bolt")
    table["g"].hd = 12
    return table


def hurt(**options):
    table = hall("@._", **options).knowing("healing-hand", "wicklight")
    table.hero.wounds = 9
    return table


def unknown(table, kind):
    item = table.give(table.world.content.items[kind].guise)
    item.secret = kind
    return item


@pytest.mark.parametrize(("d20", "stress", "wounds"), [(14, 1, 3), (13, 0, 0)])
def test_magic_1_success_casts_for_one_stress_and_failure_is_free(d20, stress, wounds):
    table = duel().load(cast=[d20])
    table.do(BOLT)
    assert (table.hero.stress, table["g"].wounds) == (stress, wounds)


def test_magic_1_needs_the_spell_a_voice_and_a_slot():
    table = duel()
    assert table.refused("cast rust x=8 y=1") == "unknown-spell"
    table.hero.stress = 11
    assert table.refused(BOLT) == "no-slot-to-cast"
    table.hero.stress, table.hero.conditions = 0, {"silenced": 5}
    assert table.refused(BOLT) == "mute"


@pytest.mark.parametrize(("d20", "stress"), [(10, 11), (9, 10)])
def test_magic_1_pushes_need_slots_of_their_own(d20, stress):
    table = duel().load(cast=[d20])
    table.hero.stress = 9
    assert table.refused(f"{BOLT} push=2") == "no-slot-to-push"
    table.do(f"{BOLT} push=1")
    assert table.hero.stress == stress


@pytest.mark.parametrize(
    ("gear", "d20", "dealt", "taken"),
    [(["sword", "shield"], 2, 4, 0), (["sword", "shield"], 19, 0, 3), (["halberd"], 2, 2, 0)],
)
def test_magic_1_you_defend_with_what_is_in_the_other_hand(gear, d20, dealt, taken):
    table = hall("@d", d="dog", gear=gear).knowing("bolt").load(attack=[d20])
    table.do("cast bolt x=2 y=1")
    assert (table["d"].wounds, table.hero.wounds) == (dealt, taken)


@pytest.mark.parametrize(("d20", "blunders"), [(1, [11]), (2, [])])
def test_magic_2_only_a_natural_one_is_a_blunder(d20, blunders):
    table = duel().load(cast=[d20], blunder=[11])
    table.do(BOLT)
    assert [event.number for event in table.all(events.Blundered)] == blunders
    assert ("silenced" in table.hero.conditions) == bool(blunders)


@pytest.mark.parametrize("number", range(1, 21))
def test_magic_2_every_blunder_does_something(number):
    table = hall("....." * 2, "..@....d..", "....." * 2, d="dog", mood=Mood.IDLE)
    table.met("d", "friendly").knowing("bolt").load(cast=[1], blunder=[number])
    table.do("cast bolt x=8 y=2")
    assert table.news[1] == events.Blundered(number)
    assert len(table.news) > 2


def test_magic_3_a_whole_turn_needs_no_roll():
    table = hurt()
    table.do("ritual healing-hand x=1 y=1")
    assert (table.one(events.SpellCast).roll, table.hero.stress, table.hero.wounds) == (None, 1, 6)
    assert TURN <= table.state.clock < 2 * TURN


def test_magic_3_not_in_a_fight():
    table = duel()
    assert table.refused("ritual bolt x=8 y=1") == table.refused("prepare bolt") == "in-a-fight"


def test_magic_3_a_held_spell_is_let_go_once_as_an_action():
    table, cast = hurt(), "cast healing-hand x=1 y=1"
    table.do("prepare healing-hand")
    assert (table.state.clock, table.hero.stress, table.hero.wounds) == (TURN, 1, 9)
    assert table.run.chance(cast) == 1
    table.do(cast, cast)
    assert [event.roll is None for event in table.all(events.SpellCast)] == [True, False]
    assert (table.hero.stress, table.hero.wounds) == (1, 6)


def test_magic_3_only_one_is_held_and_only_until_you_rest():
    table = hurt()
    table.do("prepare healing-hand", "prepare wicklight")
    assert table.run.chance("cast healing-hand x=1 y=1") < 1
    table.do("step e", "step e", "rest")
    assert table.run.chance("cast wicklight x=3 y=1") < 1


@pytest.mark.parametrize(("wil", "x"), [(1, 1), (2, 1), (3, 2), (7, 4), (8, 4)])
def test_magic_4_x_is_half_of_wil_rounded_up(wil, x):
    table = duel(hero={"wil": wil}).load(cast=[19])
    table.do(BOLT)
    assert table["g"].wounds == 3 * x


def test_magic_5_an_npc_rolls_skill_until_its_spell_has_worked_once_that_day():
    table = hall("@....w", w="hedge-wizard").load(cast=[1, 12, 13, 20])
    table["w"].spells = ["bolt"]
    table.do(*["wait"] * 4)
    assert [event.worked for event in table.all(events.SpellCast)] == [False, False, True]
    assert (table.hero.wounds, table.hero.stress, table.all(events.Blundered)) == (2 * 3, 0, [])


def test_magic_5_a_day_gives_the_spell_back():
    table = hall("_@....w", w="hedge-wizard").load(cast=[20, 20])
    table["w"].spells = ["bolt"]
    table.do("wait", "step w", "wait", "rest", "step e", "wait", "wait")
    assert [event.worked for event in table.all(events.SpellCast)] == [True, True]


def test_magic_6_a_scroll_needs_no_roll_or_stress_and_is_destroyed():
    table = hall("@", gear=["scroll"])
    table.item("scroll").spell, table.hero.wounds, table.hero.stress = "healing-hand", 9, 11
    table.do(f"use {table.item('scroll').id} x=1 y=1")
    assert table.one(events.SpellCast).roll is None
    assert (table.hero.wounds, table.hero.stress, table.kinds()) == (6, 11, [])


def test_hero_1_the_spell_on_a_starting_scroll_is_chosen_until_the_first_expedition():
    table = village()
    table.hero.inventory, table.state.belongings = [], ["10", "11", "12"]
    table.give("scroll")
    assert table.refused("scroll bolt") == "no-starting-scroll"
    table.state.belongings = ["10", "11", "13"]
    assert table.refused("scroll sardines") == "no-such-spell"
    table.do("scroll healing-hand")
    assert table.item("scroll").spell == "healing-hand"
    table.state.tally.deepest = 1
    assert table.refused("scroll bolt") == "no-starting-scroll"


def test_magic_6_writing_one_takes_200_gp_and_a_day_that_is_no_rest():
    table = village().knowing("bolt")
    hero, before = table.hero, table.state.clock
    hero.inventory, hero.gold, hero.savings, hero.wounds, hero.stress = [], 0, 399, 1, 1
    assert table.refused("inscribe no-such-spell") == "unknown-spell"
    table.do("inscribe bolt")
    assert (table.item("scroll").spell, hero.wealth) == ("bolt", 199)
    assert (table.state.clock - before, hero.wounds, hero.stress) == (DAY, 1, 1)
    assert table.refused("inscribe bolt") == "too-dear"


def test_magic_7_testing_takes_a_turn_and_spends_nothing():
    table = hall("@", gear=[])
    flask = unknown(table, "giants-draught")
    assert table.world.gear(flask).magic
    assert "giants-draught" not in repr(table.view)
    table.do(f"test {flask.id}")
    assert (table.kinds(), flask.used, table.state.clock) == (["giants-draught"], 0, TURN)
    assert not table.hero.conditions


def test_magic_7_use_shows_what_it_does_by_doing_it():
    table = hall("@", gear=[])
    table.do(f"use {unknown(table, 'giants-draught').id}")
    assert table.one(events.Identified).what.kind == "giants-draught"
    assert (list(table.hero.conditions), table.kinds()) == (["giant"], [])


def test_magic_7_a_wand_that_is_tried_is_known_for_a_charge():
    table = hall("@..", gear=[])
    wand = unknown(table, "wand-of-lightning")
    table.do(f"use {wand.id}")
    assert (wand.secret, wand.used) == ("", 1)


def test_magic_7_a_blow_shows_what_a_weapon_is():
    table = hall("@d", d="dog", gear=[]).load(attack=[15])
    unknown(table, "sword-plus-1")
    table.do("step e")
    assert table.kinds() == ["sword-plus-1"]


def test_magic_7_a_charm_does_nothing_until_it_is_known():
    table = hall("@")
    coat = unknown(table, "poachers-coat")
    assert table.world.slots(table.hero) == 12
    table.do(f"test {coat.id}")
    assert table.world.slots(table.hero) == 16


def test_magic_7_only_folk_in_the_mine_sell_magic():
    table = village()
    magic = [gear.id for gear in table.world.content.items.values() if gear.magic]
    assert {table.refused(f"buy {kind}") for kind in (*magic, "scroll")} == {"not-sold"}
    table = hall("@.w", w="hedge-wizard", mood=Mood.IDLE, gear=[]).met("w", "friendly")
    ring = table.give("odd-ring", table["w"])
    table["w"].wares, table.hero.gold = [ring.id], 60
    table.do(f"barter {table['w'].id} {ring.id}")
    assert (table.kinds(), table.hero.gold) == (["odd-ring"], 0)


@pytest.mark.parametrize(
    ("weapon", "damage"), [("sword-plus-1", 5), ("dagger-plus-2", 5), ("sword-plus-3", 7)]
)
def test_magic_8_the_bonus_is_added_to_damage(weapon, damage):
    table = hall("@d", d="dog", gear=[weapon]).load(attack=[15])
    table.do("step e")
    assert table.first(events.Attacked).on_target == damage


@pytest.mark.parametrize(("suit", "armor"), [("light-armor-plus-2", 5), ("medium-armor-plus-3", 8)])
def test_magic_8_or_to_armor_points(suit, armor):
    table = hall("@", gear=[suit])
    assert table.world.armor(table.hero) == armor


def test_magic_8_or_there_is_some_other_effect():
    table = hall("@d....", d="dog", gear=["eviction-hammer"]).load(attack=[15])
    table["d"].hd = 12
    table.do("step e")
    assert table.first(events.Displaced).shoved


def test_hero_3_the_next_hit_die_may_come_with_one_of_three_spells():
    table = village()
    hero, known = table.hero, list(table.hero.spells)
    scores, hero.xp = dict(hero.attributes), 1000
    offers = [command for command in table.run.legal() if command.startswith("learn")]
    spells = [command.split()[1] for command in offers]
    other = next(spell for spell in table.world.content.spells if spell not in spells)
    assert len(set(spells) - set(known)) == 3
    assert table.refused(f"learn {other}") == "not-on-offer"
    table.do(offers[0])
    assert (hero.hd, hero.xp, hero.spells, hero.attributes) == (2, 0, [*known, spells[0]], scores)
    assert table.refused(offers[1]) == "not-enough-xp"
