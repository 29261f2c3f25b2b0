import pytest

from game.engine import events
from game.world.state.creatures import Mood
from tests.support.stage import hall


def blows(table, command="step e"):
    """The damage to the target and to the attacker, in the first attack."""
    table.do(command)
    attack = table.first(events.Attacked)
    return attack.on_target, attack.on_attacker


@pytest.mark.parametrize(("d20", "expected"), [(10, (4, 0)), (9, (4, 0)), (8, (0, 3))])
def test_fight_2_the_winner_of_str_deals_its_damage(d20, expected):
    table = hall("@d", d="dog", gear=["sword"], hero={"str": 3, "dex": 1}).load(attack=[d20])
    assert blows(table) == expected


def test_fight_2_a_monster_that_attacks_wins_ties_too():
    assert blows(hall("@d", d="dog"), "wait") == (3, 0)


def test_fight_2_a_defender_with_no_melee_weapon_deals_two():
    table = hall("@d", d="dog", gear=["crossbow", "ammo"]).load(attack=[2])
    assert blows(table, "wait") == (0, 2)


def test_fight_2_the_helpless_do_not_roll_and_are_hit():
    table = hall("@d", d="dog", mood=Mood.ASLEEP).load(attack=[2])
    assert blows(table) == (3, 0)
    assert table.first(events.Attacked).defence is None


@pytest.mark.parametrize(("d20", "expected"), [(9, (3, 0)), (8, (0, 0))])
def test_fight_3_a_shot_is_dex_and_the_defender_only_dodges(d20, expected):
    table = hall("@...d", d="dog", gear=["bow", "ammo"], hero={"dex": 3}).load(attack=[d20])
    assert blows(table, f"shoot {table['d'].id}") == expected


@pytest.mark.parametrize(("kind", "damage"), [("dagger", 3), ("supply", 2)])
def test_fight_3_a_throw_carries_five_tiles(kind, damage):
    table = hall("@....de", d="dog", e="dog", gear=[kind])
    item, landing = table.item(kind), table["d"].pos
    assert table.refused(f"throw {item.id} {table['e'].id}") == "out-of-range"
    assert blows(table, f"throw {item.id} {table['d'].id}") == (damage, 0)
    assert [lying.item for lying in table.world.floor.items_at(landing)] == [item]


@pytest.mark.parametrize(
    ("skill", "ours", "theirs", "expected"),
    [(2, 20, 5, (8, 0)), (14, 20, 15, (8, 3)), (2, 5, 20, (0, 6)), (0, 19, 20, (4, 6))],
)
def test_fight_4_a_natural_twenty_doubles_whoever_wins(skill, ours, theirs, expected):
    table = hall("@d", d="dog", gear=["sword"]).load(attack=[ours], defence=[theirs])
    table["d"].skill = skill
    assert blows(table) == expected


def test_fight_4_the_target_of_a_shot_cannot_score_one():
    table = hall("@d", d="dog", gear=["sling"]).load(defence=[20])
    assert blows(table, f"shoot {table['d'].id}") == (0, 0)


def test_fight_4_both_blows_land_together():
    table = hall("@d", d="dog", hero={"hd": 1}).load(attack=[20], defence=[20])
    table.do("step e")
    assert [death.who.hero for death in table.all(events.Died)] == [False, True]


def test_fight_5_a_natural_one_wears_the_weapon_at_once():
    table = hall("@d", d="dog", gear=["sword"]).load(attack=[1, 15], defence=[1])
    assert blows(table) == (1, 0)
    assert table.item("sword").worn
    assert blows(table) == (1, 0)


def test_fight_5_never_in_defence():
    table = hall("@d", d="dog").load(defence=[1])
    assert blows(table, "wait") == (3, 0)
    assert not table.item("dagger").worn


@pytest.mark.parametrize(("row", "kind", "damage"), [("@m", "dog", 3), ("@..m", "eelfolk", 1)])
def test_fight_5_only_made_weapons_wear_in_anyones_hands(row, kind, damage):
    table = hall(row, m=kind).load(attack=[1], defence=[1])
    assert blows(table, "wait") == (damage, 0)
    assert bool(table.all(events.WeaponWorn)) == (damage == 1)


@pytest.mark.parametrize(
    ("kind", "gear", "d20", "expected"),
    [
        ("dog", ["shield"], 15, (1, 0, 2)),
        ("miniature-goose", ["shield"], 15, (0, 0, 1)),
        ("dog", ["medium-armor"], 15, (0, 3, 0)),
        ("dog", ["shield", "light-armor"], 20, (1, 3, 2)),
    ],
)
def test_fight_6_shield_then_armor_then_wounds(kind, gear, d20, expected):
    table = hall("@m", m=kind, gear=gear).load(attack=[d20])
    table.do("wait")
    harm = table.one(events.Harmed).harm
    assert (harm.shield, harm.armor, table.hero.wounds) == expected
    assert bool(table.all(events.DeathRolled)) == bool(harm.wounds)


def test_fight_6_armor_is_used_up():
    table = hall("@d", d="dog", gear=["medium-armor"])
    table.do("wait", "wait")
    assert (table.world.armor(table.hero), table.hero.wounds) == (0, 1)


def test_fight_6_direct_wounds_skip_armor_and_shield():
    table = hall("@m", m="myconid", gear=["dagger", "shield", "heavy-armor"])
    table.load(attack=[15, 2], save=[2, 20]).do("step e")
    assert (table.world.armor(table.hero), table.hero.wounds) == (7, 1)


@pytest.mark.parametrize(("dice", "ending"), [((2, 3), "died"), ((3, 3), None)])
def test_fight_7_summed_hit_dice_at_or_under_total_wounds_kill(dice, ending):
    table = hall("@d", d="dog", hero={"hd": 2}).load(attack=[19], death=dice)
    table.hero.wounds = 2
    table.do("order 3 0 0", "wait")
    assert (table.one(events.DeathRolled).dice, table.run.ending) == (dice, ending)
    assert table.hero.stress == 3  # The defence was pushed, and the death roll was not.


def test_fight_7_with_no_hit_dice_any_wound_kills():
    table = hall("@g", g="miniature-goose", gear=[])
    table.do("step e")
    assert table["g"].dead
    assert not table.all(events.DeathRolled)


@pytest.mark.parametrize(("d6", "dead"), [(3, True), (4, False)])
@pytest.mark.parametrize(("victim", "d20"), [("d", 15), ("F", 2)])
def test_fight_7_monsters_and_hirelings_die_the_same_way(victim, d20, d6, dead):
    table = hall("@Fd", d="dog").load(attack=[d20], death=[d6])
    table.do("wait")
    roll = table.first(events.DeathRolled)
    assert (roll.who.id, roll.fatal) == (table[victim].id, dead)


@pytest.mark.parametrize(("foe", "weapon"), [("mourner", "silver dagger"), ("dog", "sword")])
def test_slot_4_silver_is_drawn_against_the_ghostly(foe, weapon):
    table = hall("@m", m=foe, gear=["sword", "silver-dagger"]).load(attack=[19], defence=[2])
    table.do(f"strike {table['m'].id}")
    assert table.first(events.Attacked).weapon == weapon
