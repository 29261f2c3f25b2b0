"""Keeping the turning points of a run, for the account of it."""

from game.engine import blame
from game.engine.context import Context
from game.engine.happenings import Happening
from game.packs.definitions import Company, Move, Situation
from game.packs.occasions import Occasion
from game.world.state.creatures import Follower, Monster
from game.world.state.errands import Errand, Patron
from game.world.state.story import Beat
from game.world.world import World

TOLD = {
    "situation": (Occasion.DEEPER,),
    "move": (Occasion.MOVE, Occasion.AVERTED),
    "companion": (Occasion.DEATH, Occasion.DESERTION, Occasion.DONE),
    "monster": (Occasion.DEATH, Occasion.SURRENDER, Occasion.THEFT, Occasion.BARGAIN),
    "item": (Occasion.HEIRLOOM, Occasion.PRIZE),
    "mode": (Occasion.PRIZE,),
    "encounter": (Occasion.DONE, Occasion.FAILED, Occasion.MEETING, Occasion.KINDNESS),
    "company": (
        Occasion.MEETING,
        Occasion.TAKE,
        Occasion.DEFEAT,
        Occasion.HIRED,
        Occasion.TREACHERY,
        Occasion.THEFT,
        Occasion.PAYMENT,
    ),
}
"""By the kind of subject. Each has its words under ``[story_beat]`` in the messages."""

_OF_NOTE = {occasion for occasions in TOLD.values() for occasion in occasions}


def hear(context: Context, happening: Happening) -> None:
    if happening.occasion not in _OF_NOTE:
        return
    kind, subject = _subject(context.world, happening)
    detail = _stake_name(context.world, happening) if kind == "encounter" else happening.detail
    beat = Beat(happening.depth, happening.occasion, kind, subject, detail)
    if happening.occasion in TOLD.get(kind, ()) and beat not in context.state.chronicle:
        context.state.chronicle.append(beat)


def note(context: Context, occasion: Occasion, kind: str, subject: str) -> None:
    """For a turning point that nothing else need hear of."""
    context.state.chronicle.append(Beat(context.state.depth, occasion, kind, subject))


def _stake_name(world: World, happening: Happening) -> str:
    return next(
        world.content.stake_name(staging.encounter, number, wager.errand.subject)
        for staging in world.state.floors[happening.depth].stagings
        for number, wager in enumerate(staging.wagers)
        if wager.errand is happening.about
    )


def _subject(world: World, happening: Happening) -> tuple[str, str]:
    """Of monsters, only named foes are told of."""
    match happening.about, happening.subject:
        case Situation() | Move() | Company() as entry, _:
            return type(entry).__name__.lower(), entry.id
        case Errand(patron=Patron.ENCOUNTER, name=name, subject=subject), _:
            return ("", "") if subject == world.state.prize else ("encounter", name)
        case Errand(patron=Patron.COMPANION, name=persona), _:
            names = (f.name for f in world.state.followers if f.persona == persona)
            return next((("companion", name) for name in names), ("", ""))
        case None, Follower(name=name) if name:
            return "companion", name
        case None, Monster() as foe if world.species(foe).is_named:
            witnessed = happening.who is world.hero or blame.is_known(world, foe)
            return ("monster", foe.kind) if witnessed else ("", "")
    if happening.occasion is Occasion.PRIZE:
        return ("item", world.state.prize) if world.state.prize else ("mode", world.mode.id)
    return ("item", happening.item.kind) if happening.item else ("", "")
