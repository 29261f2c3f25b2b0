import pytest

from game.engine import events
from game.rules.time import TURN
from game.world.state.creatures import Mood
from tests.support.stage import hall


def held(table):
    return {table.hero.item(item).kind for item in table.hero.held}


@pytest.mark.parametrize(("strength", "free"), [(1, 6), (3, 8)])
def test_slot_1_items_and_stress_fill_str_plus_ten(strength, free):
    table = hall("@", gear=["dagger", "sword"], hero={"str": strength})
    table.hero.stress = 2
    assert table.world.free_slots(table.hero) == free


def test_slot_1_never_more():
    table = hall("@s", s="sword", gear=["supply"] * 11)
    table.do("step e")
    assert table.refused(f"take {table['s'].id}") == "pack-full"
    table.do(f"drop {table.item('supply').id}", f"take {table['s'].id}")
    assert table.world.free_slots(table.hero) == 0


def test_slot_2_found_coin_takes_no_slot_and_may_overfill_the_purse():
    table = hall("@c", c="coins", gear=["supply"] * 12, hero={"hd": 1})
    table.hero.gold, table["c"].value = 50, 30
    table.do("step e")
    assert (table.hero.gold, len(table.hero.inventory)) == (80, 12)


@pytest.mark.parametrize(("hd", "purse"), [(1, 50), (3, 150)])
def test_slot_2_the_purse_takes_fifty_a_hit_die(hd, purse):
    table = hall("@_", hero={"hd": hd})
    table.hero.savings = 400
    table.do("step e", "step w")
    assert (table.hero.gold, table.hero.wealth) == (purse, 400)


@pytest.mark.parametrize(("row", "kind"), [("@m", "shadow"), ("@..m", "deacon")])
def test_slot_3_shrunk_slots_or_forced_stress_drop_the_cheapest_loose_item(row, kind):
    table = hall(row, m=kind, gear=["dagger", "shield", "supply", *["light-armor"] * 9])
    table.load(save=[2]).do("wait")
    dropped = table.one(events.Dropped)
    assert (dropped.what.kind, dropped.forced) == ("supply", True)
    assert table.world.free_slots(table.hero) == 0


def test_slot_4_striking_readies_the_best_weapon_and_the_shield():
    table = hall(
        "@d",
        d="dog",
        gear=["dagger", "sword", "shield"],
    )
    table.hero.held = []
    table.load(attack=[20], defence=[20]).do("step e")
    assert table.one(events.Attacked).on_target == 2 * 4
    assert table.all(events.Harmed)[1].harm.shield == 1


def test_slot_4_a_light_is_set_down_burning_and_taken_up_again():
    table = hall("@..d", d="dog", gear=["sword", "shield", "torch"], lit=False)
    table.do(f"use {table.item('torch').id}")
    assert held(table) == {"sword", "shield"}
    assert table.item("torch").lit
    table.do("step e")
    assert table["d"].dead
    assert held(table) == {"sword", "torch"}


def test_slot_4_two_hands_on_a_weapon_leave_none_for_the_shield():
    assert held(hall("@d", d="dog", gear=["greatsword", "shield"])) == {"greatsword"}


def test_slot_4_having_just_shot_you_defend_with_the_bow():
    table = hall("@.d", d="dog", gear=["sword", "bow", "ammo"]).load(attack=[2, 2])
    table.do(f"shoot {table['d'].id}")
    assert table.all(events.Attacked)[1].on_attacker == 2
    table.load(attack=[2]).do("wait")
    assert table.one(events.Attacked).on_attacker == 4


@pytest.mark.parametrize("clock", [0, (1)])
def test_slot_4_a_shot_that_starts_the_fight_leaves_the_bow_in_hand(clock):
    table = hall("@.d", d="dog", gear=["sword", "bow", "ammo"], mood=Mood.IDLE)
    table.state.clock = clock
    table.load(attack=[2, 2], initiative=[1, 6]).do(f"shoot {table['d'].id}")
    assert table.all(events.Attacked)[1].on_attacker == 2


@pytest.mark.parametrize(("lit", "damage"), [(True, 5), (False, 3)])
def test_slot_4_the_surprised_defend_with_what_they_hold(lit, damage):
    table = hall("@.s", s="shadow", gear=["dagger", "greatsword"], lit=lit)
    table.hero.held = [table.item("dagger").id]
    table.load(attack=[2], defence=[19]).do("wait")
    assert table.one(events.Attacked).on_attacker == damage


