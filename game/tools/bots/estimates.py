"""A careful player's rules of thumb: how a fight would go, and which things are worth a slot."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind
from game.packs.fields import FIRE
from game.packs.powers import Power, Target
from game.play.view import Figure, Member, MonsterView, View
from game.rules.combat import UNARMED_DAMAGE, death_chance
from game.rules.heirloom_styles import Style
from game.rules.rolls import Attribute, Check, opposed_chance
from game.world.state.creatures import Role
from game.world.state.floor import Sighting
from game.world.state.items import Item

WORRYING, DIRE = 0.5, 1.5
"""Degrees of ``fight_danger``."""


_HEIRLOOM = 2.5
"""What being one adds to a thing's merit in its place in the kit."""
_OWN_CHECKS = dict(
    zip(Style, (Check.MELEE, Check.SHOT, Check.CAST, Check.SNEAK, Check.TALK), strict=True)
)


@lru_cache
def safe_wounds(hd: int) -> int:
    """The most Wounds at which a death roll is still under one in twenty."""
    return next(n for n in range(6 * hd + 1) if death_chance(hd, n + 1) > 0.05)


def stamina(figure: Figure) -> int:
    """The damage that it can take before its life is in question."""
    return figure.armor + safe_wounds(figure.hd) - figure.wounds


def fight_danger(content: Content, view: View, foes: Iterable[MonsterView | Sighting]) -> float:
    """The damage that fighting these would do the hero, as a share of what the hero can take."""
    hero = view.hero
    fighters = [f for f in view.followers if f.role is not Role.BEARER]
    party = [(max(hero.scores.values()) + 2, _damage(content, hero))]
    party += [(fighter.skill, _damage(content, fighter)) for fighter in fighters]
    rounds = suffered = 0.0
    for seen in foes:
        foe = content.monsters[seen.kind]
        left = seen.armor - seen.wounds if isinstance(seen, MonsterView) else foe.armor
        skill = seen.skill if isinstance(seen, MonsterView) else foe.skill
        dealt = sum(opposed_chance(score - skill) * damage for score, damage in party)
        hd = seen.hd if isinstance(seen, MonsterView) else foe.hd
        rounds += max(2, left + 3 * hd + 1) / (1.3 * dealt)
        blow = max((attack.damage for attack in foe.attacks), default=UNARMED_DAMAGE)
        hits = 1 - opposed_chance(hero.scores[Attribute.STR] - skill, 1)
        suffered += rounds * hits * blow * (foe.actions + 1) / (1 + len(fighters) / 2)
    return suffered / max(0.5, stamina(hero))


def _damage(content: Content, member: Member) -> int:
    return max([UNARMED_DAMAGE, *(content.items[item.kind].damage for item in member.inventory)])


def heals(power: Power | None) -> bool:
    return power is not None and any(isinstance(e, effects.Heal) for e in power.effects)


def power_damage(content: Content, power: Power | None, x: int) -> float:
    """Roughly, the damage that a power is as good as, against one foe."""
    if power is None or heals(power):
        return 0
    # What can kill is no use against a foe if it falls on its user.
    own = power.target is Target.SELF and not power.spares
    usable = [e for e in power.effects if not (e.facts.can_kill and own)]
    total = sum(_as_damage(content, effect, x) for effect in usable)
    if power.save is None:
        return total
    return total * (0.8 if power.half else 0.6)


def _as_damage(content: Content, effect: effects.BaseEffect, x: int) -> float:
    if isinstance(effect, effects.Inflict) and effect.who is effects.Recipient.TARGET:
        state, rounds = content.conditions[effect.condition], min(4, effect.rounds.mean(x))
        burns = sum(tick.rough_damage(content.conditions, x) for tick in state.each_round)
        hinders = sum(passive.hinders * value for passive, value in state.passives())
        if state.harmful and not state.helpless:
            return rounds * (burns + hinders)
    return effect.rough_damage(content.conditions, x)


