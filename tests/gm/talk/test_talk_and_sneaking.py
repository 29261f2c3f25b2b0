import pytest

from game.engine import events
from game.engine.context import Context
from game.gm import experience
from game.world.state.creatures import Mood
from tests.support.stage import hall


def parley(reaction="indifferent", row="@...m", kind="claim-jumper", **options):
    table = hall(row, m=kind, mood=Mood.IDLE, **options).met("m", reaction)
    table.hero.gold = 100
    return table


def say(table, topic):
    return f"talk {table['m'].id} {topic}"


def stance(table):
    return table.world.group(table["m"]).reaction


@pytest.mark.parametrize(("d20", "agreed"), [(9, True), (8, False)])
def test_wits_1_talk_is_an_action_and_an_opposed_wil_roll(d20, agreed):
    table = parley(hero={"str": 8, "dex": 8}).load(talk=[d20], doubt=[10])
    table.do(say(table, "way"))
    assert table.one(events.Talked).agreed == bool(table.all(events.Revealed)) == agreed
    assert table.state.clock == 2


def test_wits_1_only_to_the_waking_within_six_tiles():
    near, far = parley(row="@.....m"), parley(row="@......m")
    assert far.refused(say(far, "way")) == "will-not-listen"
    assert say(near, "way") in near.run.legal()
    near["m"].mind.mood = Mood.ASLEEP
    assert near.refused(say(near, "way")) == "will-not-listen"


def test_wits_1_the_friendly_answer_without_a_roll_and_a_group_hears_a_topic_once():
    table = parley("friendly", "@..mm")
    table.do(say(table, "way"))
    assert (table.one(events.Talked).agreed, table.one(events.Talked).roll) == (True, None)
    assert {table.refused(f"talk {m.id} way") for m in table.cast["m"]} == {"will-not-listen"}


@pytest.mark.parametrize(
    ("before", "topic", "after"),
    [
        ("friendly", "recruit", "indifferent"),
        ("indifferent", "way", "unfriendly"),
        ("indifferent", "bribe", "unfriendly"),
        ("unfriendly", "rumour", "hostile"),
        ("indifferent", "bluff", "hostile"),
        ("indifferent", "threaten", "hostile"),
    ],
)
def test_wits_1_failing_sours_by_a_step_and_a_bluff_or_threat_starts_a_fight(before, topic, after):
    table = parley(before, gear=["claim-ticket"]).load(talk=[1], doubt=[20])
    table.do(say(table, topic))
    assert (stance(table), bool(table.state.fight)) == (after, after == "hostile")
    assert (table.hero.gold, table.hero.xp_pending) == (100, 0)


def test_wits_1_the_cowed_give_a_buff():
    table = parley().load(morale=[6, 6], **{"yield": [1]})
    table.do(say(table, "threaten"), say(table, "recruit"))
    assert table.all(events.Talked)[1].roll.total == 4 + 2 + 4


def test_wits_1_a_blow_is_bloodshed():
    table = parley(row="@m", kind="deacon", gear=["dagger", "pilgrims-stub"]).load(attack=[15])
    table.do(f"strike {table['m'].id}", say(table, "bluff"))
    assert table.one(events.Talked).roll.edge.breaks == ("hostile", "bloodshed")


def prowl(row, **options):
    return hall(row, **{"m": "shadow", "mood": Mood.IDLE, "lit": False, "gear": []} | options)


def test_wits_2_anything_awake_notices_a_light_with_no_roll():
    table = prowl("@.........m", gear=["torch"]).load(sneak=[20])
    table.do("wait", "wait")
    assert (table.world.hunters, table.all(events.Sneaked)) == ([table["m"]], [])


@pytest.mark.parametrize(("d20", "noticed"), [(7, False), (6, True)])
def test_wits_2_an_opposed_dex_roll(d20, noticed):
    table = prowl("@....m", hero={"str": 8, "wil": 8}).load(sneak=[d20], watch=[10])
    table.do("wait")
    assert bool(table.world.hunters) == noticed


@pytest.mark.parametrize(("row", "rolls"), [("@.m", 1), ("@..m", 0)])
def test_wits_2_what_cannot_see_you_hears_within_two_tiles(row, rolls):
    table = prowl(row, m="drowned-miner")
    table.do("wait")
    assert [purpose for purpose, *_ in table.dice.rolled].count("sneak") == rolls


def test_wits_2_a_success_fools_the_whole_group_for_five_rounds():
    table = prowl("@....mm").load(sneak=[20, 1], watch=[20, 20])
    table.do(*["wait"] * 4)
    assert not table.world.hunters
    table.do("wait")
    assert len(table.world.hunters) == 2


