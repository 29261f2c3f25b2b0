"""The ways in which a bot could open an encounter, each with its odds."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.gm.encounters.deals import SEEN_LOSES
from game.packs.content import Content
from game.play.advice import routes
from game.play.advice.making_room import spare_things
from game.play.advice.routes import RouteLeg
from game.play.commands import Command, Creep, Dash, Drop, Take, Talk, Use
from game.play.commands.stakes import Rush
from game.play.view import View
from game.rules.npcs import Topic
from game.tools.bots.encounters import plans
from game.tools.bots.encounters.plans import Priorities
from game.tools.bots.encounters.races import Outlook
from game.world.state.encounters import Phase


class Opening(StrEnum):
    RACE = auto()
    CREEP = auto()
    PAY = auto()
    BLUFF = auto()


TALKING = (Opening.PAY, Opening.BLUFF)


class Approach(NamedTuple):
    opening: Opening
    plan: Priorities
    """For the race, which follows any other opening."""
    outlook: Outlook
    first: tuple[Command, ...] = ()
    """What is done before the race."""
    chance: float = 1.0
    """Of the opening's own roll."""
    pushes: int = 0


def approaches(view: View, plan: Priorities) -> Iterator[Approach]:
    """Those with no more pushes on any roll than the plan allows."""
    yield from _races(view, plan)
    yield from _openings(view, plan)


def _races(view: View, plan: Priorities) -> Iterator[Approach]:
    scene = view.encounter
    assert scene is not None
    yield Approach(Opening.RACE, plan, plans.outlook(view, plan))
    if scene.gas and view.has_light and scene.phase is Phase.WAITING:
        dark = plan._replace(dark=True)
        flames = tuple(Use(item.id) for item in view.flames)
        yield Approach(Opening.RACE, dark, plans.outlook(view, dark), flames)


def _openings(view: View, plan: Priorities) -> Iterator[Approach]:
    scene = view.encounter
    assert scene is not None
    pushes = range(min(plan.pushes, view.hero.free_slots) + 1)
    for n in pushes if scene.creep else ():
        outlook = plans.creeping(view, plan, n)
        yield Approach(Opening.CREEP, plan, outlook, (Creep(n),), scene.creep[n], n)
    if not (scene.wants and scene.cast):
        return
    if scene.price:
        paid = plans.dealing(view, plan._replace(spare=plan.spare + len(scene.price)))
        yield Approach(Opening.PAY, plan, paid, (Talk(scene.cast[0].id, Topic.BRIBE),))
    for n, chance in zip(pushes, scene.bluff, strict=False):
        after = plan._replace(spare=plan.spare - n)
        won, lost = plans.dealing(view, after), plans.after_talking(view, after, SEEN_LOSES)
        outlook = plans.blend(chance, won, lost, n, plan)
        yield Approach(
            Opening.BLUFF, plan, outlook, (Talk(scene.cast[0].id, Topic.BLUFF, n),), chance, n
        )


def with_room(content: Content, view: View, plan: Priorities) -> Priorities:
    """The plan, for a hero who will drop what is cheap if the pack fills."""
    slots = sum(content.items[item.kind].slots for item in spare_things(content, view))
    return plan._replace(spare=slots)


def carry_out(content: Content, view: View, move: RouteLeg) -> Iterator[Command]:
    """The next command of a race, and then others in case that is refused."""
    assert view.encounter is not None
    stake = view.encounter.stakes[move.target]
    for command in routes.commands(view, move):
        wins = isinstance(command, Take) or (isinstance(command, Dash) and move.dash == stake.pos)
        needed = getattr(command, "push", 0) + isinstance(command, Rush) + stake.slots * wins
        if needed > view.hero.free_slots:
            yield from (Drop(item.id) for item in spare_things(content, view))
        yield command
