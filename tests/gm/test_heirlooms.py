import pytest

from game import Run, load_packs
from game.engine import events
from game.engine.context import Context
from game.gm.heirlooms import inherit, on_offer
from game.packs.definitions import ItemKind
from game.packs.heirloom_links import links, partners
from game.rules.heirloom_styles import Style
from game.text.cards.entries import gear_card
from game.text.cards.heirlooms import all_partners
from game.world.state.creatures import Mood
from game.world.state.run import SANCTUARY, Offer
from tests.support.stage import hall, village

CONTENT = load_packs()
HEIRLOOMS = CONTENT.heirlooms


def offered(table):
    table.state.offers.append(Offer(SANCTUARY, len(table.state.offers)))
    return on_offer(table.world)


def test_there_are_six_families_and_most_take_a_place_in_the_kit():
    assert len(HEIRLOOMS) >= 24
    assert len({heirloom.family for heirloom in HEIRLOOMS.values()}) == 6
    trinkets = [h for h in HEIRLOOMS.values() if h.kind is ItemKind.CURIO]
    assert len(trinkets) < len(HEIRLOOMS) / 2
    assert not any(trinket.slots for trinket in trinkets)


@pytest.mark.parametrize("heirloom", HEIRLOOMS.values(), ids=HEIRLOOMS)
def test_each_works_with_three_others_that_its_card_names(heirloom):
    others = partners(CONTENT, heirloom)
    assert len(others) >= 3
    assert all(HEIRLOOMS[name].name in all_partners(CONTENT, heirloom) for name in others)
    assert heirloom.knack
    assert heirloom.use or heirloom.abilities
    assert all(line[0].isupper() or line[0].isdigit() for line in gear_card(CONTENT, heirloom))


def staged_for(heirloom, ability=None):
    """With all that any heirloom could need: dents, Stress, a spent use, and a foe who is prey."""
    gear = [heirloom.id, "sling", "ammo", "shift-gong"] + ["light-armor"] * (not heirloom.armor)
    lit = not ability or "unlit" not in ability.needs
    table = hall("@d....", d="dog", gear=gear, lit=lit).knowing("bolt", *heirloom.teaches)
    table.state.doused, table.hero.stress, table["d"].hd = True, 2, 30
    table.hero.item(table.hero.wearing).dents, table.hero.inventory[3].used = 3, 1
    table["d"].conditions = dict.fromkeys(ability.against if ability else (), 9)
    return table.load(chance=[1] * 9, save=[1] * 9)


def set_off(table, on):
    dog = table["d"]
    if on == "kill":
        dog.hd = 0
    if on == "sight":
        dog.mind.met = False
    if on == "rout":
        table.state.groups[dog.group].nerve.shaken = 1
    table.hero.readied = "bolt" if on == "cast" else ""
    table.load(attack=[19], talk=[20, 1], morale=[6, 6] * (on == "rout"))
    table.give("rations")
    commands = {
        "struck": "wait", "round": "wait", "sight": "wait", "shot": f"shoot {dog.id}",
        "shove": f"shove {dog.id}", "cast": "cast bolt x=2 y=1", "push": f"strike {dog.id} push=1",
        "talk": f"talk {dog.id} feed", "rout": f"talk {dog.id} threaten",
    }  # fmt: skip
    table.do(commands.get(on, f"strike {dog.id}"))


@pytest.mark.parametrize("heirloom", HEIRLOOMS.values(), ids=HEIRLOOMS)
def test_each_does_what_its_card_says(heirloom):
    for ability in heirloom.abilities:
        table = staged_for(heirloom, ability)
        set_off(table, ability.on)
        assert ability.name in [used.ability for used in table.all(events.AbilityUsed)]
    if heirloom.use:
        table = staged_for(heirloom)
        table.do(f"use {table.hero.inventory[0].id} x=2 y=1")
        results = events.Afflicted | events.Harmed | events.Displaced | events.Summoned
        assert isinstance(table.news[0], events.Used)
        assert any(isinstance(event, results) for event in table.news[1:4])


def test_a_link_is_what_one_brings_about_and_the_other_feeds_on():
    def between(a, b):
        return links(CONTENT, HEIRLOOMS[a], HEIRLOOMS[b])

    assert between("powder-horn", "smokers-censer") == ["alight"]
    assert between("harpoon-gun", "knockers-sling") == ["shot", "stuck"]
    assert between("powder-horn", "worry-stone") == []


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_heir_1_the_first_offer_has_each_style_and_the_default_is_taken_unasked(seed):
    offer = Run(seed).view().offer
    assert sorted(HEIRLOOMS[name].style for name in offer) == sorted(Style)
    assert Run(seed, quick=True).view().hero.heirlooms == offer[:1]
    for command in ("kit", "depart"):
        run = Run(seed)
        run.apply(command)
        assert (run.view().hero.heirlooms, run.view().offer) == (offer[:1], ())


