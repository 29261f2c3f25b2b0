import pytest

from game.engine import events
from game.rules.rolls import Edge, StandingOrder, roll
from game.world.state.creatures import Mood
from tests.support.stage import hall


def edge(table, *commands):
    """The Buffs and Breaks of the hero's attack."""
    table.do(*commands)
    found = table.first(events.Attacked).roll.edge
    return found.buffs, found.breaks


@pytest.mark.parametrize(("d20", "saved"), [(12, False), (13, True)])
def test_roll_1_sixteen_succeeds(d20, saved):
    table = hall("@.g", g="echo-gecko", hero={"str": 3}).load(save=[d20])
    table.do("wait")  # The call winds up.
    table.do("wait")
    save = table.one(events.SaveRolled)
    assert (save.roll.total, save.saved) == (d20 + 3, saved)


@pytest.mark.parametrize(("d20", "hits"), [(10, False), (11, True), (12, True)])
def test_roll_2_the_higher_wins_and_the_starter_wins_a_tie(d20, hits):
    table = hall("@d", d="dog", hero={"str": 1}).load(attack=[d20], defence=[10])
    table.do("step e")
    attack = table.first(events.Attacked)
    assert (attack.roll.total, attack.defence.total) == (d20 + 1, 12)
    assert bool(attack.on_target) == hits


@pytest.mark.parametrize(
    ("buffs", "breaks", "d6s", "total"),
    [(1, 1, (), 12), (2, 0, (2, 5), 17), (3, 2, (2,), 14), (1, 4, (2, 5, 3), 7)],
)
def test_roll_3_they_cancel_and_only_the_highest_d6_counts(buffs, breaks, d6s, total):
    dice = iter((2, 5, 3))
    result = roll(lambda _: 10, lambda _: next(dice), 2, Edge(("a",) * buffs, ("b",) * breaks))
    assert (result.d6s, result.total) == (d6s, total)


def test_roll_3_a_push_cancels_a_break():
    table = hall("@d", d="dog", lit=False)
    table.do(f"strike {table['d'].id} push=1")
    assert table.first(events.Attacked).roll.d6s == ()


def test_roll_4_an_npcs_handicap_is_the_heros_buff():
    table = hall("@d", d="dog")
    table["d"].conditions["dizzy"] = 5
    table.do("wait")
    attack = table.one(events.Attacked)
    assert (attack.roll.d6s, attack.defence.edge.buffs) == ((), ("foe-hampered",))


def test_roll_4_nothing_counts_between_npcs():
    table = hall("@Fd", d="dog", lit=False)
    table["d"].conditions["dizzy"] = 5
    table.do("wait")
    attack = table.first(events.Attacked)
    assert (attack.who.id, attack.roll.edge, attack.defence.edge) == (table["F"].id, Edge(), Edge())


def test_roll_4_npcs_take_no_stress():
    table = hall("@B.d", d="deacon").load(save=[1])
    table["B"].conditions["stuck"] = 5
    table.do("wait")
    assert table.one(events.AbilityUsed).target.id == table["B"].id
    assert not table.all(events.Stressed)


def test_roll_5_each_push_is_a_buff_and_a_stress():
    table = hall("@d", d="dog").load(edge=[6, 2])
    table.do(f"strike {table['d'].id} push=2")
    assert (table.first(events.Attacked).roll.total, table.hero.stress) == (10 + 2 + 6, 2)


def test_roll_5_pushes_need_free_slots():
    table = hall("@d", d="dog")
    assert table.refused(f"strike {table['d'].id} push=12") == "no-slot-to-push"
    table.do(f"strike {table['d'].id} push=11")
    assert table.world.free_slots(table.hero) == 0


@pytest.mark.parametrize(
    ("hd", "orders", "pushes"),
    [
        (1, [], 1),
        (12, [], 0),
        (1, ["order 3 5 0"], 3),
        (1, ["order 3 90 0"], 0),
        (1, ["order 3 5 9"], 2),
    ],
)
def test_roll_5_defence_follows_the_standing_order(hd, orders, pushes):
    table = hall("@d", d="dog", hero={"hd": hd})
    table.do(*orders, "wait")
    assert table.one(events.Attacked).defence.edge.pushes == table.hero.stress == pushes


def test_roll_5_saves_follow_the_standing_order():
    table = hall("@m", m="myconid", hero={"hd": 1}).load(attack=[15])
    table.do("step e")
    assert table.first(events.SaveRolled).roll.edge.pushes == 1


def test_roll_5_the_first_order_pushes_only_over_five_percent():
    assert [StandingOrder().pushes_for(risk, 9) for risk in (0.05, 0.051)] == [0, 1]


@pytest.mark.parametrize(
    ("rows", "buffs", "breaks"),
    [
        (["@d"], (), ()),
        (["@dF"], ("flank",), ()),
        (["@dB"], (), ()),
        (["d@d"], (), ("flanked",)),
        (["d@d", ".d."], (), ("crowded",)),
    ],
)
def test_roll_6_allies_and_crowds(rows, buffs, breaks):
    assert edge(hall(*rows, d="dog"), "step e") == (buffs, breaks)


@pytest.mark.parametrize(("condition", "reason"), [("blinded", "dark"), ("dizzy", "hampered")])
def test_roll_6_the_heros_handicaps(condition, reason):
    table = hall("@d", d="dog")
    table.hero.conditions[condition] = 5
    assert edge(table, "step e") == ((), (reason,))


def test_roll_6_a_foe_in_the_dark():
    assert edge(hall("@d", d="dog", lit=False), "step e") == ((), ("dark",))


def test_roll_6_shooting_with_a_foe_beside_you():
    table = hall("d@..e", d="dog", e="dog", gear=["sling"])
    assert edge(table, f"shoot {table['e'].id}") == ((), ("pressed",))


def test_roll_6_a_foe_that_has_not_seen_you_is_surprised():
    table = hall("@.......m", m="myconid", gear=["bow", "ammo"], lit=False, mood=Mood.IDLE)
    assert edge(table, "wait", f"shoot {table['m'].id}") == (("surprise",), ())
