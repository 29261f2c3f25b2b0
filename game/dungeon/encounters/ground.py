"""An encounter's ground: its pattern, changed at random as far as it stays the same race."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.packs.checks.encounter_checks import TALLEST
from game.packs.content import Content
from game.packs.definitions import (
    GROUND,
    WALL,
    WAY_IN,
    WAY_ON,
    Encounter,
    Local,
    Part,
    Position,
    RuleTag,
)
from game.rules.chance import Stream
from game.rules.time import ROUND
from game.world.grid.bit_tiles import bits, rings, squarely_joined, steps_to
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.paths import FAR

Drawing = dict[Pos, str]
"""The sign on each tile, from (0, 0). Besides a legend's glyphs, a ``Local`` is a sign."""

_MOST_GROWTH = 3
"""In rows or columns, and in the steps to any stake."""
_MOST_SAVED = 1
"""By how many steps what a dash saves may change."""
_CLEAR_OF_THE_DOOR = 2
_BARE = Position()
_STREWN = (Local.HAZARD, Local.HAZARD, Local.PILLAR, Local.PROP)


class VariedPattern(NamedTuple):
    signs: Drawing
    further: dict[str, int]
    """For each stake's glyph, the goes by which it lies further off than in the pattern."""
    steps: dict[str, int]
    """For each that can be reached with no fight, the fewest to beside it, with every dash won."""


class _Race(NamedTuple):
    """The steps from the way in to one stake, or to the way on."""

    on_foot: int
    """Round every holder and hazard."""
    dashing: int
    barred: bool
    """Whether there is no walking round."""
    hazardous: bool
    """Whether every way is through a hazard, even with the holders gone."""


def position_of(encounter: Encounter, sign: str) -> Position:
    if sign in _STREWN:
        return Position(feature=Local(sign))
    return encounter.legend.get(sign) or _BARE


def size(signs: Drawing) -> tuple[int, int]:
    right, bottom = max(signs)
    return right + 1, bottom + 1


def vary(encounter: Encounter, content: Content, stream: Stream) -> VariedPattern:
    """It tries ``changes`` changes, and keeps each that leaves the room fit."""
    rows = encounter.map[:: -1 if stream.percent(50) else 1]
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    shaper = _Shaper(encounter, content, stream, signs)
    drawn = races = shaper.races(signs)
    # The description may speak of any terrain that the legend names, so half of each must stay.
    named = Counter(sign for sign in signs.values() if position_of(encounter, sign).terrain)
    for _ in range(encounter.changes if drawn else 0):
        changed = stream.choice(shaper.changes)(signs)
        tiles = Counter(changed.values())
        kept = all(2 * tiles[sign] >= count for sign, count in named.items())
        now = shaper.races(changed) if kept and changed != signs else {}
        if now and all(_alike(drawn[sign], now[sign]) for sign in drawn):
            signs, races = changed, now
    further = {sign: (races[sign].on_foot - drawn[sign].on_foot) / ROUND for sign in drawn}
    steps = {sign: race.dashing for sign, race in races.items() if race.dashing < FAR}
    return VariedPattern(signs, {sign: int(goes) for sign, goes in further.items()}, steps)


def _alike(old: _Race, new: _Race) -> bool:
    return (
        (new.barred, new.hazardous) == (old.barred, old.hazardous)
        and abs(new.on_foot - old.on_foot) <= _MOST_GROWTH
        and abs((new.on_foot - new.dashing) - (old.on_foot - old.dashing)) <= _MOST_SAVED
    )


