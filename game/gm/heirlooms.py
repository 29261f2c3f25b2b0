"""Offering heirlooms, and handing over the one that is chosen (HEIR-1)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.happenings import Happening
from game.engine.things import inventories, who_carries
from game.packs.definitions import Heirloom, ItemKind
from game.packs.heirloom_links import links
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.heirloom_styles import Style
from game.rules.rolls import Attribute
from game.world import make
from game.world.state.creatures import Monster
from game.world.state.items import Item
from game.world.state.run import FIRST_OFFER, SANCTUARY, Offer
from game.world.world import World

_IN_A_LATER_OFFER = 3
_DEALT_WITH = (Occasion.DEFEAT, Occasion.THEFT, Occasion.WITS)
_PIECES = (ItemKind.WEAPON, ItemKind.ARMOR, ItemKind.SHIELD, ItemKind.LIGHT)

_TAKES_A_PLACE = (ItemKind.WEAPON, ItemKind.ARMOR, ItemKind.SHIELD, ItemKind.LIGHT)
"""In a full pack, an heirloom of these kinds turns out the plain piece of its own kind."""


def open_offer(world: World) -> Offer | None:
    return next((offer for offer in world.state.offers if offer.taken is None), None)


def on_offer(world: World) -> list[str]:
    """The ids of those in the oldest open offer. The first is the sensible one."""
    return _drawn(world, oldest) if (oldest := open_offer(world)) else []


def at_stake(world: World) -> list[str]:
    """The ids of those that an offer on this floor would hold."""
    return _drawn(world, Offer("", world.state.depth))


def _drawn(world: World, offer: Offer) -> list[str]:
    """On floors of encounters it goes by the floor, so that one which is lost does not return."""
    state = world.state
    earlier = [other.taken for other in state.offers if other.taken is not None]
    by_floor = world.mode.encounters and offer.source != FIRST_OFFER
    stream = Stream(state.seed, "heirlooms", offer.depth if by_floor else len(earlier))
    pool = [x for x in stream.shuffled(world.content.heirlooms.values()) if x.id not in earlier]
    chosen = _first(world, pool) if offer.source == FIRST_OFFER else _later(world, pool)
    return [heirloom.id for heirloom in chosen]


def _first(world: World, pool: list[Heirloom]) -> list[Heirloom]:
    """One for each style. The sensible one needs no more than a blow or a shot to work."""
    scores = world.hero.attributes
    plainest = Style.RANGED if scores[Attribute.DEX] > scores[Attribute.STR] else Style.MELEE
    by_style = {heirloom.style: heirloom for heirloom in pool if heirloom.style}
    return sorted(by_style.values(), key=lambda heirloom: heirloom.style is not plainest)


def _later(world: World, pool: list[Heirloom]) -> list[Heirloom]:
    """None for a place in the kit that is taken. Any that works with what is held comes first."""
    content = world.content
    held = [content.heirlooms[item.kind] for item in world.heirlooms]
    free = [new for new in pool if not any(_same_piece(new, old) for old in held)]
    drawn = free[:_IN_A_LATER_OFFER]
    return sorted(drawn, key=lambda new: not any(links(content, new, old) for old in held))


def _same_piece(a: Heirloom, b: Heirloom) -> bool:
    return a.kind in _PIECES and (a.kind, bool(a.range)) == (b.kind, bool(b.range))


def take_the_default(context: Context) -> None:
    """For a hero who gets ready, or sets out, without having chosen."""
    offer = open_offer(context.world)
    if offer and offer.source == FIRST_OFFER:
        inherit(context, on_offer(context.world)[0])


def inherit(context: Context, name: str, instead: Item | None = None) -> None:
    """It comes known, worn and loaded. The one that it replaces goes back to its family."""
    world, hero = context.world, context.world.hero
    heirloom = world.content.heirlooms[name]
    _settle(world, name)
    if instead:
        hero.remove(instead)
    hero.inventory.append(item := make.item(context.state, heirloom))
    hero.spells += [spell for spell in heirloom.teaches if spell not in hero.spells]
    context.emit(events.Inherited(what(item), what(instead) if instead else None))
    context.occur(Occasion.HEIRLOOM, hero, item=item)
    if heirloom.ammo and all(other.kind != heirloom.ammo for other in hero.inventory):
        hero.inventory.append(make.item(context.state, world.content.items[heirloom.ammo]))
    inventories.put_on_best(context, hero)
    who_carries.share_out_arms(context)
    if heirloom.kind in _TAKES_A_PLACE and world.free_slots(hero) < 0:
        outdone = [i for i in world.carried(hero, heirloom.kind) if not world.is_heirloom(i)]
        outdone = [i for i in outdone if bool(world.gear(i).range) == bool(heirloom.range)]
        if outdone:
            inventories.drop(context, hero, min(outdone, key=world.worth), forced=True)
    inventories.drop_overflow(context, hero)


def decline(context: Context) -> None:
    _settle(context.world, "")


def _settle(world: World, taken: str) -> None:
    if offer := open_offer(world):
        offer.taken = taken


def hear(context: Context, happening: Happening) -> None:
    """One offer for each sanctuary reached, and for each named foe dealt with in any way."""
    world, foe = context.world, happening.subject
    if happening.occasion is Occasion.SHELTER and world.underground and not world.floor.stagings:
        offer(context, SANCTUARY)
    elif happening.occasion in _DEALT_WITH and isinstance(foe, Monster) and not foe.keeper:
        new = all(made.source != foe.kind for made in context.state.offers)
        tally = context.state.tally  # A foe that changes form is counted under one kind.
        if new and world.species(foe).is_named and foe.kind in tally.defeated | tally.outwitted:
            offer(context, foe.kind)


def offer(context: Context, source: str) -> None:
    """A source makes one on each floor at most."""
    world, state = context.world, context.state
    made = any((x.source, x.depth) == (source, state.depth) for x in state.offers)
    if made or not world.content.heirlooms:
        return
    state.offers.append(new := Offer(source, state.depth))
    if on_offer(world):
        foe = source if source in world.content.monsters else ""
        context.emit(events.Offered(foe, sanctuary=source == SANCTUARY))
    else:
        new.taken = ""
