from itertools import product

import pytest

from game import load_packs
from game.dungeon.build import floor_at
from game.engine import events
from game.gm.effects import sendable
from game.gm.moves import landing
from game.packs.definitions import Answer
from game.packs.effects import Send
from game.packs.occasions import Occasion
from game.rules.time import ROUND
from game.text.log.narrate import narrate
from game.world.reach import reachable
from game.world.state.creatures import Mood
from game.world.state.floor import HeroAct, PendingMove
from tests.support.delve import a_delve, dive, stand
from tests.support.rooms import rooms, walk
from tests.support.stage import hall
from tests.support.workshop import each

MOVES = load_packs().moves


def pending(table, name, steps=None, monster=""):
    move = MOVES[name]
    deed = HeroAct(move.when, table.state.depth, monster)
    steps = move.rounds * ROUND if steps is None else steps
    table.world.floor.move = PendingMove(move=name, act=deed, steps=steps, origin=table.hero.pos)
    return table


def test_clock_1_a_rest_fills_three_and_a_failed_forcing_one():
    table = hall("_@L", L="locked-door")
    table.load(force=[1]).do("step w", "rest")
    assert table.view.gm_clock == (3, 10)
    table.do("step e", "force e")
    assert [e.cause for e in table.all(events.ClockFilled)] == [Occasion.NOISE, Occasion.TIME]


def test_clock_1_only_a_fight_that_drags_on_is_a_noise():
    table = hall("@d", d="dog")
    table["d"].hd = 30
    filled = []
    for _ in range(5):
        table.do("step e")
        filled.append(table.state.gm_clock.filled)
    assert filled == [0, 1, 1, 1, 1]


def test_clock_1_the_prize_fills_it_and_there_is_then_no_rest():
    table = hall("_@*", **{"*": "first-wick"})
    table.do("step e", f"take {table['*'].id}")
    assert table.first(events.ClockFilled).filled == 10
    table.world.floor.monsters.clear()
    table.do("wait", "step w", "step w", f"drop {table['*'].id}")
    assert table.refused("rest") == "no-rest-now"


def full(deeds=()):
    table = dive(a_delve(), 2)
    table.state.rivals, table.world.floor.move = None, None
    table.state.gm_clock.filled, table.state.gm_clock.acts = 10, list(deeds)
    return table


def test_clock_2_a_full_clock_brings_a_move_with_its_roll_its_reason_and_its_terms():
    table = full([HeroAct(Occasion.ROUT, 2, "knocker")])
    table.do("wait")
    sides = table.one(events.MoveForetold).sides
    told = set()
    for die in range(1, sides + 1, 4):
        table = (
            full([HeroAct(Occasion.ROUT, 2, "knocker")])
            if table.state.gm_clock.moves_made
            else table
        )
        table.load(move=[die]).do("wait")
        told.add(table.one(events.MoveForetold).move)
        if "back-with-friends" in told:
            break
    [line] = narrate(table.run.content, table.all(events.MoveForetold))
    assert "you let the knocker run" in line.text
    assert "unless you go without a light for 2 turns" in line.text
    assert line.dice == f"the game master drew lot {die} of {sides}"
    assert (table.view.gm_clock[0], table.state.gm_clock.acts) == (0, [])


def test_clock_2_the_same_lot_does_not_bring_the_same_move_twice():
    table, told = full(), []
    for _ in range(2):
        table.world.floor.move, table.state.gm_clock.filled = None, 10
        table.load(move=[1]).do("wait")
        told.append(table.one(events.MoveForetold).move)
    assert told[0] != told[1]


def test_clock_2_how_the_hero_fares_plays_no_part():
    def drawn(wounds, savings):
        table = full()
        table.hero.wounds, table.hero.savings = wounds, savings
        table.do("wait")
        return table.one(events.MoveForetold)

    assert drawn(0, 10_000) == drawn(9, 0)


def test_clock_2_a_rout_is_noted_but_not_that_of_a_beast():
    for kind, noted in (("knocker", True), ("dog", False)):
        table = hall("@m...", m=kind)
        table["m"].hd = 30
        table.load(attack=[19], morale=[6, 6]).do("step e")
        assert (HeroAct(Occasion.ROUT, 1, kind) in table.state.gm_clock.acts) is noted


def test_clock_2_rooms_count_it_down():
    table = pending(rooms("@'.'.'.", gear=["torch"]), "rival-tip")
    walk(table, 2)
    assert (table.view.move.rounds, table.all(events.MoveLanded)) == (59, [])
    walk(table, 2)
    assert (table.one(events.MoveLanded).move, table.view.move) == ("rival-tip", None)


