"""What was done on the way down, and what comes of it."""

from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.engine import events
from game.engine.context import Context
from game.gm.encounters import changing_later_rooms, deals
from game.gm.npcs import reaction
from game.gm.npcs.hunting import prey
from game.packs.definitions import Want
from game.packs.load import load_packs
from game.packs.occasions import Occasion
from game.play.live_run import LiveRun
from game.play.walks.base import Stop
from game.play.walks.homeward import Escape
from game.storage.saves import state_checks
from game.text.log.narrate import narrate
from game.text.story.chronicle import homecoming, story
from game.world.grid.geometry import bearing, distance
from game.world.state.creatures import Delay
from game.world.state.story import Beat
from tests.support.screen import Screen
from tests.support.stage import Table

PACK = Path(__file__).parents[2] / "support" / "flight.toml"
content = cache(lambda: load_packs([PACK]))


class Raid(Table):
    """A tough hero alone, who is put wherever the next thing happens."""

    def __init__(self):
        run = LiveRun("flight", mode="flight", quick=True, content=content())
        super().__init__(run.world.state, run.content)
        self.state.followers.clear()
        self.hero.inventory[:] = [x for x in self.hero.inventory if x.lit]
        self.hero.wearing, self.hero.held, self.hero.hd = None, [], 12

    def onto(self, pos):
        """By a step that leads away from the stairs up."""
        self.hero.pos = (pos[0] + (1 if self.world.floor.up[0] > pos[0] else -1), pos[1])
        return self.do(f"step {bearing(self.hero.pos, pos).value}")

    def look_in(self, number=0):
        self.staging = self.world.floor.stagings[number]
        self.onto(self.staging.door)
        return self

    def win(self, number):
        wager = self.staging.wagers[number]
        if wager.bearer:
            self.hero.pos = (wager.pos[0], self.staging.door[1])
            return self.do(f"talk {wager.bearer} free")
        self.hero.pos = wager.pos
        return self.do(f"take {wager.errand.mark}")

    def stairs(self, verb):
        self.hero.pos = self.world.floor.up if verb == "ascend" else self.world.floor.down
        return self.do(verb)

    def fetch_the_prize(self):
        self.stairs("descend")
        self.look_in(0).do("forgo")
        self.look_in(1).win(0)
        return self

    def waiting(self):
        return [x for x in self.world.monsters if not (x.name or x.keeper)]


def test_stake_7_the_living_wait_in_their_room_the_bolder_for_each_stake_lost():
    table = Raid().look_in()
    cell = table.staging
    table.do("forgo")
    assert table.one(events.GrudgeHeld) == events.GrudgeHeld(3, 2)
    assert table.view.grudges == 3
    table.fetch_the_prize().stairs("ascend")
    assert table.one(events.Waylaid) == events.Waylaid("cell", ("knocker",) * 3)
    assert [(x.skill, x.part, x.pos == cell.door) for x in table.waiting()] == [
        (3, "holds", True), (3, "hits", False), (3, "hits", False),
    ]  # fmt: skip
    assert story(table.world.content, table.view)[1] == (
        f"Floor 1. At the cell, {table.hero.name} came away without the porter and the wage bag."
    )
    state_checks.check(table.state, table.world.content)


def test_stake_7_the_paid_and_the_dead_do_not_come_back():
    paid, fought = Raid().look_in(), Raid().look_in()
    paid.give("supply"), paid.give("supply")
    paid.do(f"talk {paid.world.monsters[0].id} bribe")
    hitter = next(x for x in fought.world.monsters if x.part == "hits")
    fought.hero.pos, hitter.hd = (hitter.pos[0], fought.staging.door[1]), 0
    fought.load(attack=[19], defence=[1]).do(f"strike {hitter.id}")
    assert (paid.staging.grudges, [x.holds for x in fought.staging.grudges]) == ([], [True])


def test_stake_7_a_holder_bars_the_way_until_it_is_dashed_past():
    table = Raid().look_in()
    cell = table.staging
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    holder, *others = table.waiting()
    table.world.floor.monsters[:] = [holder]
    table.hero.pos = (cell.door[0] + (1 if cell.exit[0] > cell.door[0] else -1), cell.door[1])
    table.do("wait")
    walk = Escape(lambda command: not table.run.refusal(command))
    assert (walk.next_step(table.view), len(others)) == (Stop.BARRED, 2)
    table.load(dash=[20, 1]).do(walk.proposal)
    assert holder.part is None


