"""What is best left behind, when there is no room for something."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from game.packs.content import Content
from game.packs.definitions import ItemKind
from game.play.view import Member, View
from game.world.items import Item

_MAGIC = 300
"""What magic counts as in GP, for want of a price."""
_NEEDED = 100
"""What is added for the only one of something that the party fights or sees by."""
_NEEDS = (ItemKind.WEAPON, ItemKind.AMMO, ItemKind.SHIELD, ItemKind.LIGHT, ItemKind.SUPPLY)
_MOST_DROPPED = 4


class DropPlan(NamedTuple):
    """Things to drop, to make room."""

    cost: int
    """Their rough worth in GP."""
    items: tuple[Item, ...]


def best_swap(
    content: Content, view: View, wanted: Item, within_reach: Callable[[Item], bool]
) -> DropPlan | None:
    """Never what is in use, a key, the prize, or what a named foe wants."""
    gear = content.items[wanted.kind]
    kept = {view.prize, *content.ransoms, *(g.id for g in content.items.values() if g.is_key)}
    swaps = []
    for member in (view.hero, *view.bearers_of(gear)):
        in_use = (*member.held, member.wearing)
        loose = [i for i in member.inventory if not (i.id in in_use or i.lit or i.kind in kept)]
        loose = list(filter(within_reach, loose))
        for count in range(1, min(gear.slots - member.free_slots, _MOST_DROPPED) + 1):
            for items in combinations(loose, count):
                if (
                    member.free_slots + sum(content.items[i.kind].slots for i in items)
                    >= gear.slots
                ):
                    swaps.append(DropPlan(_cost(content, member, items), items))
    return min(swaps, key=lambda swap: (swap.cost, len(swap.items)), default=None)


def _cost(content: Content, owner: Member, items: tuple[Item, ...]) -> int:
    left = {item.kind for item in owner.inventory if item not in items}
    gears = [content.items[item.kind] for item in items]
    needed = {gear.id for gear in gears if gear.kind in _NEEDS} - left
    return _NEEDED * len(needed) + sum(worth(content, item) for item in items)


def worth(content: Content, item: Item) -> int:
    gear = content.items[item.kind]
    return item.value or (_MAGIC if gear.magic or item.spell else gear.price)