@pytest.mark.parametrize(
    ("name", "commands", "answer"),
    [
        ("patrol", ["step e"] * 4, Answer.DARK),
        ("cold-draught", ["lamp"], Answer.LAMP),
        ("ambush", ["step e"] * 6, Answer.QUIET),
        ("loose-roof", ["go haste"] + ["step e"] * 16, Answer.DISTANCE),
        ("moving-day", ["pay"], None),
    ],
)
def test_clock_2_each_answer_averts(name, commands, answer):
    table = pending(rooms("@'.'.'" + "." * 14, gear=["supply"]), name)
    table.hero.gold = 60
    table.do(*commands)
    assert (table.one(events.MoveAverted).answer, table.all(events.MoveLanded)) == (answer, [])
    assert table.hero.gold == (60 if answer else 0)


def test_clock_2_a_noise_spoils_the_quiet_and_an_empty_purse_pays_nothing():
    table = pending(rooms("@L", L="locked-door"), "ambush")
    assert table.refused("pay") == "nothing-to-pay"
    table.load(force=[1]).do("force e")
    assert table.view.move.answered is None
    assert pending(table, "moving-day").refused("pay") == "too-dear"


def test_clock_2_a_move_waits_on_its_floor():
    table = pending(full(), "patrol", steps=4)
    table.state.gm_clock.filled = 0
    stand(table, table.world.floor.up).do("ascend")
    assert table.view.move is None
    table.do("descend")
    assert (table.view.move.rounds, table.one(events.MoveForetold).sides) == (180, 0)


def sends(move):
    return [effect for effect in move.effects if isinstance(effect, Send)]


def scene_for(move):
    """A floor that it suits, with the hero where it would do something."""
    content = load_packs()
    for seed, depth in product("abcdefgh", range(move.depth[0], move.depth[1] + 1)):
        table = a_delve(seed)
        table.state.depth = depth
        world, floor = table.world, floor_at(table.world, depth)
        table.state.rivals.depth, table.state.sheltered = 1, False
        about = "knocker" if any(x.same for x in sends(move)) else ""
        if not all(sendable(content, floor, x, about, move.faction) for x in sends(move)):
            continue
        if any(send.takes_hoard for send in sends(move)):
            floor.monsters.clear()  # A hoard is not moved from under its guards.
        on_the_way = reachable(floor, content, floor.up)
        for room in (room for room in floor.rooms if on_the_way[room.centre] and not room.place):
            table.hero.pos, room.entered, room.looked_over = room.centre, True, True
            if world.map.open[room.centre] and landing.would_work(world, move):
                return table
    raise AssertionError("it can never come")


@pytest.mark.parametrize(**each("move", (move for move in MOVES.values() if move.depth)))
def test_every_move_does_something_and_leaves_the_floor_winnable(move):
    table = scene_for(move)
    world, floor = table.world, table.world.floor
    table.give("torch").lit = move.when is not Occasion.GLOOM
    table.state.doused = True

    def facts():
        hero = table.hero
        return (
            len(floor.monsters), floor.tiles.rows(), table.state.rivals.turns, hero.stress,
            table.kinds(), sum(m.mind.mood is Mood.ASLEEP for m in floor.monsters),
        )  # fmt: skip

    before = facts()
    pending(table, move.id, steps=0, monster="knocker" if any(x.same for x in sends(move)) else "")
    floor.move.quiet = False
    table.run.apply_deed(lambda context: landing.fall_due(context, floor.move))
    assert facts() != before
    reached = reachable(floor, world.content, table.hero.pos)
    assert reached[floor.up] and reached[floor.down]


def test_the_core_has_moves_for_each_region_and_faction_and_an_answer_to_each_that_threatens():
    content = load_packs()
    assert {r for move in MOVES.values() for r in move.regions} == content.regions.keys()
    assert {move.faction for move in MOVES.values()} - {None} == content.factions.keys()
    assert {move.when for move in MOVES.values()} == {
        *("time", "noise", "flame", "gloom", "haste", "rest", "lamp", "rout", "kill", "theft"),
        *("lie", "payment", "kindness", "prize", "standing", "absence"),
    }
    threats = [m for m in MOVES.values() if m.when not in (Occasion.KINDNESS, Occasion.ABSENCE)]
    assert all(x.answers or x.price or x.standing > 0 for x in threats if x.depth)


def test_clock_3_the_inn_tells_what_has_changed_and_it_is_there_on_arrival():
    table = dive(a_delve(), 1)
    table.do("ascend")
    news = table.one(events.MineChanged)
    assert (news.depth, MOVES[news.move].when) == (1, Occasion.ABSENCE)
    table.do("depart")
    assert table.one(events.MoveLanded).move == news.move
    assert table.world.monsters
