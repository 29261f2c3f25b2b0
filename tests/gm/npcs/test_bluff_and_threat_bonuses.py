"""What talk rests on, how far it goes, and bait."""

import pytest

from game.engine import events
from game.gm.talk.topics import options as talk_options
from game.rules.npcs import Pretext
from game.world.state.creatures import Mood
from tests.engine.tricks import attacks_by, band, by_round, hoard, say, stance, topics, yard

OUTRIGHT, NARROWLY, FAILS = 15, 14, 9
"""The hero's d20 against a 10, with even scores and no Buff or Break."""


def parley(row="@...t", reaction="indifferent", **options):
    """Everyone in it has met the party, and the hero has 200 GP."""
    table = yard(row, mood=Mood.IDLE, **options)
    for letter in set(row):
        if table.cast[letter] and table[letter] in table.world.monsters:
            table.met(letter, reaction)
    table.hero.gold = 200
    return table


def talk(table, letter, topic, d20):
    """With any Buff or Break as a 1, and allowed for."""
    table.load(edge=[1] * 3, doubt=[10])
    [option] = (x for x in talk_options(table.world, table[letter]) if x.topic == topic)
    net = option.edge.net if option.edge else 0
    table.load(talk=[d20 - (net > 0) + (net < 0)]).do(say(table, letter, topic))
    return table


@pytest.mark.parametrize(
    ("kind", "reaction", "topic", "buffs", "breaks"),
    [
        ("thug", "indifferent", "bribe", ("gold",), ()),
        ("coward", "hostile", "bribe", ("gold", "weakness"), ("hostile",)),
        ("mutt", "unfriendly", "feed", ("food",), ()),
    ],
)
def test_wits_1_buffs_and_breaks(kind, reaction, topic, buffs, breaks):
    table = parley(reaction=reaction, t=kind, gear=["rations"])
    table.do(say(table, "t", topic))
    edge = table.one(events.Talked).roll.edge
    assert (edge.buffs, edge.breaks) == (buffs, breaks)


def test_wits_1_calling_out_wakes_a_sleeper():
    table = yard("@.....t", mood=Mood.ASLEEP)
    assert topics(table, "t") == {"hail"}
    table.do(say(table, "t", "hail"))
    assert table.all(events.Woke)


@pytest.mark.parametrize(
    ("leader", "other", "binding"),
    [
        ("boss", "thug", {"toll", "bribe", "bluff", "threaten"}),
        ("magpie", "mutt", {"feed", "threaten"}),
    ],
)
def test_wits_1_only_the_leader_can_agree_for_a_group(leader, other, binding):
    table = parley("@...bt", "unfriendly", b=leader, t=other, gear=["badge", "rations"])
    band(table, "bt").world.group(table["b"]).nerve.shaken = 1
    assert topics(table, "b") - topics(table, "t") == binding


def test_wits_1_the_bribed_leave_with_their_best_treasure():
    table = talk(hoard(parley("@...tcg", c="cup", g="silver-ingot"), "t"), "t", "bribe", OUTRIGHT)
    assert (table.hero.gold, table.hero.xp_pending) == (150, 50)
    assert (table["t"].mind.mood, table["t"].inventory) == (Mood.FLEEING, [table["g"]])
    assert [lying.item for lying in table.world.floor.items] == [table["c"]]


def test_wits_1_the_bluffed_leave_all():
    table = talk(hoard(parley("@...tc", c="cup", gear=["badge"]), "t"), "t", "bluff", OUTRIGHT)
    assert (table["t"].mind.mood, table["t"].inventory) == (Mood.FLEEING, [])
    assert table.hero.xp_pending == 50


def test_wits_1_a_bribe_won_narrowly_is_doubled_and_then_needs_no_roll():
    table = talk(parley(), "t", "bribe", NARROWLY)
    assert (table.one(events.PriceNamed).gold, table.hero.gold) == (100, 200)
    assert table.hero.xp_pending == 0
    table.do(say(table, "t", "bribe"))
    assert (table.one(events.Talked).roll, table.hero.gold) == (None, 100)
    assert table.hero.xp_pending == 50