class _Shaper:
    """Each change returns a new drawing, or the same one if it does not apply."""

    def __init__(
        self, encounter: Encounter, content: Content, stream: Stream, drawn: Drawing
    ) -> None:
        self._stream, self._size = stream, size(drawn)
        places = {sign: position_of(encounter, sign) for sign in (*encounter.legend, *_STREWN)}
        laid = {sign: content.terrains[x.terrain] for sign, x in places.items() if x.terrain}
        self._goals = {WAY_ON, *(stake.at for stake in encounter.stakes)}
        self._holders = {sign for sign, x in places.items() if x.part is Part.HOLDS}
        self._hurdles = self._holders | {s for s, x in laid.items() if RuleTag.GAP in x.tags}
        self._obstacles = {WALL, *(sign for sign, x in places.items() if x.feature)}
        self._obstacles |= {sign for sign, terrain in laid.items() if terrain.solid}
        self._hazards = {sign for sign, terrain in laid.items() if terrain.enter}
        self._movers = {s for s, x in places.items() if x.part in (Part.HITS, Part.KEEPS)}
        self._movers |= {stake.at for stake in encounter.stakes if not stake.trail}
        self._single = {WAY_IN, *self._goals, *(x.to for x in encounter.stakes)}
        self._single |= {sign for sign, x in places.items() if x.part}
        self.changes: list[Callable[[Drawing], Drawing]] = [
            *(self._resize_across, self._resize_down, self._move_a_door),
            *(self._move_someone, self._leave_rock, self._strew),
        ]

    def races(self, signs: Drawing) -> dict[str, _Race]:
        """To the way on, and each stake's furthest place. None, if anything could be cut off."""
        places = defaultdict(list)
        for pos, sign in signs.items():
            places[sign].append(pos)
        tiles = {sign: bits(its_own) for sign, its_own in places.items()}

        def all_of(wanted: Iterable[str]) -> int:
            return sum(tiles.get(sign, 0) for sign in wanted)

        door, ground = tiles[WAY_IN], all_of(tiles.keys() - self._obstacles)
        if squarely_joined(door, ground) != ground:  # A gap between corners is hard to see.
            return {}
        hurdles, safe = all_of(self._hurdles), ground & ~all_of(self._hazards)
        round_them, dashing = rings(door, safe & ~hurdles), rings(door, ground, hurdles)
        unharmed = sum(rings(door, safe))
        races = dict[str, _Race]()
        for pos, sign in (item for item in signs.items() if item[1] in self._goals):
            if not (beside := bits(neighbours(pos)) & ground):
                return {}
            quick, slow = steps_to(beside, dashing), steps_to(beside, round_them)
            quick = FAR if quick is None else quick
            race = _Race(
                quick if slow is None else slow, quick, slow is None, not unharmed & beside
            )
            races[sign] = max(race, races.get(sign, race))
        return races

    def _resize_across(self, signs: Drawing) -> Drawing:
        return self._resize(signs, self._size[0], self._size[0] + _MOST_GROWTH)

    def _resize_down(self, signs: Drawing) -> Drawing:
        tallest = min(TALLEST, self._size[1] + _MOST_GROWTH - 1)
        return _turned(self._resize(_turned(signs), self._size[1], tallest))

    def _resize(self, signs: Drawing, drawn: int, most: int) -> Drawing:
        """A column is doubled, with nothing single in its copy, or else taken out."""
        width, height = size(signs)
        at = self._stream.between(1, width - 2)
        column = [signs[at, y] for y in range(height)]
        if width >= drawn and self._single.isdisjoint(column) and self._stream.percent(50):
            return {(x - (x > at), y): sign for (x, y), sign in signs.items() if x != at}
        if width >= most or not self._holders.isdisjoint(column):
            return signs
        bare = [WALL, *[GROUND] * (height - 2), WALL]
        copy = {(at + 1, y): bare[y] if x in self._single else x for y, x in enumerate(column)}
        return {(x + (x > at), y): sign for (x, y), sign in signs.items()} | copy

    def _move_a_door(self, signs: Drawing) -> Drawing:
        x, y = self._any(signs, {WAY_IN, WAY_ON})
        to = y + self._stream.choice((-2, -1, 1, 2))
        inside = signs.get((x + (-1 if x else 1), to))
        fits = inside == GROUND and signs[x, to] == WALL
        return _swapped(signs, (x, y), (x, to)) if fits else signs

    def _move_someone(self, signs: Drawing) -> Drawing:
        """Or something that is at stake."""
        if self._movers.isdisjoint(signs.values()):
            return signs
        pos = self._any(signs, self._movers)
        to = self._stream.choice(neighbours(pos))
        return _swapped(signs, pos, to) if to in self._spare(signs) else signs

    def _leave_rock(self, signs: Drawing) -> Drawing:
        """In a corner, or against a wall."""
        width, height = size(signs)
        x = self._stream.choice((0, width - 1, self._stream.between(3, max(3, width - 4))))
        y, reach = self._stream.choice((0, height - 1)), 3 if x in (0, width - 1) else 2
        near = (pos for pos in self._spare(signs) if abs(pos[0] - x) + abs(pos[1] - y) <= reach)
        return signs | dict.fromkeys(near, WALL)

    def _strew(self, signs: Drawing) -> Drawing:
        """A patch of the region's hazard, or a few of its pillars or props."""
        if not (spare := self._spare(signs)):
            return signs
        centre, sign = self._stream.choice(spare), self._stream.choice(_STREWN)
        near = self._stream.shuffled(pos for pos in spare if distance(pos, centre) <= 1)
        return signs | dict.fromkeys(near[: 5 if sign is Local.HAZARD else 2], sign)

    def _spare(self, signs: Drawing) -> list[Pos]:
        doors = [pos for pos, sign in signs.items() if sign in (WAY_IN, WAY_ON)]
        plain = sorted(pos for pos, sign in signs.items() if sign == GROUND)
        return [pos for pos in plain if all(distance(pos, x) > _CLEAR_OF_THE_DOOR for x in doors)]

    def _any(self, signs: Drawing, wanted: set[str]) -> Pos:
        return self._stream.choice(sorted(pos for pos, sign in signs.items() if sign in wanted))


def _turned(signs: Drawing) -> Drawing:
    return {(y, x): sign for (x, y), sign in signs.items()}


def _swapped(signs: Drawing, a: Pos, b: Pos) -> Drawing:
    return signs | {a: signs[b], b: signs[a]}
