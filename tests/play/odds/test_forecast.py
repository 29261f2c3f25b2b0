"""The forecast against play: for every core monster, and for generated ones."""

import math
from itertools import product
from random import Random
from statistics import mean

import pytest
import tomli_w
from msgspec.structs import replace

from game import load_packs
from game.engine import events, weapons
from game.engine.actions import attacks
from game.engine.context import Context
from game.gm import rounds
from game.rules.chance import KeyedDice
from game.rules.combat import FOES_FIRST_CHANCE
from game.rules.npcs import Shock
from game.rules.rolls import StandingOrder
from game.world.state.creatures import Delay
from tests.engine.tricks import OURS, THEIRS, attacks_by, yard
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


HIDDEN = ("dangler", "glass-pike", "shimmer")
"""These can strike from where the hero does not see them."""


@pytest.mark.parametrize("kind", MONSTERS)
def test_a_core_monster_attacks_as_often_as_forecast_from_any_distance(kind):
    windups = [ability.id for ability in MONSTERS[kind].abilities if ability.windup]
    for gap, ready in product(range(6), {False, bool(windups)}):
        table = hall(f"@{'.' * gap}m".ljust(7, "."), m=kind, gear=GEAR, hero={"hd": 99})
        table["m"].hd, table.world.group(table["m"]).nerve.shocks = 99, list(Shock)
        table["m"].recharging = {} if ready else dict.fromkeys(windups, 9)
        forecast = table.view.forecast
        foreseen = sum(threat.sure + threat.extra for threat in forecast.staying)
        # A skirmisher or a guard may hold back, and a trick takes the place of an attack.
        uncertain, left_out, start = forecast.uncertain, forecast.not_counted, table.hero.pos
        if kind in HIDDEN and not table.view.monsters:
            assert (foreseen, uncertain) == (0, True)
            continue
        table.load(initiative=[1, 6], attack=[2] * 9, defence=[19] * 9).do("wait")
        if kind == "dangler" and table.hero.pos != start:
            assert "hauling in" in left_out
            continue
        exact = not (uncertain or table.all(events.Foretold)) and MONSTERS[kind].tactic == "charge"
        made = sum(not blow.who.hero for blow in table.all(events.Attacked))
        assert made == foreseen if exact else made <= foreseen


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
    """What has yet to wind up cannot land before the next go, so it is not among them."""
    table = hall("@m", m="lode-golem")
    forecast = table.view.forecast
    assert (forecast.uncertain, forecast.not_counted) == (True, ("ringing blow",))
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


HIT = 0.525
"""That the starter wins an even roll."""


def announced(*rows, kind="pounder", initiative=OURS, hd=1, **options):
    """Round 2, under the mark of a blow of 4 from ``p``, which nothing kills or shakes."""
    table = yard(*rows, p=kind, hero={"hd": hd}, **options).load(initiative=initiative)
    table["p"].hd, table.world.group(table["p"]).nerve.shocks = 30, list(Shock)
    table.hero.order = StandingOrder(pushes=0)
    table.do("wait")
    assert table.view.intents
    return table


def test_the_risk_counts_an_intent_on_its_tiles_and_nowhere_else():
    forecast = announced("..@.....p", kind="bomber").view.forecast
    assert forecast.risk_of_waiting() == pytest.approx(4 / 6)
    assert [forecast.risk_at((x, 1)) for x in (1, 2)] == pytest.approx([0, 4 / 6])
    assert forecast.risk_of_backing_off() == 0


def test_the_risk_takes_armour_off_an_intent_and_adds_up_two():
    armoured = announced("@.....p", gear=["light-armor"]).view.forecast
    assert armoured.risk_of_waiting() == pytest.approx(1 / 6)
    both = announced("p.....@.....p", hd=2).view.forecast
    assert both.risk_of_waiting() == pytest.approx(1 - (30 / 36) * (10 / 36))


def test_the_risk_counts_a_trap_that_winds_up_only_once_it_is_due():
    table = yard("@f.........m", f="fuse", hero={"hd": 1})
    table.do("step e")
    assert table.view.forecast.risk_of_waiting() == 0
    table.do("wait")
    assert table.view.forecast.risk_of_waiting() == pytest.approx(4 / 6)


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
def test_the_risk_counts_the_go_that_an_intent_costs(initiative):
    """Either way it can bite only in round 3, if it goes first. Any Wound kills."""
    forecast = announced(".@", ".p", initiative=initiative, hd=0).view.forecast
    assert forecast.risk_at((1, 1)) == pytest.approx(FOES_FIRST_CHANCE * HIT)


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
def test_a_wound_is_counted_as_breaking_an_intent_off(initiative):
    """Any Wound kills, so the hero lives only by striking cleanly, and then not being bitten."""
    table = announced("@p", initiative=initiative, hd=0)
    clean = HIT - 1 / 400  # A tie on 20 lands both blows.
    risk = table.view.forecast.option(table["p"].id).chances().risk
    assert risk == pytest.approx(1 - clean * (1 - FOES_FIRST_CHANCE * HIT))


