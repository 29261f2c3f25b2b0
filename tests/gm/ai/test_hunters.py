"""How hunters get at the party, and when followers will not fight them."""

import pytest

from game.engine import events
from game.engine.context import Context
from game.engine.requests import Provoked
from game.gm.npcs import morale
from game.gm.requests import resolve_requests
from game.rules.npcs import Shock
from game.world.state.creatures import Duty, Mood
from tests.engine.tricks import attacks_by, by_round, shocks, yard


def holding(*rows, **options):
    """A hireling who stays put, among hunters that nothing kills or shakes."""
    table = yard(*rows, **options)
    for npc in (*table.state.followers, *table.world.monsters):
        npc.hd = 30
    for follower in table.state.followers:
        follower.duty, follower.fades = Duty.HOLD, 999  # The summoned never stand back.
    return table


def trail(table, monster, goes):
    """Where it is after each go."""
    return [table.do("wait") and monster.pos for _ in range(goes)]


def corridor(depth, door="'"):
    """The hireling fills a passage, so that only one mutt can get at it."""
    return holding(".@Fm.n", *["..###."] * (depth - 1), f"..{door}...", n="mutt")


@pytest.mark.parametrize(("depth", "door"), [(3, "+"), (12, "'")])
def test_fight_13_with_no_way_round_in_sixteen_steps_they_queue_and_keep_still(depth, door):
    table = corridor(depth, door)
    assert trail(table, table["n"], 8) == [(5, 1)] * 8


@pytest.mark.parametrize("depth", [2, 4, 6])
def test_fight_13_they_go_round_a_hireling_who_plugs_the_way_and_never_turn_back(depth):
    table = corridor(depth)
    steps = trail(table, table["n"], depth + 4)
    moves = [pos for pos, last in zip(steps[1:], steps, strict=False) if pos != last]
    assert len(moves) == len(set(moves))
    assert attacks_by(table, table["n"])


def test_fight_13_a_flanker_runs_past_a_hireling_to_the_hero():
    table = holding(".....", ".@Ff.", ".....", f="flanker")
    table.do("wait", "wait")
    assert [blow.target.hero for blow in attacks_by(table, table["f"])] == [True, True]


def test_fight_13_a_flanker_makes_for_the_side_opposite_a_friend():
    table = holding("...f.", ".....", ".....", "..@m.", ".....", f="flanker")
    table.do("wait", "wait")
    assert table["f"].pos[0] == 2
    assert attacks_by(table, table["f"])[0].defence.edge.breaks == ("flanked",)


def test_fight_13_a_flanker_with_no_way_past_fights_the_hireling():
    table = holding("@Ff.", f="flanker")
    table.do("wait", "wait")
    assert [blow.target.id for blow in attacks_by(table, table["f"])] == [table["F"].id] * 2


def lurking(row):
    table = yard(row, u="lurker", lit=False, gear=["torch"])
    table.item("torch").lit = True
    return table


def test_fight_13_a_lurker_waits_outside_the_light_for_four_goes():
    table = lurking("@.....u")
    assert [x for x, _ in trail(table, table["u"], 6)] == [7, 7, 7, 7, 5, 3]


@pytest.mark.parametrize(("row", "wounds"), [("m@.....u", 0), (".@.....u", 1)])
def test_fight_13_a_lurker_comes_at_once_if_it_is_hurt_or_the_party_is_busy(row, wounds):
    table = lurking(row)
    table["u"].wounds = wounds
    assert trail(table, table["u"], 1) == [(6, 1)]


@pytest.mark.parametrize("flame", [True, False])
def test_fight_13_they_shoot_first_at_whoever_carries_a_flame(flame):
    table = holding("F....", "..@..", ".....", "....s", s="slinger")
    table.give("torch", table["F"]).lit = flame
    table.do("wait")
    assert attacks_by(table, table["s"])[0].target.hero != flame


@pytest.mark.parametrize(("kind", "stamps"), [("lurker", True), ("mutt", False)])
def test_fight_13_those_who_see_in_the_dark_stamp_out_a_dropped_flame(kind, stamps):
    table = yard("@...im", i="torch", m=kind, lit=False)
    table["i"].lit = True
    table.do("wait")
    assert (bool(table.all(events.StampedOut)), table["i"].lit) == (stamps, not stamps)


@pytest.mark.parametrize(
    ("row", "d2", "shoves"),
    [
        ("^@t", 1, True),
        ("s.@t", 1, True),
        ("^@t", 2, False),
        ("..@t", 1, False),
        ("^@m", 1, False),
    ],
)
def test_fight_13_half_the_time_folk_shove_whoever_has_a_hazard_or_prop_behind(row, d2, shoves):
    table = yard(row, s="spike").load(shove=[d2])
    table.do("wait")
    assert (bool(table.all(events.Shoved)), bool(table.all(events.Attacked))) == (
        shoves,
        not shoves,
    )
    assert table.hero.wounds == ({"^": 1, "s": 2}[row[0]] if shoves else 3)


@pytest.mark.parametrize(("row", "shoves"), [("@..Ftt", True), ("@..Ft.", False)])
def test_fight_13_folk_shove_a_hireling_who_holds_up_their_friends(row, shoves):
    table = holding(row).load(shove=[1])
    table.do("wait")
    assert table["F"].pos == ((2, 1) if shoves else (4, 1))