def test_wits_1_a_bluff_won_narrowly_holds_for_eight_rounds_and_pays_nothing():
    table = talk(yard("@...t", gear=["badge"]), "t", "bluff", NARROWLY)
    table.do(*["wait"] * 6)
    assert (table.state.fight, table.hero.xp_pending) == (None, 0)
    table.do("wait")
    assert table.all(events.TruceEnded) and table.state.fight


def test_wits_1_failing_at_small_talk_does_not_make_a_bluff_hold_for_good():
    table = talk(yard("@...t", gear=["badge"]), "t", "bluff", NARROWLY)
    talk(table, "t", "way", FAILS).do(*["wait"] * 12)
    assert stance(table, "t") == "hostile"


@pytest.mark.parametrize(
    ("d20", "after", "xp"),
    [(OUTRIGHT, "friendly", 75), (NARROWLY, "indifferent", 0), (FAILS, "hostile", 0)],
)
def test_wits_1_a_meal_makes_a_friend_or_warms_by_a_step(d20, after, xp):
    table = talk(parley("@...m", "unfriendly", gear=["rations"]), "m", "feed", d20)
    assert (stance(table, "m"), table.hero.xp_pending, table.kinds()) == (after, xp, [])


def test_wits_1_a_meal_only_delays_the_hostile():
    table = yard("@m", gear=["rations"]).load(talk=[20], bait=[1])
    table.do(say(table, "m", "feed"), "wait", "wait")
    assert (by_round(table, events.Attacked), table.hero.xp_pending) == ([3], 0)


def test_wits_1_a_swap_is_a_service_for_one_thing_and_warms_them_a_step():
    table = parley(t="nurse", gear=[])
    assert table.refused(say(table, "t", "swap")) == "not-to-hand"
    table.hero.wounds = 3
    table.give("rope")
    table.give("rope")
    table.do(say(table, "t", "swap"))
    assert (table.hero.wounds, table.kinds(), stance(table, "t")) == (1, ["rope"], "friendly")
    assert "swap" not in topics(table, "t")


def test_wits_1_the_hostile_swap_nothing():
    assert "swap" not in topics(yard("@..t", t="nurse", gear=["rope"]), "t")


def test_wits_4_a_bluff_needs_a_story_about_their_own_faction():
    table = parley("t..@..w", w="watchman", gear=["badge"])
    assert table.refused(say(table, "w", "bluff")) == "no-story"
    assert "bluff" in topics(table, "t")
    table.hero.conditions["disguised"] = 9
    assert "bluff" in topics(table, "w")


@pytest.mark.parametrize(("d20", "kept"), [(OUTRIGHT, True), (NARROWLY, True), (FAILS, False)])
def test_wits_4_a_token_is_lost_if_the_bluff_fails(d20, kept):
    table = talk(parley(gear=["badge"]), "t", "bluff", d20)
    assert (table.kinds(), bool(table.state.fight)) == (["badge"] * kept, not kept)


@pytest.mark.parametrize("d20", [OUTRIGHT, FAILS])
def test_wits_4_a_name_got_by_gossip_is_good_for_one_try(d20):
    table = talk(parley("t...@...n", n="thug"), "t", "rumour", NARROWLY)
    assert table.one(events.StoryLearnt).story is Pretext.NAME
    talk(table, "n", "bluff", d20)
    assert table.refused(say(table, "t", "bluff")) == "no-story"


def test_wits_4_those_who_surrender_give_a_name():
    table = yard("@t").load(morale=[6, 6])
    table.do("step e")
    assert table.state.factions.pretexts == {"gang": Pretext.NAME}


@pytest.mark.parametrize(
    ("row", "mood", "d20", "overheard"),
    [
        ("@.....t", Mood.IDLE, 20, True),
        ("@......t", Mood.IDLE, 20, False),
        ("@.....t", Mood.IDLE, 1, False),
        ("@..t", Mood.ASLEEP, 20, False),
        ("@..m", Mood.IDLE, 20, False),
    ],
)
def test_wits_4_sneaking_within_six_tiles_of_waking_folk_overhears(row, mood, d20, overheard):
    table = yard(row, mood=mood).load(sneak=[d20])
    table.do("wait")
    assert table.all(events.Sneaked)
    assert table.state.factions.pretexts == ({"gang": Pretext.OVERHEARD} if overheard else {})


