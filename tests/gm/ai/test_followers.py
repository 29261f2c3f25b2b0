import pytest

from game.engine import events
from game.gm.travel import journeys
from game.gm.village import hiring
from game.packs.definitions import ItemKind
from game.rules.rolls import Attribute
from game.world import make
from game.world.grid.geometry import distance
from game.world.state.creatures import Mood, Role
from tests.support.stage import hall, stage, village


def applicants(table):
    """The first eighty to come to the inn."""
    crowd = []
    while len(crowd) < 80:
        crowd += table.state.village.candidates
        table.state.village.candidates = []
        hiring.refill_candidates(table.world)
    return crowd


def test_npc_3_what_a_hireling_is():
    table = village()
    crowd = [c for c in applicants(table) if not c.bounty]
    assert {c.skill for c in crowd} == {1, 2, 3, 4} == {c.morale - 6 for c in crowd}
    assert {(c.hd, c.own_slots) for c in crowd} == {(1, 10)}
    assert all(table.world.carried(c, ItemKind.WEAPON) for c in crowd)


def test_npc_3_as_many_as_your_wil_and_pets_do_not_count():
    table = village()
    state = table.state
    table.hero.attributes[Attribute.WIL], table.hero.savings = 2, 100
    state.followers.append(make.follower(state, table.world.content.monsters["dog"], Role.PET, "p"))
    first, second, third = (candidate.id for candidate in state.village.candidates[:3])
    table.do(f"hire {first} fighter", f"hire {second} bearer")
    assert table.refused(f"hire {third} fighter") == "too-many-hirelings"


def test_npc_4_a_gold_piece_a_day_for_each_point_of_skill_or_they_leave():
    table = village()
    hireling = table.state.village.candidates[0]
    hireling.skill, table.hero.gold, table.hero.savings = 3, 0, 8
    table.do(f"hire {hireling.id} bearer", "rest")
    assert (table.hero.wealth, hireling in table.state.followers) == (2, True)
    table.do("rest")
    assert table.one(events.Parted).unpaid
    assert hireling not in table.state.followers


@pytest.mark.parametrize(("party", "kept"), [("B", 120), ("F", 80), ("FFB", 60)])
def test_npc_4_fighters_take_half_a_share_after_xp(party, kept):
    table = hall(f"{party}@_", gear=["silver-ingot"])
    table.item("silver-ingot").value = 120
    table.do("step e")
    assert (table.hero.wealth, table.hero.xp) == (kept, 120)


def test_npc_4_a_death_costs_one_last_share_and_makes_hiring_dearer():
    table = hall("@Fd", d="dog", gear=["silver-ingot"]).load(attack=[2], death=[1])
    table.item("silver-ingot").value = 120
    table.do("wait", "ascend")
    assert (table.one(events.SharePaid).who, table.hero.wealth) == (None, 80)
    candidate = table.state.village.candidates[1]
    table.give("silver-ingot").value = 120
    table.do("rest", f"hire {candidate.id} fighter")
    assert table.hero.wealth == 200 - 25 - candidate.skill


def test_npc_4_survivors_gain_skill_and_hit_dice():
    table = hall("F@_", gear=["silver-ingot"])
    table.item("silver-ingot").value = 5000
    table.do("step e")
    assert table["F"].skill > 2
    assert table["F"].hd > 1


def test_npc_4_only_bearers_carry_treasure_and_never_the_uncanny():
    table = hall("F@B", gear=["silver-ingot", "weeping-geode"])
    ingot, geode = (item.id for item in table.hero.inventory)
    assert table.refused(f"give {ingot} {table['F'].id}") == "will-not-carry"
    assert table.refused(f"give {geode} {table['B'].id}") == "will-not-carry"
    table.do(f"give {ingot} {table['B'].id}")
    assert "silver-ingot" in table.kinds(table["B"])


def test_a_follower_in_a_corridor_changes_places():
    table = hall("@F.")
    table.do("step e")
    assert (table.hero.pos, table["F"].pos) == ((2, 1), (1, 1))


def test_followers_keep_up():
    table = hall("BF@..........")
    table.do(*["step e"] * 10)
    assert max(distance(table[letter].pos, table.hero.pos) for letter in "FB") <= 3


@pytest.mark.parametrize(("row", "shots"), [("F@....d", 0), ("@F....d", 1)])
def test_followers_hold_fire_with_the_hero_in_the_way(row, shots):
    table = hall(row, d="dog")
    table.give("sling", table["F"])
    table.do("wait")
    assert len(table.all(events.Attacked)) == shots


def test_a_follower_steps_out_of_a_fire_before_anything_else():
    table = hall("@.F.d", d="dog")
    burning = table["F"].pos
    table.world.map.set_terrains({burning: "fire"})
    table["d"].pos = (burning[0] + 1, burning[1])
    table.do("wait")
    assert table["F"].pos != burning


def test_each_follower_exists_once_after_fifty_trips_by_the_stairs():
    table = hall("FB@>.").dig("<...")
    table.do("step e")
    for command in ["descend", "ascend"] * 25:
        table.do(command)
        assert table.state.followers == [table["F"], table["B"]]
        assert len({member.pos for member in table.world.party}) == 3
        assert all(table.world.map.open[member.pos] for member in table.world.party)


