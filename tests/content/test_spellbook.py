"""Each spell of the example spellbook does the thing that it is there to show."""

from pathlib import Path

import pytest

from game import load_packs
from game.engine import events, weapons
from game.rules.npcs import Reaction
from game.world.sight import concealed
from game.world.state.creatures import Mood
from tests.support.stage import hall

EXAMPLES = Path(__file__).parents[2] / "content/examples"
PACK = EXAMPLES / "spellbook.toml"


def cast(command, *rows, packs=(), **legend):
    """A stage on which this has just been cast, with an X of 2. Every save fails."""
    table = hall(*rows, packs=[PACK, *packs], hero={"wil": 4}, **legend)
    name, *rest = command.split()
    [spell] = (x for x in table.world.content.spells if x.endswith(name))
    table.knowing(spell).load(cast=[20], save=[1] * 9)
    table.do(" ".join(["cast", spell, *rest]))
    return table


def sensed(table):
    return {sighting.kind for sighting in table.world.floor.sightings}


def blows(table):
    return [(x.who.kind, x.target.kind) for x in table.all(events.Attacked)]


def test_every_spell_is_cast_here():
    text = Path(__file__).read_text()
    for spell in load_packs([PACK]).spells.keys() - load_packs([]).spells.keys():
        assert f'"{spell}' in text


def test_plants_take_orders():
    table = cast("head-gardener", "@..em", "...,.", e="eelfolk", m="myconid", **{",": "moss"})
    assert ("pot-bound" in table["m"].conditions, table.tile(4, 2)) == (True, "willing-growth")
    assert "pot-bound" not in table["e"].conditions
    assert table.tile(2) == "earth"


@pytest.mark.parametrize(
    ("weather", "ground"), [("rain", "puddle"), ("fog", "pea-souper"), ("frost", "black-ice")]
)
def test_the_weather_is_chosen(weather, ground):
    table = cast(f"outlook option={weather}", "@......")
    assert (table.tile(3), table.tile(7)) == (ground, "earth")


def test_a_disguise_fits_only_folk():
    table = cast("distant-cousin", "@Fd", d="dog", mood=Mood.ASLEEP)
    disguised = ["disguised" in x.conditions for x in (table.hero, table["F"], table["d"])]
    assert disguised == [True, True, False]


def test_a_thing_is_filched_through_bars():
    table = cast("finders-keepers x=5 y=1", "@.b.s", b="bars", s="sword")
    assert (table.kinds(), table.world.floor.items) == (["dagger", "sword"], [])


def test_hatred_sets_them_on_the_one_aimed_at():
    table = cast("old-scores x=2 y=1", "@de", e="eelfolk", d="dog")
    assert ("embittered" in table["e"].conditions, table["d"].conditions) == (True, {})
    table.do("wait")
    assert ("eelfolk", "dog") in blows(table)


def test_greed_draws_them_to_the_thing_and_keeps_them_there():
    table = cast("last-in-the-shop x=7 y=1", "@.e...s", e="eelfolk", s="sword")
    table.do("wait", "wait", "wait")
    assert (table["e"].pos, blows(table)) == ((7, 1), [])


def test_a_phobia_drives_them_from_the_spot_and_not_from_the_caster():
    table = cast("dont-look-now x=7 y=1", "@....e......", e="eelfolk")
    table.do("wait")
    assert (table["e"].pos, blows(table)) == ((2, 1), [])


def test_true_sight_shows_a_mimic():
    kind = next(x.id for x in load_packs().monsters.values() if x.disguise)
    table = hall("@....m", packs=[PACK], m=kind, mood=Mood.IDLE).knowing("cold-light")
    table["m"].mind.masked = True
    table.load(cast=[20]).do("cast cold-light")
    assert not table["m"].mind.masked


def test_breathing_is_heard_through_a_wall():
    assert sensed(cast("pin-drop", "@.#..d", d="dog", mood=Mood.ASLEEP)) == {"dog"}


def test_the_entranced_answer_the_question_put():
    table = cast("watch-and-chain x=2 y=1 option=neighbours", "@e#.d", e="eelfolk", d="dog")
    assert table.world.helpless(table["e"])
    assert "dog" in sensed(table)
    assert table.one(events.Revealed).secret == "monsters"


def test_heavy_ground_weighs_on_whoever_is_there_or_comes():
    table = cast("dead-weight x=4 y=1", "@....e", e="eelfolk", mood=Mood.ASLEEP)
    assert table.world.traits(table["e"]).sluggish
    assert not table.hero.conditions
    table.do("step e")
    assert "leaden" in table.hero.conditions


def test_a_leap_clears_a_shaft():
    assert cast("flea-hop x=5 y=1", "@.oo.", o="open-shaft").hero.pos == (5, 1)


