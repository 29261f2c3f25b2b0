"""Named foes, their courts, and the keeper of the prize."""

import pytest

from game.engine import events
from game.rules.npcs import Shock
from game.world.sight import sense
from game.world.state.creatures import Mood
from tests.engine.tricks import band, hoard, say, shocks, stance, topics, yard
from tests.support.stage import hall


def court(row="@...Kt", reaction="unfriendly", **options):
    table = band(yard(row, **{"mood": Mood.IDLE} | options), "K" + "t" * ("t" in row))
    table.hero.gold = 500
    return table.met("K", reaction)


@pytest.mark.parametrize("reaction", ["hostile", "unfriendly", "indifferent"])
@pytest.mark.parametrize("letter", "Kt")
def test_folk_4_it_and_its_court_take_no_toll_bribe_bluff_or_threat(reaction, letter):
    table = court(reaction=reaction, gear=["badge"])
    table.world.group(table["K"]).nerve.shaken = 1
    for topic in ("toll", "bribe", "bluff", "threaten"):
        assert table.refused(say(table, letter, topic)) == "will-not-listen"


def test_folk_4_nor_bait():
    table = court("@..cKt", "hostile", c="cup", mood=Mood.HUNTING)
    table.world.floor.items[0].dropped = True
    table.do("wait")
    assert not table.all(events.Tempted)


@pytest.mark.parametrize("letter", "Kt")
def test_folk_4_a_gift_does_not_move_it(letter):
    table = court(gear=["cup"])
    table.do(say(table, letter, "gift"))
    assert (stance(table, "K"), table.hero.xp_pending) == ("unfriendly", 0)


@pytest.mark.parametrize("spell", ["old-friend x=5 y=1", "dread"])
def test_folk_4_it_cannot_be_charmed_or_frightened(spell):
    table = court(reaction="hostile", mood=Mood.HUNTING).knowing(spell.split()[0])
    table.load(cast=[20], save=[1], morale=[6, 6]).do(f"cast {spell}")
    assert table.all(events.Unaffected)
    assert (len(table.world.hunters), shocks(table), table.hero.xp_pending) == (2, [], 0)


@pytest.mark.parametrize("trap", ["shaft", "snare"])
def test_folk_4_it_is_not_dropped_down_a_shaft_or_outwitted_by_a_trap(trap):
    table = court(">@Ko", o=trap).load(save=[1])
    table.do(f"shove {table['K'].id}")
    assert (table.world.hunters, table.hero.xp_pending) == ([table["K"]], 0)


def test_folk_4_they_roll_morale_only_once_its_wounds_are_twice_its_hit_dice():
    table = court("t@K.", "hostile", mood=Mood.HUNTING)
    table["K"].mind.delay = 9
    table.load(attack=[20], death=[1, 1]).do("step w")
    assert (table["t"].dead, shocks(table)) == (True, [])
    table.do("step e")
    assert (table["K"].wounds, shocks(table)) == (3, [])
    table.do("step e")
    assert (table["K"].wounds, shocks(table)) == (6, [Shock.LAST_LEGS])


def test_folk_4_or_once_it_has_fallen():
    table = court("@Ktt").load(attack=[20], death=[1, 1, 1])
    table.do(f"strike {table['K'].id}")
    assert (table["K"].dead, shocks(table)[0]) == (True, Shock.LEADER_FELL)


def test_folk_4_being_shaken_calls_for_no_roll():
    table = court("@K")
    table.do(*[f"shove {table['K'].id}"] * 2)
    assert (table.world.group(table["K"]).nerve.shaken, shocks(table)) == (2, [])


def test_folk_4_for_what_it_wants_it_stands_aside_and_gives_up_its_hoard():
    table = hoard(court("c@..Kt", c="cup", gear=["crown"]), "K")
    assert "bargain" not in topics(table, "t")
    table.do(say(table, "K", "bargain"), "step w", f"take {table['c'].id}", "wait")
    assert (table.kinds(), table.state.fight, table.hero.xp_pending) == (["cup"], None, 125)


def test_folk_4_a_minions_blood_ends_the_offer():
    table = court("t@..K", gear=["dagger", "crown"])
    table.do(f"strike {table['t'].id}")
    assert table.refused(say(table, "K", "bargain")) == "will-not-listen"


