"""What the careful bot does in a safe place: grow, rest, restock, sell, hire and buy."""

from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind
from game.play.commands import (
    Buy,
    Dismiss,
    Drop,
    Give,
    Hire,
    Improve,
    Learn,
    Mend,
    Research,
    Rest,
    Restock,
    Sell,
    Take,
)
from game.play.view import FollowerView, Haven, View
from game.rules.heirloom_styles import Style
from game.rules.rolls import Attribute
from game.tools.bots.base import Wishes
from game.tools.bots.conversation import converse
from game.tools.bots.estimates import Loadout, heals, power_damage
from game.world.grid.geometry import distance
from game.world.state.creatures import Role
from game.world.state.items import Item

MOST_FIGHTERS = 3
_SUPPLIES_EACH = 3
_CHEAP = 50
_BETTER_BY = 3
"""A hireling is replaced by one whose Skill and HD come to this much more."""


class Shopper:
    def __init__(self, content: Content, style: Style, loadout: Loadout) -> None:
        self._content, self._style, self._loadout = content, style, loadout
        self._restocked: object = None

    def wishes(self, view: View, haven: Haven) -> Wishes:
        if view.hero.can_improve:
            yield from self._improve(view, haven)
        worth_its_price = view.hero.wounds or view.hero.stress >= 3 or not view.hero.armor
        if needs_rest(view) and (worth_its_price or not view.threat):
            yield Rest()
        yield from self._hire(view, haven) if view.tally.haul else ()
        # Once for each visit and party, or it would undo how the bot has shared things out.
        visit = (
            view.depth,
            view.tally.haul,
            view.tally.rests,
            [follower.id for follower in view.followers],
        )
        if visit != self._restocked:
            self._restocked = visit
            yield Restock()
        yield from self.share_out(view)
        yield from self._sell(view, haven)
        for item in haven.chest:
            gear = self._content.items[item.kind]
            if gear.sold and any(self._lacks(follower, gear) for follower in view.followers):
                yield Take(item.id)
        wares = [self._content.items[kind] for kind in haven.prices]
        common = sorted((gear for gear in wares if gear.sold), key=_priority)
        yield from self._buy(view, haven, [g for g in common if g.armor], reserve=8)
        yield from self._hire(view, haven)
        yield from self._buy(view, haven, common)
        yield from converse(self._content, view, _spare_gold(view) - _for_the_winch(view))
        yield from self._research(view, haven)
        yield from self._equip_hirelings(view, [g for g in common if g.price <= _CHEAP], haven)
        for winch in (winch for winch in view.winches[-1:] if not winch.mended):
            if winch.price <= _spare_gold(view):
                yield Mend(winch.floor)
            return  # It is saving up.
        dearest = sorted(wares, key=lambda gear: -gear.price)
        yield from self._buy(view, haven, dearest, reserve=_wages(view))
        yield from self._replace_hirelings(view, haven)
        yield from self._equip_hirelings(view, common, haven)

    def _attack_spells(self, view: View, names: list[str]) -> list[str]:
        """Those of them that are better than any that the hero knows, the best first."""

        def merit(name: str) -> float:
            return power_damage(self._content, self._content.spells[name], view.hero.spell_x + 1)

        known = sorted(map(merit, view.hero.spells), reverse=True)
        bar = max(4, known[1] if len(known) > 1 else 0)
        better = [name for name in names if merit(name) > bar and self._style is Style.CASTER]
        return sorted(better, key=merit, reverse=True)

    def _improve(self, view: View, haven: Haven) -> Wishes:
        hero = view.hero
        if not any(power_damage(self._content, self._content.spells[n], 2) for n in hero.spells):
            yield from map(Learn, self._attack_spells(view, list(haven.spells)))
        if hero.scores[Attribute.WIL] < min(MOST_FIGHTERS + 1, 3 + hero.hd // 5):
            yield Improve(Attribute.WIL)
        if hero.scores[Attribute.STR] < 2 + hero.hd // 4:
            yield Improve(Attribute.STR)
        yield from map(Improve, (self._style.attribute, *Attribute))

    def _research(self, view: View, haven: Haven) -> Wishes:
        affordable = [name for name, gp in haven.research.items() if gp <= _spare_gold(view)]
        yield from map(Research, self._attack_spells(view, affordable))

    def share_out(self, view: View) -> Wishes:
        """What the hero does not need goes to a hireling who has a use for it."""
        keepers = self._loadout.keepers(view.hero.inventory)
        for item in view.hero.inventory:
            if item not in keepers:
                gear = self._content.items[item.kind]
                takers = [f for f in view.followers if self._lacks(f, gear)]
                yield from (Give(item.id, taker.id) for taker in takers)
        for follower in view.followers:
            for item in follower.inventory:
                if not item.personal and self._loadout.wants(view.hero.inventory, item.kind):
                    yield Give(item.id, view.hero.id)

    def _lacks(self, follower: FollowerView, gear: Gear) -> bool:
        if follower.role is Role.PET or gear.slots > follower.free_slots:
            return False
        has = [self._content.items[item.kind] for item in follower.inventory]
        same = [own for own in has if own.kind is gear.kind]
        if follower.role is Role.BEARER:
            return False
        match gear.kind:
            case ItemKind.SUPPLY:
                return len(same) < _SUPPLIES_EACH
            case ItemKind.AMMO:
                return self._style is Style.RANGED and not (same or gear.counts_as)
            case ItemKind.ARMOR:
                return gear.armor > follower.full_armor
            case ItemKind.SHIELD:
                return not same and all(own.hands == 1 for own in has)
            case ItemKind.WEAPON:
                blades = [own.damage for own in same if not own.range]
                return gear.hands == 1 and not gear.range and gear.damage > max(blades, default=0)
        return heals(gear.use) and not any(heals(own.use) for own in has)

    def surplus(self, view: View) -> list[Item]:
        """The hero's things that are neither needed nor treasure, the least valuable first."""
        hero, items = view.hero, self._content.items
        keepers = self._loadout.keepers(hero.inventory)
        supplies = [item for item in hero.inventory if items[item.kind].kind is ItemKind.SUPPLY]
        keepers += [] if view.followers else supplies[:1]
        spare = [
            item
            for item in hero.inventory
            if item not in keepers and item.id != hero.wearing
            if items[item.kind].slots and not (item.value or items[item.kind].mysterious)
        ]
        return sorted(spare, key=lambda item: items[item.kind].price)

    def _sell(self, view: View, haven: Haven) -> Wishes:
        for item in self.surplus(view):
            yield Sell(item.id)
            yield Drop(item.id)
        for follower in view.followers:
            suits = (i for i in follower.inventory if self._content.items[i.kind].armor)
            yield from (Sell(suit.id) for suit in suits if suit.id != follower.wearing)

    def _buy(self, view: View, haven: Haven, wares: list[Gear], reserve: int = 0) -> Wishes:
        hero = view.hero
        for gear in wares:
            affordable = haven.prices[gear.id] + reserve <= hero.gold + hero.savings
            roomy = hero.free_slots - gear.slots >= 2 or gear.armor
            if affordable and roomy and self._loadout.wants(hero.inventory, gear.id):
                ammo = any(item.kind == gear.ammo for item in hero.inventory)
                if not gear.ammo or ammo or haven.prices[gear.id] < hero.gold + hero.savings - 10:
                    yield Buy(gear.id)

    def _equip_hirelings(self, view: View, wares: list[Gear], haven: Haven) -> Wishes:
        carried = [self._content.items[item.kind].kind for m in view.party for item in m.inventory]
        near = [f for f in view.followers if not view.chart or distance(f.pos, view.hero.pos) < 4]
        for gear in wares:
            none_left = gear.kind is ItemKind.SUPPLY and gear.kind not in carried
            lacking = none_left or any(self._lacks(follower, gear) for follower in near)
            if lacking and haven.prices[gear.id] <= _spare_gold(view):
                yield Buy(gear.id)

    def _hire(self, view: View, haven: Haven) -> Wishes:
        roles = [follower.role for follower in view.followers]
        fighters = roles.count(Role.FIGHTER)
        if fighters >= 2 and Role.BEARER not in roles and view.tally.haul:
            cheapest = sorted(haven.candidates, key=lambda candidate: candidate.wage)
            yield from (Hire(candidate.id, Role.BEARER) for candidate in cheapest)
        if fighters < MOST_FIGHTERS:
            spare = max(_spare_gold(view), _CHEAP)
            ablest = sorted((c for c in haven.candidates if c.wage <= spare), key=_prowess)[::-1]
            yield from (Hire(candidate.id, Role.FIGHTER) for candidate in ablest)

    def _replace_hirelings(self, view: View, haven: Haven) -> Wishes:
        spare = _spare_gold(view)
        best = max((_prowess(c) for c in haven.candidates if c.wage <= spare), default=0)
        for follower in sorted(view.followers, key=_prowess):
            if follower.role is Role.FIGHTER and _prowess(follower) + _BETTER_BY <= best:
                yield Dismiss(follower.id)


def needs_rest(view: View) -> bool:
    hero = view.hero
    hurt = any(m.wounds or m.armor < m.full_armor - 1 for m in view.party)
    return hurt or bool(
        hero.stress > 1 or hero.drained or any(item.worn for item in hero.inventory)
    )


def _wages(view: View) -> int:
    """Enough for the next few days."""
    return 5 * sum(follower.wage for follower in view.followers) if view.tally.haul else 0


def _spare_gold(view: View) -> int:
    return view.hero.gold + view.hero.savings - _wages(view)


def _for_the_winch(view: View) -> int:
    return sum(winch.price for winch in view.winches[-1:] if not winch.mended)


def _prowess(follower: FollowerView) -> int:
    return follower.skill + follower.hd


def _priority(gear: Gear) -> tuple[bool, int]:
    """A light before anything, and otherwise the best of a kind first."""
    return not (gear.light and gear.for_supply), -(gear.armor + gear.damage)
