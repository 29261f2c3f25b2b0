import pytest

from game.engine import events
from game.packs.load import load_packs
from game.packs.problems import PackError
from game.play.live_run import LiveRun
from game.storage.saves import snapshot, state_checks
from game.storage.saves.recording import header_for
from game.tools.bots.careful import Careful
from game.tools.bots.newcomer import Masher
from game.tools.simulation.sim import play_by_bot
from game.world.grid.geometry import distance
from tests.support.encounters import PACK, at_the_door, cast, goes


def held(table):
    return [item.kind for item in table.hero.inventory if item.value]


def test_stake_1_looking_is_free_and_a_step_in_begins_it():
    table = at_the_door()
    assert table.one(events.EncounterMet).encounter == "runner"
    table.do("wait", "wait", "wait")
    assert (table.view.encounter.phase, goes(table), table.state.fight) == ("waiting", [5, 3], None)
    table.do("step e")
    assert (table.view.encounter.phase, goes(table)) == ("burning", [5, 3])


def test_stake_1_a_shot_from_the_door_uses_the_first_go():
    table = at_the_door()
    table.give("bow"), table.give("ammo")
    table.load(attack=[1]).do(f"shoot {cast(table, 'holds').id}")
    assert goes(table) == [4, 2]


def test_stake_2_a_fuse_burns_a_go_for_two_steps_and_the_runner_keeps_to_it():
    table = at_the_door()
    table.do("step e")
    route = table.view.encounter.stakes[0].route
    table.do("step e", "step w")
    assert (goes(table), cast(table, "runs").pos) == ([4, 2], route[1])
    table.do("wait", "wait")
    assert table.one(events.StakeSettled) == events.StakeSettled("runner", 1, False, "wage-bag")
    assert not any(find.item.kind == "wage-bag" for find in table.view.finds)
    table.do("wait", "wait")
    assert table.hero.stress == 1, "the loss has its effects"


def test_stake_2_the_last_go_is_in_time():
    table = at_the_door()
    table.do("step e", "wait", "wait", "step s")
    table.run.apply("rush")
    table.do("step s")
    table.do(f"take {table.view.encounter.stakes[1].mark}")
    assert held(table) == ["wage-bag"]


