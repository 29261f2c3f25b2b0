"""What factions think of the hero (FOLK-1)."""

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm import errands
from game.gm.npcs import favours
from game.packs.definitions import Nature, Species, System
from game.packs.occasions import Occasion
from game.rules.npcs import MOST_STANDING, standing_shift
from game.world.state.creatures import Monster
from game.world.state.errands import Patron
from game.world.world import World

SLAYING, TREACHERY, KINDNESS, FAVOUR = -1, -2, 2, 3
_MERITS = {
    Occasion.DEATH: SLAYING,
    Occasion.TREACHERY: TREACHERY,
    Occasion.GIFT: KINDNESS,
    Occasion.RESCUE: KINDNESS,
    Occasion.BARGAIN: KINDNESS,
}


def shift(world: World, monster: Monster) -> int:
    return standing_shift(
        world.state.factions.standing.get(world.species(monster).faction or "", 0)
    )


def _kinds_met(world: World) -> list[Species]:
    state = world.state
    kinds = {m.kind for floor in state.floors.values() for m in floor.monsters if m.mind.met}
    kinds.update(state.tally.defeated, state.tally.outwitted, (f.kind for f in state.followers))
    return [world.content.monsters[kind] for kind in sorted(kinds)]


def met(world: World) -> set[str]:
    """The factions of which the hero has seen a member. The others are never named."""
    return {species.faction for species in _kinds_met(world) if species.faction}


def spokesman(world: World, faction: str) -> Species | None:
    """The greatest of its wandering folk that the hero has met."""
    folk = (
        x for x in _kinds_met(world) if x.nature is Nature.FOLK and x.wanders and not x.is_named
    )
    return max((x for x in folk if x.faction == faction), key=lambda x: x.hd, default=None)


def known_standing(world: World) -> dict[str, int]:
    known = met(world) if world.state.factions.standing else ()
    return {name: score for name, score in world.state.factions.standing.items() if name in known}


def credit(context: Context, faction: str | None, merit: int) -> None:
    """Its enemies take a point the other way, and for an act of 2 or more its friends one too."""
    if not (faction and merit and System.FACTIONS in context.world.mode.systems):
        return
    content, standing = context.world.content, context.state.factions.standing
    sign = 1 if merit > 0 else -1
    changes = {faction: merit}
    for other in content.factions.values():
        if content.at_feud(faction, other.id):
            changes[other.id] = -sign
        elif faction in other.likes and other.id != faction and abs(merit) > 1:
            changes[other.id] = sign
    before = dict(standing)
    for name, change in changes.items():
        standing[name] = max(-MOST_STANDING, min(MOST_STANDING, standing.get(name, 0) + change))
    named = [name for name in changes if name == faction or name in met(context.world)]
    raised = tuple(name for name in named if standing[name] > before.get(name, 0))
    lowered = tuple(name for name in named if standing[name] < before.get(name, 0))
    if raised or lowered:
        context.emit(events.StandingChanged(raised, lowered))


def hear(context: Context, happening: Happening) -> None:
    world, monster = context.world, happening.subject
    if happening.occasion is Occasion.DEEPER:
        _hear_of_the_hero(context)
    elif favour := errands.settled(happening, Patron.FACTION, Occasion.DONE):
        credit(context, favour.name, FAVOUR)
    elif happening.occasion in _MERITS and isinstance(monster, Monster):
        merit = _MERITS[happening.occasion] if _counts(world, monster, happening) else 0
        credit(context, world.species(monster).faction, merit)


def _counts(world: World, monster: Monster, happening: Happening) -> bool:
    """Deaths count once for a group, if the party drew its blood. A favour has its own reward."""
    if happening.occasion is Occasion.DEATH:
        group = world.group(monster)
        new = group.bloodied and not group.once.mourned
        group.once.mourned |= new
        return new
    mark = happening.item.id if happening.item else monster.group
    kind = Occasion.KINDNESS in happening.words
    return happening.who is world.hero and not (kind and favours.favour_for(world, mark))


def _hear_of_the_hero(context: Context) -> None:
    """On a new floor, those who feel the most first (FOLK-5)."""
    standing = known_standing(context.world)
    for faction in sorted(standing, key=lambda name: (-abs(standing[name]), name)):
        if species := spokesman(context.world, faction):
            context.occur(Occasion.STANDING, context.world.hero, about=species)