def test_stake_7_whoever_was_freed_bars_the_door_behind_the_party():
    table = Raid().look_in()
    cell = table.staging
    table.win(0), table.win(1)
    assert not table.state.followers
    table.fetch_the_prize().stairs("ascend")
    table.world.floor.monsters.clear()
    table.hero.pos = cell.door
    behind = table.view.pursuit.goes
    table.do(f"step {bearing(cell.exit, cell.door).value}")
    assert table.one(events.DoorBarred) == events.DoorBarred("Slam.", 7)
    assert table.world.floor.terrain_at(cell.door) == "barred-way"
    assert table.view.pursuit.goes > behind + 5


def facing_a_dog_in_a_door(tiles_off):
    """On the way home, and nobody else is on the floor."""
    table = Raid().look_in()
    cell = table.staging
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    holder = table.waiting()[0]
    table.world.floor.monsters[:] = [holder]
    holder.kind, inward = "dog", 1 if cell.exit[0] > cell.door[0] else -1
    table.hero.pos = (cell.door[0] + inward * tiles_off, cell.door[1])
    table.do("wait")
    return table, holder


def test_the_run_for_home_stops_before_a_go_that_could_end_in_death():
    table, _ = facing_a_dog_in_a_door(5)
    table.hero.hd, table.hero.wounds = 1, 3
    walk = Escape(lambda command: not table.run.refusal(command))
    for _ in range(2):
        table.do(walk.next_step(table.view))
    assert walk.next_step(table.view) is Stop.ENDS_IN_REACH


def test_time_2_no_scene_waits_on_the_road_once_the_prize_is_out():
    table = Raid().look_in()
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    table.load(road=[1, 1]).stairs("ascend")
    assert table.run.ending == "won"


def test_stake_8_the_keeper_takes_every_stair_and_the_sanctuary_is_no_refuge():
    table = Raid().look_in()
    table.do("forgo")
    keeper = table.fetch_the_prize().world.keeper
    assert table.all(events.SanctuariesFailed)
    assert (table.world.full_armor(keeper), table.world.speed(keeper)) == (11, "normal")
    table.stairs("ascend")
    assert table.view.haven is None
    table.do(*["wait"] * (table.view.pursuit.goes + 1))
    assert keeper in table.world.hunters


def test_stake_7_those_who_wait_take_a_treasure_and_no_threat():
    table = Raid().look_in()
    cell = table.staging
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    table.hero.pos, holder = cell.exit, table.waiting()[0]
    assert table.refused(f"talk {holder.id} threaten") == "will-not-listen"
    assert table.refused(f"talk {holder.id} bribe") == "cannot-pay"
    table.give("wage-bag").value = 300
    table.do(f"talk {holder.id} bribe")
    assert (table.waiting(), "wage-bag" in table.kinds()) == ([], False)


def test_stake_8_its_ransom_is_a_stake_and_its_bargain_is_kept():
    table = Raid()
    table.stairs("descend")
    table.look_in(0).win(0)
    table.look_in(1)
    table.give("shift-gong"), table.give("worry-stone")
    table.do(f"talk {table.world.keeper.id} bribe")
    assert table.kinds() == ["torch", "worry-stone", table.state.prize]
    assert [stake.outcome for stake in table.view.encounter.stakes] == ["done", "failed"]
    table.do(*["wait"] * 12)
    assert (table.world.keeper, table.view.pursuit, table.view.offer) == (None, None, ())


def test_threat_1_lost_stakes_fill_the_clock_and_the_move_was_told_beforehand():
    table = Raid().look_in()
    table.state.gm_clock.filled, foretold = 8, table.view.threat.move
    table.do("forgo")
    assert (table.one(events.ThreatMoved).move, table.view.gm_clock) == (foretold, (0, 10))
    assert table.view.threat.move != foretold


@pytest.mark.parametrize("first", range(3))
def test_threat_1_a_rest_lets_it_skim_join_or_warn_the_next_encounter(first):
    table = Raid().look_in()
    table.do("forgo")
    table.state.threat.first, table.hero.pos, table.hero.stress = first, table.world.floor.down, 1
    table.do("wait", "rest")
    table.stairs("descend")
    [stake], cast = table.look_in().view.encounter.stakes, table.view.encounter.cast
    skimmed = table.staging.wagers[0].value - stake.value
    assert (bool(skimmed), len(cast), stake.goes) == [(True, 1, 9), (False, 3, 9), (False, 1, 8)][
        first
    ]
    table.do("forgo")
    table.look_in(1).win(0)
    table.stairs("ascend")
    assert table.one(events.ThreatWaits) == events.ThreatWaits("widows", 3, skimmed)
    leader = table.world.creature_at(table.world.floor.up)
    assert (leader.name, sum(x.value for x in leader.inventory)) == ("Mother Garrity", skimmed)
    table.hero.pos = table.world.anywhere_near(leader.pos, table.world.gait(table.hero))
    table.load(attack=[20], defence=[1]).do(f"shove {leader.id}")
    assert sum(x.item.value for x in table.world.floor.items_at(leader.pos)) == skimmed


