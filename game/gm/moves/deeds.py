"""Reading from a command's events what the hero has done to whom."""

from game.engine import events
from game.engine.context import Context
from game.gm import pressure
from game.packs.definitions import Cause, Nature
from game.rules.npcs import Ruse, Topic

_BY_TOPIC = {
    Topic.BLUFF: Cause.LIE,
    Topic.BRIBE: Cause.PAYMENT,
    Topic.TOLL: Cause.PAYMENT,
    Topic.FEED: Cause.PAYMENT,
    Topic.FREE: Cause.KINDNESS,
}


def note_deeds(context: Context) -> None:
    world = context.world
    for event in list(context.events):
        if isinstance(event, events.Defied) or (
            isinstance(event, events.Talked) and event.topic is Topic.THREATEN
        ):
            pressure.make_noise(context)  # Voices have been raised.
        if (deed := _deed(event)) is None:
            continue
        cause, who = deed
        species = world.content.monsters.get(who.kind)
        if species is None or who.friend or who.name or species.bargain:
            continue
        if species.nature is Nature.FOLK or cause is Cause.PAYMENT:  # A beast remembers a meal.
            pressure.note(world, cause, species.id)


def _deed(event: events.Event) -> tuple[Cause, events.Who] | None:
    match event:
        case events.Outwitted(who=who, ruse=Ruse.ROBBED):
            return Cause.THEFT, who
        case events.Talked(who=who, topic=topic, agreed=True) if topic in _BY_TOPIC:
            return _BY_TOPIC[topic], who
        case events.Gifted(who=who) | events.Swapped(who=who):
            return Cause.KINDNESS, who
    return None
