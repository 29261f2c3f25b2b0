"""The choices that an encounter offers, each with its odds. The screen and the bots share them."""

from collections.abc import Iterator
from enum import StrEnum, auto
from operator import sub
from typing import NamedTuple

from game.gm.encounters.deals import SEEN_LOSES
from game.packs.content import Content
from game.play import plans
from game.play.commands import Command, Creep, Dash, Drop, Take, Talk, Use
from game.play.commands.stakes import Rush
from game.play.making_room import spare_things
from game.play.plans import Plan
from game.play.races import Move, Outlook
from game.play.stakes import MOST_PUSHES
from game.play.view import MonsterView, View
from game.rules.npcs import Topic
from game.world.stakes import Phase


class Opening(StrEnum):
    RACE = auto()
    CREEP = auto()
    PAY = auto()
    BLUFF = auto()


_WORTH_A_ROW = 0.18
_A_STRESS = 0.04
"""What a player is taken to think one worth, as a share of the stakes."""
TALKING = (Opening.PAY, Opening.BLUFF)


class Approach(NamedTuple):
    opening: Opening
    plan: Plan
    """For the race, which follows any other opening."""
    outlook: Outlook
    first: tuple[Command, ...] = ()
    """What is done before the race."""
    chance: float = 1.0
    """Of the opening's own roll."""
    pushes: int = 0


def approaches(view: View, plan: Plan) -> Iterator[Approach]:
    """Those with no more pushes on any roll than the plan allows."""
    yield from _races(view, plan)
    yield from _openings(view, plan)


def _races(view: View, plan: Plan) -> Iterator[Approach]:
    scene = view.encounter
    assert scene is not None
    yield Approach(Opening.RACE, plan, plans.outlook(view, plan))
    if scene.gas and view.has_light and scene.phase is Phase.WAITING:
        dark = plan._replace(dark=True)
        flames = tuple(Use(item.id) for item in view.flames)
        yield Approach(Opening.RACE, dark, plans.outlook(view, dark), flames)


def _openings(view: View, plan: Plan) -> Iterator[Approach]:
    scene = view.encounter
    assert scene is not None
    pushes = range(min(plan.pushes, view.hero.free_slots) + 1)
    for n in pushes if scene.creep else ():
        outlook = plans.creeping(view, plan, n)
        yield Approach(Opening.CREEP, plan, outlook, (Creep(n),), scene.creep[n], n)
    if (dealer := _dealer(view)) is None:
        return
    if scene.price:
        paid = plans.dealing(view, plan._replace(spare=plan.spare + len(scene.price)))
        yield Approach(Opening.PAY, plan, paid, (Talk(dealer.id, Topic.BRIBE),))
    for n, chance in zip(pushes, scene.bluff, strict=False):
        after = plan._replace(spare=plan.spare - n)
        won, lost = plans.dealing(view, after), plans.after_talking(view, after, SEEN_LOSES)
        outlook = plans.blend(chance, won, lost, n, plan)
        yield Approach(Opening.BLUFF, plan, outlook, (Talk(dealer.id, Topic.BLUFF, n),), chance, n)


def choices_for_a_player(content: Content, view: View) -> list[Approach]:
    """For each stake and each opening, the way with no Stress, and with some if that is better."""
    assert view.encounter is not None
    scene, found = view.encounter, []
    firsts = [n for n in scene.open_numbers if scene.stakes[n].subject != view.prize]
    for pushes in (0, MOST_PUSHES):
        plan = with_room(content, view, Plan(pushes=pushes, stress=_A_STRESS))
        found += [x for first in firsts for x in _races(view, plan._replace(first=first))]
        found += [x for x in _openings(view, plan) if x.pushes == min(1, pushes)]
    kept: list[Approach] = []
    for approach in sorted(found, key=lambda x: x.outlook.stress):
        alike = (approach.opening, Opening.RACE) if approach.pushes else (approach.opening,)
        rivals = (x.outlook.chances for x in kept if x.opening in alike)
        chances, first = approach.outlook.chances, approach.plan.first
        if (any(chances) if first is None else chances[first]) and all(
            max(map(sub, chances, others)) >= _WORTH_A_ROW for others in rivals
        ):
            kept.append(approach)
    for prize in {*scene.open_numbers} - {*firsts}:
        plan = with_room(content, view, Plan(first=prize, only=prize))
        kept.append(Approach(Opening.RACE, plan, plans.outlook(view, plan)))
    return sorted(kept, key=lambda x: (list(Opening).index(x.opening), x.plan.first or 0))


def _dealer(view: View) -> MonsterView | None:
    return next(
        (m for m in view.monsters if any(x.topic is Topic.BRIBE for x in m.overtures)), None
    )


def with_room(content: Content, view: View, plan: Plan) -> Plan:
    """The plan, for a hero who will drop what is cheap if the pack fills."""
    slots = sum(content.items[item.kind].slots for item in spare_things(content, view))
    return plan._replace(spare=slots)


def carry_out(content: Content, view: View, move: Move) -> Iterator[Command]:
    """The next command of a race, and then others in case that is refused."""
    assert view.encounter is not None
    stake = view.encounter.stakes[move.target]
    for command in plans.commands(view, move):
        wins = isinstance(command, Take) or (isinstance(command, Dash) and move.dash == stake.pos)
        needed = getattr(command, "push", 0) + isinstance(command, Rush) + stake.slots * wins
        if needed > view.hero.free_slots:
            yield from (Drop(item.id) for item in spare_things(content, view))
        yield command
