import pytest

from game.engine import events
from game.rules.npcs import Reaction
from game.rules.time import ROUND
from game.world.state.creatures import Mood
from tests.engine.tricks import yard
from tests.support.stage import hall


@pytest.mark.parametrize(("dice", "attacks"), [((5, 2), 1), ((3, 3), 1), ((2, 3), 2)])
def test_fight_1_your_side_goes_first_unless_it_rolls_lower(dice, attacks):
    table = hall("@d", d="dog").load(initiative=dice)
    table.do("wait")
    assert table.one(events.Initiative).hero_first == (attacks == 1)
    assert len(table.all(events.Attacked)) == attacks


@pytest.mark.parametrize("go", [["step e", "step e"], ["step w", "step w"], ["wait"]])
def test_fight_1_a_go_is_two_moves_or_ends_with_an_action(go):
    table = hall("..@.d", d="dog")
    table.do(*go[:-1])
    assert (table.state.fight.round, table["d"].pos) == (1, (5, 1))
    table.do(go[-1])
    assert (table.state.fight.round, table.state.clock) == (2, ROUND)


@pytest.mark.parametrize(
    ("kind", "away", "left", "attacks"),
    [
        ("dog", 2, 1, 1),
        ("dog", 3, 1, 0),
        ("dog", 6, 4, 0),
        ("plodder", 1, 1, 1),
        ("plodder", 2, 1, 0),
        ("plodder", 6, 5, 0),
        ("whippet", 3, 1, 1),
        ("whippet", 6, 2, 0),
        ("snapper", 1, 1, 2),
    ],
)
def test_fight_1_monsters_move_and_act_at_their_own_pace(kind, away, left, attacks):
    table = yard("@" + "." * (away - 1) + "m", m=kind)
    table.do("wait")
    assert (table["m"].pos[0] - 1, len(table.all(events.Attacked))) == (left, attacks)


def test_fight_1_pursuers_give_up_twenty_tiles_from_home():
    table = hall("d...@" + "." * 20, d="dog")
    table.do(*["step e"] * 16)
    assert table.state.fight
    table.do("step e")
    assert table.all(events.GaveUp)
    assert not table.state.fight


def test_fight_1_pursuers_give_up_five_rounds_after_losing_sight():
    table = hall("@..........d", d="dog", lit=False)
    table["d"].mind.goal = (9, 1)
    table.do(*["wait"] * 4)
    assert table.state.fight
    table.do("wait")
    assert not table.state.fight


@pytest.mark.parametrize(
    ("kind", "bait", "lured"),
    [
        ("dog", "rations", True),
        ("dog", "silver-ingot", False),
        ("knocker", "silver-ingot", True),
        ("knocker", "first-wick", False),
    ],
)
def test_wits_5_pursuers_pause_for_dropped_bait_that_they_want(kind, bait, lured):
    table = hall("..@..m", m=kind, gear=[bait])
    table.do(f"drop {table.item(bait).id}", "step w", "step w")
    assert bool(table.all(events.Distracted)) == lured
    assert (table.world.hunters, table.hero.xp_pending) == ([table["m"]], 0)


@pytest.mark.parametrize(("kind", "opens"), [("dog", False), ("shadow", True)])
def test_fight_1_a_shut_door_ends_a_fight_with_what_cannot_open_it(kind, opens):
    table = hall("@'..m", m=kind)
    table.do("close e", "wait", "wait")
    assert bool(table.state.fight) == opens
    assert table.world.floor.terrain_at((2, 1)) == ("open-door" if opens else "door")


def test_fight_1_hunters_follow_by_the_stairs_after_their_walking_time():
    table = hall("@>.....d", d="dog").dig("<....")
    table.do("step e", "descend", "wait", "wait")
    assert not table.world.monsters
    table.do("wait", "wait")
    assert table.world.hunters == [table["d"]]
    assert not table.state.floors[1].monsters


def test_fight_1_but_not_through_a_sanctuary():
    table = hall("_@d", d="dog").dig("<....")
    table.world.floor.down = (1, 1)
    table.do("step w", "descend", *["wait"] * 5)
    assert not table.world.monsters


def test_stair_dancing_neither_heals_nor_loses_nor_doubles_a_hunter():
    table = hall("@>.d", d="dog").dig("<....")
    table.hero.wounds = 2
    table.do("step e", *["descend", "ascend"] * 10)
    assert (table.world.hunters, table.hero.wounds) == ([table["d"]], 2)
    assert not table.state.floors[2].monsters + table.state.floors[2].pursuers


def test_a_shooter_must_reload():
    table = hall("@...e", e="eelfolk")
    table.do("wait", "wait", "wait")
    deeds = [type(e) for e in table.news if isinstance(e, events.Attacked | events.Reloaded)]
    assert deeds == [events.Attacked, events.Reloaded, events.Attacked]


@pytest.mark.parametrize(
    ("row", "d20", "wakes"), [("@...s", 10, True), ("@...s", 11, False), ("@....s", 1, False)]
)
def test_wits_2_a_sleeper_within_four_tiles_wakes_if_it_wins_the_roll(row, d20, wakes):
    table = hall(row, s="shadow", mood=Mood.ASLEEP).load(sneak=[d20], watch=[10])
    table.do("wait")
    assert bool(table.all(events.Woke)) == bool(table.state.fight) == wakes


def test_the_noise_of_a_fight_wakes_only_near_sleepers():
    table = hall("@d..n........f", d="dog", n="dog", f="dog", mood=Mood.ASLEEP)
    table.do("step e")
    assert [table.world.helpless(table[letter]) for letter in "nf"] == [False, True]


@pytest.mark.parametrize(("gear", "noticed"), [([], False), (["torch"], True)])
def test_a_light_gives_the_hero_away(gear, noticed):
    table = hall("@..........m", m="ghost-miner", gear=gear, lit=False, mood=Mood.IDLE)
    table.world.group(table["m"]).reaction = Reaction.HOSTILE
    table.do("wait", "wait")
    assert bool(table.world.hunters) == noticed


@pytest.mark.parametrize(("gap", "hunts"), [(5, True), (6, False)])
def test_fight_1_the_slow_set_out_only_from_near(gap, hunts):
    table = hall("@" + "." * gap + "m", m="drowned-miner", mood=Mood.IDLE).met("m", "hostile")
    table.do("wait")
    assert bool(table.state.fight) is hunts


@pytest.mark.parametrize(("shore", "hunts"), [(3, True), (12, False)])
def test_fight_1_no_hunt_begins_by_a_way_round_of_over_twenty_steps(shore, hunts):
    rest = "." * (14 - shore)
    rows = ["@" + "." * 13, "l" * shore + rest, "l" * shore + rest, "m" + "." * 13]
    table = yard(*rows, l="lava", mood=Mood.IDLE).met("m", "hostile")
    table["m"].mind.aware = True
    table.do("wait")
    assert bool(table.state.fight) is hunts