@pytest.mark.parametrize(
    ("row", "options", "buffs", "breaks"),
    [
        (".@.....m", {}, {"shadows"}, set()),
        (".@......m", {}, {"shadows", "distance"}, set()),
        (".@.m", {"mood": Mood.ASLEEP}, {"shadows", "asleep"}, set()),
        (".@...m", {"lit": True}, set(), {"light"}),
        (".@...m", {"gear": ["light-armor"]}, {"shadows"}, set()),
        (".@...m", {"gear": ["medium-armor"]}, {"shadows"}, {"clatter"}),
        (".@...m", {"@": "puddle"}, {"shadows"}, {"splash"}),
        ("F..@...m", {}, {"shadows"}, {"company"}),
        ("F...@...m", {}, {"shadows"}, set()),
    ],
)
def test_wits_2_buffs_and_breaks(row, options, buffs, breaks):
    table = prowl(row, **options).load(sneak=[20])
    table.hero.conditions["second-sighted"] = 9
    table.do("wait")
    edge = table.one(events.Sneaked).roll.edge
    assert (set(edge.buffs), set(edge.breaks)) == (buffs, breaks)


@pytest.mark.parametrize(
    ("kind", "topic", "gold", "left"),
    [
        ("claim-jumper", "bluff", 100, ["claim-ticket", "rations"]),
        ("claim-jumper", "bribe", 50, ["claim-ticket", "rations"]),
        ("dog", "feed", 100, ["claim-ticket"]),
    ],
)
def test_wits_3_talking_bribing_or_taming_outwits(kind, topic, gold, left):
    table = parley("unfriendly", "@...mm", kind, gear=["claim-ticket", "rations"]).load(talk=[20])
    table.do(say(table, topic))
    assert (table.hero.xp_pending, table.hero.gold, table.kinds()) == (50, gold, left)
    assert not table.state.fight


def test_wits_3_charming_outwits_one_of_a_group():
    table = hall("@...mm", m="dog").knowing("old-friend").load(cast=[20])
    table.do("cast old-friend x=5 y=1")
    assert (table.hero.xp_pending, table.world.hunters) == (25, table.cast["m"][1:])


@pytest.mark.parametrize(("save", "xp"), [(13, 25), (14, 0)])
def test_wits_3_a_trap_outwits_what_it_catches(save, xp):
    table = hall("@...Tm", m="dog", T="snare").load(save=[save])
    table.do("wait")
    assert table.hero.xp_pending == xp


@pytest.mark.parametrize(("mood", "xp"), [(Mood.HUNTING, 25), (Mood.ASLEEP, 0)])
def test_wits_3_shutting_in_outwits_only_a_hunter(mood, xp):
    table = hall("@'......m", m="dog", mood=mood)
    table.do("close e", "wait")
    assert table.hero.xp_pending == xp


def burgle(row, **options):
    """The XP after taking each of two things that a dog guards."""
    table = hall(row, m="dog", t="silver-ingot", c="coins", **options)
    for lying in table.world.floor.items:
        lying.hoard = table["m"].group
    if options["mood"] is Mood.IDLE:
        table.met("m", "indifferent")
    for lying in table.world.floor.items[:2]:
        table.do("step e", f"take {lying.item.id}")
        yield table.hero.xp_pending


@pytest.mark.parametrize(("mood", "xp"), [(Mood.ASLEEP, [0, 25]), (Mood.IDLE, [0, 0])])
def test_wits_3_taking_all_that_it_guards_unseen_outwits(mood, xp):
    assert list(burgle("@tt.........m", mood=mood)) == xp


def test_wits_3_a_hoard_is_not_all_taken_while_its_coins_are_left():
    assert list(burgle("@tt.c.......m", mood=Mood.ASLEEP)) == [0, 0]


def test_hero_2_the_outwitted_pay_on_reaching_safety_and_not_again_when_killed():
    table = parley("unfriendly", "_@m", "dog", gear=["sword", "rations"])
    table.load(talk=[20], attack=[19], death=[1])
    table.do(say(table, "feed"))
    assert (table.hero.xp, table.hero.xp_pending) == (0, 25)
    table.do(f"strike {table['m'].id}", "step w")
    assert (table["m"].dead, table.hero.xp, table.hero.xp_pending) == (True, 25, 0)


@pytest.mark.parametrize(("row", "xp"), [("@...m", 25), ("@.#.m", 0)])
def test_hero_2_a_death_that_the_party_had_no_part_in_or_sight_of_pays_nothing(row, xp):
    table = hall(row, m="dog", mood=Mood.ASLEEP)
    experience.defeated(Context(table.world, table.dice), table["m"])
    assert table.hero.xp_pending == xp


def test_hero_2_two_ruses_pay_once():
    table = hall("@...Tm", m="dog", T="snare").knowing("old-friend").load(cast=[20])
    table.do("wait", "cast old-friend x=5 y=1")
    assert (stance(table), table.hero.xp_pending) == ("friendly", 25)
    assert table.one(events.Outwitted).ruse == "trapped"