def test_stake_2_a_killed_bearer_drops_half_of_a_fragile_stake():
    table = at_the_door()
    table.do("step e")
    runner, whole = cast(table, "runs"), table.view.encounter.stakes[0].value
    runner.hd, table.hero.pos = 0, table.at(4, 1)
    table.give("greatsword")
    table.load(attack=[20], defence=[1]).do(f"strike {runner.id}")
    stake = table.view.encounter.stakes[0]
    assert (stake.goes, stake.outcome, stake.value) == (0, None, whole - whole // 2)


def test_stake_2_a_go_with_a_kill_or_a_power_costs_no_time():
    table = at_the_door()
    table.do("step e", "step e", "wait")
    holder, cane = cast(table, "holds"), table.give("ringmasters-cane")
    holder.hd = 0
    table.load(attack=[20], defence=[1]).do(f"strike {holder.id}")
    x, y = cast(table, "hits").pos
    table.do(f"use {cane.id} x={x} y={y}")
    assert (goes(table), table.hero.stress) == ([4, 2], 1)


def test_stake_1_the_stakes_can_be_given_up_at_the_door():
    table = at_the_door()
    table.do("forgo")
    assert not (table.view.encounter.open or table.world.monsters or table.state.fight)


def test_stake_3_one_acts_in_a_round_on_floor_1_and_all_go_when_the_fuses_are_out():
    table = at_the_door()
    table.do("step e", "step e")
    table.hero.hd, holder = 12, cast(table, "holds")
    for _ in range(5):
        table.do("wait")
        assert len({x.who.id for x in table.all(events.Attacked)}) <= 1
        assert holder.pos == table.at(3, 1)
    assert table.all(events.CastLeft) and not table.world.monsters and not table.state.fight


@pytest.mark.parametrize(("column", "taken"), [(1, True), (8, False)])
def test_stake_3_the_routed_take_only_what_is_within_their_reach(column, taken):
    table = at_the_door()
    table.do("step e")
    thief, table.hero.pos = cast(table, "hits"), table.at(7, 3)
    thief.pos, cast(table, "holds").pos = table.at(column, 4), table.at(8, 2)
    table.world.group(thief).nerve.shaken = 1
    table.load(morale=[6, 6]).do(f"talk {thief.id} threaten")
    assert ("wage-bag" in table.kinds(thief)) == taken
    assert (table.staging.wagers[1].errand.outcome == "failed") == taken


def test_stake_1_with_the_cast_gone_the_fuses_need_not_be_waited_out():
    table = at_the_door()
    table.do("step e")
    assert table.refused("forgo") == "no-threshold"
    table.world.floor.monsters[:] = [cast(table, "runs")]
    table.do("forgo")
    assert not table.state.fight


def test_stake_2_a_power_from_the_door_costs_no_time():
    table = at_the_door()
    x, y = cast(table, "holds").pos
    table.do(f"use {table.give('firedamp-lantern').id} x={x} y={y}")
    assert (table.view.encounter.phase, goes(table)) == ("burning", [5, 3])


def test_stake_4_a_dash_is_a_step_and_a_push_buys_another():
    table = at_the_door()
    assert table.refused("dash e") == "no-hurry"
    table.do("step e", "step e")
    table.load(dash=[20, 1]).do("dash e push=1")
    assert (table.hero.pos, goes(table), table.hero.stress) == (table.at(4, 1), [5, 3], 1)
    table.load(dash=[20, 1]).do("dash e")
    assert held(table) == ["clay-idol"]
    assert table.view.encounter.stakes[0].won == 1


def test_stake_4_a_failed_leap_ends_the_go():
    table = at_the_door()
    table.do("step e")
    table.hero.pos = table.at(2, 2)
    assert table.run.chance("dash e") == pytest.approx(7 / 20)
    assert table.refused("dash w") == "nothing-to-dash"
    table.load(dash=[13]).do("dash e")
    assert (table.hero.pos, goes(table)) == (table.at(2, 2), [4, 2])


def test_stake_4_a_rush_is_a_step_for_a_stress_and_needs_a_slot():
    table = at_the_door()
    table.do("step e", "rush", "step e", "step w")
    assert (goes(table), table.hero.stress) == ([5, 3], 1)
    table.hero.stress += table.view.hero.free_slots
    assert table.refused("rush") == "no-slot-for-stress"


@pytest.mark.parametrize(("roll", "left"), [(20, [7, 5]), (1, [3, 1])])
def test_stake_5_creeping_in_gains_two_goes_or_loses_two(roll, left):
    table = at_the_door()
    table.load(sneak=[roll], watch=[10]).do("creep")
    assert (goes(table), table.view.encounter.unseen) == (left, roll == 20)
    assert not table.view.has_light
    assert table.refused("creep") == "no-threshold"


def test_stake_6_paying_buys_one_stake_and_loses_the_rest():
    table = at_the_door()
    pay = f"talk {cast(table, 'holds').id} bribe"
    assert table.refused(pay) == "cannot-pay"
    table.give("supply"), table.give("supply")
    worth = table.view.encounter.stakes[0].value
    table.do(pay)
    assert [item.kind for item in table.hero.inventory] == ["torch", "clay-idol"]
    assert table.item("clay-idol").value == worth // 2  # Supplies buy only half.
    assert [stake.outcome for stake in table.view.encounter.stakes] == ["done", "failed"]


def test_stake_6_a_failed_bluff_costs_two_goes_and_ends_all_dealing():
    table = at_the_door()
    bluff = f"talk {cast(table, 'holds').id} bluff"
    assert table.run.chance(bluff) == table.view.encounter.bluff[0]
    table.load(talk=[1], doubt=[20]).do(bluff)
    assert (goes(table), table.view.encounter.wants) == ([3, 1], None)


def played_out(run, bot):
    """Its ending, and the number of encounters that were met."""
    met = {x.encounter.encounter for x in play_by_bot(run, bot) if x.encounter}
    return run.ending, len(met)


@pytest.mark.parametrize("seed", ["through-1", "through-2"])
def test_the_masher_dies_or_gets_through_every_encounter(seed):
    run = LiveRun(seed)
    ending, met = played_out(run, Masher(run.content))
    assert ending == "died" or (ending, met) == ("won", 6)


def test_the_careful_bot_gets_through_every_encounter_on_one_of_a_few_seeds():
    runs = (LiveRun(f"through-{n}") for n in range(1, 6))
    results = (played_out(run, Careful(run.content, run.view())) for run in runs)
    assert next((x for x in results if x[0] != "died"), None) == ("won", 6)


def test_a_snapshot_keeps_an_encounter_at_every_stage(tmp_path):
    run, path, stages = LiveRun("kept-1"), tmp_path / "snapshot.json.gz", set()
    header = header_for(run, quick=False, runner="", assisted=True)
    for view in play_by_bot(run, Careful(run.content, run.view())):
        stage = view.encounter and (view.encounter.encounter, view.encounter.phase)
        if stage and stage not in stages:
            stages.add(stage)
            path.write_bytes(snapshot.encode(run.progress(), header, 0))
            state = snapshot.read(path).progress.state
            state_checks.check(state, run.content)
            assert state.floors[view.depth].stagings == run.world.floor.stagings
    assert {phase for _, phase in stages} == {"waiting", "burning", "over", "barred"}


def test_the_sandbox_keeps_an_encounter_as_it_was_built(tmp_path):
    table = at_the_door()
    text = PACK.read_text("utf-8")
    (pack := tmp_path / "trials.toml").write_text(text[: text.rindex("[[encounter")], "utf-8")
    table.run.reload(load_packs([pack]))
    assert goes(table) == [5, 3]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<..H", "#..H", "one `<` in its left wall"),
        ("#X........#", "#X.=......#", "a gap must have a way round"),
        ('at = "$"', 'at = "?"', "`?` is not in the map"),
        ('to = "o"\n', "", "`to` is for one who runs"),
        ('sells = ["R"]', 'sells = ["H"]', "give the `at` of a stake"),
        ('item = "wage-bag"', "prize = true", "the last lair has one `prize`"),
        ('X = { part = "hits"', 'X = { part = "keeps"', "a named foe's lair is met once"),
        ('wants = ["supplies"]', 'wants = ["ransom"]', "a keeper wants its `ransom`"),
    ],
)
def test_a_flawed_encounter_is_refused_with_its_cause(tmp_path, old, new, message):
    text = PACK.read_text("utf-8").replace(old, new)
    if "gap" in message:
        text = text.replace("<..H", "<.H=")
    (pack := tmp_path / "trials.toml").write_text(text, "utf-8")
    with pytest.raises(PackError) as error:
        load_packs([pack])
    assert message in str(error.value)


