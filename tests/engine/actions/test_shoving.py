import pytest

from game.engine import events
from game.world.state.creatures import Mood
from tests.engine.tricks import OURS, THEIRS, attacks_by, by_round, stance, yard


def shove(table, letter="m", then=()):
    table.do(f"shove {table[letter].id}", *then)
    return table


def rooted_after_the_shove(*rows, **options):
    """The mutt misses its next go, so that it can be found where it fell."""
    table = yard(*rows, **options)
    table["m"].mind.delay = 1
    return shove(table)


@pytest.mark.parametrize(("d20", "won"), [(8, True), (7, False)])
def test_fight_10_it_is_an_action_and_an_opposed_str_roll_that_hurts_neither(d20, won):
    table = yard("@m...", hero={"str": 4, "dex": 0}).load(attack=[d20], defence=[10])
    table["m"].mind.delay = 1
    shove(table)
    assert (table.one(events.Shoved).won, table["m"].pos) == (won, (4 if won else 2, 1))
    assert (table.all(events.Harmed), table.state.fight.round) == ([], 2)


def test_fight_10_only_what_is_beside_you_and_can_be_moved():
    table = yard("t@.m")
    table["t"].conditions["stuck"] = 9
    assert [table.refused(f"shove {table[x].id}") for x in "mt"] == ["out-of-reach", "immovable"]


@pytest.mark.parametrize(
    ("row", "options", "buffs", "breaks"),
    [
        ("@mF", {}, ("flank",), ()),
        ("@m.", {"lit": False}, (), ("dark",)),
        ("t@m", {}, (), ("flanked",)),
        ("@m.", {"hero": {"hd": 1}}, (), ()),
    ],
)
def test_fight_10_it_has_the_buffs_and_breaks_of_a_blow(row, options, buffs, breaks):
    edge = shove(yard(row, **options)).first(events.Shoved).roll.edge
    assert (edge.buffs, edge.breaks) == (buffs, breaks)


@pytest.mark.parametrize(("hd", "breaks"), [(4, ()), (5, ("bulk",))])
def test_fight_10_three_more_hit_dice_are_a_break(hd, breaks):
    table = yard("@m..", hero={"hd": 2})
    table["m"].hd = hd
    assert shove(table).one(events.Shoved).roll.edge.breaks == breaks


def test_fight_10_a_sleeper_does_not_roll_and_the_peaceful_take_it_as_an_attack():
    table = yard("@m..", mood=Mood.ASLEEP).load(attack=[1])
    table.world.group(table["m"]).reaction = "friendly"
    shoved = shove(table).one(events.Shoved)
    assert (shoved.won, shoved.defence, stance(table, "m")) == (True, None, "hostile")


@pytest.mark.parametrize(
    ("row", "x", "wounds", "slams", "shakes"),
    [
        ("@m...", 4, 0, [], False),
        ("@m..", 4, 0, [], False),
        ("@m.", 3, 0, ["rock"], True),
        ("@m", 2, 0, ["rock"], True),
        ("@m+.", 2, 0, ["door"], True),
        ("@m^..", 3, 1, [], True),
        ("@m.^.", 4, 1, [], True),
        ("@m.s.", 3, 2, ["spike"], True),
    ],
)
def test_fight_10_it_sends_a_creature_two_tiles_or_into_the_first_thing(
    row, x, wounds, slams, shakes
):
    table = rooted_after_the_shove(row, s="spike")
    assert (table["m"].pos, table["m"].wounds) == ((x, 1), wounds)
    assert [slam.terrain for slam in table.all(events.Slammed)] == slams
    assert bool(table.all(events.Shook)) == shakes


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
def test_fight_10_a_monster_that_is_stopped_short_loses_one_go(initiative):
    table = shove(yard("@m").load(initiative=initiative), then=["wait"])
    assert by_round(table, events.Attacked) == [2]


def test_fight_10_so_does_a_monster_that_stops_it():
    table = shove(yard("@.m", ".t.", "..m").load(initiative=OURS), "t")
    assert table.one(events.Slammed).terrain == ""
    assert (table.cast["m"][1].pos, attacks_by(table, table["t"])) == ((3, 3), [])
    assert attacks_by(table, table["m"])


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
def test_fight_10_reeling_comes_on_top_of_the_two_goes_of_a_wound_up_action(initiative):
    table = yard("@p", p="pounder").load(initiative=initiative)
    table.do("wait", f"shove {table['p'].id}", "wait", "wait")
    assert table.all(events.BrokenOff)
    assert by_round(table, events.Attacked) == [4]


def test_fight_10_a_prop_that_winds_up_leaves_the_hero_a_whole_go():
    table = shove(yard("..@mk", k="keg"), then=["step w"])
    assert table.all(events.Foretold) and not table.all(events.Landed)
    table["m"].conditions["stuck"] = 9
    table.do("step w")
    assert (table.hero.wounds, table["m"].wounds, table.tile(5)) == (0, 4, "rock")


def test_wits_3_a_monster_that_is_shoved_down_a_shaft_is_outwitted():
    table = shove(yard(">@mo", o="shaft").load(save=[1]))
    assert (table.world.monsters, table.hero.xp_pending) == ([], 75)


@pytest.mark.parametrize(
    ("rows", "buffs", "breaks"),
    [
        (["..F", "@m.", "..."], ("flank",), ()),
        ([".F.", "@m.", "..."], (), ()),
        (["t..", ".@m", "..."], (), ("flanked",)),
        ([".t.", ".@m", "..."], (), ()),
        (["t..", "t@m", "..."], (), ("crowded",)),
    ],
)
def test_roll_6_a_flank_is_from_the_far_side(rows, buffs, breaks):
    table = yard(*rows)
    table.do("step e")
    edge = table.first(events.Attacked).roll.edge
    assert (edge.buffs, edge.breaks) == (buffs, breaks)


@pytest.mark.parametrize(("row", "letter"), [("@mF", "F"), ("t@m", "t")])
def test_roll_6_the_helpless_do_not_flank(row, letter):
    table = yard(row)
    table[letter].conditions["paralysed"] = 9
    table.do("step e")
    edge = table.first(events.Attacked).roll.edge
    assert (edge.buffs, edge.breaks) == ((), ())


@pytest.mark.parametrize(
    ("who", "condition", "reason"), [("@", "frightened", "afraid"), ("m", "daunting", "daunting")]
)
def test_roll_6_fear_and_what_a_card_imposes(who, condition, reason):
    table = yard("@m")
    (table.hero if who == "@" else table[who]).conditions[condition] = 9
    table.do("step e")
    assert table.first(events.Attacked).roll.edge.breaks == (reason,)
