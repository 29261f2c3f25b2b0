"""Powers that wind up: when they land, on whom, and what they cost."""

from itertools import chain, product

import pytest

from game.engine import events
from game.play.live_run import LiveRun
from game.storage.journal import Header
from game.storage.saves import snapshot, state_checks
from game.world.state.creatures import Mood
from tests.engine.tricks import OURS, THEIRS, band, by_round, content, shocks, yard
from tests.support.stage import LoadedDice


def wound_up(*rows, kind="pounder", initiative=OURS, **options):
    """Round 2, on the hero's go, with the blow of ``p`` announced."""
    table = yard(*rows, p=kind, **options).load(initiative=initiative)
    table.do("wait")
    assert table.all(events.Foretold) and not table.all(events.Landed)
    return table


def marks(table):
    return [list(intent.tiles) for intent in table.view.intents]


def test_fight_9_it_is_announced_and_its_tiles_are_marked():
    table = wound_up(".@..p", kind="spitter")
    assert table.one(events.Foretold).at_hero
    assert (marks(table), table.hero.wounds) == ([[(4, 1), (3, 1), (2, 1), (1, 1)]], 0)


@pytest.mark.parametrize("orders", list(product([OURS, THEIRS], repeat=3)))
def test_fight_9_one_go_for_the_hero_and_two_of_its_own_whoever_wins_initiative(orders):
    table = yard("@p", p="pounder").load(initiative=chain(*orders))
    table["p"].mind.delay = 1  # So that it winds up in round 2, which either side may begin.
    goes = [table.do("wait") for _ in range(4)]
    warned, struck = (
        next(n for n, go in enumerate(goes) if any(isinstance(event, kind) for event in go))
        for kind in (events.Foretold, events.Landed)
    )
    table.news = tuple(chain(*goes))
    assert struck == warned + 1
    assert (by_round(table, events.Foretold), by_round(table, events.Attacked)) == ([2], [4])


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
@pytest.mark.parametrize(("go", "wounds"), [(["step w", "step w"], 0), (["step w", "wait"], 4)])
def test_fight_9_a_whole_go_is_two_steps_and_it_lands_on_whoever_is_there(initiative, go, wounds):
    table = wound_up("..@.....p", kind="bomber", initiative=initiative)
    table.do(go[0])
    assert not table.all(events.Landed)
    table.do(go[1])
    assert (table.one(events.Landed).missed, table.hero.wounds) == (not wounds, wounds)


def test_fight_9_a_fight_that_begins_with_a_step_leaves_a_whole_go():
    table = yard(".@+...p", p="pounder", mood=Mood.IDLE).load(initiative=THEIRS, reaction=[1, 1])
    table.do("step e")
    assert table.one(events.Foretold).at_hero
    table.do("step w")
    assert not table.all(events.Landed)
    table.do("wait")
    assert table.one(events.Landed).missed


def test_fight_9_what_is_set_off_in_mid_go_waits_for_the_next():
    table = yard("...f@.........m", f="fuse")
    table.do("step w")
    assert [intent.due for intent in table.view.intents] == [False]
    table.do("wait", "step w")
    assert not table.all(events.Landed)
    table.do("step w")
    assert (table.one(events.Landed).missed, table.hero.wounds) == (True, 0)


@pytest.mark.parametrize(
    ("go", "wounds"), [(["step e", "step e"], 0), (["step e", "wait"], 4), (["wait"], 4)]
)
def test_fight_9_out_of_a_fight_it_lands_after_two_steps(go, wounds):
    table = yard("@f...", f="fuse")
    table.do("step e", *go[:-1])
    assert table.all(events.Foretold) and not table.all(events.Landed)
    table.do(go[-1])
    assert (len(table.all(events.Landed)), table.hero.wounds) == (1, wounds)


def test_fight_9_it_waits_for_a_helpless_hero_to_have_a_go():
    table = yard(".@..p", p="pounder")
    table.hero.conditions["paralysed"] = 4
    table.do("wait")
    assert (table.state.fight.round, table.hero.wounds, marks(table)) == (5, 0, [[(2, 1)]])
    table.do("step w", "wait")
    assert table.one(events.Landed).missed


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
@pytest.mark.parametrize("before", [[], ["step w"]])
def test_fight_9_a_run_saved_under_a_mark_goes_on_the_same(tmp_path, initiative, before):
    table = wound_up("..@..p", kind="bomber", initiative=initiative)
    table.do(*before)
    blank = dict.fromkeys(("version", "seed", "mode", "started", "content"), "")
    header = Header(format=2, edition=1, hashing=1, quick=False, copy="1-", **blank)
    path = tmp_path / snapshot.NAME
    path.write_bytes(snapshot.encode(table.run.progress(), header, 0))
    progress = snapshot.read(path).progress
    state_checks.check(progress.state, content())
    resumed = LiveRun.resume(progress, content(), LoadedDice())
    assert resumed.view().intents == table.view.intents != ()
    assert (*chain(*(resumed.apply("wait") for _ in range(3))),) == table.do(*["wait"] * 3)
    assert table.all(events.Landed)