def _charm(content: Content, gear: Gear, style: Style) -> float:
    if not gear.grants or gear.armor or gear.damage or not gear.magic:
        return 0
    gift = content.conditions[gear.grants]
    own = _OWN_CHECKS[style]
    buffs = 2 * (own in gift.buffs) + (Check.SAVE in gift.buffs) - 9 * (own in gift.breaks)
    passives = sum(passive.worth * value for passive, value in gift.passives())
    return passives + buffs + (FIRE in gift.immune)


def _is_quiet_special(ammo: Gear) -> float:
    does = [effect for ability in ammo.abilities for effect in ability.effects]
    return bool(ammo.counts_as) and not any(isinstance(effect, effects.Alarm) for effect in does)


def _roles(content: Content, style: Style) -> list[tuple[int, Callable[[Gear], float]]]:
    """How many things of each sort to carry, and what makes one better than another."""

    def kind(wanted: ItemKind, merit: Callable[[Gear], float]) -> Callable[[Gear], float]:
        return lambda gear: merit(gear) if gear.kind is wanted else 0

    def blade(gear: Gear) -> float:
        bulk = gear.slots * (0.4 if style is Style.MELEE else 1.1)
        return 0 if gear.range else 9 + gear.damage + gear.magic / 4 - 1.5 * gear.hands - bulk

    archer = style is Style.RANGED
    return [
        (1, kind(ItemKind.ARMOR, lambda gear: gear.armor - gear.slots / 4)),
        (1, kind(ItemKind.WEAPON, blade)),
        (not archer, kind(ItemKind.SHIELD, lambda gear: 1 + gear.magic)),
        (1, kind(ItemKind.LIGHT, lambda gear: gear.burns)),
        (archer, kind(ItemKind.WEAPON, lambda g: g.range and g.damage + 1 - 1.1 * g.slots)),
        (archer, kind(ItemKind.AMMO, lambda gear: not gear.counts_as)),
        (archer, kind(ItemKind.AMMO, _is_quiet_special)),
        (1, lambda gear: heals(gear.use) and gear.kind is ItemKind.TOOL),
        (2, lambda gear: _charm(content, gear, style)),
        (
            1,
            lambda gear: (
                gear.magic * (gear.kind is ItemKind.TOOL) * power_damage(content, gear.use, 0)
            ),
        ),
    ]


class Loadout:
    """The things that a hero of one style keeps in their own pack."""

    def __init__(self, content: Content, style: Style) -> None:
        self._content, self._roles = content, _roles(content, style)
        self._best = lru_cache(maxsize=512)(self._pick)
        self._merits = cache(self._merits_of)

    def keepers(self, inventory: Sequence[Item]) -> list[Item]:
        inventory = sorted(inventory, key=lambda item: (not item.lit, item.last_shot))
        return [inventory[n] for n in self._best(tuple(item.kind for item in inventory))]

    def wants(self, inventory: Sequence[Item], kind: str) -> bool:
        return len(inventory) in self._best((*(item.kind for item in inventory), kind))

    def _pick(self, kinds: tuple[str, ...]) -> list[int]:
        heirlooms = [n for n, kind in enumerate(kinds) if kind in self._content.heirlooms]
        kept = heirlooms + [n for n, kind in enumerate(kinds) if kind in self._content.asked_for]
        firsts = [(n, self._merits(kind)) for n, kind in enumerate(kinds) if kind not in kinds[:n]]
        for role, (count, _) in enumerate(self._roles):
            fit = sorted((-merits[role], n) for n, merits in firsts if merits[role] > 0)
            kept += [n for _, n in fit[:count]]
        return list(dict.fromkeys(kept))

    def _merits_of(self, kind: str) -> list[float]:
        """In each role."""
        bonus = _HEIRLOOM if kind in self._content.heirlooms else 0
        merits = (merit(self._content.items[kind]) for _, merit in self._roles)
        return [merit and merit + bonus for merit in merits]
