"""The exact odds of one attack, by walking every way the dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.rules.combat import (
    MOST_BLOWS,
    Attack,
    Body,
    Contest,
    Fighter,
    Rider,
    absorb,
    blows,
    contest,
    death_chance,
)
from game.rules.rolls import success_chance, swings

Fates = list[tuple[float, Body | None]]
"""What may become of a body, each with its chance. None is death."""
_ANYBODY = Body(hd=0)


class Outcome(Struct, frozen=True):
    chance: float
    attacker_hit: bool
    defender_hit: bool
    attacker: Body | None
    defender: Body | None


class Odds(Struct, frozen=True):
    """The chances that each side takes a blow (before Armor), and that it dies."""

    defender_hit: float
    attacker_hit: float
    defender_dies: float
    attacker_dies: float


def odds(attack: Attack) -> Odds:
    ends = outcomes(attack)
    return Odds(
        defender_hit=sum((end.chance for end in ends if end.defender_hit), 0.0),
        attacker_hit=sum((end.chance for end in ends if end.attacker_hit), 0.0),
        defender_dies=sum((end.chance for end in ends if end.defender is None), 0.0),
        attacker_dies=sum((end.chance for end in ends if end.attacker is None), 0.0),
    )


def with_standing_order(attack: Attack) -> Attack:
    """The attack as it is rolled, once a defending hero has pushed by their order (ROLL-5)."""
    body = attack.defender.body
    if body.order is None or attack.defender.helpless:
        return attack
    risk = sum([end.chance for end in outcomes(attack) if end.defender is None])
    pushes = body.order.pushes_for(risk, body.free_slots)
    return replace(attack, defender=attack.defender.pushing(pushes)) if pushes else attack


def save_pushes(body: Body, rider: Rider, shield: bool) -> int:
    """How often the standing order pushes the save against a rider."""
    if body.order is None:
        return 0
    risk = sum(p for p, after in _saving(body, rider, shield, 0) if after is None)
    return body.order.pushes_for(risk, body.free_slots)


@lru_cache(maxsize=4096)
def outcomes(attack: Attack) -> tuple[Outcome, ...]:
    attacker, defender = attack.attacker, attack.defender
    on_anybody = replace(attack, defender=replace(defender, body=_ANYBODY))
    return tuple(
        Outcome(p * pa * pd, on_attacker > 0, on_defender > 0, attacker_after, defender_after)
        for (on_attacker, on_defender), p in _exchanges(on_anybody)
        for pa, attacker_after in _fates(attack, attacker, defender, on_attacker, on_defender)
        for pd, defender_after in _fates(attack, defender, attacker, on_defender, on_attacker)
    )


@lru_cache(maxsize=1024)
def _exchanges(attack: Attack) -> list[tuple[tuple[int, int], float]]:
    """The damage to the attacker and to the defender, with its chance. Bodies do not bear on it."""
    attacker, defender = attack.attacker, attack.defender
    lead = None if defender.helpless else attacker.score - defender.score
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for result, p in _contests(lead, attacker.edge.net, defender.edge.net):
        landed = blows(attack, result)
        chances[landed.on_attacker, landed.on_defender] += p
    return list(chances.items())


@lru_cache(maxsize=1024)
def _contests(
    lead: int | None, attacker_net: int, defender_net: int
) -> tuple[tuple[Contest, float], ...]:
    """Each contest's chance for an attacker whose score is ``lead`` higher (None: no defence)."""
    if lead is None:
        return tuple((contest(natural, natural, None), 1 / 20) for natural in range(1, 21))
    chances: dict[Contest, float] = defaultdict(float)
    for plus, p in swings(attacker_net):
        for minus, q in swings(defender_net):
            for result, ways in _ways_to(lead + plus - minus).items():
                chances[result] += p * q * ways / 400
    return tuple(chances.items())


@cache
def _ways_to(lead: int) -> Counter[Contest]:
    """How many of the pairs of d20s give each contest."""
    faces = range(1, 21)
    return Counter(
        contest(ours, ours + lead, (theirs, theirs)) for ours in faces for theirs in faces
    )


def _fates(attack: Attack, me: Fighter, foe: Fighter, taken: int, dealt: int) -> Fates:
    fates = _hurt(me.body, taken, me.shield, direct=False)
    riders = foe.on_hit if taken else ()
    if dealt and not attack.ranged:
        riders += foe.on_struck
    for rider in riders:
        fates = _merged(
            (p * q, after) for p, body in fates for q, after in ridden(body, rider, me.shield)
        )
    return fates


@lru_cache(maxsize=4096)
def _hurt(body: Body | None, damage: int, shield: bool, *, direct: bool) -> Fates:
    if body is None:
        return [(1.0, None)]
    harm = absorb(damage, body.armor, shield=shield, direct=direct)
    after = replace(body, armor=body.armor - harm.armor, wounds=body.wounds + harm.wounds)
    death = death_chance(body.hd, after.wounds) if harm.wounds else 0.0
    fates: Fates = [(death, None), (1 - death, after)]
    return [(p, fate) for p, fate in fates if p > 1e-12]


@lru_cache(maxsize=1024)
def ridden(body: Body | None, rider: Rider, shield: bool) -> Fates:
    """What may become of a body on which a rider falls."""
    if body is None:
        return [(1.0, None)]
    pushes = 0 if rider.save_score is None else save_pushes(body, rider, shield)
    fates = _saving(body.stressed(pushes), rider, shield, pushes)
    spared: Fates = [(1 - rider.chance, body)] if rider.chance < 1 else []
    return _merged([*((rider.chance * p, end) for p, end in fates), *spared])


def _saving(body: Body, rider: Rider, shield: bool, pushes: int) -> Fates:
    saved = 0.0
    if rider.save_score is not None:
        saved = success_chance(rider.save_score, rider.save_edge.pushed(pushes).net)
    failing: Fates = [(1.0, None)] if rider.fatal else _suffer(body, rider, shield, halved=False)
    passing: Fates = _suffer(body, rider, shield, halved=True) if rider.save_halves else [(1, body)]
    return [(saved * p, x) for p, x in passing] + [((1 - saved) * p, x) for p, x in failing]


def _suffer(body: Body, rider: Rider, shield: bool, *, halved: bool) -> Fates:
    """Each of its hurts in turn, each as many times as it comes."""
    fates: Fates = [(1.0, body)]
    for hurt in rider.hurts:
        after = [fates]
        for _ in range(min(MOST_BLOWS, max(times for times, _ in hurt.times))):
            after.append(
                _merged(
                    (p * q * r, end)
                    for p, before in after[-1]
                    for amount, q in hurt.amount
                    for r, end in _hurt(
                        before, amount // 2 if halved else amount, shield, direct=hurt.direct
                    )
                )
            )
        fates = _merged(
            (p * q, end) for times, p in hurt.times for q, end in after[min(MOST_BLOWS, times)]
        )
    return fates


def _merged(fates: Iterable[tuple[float, Body | None]]) -> Fates:
    chances: dict[Body | None, float] = defaultdict(float)
    for p, body in fates:
        chances[body] += p
    return [(p, body) for body, p in chances.items()]
