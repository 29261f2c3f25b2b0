import pytest

from game.dungeon.build import build_floor
from game.engine import events
from game.engine.context import Context
from game.engine.places import terrain_changes
from game.packs.definitions import Trap
from game.packs.load import load_packs
from game.rules.time import ROUND, TURN
from game.world.state.creatures import Mood
from game.world.state.floor import UNKNOWN
from tests.support.stage import hall, village

TRAPS = [kind.id for kind in load_packs().terrains.values() if isinstance(kind, Trap)]


@pytest.mark.parametrize(
    ("door", "d20", "after", "turns"),
    [
        ("stuck-door", 14, "open-door", 0),
        ("stuck-door", 13, "open-door", 1),
        ("locked-door", 18, "open-door", 0),
        ("locked-door", 17, "locked-door", 1),
    ],
)
def test_mine_1_forcing_is_a_str_roll_and_failing_costs_a_turn(door, d20, after, turns):
    table = hall("@D.", D=door).load(force=[d20])
    assert table.refused("step e") == "barred"
    table.do("force e")
    assert (table.tile(2), table.state.clock // TURN) == (after, turns)


def test_mine_1_in_a_fight_failing_costs_a_round_and_the_door_holds():
    table = hall("d......@D.", D="stuck-door", d="dog").load(force=[13])
    table.do("force e")
    assert (table.tile(9), table.state.clock) == ("stuck-door", ROUND)


@pytest.mark.parametrize(("d20", "wakes"), [(13, True), (14, False)])
def test_mine_1_failing_is_loud(d20, wakes):
    table = hall("d......@D.", D="stuck-door", d="dog", mood=Mood.ASLEEP).load(force=[d20])
    table.do("force e")
    assert bool(table.all(events.Woke)) == wakes


@pytest.mark.parametrize(
    ("d20", "after", "left"), [(10, "open-door", ["lockpicks"]), (9, "locked-door", [])]
)
def test_mine_1_picking_is_a_turn_and_a_dex_roll_and_failing_breaks_the_picks(d20, after, left):
    table = hall("@D.", D="locked-door", gear=["supply"], hero={"str": 8}).load(pick=[d20])
    assert table.refused("pick e") == "no-picks"
    table.do("trade lockpicks", "pick e")
    assert (table.tile(2), table.kinds(), table.state.clock // TURN) == (after, left, 1)


def test_mine_1_a_secret_door_shows_a_clue_and_a_search_opens_it():
    table = hall("@+.D.", D="secret-door")
    table.do("step e", "step e")
    assert table.one(events.SignNoticed).terrain == "secret-door"
    table.do("search")
    assert (table.one(events.Searched).doors, table.tile(4)) == (1, "open-door")


@pytest.mark.parametrize("seed", "abcdef")
def test_mine_1_no_barred_door_stands_on_the_only_way_on(seed):
    world = village(seed).world
    for depth in (1, 2, 3):
        floor = build_floor(world.state, world.content, depth)
        reached, edge = set(), {floor.up}
        while edge:
            reached |= edge
            near = {(x + i, y + j) for x, y in edge for i in (-1, 0, 1) for j in (-1, 0, 1)}
            kinds = {pos: world.content.terrains[floor.terrain_at(pos)] for pos in near - reached}
            edge = {pos for pos, kind in kinds.items() if not kind.solid and not kind.barred}
        prizes = [lying.pos for lying in floor.items if world.is_prize(lying.item)]
        assert (floor.down or prizes[0]) in reached


@pytest.mark.parametrize("trap", TRAPS)
def test_mine_2_every_trap_shows_a_sign_and_allows_a_save(trap):
    table = hall("@^.>", gear=["light-armor"], **{"^": trap}).load(save=[14])
    floor = table.world.floor
    assert floor.legend[floor.known.codes[2, 1]] == trap
    assert table.world.content.terrains[trap].sign
    table.do("step e")
    assert table.one(events.SaveRolled).saved
    assert (table.hero.conditions, table.hero.pos) == ({}, (2, 1))
    assert bool(table.all(events.Harmed)) == table.world.content.terrains[trap].enter.half


def test_mine_2_a_sign_is_pointed_out_once_and_a_failed_save_hurts():
    table = hall("@+.T", T="deadfall").load(save=[13])
    table.do(*["step e"] * 4)
    assert (table.one(events.SignNoticed).terrain, table.hero.wounds) == ("deadfall", 4)


@pytest.mark.parametrize(("mood", "sprung"), [(Mood.HUNTING, True), (Mood.ROAMING, False)])
def test_mine_2_only_hunting_monsters_blunder_in(mood, sprung):
    table = hall("@.......T.d", "#######...#", T="snare", d="dog", mood=mood)
    table["d"].mind.goal = table.hero.pos
    table.load(sneak=[20], reaction=[6, 6]).do(*["wait"] * 3)
    assert bool(table.all(events.Trod)) == sprung
    assert sprung or table["d"].pos[0] < 9


def test_mine_2_followers_go_round():
    table = hall("F.T....@", "#...####", T="snare")
    table.do(*["wait"] * 6)
    assert (table["F"].pos, table.tile(3), table.all(events.Trod)) == ((7, 1), "snare", [])


def test_mine_2_a_pole_springs_a_trap_safely():
    table = hall("@.T", T="deadfall", gear=["pole"])
    table.do(f"use {table.item('pole').id} x=3 y=1", "step e", "step e")
    assert (table.all(events.SaveRolled), table.hero.wounds, table.hero.pos) == ([], 0, (3, 1))


def test_mine_2_a_shaft_drops_you_a_floor():
    table = hall("@S.>", S="shaft").dig("<...")
    table.do("step e")
    assert (table.state.depth, table.hero.wounds) == (2, 2)


def test_mine_2_a_rope_makes_a_shaft_safe():
    table = hall("@S.>", S="shaft", gear=["rope"]).dig("<...")
    table.do(f"use {table.item('rope').id} x=2 y=1", "step e", "descend")
    assert (table.state.depth, table.hero.wounds, table.all(events.SaveRolled)) == (2, 0, [])


@pytest.mark.parametrize("fuel", ["oil-slick", "web", "moss"])
def test_mine_3_a_lit_torch_starts_a_fire_that_spreads_a_tile_a_round(fuel):
    table = hall("@.oooo.o", o=fuel, gear=["torch"])
    torch = table.item("torch")
    table.do(f"use {torch.id}", f"toss {torch.id} 3 1")
    for front in (4, 5, 6):
        assert [x for x in range(1, 9) if table.tile(x) == "fire"] == list(range(3, front + 1))
        table.do("wait")
    table.do(*["wait"] * 9)
    assert (table.tile(6), table.tile(8)) == ("earth", fuel)


@pytest.mark.parametrize("terrain", ["conjured-wall", "fire"])
def test_mine_3_what_has_had_its_time_leaves_the_map_out_of_sight_too(terrain):
    table, far = hall("@#.#."), [(3, 1), (5, 1)]
    bare = table.tile(3)
    terrain_changes.lay(Context(table.world, table.dice), far, terrain, 3)
    table.world.floor.known.codes[far[1]] = UNKNOWN
    table.world.floor.learn(far[:1])
    table.do("wait")
    assert [table.view.chart.terrain_at(pos) for pos in far] == [terrain, ""]
    table.do(*["wait"] * 3)
    assert [table.view.chart.terrain_at(pos) for pos in far] == [bare, ""]


def test_mine_3_an_unlit_torch_starts_nothing():
    table = hall("@.o", o="oil-slick", gear=["torch"])
    table.do(f"toss {table.item('torch').id} 3 1")
    assert table.tile(3) == "oil-slick"


def test_mine_3_nothing_walks_into_fire():
    table = hall("F.f.@.f.d", f="fire", d="dog")
    table.do(*["wait"] * 5)
    assert table["F"].pos[0] < 3
    assert table["d"].pos[0] > 7


@pytest.mark.parametrize(("water", "lit"), [("puddle", True), ("deep-water", False)])
def test_mine_3_deep_water_puts_out_a_carried_light(water, lit):
    table = hall("@w", w=water, gear=["torch"], lit=False)
    table.do("wait", "step e")
    assert any(item.lit for item in table.hero.inventory) == lit


def test_mine_3_wading_a_pool_drowns_one_light_and_not_every_supply():
    table = hall("@wwww.", w="deep-water", gear=["torch", *["supply"] * 3], lit=False)
    table.do("wait", *["step e"] * 5)
    assert len(table.all(events.LightOut)) == 1


@pytest.mark.parametrize("command", ["drop {}", "toss {} 3 1"])
def test_mine_3_any_water_puts_out_a_dropped_light(command):
    table = hall("@ww", w="puddle", gear=["torch"], lit=False)
    torch = table.item("torch")
    table.do("wait", "step e", command.format(torch.id))
    assert table.one(events.Lit)
    assert not torch.lit


def test_gear_1_these_ten_things_and_no_others():
    table = hall("@", gear=["supply"])
    trades = {command[6:] for command in table.run.legal() if command.startswith("trade ")}
    tools = {"rope", "spikes", "pole", "caltrop-bag", "crowbar", "lockpicks", "chalk"}
    assert trades == tools | {"torch", "oil", "rations"}