@pytest.mark.parametrize("kind", ["pounder", "spitter", "ram"])
@pytest.mark.parametrize(("command", "wounds"), [("wait", 4), ("close e", 0)])
def test_fight_9_a_shut_door_stops_what_has_to_cross_it(kind, command, wounds):
    table = wound_up("@'..p", kind=kind)
    table.do(command)
    assert (table.world.floor.intents, table.world.hunters) == ([], [table["p"]])
    assert table.hero.wounds == wounds


@pytest.mark.parametrize(("armor", "broken"), [(0, True), (3, False)])
def test_fight_9_a_wound_from_the_hero_breaks_it_off(armor, broken):
    table = wound_up("@p")
    if armor:
        table["p"].wearing = table.give("light-armor", table["p"]).id
    table.do("step e")
    assert (bool(table.all(events.BrokenOff)), table.hero.wounds) == (broken, 0 if broken else 4)


def test_fight_9_a_wound_from_a_follower_does_not():
    table = wound_up("@pF")
    table.do("wait")
    assert (table["p"].wounds, table.hero.wounds, table.all(events.BrokenOff)) == (6, 4, [])


@pytest.mark.parametrize("how", ["moved", "helpless"])
def test_fight_9_being_moved_or_made_helpless_breaks_it_off(how):
    table = wound_up("@p...")
    if how == "helpless":
        table["p"].conditions["paralysed"] = 2
    table.do(f"shove {table['p'].id}" if how == "moved" else "wait")
    assert (len(table.all(events.BrokenOff)), table.all(events.Landed)) == (1, [])


@pytest.mark.parametrize("condition", ["beguiled", "frightened"])
def test_fight_9_charm_or_fear_breaks_it_off(condition):
    table = wound_up("@p...")
    table["p"].conditions[condition] = 2
    table.do("wait")
    assert (len(table.all(events.BrokenOff)), table.all(events.Landed)) == (1, [])


def test_fight_9_it_dies_with_its_owner():
    table = wound_up("@p....m").load(attack=[20], death=[1, 1, 1])
    table.do("step e")
    assert (table["p"].dead, table.hero.wounds, marks(table)) == (True, 0, [])


@pytest.mark.parametrize("orders", list(product([OURS, THEIRS], repeat=2)))
def test_fight_9_one_that_is_broken_off_still_takes_two_goes(orders):
    table = yard("@p", p="pounder").load(initiative=chain(*orders))
    table.do("wait", "step e", "wait")
    assert by_round(table, events.Attacked) == [2, 3]  # The hero's, and then its first.


def test_fight_9_no_more_are_begun_while_two_are_marked():
    table = wound_up("@....ppp")
    assert len(table.all(events.Foretold)) == len(marks(table)) == 2


@pytest.mark.parametrize(("kind", "rows"), [("spitter", ["....."]), ("bomber", ["....."] * 2)])
def test_fight_9_followers_step_clear(kind, rows):
    table = wound_up("F@..p", *rows, kind=kind)
    assert table["F"].pos in marks(table)[0]
    table.do("wait")
    assert (table.hero.wounds, table["F"].wounds) == (4, 0)


def test_fight_9_followers_step_clear_out_of_a_fight():
    table = yard("...F.", "...@f", f="fuse")
    table.do("step e")
    assert (4, 1) in marks(table)[0]
    table.do("wait")
    assert (table.hero.wounds, table["F"].wounds) == (4, 0)


def test_fight_9_a_follower_with_nowhere_to_go_is_caught():
    table = wound_up("F@..p", kind="spitter")
    table.do("wait")
    assert (table.hero.wounds, table["F"].wounds) == (4, 4)


def test_fight_9_a_charge_stops_at_the_first_creature():
    table = wound_up("F@...p", kind="ram")
    table.do("wait")
    assert (table["p"].pos, table.hero.wounds, table["F"].wounds) == ((3, 1), 4, 0)