def test_stake_2_a_runner_who_is_moved_off_its_route_finds_another():
    table = at_the_door()
    table.do("step e")
    runner = cast(table, "runs")
    runner.pos = aside = table.at(5, 4)
    table.do("wait")
    assert distance(runner.pos, aside) <= 2
    assert table.staging.wagers[0].route[-1] == table.at(10, 1)


def test_stake_2_a_wound_costs_a_runner_one_go():
    table = at_the_door()
    table.do("step e")
    runner, table.hero.pos = cast(table, "runs"), table.at(4, 1)
    runner.hd = 30
    table.give("greatsword")
    table.load(attack=[19], defence=[1]).do(f"strike {runner.id}")
    assert goes(table) == [5, 2]
    table.do("wait")
    assert goes(table) == [4, 1]


def test_stake_3_the_routed_leave_what_the_hero_is_as_near_to():
    table = at_the_door()
    table.do("step e")
    thief, table.hero.pos = cast(table, "hits"), table.at(1, 2)
    table.world.group(thief).nerve.shaken = 1
    table.load(morale=[6, 6]).do(f"talk {thief.id} threaten")
    assert thief.mind.mood == "fleeing"
    assert table.staging.wagers[1].errand.outcome is None


def test_stake_4_with_a_full_pack_what_is_caught_lies_at_the_heros_feet():
    table = at_the_door()
    table.do("step e")
    table.hero.pos = table.at(4, 1)
    table.give("supply"), table.give("supply")
    table.hero.stress += table.view.hero.free_slots
    table.load(dash=[20, 1]).do("dash e")
    assert table.kinds() == ["torch", "supply", "supply"]
    assert [x.item.kind for x in table.view.underfoot] == ["clay-idol"]


def test_stake_5_being_noticed_costs_each_fuse_a_go():
    table = at_the_door()
    table.load(sneak=[20], watch=[10]).do("creep", "step e", "step e")
    before = goes(table)
    table.load(dash=[1, 20]).do("dash e")
    assert table.all(events.Noticed)
    assert goes(table) == [left - 2 for left in before]  # The failed dash took the other.


def test_stake_5_a_fuse_keeps_its_last_go_when_the_hero_is_seen():
    table = at_the_door()
    table.staging.wagers[1].goes = 2
    table.load(sneak=[1], watch=[10]).do("creep")
    assert goes(table) == [3, 1]


@pytest.mark.parametrize("roll", [20, 1])
def test_stake_5_a_cast_does_not_deal_with_one_who_has_crept_in(roll):
    table = at_the_door()
    table.give("supply"), table.give("supply")
    deals = {f"talk {cast(table, 'holds').id} {topic}" for topic in ("bribe", "bluff")}
    assert deals <= set(table.run.legal())
    table.load(sneak=[roll], watch=[10]).do("creep")
    assert (table.view.encounter.wants, deals & set(table.run.legal())) == (None, set())


def test_stake_6_a_cast_does_not_deal_after_bloodshed():
    table = at_the_door()
    table.give("supply"), table.give("supply")
    holder = cast(table, "holds")
    holder.hd, pay = 30, f"talk {holder.id} bribe"
    table.do("step e", "step e")
    assert pay in table.run.legal()
    table.load(attack=[19], defence=[1]).do(f"strike {holder.id}")
    assert pay not in table.run.legal()
