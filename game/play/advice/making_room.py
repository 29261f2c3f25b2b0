"""How best to make room for something: by handing things over, and by leaving them behind."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from game.engine.things.who_carries import is_healing_draught
from game.packs.content import Content
from game.packs.definitions import ItemKind
from game.play.commands import Command, Drop, Give
from game.play.view import Member, View
from game.world.state.items import Item

_MAGIC = 300
"""What magic counts as in GP, for want of a price."""
_NEEDED = 150
"""What is added for the only one of something that its owner fights, sees or heals by."""
_ONLY_IN_HAND = (ItemKind.WEAPON, ItemKind.AMMO, ItemKind.SHIELD)
"""The hero can use anything else from a hireling's pack."""
_MOST_MOVED = 4

Allowed = Callable[[Command], bool]


class Riddance(NamedTuple):
    item: Item
    to: Member | None
    """None to leave it on the floor."""

    @property
    def command(self) -> Command:
        return Give(self.item.id, self.to.id) if self.to else Drop(self.item.id)


class SwapPlan(NamedTuple):
    cost: int
    """What is lost by it, roughly, in GP."""
    moves: tuple[Riddance, ...]


def best_swap(content: Content, view: View, wanted: Item, allowed: Allowed) -> SwapPlan | None:
    """Never with what is in use, a key, the prize, an heirloom, or what somebody wants."""
    owners = (view.hero, *view.bearers_of(content.items[wanted.kind]))
    plans = (plan for owner in owners for plan in _plans(content, view, owner, wanted, allowed))
    return min(plans, key=lambda plan: (plan.cost, len(plan.moves)), default=None)


def cheapest_first(content: Content, view: View) -> list[Item]:
    """What the hero could drop to free a slot."""
    loose = _loose(content, view, view.hero)
    return sorted(loose, key=lambda item: worth(content, item) / content.items[item.kind].slots)


def spare_things(content: Content, view: View) -> list[Item]:
    """Those that would not be much missed, and the least missed first."""

    def loss(item: Item) -> int:
        return _cost(content, view, view.hero, [Riddance(item, None)])

    spare = [item for item in _loose(content, view, view.hero) if loss(item) < _NEEDED]
    return sorted(spare, key=lambda item: loss(item) / content.items[item.kind].slots)


def _loose(content: Content, view: View, owner: Member) -> list[Item]:
    kept = {view.prize, *content.ransoms, *content.asked_for, *content.heirlooms}
    kept |= {content.items[item.kind].ammo or "" for item in owner.inventory}
    in_use = (*owner.held, None if view.in_flight and not owner.armor else owner.wearing)
    return [
        item
        for item in owner.inventory
        if not (item.id in in_use or item.lit or item.kind in kept)
        if content.items[item.kind].slots and not _gives_slots(content, item)
    ]


def _gives_slots(content: Content, item: Item) -> bool:
    granted = content.conditions.get(content.items[item.kind].grants or "")
    return granted is not None and granted.slots > 0


def _plans(
    content: Content, view: View, owner: Member, wanted: Item, allowed: Allowed
) -> Iterator[SwapPlan]:
    def slots(item: Item) -> int:
        return content.items[item.kind].slots

    loose = [item for item in _loose(content, view, owner) if allowed(Drop(item.id))]
    loose.sort(key=lambda item: -worth(content, item))
    takers = {
        item.id: [f for f in view.followers if allowed(Give(item.id, f.id))] for item in loose
    }
    short = slots(wanted) - owner.free_slots
    for count in range(1, min(short, _MOST_MOVED) + 1):
        for items in combinations(loose, count):
            if sum(map(slots, items)) >= short:
                room, moves = {f.id: f.free_slots for f in view.followers}, []
                for item in items:
                    taker = next((f for f in takers[item.id] if room[f.id] >= slots(item)), None)
                    if taker:
                        room[taker.id] -= slots(item)
                    moves.append(Riddance(item, taker))
                yield SwapPlan(_cost(content, view, owner, moves), tuple(moves))


def _cost(content: Content, view: View, owner: Member, moves: list[Riddance]) -> int:
    moved = [move.item for move in moves]
    dropped = [move.item for move in moves if not move.to]
    owner_keeps = {item.kind for item in owner.inventory if item not in moved}
    party_keeps = {i.kind for m in view.party for i in m.inventory if i not in dropped}
    best_blade = max((content.items[kind].damage for kind in owner_keeps), default=0)
    cost = sum(worth(content, item) for item in dropped)
    for item in moved:
        gear = content.items[item.kind]
        spare_blade = gear.kind is ItemKind.WEAPON and not gear.range and gear.damage <= best_blade
        if gear.kind in _ONLY_IN_HAND or gear.grants or (gear.magic and gear.use):
            missed = item.kind not in owner_keeps and not spare_blade
        else:
            needed = gear.kind in (ItemKind.LIGHT, ItemKind.SUPPLY) or is_healing_draught(gear)
            missed = needed and item.kind not in party_keeps
        cost += _NEEDED if missed else 1
    return cost


def worth(content: Content, item: Item) -> int:
    gear = content.items[item.kind]
    return item.value or (_MAGIC if gear.magic or item.spell else gear.price)


def to_make_room(content: Content, view: View, slots: int) -> list[Item] | None:
    """The least that the hero could drop, to have so many free. None if it cannot be done."""
    going, free = [], view.hero.free_slots
    spare = spare_things(content, view)
    for item in (*spare, *(x for x in cheapest_first(content, view) if x not in spare)):
        if free < slots:
            going.append(item)
            free += content.items[item.kind].slots
    return going if free >= slots else None
