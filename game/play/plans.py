"""Ways to go for an encounter's stakes, from the view alone. The screen and the bots share them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.gm.encounters.deals import SEEN_LOSES, UNSEEN_GAINS
from game.packs.definitions import BUSY, Part
from game.packs.goals import Goal
from game.play.commands import Command, Dash, Rush, Shoot, Step, Strike, Take, Talk, Wait, Work
from game.play.forecast import Way
from game.play.races import FAR, Course, Move, Outlook, Start, Target, race_on, steps_from
from game.play.stakes import MOST_PUSHES, EncounterView, StakeView
from game.play.view import View
from game.rules.npcs import Topic
from game.rules.time import ROUND
from game.world.geometry import Pos, bearing, distance, neighbours
from game.world.stakes import Phase, stride
from game.world.state import Fight

_FIRST = 4
"""How many times its share the stake that is gone for first counts."""
_NO_FUSE = 12
"""The goes allowed for a stake that lies loose."""


class Plan(NamedTuple):
    """What the hero means to do."""

    first: int | None = None
    """The stake that matters most. With none, each counts by its share."""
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


def outlook(
    view: View, plan: Plan, *, goes: int = 0, unseen: bool = False, alone: bool = False
) -> Outlook:
    """As things stand; or with so many more ``goes``, or ``unseen``, or with the cast gone."""
    scene = view.encounter
    assert scene is not None
    hidden = int(unseen or scene.unseen)
    holders = [] if alone else [x for x in scene.cast if x.part is Part.HOLDS]
    hurdles = [(x.pos, (x.odds, x.unseen)[hidden]) for x in holders]
    hurdles += [(pos, scene.leap[hidden]) for pos in scene.gaps]
    targets = tuple(
        _target(view, scene, stake, goes, hidden, plan)._replace(
            worth=stake.share * (_FIRST if n == plan.first else 1)
        )
        for n, stake in enumerate(scene.stakes)
    )
    ground = _ground(view, scene).union(scene.gas if plan.dark else ()) - {x.pos for x in holders}
    hurdles = [hurdle for hurdle in hurdles if hurdle[0] not in ground]
    course = Course(ground, tuple(hurdles), targets, plan.pushes, plan.stress)
    fight = view.fight
    steps = int(fight.stepped) - fight.spare_steps if fight else -int(not alone)
    left = frozenset(n for n in scene.open_numbers if plan.only in (None, n))
    slots = view.hero.free_slots + plan.spare
    return race_on(course).best(Start(view.hero.pos, 0, steps, slots, left))


def creeping(view: View, plan: Plan, pushes: int) -> Outlook:
    """From the threshold, before the roll."""
    assert view.encounter is not None
    chance, plan = view.encounter.creep[pushes], plan._replace(spare=plan.spare - pushes, dark=True)
    won, lost = (
        outlook(view, plan, goes=UNSEEN_GAINS, unseen=True),
        outlook(view, plan, goes=-SEEN_LOSES),
    )
    return blend(chance, won, lost, pushes, plan)


def dealing(view: View, plan: Plan) -> Outlook:
    """Once the cast has been paid, or has believed a bluff."""
    scene = view.encounter
    assert scene is not None
    if scene.sells is None:
        return after_talking(view, plan, 1, alone=True)
    chances = tuple(float(n == scene.sells) for n in range(len(scene.stakes)))
    fits = scene.stakes[scene.sells].slots <= view.hero.free_slots + plan.spare
    return Outlook(
        scene.stakes[scene.sells].share * fits * (1 - scene.cut / 100), chances, 0.0, None
    )


def after_talking(view: View, plan: Plan, goes: int, *, alone: bool = False) -> Outlook:
    """For a hero who has lost so many goes by it, and is still where they stand."""
    begun = replace(view, fight=Fight())
    return outlook(begun, plan, goes=-goes, alone=alone)


def blend(chance: float, won: Outlook, lost: Outlook, pushes: int, plan: Plan) -> Outlook:
    """Of a roll that is made before any race."""
    chances = tuple(
        chance * a + (1 - chance) * b for a, b in zip(won.chances, lost.chances, strict=True)
    )
    worth = chance * won.worth + (1 - chance) * lost.worth - pushes * plan.stress
    return Outlook(worth, chances, chance * won.stress + (1 - chance) * lost.stress + pushes, None)


def _ground(view: View, scene: EncounterView) -> frozenset[Pos]:
    assert view.chart is not None
    (left, top), (right, bottom), clear = *scene.corners, view.chart.clear
    fixed = {m.pos for m in view.monsters if m.part in (Part.WORKS, Part.CAPTIVE)}
    tiles = (*product(range(left, right + 1), range(top, bottom + 1)), scene.door, scene.exit)
    return frozenset(pos for pos in tiles if clear[pos] and pos not in fixed)


def _target(
    view: View, scene: EncounterView, stake: StakeView, goes: int, hidden: int, plan: Plan
) -> Target:
    in_the_dark = plan.dark or not view.has_light
    places = () if stake.needs_flame and in_the_dark else _places(stake, goes)
    bearer = next((x for x in scene.cast if x.id == stake.bearer and x.part in BUSY), None)
    target = Target(0.0, stake.slots, places, beside=stake.fixture or stake.bearer is not None)
    if bearer is None:
        return target
    target = target._replace(catch=(bearer.odds, bearer.unseen)[hidden])
    wanted = plan.first in (None, scene.stakes.index(stake)) and view.monster(bearer.id)
    shot = view.forecast.option(bearer.id, Way.SHOOT) if wanted else None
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


def commands(view: View, move: Move) -> Iterator[Command]:
    """What carries the move on, the best first."""
    scene, here = view.encounter, view.hero.pos
    assert scene is not None
    stake = scene.stakes[move.target]
    if move.rushes and view.last_step:
        yield Rush()
    if here != move.tile:
        yield from _walk(view, scene, move.tile)
    elif move.shoots and stake.bearer:
        yield Shoot(stake.bearer, move.pushes)
    elif move.dash:
        catch = distance(here, stake.pos) == 1 and move.dash == stake.pos
        over = move.dash in (*scene.gaps, *(x.pos for x in scene.cast if x.part not in BUSY))
        if catch or over:
            yield Dash(bearing(here, move.dash), move.pushes)
            yield from _round_the_landing(view, scene, move, stake)
        yield Wait()
    elif stake.fixture:
        yield Work(bearing(here, stake.pos))
    else:
        yield Talk(stake.mark, Topic.FREE) if stake.goal is Goal.RESCUE else Take(stake.mark)


def route(view: View, move: Move) -> list[Pos]:
    """The tiles to the move's own, and the one that it dashes at."""
    scene, here = view.encounter, view.hero.pos
    assert scene is not None
    holders = {x.pos for x in scene.cast if x.part is Part.HOLDS}
    steps, tiles = steps_from(_ground(view, scene) - holders | {here}, move.tile), []
    while steps.get(here):
        nearer = (pos for pos in neighbours(here) if steps.get(pos, FAR) < steps[here])
        tiles.append(here := min(nearer, key=lambda pos: _crooked(pos, move.tile)))
    return [*tiles, *filter(None, [move.dash])]


