"""The forecast against play: for every core monster, and for generated ones."""

import math
from random import Random

import pytest
import tomli_w
from msgspec.structs import replace

from game import load_packs
from game.engine import attacks, events, weapons
from game.engine.context import Context
from game.gm import rounds
from game.rules.chance import KeyedDice
from game.rules.combat import FOES_FIRST_CHANCE
from game.rules.npcs import Shock
from game.rules.rolls import StandingOrder
from tests.support.stage import hall

MONSTERS = load_packs().monsters
GEAR = ["sword", "light-armor"]
SIGMAS = 4


def invented(number):
    """A monster whose every trick is one that the odds count."""
    chance = Random(number)

    def trick():
        hurts = [
            {
                "do": "damage",
                "amount": chance.choice([1, 2, "1d3"]),
                "times": chance.choice([1, 3, "1d3"]),
                "direct": chance.random() < 0.3,
            }
            for _ in range(chance.choice([1, 2]))
        ]
        save = chance.choice([{}, {"save": "dex"}, {"save": "str", "half": True}])
        return {"name": "trick", "on": chance.choice(["hit", "struck"]), "effects": hurts} | save

    return {
        "name": "thing",
        "skill": chance.randrange(7),
        "hd": chance.randrange(1, 4),
        "armor": chance.choice([0, 3]),
        "speed": chance.choice(["slow", "normal", "fast"]),
        "actions": chance.choice([1, 2]),
        "attacks": [{"name": "claw", "damage": chance.randrange(1, 5)}],
        "abilities": [trick()],
    }


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    path = tmp_path_factory.mktemp("forecast") / "things.toml"
    things = {f"thing-{n}": invented(n) for n in range(12)}
    rake = {"name": "rake", "on": "hit", "effects": [{"do": "damage", "amount": 1, "times": 5}]}
    plain = {"name": "it", "skill": 2, "hd": 1, "attacks": [{"name": "claw", "damage": 1}]}
    things["flurry"] = plain | {"abilities": [rake]}
    things["twice"] = plain | {"actions": 2, "attacks": [{"name": "claw", "damage": 3}]}
    things["once"] = things["twice"] | {"actions": 1}
    path.write_text(tomli_w.dumps({"monster": things}))
    return [path]


def copied(creature):
    inventory = [replace(item) for item in creature.inventory]
    return replace(creature, inventory=inventory, conditions={}, held=list(creature.held))


def trials(table, count, act):
    """Each one's events, and the hero and the foe after it. The table is put back for each."""
    state, floor = table.state, table.world.floor
    hero, foe, fight = copied(table.hero), copied(table["m"]), replace(state.fight)
    tiles = floor.tiles.codes.copy()
    dice = KeyedDice(foe.kind, {})
    for _ in range(count):
        state.hero = table.world.hero = replace(copied(hero), drained={})
        floor.monsters = [
            replace(copied(foe), used={}, recharging={}, worn=[], mind=replace(foe.mind))
        ]
        state.ending, state.fight, floor.items = None, replace(fight), []
        if (floor.tiles.codes != tiles).any():
            floor.tiles.codes[:], floor.passing = tiles, []
            table.world.forget_map()
        context, opponent = Context(table.world, dice), floor.monsters[0]
        act(context, opponent)
        yield context.events, state.hero, opponent


def strike(context, foe):
    hero = context.world.hero
    attacks.attack(context, hero, foe, weapons.melee_weapon(context.world, hero, foe))


def off_by(played, exact, count):
    """In standard deviations. A single stray result is allowed for."""
    return (played - exact * count) / math.sqrt(count * exact * (1 - exact) + 0.25)


def check_a_strike(table, count):
    option = table.view.forecast.option(table["m"].id)
    exact, played = (
        option.chances(),
        dict.fromkeys(("foe_hit", "hero_hit", "foe_dies", "hero_dies"), 0),
    )
    for (blow, *_), hero, foe in trials(table, count, strike):
        for name, happened in zip(
            played, (blow.on_target, blow.on_attacker, foe.dead, hero.dead), strict=True
        ):
            played[name] += bool(happened)
    errors = {name: off_by(n, getattr(exact, name), count) for name, n in played.items()}
    if option.not_counted:  # What is left out can only add to the deaths.
        errors |= {name: min(0, errors[name]) for name in ("foe_dies", "hero_dies")}
    assert max(map(abs, errors.values())) < SIGMAS, (exact, played)
    return option


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_strike_at_a_core_monster_goes_as_forecast(kind):
    check_a_strike(hall("@m.", m=kind, gear=GEAR, hero={"hd": 1}), 150)