def test_heir_1_a_choice_stands_and_the_kit_keeps_it():
    for name in Run("test").view().offer:
        table = village()
        table.do(f"inherit {name}", "kit")
        assert table.view.hero.heirlooms == (name,)
        assert set(HEIRLOOMS[name].teaches) <= set(table.hero.spells)
        assert table.refused(f"inherit {name}") == "no-offer"
    assert village().refused("inherit sword") == "not-offered"


def test_heir_1_a_later_offer_is_three_and_any_that_combines_comes_first():
    firsts = set()
    for name in HEIRLOOMS:
        offer = offered(hall("@", gear=[name]))
        combines = [other in partners(CONTENT, HEIRLOOMS[name]) for other in offer]
        assert (len(offer), combines) == (3, sorted(combines, reverse=True))
        firsts.add(combines[0])
    assert firsts == {True, False}


def test_heir_1_a_sanctuary_offers_once_and_the_offer_waits():
    table = hall("_@.")
    table.do("step w")
    assert table.one(events.Offered).monster == ""
    offer = table.view.offer
    table.do("step e", "step w", "step e")
    assert (table.all(events.Offered), table.view.offer) == ([], offer)
    table.do("inherit none")
    assert (table.view.offer, table.view.hero.heirlooms) == ((), ())


def test_heir_1_a_named_foe_offers_when_beaten_but_not_in_the_fight():
    table = hall("@K...d", K="knocker-king", d="dog")
    table["K"].wounds = 30
    table.load(attack=[20]).do("step e")
    assert table.one(events.Offered).monster == "knocker-king"
    assert table.refused(f"inherit {table.view.offer[0]}") == "not-in-a-fight"


def test_heir_1_three_at_most_and_nobody_else_carries_one():
    table = hall("F@", gear=["worry-stone", "echo-stone", "powder-horn"])
    new, old = offered(table)[0], table.item("echo-stone")
    assert table.refused(f"inherit {new}") == "too-many-heirlooms"
    assert table.refused(f"give {old.id} {table['F'].id}") == "will-not-carry"
    table.do(f"inherit {new} instead={old.id}")
    assert table.view.hero.heirlooms == ("worry-stone", "powder-horn", new)


def test_heir_2_a_power_costs_a_stress_and_one_more_for_each_repeat_in_a_fight():
    table = hall("@..d", "....", d="dog", gear=["shift-gong"])
    use = f"use {table.item('shift-gong').id}"
    table["d"].hd = 30
    table.do(use)
    assert (table.one(events.Summoned).count, table.hero.stress) == (2, 1)
    table.do(use)
    assert table.hero.stress == 3
    table.hero.stress += table.view.hero.free_slots - 2
    assert table.refused(use) == "no-slot-for-stress"
    table.world.floor.monsters.clear()
    table.do("wait", use)
    assert table.view.hero.free_slots == 1


def test_heir_2_a_packs_use_comes_back_when_the_fight_ends(tmp_path):
    (pack := tmp_path / "free.toml").write_text(
        '[heirloom.free-gong]\nextends = "shift-gong"\nstrain = false\nuses = 1\neach_fight = true'
    )
    table = hall("@..d", "....", d="dog", gear=["free-gong"], packs=[pack])
    use = f"use {table.item('free-gong').id}"
    table["d"].hd = 30
    table.do(use)
    assert table.refused(use) == "resting"
    table.world.floor.monsters.clear()
    table.do("wait", use)
    assert (table.one(events.Summoned).count, table.hero.stress) == (2, 0)


def test_heir_2_prey_is_a_buff_and_two_damage_in_the_odds_as_in_play():
    table = hall("@d", d="dog", gear=["dagger", "smokers-censer"])
    table["d"].hd = 30

    def terms():
        attacker = table.view.forecast.option(table["d"].id).attack.attacker
        return attacker.damage, attacker.edge.buffs

    assert terms() == (3, ())
    table["d"].conditions["alight"] = 5
    assert terms() == (5, ("prey",))
    table.load(attack=[15]).do("step e")
    assert table.first(events.Attacked).on_target == 5