def test_hero_5_what_is_spent_at_a_hoist_comes_off_the_score():
    table = Raid().look_in()
    table.win(1)
    table.win(0)
    table.hero.pos = table.world.floor.down
    table.do("wait")
    before = table.view.tally.score
    table.do("buy supply")
    assert before - table.view.tally.score == table.one(events.Bought).gold > 0


def test_threat_1_a_bargain_with_the_keeper_lets_it_hire_two():
    table = Raid()
    table.stairs("descend")
    table.look_in(0).win(0)
    table.look_in(1)
    table.state.gm_clock.filled, hired = 0, table.state.threat.hired
    table.do(f"talk {table.world.keeper.id} bribe")
    assert table.state.threat.hired == hired + 2


def test_stake_8_the_keeper_does_not_stop_for_a_straggler():
    table = Raid().look_in()
    table.do("forgo")
    keeper = table.fetch_the_prize().world.keeper
    table.hero.pos = table.staging.door
    straggler = LiveRun("flight", quick=True, content=content()).world.state.followers[0]
    table.state.followers.append(straggler)
    straggler.pos = table.world.anywhere_near(keeper.pos, table.world.gait(straggler))
    assert straggler not in prey(table.world, keeper)
    table.hero.pos = table.world.anywhere_near(straggler.pos, table.world.gait(straggler))
    assert straggler in prey(table.world, keeper)


def test_the_shove_key_is_for_whoever_holds_the_way_out():
    table = Raid().look_in()
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    world = table.world
    leader = world.creature_at(world.floor.up)
    table.hero.pos = world.anywhere_near(leader.pos, world.gait(table.hero))
    screen = Screen.at(table)
    assert sum(distance(x.pos, table.hero.pos) == 1 for x in world.monsters) > 1
    shoves = (x for x in screen.press("e").run.view().news if isinstance(x, events.Shoved))
    assert next(shoves).target.id == leader.id


def test_stake_9_the_keeper_stops_a_go_for_each_50_gp_that_is_dropped():
    table = Raid().look_in()
    table.do("forgo")
    keeper = table.fetch_the_prize().world.keeper
    bag, chest = table.give("wage-bag"), table.give("pay-chest")
    bag.value, chest.value = 199, 5000
    table.stairs("ascend")
    before = table.view.pursuit
    assert [(item.id, goes) for item, goes in before.baits] == [(bag.id, 3), (chest.id, 12)]
    table.do(f"drop {bag.id}")
    assert (table.view.pursuit.goes, keeper.inventory[-1]) == (before.goes + 3, bag)
    table.do(f"drop {chest.id}")
    assert (table.view.pursuit.goes, table.view.pursuit.baits) == (before.goes + 15, ())
    assert "stops to count it for 12 goes" in narrate(content(), table.view.news)[0].text


def test_stake_9_the_prize_and_each_floor_that_is_climbed_clear_3_stress_once():
    table = Raid().look_in()
    table.do("forgo")
    table.hero.stress = 8
    assert table.fetch_the_prize().hero.stress == 5
    for verb in ("ascend", "descend", "ascend"):
        table.stairs(verb)
        assert table.hero.stress == 2


def test_stake_9_the_prize_is_no_bait():
    table = Raid().look_in()
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    prize = table.item(table.state.prize)
    prize.value = 5000
    assert table.view.pursuit.baits == ()
    table.do(f"drop {prize.id}")
    assert [lying.item for lying in table.world.floor.items_at(table.hero.pos)] == [prize]


def test_stake_7_no_more_than_four_wait_on_a_floor():
    table = Raid().look_in()
    changing_later_rooms.add_grudges(table.world, table.staging, 3)
    table.do("forgo")
    assert len(table.staging.grudges) == 6
    assert (table.one(events.GrudgeHeld), table.view.grudges) == (events.GrudgeHeld(4, 2), 4)
    table.fetch_the_prize().stairs("ascend")
    assert len(table.waiting()) == 4