@pytest.mark.parametrize("kind", ["flurry", *(f"thing-{n}" for n in range(12))])
def test_a_strike_at_a_generated_monster_goes_as_forecast(pack, kind):
    table = hall("@m.", m=kind, gear=GEAR[:1], hero={"hd": 1}, packs=pack)
    assert check_a_strike(table, 600).not_counted == ()


@pytest.mark.parametrize("kind", [f"thing-{n}" for n in range(12)])
def test_waiting_beside_a_generated_monster_is_as_deadly_as_forecast(pack, kind):
    table = hall("@m.", m=kind, gear=["dagger"], hero={"hd": 2}, packs=pack)
    table["m"].hd = 30  # Or its death would end the round early, which is another forecast.
    forecast = table.view.forecast
    risk, uncertain = forecast.risk_of_waiting(), forecast.uncertain
    deaths = sum(
        hero.dead for _, hero, _ in trials(table, 250, lambda c, _: rounds.after_action(c))
    )
    error = off_by(deaths, risk, 250)
    assert abs(min(0, error) if uncertain else error) < SIGMAS


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_core_monster_attacks_as_often_as_forecast_from_any_distance(kind):
    for gap in range(6):
        table = hall(f"@{'.' * gap}m".ljust(7, "."), m=kind, gear=GEAR, hero={"hd": 99})
        table["m"].hd, table.world.group(table["m"]).shocks = 99, list(Shock)
        forecast = table.view.forecast
        foreseen = sum(threat.sure + threat.extra for threat in forecast.staying)
        # A skirmisher or a guard may hold back, and a trick takes the place of an attack.
        uncertain = forecast.uncertain
        exact = not uncertain and MONSTERS[kind].tactic == "charge"
        table.load(initiative=[1, 6], attack=[2] * 9, defence=[19] * 9).do("wait")
        made = sum(not blow.who.hero for blow in table.all(events.Attacked))
        assert made == foreseen if exact else made <= foreseen or uncertain


def test_the_risk_counts_a_second_action_and_the_next_initiative(pack):
    def risk(kind, hero_first):
        table = hall("@m", m=kind, gear=[], hero={"hd": 0}, packs=pack)
        table["m"].hd, table.state.fight.hero_first = 30, hero_first
        table.hero.order = StandingOrder(pushes=0)
        return table.view.forecast.risk_of_waiting()

    survives = 1 - risk("once", hero_first=False) / FOES_FIRST_CHANCE
    assert survives == pytest.approx(0.475)

    def after(blows):
        return 1 - survives**blows

    assert risk("twice", hero_first=False) == pytest.approx(FOES_FIRST_CHANCE * after(2))
    assert risk("once", hero_first=True) == pytest.approx(
        (1 - FOES_FIRST_CHANCE) * after(1) + FOES_FIRST_CHANCE * after(2)
    )


def test_what_the_odds_leave_out_is_named():
    table = hall("@m", m="lode-golem")
    forecast = table.view.forecast
    assert (forecast.uncertain, forecast.not_counted) == (True, ("ringing blow", "hurled ore"))
    assert forecast.option(table["m"].id).not_counted == ("ringing blow",)


def test_a_forecast_cannot_be_asked_about_a_later_moment():
    table = hall("@.m", m="dog")
    forecast = table.view.forecast
    table.do("wait")
    with pytest.raises(RuntimeError, match="earlier moment"):
        forecast.risk_of_waiting()


def test_a_foe_can_follow_into_the_tile_that_the_hero_leaves():
    forecast = hall("...@d", d="dog", hero={"hd": 1}).view.forecast
    assert forecast.risk_at((3, 1)) > 0
    assert (3, 1) in forecast.danger
