"""How dangerous a monster is, by rule of thumb, and which floors would suit it."""

from functools import cache

from game.packs.content import Content
from game.packs.definitions import Species
from game.packs.load import load_packs
from game.rules.combat import UNARMED_DAMAGE
from game.rules.rolls import opposed_chance

FAR_TOO_DEADLY = 2.5
"""Times the threat of the core pack's worst at that depth."""
_HEROS_SCORE = 4


def threat(content: Content, species: Species) -> float:
    """What a whole group deals in a round, times how long it lasts, by rule of thumb."""
    members = [(species, max(1, species.group.mean()))]
    company = (species.leader, *species.escort)
    members += [(content.monsters[kind], 1) for kind in company if kind in content.monsters]
    deals = lasts = 0.0
    for member, count in members:
        hits = opposed_chance(member.skill - _HEROS_SCORE)
        powers = (
            *member.abilities,
            *(content.spells[s] for s in member.spells if s in content.spells),
        )
        blow = max((attack.damage for attack in member.attacks), default=UNARMED_DAMAGE)
        tricks = sum(
            effect.rough_damage(content.conditions, member.skill // 2)
            for power in powers
            for effect in power.effects
        )
        deals += count * hits * (blow * member.actions + tricks / 2)
        lasts += count * (1 + member.armor + 3 * member.hd) / (1 - hits)
    return deals * lasts


@cache
def worst_threat(depth: int) -> float:
    core = load_packs()
    return max(threat(core, s) for s in core.monsters.values() if s.depth and s.depth[0] <= depth)


def fitting_depth(content: Content, species: Species) -> int | None:
    """The first floor where the base game has a group that is as bad."""
    depths = range(1, deepest_floor() + 1)
    return next((n for n in depths if threat(content, species) <= worst_threat(n)), None)


def suitable_depth(content: Content, species: Species) -> int | None:
    """On a scale that rises evenly, from the worst of the first floor to the worst of the last."""
    last, danger = deepest_floor(), threat(content, species)
    first = worst_threat(1)
    step = (worst_threat(last) / first) ** (1 / (last - 1))
    fitting = (n for n in range(1, last) if danger <= min(first * step ** (n - 1), worst_threat(n)))
    return next(fitting, last if danger <= FAR_TOO_DEADLY * worst_threat(last) else None)


def deepest_floor() -> int:
    return max(mode.floors for mode in load_packs().modes.values())
