"""What a Supply can do (GEAR-1, GEAR-2)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.things.inventories import drop_overflow
from game.engine.things.who_carries import hero_and_those_in_call
from game.packs.definitions import Gear, ItemKind
from game.rules.gear import ARMOR_PER_SUPPLY
from game.world import make
from game.world.state.creatures import Creature
from game.world.state.items import Item
from game.world.world import World


def supply_at_hand(world: World) -> tuple[Creature, Item] | None:
    """The hero's own Supply goes first, which frees a slot."""
    return supply_among(world, hero_and_those_in_call(world))


def supply_among(world: World, members: list[Creature]) -> tuple[Creature, Item] | None:
    for member in members:
        if supplies := world.carried(member, ItemKind.SUPPLY):
            return member, supplies[0]
    return None


def trade_supply(context: Context, owner: Creature, supply: Item, gear: Gear) -> Item:
    """GEAR-1."""
    owner.remove(supply)
    item = make.item(context.state, gear)
    owner.inventory.append(item)
    context.emit(events.SupplyTraded(context.who(owner), what(item)))
    drop_overflow(context, owner)
    return item


def repair(context: Context, owner: Creature, supply: Item, item: Item) -> None:
    """GEAR-2."""
    owner.remove(supply)
    item.worn = False
    item.dents = max(0, item.dents - ARMOR_PER_SUPPLY)
    context.emit(events.Repaired(context.who(context.world.hero), what(item)))
