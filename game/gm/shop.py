"""Buying and selling, in the village or by a hoist's basket."""

from game.engine import carrying, events
from game.engine.scene import Scene, what
from game.gm.awards import spend
from game.packs.definitions import Gear, ItemKind
from game.world import make
from game.world.things import Creature, Item
from game.world.world import World

HOIST_MARKUP = 2


def wares(world: World) -> list[Gear]:
    kinds = list(ItemKind)
    on_sale = (gear for gear in world.content.items.values() if gear.sold)
    return sorted(on_sale, key=lambda gear: (kinds.index(gear.kind), gear.range > 0, gear.price))


def price(world: World, gear: Gear) -> int:
    return gear.price * (HOIST_MARKUP if world.underground else 1)


def offer(world: World, item: Item) -> int:
    """Half the price. Selling gives no XP (HERO-2)."""
    return world.gear(item).price // 2


def buy(scene: Scene, gear: Gear, carrier: Creature) -> None:
    item, cost = make.item(scene.state, gear), price(scene.world, gear)
    spend(scene.world.hero, cost)
    carrier.pack.append(item)
    scene.emit(events.Bought(scene.who(carrier), what(item), cost))
    carrying.don_best(scene, carrier)


def sell(scene: Scene, owner: Creature, item: Item) -> None:
    gold = offer(scene.world, item)
    owner.remove(item)
    spend(scene.world.hero, -gold)
    scene.emit(events.Sold(what(item), gold))
    carrying.don_best(scene, owner)
