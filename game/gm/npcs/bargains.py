"""Gifts that a faction wants, and the bargains of named foes (FOLK-3, FOLK-4)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.places import terrain_changes
from game.gm import experience
from game.gm.npcs import reaction, truces
from game.gm.npcs.favours import favour_for
from game.packs.definitions import Bargain, ItemKind
from game.packs.occasions import Occasion
from game.rules.npcs import Reaction, Ruse
from game.world import make
from game.world.state.creatures import Creature, Monster
from game.world.state.items import Item
from game.world.world import World


def gift(world: World, monster: Monster) -> tuple[Creature, Item, int] | None:
    """The best thing to hand that its faction wants, who has it, and what it would fetch.

    Nobody buys back what was taken from their own hoard.
    """
    faction = world.species(monster).faction
    offers = [
        (
            member,
            item,
            favour.gold if (favour := favour_for(world, item.id)) else item.value * 3 // 2,
        )
        for member in world.party
        for item in world.carried(member, ItemKind.TREASURE)
        if faction and world.gear(item).wanted_by == faction and item.taken_from != monster.group
    ]
    return max(offers, key=lambda offer: offer[2], default=None)


def give(context: Context, monster: Monster, owner: Creature, item: Item, gold: int) -> None:
    """It is paid for in coin, which takes no slot and is banked like any other."""
    hero = context.world.hero
    owner.remove(item)
    hero.gold, hero.coin = hero.gold + gold, hero.coin + gold
    context.emit(events.Gifted(context.who(monster), what(item), gold))
    context.occur(Occasion.GIFT, hero, monster, item=item)
    reaction.soften(context, monster)


def ransom(world: World, terms: Bargain) -> tuple[Creature, Item] | None:
    held = ((member, item) for member in world.party for item in member.inventory)
    return next((pair for pair in held if pair[1].kind == terms.wants), None)


def is_void(world: World, monster: Monster) -> bool:
    """Whether it is a named foe whose terms can no longer be met."""
    return world.group(monster).bloodied and reaction.stands_its_ground(world, monster)


def void(context: Context, struck: Monster) -> None:
    """Tell of the first blow at a named foe or its court."""
    world = context.world
    named = world.named_foe(struck.group)
    if named and reaction.stands_its_ground(world, named) and not world.group(named).bloodied:
        context.emit(events.TermsVoided(events.Who(named.id, named.kind)))


def strike_bargain(
    context: Context, monster: Monster, terms: Bargain, owner: Creature, item: Item
) -> None:
    world = context.world
    owner.remove(item)
    context.emit(events.Bargained(monster.kind, what(item)))
    if terms.gives:
        gear, die = world.content.items[terms.gives], context.die("effect", monster)
        present = make.find(context.state, world.content, gear, die, known=True)
        context.emit(events.Dropped(context.who(monster), what(present), forced=False))
        terrain_changes.land(context, present, world.hero.pos)
    context.occur(Occasion.BARGAIN, world.hero, monster, item=item)
    experience.outwit(context, world.members(monster.group), Ruse.BARGAINED)
    court = {member.id for member in world.members(monster.group)}
    world.floor.sightings = [seen for seen in world.floor.sightings if seen.id not in court]
    if world.group(monster).pursuing:  # The prize has been taken already.
        truces.begin(context, monster)
    else:
        reaction.change(context, monster, Reaction.FRIENDLY)