def test_a_blow_that_armour_stops_or_that_falls_on_another_breaks_nothing_off():
    table = announced("@p.....m", hd=0, gear=["sling"])
    assert table.view.forecast.option(table["m"].id).chances().risk == pytest.approx(1)
    table["p"].wearing = table.give("heavy-armor", table["p"]).id
    assert table.view.forecast.option(table["p"].id).chances().risk == pytest.approx(1)


@pytest.mark.parametrize(
    ("lost", "risk"),
    [(0, 1 - (1 - HIT) * (1 - FOES_FIRST_CHANCE * HIT)), (1, FOES_FIRST_CHANCE * HIT), (2, 0)],
)
def test_the_risk_counts_lost_goes(lost, risk):
    table = yard("@m", hero={"hd": 0})
    table["m"].hd, table.hero.order = 30, StandingOrder(pushes=0)
    table["m"].mind.lose_goes(lost, Delay.REELING)
    assert table.view.forecast.risk_of_waiting() == pytest.approx(risk)


def test_the_risk_of_attacking_counts_that_a_blow_ends_the_lure_of_bait():
    def risk(why):
        table = yard("@m", hero={"hd": 1})
        table["m"].hd = 30
        table["m"].mind.lose_goes(3 if why else 0, why)
        return table.view.forecast.option(table["m"].id).chances().risk

    assert risk(Delay.REELING) < risk(Delay.BAITED) == risk(None)


@pytest.mark.parametrize("initiative", [OURS, THEIRS])
def test_a_charger_attacks_from_where_it_ends_up_so_the_risk_is_in_doubt(initiative):
    table = announced("@......p", kind="ram", initiative=initiative, hd=12)
    assert table.view.forecast.uncertain
    table.load(initiative=THEIRS).do("wait")
    assert len(attacks_by(table, table["p"])) == 1


def wins(lead, breaks=0):
    """By counting: that the hero wins a roll that they start, with at most one Break."""
    throws = product(range(1, 21), range(1, 21), range(1, 7))
    return mean(ours + lead - breaks * d6 >= theirs for ours, theirs, d6 in throws)


@pytest.mark.parametrize(("rows", "breaks"), [(["t@m", "..."], 1), ([".@m", ".t."], 0)])
def test_the_risk_counts_a_flank(rows, breaks):
    table = yard(*rows, hero={"hd": 0})
    table.hero.order, table.state.fight.hero_first = StandingOrder(pushes=0), False
    throws = product(range(1, 21), range(1, 21), range(1, 7))
    safe = mean(ours - breaks * d6 > theirs != 20 for ours, theirs, d6 in throws)
    assert table.view.forecast.risk_of_waiting() == pytest.approx(FOES_FIRST_CHANCE * (1 - safe**2))


def test_the_risk_counts_a_flank_that_a_foe_has_yet_to_step_into():
    table = yard("t.@m")
    assert not table.view.forecast.uncertain
    foreseen = [threat.attack.defender.edge.breaks for threat in table.view.forecast.staying]
    table.do("wait")
    assert [blow.defence.edge.breaks for blow in table.all(events.Attacked)] == [(), ("flanked",)]
    assert foreseen == [(), ("flanked",)]


def test_a_flanker_on_its_way_puts_the_risk_in_doubt():
    table = yard("..f..", ".....", "..@m.", ".....", f="flanker")
    assert table.view.forecast.uncertain
    table.do("wait")
    assert attacks_by(table, table["f"])[0].defence.edge.breaks == ("flanked",)


@pytest.mark.parametrize(("row", "hd", "breaks"), [("@m..", 3, 0), ("@m..", 4, 1), ("t@m.", 3, 1)])
def test_the_chance_of_a_shove(row, hd, breaks):
    table = yard(row, hero={"hd": 1, "str": 3})
    table["m"].hd = hd
    option = table.view.forecast.shove(table["m"].id)
    assert option.chance() == pytest.approx(wins(1, breaks))
    assert table.run.chance(f"shove {table['m'].id}") == option.chance()
    assert not breaks or option.chance(1) == pytest.approx(wins(1))


@pytest.mark.parametrize(
    ("row", "to", "into", "slams"),
    [("@p...", 4, "", False), ("@p^..", 3, "thorns", False), ("@p.s.", 3, "spike", True)],
)
def test_a_shove_is_shown_where_it_would_end(row, to, into, slams):
    table = announced(row, s="spike", hd=12).load(attack=[19])
    option = table.view.forecast.shove(table["p"].id)
    assert (option.to, option.into, option.slams, option.interrupts) == ((to, 1), into, slams, True)
    table.do(f"shove {table['p'].id}")
    assert (table["p"].pos, bool(table.all(events.Slammed))) == (option.to, slams)