@pytest.mark.parametrize(("kind", "wounds"), [("thug", 0), ("mutt", 4)])
def test_fight_13_folk_keep_off_marked_tiles(kind, wounds):
    table = yard("p.@..x", p="bomber", x=kind)
    table.do("wait", "wait")
    assert (len(table.all(events.Landed)), table["x"].wounds) == (1, wounds)


def test_fight_13_folk_shut_a_door_behind_the_hero_once():
    table = yard("'t....@")
    table.do("wait")
    assert (len(table.all(events.DoorShut)), table.tile(1)) == (1, "door")
    table.world.map.set_terrain((1, 1), "open-door")
    table.do("wait")
    assert table.tile(1) == "open-door"


@pytest.mark.parametrize(("kind", "tile"), [("thug", "door"), ("mutt", "open-door")])
def test_fight_13_folk_who_run_shut_a_door_behind_themselves(kind, tile):
    table = yard("@x'....", x=kind).load(morale=[6, 6])
    table.do("step e", "wait")
    assert table.tile(3) == tile


def looking_on(row="..@.Fm", **options):
    table = yard(row, **options)
    table["F"].hd = table["m"].hd = 30
    table["F"].shocks = [Shock.FIRST_WOUND]
    table.world.group(table["m"]).nerve.shocks = list(Shock)
    return table


def test_npc_7_after_three_idle_goes_followers_stand_back_until_the_hero_acts():
    table = looking_on(gear=["sling"])
    table.do(*["wait"] * 4)
    assert (by_round(table, events.StoodBack), len(attacks_by(table, table["F"]))) == ([3], 2)
    table.do(f"shoot {table['m'].id}")
    assert table.all(events.SteppedUp) and attacks_by(table, table["F"])


@pytest.mark.parametrize(
    "deed", ["strike {m}", "shove {m}", "cast bolt x=2 y=1", "use {torch}", "talk {m} feed"]
)
def test_npc_7_any_deed_begins_the_count_again(deed):
    table = looking_on("Fm@", gear=["torch", "rations"]).knowing("bolt")
    table.do("wait", "wait")
    table.load(talk=[1], cast=[2])
    table.do(deed.format(m=table["m"].id, torch=table.item("torch").id), "wait", "wait")
    assert not table.all(events.StoodBack)


@pytest.mark.parametrize(("last", "rolls"), [(["wait"], True), (["step w", "wait"], False)])
def test_npc_7_they_roll_morale_only_for_a_hero_who_stood_still(last, rolls):
    table = looking_on()
    table.do("wait", "wait", *last)
    assert table.all(events.StoodBack)
    assert shocks(table) == [Shock.ABANDONED] * rolls


def test_npc_7_a_slowed_hero_who_steps_has_not_stood_still():
    table = looking_on()
    table.hero.conditions["slowed"] = 9
    table.do("wait", "wait", "step w")
    assert (len(table.all(events.StoodBack)), shocks(table)) == (1, [])


@pytest.mark.parametrize("condition", ["paralysed", "unseen"])
def test_npc_7_goes_spent_helpless_or_hidden_do_not_count(condition):
    table = looking_on()
    table.hero.conditions[condition] = 5
    table.do(*["wait"] * (1 if condition == "paralysed" else 5))
    assert (table.state.fight.round, table.all(events.StoodBack)) == (6, [])


def test_npc_7_goes_with_no_follower_in_a_melee_do_not_count():
    table = looking_on("F@.m")
    table["m"].conditions["stuck"] = table["F"].conditions["stuck"] = 9
    table.do(*["wait"] * 4)
    assert not table.all(events.StoodBack)


def test_npc_7_the_three_goes_must_be_running():
    table = looking_on("@..Fm.")
    table["m"].conditions["stuck"] = table["F"].conditions["stuck"] = 9
    for x in (5, 5, 6, 5):
        table["m"].pos = (x, 1)
        table.do("wait")
    assert not table.all(events.StoodBack)


@pytest.mark.parametrize(("row", "yields"), [("@t", True), ("@t.", False)])
def test_fight_8_cornered_folk_surrender(row, yields):
    table = yard(row).load(morale=[6, 6])
    table.do("step e")
    assert bool(table.all(events.Surrendered)) == yields
    assert (table["t"].mind.mood is Mood.FLEEING) != yields


def test_the_rest_of_the_blow_that_wins_a_surrender_does_not_undo_it():
    table = yard("@t").load(morale=[6, 6])
    context = Context(table.world, table.dice)
    morale.roll_for_group(context, table["t"].group, Shock.THREAT)
    context.requests.append(Provoked(table["t"], table.hero))
    resolve_requests(context)
    assert table.world.peaceful(table["t"])


@pytest.mark.parametrize(("row", "drops"), [("@m", True), ("@m.", False)])
def test_fight_8_only_the_cornered_give_up_what_they_carry(row, drops):
    table = yard(row).load(morale=[6, 6])
    table.give("cup", table["m"])
    table.do("step e")
    assert (bool(table.world.floor.items), table.hero.xp_pending) == (drops, 75)
