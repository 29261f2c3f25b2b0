import pytest

from game.engine import events
from game.gm import inn
from game.packs.definitions import ItemKind
from game.rules.rolls import Attribute
from game.world import make
from game.world.geometry import distance
from game.world.things import Role
from tests.support.stage import hall, village


def applicants(table):
    """The first eighty to come to the inn."""
    crowd = []
    while len(crowd) < 80:
        crowd += table.state.candidates
        table.state.candidates = []
        inn.post_candidates(table.world)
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
    first, second, third = (candidate.id for candidate in state.candidates[:3])
    table.do(f"hire {first} fighter", f"hire {second} bearer")
    assert table.refused(f"hire {third} fighter") == "too-many-hirelings"


def test_npc_4_a_gold_piece_a_day_for_each_point_of_skill_or_they_leave():
    table = village()
    hireling = table.state.candidates[0]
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
    candidate = table.state.candidates[0]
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
    ingot, geode = (item.id for item in table.hero.pack)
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


def test_each_follower_exists_once_after_fifty_trips_by_the_stairs():
    table = hall("FB@>.").dig("<...")
    table.do("step e")
    for command in ["descend", "ascend"] * 25:
        table.do(command)
        assert table.state.followers == [table["F"], table["B"]]
        assert len({member.pos for member in table.world.party}) == 3
        assert all(table.world.level.open[member.pos] for member in table.world.party)
