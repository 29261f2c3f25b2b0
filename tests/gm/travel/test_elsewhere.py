import random

import msgspec
import pytest

from game.engine.context import Context
from game.engine.places import terrain_changes
from game.gm.companions import loyalty
from game.gm.rivals import members
from game.rules.chance import KeyedDice
from game.world.state.creatures import Mood
from tests.support.stage import hall

BELOW = ("<......", ".......")


def on_the_stairs(*rows, **options):
    """The hero is drawn on the stairs down."""
    table = hall(*rows, **options).dig(*BELOW)
    table.world.floor.down = table.hero.pos
    return table


def away_for(table, rounds):
    table.do("descend", *["wait"] * rounds, "ascend")


def test_time_5_stairs_and_straight_back_renew_no_heirloom():
    table = on_the_stairs("@....d....", d="dog", gear=["firedamp-lantern"])
    table["d"].hd, lantern = 9, table.item("firedamp-lantern")
    table.do(f"use {lantern.id} x=6 y=1")
    away_for(table, 0)
    assert lantern.used == 1


def test_time_5_a_turn_below_renews_it():
    table = on_the_stairs("@....d....", d="dog", gear=["firedamp-lantern"])
    table["d"].conditions, lantern = {"stuck": 5}, table.item("firedamp-lantern")
    lantern.used = 1
    table.do("descend", "search")
    assert lantern.used == 0


@pytest.mark.parametrize(("rounds", "left"), [(0, 90), (3, 87), (80, 10), (120, None)])
def test_time_5_a_sleep_wears_off_while_the_hero_is_away(rounds, left):
    table = on_the_stairs("@........d", d="dog", mood=Mood.ASLEEP)
    table["d"].conditions = {"slumbering": 90}
    away_for(table, rounds)
    assert table["d"].conditions.get("slumbering") == left


def test_time_5_a_burning_monster_burns_on():
    table = on_the_stairs("@........d", d="dog", mood=Mood.IDLE)
    table["d"].hd, table["d"].conditions = 9, {"alight": 3}
    away_for(table, 5)
    assert (table["d"].wounds, table["d"].conditions) == (3, {})


@pytest.mark.parametrize(
    ("rounds", "passing"), [(0, {"silenced": 4}), (3, {"silenced": 1}), (4, {})]
)
def test_time_5_a_hireling_left_behind_keeps_what_has_not_worn_off(rounds, passing):
    table = on_the_stairs("@.........F")
    table["F"].conditions = {"rotting": 2, "silenced": 4}
    table.do("tell hold")
    away_for(table, rounds)
    assert table["F"].conditions == {"rotting": 2} | passing


def test_time_5_fire_spreads_and_a_dropped_torch_burns_down():
    table = on_the_stairs("@.sssss", s="straw", gear=["torch"])
    torch = table.item("torch")
    torch.lit, torch.fuel = True, 100
    table.do(f"drop {torch.id}")
    terrain_changes.lay(Context(table.world, table.dice), [(3, 1)], "fire", 4)
    away_for(table, 10)
    assert {table.tile(x) for x in range(3, 8)} == {table.world.region.floor}
    assert torch.fuel == 80


def test_time_5_rivals_are_as_they_were_for_a_hero_who_comes_straight_back():
    table = on_the_stairs("@.........", "..........", ".........<")
    members.set_out(table.world)
    table.state.rivals.depth = 1
    table.do("wait", "wait")
    table.world.monsters[0].mind.mood = Mood.ASLEEP
    before = [(monster.pos, monster.mind.mood) for monster in table.world.monsters]
    away_for(table, 0)
    assert [(monster.pos, monster.mind.mood) for monster in table.world.monsters] == before


def test_npc_8_the_stairs_do_not_let_a_kindness_count_again():
    table = on_the_stairs("@F.")
    table["F"].persona = next(iter(table.world.content.personas))
    for _ in range(2):
        loyalty.move(Context(table.world, table.dice), [table["F"]], "healed", 1)
        away_for(table, 0)
    assert table["F"].loyalty == 1


def all_that_lasts(table):
    """Not the summoned and the fleeing, who are gone once the hero leaves."""
    state, floor = table.state, table.world.floor
    party = [
        (m.conditions, m.stacks, m.wounds, [i.used for i in m.inventory])
        for m in (table.hero, table["F"])
    ]
    monsters = [
        (
            m.id,
            m.conditions,
            m.recharging,
            m.used,
            m.unloaded,
            m.wounds,
            m.mind.delay,
            m.mind.lurked,
        )
        for m in sorted(floor.monsters, key=lambda monster: monster.id)
        if m.mind.mood is not Mood.FLEEING
    ]
    ground = floor.intents, floor.passing
    return msgspec.to_builtins(
        (state.clock, state.fight, table.hero.stress, party, monsters, ground)
    )


@pytest.mark.parametrize("seed", range(20))
def test_time_5_a_trip_by_the_stairs_renews_nothing(seed):
    chance, content = random.Random(seed), hall("@").world.content
    kinds = [
        x.id for x in content.monsters.values() if x.abilities and x.hd <= 3 and not x.disguise
    ]
    powers = [x.id for x in content.heirlooms.values() if x.counts_by_the_fight]
    rows = ("@..a....", "F...b...", "..c.....")
    foes = dict(zip("abc", chance.sample(kinds, 3), strict=True))
    table = on_the_stairs(*rows, gear=chance.sample(powers, 3), **foes)
    table.run._dice, trips = KeyedDice(str(seed), table.state.rolled), 0
    for monster in table.world.monsters:
        monster.hd = 12
    while table.state.fight and table.state.fight.round < 8 and not table.run.ending:
        legal = [x for x in table.run.legal() if x.startswith(("use", "shove", "strike", "wait"))]
        table.do(chance.choice(legal))
        table.world.floor.down = table.hero.pos
        if table.state.fight and "descend" in table.run.legal():
            before = all_that_lasts(table)
            away_for(table, 0)
            assert all_that_lasts(table) == before
            trips += 1
    assert trips