def test_the_marbles_trip_a_foe_and_come_back():
    table = cast("misspent-youth", "@...e", e="eelfolk", mood=Mood.ASLEEP)
    table.do("wait", "wait")
    assert table.kinds().count("taws") == 1
    table.do(f"use {table.item('taws').id} x=5 y=1")
    assert "sprawling" in [x.condition for x in table.all(events.Afflicted)]
    table.do("wait", "wait")
    assert table.kinds().count("taws") == 1


def test_a_spare_arm_follows_up_a_blow():
    table = cast("elbow-room", "@e", e="eelfolk")
    table.load(attack=[18], defence=[2], death=[6] * 9).do("step e")
    assert "spare fist" in [x.ability for x in table.all(events.AbilityUsed)]


@pytest.mark.parametrize("thing", ["barrel", "turnip"])
def test_nobody_attacks_the_furniture(thing):
    table = cast(f"still-life option={thing}", "@.e", e="eelfolk")
    assert table.world.form(table.hero).name == thing
    table.do("wait", "wait")
    assert not blows(table)
    assert table.world.rooted(table.hero)


def test_the_pacified_stop_fighting():
    table = cast("bygones x=3 y=1", "@.ee", e="eelfolk")
    assert {table.world.group(x).reaction for x in table.cast["e"]} == {Reaction.INDIFFERENT}
    assert not table.world.hunters


def test_a_push_is_two_tiles_for_each_x():
    table = cast("mind-your-backs x=2 y=1", "@e......", e="eelfolk", mood=Mood.ASLEEP)
    assert table["e"].pos == (6, 1)


@pytest.mark.parametrize(
    ("option", "before", "after"),
    [("hollow", "rock", "earth"), ("wall", "earth", "thumbed-wall"), ("fill", "snare", "earth")],
)
def test_stone_is_worked_like_clay(option, before, after):
    assert cast(f"potters-thumb x=2 y=1 option={option}", "@t.", t=before).tile(2) == after


def test_the_sleep_is_light_but_lasts():
    table = cast("forty-winks x=7 y=1", "@.....e", e="eelfolk")
    table.do("wait", "wait", "wait")
    assert (table["e"].mind.mood, table["e"].conditions) == (Mood.ASLEEP, {})


def test_smoke_goes_through_bars_and_over_snares():
    table = cast("up-the-flue x=3 y=1", "@b.t", b="bars", t="snare")
    table.do("step e")
    assert (table.hero.pos, list(table.hero.conditions)) == ((4, 1), ["smoky"])
    assert weapons.melee_weapon(table.world, table.hero).damage == 1


@pytest.mark.parametrize(("die", "stays"), [(1, True), (2, False)])
def test_the_knight_is_ten_minutes_coming_and_may_stay(die, stays):
    table = cast("the-cavalry", "@...>").load(option=[die])
    start = table.state.clock
    for _ in range(130):
        if not table.state.followers:
            table.do("wait")
    assert [x.kind for x in table.state.followers] == ["sir-gradual"]
    assert table.state.clock - start > 100
    assert table.one(events.Revealed).secret == "way"
    table.do(*["wait"] * 8)
    assert bool(table.state.followers) is stays


def test_a_climber_is_above_the_traps():
    table = cast("high-road", "@t.", t="deadfall")
    table.do("step e", "step e")
    assert (table.hero.pos, table.hero.wounds, table.tile(2)) == ((3, 1), 0, "deadfall")


@pytest.mark.parametrize(("swarm", "attack"), [("crows", "beaks"), ("rats", "teeth")])
def test_a_blow_does_little_to_a_swarm(swarm, attack):
    table = cast(f"royal-we option={swarm}", "@...e", e="eelfolk")
    table.hero.wounds, table["e"].pos = 0, (2, 1)
    table.load(attack=[18], defence=[2]).do("wait")
    assert (weapons.melee_weapon(table.world, table.hero).name, table.hero.wounds) == (attack, 1)


def test_slow_time_gives_one_go_in_ten():
    table = cast("wet-sunday x=6 y=1", "@....e", e="eelfolk")
    free = []
    for _ in range(17):
        table.do("wait")
        free.append(not table.world.helpless(table["e"]))
    assert sum(free) == 1


def test_true_sight_shows_the_invisible_and_the_secret():
    legend = {"s": "stalker", "x": "secret-door", "mood": Mood.ASLEEP}
    table = cast("cold-light", "x@....s", packs=[EXAMPLES / "classics.toml"], **legend)
    assert not concealed(table.world, table["s"])
    assert table.tile(1) == "open-door"


def test_a_web_is_shot_in_a_line():
    table = cast("off-the-cuff x=4 y=1", "@..e.", ".....", e="eelfolk")
    assert "stuck" in table["e"].conditions
    assert (table.tile(2), table.tile(2, 2)) == ("web", "earth")


def test_rock_is_seen_through():
    table = cast("glass-houses", "@##..d", d="dog", mood=Mood.ASLEEP)
    assert sensed(table) == {"dog"}
    assert table.world.floor.known.codes[5, 1]
