"""The places on a floor that a player may want to look at or walk to."""

from collections.abc import Iterator
from typing import NamedTuple

from game.packs.content import Content
from game.play.advice.finds import FindAdvice, judge
from game.play.view import Chart, Find, View
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import grown, terrain_mask, tiles_of
from game.world.grid.paths import PathMap
from game.world.state.floor import UNKNOWN


class Leftover(NamedTuple):
    """Something that exploring has not dealt with."""

    pos: Pos
    why: str
    """A key under ``[left]`` in the messages."""
    find: Find | None = None


def points_of_interest(content: Content, view: View) -> list[Pos]:
    """What the hero has come for, and then the rest from the nearest."""
    places = [*(find.pos for find in view.finds), *(suspect.pos for suspect in view.suspects)]
    places += features(content, view.chart) if view.chart else []
    places.sort(key=lambda pos: distance(pos, view.hero.pos))
    wanted = {view.prize, *content.ransoms}
    quests = [find.pos for find in view.finds if find.item.kind in wanted]
    quests += [view.quarry_at] if view.quarry_at else []
    return list(dict.fromkeys([*quests, *places]))


def features(content: Content, chart: Chart) -> list[Pos]:
    """The known tiles that can be used: stairs, barred doors, caches, levers and the like."""
    kinds = [content.terrains.get(name) for name in chart.legend]
    worked = terrain_mask(kinds, chart.terrain, lambda t: (t.solid and t.fixtures) or t.trips)
    ways = filter(None, (chart.up, chart.down, chart.winch))
    return [*tiles_of(worked | (chart.shut & ~chart.passable)), *chart.caches, *ways]


def props(content: Content, chart: Chart) -> list[Pos]:
    """The tiles in sight that do something to whoever is shoved into them."""
    kinds = [content.terrains.get(name) for name in chart.legend]
    return tiles_of(terrain_mask(kinds, chart.terrain, lambda t: t.impact) & chart.visible)


def leftovers(content: Content, view: View, chart: Chart) -> list[Leftover]:
    """The way on, then finds by their worth, and then the rest from the nearest."""
    here = view.hero.pos
    finds = [
        Leftover(find.pos, verdict, find)
        for find in sorted(view.finds, key=lambda f: (f.item.kind != view.prize, -f.item.value))
        if (verdict := judge(content, view, find)) is not FindAdvice.JUNK
    ]
    rest = sorted(_places_left(content, view, chart), key=lambda left: distance(left.pos, here))
    if view.homeward_bound:
        way_out = [Leftover(chart.up, "way-out")] if chart.terrain_at(chart.up) else []
        return [*way_out, *finds, *rest]
    if view.quarry_at:
        rest.insert(0, Leftover(view.quarry_at, view.goal.value))
    why = "sanctuary" if content.modes[view.mode].has_sanctuary(view.depth) else "way-on"
    return [*([Leftover(chart.down, why)] if chart.down else []), *finds, *rest]


def _places_left(content: Content, view: View, chart: Chart) -> Iterator[Leftover]:
    unknown = grown(chart.terrain == UNKNOWN)
    yield from (Leftover(pos, "fixture") for pos in tiles_of(chart.fixtures))
    yield from (Leftover(pos, "barred") for pos in tiles_of(chart.shut & ~chart.passable))
    cache = content.regions[chart.region].cache
    if cache in chart.legend:
        loose = tiles_of(chart.terrain == chart.legend.index(cache))
        yield from (Leftover(pos, "cache") for pos in loose)
    hazards = sorted(tiles_of(chart.hazards & unknown), key=lambda p: distance(p, view.hero.pos))
    nearest = {chart.terrain_at(pos): pos for pos in reversed(hazards)}
    yield from (Leftover(pos, "hazard") for pos in nearest.values())
    ends = [pos for pos in chart.short_way if chart.terrain_at(pos) and chart.passable[pos]]
    if ends:
        yield Leftover(min(ends, key=lambda pos: distance(pos, view.hero.pos)), "short-way")
    unseen = unknown & chart.passable & ~chart.hazards & ~chart.sanctuary
    if route := PathMap(chart.passable & ~chart.hazards, unseen).route(view.hero.pos):
        yield Leftover(route[-1], "unexplored")