@pytest.mark.parametrize(
    ("kind", "hd", "shaken", "hurt", "felled", "added"),
    [
        ("thug", 11, 0, False, False, None),
        ("thug", 12, 0, False, False, 1),
        ("thug", 1, 1, False, False, 1),
        ("thug", 1, 0, True, False, 1),
        ("thug", 1, 0, False, True, 1),
        ("thug", 12, 1, True, True, 4),
        ("coward", 12, 0, False, False, 3),
        ("coward", 11, 0, False, False, None),
    ],
)
def test_wits_4_a_threat_needs_an_edge_and_each_adds_one(kind, hd, shaken, hurt, felled, added):
    table = band(yard("@....tt", t=kind, hero={"hd": hd}), "t")
    group = table.world.group(table["t"])
    group.nerve.shaken, group.bloodied, table["t"].wounds = shaken, hurt or felled, int(hurt)
    group.size += felled
    if added is None:
        assert table.refused(say(table, "t", "threaten")) == "no-edge"
    else:
        table.do(say(table, "t", "threaten"))
        assert table.one(events.MoraleRolled).added == added


@pytest.mark.parametrize(
    ("topic", "reaction", "defiant"),
    [
        ("threaten", "indifferent", True),
        ("bluff", "indifferent", True),
        ("bribe", "unfriendly", True),
        ("bribe", "indifferent", False),
        ("rumour", "unfriendly", False),
    ],
)
def test_wits_7_a_word_that_fails_and_leaves_them_hostile_makes_them_defiant(
    topic, reaction, defiant
):
    table = parley(reaction=reaction, gear=["badge"]).load(talk=[1], doubt=[20], morale=[1, 1])
    table.do(say(table, "t", topic))
    assert (bool(table.all(events.Defied)), table.view.monsters[0].defiant) == (defiant, defiant)


def test_wits_7_the_defiant_impose_a_break_hear_no_more_and_roll_no_morale():
    table = parley("@t", "hostile", gear=["dagger", "badge"]).load(morale=[1, 1])
    table.do(say(table, "t", "threaten"))
    assert "defiant" in table.view.forecast.option(table["t"].id).attack.attacker.edge.breaks
    assert not topics(table, "t") & {"bluff", "bribe", "threaten"}
    assert table.view.monsters[0].nerve is None
    table.load(attack=[19], death=[6] * 9).do(f"strike {table['t'].id}")
    assert table["t"].wounds and not table.all(events.MoraleRolled)


def baited(row="@.rm", bait="rations", save=13, **options):
    """With something dropped at ``r``. Skill 2 saves on a 14."""
    table = yard(row, r=bait, **options).load(save=[save])
    table.world.floor.items[0].dropped = True
    return table


@pytest.mark.parametrize(("save", "taken"), [(13, True), (14, False)])
def test_wits_5_a_hunter_saves_against_what_it_wants(save, taken):
    table = baited(save=save)
    table.do("wait")
    assert table.one(events.Tempted)
    assert (not table.world.floor.items, table["m"].pos == (4, 1)) == (taken, taken)


@pytest.mark.parametrize(
    ("row", "bait", "tempted"),
    [
        ("@...r..m", "rations", True),
        ("r@..m", "rations", False),
        ("r@m", "rations", False),
        ("@.rm", "cup", False),
        ("@.rt", "cup", True),
        ("@.rt", "first-wick", False),
        ("@....m#r", "rations", False),
    ],
)
def test_wits_5_within_three_tiles_and_not_in_a_melee(row, bait, tempted):
    table = baited(row, bait)
    table.do("wait")
    assert bool(table.all(events.Tempted)) == tempted


def test_wits_5_what_was_never_dropped_is_no_bait():
    table = yard("@.rm", r="rations")
    table.do("wait")
    assert not table.all(events.Tempted)


