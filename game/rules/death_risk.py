"""The chance that the hero dies before their next go.

It is exact for the case that intents land, every foe in reach attacks the hero, and no more: no
companion strikes, no morale breaks, no weapon wears, and no attribute is drained twice.
"""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.rules.combat import FOES_FIRST_CHANCE, Attack, Body, Rider
from game.rules.odds import Fates, Outcome, outcomes, ridden, with_standing_order


class IncomingAttack(Struct, frozen=True):
    """A foe's attack on the hero, and how often it comes."""

    attack: Attack
    sure: int
    """The attacks that come in what is left of this round."""
    extra: int
    """Those that come only if the foes win the next initiative."""


class Blow(Struct, frozen=True):
    """An intent that will land on the hero, before any foe has its go."""

    rider: Rider
    shield: bool
    breakable: bool = False
    """Whether the hero's attack is on its owner, so that a Wound would break it off."""


Queue = tuple[tuple[Attack, int], ...]
"""Attacks in the order they come, each with how many times it is still to be made."""


def risk(hero: Body, threats: tuple[IncomingAttack, ...], blows: tuple[Blow, ...] = ()) -> float:
    """The risk of standing there."""
    if blows:
        fates: Fates = ridden(hero, blows[0].rider, blows[0].shield)
        return sum(p * (risk(after, threats, blows[1:]) if after else 1) for p, after in fates)
    lucky = tuple((t.attack, t.sure) for t in threats if t.sure)
    unlucky = tuple((t.attack, t.sure + t.extra) for t in threats if t.sure + t.extra)
    return (1 - FOES_FIRST_CHANCE) * _endure(hero, lucky) + FOES_FIRST_CHANCE * _endure(
        hero, unlucky
    )


def risk_of_attacking(
    attack: Attack,
    target: IncomingAttack | None,
    others: tuple[IncomingAttack, ...],
    blows: tuple[Blow, ...] = (),
) -> float:
    """The risk of the hero's own attack and of all that follows it."""
    total = 0.0
    for end in outcomes(attack):
        wounded = end.defender is None or end.defender.wounds > attack.defender.body.wounds
        landing = tuple(blow for blow in blows if not (wounded and blow.breakable))
        if end.attacker is None:
            total += end.chance
        elif target is None or end.defender is None:
            total += end.chance * risk(end.attacker, others, landing)
        else:
            hurt = replace(target, attack=_by(target.attack, end.defender))
            total += end.chance * risk(end.attacker, (hurt, *others), landing)
    return total


@lru_cache(maxsize=8192)
def _endure(hero: Body, queue: Queue) -> float:
    if not queue:
        return 0.0
    (attack, times), rest = queue[0], queue[1:]
    total = 0.0
    for end in _defences(hero, attack):
        if end.defender is None:
            total += end.chance
        elif times == 1 or end.attacker is None:
            total += end.chance * _endure(end.defender, rest)
        else:
            # A foe's hurts cannot matter on its last attack. Forgetting them keeps the tree small.
            again = attack if times == 2 else _by(attack, end.attacker)
            total += end.chance * _endure(end.defender, (*rest, (again, times - 1)))
    return total


@lru_cache(maxsize=4096)
def _defences(hero: Body, attack: Attack) -> tuple[Outcome, ...]:
    on_the_hero = replace(attack, defender=replace(attack.defender, body=hero))
    return outcomes(with_standing_order(on_the_hero))


def _by(attack: Attack, body: Body) -> Attack:
    return replace(attack, attacker=replace(attack.attacker, body=body))