def test_stake_7_three_of_them_take_the_cheapest_treasure_that_is_worth_300():
    table = Raid().look_in()
    cell = table.staging
    table.do("forgo")
    table.fetch_the_prize().stairs("ascend")
    table.hero.pos = cell.exit
    for value in (500, 300, 299):
        table.give("wage-bag").value = value
    table.do(f"talk {table.waiting()[0].id} bribe")
    assert [x.value for x in table.hero.inventory if x.kind == "wage-bag"] == [500, 299]


def test_threat_1_a_full_clock_waits_for_the_end_of_a_fight():
    table = Raid().look_in()
    table.do(f"step {bearing(table.staging.door, table.staging.exit).value}")
    table.state.gm_clock.filled = 10
    table.do("wait")
    assert table.state.fight and not table.all(events.ThreatMoved)
    table.world.floor.monsters.clear()
    table.do("forgo")
    assert table.all(events.ThreatMoved)


def test_threat_1_one_who_was_lent_and_killed_does_not_wait_at_the_way_out():
    table = Raid().look_in()
    table.do("forgo")
    table.state.threat.first, table.hero.pos, table.hero.stress = 1, table.world.floor.down, 1
    table.do("wait", "rest")
    table.stairs("descend")
    lent = next(x for x in table.look_in().world.monsters if x.id in table.state.threat.lent)
    table.hero.pos = table.world.anywhere_near(lent.pos, table.world.gait(table.hero))
    lent.hd, lent.wearing = 0, None
    table.load(attack=[20], defence=[1]).do(f"strike {lent.id}")
    assert lent.dead
    table.look_in(1).win(0)
    table.stairs("ascend")
    names = [monster.name for monster in table.world.monsters]
    assert "Mother Garrity" in names and lent.name not in names


def test_stake_7_a_foe_in_an_earned_door_does_not_hold_it_open():
    table = Raid().look_in()
    cell = table.staging
    table.win(0), table.win(1)
    table.fetch_the_prize().stairs("ascend")
    holder, homeward = table.waiting()[0], bearing(cell.exit, cell.door)
    table.world.floor.monsters[:] = [holder]
    holder.pos, table.hero.pos = cell.door, homeward.of(cell.door)
    table.do(f"step {homeward.value}")
    assert table.world.floor.terrain_at(cell.door) == "barred-way"
    assert table.world.floor.rooms[cell.room].holds(holder.pos)


@pytest.mark.parametrize("depth", [1, 2])
def test_a_keeper_who_is_slain_on_any_floor_does_not_follow_the_hero_out(depth):
    view = LiveRun("slain", quick=True).view()
    slain = replace(view, chronicle=(Beat(depth, Occasion.DEATH, "monster", "tallow-abbot"),))
    assert "something large stops" in homecoming(load_packs(), view)
    assert "nothing left down there" in homecoming(load_packs(), slain)


def test_a_stake_that_names_its_room_is_told_once():
    beats = [
        Beat(1, Occasion.DONE, "encounter", "king-post", "first nugget"),
        Beat(1, Occasion.FAILED, "encounter", "king-post", "king post"),
    ]
    view = replace(LiveRun("slain", quick=True).view(), chronicle=tuple(beats))
    assert story(load_packs(), view) == [
        f"Floor 1. {view.hero.name} went for the first nugget, and let the king post go."
    ]


def test_stake_7_a_holder_who_is_shot_and_cannot_shoot_back_leaves_its_door():
    table, holder = facing_a_dog_in_a_door(4)
    door, holder.hd = holder.pos, 12
    table.give("bow"), table.give("ammo")
    table.load(attack=[19], defence=[1]).do(f"shoot {holder.id}", "wait")
    assert (holder.part, holder.pos == door) == ("hits", False)


def test_stake_9_a_blow_at_its_court_does_not_stop_the_keeper_counting():
    table = Raid().look_in()
    table.do("forgo")
    keeper = table.fetch_the_prize().world.keeper
    courtier = replace(deepcopy(keeper), id=9999, keeper=False)
    keeper.mind.delay, keeper.mind.delayed = 12, Delay.BAITED
    reaction.provoke(Context(table.world, table.dice), courtier, table.hero)
    assert keeper.mind.delay == 12
    reaction.provoke(Context(table.world, table.dice), keeper, table.hero)
    assert keeper.mind.delay == 0


def test_stake_6_a_treasure_buys_no_more_than_five_times_its_worth():
    table = Raid().look_in()
    cell, bag = table.staging, table.give("wage-bag")
    cell.wants, cell.sells, cell.wagers[1].value = Want.TREASURE, 1, 1000
    bag.value = 199
    assert deals.price(table.world, cell) == []
    bag.value = 200
    assert deals.price(table.world, cell) == [(table.hero, bag)]
