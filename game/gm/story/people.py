"""People with topics of their own, which flags open and close (STORY-2)."""

from msgspec import Struct

from game.engine import events
from game.engine.context import Context
from game.gm.encounters import fuses
from game.gm.story import options, stories
from game.gm.talk import topics
from game.packs.definitions import Haunt, Person, PersonTopic
from game.world import flags
from game.world.sight import monsters_in_sight
from game.world.state.creatures import Creature
from game.world.state.items import Item
from game.world.world import World


class Speaker(Struct, frozen=True):
    """Somebody who can be spoken to now."""

    person: str
    greeting: str
    topics: dict[str, tuple[int, ...]]
    """The ids of those that are open, each with the numbers of its open choices."""


def at_hand(world: World) -> list[Speaker]:
    return [
        Speaker(
            person.id,
            said.text if (said := stories.latest(world, person.greetings)) else person.description,
            {x.id: options.open_ones(world, x.choices) for x in open_topics(world, person)},
        )
        for person in world.content.persons.values()
        if is_at_hand(world, person)
    ]


def is_at_hand(world: World, person: Person) -> bool:
    state = world.state
    if state.fight or person.story not in (None, *state.story.afoot):
        return False
    if person.monster:
        there = world.underground and person.monster in _within_call(world)
    elif person.found_in is Haunt.SANCTUARY:
        there = world.underground and world.safe
    else:
        there = not world.underground and world.safe
    deep_enough = not world.underground or person.depth[0] <= state.depth <= person.depth[1]
    return there and deep_enough and flags.hold(world, person.given)


def _within_call(world: World) -> set[str]:
    """The kinds of those who can hear, and of a cast that the hero is looking in at."""
    if world.burning:
        return set()
    cast = world.members(staging.group) if (staging := fuses.at_hand(world)) else []
    return {x.kind for x in (*cast, *monsters_in_sight(world)) if topics.can_hear(world, x)}


def open_topics(world: World, person: Person) -> list[PersonTopic]:
    return [
        topic
        for topic in person.topics
        if topic.again or f"{person.id}/{topic.id}" not in world.state.story.asked
        if topic.story in (None, *world.state.story.afoot) and flags.hold(world, topic.given)
        if not topic.asks or _asked_for(world, topic)
    ]


def _asked_for(world: World, topic: PersonTopic) -> tuple[Creature, Item] | None:
    goods = ((member, item) for member in world.party for item in member.inventory)
    return next((pair for pair in goods if pair[1].kind == topic.asks), None)


def ask(context: Context, person: Person, topic: PersonTopic, number: int, pushes: int) -> None:
    """``number`` is that of one of its choices, from 1, or 0 if it has none."""
    world, cause = context.world, f"{person.id}/{topic.id}"
    if not topic.again:
        context.state.story.asked.append(cause)
    choice = topic.choices[number - 1] if number else None
    worked, roll = options.attempt(context, choice, pushes) if choice else (True, None)
    context.emit(events.Asked(person.id, topic.id, number, worked, roll))
    if worked and (asked := _asked_for(world, topic)):
        asked[0].remove(asked[1])
    outcome = (choice.effects if worked else choice.else_effects) if choice else ()
    options.befall(context, cause, (*topic.effects, *outcome))
