"""Favours that factions ask of the hero (FOLK-3)."""

from collections.abc import Iterator

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.engine.places import revealing
from game.gm import errands
from game.packs.goals import Goal
from game.packs.occasions import Occasion
from game.world.grid.geometry import Pos, bearing
from game.world.sight import sense
from game.world.state.creatures import Monster
from game.world.state.errands import Errand, Patron
from game.world.world import World

_REWARD = 100
"""GP for each floor down, for a slaying or a rescue."""


def hear(context: Context, happening: Happening) -> None:
    """A thing that was fetched is paid for on the spot. Other rewards wait at the surface."""
    favour = errands.settled(happening, Patron.FACTION, Occasion.DONE)
    if favour and favour.goal is not Goal.FETCH:
        context.world.hero.owed += favour.gold
        context.emit(events.FavourDone(favour.name, favour.gold))


def outstanding(world: World) -> list[Errand]:
    """Those that have been asked, and can still be done."""
    asked = (x for x in world.state.errands if x.patron is Patron.FACTION and not x.outcome)
    return [x for x in asked if x.goal is not Goal.FETCH or _is_to_be_had(world, x)]


def _is_to_be_had(world: World, favour: Errand) -> bool:
    floor = world.state.floors[favour.depth]
    held = (item for holder in (*world.party, *floor.monsters) for item in holder.inventory)
    return any(item.id == favour.mark for item in (*held, *(x.item for x in floor.items)))


def favour_wanted(world: World, asker: Monster) -> tuple[Errand, Pos] | None:
    """What its faction needs done on this floor, and where. It asks one thing at a time."""
    faction = world.species(asker).faction
    if not faction or any(favour.name == faction for favour in outstanding(world)):
        return None
    return next(_needs(world, asker, faction), None)


def _needs(world: World, asker: Monster, faction: str) -> Iterator[tuple[Errand, Pos]]:
    depth, content = world.state.depth, world.content
    reward = _REWARD * depth

    def favour(goal: Goal, met_by: Occasion, subject: str, mark: int, gold: int) -> Errand:
        return Errand(
            patron=Patron.FACTION,
            name=faction,
            goal=goal,
            met_by=met_by,
            subject=subject,
            mark=mark,
            depth=depth,
            gold=gold,
        )

    for other in world.monsters:
        if other.captive and world.species(other).faction in (
            faction,
            *content.factions[faction].likes,
        ):
            yield favour(Goal.RESCUE, Occasion.RESCUE, other.kind, other.group, reward), other.pos
    for lying in world.floor.items:
        item = lying.item
        if world.gear(item).wanted_by == faction and asker.group not in (
            lying.hoard,
            item.taken_from,
        ):
            yield (
                favour(Goal.FETCH, Occasion.GIFT, item.kind, item.id, 2 * item.value),
                lying.pos,
            )
    for other in world.monsters:
        at_large = not (
            other.paid
            or other.beaten
            or other.captive
            or other.part
            or other.mind.masked
            or world.group(other).rival
        )
        if at_large and content.feuding(world.species(asker), world.species(other)):
            yield favour(Goal.SLAY, Occasion.DEFEAT, other.kind, other.group, reward), other.pos


def ask_favour(context: Context, favour: Errand, where: Pos) -> None:
    world = context.world
    context.state.errands.append(favour)
    revealing.add_route_to_map(world, where)
    sense(world, [monster for monster in world.monsters if monster.group == favour.mark])
    for lying in world.floor.items:
        if lying.item.id == favour.mark:
            world.floor.hear_of(lying)
    way = bearing(world.hero.pos, where)
    context.emit(events.FavourAsked(favour.name, favour.goal, favour.subject, favour.gold, way))


def favour_for(world: World, mark: int) -> Errand | None:
    """Even one that is over."""
    asked = (x for x in reversed(world.state.errands) if x.patron is Patron.FACTION)
    return next((favour for favour in asked if favour.mark == mark), None)
