"""Torches and lanterns: lighting them, burning them down, and lighting the next (GEAR-4)."""

from game.engine import events, weapons
from game.engine.context import Context, what
from game.engine.things import supplies, who_carries
from game.packs.definitions import ItemKind
from game.rules.time import TURN
from game.world.grid.geometry import distance
from game.world.state.creatures import Creature
from game.world.state.floor import Floor
from game.world.state.items import Item
from game.world.world import World


def set_alight(context: Context, holder: Creature, item: Item) -> None:
    """Light an item for which ``can_kindle`` holds, and fill it first if it is empty."""
    world = context.world
    if not item.fuel and (source := _refill(world, item)):
        owner, oil = source
        owner.remove(oil)
        if world.gear(oil).kind is ItemKind.SUPPLY:
            context.emit(events.SupplyTraded(context.who(owner), events.What(_fuel(world, item))))
        item.fuel = world.gear(item).burns * TURN
    if other := weapons.burning(holder):
        other.lit = False
    item.lit = True
    context.emit(events.Lit(context.who(holder), what(item)))


def can_be_lit(world: World, item: Item) -> bool:
    return world.gear(item).kind is ItemKind.LIGHT and bool(item.fuel or _refill(world, item))


def cover(context: Context, holder: Creature, item: Item) -> None:
    item.lit = False
    context.emit(events.LightOut(context.who(holder), what(item), spent=False))


def burn_out(context: Context, holder: Creature, item: Item) -> None:
    item.lit, item.fuel = False, 0
    if not _fuel(context.world, item):
        holder.remove(item)
    context.emit(events.LightOut(context.who(holder), what(item), spent=True))


def burn(context: Context, steps: int) -> None:
    """Every flame on the floor."""
    world = context.world
    for member in world.party:
        if flame := weapons.burning(member):
            flame.fuel = max(0, flame.fuel - steps)
            if not flame.fuel:
                burn_out(context, member, flame)
                keep_lit(context, member)
    burn_dropped(world, world.floor, steps)


def burn_dropped(world: World, floor: Floor, steps: int) -> None:
    for lying in [lying for lying in floor.items if lying.item.lit]:
        lying.item.fuel = max(0, lying.item.fuel - steps)
        if not lying.item.fuel:
            lying.item.lit = False
            if not _fuel(world, lying.item):
                floor.items.remove(lying)


def has_flame(world: World) -> bool:
    return any(map(weapons.burning, world.party))


def turns_left(world: World) -> tuple[int, int]:
    """Of the light that is burning, and of all the party's others, with its oil and Supplies."""
    gear = world.content.items
    items = [(item, gear[item.kind]) for member in world.party for item in member.inventory]
    fillings = {kind.fuel: kind.burns for _, kind in items if kind.fuel}
    from_a_supply = max(
        [world.content.torch.burns if world.content.torch else 0, *fillings.values()]
    )
    burning, spare, supply = 0, 0, ItemKind.SUPPLY
    for item, kind in items:
        if item.lit:
            burning = max(burning, item.fuel)
        elif kind.kind is supply:
            spare += from_a_supply * TURN
        else:
            spare += item.fuel + fillings.get(item.kind, 0) * TURN
    return -(-burning // TURN), spare // TURN


def spare_light(world: World) -> tuple[Creature, Item] | None:
    """What would fill a lamp: an unlit torch, or oil, or else a Supply."""
    for member in who_carries.hero_and_those_in_call(world):
        for item in member.inventory:
            gear = world.gear(item)
            torch = gear.kind is ItemKind.LIGHT and gear.for_supply and not item.lit
            if torch or item.kind in world.content.oils:
                return member, item
    return supplies.supply_at_hand(world)


def keep_lit(context: Context, holder: Creature) -> None:
    """Unless the hero wants the dark, see that someone has a light: ``holder`` if it fits."""
    world = context.world
    if context.state.doused or has_flame(world):
        return
    thrown = (lying for lying in world.floor.items if lying.item.lit)
    if any(distance(x.pos, holder.pos) <= world.gear(x.item).light for x in thrown):
        return
    terrain = world.map.terrain(holder.pos)
    if terrain.wet and terrain.enter and not world.traits(holder).floating:
        return  # It would only be drowned again.
    if found := _next_light(context):
        owner, item = found
        if owner is not holder and who_carries.fits(world, holder, world.gear(item)):
            owner.remove(item)
            holder.inventory.append(item)
            item.personal, owner = False, holder
        set_alight(context, owner, item)


def _next_light(context: Context) -> tuple[Creature, Item] | None:
    world = context.world
    lights = [
        (member, item)
        for member in who_carries.hero_and_those_in_call(world)
        for item in member.inventory
        if can_be_lit(world, item)
    ]
    if lights:
        return max(lights, key=lambda pair: (pair[1].fuel > 0, world.gear(pair[1]).light))
    if world.content.torch and not context.mending and (supply := supplies.supply_at_hand(world)):
        return supply[0], supplies.trade_supply(context, *supply, world.content.torch)
    return None


def _fuel(world: World, item: Item) -> str:
    return world.gear(item).fuel or ""


def _refill(world: World, item: Item) -> tuple[Creature, Item] | None:
    """The oil that an empty lantern would use, or else the Supply that would become it."""
    if not (fuel := _fuel(world, item)):
        return None
    for member in who_carries.hero_and_those_in_call(world):
        if oil := next((other for other in member.inventory if other.kind == fuel), None):
            return member, oil
    return supplies.supply_at_hand(world) if world.content.items[fuel].for_supply else None