def test_npc_3_each_has_a_trait_and_veterans_have_more():
    table = village()
    assert not any(c.bounty for c in applicants(table))
    table.state.tally.deepest = 3
    crowd = applicants(table)
    veterans = [c for c in crowd if c.bounty]
    assert {c.trait for c in crowd} == set(table.world.village.traits)
    assert {c.skill for c in veterans} == {5, 6, 7, 8}
    assert {(c.hd, len(c.spells), c.bounty) for c in veterans} == {(3, 1, 500)}
    assert all(table.world.armor(c) for c in veterans)


def test_npc_3_a_veteran_asks_500_gp_to_sign():
    table = village()
    table.state.tally.deepest = 3
    hiring.refill_candidates(table.world)
    veteran = next(c for c in table.state.village.candidates if c.spells)
    veteran.trait, table.hero.gold, table.hero.savings = "brave", 0, 550
    table.do(f"hire {veteran.id} fighter")
    assert table.hero.wealth == 50 - hiring.wage(table.world, veteran)


def test_npc_3_every_trait_changes_something():
    table = hall("@FD", D="stuck-door")
    world, follower = table.world, table["F"]

    def effects():
        traits = world.traits(follower)
        body = world.morale(follower), world.slots(follower), world.hit_dice(follower)
        buffs = tuple(
            check for condition in world.conditions(follower) for check in condition.buffs
        )
        return body, buffs, hiring.wage(world, follower), traits.damage, traits.senses

    seen = set()
    for trait in ("", *world.village.traits):
        follower.trait = trait
        seen.add(effects())
    assert len(seen) == len(world.village.traits) + 1


@pytest.mark.parametrize(("trait", "opened"), [("handy", True), ("brave", False)])
def test_npc_3_a_trait_can_help_the_heros_roll(trait, opened):
    table = hall("F@D.", D="stuck-door").load(force=[10])
    table["F"].trait = trait
    table.do("force e")
    assert table.one(events.DoorTried).opened == opened


def test_npc_3_a_veteran_casts_once_with_skill():
    table = hall("@F.d", d="drowned-miner").load(cast=[11, 20])
    table["F"].spells, table["F"].skill, table["d"].hd = ["bolt"], 5, 12
    table.do("wait")
    assert (table.one(events.SpellCast).who.id, table["d"].wounds) == (table["F"].id, 3 * 3)
    table.do("wait")
    assert not table.all(events.SpellCast)


def test_npc_3_hold_and_follow_take_no_time():
    table = hall("F@.....")
    table.do("tell hold")
    assert table.state.clock == 0
    table.do(*["step e"] * 5)
    assert table["F"].pos == (1, 1)
    table.do("tell follow", *["wait"] * 3)
    assert table["F"].pos == (6, 1)


def test_npc_3_attack_that_picks_the_foe_and_bearers_will_not():
    table = hall("B@F.f", "..n..", n="dog", f="dog", mood=Mood.ASLEEP).load(sneak=[20] * 4)
    order = f"tell attack target={table['f'].id}"
    assert table.refused(f"{order} who={table['B'].id}") == "no-such-hireling"
    table.do(order, "wait")
    blow = table.first(events.Attacked)
    assert (blow.who.id, blow.target.id) == (table["F"].id, table["f"].id)


@pytest.mark.parametrize(("order", "fights"), [("follow", True), ("fall-back", False)])
def test_npc_3_fall_back_takes_a_fighter_out_of_the_fight(order, fights):
    table = hall("...@.", "...Fd", d="drowned-miner")
    table.do(f"tell {order}", "wait")
    assert any(blow.who.id == table["F"].id for blow in table.all(events.Attacked)) == fights
    assert (table["F"].pos == (4, 2)) == fights


def test_npc_3_an_order_to_attack_ends_when_the_foe_is_won_over():
    table = hall("@F....d", d="dog", gear=["rations"], mood=Mood.IDLE).load(talk=[20])
    table.met("d", "unfriendly")
    dog = table["d"].id
    table.do(f"tell attack target={dog}", f"talk {dog} feed", *["wait"] * 4)
    assert (table.all(events.Attacked), table["F"].duty) == ([], "follow")


def test_npc_4_the_ledger_keeps_wages_and_shares_after_the_unpaid_leave():
    table = village()
    hireling, hero = table.state.village.candidates[0], table.hero
    hireling.skill, hireling.trait, hero.gold, hero.savings = 3, "brave", 0, 3
    table.do(f"hire {hireling.id} fighter")
    table.give("silver-ingot").value = 6
    table.do("name Ilse", "rest", "rest")
    account = table.state.tally.ledger[hireling.name]
    assert (account.wages, account.shares, hero.wealth) == (6, 2, 1)
    assert (table.one(events.Parted).unpaid, hireling in table.state.village.candidates) == (
        True,
        True,
    )


def test_npc_3_a_hurt_fighter_drinks_the_tonic_that_they_were_given():
    table = stage("####\n#@F#\n####")
    table.give("tonic-of-health", table["F"])
    table["F"].wounds = 1
    table.do("wait")
    assert "tonic-of-health" in table.kinds(table["F"])
    table["F"].wounds = 2
    table.do("wait")
    assert (table["F"].wounds, table.kinds(table["F"])) == (0, ["dagger"])


def test_followers_find_room_even_when_the_stairs_are_walled_in():
    table = stage("#######\n#@#.FF#\n#######")
    journeys.place_party(table.world, (1, 1))
    assert sorted(member.pos for member in table.world.party) == [(1, 1), (3, 1), (4, 1)]
