"""Favours that factions ask of the hero (FOLK-3)."""

from collections.abc import Iterator

from game.engine import events, revealing
from game.engine.context import Context
from game.gm.encounters import factions
from game.world.creatures import FLEEING, Monster
from game.world.geometry import Pos, bearing
from game.world.sight import sense
from game.world.state import Errand, Favour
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
        if world.gear(item).wanted_by == faction and asker.group not in (
            lying.hoard,
            item.taken_from,
        ):
            yield (
                Favour(faction, Errand.FETCH, item.kind, item.id, depth, 2 * item.value),
                lying.pos,
            )
    for other in world.monsters:
        at_large = not (
            other.paid or other.captive or other.mind.masked or world.group(other).rival
        )
        if at_large and content.feuding(world.species(asker), world.species(other)):
            yield Favour(faction, Errand.SLAY, other.kind, other.group, depth, reward), other.pos


def ask_favour(context: Context, favour: Favour, where: Pos) -> None:
    world = context.world
    context.state.favours.append(favour)
    revealing.add_route_to_map(world, where)
    sense(world, [monster for monster in world.monsters if monster.group == favour.mark])
    for lying in world.floor.items:
        if lying.item.id == favour.mark:
            world.floor.hear_of(lying)
    way = bearing(world.hero.pos, where)
    context.emit(
        events.FavourAsked(favour.faction, favour.errand, favour.subject, favour.gold, way)
    )


def review_favours(context: Context) -> None:
    """Pay for a group that has been dealt with, and forget what can no longer be done."""
    world, state = context.world, context.state
    for favour in list(state.favours):
        floor = state.floors[favour.depth]
        if favour.errand is Errand.FETCH:
            packs = (
                item for holder in (*world.party, *floor.monsters) for item in holder.inventory
            )
            if all(item.id != favour.mark for item in (*packs, *(x.item for x in floor.items))):
                state.favours.remove(favour)
            continue
        chasing = (p.monster for other in state.floors.values() for p in other.pursuers)
        about = (*(m for other in state.floors.values() for m in other.monsters), *chasing)
        group = [monster for monster in about if monster.group == favour.mark]
        if favour.errand is Errand.SLAY and all(_is_beaten(world, m) for m in group):
            fulfil(context, favour)
        elif not group:
            state.favours.remove(favour)


def _is_beaten(world: World, monster: Monster) -> bool:
    """A bounty is for being rid of them, so none is paid for a foe who was only robbed or paid."""
    gave_in = world.group(monster).surrendered and not world.species(monster).bargain
    return gave_in or monster.mind.mood is FLEEING


def fulfil(context: Context, favour: Favour) -> None:
    """A thing that was fetched is paid for on the spot. Other rewards wait at the surface."""
    context.state.favours.remove(favour)
    if favour.errand is not Errand.FETCH:
        context.world.hero.owed += favour.gold
        context.emit(events.FavourDone(favour.faction, favour.gold))
    factions.credit(context, favour.faction, factions.FAVOUR)


def favour_for(world: World, mark: int) -> Favour | None:
    return next((favour for favour in world.state.favours if favour.mark == mark), None)
