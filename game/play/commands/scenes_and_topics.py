"""Answering a scene on the road, and raising a person's topics."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from game.engine.context import Context
from game.gm.story import options, people
from game.gm.travel import journeys, road
from game.packs.definitions import Option, Person, PersonTopic
from game.play.commands.base import Command, Deed, Refused, require, require_pushes
from game.rules.rolls import success_chance
from game.world.world import World


def _chosen(world: World, choices: Sequence[Option], number: int, pushes: int) -> Option:
    require(number in options.open_ones(world, choices), "no-such-choice")
    choice = choices[number - 1]
    require(options.means(world) >= choice.price, "too-dear", gold=choice.price)
    require(choice.roll or not pushes, "no-roll")
    require_pushes(world, pushes)
    return choice


def _chance(world: World, choices: Sequence[Option], number: int, pushes: int) -> float | None:
    attribute = choices[number - 1].roll if 0 < number <= len(choices) else None
    return success_chance(world.score(world.hero, attribute), pushes) if attribute else None


class Choose(Command, frozen=True, tag="choose"):
    """One of a road scene's choices, counted from 1."""

    choice: int
    push: int = 0

    on_the_road: ClassVar[bool] = True

    def plan(self, world: World) -> Deed:
        if (stop := world.state.road) is None:
            raise Refused("no-such-choice")
        _chosen(world, world.content.scenes[stop.scene].choices, self.choice, self.push)

        def choose(context: Context) -> None:
            road.choose(context, stop, self.choice, self.push)
            if not context.state.ending:
                journeys.end_road(context, stop.to)

        return choose

    def chance(self, world: World) -> float | None:
        choices = world.content.scenes[stop.scene].choices if (stop := world.state.road) else ()
        return _chance(world, choices, self.choice, self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(number, push) for number in range(1, 7) for push in (0, 1) if world.state.road)


class Ask(Command, frozen=True, tag="ask"):
    """A person's topic, with one of its choices if it has any. It takes no time (STORY-2)."""

    person: str
    topic: str
    choice: int = 0
    push: int = 0

    def plan(self, world: World) -> Deed:
        person, topic = self._topic(world)
        if topic.choices or self.choice:
            _chosen(world, topic.choices, self.choice, self.push)
        else:
            require(not self.push, "no-roll")
        return lambda context: people.ask(context, person, topic, self.choice, self.push)

    def _topic(self, world: World) -> tuple[Person, PersonTopic]:
        person = world.content.persons.get(self.person)
        if person is None or not people.is_at_hand(world, person):
            raise Refused("nobody-to-ask")
        topic = person.topic(self.topic)
        if topic is None or topic not in people.open_topics(world, person):
            raise Refused("no-such-topic")
        return person, topic

    def chance(self, world: World) -> float | None:
        return _chance(world, self._topic(world)[1].choices, self.choice, self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (
            cls(speaker.person, topic, number, push)
            for speaker in people.at_hand(world)
            for topic, numbers in speaker.topics.items()
            for number in numbers or (0,)
            for push in (0, 1)
        )