def test_folk_4_it_can_be_robbed():
    table = hoard(yard("@c.......K", c="cup", mood=Mood.ASLEEP), "K")
    table.do("step e", f"take {table['c'].id}")
    assert (table.one(events.Outwitted).ruse, table.hero.xp_pending) == ("robbed", 75)


def test_folk_4_nobody_else_steals_what_it_wants():
    gear = ["dagger", "silver-ingot", "customs-seal"]
    table = hall("@k..#Q", k="knocker", Q="eel-queen", gear=gear)
    table.load(attack=[19]).do("wait")
    assert table.kinds(table["k"]) == ["silver-ingot"]


def test_folk_4_nobody_else_takes_what_it_wants_as_bait():
    table = yard("@..rt#K", r="crown").load(save=[1])
    table.world.floor.items[0].dropped = True
    table.do("wait")
    assert table["t"].inventory == []


@pytest.mark.parametrize(("end", "paid"), [("bargain", 0), ("surrender", 100), ("death", 100)])
def test_folk_3_a_bounty_on_a_named_foe_is_paid_only_once_it_is_beaten(end, paid):
    table = court("w.....@K", w="watchman", gear=["dagger", "crown"]).met("w", "friendly")
    table["w"].conditions["stuck"] = 99
    table.do(say(table, "w", "favour"))
    table["K"].wounds = 3
    table.load(morale=[6, 6], death=[1 if end == "death" else 6] * 3)
    table.do(say(table, "K", "bargain") if end == "bargain" else f"strike {table['K'].id}")
    assert (table.hero.xp_pending, table.hero.owed) == (75, paid)


def vault(row="....w@...K", **options):
    return court(row, w="first-wick", gear=["crown"], **options)


def take_the_prize(table):
    table.do("step w", f"take {table['w'].id}")
    assert table.all(events.Roused)
    return table


def test_loot_3_the_keeper_comes_after_the_prize_at_once():
    assert take_the_prize(table := vault()).world.hunters == [table["K"]]


def test_loot_3_even_from_its_sleep_out_of_sight_and_far_from_its_post():
    table = yard("w@.............+.K", w="first-wick", mood=Mood.ASLEEP)
    take_the_prize(table).world.floor.monsters = [table["K"]]  # The band would block the passage.
    table.do(*["wait"] * 12)
    assert table.first(events.Attacked).who.id == table["K"].id


def test_loot_3_terms_buy_eight_rounds():
    table = vault()
    table.do(say(table, "K", "bargain"))
    take_the_prize(table).do(*["wait"] * 7)
    assert not table.state.fight
    table.do("wait", "wait")
    assert table.world.hunters == [table["K"]]


def test_loot_3_terms_made_with_the_prize_in_hand_buy_no_more():
    table = take_the_prize(vault())
    table.do(say(table, "K", "bargain"), *["wait"] * 13)
    assert table.world.hunters == [table["K"]]


def test_loot_3_failing_at_small_talk_does_not_call_the_keeper_off():
    table = vault()
    table.do(say(table, "K", "bargain"))
    take_the_prize(table).load(talk=[1]).do(say(table, "K", "way"), *["wait"] * 13)
    assert table.world.hunters == [table["K"]]


def test_loot_3_a_named_foe_of_another_floor_keeps_its_terms():
    table = vault(">...w@...K")
    table.do(say(table, "K", "bargain"))
    take_the_prize(table).do(*["wait"] * 14)
    assert stance(table, "K") == "friendly"


def test_folk_4_a_named_foe_makes_way_only_once_it_is_friendly():
    table = hall("@K.", K="knocker-king", mood=Mood.IDLE).met("K", "unfriendly")
    assert table.refused("step e") == "will-not-budge"
    table.met("K", "friendly").do("step e")
    assert table["K"].pos == (1, 1)


def test_folk_4_a_bargain_clears_the_court_from_the_map_of_dangers():
    table = court("@..K#t", gear=["crown"])
    sense(table.world, [table["t"]])
    table.do(say(table, "K", "bargain"))
    assert table.view.sightings == ()
