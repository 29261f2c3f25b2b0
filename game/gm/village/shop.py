"""Buying and selling, in the village or by a hoist's basket."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.things import inventories
from game.gm.banking import spend
from game.packs.definitions import Gear, ItemKind
from game.rules.chance import Stream
from game.world import make
from game.world.state.creatures import Creature
from game.world.state.items import Item
from game.world.world import World

HOIST_MARKUP = 2
_CURIO_MARKUP = 6
_CURIOS = 5
_FLOORS_A_SHIPMENT = 3


def is_on_sale(world: World, gear: Gear) -> bool:
    """The best goods are kept for those who have been deep enough (TOWN-3)."""
    return gear.sold and world.state.tally.deepest >= gear.sold_after


def wares(world: World) -> list[Gear]:
    kinds = list(ItemKind)
    on_sale = (gear for gear in world.content.items.values() if is_on_sale(world, gear))
    return sorted(on_sale, key=lambda gear: (kinds.index(gear.kind), gear.range > 0, gear.price))


def curios(world: World) -> list[Gear]:
    """The dealer's few pieces of magic, which change as the hero gets deeper (MAGIC-7)."""
    state = world.state
    if world.underground or not state.tally.deepest:
        return []
    shipment = state.tally.deepest // _FLOORS_A_SHIPMENT + 1
    depth = min(shipment * _FLOORS_A_SHIPMENT, world.mode.floors)
    magic = [
        gear
        for gear in world.content.items.values()
        if gear.magic and gear.kind is not ItemKind.TREASURE and not gear.sold
        if gear.depth and gear.depth[0] <= depth <= gear.depth[1]
    ]
    # The dearest of a handful, so that it is worth saving for.
    handful = Stream(state.seed, "curios", shipment).shuffled(magic)[: 3 * _CURIOS]
    stock = sorted(handful, key=lambda gear: gear.price)[-_CURIOS:]
    return [gear for gear in stock if gear.id not in state.village.curios_bought]


def price(world: World, gear: Gear) -> int:
    if not gear.sold:
        return gear.price * _CURIO_MARKUP
    return gear.price * (HOIST_MARKUP if world.underground else 1)


def offer(world: World, item: Item) -> int:
    """Half the price. Selling gives no XP (HERO-2)."""
    return world.gear(item).price // 2


def buy(context: Context, gear: Gear, carrier: Creature) -> None:
    item, cost = make.item(context.state, gear), price(context.world, gear)
    spend(context.world, cost)
    carrier.inventory.append(item)
    if not gear.sold:
        context.state.village.curios_bought.append(gear.id)
    context.emit(events.Bought(context.who(carrier), what(item), cost))
    inventories.put_on_best(context, carrier)


def sell(context: Context, owner: Creature, item: Item) -> None:
    gold = offer(context.world, item)
    owner.remove(item)
    spend(context.world, -gold)
    context.emit(events.Sold(what(item), gold))
    inventories.put_on_best(context, owner)