@pytest.mark.parametrize("d3", [1, 3])
def test_wits_5_it_stops_for_1d3_plus_1_rounds_and_neither_pays_nor_ends_the_fight(d3):
    table = baited("@rm").load(bait=[d3])
    table.do(*["wait"] * (d3 + 2))
    assert (by_round(table, events.Attacked), table.all(events.FightEnded)) == ([d3 + 2], [])
    assert table.hero.xp_pending == 0


def test_wits_5_an_attack_on_one_ends_it_for_all():
    table = baited("@rmm", gear=["sling"])
    table.do("wait")
    assert [monster.pos for monster in table.cast["m"]] == [(3, 1), (4, 1)]
    table.do(f"shoot {table.cast['m'][1].id}")
    assert attacks_by(table, table["m"])


def test_wits_5_treasure_is_kept_by_its_taker():
    table = baited("@.rt", "cup")
    table.do("wait")
    assert table["t"].inventory == [table["r"]]


@pytest.mark.parametrize("first", ["mutt", "magpie"])
def test_wits_5_those_who_do_not_want_the_thing_come_on(first):
    table = band(baited("@...mrt", m=first), "mt")
    table.do("wait")
    assert (table["m"].pos, table["t"].pos) == ((5, 1), (6, 1))


@pytest.mark.parametrize("save", [13, 14])
def test_wits_5_a_group_rolls_once(save):
    table = baited("@........rmm", save=save, gear=["rations"])
    table.do(f"drop {table.item('rations').id}", *["wait"] * 9)
    assert len(table.all(events.Tempted)) == 1


def test_folk_3_a_faction_pays_half_as_much_again_for_what_it_wants():
    table = parley(gear=["cup"])
    table.do(say(table, "t", "gift"))
    assert (table.hero.coin, stance(table, "t")) == (150, "friendly")


def test_folk_3_a_gift_to_a_minion_does_not_warm_its_leader():
    table = band(parley("@...bt", "unfriendly", b="boss", gear=["cup"]), "bt")
    table.do(say(table, "t", "gift"))
    assert (table.hero.coin, stance(table, "b")) == (150, "unfriendly")


def robbed():
    table = hoard(parley("t..c@...n", "friendly", c="cup", n="thug"), "t")
    table.do("step w", f"take {table['c'].id}")
    return table


@pytest.mark.parametrize("laundered", [False, True])
def test_folk_3_nobody_buys_back_what_came_from_their_own_hoard(laundered):
    table = robbed()
    if laundered:
        table.do(f"drop {table['c'].id}", f"take {table['c'].id}")
    assert ("gift" in topics(table, "t"), "gift" in topics(table, "n")) == (False, True)


def test_folk_3_nor_do_they_ask_for_it_as_a_favour_that_they_would_refuse():
    table = robbed()
    table.do(f"drop {table['c'].id}")
    assert ("favour" in topics(table, "t"), "favour" in topics(table, "n")) == (False, True)


@pytest.mark.parametrize(
    ("topic", "d20", "paid"),
    [("bribe", OUTRIGHT, True), ("bluff", NARROWLY, False), ("gift", NARROWLY, False)],
)
def test_folk_3_a_bounty_is_for_the_gone_and_not_for_those_at_peace(topic, d20, paid):
    table = parley("w.....@.....t", w="watchman", gear=["badge", "cup"])
    table.do(say(table, "w", "favour"))
    assert talk(table, "t", topic, d20).hero.owed == 100 * paid


def test_folk_3_a_bounty_is_paid_for_a_surrender():
    table = parley("w.....@.....t", w="watchman").load(morale=[6, 6], **{"yield": [1]})
    table.do(say(table, "w", "favour"), say(table, "t", "threaten"))
    assert (len(table.all(events.Surrendered)), table.hero.owed) == (1, 100)


@pytest.mark.parametrize("topic", ["bribe", "bluff"])
def test_wits_3_hunters_who_are_talked_out_of_the_way_end_the_fight_and_pay(topic):
    table = yard("@...tt", gear=["badge"])
    table.hero.gold = 100
    talk(table, "t", topic, OUTRIGHT)
    assert (table.state.fight, table.hero.xp_pending) == (None, 100)
