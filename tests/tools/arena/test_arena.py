from math import sqrt

import pytest
from msgspec.structs import asdict

from game import load_packs
from game.rules.rolls import Attribute
from game.tools.arena.fights import arena
from game.tools.arena.setup import Duel

RUNS = 500


def duel(monster, gear, *, push=0, strength=2, runs=RUNS, seed="arena", **more):
    attributes = dict.fromkeys(Attribute, 2) | {Attribute.STR: strength}
    sides = Duel(
        foes=tuple(monster.split()),
        attributes=attributes,
        hd=1,
        gear=tuple(gear.split()),
        push=push,
        **more,
    )
    return arena(sides, load_packs(), runs, seed)


@pytest.mark.parametrize(
    ("monster", "gear", "keys"),
    [
        ("dog", "dagger", {}),
        ("dog", "bow ammo", {}),
        ("dog", "sword light-armor shield", {"push": 2}),
        ("myconid", "greatsword", {}),
        ("shadow", "sword heavy-armor", {"strength": 0}),
    ],
    ids=["melee", "ranged", "pushing", "spores", "drain"],
)
def test_the_engine_plays_the_exact_odds(monster, gear, keys):
    report = duel(monster, gear, **keys)
    for name, exact in asdict(report.exact).items():
        error = sqrt(abs(exact * (1 - exact)) / RUNS)
        assert getattr(report.played, name) == pytest.approx(exact, abs=4 * error + 1e-9), name
    assert report.fight.won + report.fight.died == pytest.approx(1, abs=0.02)


def test_even_melee_by_hand():
    """The attacker wins 210 of 400 pairs. A natural 20 lands too: the defender's, in one tie."""
    exact = duel("dog", "dagger", runs=1).exact
    assert (exact.foe_hit, exact.hero_hit) == pytest.approx((210 / 400, 191 / 400))


def test_a_shot_draws_no_blow():
    report = duel("dog", "bow ammo", runs=1)
    assert (report.ranged, report.exact.hero_hit) == (True, 0)


def test_at_no_strength_every_blow_of_a_shadow_kills():
    exact = duel("shadow", "sword heavy-armor", strength=0, runs=1).exact
    assert exact.hero_dies == pytest.approx(exact.hero_hit)


def test_pushing_helps_only_while_slots_last():
    none, one, many = (duel("dog", "dagger " * 11, push=n, runs=1).exact for n in (0, 1, 5))
    assert none.foe_hit < one.foe_hit == many.foe_hit


def test_a_seed_fixes_the_report():
    first, other, again = (duel("dog", "dagger", runs=50, seed=seed) for seed in "aba")
    assert first == again != other


def test_numbers_company_and_spells_each_tell():
    def died(monster, **more):
        return duel(monster, "sword light-armor", runs=150, **more).fight.died

    assert died("dog") < died("dog dog dog") > died("dog dog dog", hirelings=3)
    assert died("hewer") < died("hewer", groups=True)
    assert duel("dog", "sword", runs=50, spells=("bolt",)).fight.casts > 0