def test_fight_9_a_charge_stops_at_a_hazard():
    table = wound_up("@.^..p", kind="ram")
    table.do("wait")
    assert (table["p"].pos, table["p"].wounds, table.hero.wounds) == ((3, 1), 1, 0)


def test_fight_9_a_charge_that_stops_short_is_told_as_a_miss():
    table = wound_up("@.^..p", kind="ram")
    table.do("wait")
    assert table.one(events.Landed).missed


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
def test_fight_9_a_charge_that_meets_a_wall_reels_and_loses_a_third_go(initiative):
    table = yard(".@...p", "......", p="ram").load(initiative=initiative)
    table.do("wait", "step s", *["wait"] * 3)
    assert (table.one(events.Slammed).terrain, table["p"].pos) == ("rock", (1, 1))
    assert by_round(table, events.Attacked) == [4]


def test_fight_9_a_charge_that_meets_a_wall_aslant_reels():
    table = wound_up("....@....", ".........", "........p", kind="ram")
    table.do("step s", "step s")
    assert table["p"].pos[1] == 1
    assert table.all(events.Slammed)


@pytest.mark.parametrize("row", ["@'..p", "@'p"])
def test_fight_9_a_charge_at_a_door_that_has_been_shut_reels(row):
    table = wound_up(row, kind="ram")
    table.do("close e")
    assert (table["p"].pos, table["p"].mind.delayed) == ((3, 1), "reeling")


def test_fight_9_a_charge_that_runs_its_length_does_not_reel():
    table = wound_up("......@..p", "..........", kind="ram")
    table.do("step s", "wait")
    assert (table["p"].pos, table.all(events.Slammed)) == ((2, 1), [])


def test_fight_9_a_charge_into_a_prop_sets_it_off():
    table = wound_up("s.@..p", "......", kind="ram", s="spike")
    table.do("step s", "wait")
    assert (table["p"].wounds, table.tile(1)) == (2, "rock")


def test_fight_12_breaking_an_intent_off_with_a_wound_shakes_them():
    table = wound_up("@p")
    table.do("step e")
    assert table.one(events.Shook).shaken == table.one(events.MoraleRolled).added == 1


@pytest.mark.parametrize("kind", ["spitter", "ram"])
def test_fight_12_steering_an_intent_into_their_own_side_shakes_them(kind):
    table = yard("m.@..p", "......", p=kind)
    table["m"].conditions["stuck"] = 9
    band(table, "pm").do("wait", "step s", "wait")
    assert (table["m"].wounds, table.hero.wounds, table.one(events.Shook).shaken) == (4, 0, 1)


def test_fight_12_a_charge_that_never_reaches_one_of_them_shakes_nobody():
    table = yard("m.@^.p", "......", p="ram")
    table["m"].conditions["stuck"] = 9
    band(table, "pm").do("wait", "step s", "wait")
    assert (table["m"].wounds, table.all(events.Shook)) == (0, [])


def test_fight_12_each_adds_one_up_to_three_and_the_second_calls_for_a_roll():
    table, seen = yard("@m"), []
    for _ in range(4):
        table.do(f"shove {table['m'].id}")
        added = [roll.added for roll in table.all(events.MoraleRolled)]
        seen.append((table.world.group(table["m"]).nerve.shaken, shocks(table), added))
    assert seen == [(1, [], []), (2, ["rattled"], [2]), (3, [], []), (3, [], [])]


@pytest.mark.parametrize(("d6", "sent"), [(2, True), (3, False)])
def test_fight_12_the_routed_may_send_the_nearest_band_of_their_faction(d6, sent):
    table = yard("@t.#w.n.f", w="watchman", n="thug", f="thug", mood=Mood.ASLEEP)
    table.load(morale=[6, 6], warning=[d6]).do("step e", *["wait"] * 6)
    assert table.one(events.WordSpread).warned == sent
    assert [table.world.group(table[x]).reaction for x in "wnf"] == [
        None,
        "hostile" if sent else None,
        None,
    ]


def test_fight_12_those_who_were_paid_to_leave_warn_nobody():
    table = yard("@.t.#n", n="thug", mood=Mood.IDLE).met("t", "indifferent")
    table.hero.gold = 50
    table.load(talk=[20], warning=[1]).do(f"talk {table['t'].id} bribe", *["wait"] * 6)
    assert table.all(events.Escaped) and not table.all(events.WordSpread)
