"""The ways to each stake, and the steps by which they fall short. It goes by the view alone."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.gm.encounters.fuses import NOTICE_LOSES
from game.packs.definitions import BUSY, Part
from game.packs.goals import Goal
from game.play.commands import Command, Dash, Rush, Shoot, Step, Strike, Take, Talk, Wait, Work
from game.play.encounter_view import EncounterView, Odds, StakeView
from game.play.view import View
from game.rules.npcs import Topic
from game.rules.time import ROUND
from game.world.grid.geometry import Direction, Pos, bearing, distance, neighbours
from game.world.state.encounters import Phase

FAR = 99
Hurdles = tuple[tuple[Pos, Odds], ...]
"""The holders and the gaps, each with the odds of a dash over it."""
Dashes = tuple[tuple[Pos, Pos, Pos, Odds], ...]
"""Each from a tile, over another, and to a third."""


class RouteLeg(NamedTuple):
    """Walk to a tile, and there dash at another, shoot, or with neither win the target."""

    target: int
    tile: Pos
    dash: Pos | None = None
    shoots: bool = False
    pushes: int = 0
    rushes: int = 0
    """Steps that are bought on the way."""


class Route(NamedTuple):
    """To one stake, on foot or with one dash."""

    move: RouteLeg
    """Its first part."""
    short: int
    """The steps that it lacks, to be there in time. Below 0, those that it has to spare."""
    go: int
    """On which it gets there, counting from this one as 0."""
    end: Pos
    odds: Odds = ()
    """Of its dash, if it has one."""


def routes(
    view: View, number: int, *, dark: bool = False, after: Route | None = None
) -> list[Route]:
    """On foot if that can be, and then the dash that saves most, if any saves a step."""
    scene, fight = view.encounter, view.fight
    assert scene is not None
    stake, (ground, dashes) = scene.stakes[number], course_of(view, scene, dark=dark)
    here = after.end if after else view.hero.pos
    used = int(fight.stepped) - fight.spare_steps if fight else -int(not scene.holds(here))
    first = after.go + 1 if after else 0
    if dark and fight and view.flames and not after:  # Each takes a go to cover.
        first, used = len(view.flames), len(view.flames) * ROUND
    used = (first + NOTICE_LOSES * scene.unseen) * ROUND if after else used
    ground |= {here}
    places = list(enumerate(stake.route))[first:] if stake.goes else [(FAR, stake.pos)]
    walks, on_foot, by_a_dash = steps_from(ground, here), [], []
    for go, place in places:
        beside = stake.fixture or stake.bearer is not None
        tiles = [pos for pos in (neighbours(place) if beside else [place]) if pos in ground]
        in_hand, onward = go * ROUND + ROUND - 1 - used, steps_from(ground, place)
        if (end := min(tiles, key=lambda pos: walks.get(pos, FAR), default=None)) in walks and end:
            catch = place if any(x.id == stake.bearer for x in scene.cast) else None
            on_foot.append(Route(RouteLeg(number, end, catch), walks[end] - in_hand, go, end))
        for start, over, landing, odds in dashes:
            if tiles and start in walks and landing in onward:
                steps = walks[start] + 1 + max(0, onward[landing] - beside)
                end = min(tiles, key=lambda pos: distance(pos, landing))
                by_a_dash.append(
                    Route(RouteLeg(number, start, over), steps - in_hand, go, end, odds)
                )
    found = [_soonest(on_foot)] if on_foot else []
    quicker = [x for x in by_a_dash if not found or x.short < min(y.short for y in on_foot)]
    return found + ([_soonest(quicker)] if quicker and (not found or found[0].short > 0) else [])


def _soonest(ways: list[Route]) -> Route:
    """Of those that fall least short, with as many steps to spare as waiting would leave it."""
    best = min(ways, key=lambda x: (max(0, x.short), x.go, x.short, (x.odds and -x.odds[0]) or 0))
    return best._replace(short=min(way.short for way in ways))


def course_of(
    view: View, scene: EncounterView, *, dark: bool, unseen: bool = False, alone: bool = False
) -> tuple[frozenset[Pos], Dashes]:
    """The ground that can be walked, and what can be dashed over. ``alone``, the cast is gone."""
    hidden = unseen or scene.unseen
    holders = [] if alone else [x for x in scene.cast if x.part is Part.HOLDS]
    ground = _ground(view, scene).union(scene.gas if dark else ()) - {x.pos for x in holders}
    hurdles = [(x.pos, x.unseen if hidden else x.odds) for x in holders]
    hurdles += [(pos, scene.leap_unseen if hidden else scene.leap) for pos in scene.gaps]
    if not (scene.live or view.fight):
        return ground, ()
    # Nobody dashes before the fight has begun, and so not from its threshold.
    return ground, _dashes_on(ground if view.fight else ground - {scene.door}, tuple(hurdles))


@lru_cache(maxsize=64)
def _dashes_on(ground: frozenset[Pos], hurdles: Hurdles) -> Dashes:
    return tuple(
        (start, over, end, odds)
        for over, odds in hurdles
        for way in Direction
        if over not in ground and (end := way.of(over)) in ground
        if (start := (2 * over[0] - end[0], 2 * over[1] - end[1])) in ground
    )


@lru_cache(maxsize=256)
def steps_from(ground: frozenset[Pos], start: Pos) -> dict[Pos, int]:
    steps, queue, unreached = {start: 0}, [start], set(ground) - {start}
    for pos in queue:
        if onward := unreached.intersection(neighbours(pos)):
            unreached -= onward
            steps |= dict.fromkeys(onward, steps[pos] + 1)
            queue += onward
    return steps


def _ground(view: View, scene: EncounterView) -> frozenset[Pos]:
    assert view.chart is not None
    (left, top), (right, bottom), clear = *scene.corners, view.chart.clear
    fixed = {m.pos for m in view.monsters if m.part in (Part.WORKS, Part.CAPTIVE)}
    tiles = (*product(range(left, right + 1), range(top, bottom + 1)), scene.door, scene.exit)
    return frozenset(pos for pos in tiles if clear[pos] and pos not in fixed)


def commands(view: View, move: RouteLeg) -> Iterator[Command]:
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


def tiles_to(view: View, move: RouteLeg) -> list[Pos]:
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
    view: View, scene: EncounterView, move: RouteLeg, stake: StakeView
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
    foes = {m.pos for m in view.monsters if m.threatening or m.stands_its_ground or m.part in BUSY}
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
        foe = view.monster_at(pos) if pos in foes else None
        if foe and direct.get(pos, FAR) < direct.get(here, FAR):
            if (
                scene.phase is Phase.BURNING
                and direct.get(bearing(here, pos).of(pos), FAR) <= direct[pos]
            ):
                yield Dash(bearing(here, pos))
            if not steps or clear[steps[0]] > direct.get(here, FAR) + ROUND:
                yield Strike(foe.id)
    # With no way round, it goes up to whoever is in the way.
    onward = [x for x in neighbours(here) if direct.get(x, FAR) < direct.get(here, FAR)]
    if nearer := steps or [pos for pos in onward if pos not in foes]:
        yield Step(bearing(here, nearer[0]))
