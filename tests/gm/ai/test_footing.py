"""Where followers and hunters will and will not go."""

import pytest

from game.engine import events
from game.engine.context import Context
from game.engine.places import terrain_changes
from game.play.advice.cautions import Caution, cautions
from game.play.commands import Descend, Step
from game.rules.npcs import Reaction
from game.world.grid.geometry import Direction, distance
from game.world.state.creatures import Mood
from tests.support.stage import hall

DEADFALL = {"^": "deadfall"}


def worries(table, command):
    return cautions(table.run.content, table.view, command)


def test_mine_2_a_follower_goes_round_a_trap():
    table = hall("F.^...@", ".#####.", ".......", **DEADFALL)
    table.do(*["wait"] * 8)
    assert not table.all(events.Trod)
    assert distance(table["F"].pos, table.hero.pos) <= 2


def test_mine_2_a_follower_with_no_way_round_waits_and_says_so_once():
    table = hall("F.^...@", **DEADFALL)
    table.do("wait", "wait", "wait")
    assert (table["F"].pos, table.one(events.Balked).terrain) == ((2, 1), "deadfall")


def test_a_follower_does_not_reopen_a_door_that_was_shut_on_a_foe():
    table = hall(".@'....d", ".F######", d="dog")
    table.do(f"tell attack target={table['d'].id}", "close e", "wait", "wait", "wait")
    assert table.tile(3) == "door"


def test_a_follower_steps_out_of_a_doorway():
    table = hall("..#...", "F@'...", "..#...")
    table.do("step e", "step e", "wait", "close w")
    assert (table.tile(3, 2), table["F"].pos[0] > 3) == ("door", True)


@pytest.mark.parametrize(
    ("between", "follows"), [("earth", True), ("fire", False), ("salt-line", False)]
)
def test_a_hunter_follows_by_the_stairs_only_if_it_can_reach_them(between, follows):
    table = hall(">@s..d", s=between, d="crypt-hound" if between == "salt-line" else "dog")
    table.dig("<........")
    table.do("step w", "descend", *["wait"] * 8)
    assert bool(table.world.floor.monsters) == follows


@pytest.mark.parametrize(("first", "follows"), [(".", True), ("_", False)])
def test_fight_1_no_hunter_follows_down_from_a_floor_with_a_sanctuary(first, follows):
    table = hall(f"{first}.>@...d", d="dog").dig("<........")
    table.do("step w", "descend", *["wait"] * 8)
    assert bool(table.world.floor.monsters) == follows


def test_npc_6_a_follower_who_is_cut_off_stays_and_is_found_again():
    table = hall("@>..P.F", P="portcullis").dig("<..")
    table.do("step e")
    assert worries(table, Descend()) == [Caution.STRAGGLERS]
    table.do("descend")
    assert (table.one(events.LeftBehind).who.id, table.state.followers) == (table["F"].id, [])
    table.do("ascend")
    assert [follower.pos[0] > 5 for follower in table.state.followers] == [True]


def test_npc_3_one_who_was_left_behind_goes_home_if_there_is_no_post_for_them():
    table = hall("@>..P.F", P="portcullis", hero={"wil": 0}).dig("<..")
    table.do("step e", "descend", "ascend")
    assert (table.one(events.Parted).who.id, table.state.followers) == (table["F"].id, [])


@pytest.mark.parametrize(("order", "comes"), [("follow", True), ("hold", False)])
def test_npc_6_one_who_was_told_to_hold_far_off_stays(order, comes):
    table = hall("@>............F").dig("<..")
    table.do(f"tell {order}", "step e", "descend")
    assert bool(table.state.followers) == comes


def test_npc_6_putting_a_creature_in_a_fire_asks_first_and_is_an_attack():
    table = hall("@fd", f="fire", d="lode-golem", mood=Mood.IDLE).met("d", "friendly")
    table.hero.pos = (2, 1)
    assert worries(table, Step(Direction.E)) == [Caution.SWAP]
    table.do("step e")
    assert table.world.group(table["d"]).reaction is Reaction.HOSTILE


def test_npc_6_a_friend_who_dies_of_it_pays_no_xp():
    table = hall("@fr", f="fire", r="rat", mood=Mood.IDLE).met("r", "friendly")
    table.hero.pos = (2, 1)
    table.load(save=[1] * 4, death=[1] * 12).do("step e")
    assert table.one(events.Died).who.kind == "rat"
    assert table.hero.xp + table.hero.xp_pending == 0


def test_time_1_a_search_stops_at_the_first_harm():
    table = hall("@.").load(save=[1] * 60)
    terrain_changes.lay(Context(table.world, table.dice), [table.hero.pos], "fire", 20)
    table.do("search")
    assert (len(table.all(events.Harmed)), len(table.all(events.Interrupted))) == (1, 1)
