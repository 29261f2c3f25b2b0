import pytest

from game.engine import events
from game.gm.rivals import members
from game.rules.chance import Stream
from game.rules.npcs import Reaction
from game.world import make
from game.world.state.creatures import Mood
from game.world.state.rivals import RivalStage
from tests.support.delve import a_delve, dive, stand
from tests.support.stage import hall

INGOT = {"$": "silver-ingot", "*": "first-wick"}


def company(table, name):
    order = Stream(table.state.seed, "companies").shuffled(table.world.mode.rivals)
    table.state.rivals, table.state.companies = None, order.index(name)
    members.set_out(table.world)
    return table.state.rivals


def met(*rows, name="learned-society", sack=(), **options):
    """The company has just come down the stairs."""
    table = hall(*rows, **INGOT, **options)
    rivals = company(table, name)
    rivals.depth, table.state.tally.deepest = 1, 1
    rivals.sack = [make.item(table.state, table.world.content.items[kind]) for kind in sack]
    table.do("wait")
    table.leader = table.world.members(rivals.group)[0]
    return table, rivals


YARD = (".......", "<.....@", ".......")


def test_rival_1_they_come_after_four_turns_and_walk_to_the_best_loose_treasure():
    table = hall("<..........", "..........@", "$........g$", g="pay-box", **INGOT)
    rivals = company(table, "learned-society")
    table.world.floor.items[-1].item.value = 9000
    table.do(*["search"] * 4)
    assert table.one(events.RivalsMoved).first
    rivals.turns = 4
    table.do("wait")
    assert (table.one(events.RivalsSetOut).what.value, rivals.sack) == (9000, [])
    table.do(*["wait"] * 6)
    assert [item.value for item in rivals.sack] == [9000]


@pytest.mark.parametrize(("name", "taken"), [("widows", False), ("brothers-grabb", True)])
def test_rival_1_a_lamp_keeps_treasure_from_all_but_claim_jumpers(name, taken):
    table, rivals = met("<.........", "....$....@", name=name)
    table.world.floor.rooms[0].held, rivals.turns = True, 5
    table.do("wait")
    assert bool(table.all(events.RivalsSetOut)) is taken


def test_rival_1_guarded_treasure_is_left_alone():
    table, rivals = met("<.........", "@.......$d", d="dog", mood=Mood.ASLEEP)
    table.world.floor.items[0].hoard, rivals.turns = table["d"].group, 5
    table.do("wait")
    assert not table.all(events.RivalsSetOut)


def test_rival_1_the_beaten_leave_their_sack_and_the_prize_is_never_lost_with_them():
    table, _ = met(*YARD, sack=["silver-ingot", "first-wick"])
    table.world.floor.monsters.clear()  # As if they had gone down a shaft.
    table.do("wait")
    assert (table.one(events.RivalsBeaten).count, table.view.rivals) == (2, None)
    assert {find.item.kind for find in table.view.finds} == {"silver-ingot", "first-wick"}


def test_rival_2_off_the_floor_they_take_only_from_floors_that_have_been_seen():
    table = dive(a_delve(), 2)
    rivals = company(table, "learned-society")
    rivals.depth, rivals.turns = 1, 4
    table.do("wait")
    assert table.one(events.RivalsTook).depth == 1
    rivals.depth, rivals.turns = 3, 8
    table.do("wait")
    assert (table.all(events.RivalsTook), 3 in table.state.floors) == ([], False)


def test_rival_2_they_keep_within_a_floor_of_the_heros_deepest():
    table = dive(a_delve(), 2)
    rivals = company(table, "widows")
    rivals.depth, rivals.turns = 3, 99
    table.do("wait")
    assert rivals.depth == 3
    stand(table, table.world.floor.down).do("descend")
    assert rivals.depth == 4


def test_rival_2_with_the_prize_they_camp_below_the_way_out_and_never_leave():
    table = dive(a_delve(), 11)
    rivals = company(table, "widows")
    rivals.depth, rivals.turns = 12, table.world.mode.prize_turns
    table.do("wait")
    assert table.one(events.RivalsTook).prize
    for _ in range(20):
        rivals.turns += 2
        table.world.floor.monsters = [m for m in table.world.monsters if m.group == rivals.group]
        table.do("wait")
    assert (rivals.depth, rivals.stage, table.view.rivals.has_prize) == (1, RivalStage.CAMPED, True)
    assert table.run.ending is None


def test_rival_3_paid_they_leave_the_floor_and_will_take_a_note_of_hand():
    table, rivals = met(*YARD)
    table.hero.gold, table.hero.savings = 0, 40
    table.do(f"talk {table.leader.id} toll", "wait", "wait")
    assert (table.hero.wealth, rivals.depth, table.world.monsters) == (0, 2, [])


def test_rival_3_the_prize_can_be_bought_back():
    table, rivals = met(*YARD, sack=["first-wick"])
    rivals.stage, table.hero.savings = RivalStage.CAMPED, 40 * 3 * 8
    table.do(f"talk {table.leader.id} toll")
    assert (table.view.homeward_bound, table.hero.wealth) == (True, 0)


@pytest.mark.parametrize(("roll", "robbed"), [(20, True), (1, False)])
def test_rival_3_their_sack_can_be_robbed_once(roll, robbed):
    table, _ = met("...", "<@.", "...", sack=["silver-ingot", "pay-box"])
    mark = next(m for m in table.view.monsters if any(o.topic == "rob" for o in m.overtures))
    table.load(sneak=[roll], watch=[12]).do(f"talk {mark.id} rob")
    assert ("pay-box" in table.kinds(), bool(table.state.fight)) == (robbed, not robbed)
    assert table.refused(f"talk {mark.id} rob") == "will-not-listen"


def partnered(name):
    table, rivals = met("........", "<...*@._", "........", name=name, hero={"wil": 8})
    table.load(talk=[20]).do(f"talk {table.leader.id} recruit")
    assert (len(table.state.followers), table.world.monsters) == (3, [])
    return table, rivals


def test_rival_3_partners_take_their_pick_at_the_next_safe_place():
    table, rivals = partnered("widows")
    table.give("silver-ingot"), table.give("pay-box")
    table.do("step e", "step e")
    assert table.one(events.RivalsParted).what.kind == "pay-box"
    assert (table.one(events.Banked).gold, table.state.followers, rivals.depth) == (380, [], 2)


@pytest.mark.parametrize(("name", "turns"), [("widows", False), ("gilt-company", True)])
def test_rival_3_ruthless_partners_turn_on_the_prize(name, turns):
    table, _ = partnered(name)
    table.do("step w", f"take {table['*'].id}")
    assert bool(table.all(events.RivalsTurned)) is turns
    assert len(table.state.followers) == (0 if turns else 3)


def test_rival_3_the_last_of_a_broken_company_take_a_bribe_out_of_the_savings():
    table, _ = met(*YARD)
    table.state.rivals, table.world.group(table.leader).reaction = None, Reaction.HOSTILE
    table.hero.gold, table.hero.savings = 9, 5000
    table.load(talk=[20], doubt=[1]).do(f"talk {table.leader.id} bribe")
    price = table.one(events.Talked).gold
    assert price > 9
    assert (table.hero.gold, table.hero.savings) == (9, 5000 - price)
