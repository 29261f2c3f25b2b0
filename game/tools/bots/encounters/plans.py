"""Ways to go for an encounter's stakes, from the view alone."""

from typing import NamedTuple

from msgspec.structs import replace

from game.gm.encounters.deals import SEEN_LOSES, UNSEEN_GAINS
from game.packs.definitions import BUSY
from game.play.advice.routes import course_of
from game.play.encounter_view import MOST_PUSHES, EncounterView, StakeView
from game.play.odds.forecast import AttackKind
from game.play.view import View
from game.tools.bots.encounters.races import Outlook, RaceGround, RaceStake, race_on
from game.world.grid.geometry import Pos, distance
from game.world.state.encounters import stride
from game.world.state.run import Fight

_NO_FUSE = 12
"""The goes allowed for a stake that lies loose."""


class Priorities(NamedTuple):
    """What the hero means to do."""

    only: int | None = None
    """The one stake to go for, if the rest are to be let go."""
    pushes: int = 0
    """The most on one roll."""
    stress: float = 0.01
    """The share of the stakes that one Stress is taken to be worth."""
    spare: int = 0
    """Slots that are full, and would be emptied."""
    dark: bool = False
    """Whether the party's flames are to be put out first."""
    dear: frozenset[str] = frozenset()
    """The kinds of stake that are worth a whole encounter more than their share."""


def outlook(
    view: View, plan: Priorities, *, goes: int = 0, unseen: bool = False, alone: bool = False
) -> Outlook:
    """As things stand; or with so many more ``goes``, or ``unseen``, or with the cast gone."""
    scene = view.encounter
    assert scene is not None
    hidden = int(unseen or scene.unseen)
    targets = tuple(_target(view, scene, stake, goes, hidden, plan) for stake in scene.stakes)
    ground, dashes = course_of(view, scene, dark=plan.dark, unseen=bool(hidden), alone=alone)
    course = RaceGround(ground, dashes, targets, plan.pushes, plan.stress)
    fight = view.fight
    steps = int(fight.stepped) - fight.spare_steps if fight else -int(not alone)
    left = frozenset(n for n in scene.open_numbers if plan.only in (None, n))
    slots = view.hero.free_slots + plan.spare
    return race_on(course).outlook(view.hero.pos, steps, slots, left)


def creeping(view: View, plan: Priorities, pushes: int) -> Outlook:
    """From the threshold, before the roll."""
    assert view.encounter is not None
    chance, plan = view.encounter.creep[pushes], plan._replace(spare=plan.spare - pushes, dark=True)
    won, lost = (
        outlook(view, plan, goes=UNSEEN_GAINS, unseen=True),
        outlook(view, plan, goes=-SEEN_LOSES),
    )
    return blend(chance, won, lost, pushes, plan)


def dealing(view: View, plan: Priorities) -> Outlook:
    """Once the cast has been paid, or has believed a bluff."""
    scene = view.encounter
    assert scene is not None
    if scene.sells is None:
        return after_talking(view, plan, 1, alone=True)
    fits = scene.stakes[scene.sells].slots <= view.hero.free_slots + plan.spare
    return Outlook(scene.stakes[scene.sells].share * fits * (1 - scene.cut / 100))


def after_talking(view: View, plan: Priorities, goes: int, *, alone: bool = False) -> Outlook:
    """For a hero who has lost so many goes by it, and is still where they stand."""
    begun = replace(view, fight=Fight())
    return outlook(begun, plan, goes=-goes, alone=alone)


def blend(chance: float, won: Outlook, lost: Outlook, pushes: int, plan: Priorities) -> Outlook:
    """Of a roll that is made before any race."""
    return Outlook(chance * won.worth + (1 - chance) * lost.worth - pushes * plan.stress)


def _target(
    view: View, scene: EncounterView, stake: StakeView, goes: int, hidden: int, plan: Priorities
) -> RaceStake:
    in_the_dark = plan.dark or not view.has_light
    places = () if stake.needs_flame and in_the_dark else _places(stake, goes)
    bearer = next((x for x in scene.cast if x.id == stake.bearer and x.part in BUSY), None)
    target = RaceStake(
        stake.share + (stake.subject in plan.dear),
        stake.slots,
        places,
        beside=stake.fixture or stake.bearer is not None,
    )
    if bearer is None:
        return target
    target = target._replace(catch=bearer.unseen if hidden else bearer.odds)
    shot = view.forecast.option(bearer.id, AttackKind.SHOOT) if view.monster(bearer.id) else None
    if shot is None:
        return target
    odds = tuple(
        shot.chances(min(n, view.hero.free_slots)).foe_dies for n in range(MOST_PUSHES + 1)
    )
    away = distance(view.hero.pos, stake.pos)
    return target._replace(shot=odds, range=away + 1, intact=0.5 if stake.fragile else 1.0)


def _places(stake: StakeView, more: int) -> tuple[Pos, ...]:
    """A runner who has more or less time goes at another pace."""
    if stake.outcome or not stake.goes:
        return () if stake.outcome else (stake.pos,) * _NO_FUSE
    if not more:
        return stake.route
    way = stake.trail if len(set(stake.route)) > 1 else ()
    places, place = [], stake.pos
    for goes in range(max(1, stake.goes + more), 0, -1):
        places.append(place)
        run = stride(len(way), goes)
        place, way = way[run - 1] if run else place, way[run:]
    return tuple(places)