def test_heir_2_an_heirloom_is_used_before_a_slightly_better_weapon():
    table = hall("@d", d="dog", gear=["greatsword", "grudge-hammer"])
    table.do("step e")
    assert table.first(events.Attacked).weapon == "grudge hammer"


def test_a_power_that_costs_stress_needs_the_slot():
    table = hall("@d", d="dog", gear=["grudge-hammer"])
    use = f"use {table.item('grudge-hammer').id}"
    table["d"].hd = 30
    table.do(use)
    assert (table.hero.stress, table["d"].wounds >= 3) == (1, True)
    table.hero.stress += table.view.hero.free_slots
    assert table.refused(use) == "no-slot-for-stress"


def test_a_break_can_be_ignored():
    def breaks(weapon):
        table = hall("@d", d="dog", gear=[weapon, "ammo"])
        return table.view.forecast.option(table["d"].id, "shoot").attack.attacker.edge.breaks

    assert (breaks("pistol"), breaks("duelling-pistol")) == (("pressed",), ())


def test_a_shot_trigger_follows_shots_and_not_blows():
    table = hall("@d..r", d="dog", r="rat", gear=["dagger", "sling", "powder-horn"])
    table["d"].hd = table["r"].hd = 30
    table.load(attack=[19]).do(f"strike {table['d'].id}")
    assert "alight" not in table["d"].conditions
    table.load(attack=[19]).do(f"shoot {table['r'].id}")
    assert "alight" in table["r"].conditions


@pytest.mark.parametrize(("lit", "burns"), [(True, True), (False, False)])
def test_an_ability_may_need_a_tag_of_its_owner(lit, burns):
    table = hall("@d", d="dog", gear=["lamplighters-sword"], lit=lit)
    table.state.doused, table["d"].hd = True, 30
    table.load(attack=[19]).do("step e")
    assert ("alight" in table["d"].conditions) == burns


@pytest.mark.parametrize(("alight", "dents"), [(True, 1), (False, 4)])
def test_an_ability_may_need_a_tag_of_the_foe(alight, dents):
    table = hall("@r", r="rat", gear=["sword", "salamander-coat"])
    table.item("salamander-coat").dents = 4
    table["r"].conditions = {"alight": 5} if alight else {}
    table.load(attack=[19], death=[1]).do("step e")
    assert table.item("salamander-coat").dents == dents


def test_a_push_readies_a_spent_heirloom_with_the_hourglass():
    table = hall("@d", d="dog", gear=["dagger", "sandmans-pouch", "debtors-hourglass"])
    table.item("sandmans-pouch").used, table["d"].hd = 1, 30
    table.do(f"strike {table['d'].id} push=1")
    assert table.one(events.Renewed).what.kind == "sandmans-pouch"


def test_the_staff_has_a_bolt_ready_on_sight_that_costs_nothing():
    table = hall("@+.d", d="dog", gear=["hedge-staff"], mood=Mood.ASLEEP).knowing("bolt")
    table.do("step e")
    assert table.hero.readied == "bolt"
    table.do("cast bolt x=4 y=1")
    assert (table.first(events.SpellCast).roll, table.hero.stress) == (None, 0)


def test_a_lantern_with_a_power_is_lit_unaimed_and_worked_aimed():
    table = hall("@..d", d="dog", gear=["firedamp-lantern"])
    lantern, table["d"].hd = table.item("firedamp-lantern"), 30
    table.do(f"use {lantern.id} x=4 y=1")
    assert (lantern.lit, "alight" in table["d"].conditions) == (False, True)
    table.do(f"use {lantern.id}")
    assert lantern.lit


def test_town_3_heavy_armour_is_for_those_who_have_been_deep():
    table = village()
    table.hero.savings = 1000
    assert table.refused("buy heavy-armor") == "not-sold"
    table.state.tally.deepest = 4
    table.do("buy heavy-armor")
    assert table.first(events.Bought).what.kind == "heavy-armor"


def test_poison_that_is_swallowed_is_a_save_or_death():
    table = hall("@.....d", d="dog", gear=["poison-vial"])
    table["d"].hd = 30
    table.load(save=[1, 1]).do(f"toss {table.item('poison-vial').id} 5 1")
    assert table["d"].dead


def test_in_a_full_pack_an_heirloom_turns_out_the_plain_piece_of_its_own_kind():
    table = hall("@", gear=["medium-armor", "lantern"])
    table.hero.stress = table.world.free_slots(table.hero)
    inherit(Context(table.world, table.dice), "choir-robe")
    assert table.kinds() == ["lantern", "choir-robe"]