def test_slot_4_changing_armour_takes_a_turn():
    table = hall("@", gear=["light-armor"])
    table.do(f"use {table.give('heavy-armor').id}")
    assert (table.world.armor(table.hero), table.state.clock) == (7, TURN)


@pytest.mark.parametrize("kind", ["torch", "oil", "rations"])
def test_gear_1_a_supply_is_traded_even_in_a_fight(kind):
    table = hall("@d", d="dog", gear=["supply"])
    table.do(f"trade {kind}")
    assert (table.kinds(), table.state.clock, table.hero.wounds) == ([kind], 0, 0)
    assert table.refused(f"trade {kind}") == "no-supply"


def test_gear_1_never_for_weapons_armour_or_ammo():
    table = hall("@", gear=["supply"])
    kinds = ("dagger", "sling", "light-armor", "shield", "ammo")
    assert {table.refused(f"trade {kind}") for kind in kinds} == {"not-for-a-supply"}


def test_gear_2_a_supply_and_a_turn_restore_two_armor():
    table = hall("@", gear=["medium-armor", "supply"])
    suit = table.item("medium-armor")
    suit.dents = 5
    table.do(f"repair {suit.id}")
    assert (table.world.armor(table.hero), table.state.clock) == (2, TURN)
    assert table.refused(f"repair {suit.id}") == "no-supply"


def test_gear_2_or_mend_a_worn_weapon():
    table = hall("@", gear=["sword", "supply"])
    sword = table.item("sword")
    sword.worn = True
    table.do(f"repair {sword.id}")
    assert (sword.worn, table.kinds(), table.state.clock) == (False, ["sword"], TURN)


@pytest.mark.parametrize(("d6", "low"), [(1, True), (2, False)])
def test_gear_3_ammo_is_rolled_once_after_the_fight(d6, low):
    table = hall("@......d", d="dog", gear=["bow", "ammo"])
    table.load(attack=[2, 20], ammo=[d6]).do(f"shoot {table['d'].id}")
    assert not table.all(events.AmmoRolled)
    table.do(f"shoot {table['d'].id}", "wait")
    assert table.one(events.AmmoRolled).low == table.item("ammo").last_shot == low


def test_gear_3_after_the_last_shot_the_ammo_is_gone():
    table = hall("@......d", d="dog", gear=["bow", "ammo"]).load(attack=[2])
    table.item("ammo").last_shot = True
    table.do(f"shoot {table['d'].id}")
    assert table.refused(f"shoot {table['d'].id}") == "no-ammo"


def test_gear_3_a_shot_outside_a_fight_counts():
    table = hall("@....d", d="dog", gear=["bow", "ammo"], mood=Mood.ASLEEP)
    table.load(attack=[20]).do(f"shoot {table['d'].id}")
    assert table.one(events.AmmoRolled).who.hero


def test_gear_3_hirelings_roll_too():
    table = hall("@F....d", d="dog").load(attack=[20])
    for kind in ("bow", "ammo"):
        table.give(kind, table["F"])
    table.do("wait")
    assert table.one(events.AmmoRolled).who.id == table["F"].id


def test_gear_3_a_fight_ended_by_leaving_the_mine_counts():
    table = hall("@......d", d="dog", gear=["bow", "ammo"]).load(attack=[2])
    table.do(f"shoot {table['d'].id}", "ascend")
    assert len(table.all(events.AmmoRolled)) == 1


def test_slot_3_stress_gives_way_when_the_last_thing_dropped_was_giving_slots():
    table = hall("@.", gear=[])
    content = table.run.content
    roomy = next(
        g for g in content.items.values() if g.grants and content.conditions[g.grants].slots > 1
    )
    table.give(roomy.id)
    table.hero.stress = 99
    table.do("wait")
    assert (table.hero.inventory, table.hero.stress) == ([], 12)


def test_gear_2_the_supply_that_is_to_mend_is_not_made_into_a_torch_meanwhile():
    table = hall("@", gear=["medium-armor", "supply"])
    table.hero.inventory[:] = [item for item in table.hero.inventory if not item.lit]
    table.state.doused, table.item("medium-armor").dents = False, 5
    table.do(f"repair {table.item('medium-armor').id}")
    assert (table.world.armor(table.hero), table.kinds()) == (2, ["medium-armor"])