def _crooked(pos: Pos, goal: Pos) -> int:
    return abs(pos[0] - goal[0]) + abs(pos[1] - goal[1])


def _round_the_landing(
    view: View, scene: EncounterView, move: Move, stake: StakeView
) -> Iterator[Command]:
    """Somebody stands where the dash would end."""
    here = view.hero.pos
    for pos in sorted(neighbours(here), key=lambda pos: distance(pos, stake.pos)):
        if pos in scene.gaps and distance(pos, stake.pos) < distance(here, stake.pos):
            yield Dash(bearing(here, pos), move.pushes)
    if foe := view.monster_at(move.dash or here):
        yield Strike(foe.id)


def _walk(view: View, scene: EncounterView, goal: Pos) -> Iterator[Command]:
    """Round whoever is in the way if that is as quick, and off marked tiles if it can be."""
    here, ground = view.hero.pos, _ground(view, scene)
    foes = {monster.pos for monster in view.monsters}
    holders = {x.pos for x in scene.cast if x.part is Part.HOLDS}
    direct = steps_from(ground - holders | {here}, goal)
    clear = steps_from(ground - foes | {here}, goal)
    friends = {follower.pos for follower in view.followers}

    def merit(pos: Pos) -> tuple[int, bool, bool, int]:
        return (
            clear[pos],
            view.last_step and pos in view.marked,
            pos in friends,
            _crooked(pos, goal),
        )

    steps = sorted((pos for pos in neighbours(here) if pos in clear and pos not in foes), key=merit)
    if steps and clear[steps[0]] <= direct.get(here, FAR):
        yield Step(bearing(here, steps[0]))
    for pos in neighbours(here):
        if (foe := view.monster_at(pos)) and direct.get(pos, FAR) < direct.get(here, FAR):
            if (
                scene.phase is Phase.BURNING
                and direct.get(bearing(here, pos).of(pos), FAR) <= direct[pos]
            ):
                yield Dash(bearing(here, pos))
            if not steps or clear[steps[0]] > direct.get(here, FAR) + ROUND:
                yield Strike(foe.id)
    yield from (Step(bearing(here, pos)) for pos in steps[:1])
