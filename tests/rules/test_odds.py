"""The exact odds, against sums worked from the rules' text with none of the game's code."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from pytest import approx

from game.rules.combat import Attack, Body, Fighter, Hurt, Rider, death_chance
from game.rules.death_risk import IncomingAttack, risk, risk_of_attacking
from game.rules.odds import odds
from game.rules.rolls import Edge, StandingOrder, success_chance

D6, D20 = range(1, 7), range(1, 21)
FOES_FIRST = 15 / 36
FRAIL = Fighter(Body(hd=0), score=2, damage=3)
HERO = Fighter(Body(hd=1, armor=1), score=3, damage=4, shield=True, made_weapon=True)
OGRE = Fighter(Body(hd=2, armor=2, wounds=1), score=5, damage=5)


def swings(edge):
    net = len(edge.buffs) + edge.pushes - len(edge.breaks)
    return [max(dice, default=0) * (1 if net > 0 else -1) for dice in product(D6, repeat=abs(net))]


@cache
def exchanges(a, d, ranged=False):
    """The chance of each pair of damage to the attacker and to the defender."""
    seen = Counter()
    for ours, theirs, plus, minus in product(D20, D20, swings(a.edge), swings(d.edge)):
        wins = d.helpless or ours + a.score + plus >= theirs + d.score + minus
        dealt = (1 if ours == 1 and a.made_weapon else a.damage) * (2 if ours == 20 else wins)
        taken = 0 if ranged or d.helpless else d.damage * (2 if theirs == 20 else not wins)
        seen[taken, dealt] += 1
    return {pair: count / seen.total() for pair, count in seen.items()}


def suffer(fighter, body, damage):
    """The chance of living through a blow, and what is left."""
    if fighter.shield and damage:
        damage = max(1, damage - 1)
    wounds = max(0, damage - body.armor)
    after = Body(body.hd, max(0, body.armor - damage), body.wounds + wounds)
    rolls = [sum(dice) > after.wounds for dice in product(D6, repeat=body.hd)]
    return (sum(rolls) / len(rolls) if wounds else 1), after


def siege(hero, ogre, times):
    """The chance that the ogre kills the hero in so many attacks."""
    total = 0
    for (to_ogre, to_hero), p in exchanges(OGRE, HERO).items() if times else ():
        lives, hurt = suffer(HERO, hero, to_hero)
        stands, dented = suffer(OGRE, ogre, to_ogre)
        total += p * (1 - lives + lives * stands * siege(hurt, dented, times - 1))
    return total


def test_an_even_fight_worked_by_hand():
    # Of 400 pairs of d20s the attacker wins or ties 210. The defender wins 190, and crits a tie.
    result = odds(Attack(FRAIL, FRAIL))
    assert (result.defender_dies, result.attacker_dies) == approx((210 / 400, 191 / 400))


def test_a_dagger_on_a_sleeper_worked_by_hand():
    dagger = Fighter(Body(hd=1), score=0, damage=3, made_weapon=True)
    sleeper = Fighter(Body(hd=1), score=9, damage=9, helpless=True)
    assert odds(Attack(dagger, sleeper)).defender_dies == approx((1 / 6 + 18 * 3 / 6 + 1) / 20)


def test_spores_worked_by_hand():
    # The blow always lands, STR 2 fails 13 saves in 20, and one Wound kills 1 HD on a 1.
    spores = Rider(hurts=(Hurt(((1, 1.0),), ((1, 1.0),), direct=True),), save_score=2)
    myconid = Fighter(Body(hd=1), score=3, damage=3, helpless=True, on_struck=(spores,))
    assert odds(Attack(HERO, myconid)).attacker_dies == approx(13 / 20 / 6)


@pytest.mark.parametrize(("score", "net", "chance"), [(2, 0, 7), (2, 1, 10.5), (2, -1, 3.5)])
def test_roll_1_chance_of_success(score, net, chance):
    assert success_chance(score, net) == approx(chance / 20)


def test_fight_7_chance_of_death():
    assert [death_chance(1, 3), death_chance(2, 7), death_chance(0, 1)] == approx([0.5, 21 / 36, 1])


@pytest.mark.parametrize(
    ("a", "d", "ranged"),
    [
        (HERO, OGRE, False),
        (HERO, OGRE, True),
        (HERO.pushing(2), FRAIL, False),
        (OGRE, Fighter(Body(hd=2), 1, 2, edge=Edge(("ally",), ("dark", "crowded"))), False),
    ],
)
def test_odds_match_every_fall_of_the_dice(a, d, ranged):
    ways = exchanges(a, d, ranged).items()
    result = odds(Attack(a, d, ranged))
    for side, fighter, hit, dies in (
        (0, a, result.attacker_hit, result.attacker_dies),
        (1, d, result.defender_hit, result.defender_dies),
    ):
        assert hit == approx(sum(p for blows, p in ways if blows[side]))
        lives = sum(p * suffer(fighter, fighter.body, blows[side])[0] for blows, p in ways)
        assert dies == approx(1 - lives)


@pytest.mark.parametrize(("sure", "extra"), [(0, 1), (1, 1), (2, 2)])
def test_risk_matches_every_fall_of_the_dice(sure, extra):
    lucky, unlucky = (siege(HERO.body, OGRE.body, n) for n in (sure, sure + extra))
    threat = IncomingAttack(Attack(OGRE, HERO), sure, extra)
    assert risk(HERO.body, (threat,)) == approx(lucky + FOES_FIRST * (unlucky - lucky))


def test_risk_of_attacking_matches_every_fall_of_the_dice():
    expected = 0
    for (to_hero, to_ogre), p in exchanges(HERO, OGRE).items():
        lives, hero = suffer(HERO, HERO.body, to_hero)
        stands, ogre = suffer(OGRE, OGRE.body, to_ogre)
        later = (1 - FOES_FIRST) * siege(hero, ogre, 1) + FOES_FIRST * siege(hero, ogre, 2)
        expected += p * (1 - lives + lives * stands * later)
    threat = IncomingAttack(Attack(OGRE, HERO), 1, 1)
    assert risk_of_attacking(Attack(HERO, OGRE), threat, ()) == approx(expected)


def test_risk_from_two_foes_worked_by_hand():
    threat = IncomingAttack(Attack(FRAIL, FRAIL), 1, 0)
    assert risk(FRAIL.body, (threat, threat)) == approx(1 - (190 / 400) ** 2)


def test_risk_counts_the_standing_orders_push():
    body = Body(hd=0, free_slots=1, order=StandingOrder())
    expected = sum(p for (_, hit), p in exchanges(FRAIL, FRAIL.pushing(1)).items() if hit)
    assert risk(body, (IncomingAttack(Attack(FRAIL, FRAIL), 1, 0),)) == approx(expected)