def test_hero_2_webbing_a_friend_is_not_both_paid_and_forgiven():
    table = parley("friendly").knowing("cobweb").load(cast=[20])
    table.do("cast cobweb x=5 y=1")
    assert "stuck" in table["m"].conditions
    assert (stance(table), table.hero.xp_pending) == ("hostile", 25)


def test_time_3_no_monster_is_trapped_from_a_sanctuary():
    table = hall("@_...m", m="shadow", mood=Mood.ASLEEP)
    table.knowing("cobweb").load(cast=[20]).do("step e")
    if "cast cobweb x=6 y=1" in table.run.legal():
        table.do("cast cobweb x=6 y=1")
    assert table.hero.xp + table.hero.xp_pending == 0


def test_npc_2_a_peaceful_creature_that_you_set_on_fire_is_angered():
    table = parley("friendly", "@..om", o="oil-slick", gear=["torch"])
    table.world.map.set_terrain(table["m"].pos, "oil-slick")
    torch = table.item("torch")
    table["m"].hd = 12
    table.do(f"use {torch.id}", f"toss {torch.id} 5 1")
    assert table["m"].wounds
    assert stance(table) == "hostile"


@pytest.mark.parametrize(
    ("total", "attacks", "topics", "shows_the_way"),
    [
        (3, True, {"bribe", "bluff", "threaten"}, False),
        (5, False, {"way", "rumour", "toll", "bribe", "bluff", "threaten"}, False),
        (8, False, {"way", "rumour", "bribe", "bluff", "threaten"}, False),
        (10, False, {"way", "rumour", "recruit"}, False),
        (11, False, {"rumour", "recruit"}, True),
    ],
)
def test_npc_2_all_five_reactions_play_differently(total, attacks, topics, shows_the_way):
    table = hall("@....m", m="hireling", mood=Mood.IDLE)
    table.load(reaction=[total // 2, total - total // 2]).hero.gold = 100
    table.do(say(table, "hail"))
    table.hero.conditions["disguised"] = 9  # A story to bluff with.
    offered = {command.split()[2] for command in table.run.legal() if command.startswith("talk")}
    assert (bool(table.state.fight), offered) == (attacks, topics)
    assert bool(table.all(events.Revealed)) == shows_the_way


def test_npc_2_a_toll_buys_leave_to_linger():
    table = parley("unfriendly", "@.m")
    table.do(say(table, "toll"), *["wait"] * 5)
    assert (stance(table), table.state.fight) == ("indifferent", None)
    assert table.hero.gold < 100


@pytest.mark.parametrize(("dice", "broke"), [([2, 2], False), ([2, 3], True)])
def test_fight_8_fear_is_one_morale_roll(dice, broke):
    table = hall("@...m", m="dog").knowing("dread").load(cast=[20, 20], morale=dice)
    table.do("cast dread", "cast dread")
    assert (table.one(events.MoraleRolled).broke, table.hero.xp_pending) == (broke, 25 * broke)


def test_fight_8_what_has_no_morale_ignores_fear_and_threats():
    table = hall("@...m", m="shadow").knowing("dread").load(cast=[20])
    assert table.refused(say(table, "threaten")) == "will-not-listen"
    table.do("cast dread")
    assert (table.all(events.MoraleRolled), table.world.hunters) == ([], [table["m"]])


@pytest.mark.parametrize(
    ("kind", "d6", "conditions", "yields"),
    [
        ("claim-jumper", 1, {}, True),
        ("claim-jumper", 2, {}, False),
        ("claim-jumper", 6, {"stuck": 9}, True),
        ("dog", 1, {}, False),
    ],
)
def test_fight_8_the_broken_are_defeated_and_folk_may_surrender(kind, d6, conditions, yields):
    table = hall("@..m.....", m=kind).load(morale=[3, 3], **{"yield": [d6]})
    table["m"].conditions, loot = dict(conditions), table.give("rope", table["m"])
    table.do(say(table, "threaten"))
    fled = table["m"].mind.mood is Mood.FLEEING
    assert (bool(table.all(events.Surrendered)), fled) == (yields, not yields)
    assert (table.hero.xp_pending, table.state.fight) == (25, None)
    assert (loot in [lying.item for lying in table.world.floor.items]) == yields


def test_fight_8_frightened_folk_who_cannot_run_surrender():
    table = hall("@..m", m="claim-jumper").knowing("dread").load(cast=[20], morale=[6, 6])
    table["m"].conditions = {"stuck": 9}
    table.do("cast dread")
    assert table.all(events.Surrendered)


@pytest.mark.parametrize(("hd", "offered"), [(2, True), (3, False)])
def test_only_a_creature_of_at_most_one_hd_more_can_be_recruited(hd, offered):
    table = hall("@d", d="dog", mood=Mood.IDLE, hero={"hd": 1}).met("d", "helpful")
    table["d"].hd = hd
    assert (f"talk {table['d'].id} recruit" in table.run.legal()) == offered
