"""Standing, feuds, favours and the bargains of named foes."""

import pytest

from game.engine import events
from game.rules.npcs import Reaction, Ruse
from game.world.state.creatures import Mood
from tests.support.stage import hall


def slay(table, letter):
    table.load(attack=[20], defence=[1], death=[1] * table[letter].hd)
    table.do(f"strike {table[letter].id}")
    assert table[letter].dead


def test_folk_1_a_killing_costs_standing_and_pleases_enemies():
    table = hall("@k", k="knocker", gear=["sword"])
    slay(table, "k")
    assert table.state.factions.standing == {"knockers": -1, "delvers": 1, "brood": 1}


def test_a_faction_is_not_named_until_it_is_met():
    table = hall("@k...j", k="knocker", j="claim-jumper", gear=["sword"])
    slay(table, "k")
    assert table.view.standing == {"knockers": -1, "delvers": 1}
    assert table.one(events.StandingChanged).raised == ("delvers",)


def test_folk_1_attacking_the_peaceful_is_worse_and_their_friends_hear_of_it():
    table = hall("@k", k="knocker", gear=["sword"], mood=Mood.IDLE).met("k", "friendly")
    slay(table, "k")
    standing = table.state.factions.standing
    assert (standing["knockers"], standing["night-shift"]) == (-3, -1)


@pytest.mark.parametrize(("standing", "shift"), [(0, 0), (1, 0), (4, 2), (-5, -2)])
def test_folk_1_every_two_points_shift_a_reaction(standing, shift):
    table = hall("@..k", k="knocker", mood=Mood.IDLE)
    table.state.factions.standing["knockers"] = standing
    table.do(f"talk {table['k'].id} hail")
    temper = table.world.species(table["k"]).temper
    assert table.one(events.Reacted).shift == temper + shift


def test_folk_2_enemies_fight_in_sight_and_the_loser_is_outwitted():
    table = hall("@.....kj", k="knocker", j="claim-jumper", mood=Mood.IDLE)
    table.met("k", "indifferent").met("j", "indifferent")
    table.load(attack=[20], defence=[1], death=[1]).do("wait")
    assert table.one(events.Brawled)
    assert table.one(events.Outwitted).ruse is Ruse.FEUD
    assert (table.hero.xp_pending, table.view.standing) == (25, {})


def test_folk_2_friends_do_not_fight():
    table = hall("@.....kh", k="knocker", h="hewer", mood=Mood.IDLE)
    table.met("k", "indifferent").met("h", "indifferent").do("wait", "wait")
    assert not table.all(events.Attacked)


def test_folk_3_a_treasure_that_was_asked_for_fetches_double():
    table = hall("o@k", k="knocker", o="silver-ore", mood=Mood.IDLE).met("k", "indifferent")
    knocker, ore = table["k"], table["o"]
    table.do(f"talk {knocker.id} favour")
    assert table.one(events.FavourAsked).gold == 2 * ore.value
    table.do("step w", f"take {ore.id}", f"talk {knocker.id} gift")
    assert (table.hero.coin, table.view.favours) == (2 * ore.value, ())
    assert table.view.standing["knockers"] == 3


def test_folk_3_the_hostile_buy_no_wanted_treasure():
    table = hall("@..k", k="knocker", gear=["silver-ore"])
    assert table.refused(f"talk {table['k'].id} gift") == "will-not-listen"


def test_folk_3_a_slaying_is_paid_for_at_the_next_safe_place():
    table = hall("k..@+j", k="knocker", j="claim-jumper", gear=["sword"], mood=Mood.IDLE)
    table.met("k", "friendly").do(f"talk {table['k'].id} favour")
    table.world.floor.monsters.remove(table["k"])
    table.met("j", "indifferent").do("step e", "step e")
    slay(table, "j")
    assert table.one(events.FavourDone).gold == table.hero.owed == 100
    table.do("step w", "ascend")
    assert table.one(events.Banked).gold == 100


def test_folk_3_a_captive_is_freed_from_beside_it_and_joins():
    table = hall("@.k", k="knocker", mood=Mood.IDLE).met("k", "friendly")
    table["k"].captive = True
    assert table.refused(f"talk {table['k'].id} free") == "out-of-reach"
    table.do("step e", f"talk {table['k'].id} free")
    assert [follower.kind for follower in table.view.followers] == ["knocker"]


def court(**options):
    return hall("@...K", K="knocker-king", mood=Mood.IDLE, **options)


def test_folk_4_a_named_foe_states_terms_and_keeps_them():
    table = court()
    king = table["K"]
    table.do(f"talk {king.id} hail")
    assert table.one(events.Greeted).monster == "knocker-king"
    assert table.refused(f"talk {king.id} bargain") == "no-ransom"
    table.give("wage-book")
    table.do(f"talk {king.id} bargain")
    assert table.world.group(king).reaction is Reaction.FRIENDLY
    assert table.one(events.Outwitted).xp == 25 * king.hd
    assert [find.item.kind for find in table.view.underfoot] == ["wand-of-tunnels"]


def test_folk_4_there_is_no_bargain_after_bloodshed():
    table = court(gear=["wage-book"]).met("K", "hostile")
    table.world.group(table["K"]).bloodied = True
    assert table.refused(f"talk {table['K'].id} bargain") == "will-not-listen"


def test_folk_4_a_ransom_is_not_banked_while_it_is_wanted():
    table = court(gear=["wage-book"]).met("K", "friendly")
    table.do("ascend")
    assert table.kinds() == ["wage-book"]


def test_those_who_surrender_on_being_provoked_do_not_hunt():
    table = hall("k@", k="knocker", mood=Mood.IDLE).met("k", "indifferent")
    table.load(morale=[6, 6], attack=[15], **{"yield": [1]})
    table.do(f"strike {table['k'].id}")
    assert table.one(events.Surrendered)
    assert not table.world.hunters
