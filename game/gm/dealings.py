"""Favours, gifts and the bargains of named foes (FOLK-3, FOLK-4)."""

from collections.abc import Iterator

from game.engine import carrying, events, ground, revealing
from game.engine.scene import Scene, what
from game.gm import awards, factions, reaction
from game.packs.definitions import Bargain, ItemKind
from game.rules.npcs import Reaction, Ruse
from game.world import make
from game.world.geometry import Pos, bearing
from game.world.sight import sense
from game.world.state import Errand, Favour
from game.world.things import Creature, Item, Monster
from game.world.world import World

_REWARD = 100
"""GP for each floor down, for a slaying or a rescue."""


def favour_wanted(world: World, asker: Monster) -> tuple[Favour, Pos] | None:
    """What its faction needs done on this floor, and where. It asks one thing at a time."""
    faction = world.species(asker).faction
    if not faction or any(favour.faction == faction for favour in world.state.favours):
        return None
    return next(_needs(world, asker, faction), None)


def _needs(world: World, asker: Monster, faction: str) -> Iterator[tuple[Favour, Pos]]:
    depth, content = world.state.depth, world.content
    reward = _REWARD * depth
    for other in world.monsters:
        if other.captive and world.species(other).faction in (
            faction,
            *content.factions[faction].likes,
        ):
            yield Favour(faction, Errand.FREE, other.kind, other.group, depth, reward), other.pos
    for lying in world.floor.items:
        item = lying.item
        if world.gear(item).wanted_by == faction and lying.hoard != asker.group:
            yield (
                Favour(faction, Errand.FETCH, item.kind, item.id, depth, 2 * item.value),
                lying.pos,
            )
    for other in world.monsters:
        at_large = not (other.paid or other.captive)
        if at_large and content.feuding(world.species(asker), world.species(other)):
            yield Favour(faction, Errand.SLAY, other.kind, other.group, depth, reward), other.pos


def ask_favour(scene: Scene, favour: Favour, where: Pos) -> None:
    world = scene.world
    scene.state.favours.append(favour)
    revealing.chart_route(world, where)
    sense(world, [monster for monster in world.monsters if monster.group == favour.mark])
    for lying in world.floor.items:
        if lying.item.id == favour.mark:
            world.floor.hear_of(lying)
    way = bearing(world.hero.pos, where)
    scene.emit(events.FavourAsked(favour.faction, favour.errand, favour.subject, favour.gold, way))


def review_favours(scene: Scene) -> None:
    """Pay for a group that has been dealt with, and forget what can no longer be done."""
    world, state = scene.world, scene.state
    for favour in list(state.favours):
        floor = state.floors[favour.depth]
        if favour.errand is Errand.FETCH:
            packs = (item for holder in (*world.party, *floor.monsters) for item in holder.pack)
            if all(item.id != favour.mark for item in (*packs, *(x.item for x in floor.items))):
                state.favours.remove(favour)
            continue
        chasing = (p.monster for other in state.floors.values() for p in other.pursuers)
        about = (*(m for other in state.floors.values() for m in other.monsters), *chasing)
        group = [monster for monster in about if monster.group == favour.mark]
        if favour.errand is Errand.SLAY and all(monster.paid for monster in group):
            fulfil(scene, favour)
        elif not group:
            state.favours.remove(favour)


def fulfil(scene: Scene, favour: Favour) -> None:
    """A thing that was fetched is paid for on the spot. Other rewards wait at the surface."""
    scene.state.favours.remove(favour)
    if favour.errand is not Errand.FETCH:
        scene.world.hero.owed += favour.gold
        scene.emit(events.FavourDone(favour.faction, favour.gold))
    factions.credit(scene, favour.faction, factions.FAVOUR)


def favour_for(world: World, mark: int) -> Favour | None:
    return next((favour for favour in world.state.favours if favour.mark == mark), None)


def gift(world: World, monster: Monster) -> tuple[Creature, Item, int] | None:
    """The best thing to hand that its faction wants, who has it, and what it would fetch."""
    faction = world.species(monster).faction
    offers = [
        (
            member,
            item,
            favour.gold if (favour := favour_for(world, item.id)) else item.value * 3 // 2,
        )
        for member in carrying.handlers(world)
        for item in world.carried(member, ItemKind.TREASURE)
        if faction and world.gear(item).wanted_by == faction
    ]
    return max(offers, key=lambda offer: offer[2], default=None)


def give(scene: Scene, monster: Monster, owner: Creature, item: Item, gold: int) -> None:
    """It is paid for in coin, which takes no slot and is banked like any other."""
    world, hero = scene.world, scene.world.hero
    owner.remove(item)
    hero.gold, hero.coin = hero.gold + gold, hero.coin + gold
    scene.emit(events.Gifted(scene.who(monster), what(item), gold))
    if favour := favour_for(world, item.id):
        fulfil(scene, favour)
    else:
        factions.credit(scene, world.species(monster).faction, factions.KINDNESS)
    _win_over(scene, monster, Ruse.BRIBED)


def ransom(world: World, terms: Bargain) -> tuple[Creature, Item] | None:
    held = ((member, item) for member in carrying.handlers(world) for item in member.pack)
    return next((pair for pair in held if pair[1].kind == terms.wants), None)


def strike_bargain(
    scene: Scene, monster: Monster, terms: Bargain, owner: Creature, item: Item
) -> None:
    world = scene.world
    owner.remove(item)
    scene.emit(events.Bargained(monster.kind, what(item)))
    if terms.gives:
        gear, die = world.content.items[terms.gives], scene.die("effect", monster)
        present = make.find(scene.state, world.content, gear, die, known=True)
        scene.emit(events.Dropped(scene.who(monster), what(present), forced=False))
        ground.land(scene, present, world.hero.pos)
    factions.credit(scene, world.species(monster).faction, factions.KINDNESS)
    _win_over(scene, monster, Ruse.BARGAINED)


def _win_over(scene: Scene, monster: Monster, ruse: Ruse) -> None:
    if not reaction.amiable(scene.world, monster):
        awards.outwit(scene, scene.world.members(monster.group), ruse)
        reaction.change(scene, monster, Reaction.FRIENDLY)
