"""Buying again what the party had when it last set out (TOWN-2)."""

from collections import Counter

from game.engine import events
from game.engine.context import Context, what
from game.engine.things import inventories, who_carries
from game.gm.village import hiring, shop
from game.packs.definitions import Gear, ItemKind
from game.rules.time import TURN
from game.world.state.creatures import Creature
from game.world.state.items import Item
from game.world.state.village import Outfit
from game.world.world import World

SLOTS_TO_SPARE = 5
"""The hero's, for pushes and loot. Stores that would fill them go to a hireling."""
FEWEST_SPARE = 2
"""Only for these is anything useful gone without."""
_STUB = 2 * TURN
_VITAL = (ItemKind.ARMOR, ItemKind.LIGHT)
"""These have the first claim on slots and gold."""


def take_note(world: World) -> None:
    """The party is setting out."""
    members = [(world.hero, None), *((h, h.role) for h in hiring.hirelings(world))]
    world.state.village.outfits = [Outfit(m.id, role, _shop_goods(world, m)) for m, role in members]


def strike_off(world: World, owner: Creature, kind: str) -> None:
    """What is sold or put down in a safe place is not wanted again, nor is a discarded weapon."""
    for outfit in sorted(world.state.village.outfits, key=lambda outfit: outfit.owner != owner.id):
        if kind in outfit.kinds:
            outfit.kinds.remove(kind)
            return


def restock(context: Context) -> None:
    """Spare arms are shared out, and then the chest and the shop make up what is missing."""
    world = context.world
    who_carries.share_out_arms(context)
    members = who_carries.hero_and_those_in_call(world)
    wanted, items = _outfits(world), world.content.items
    had = Counter(kind for member in members for kind in _shop_goods(world, member))
    short = Counter(kind for member in members for kind in wanted.get(member.id, ())) - had
    for member in members:
        missing = Counter(wanted.get(member.id, ())) - Counter(_shop_goods(world, member))
        for kind in sorted(missing.elements(), key=lambda kind: items[kind].kind not in _VITAL):
            if short[kind] and _provide(context, member, items[kind]):
                short[kind] -= 1


def _outfits(world: World) -> dict[int, list[str]]:
    """By member. A new hireling gets that of one who is gone from the same role."""
    outfits = world.state.village.outfits
    present = {member.id for member in world.party}
    wanted = {outfit.owner: outfit.kinds for outfit in outfits if outfit.owner in present}
    vacant = [outfit for outfit in outfits if outfit.owner not in present]
    for hireling in hiring.hirelings(world):
        fitting = [outfit for outfit in vacant if outfit.role is hireling.role]
        if fitting and hireling.id not in wanted:
            vacant.remove(fitting[0])
            wanted[hireling.id] = fitting[0].kinds
    return wanted


def _shop_goods(world: World, member: Creature) -> list[str]:
    goods = [(item, world.gear(item)) for item in member.inventory if not item.personal]
    return [item.kind for item, gear in goods if gear.sold and not _nearly_gone(item, gear)]


def _nearly_gone(item: Item, gear: Gear) -> bool:
    """Ammo at its last shot, or the stub of a torch."""
    return item.last_shot or (gear.kind is ItemKind.LIGHT and gear.for_supply and item.fuel < _STUB)


def _carrier(world: World, owner: Creature, gear: Gear) -> Creature | None:
    """The hero's last slots are filled only by armour, or by the party's one light."""
    left = world.free_slots(owner) - gear.slots
    if owner is not world.hero or not gear.slots:
        return owner if left >= 0 else None
    if left < SLOTS_TO_SPARE and gear.kind in (ItemKind.SUPPLY, ItemKind.LIGHT):
        able = (h for h in who_carries.within_call(world) if who_carries.fits(world, h, gear))
        if hireling := next(able, None):
            return hireling
    dark = not any(world.carried(member, ItemKind.LIGHT) for member in world.party)
    vital = gear.kind is ItemKind.ARMOR or (gear.kind is ItemKind.LIGHT and dark)
    return owner if left >= (0 if vital else FEWEST_SPARE) else None


def _provide(context: Context, owner: Creature, gear: Gear) -> bool:
    world = context.world
    outclassed = who_carries.is_plain_arms(gear) and not who_carries.would_improve(
        world, owner, gear
    )
    if outclassed or (member := _carrier(world, owner, gear)) is None:
        return False
    chest = [] if world.underground else world.state.village.chest
    if stored := next((item for item in chest if item.kind == gear.id), None):
        chest.remove(stored)
        member.inventory.append(stored)
        context.emit(events.PickedUp(context.who(member), what(stored)))
        inventories.put_on_best(context, member)
    elif shop.price(world, gear) <= world.hero.wealth:
        shop.buy(context, gear, member)
    else:
        return False
    return True
