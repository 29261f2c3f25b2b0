"""Torches and lanterns: lighting them, burning them down, and lighting the next (GEAR-4)."""

from game.engine import carrying, events, hands
from game.engine.scene import Scene, what
from game.packs.definitions import ItemKind
from game.rules.time import TURN
from game.world.geometry import distance
from game.world.things import Creature, Item
from game.world.world import World


def kindle(scene: Scene, holder: Creature, item: Item) -> None:
    """Light an item for which ``can_kindle`` holds, and fill it first if it is empty."""
    world = scene.world
    if not item.fuel and (source := _refill(world, item)):
        owner, oil = source
        owner.remove(oil)
        if world.gear(oil).kind is ItemKind.SUPPLY:
            scene.emit(events.SupplyTraded(scene.who(owner), events.What(_fuel(world, item))))
        item.fuel = world.gear(item).burns * TURN
    if other := hands.burning(holder):
        other.lit = False
    item.lit = True
    scene.emit(events.Lit(scene.who(holder), what(item)))


def can_kindle(world: World, item: Item) -> bool:
    return world.gear(item).kind is ItemKind.LIGHT and bool(item.fuel or _refill(world, item))


def cover(scene: Scene, holder: Creature, item: Item) -> None:
    item.lit = False
    scene.emit(events.LightOut(scene.who(holder), what(item), spent=False))


def burn_out(scene: Scene, holder: Creature, item: Item) -> None:
    item.lit, item.fuel = False, 0
    if not _fuel(scene.world, item):
        holder.remove(item)
    scene.emit(events.LightOut(scene.who(holder), what(item), spent=True))


def burn(scene: Scene) -> None:
    """One step's worth, for every flame on the floor."""
    world = scene.world
    for member in world.party:
        if flame := hands.burning(member):
            flame.fuel -= 1
            if not flame.fuel:
                burn_out(scene, member, flame)
                keep_lit(scene, member)
    for lying in [lying for lying in world.floor.items if lying.item.lit]:
        lying.item.fuel -= 1
        if not lying.item.fuel:
            lying.item.lit = False
            if not _fuel(world, lying.item):
                world.floor.items.remove(lying)


def keep_lit(scene: Scene, holder: Creature) -> None:
    """Unless the hero wants the dark, see that someone has a light: ``holder`` if it fits."""
    world = scene.world
    if scene.state.doused or any(hands.burning(member) for member in world.party):
        return
    thrown = (lying for lying in world.floor.items if lying.item.lit)
    if any(distance(x.pos, holder.pos) <= world.gear(x.item).light for x in thrown):
        return
    terrain = world.level.terrain(holder.pos)
    if terrain.wet and terrain.enter and not world.traits(holder).floating:
        return  # It would only be drowned again.
    if found := _next_light(scene):
        owner, item = found
        if owner is not holder and carrying.fits(world, holder, world.gear(item)):
            owner.remove(item)
            holder.pack.append(item)
            item.personal, owner = False, holder
        kindle(scene, owner, item)


def _next_light(scene: Scene) -> tuple[Creature, Item] | None:
    world = scene.world
    lights = [
        (member, item)
        for member in carrying.handlers(world)
        for item in member.pack
        if can_kindle(world, item)
    ]
    if lights:
        return max(lights, key=lambda pair: (pair[1].fuel > 0, world.gear(pair[1]).light))
    torches = [
        gear
        for gear in world.content.items.values()
        if gear.kind is ItemKind.LIGHT and gear.for_supply and gear.slots <= 1
    ]
    if torches and (supply := carrying.supply_at_hand(world)):
        return supply[0], carrying.trade_supply(scene, *supply, torches[0])
    return None


def _fuel(world: World, item: Item) -> str:
    return world.gear(item).fuel or ""


def _refill(world: World, item: Item) -> tuple[Creature, Item] | None:
    """The oil that an empty lantern would use, or else the Supply that would become it."""
    if not (fuel := _fuel(world, item)):
        return None
    for member in carrying.handlers(world):
        if oil := next((other for other in member.pack if other.kind == fuel), None):
            return member, oil
    return carrying.supply_at_hand(world) if world.content.items[fuel].for_supply else None
