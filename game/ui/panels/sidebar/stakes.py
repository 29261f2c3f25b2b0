"""An encounter's stakes and fuses, on the map and in the sidebar."""

from game.packs.content import Content
from game.packs.occasions import Occasion
from game.play.advice.routes import Route, routes
from game.play.view import View
from game.text import stakes
from game.text.templates import capitalised
from game.ui.panels.sidebar.in_sight import SidebarRow
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Span, justified, plain, wrapped
from game.world.grid.geometry import Pos
from game.world.state.encounters import Phase

_STAKE, _ROUTE = 0x7A5C10, 0x286878
_ROOM_FOR_THE_REST = 9


def mark_of(number: int) -> str:
    return "ABC"[number]


def margin(route: Route) -> list[Span]:
    return plain(stakes.margin(route.short), theme.STRESS if route.short > 0 else theme.GOOD)


def stake_rows(content: Content, view: View, width: int, room: int) -> list[SidebarRow]:
    """A settled stake keeps its row while fuses burn. Meanings share the ``room`` that is left."""
    if (scene := view.encounter) is None or not scene.open or view.ending:
        return []
    rows, spare = [], room - len(scene.stakes)
    for n, (stake, name) in enumerate(zip(scene.stakes, stakes.names(content, scene), strict=True)):
        ink = theme.BAD if stake.goes == 1 else theme.ALERT
        if stake.outcome and not view.racing:
            continue
        if stake.outcome:
            ink = theme.FAINT if stake.outcome is Occasion.FAILED else theme.GOOD
        value = f" {stake.value:,} GP" if stake.value and not (stake.outcome or view.racing) else ""
        lacks = (
            min((x.short for x in routes(view, n)), default=0) if view.racing and stake.goes else 0
        )
        fuse = plain(f" {stakes.fuse(stake)}", ink)
        value = value if len(name + value) < width - _ROOM_FOR_THE_REST else ""
        label = [
            (f"{mark_of(n)} ", theme.KEY),
            (capitalised(name), theme.GOLD),
            (value, theme.FAINT),
        ]
        rows.append(SidebarRow(justified(label, fuse, width - 1), stake.pos))
        means = stakes.meaning(content, scene, n) if scene.phase is Phase.WAITING else ""
        lines = wrapped(plain(means, theme.FAINT), width - 3) if means else []
        lines += [plain(stakes.margin(lacks), theme.STRESS)] if lacks > 0 else []
        lines = lines if len(lines) <= spare else []
        spare -= len(lines)
        rows += [SidebarRow([("  ", theme.FAINT), *line], stake.pos) for line in lines]
    return rows


def paint_stakes(frame: Frame, camera: Camera, view: View) -> None:
    """Each stake is lit, and so is its fuse. Its letter and its goes stand beside it."""
    if (scene := view.encounter) is None:
        return
    taken = {x.pos for x in (*view.party, *view.monsters)} | {x.pos for x in view.finds}
    taken |= {stake.pos for stake in scene.open}
    taken |= {*view.marked, *scene.gaps, scene.door, scene.exit}
    for stake in scene.open:
        for x, y in camera.cells(stake.trail):
            frame.tint(x, y, theme.TRAIL, 0.8)
    for n, stake in enumerate(scene.stakes):
        if stake.outcome:
            continue
        for x, y in camera.cells([stake.pos]):
            frame.mark(x, y, _STAKE, 1)
        tag = f"{mark_of(n)}{stake.goes}" if stake.goes else ""
        beside = _places_beside(stake.pos, -(-len(tag) // camera.columns))
        places = [tiles for tiles in beside if taken.isdisjoint(tiles)]
        tiles = min(places, key=lambda tiles: any(map(scene.holds, tiles)), default=[])
        taken.update(tiles)
        for (x, y), glyph in zip(camera.cells(tiles), tag, strict=False):
            frame.put(x, y, [(glyph, theme.BRIGHT.on(_STAKE))])


def paint_route(frame: Frame, camera: Camera, view: View, route: list[Pos]) -> None:
    for x, y in camera.cells(
        pos for pos in route if pos not in view.marked and not view.monster_at(pos)
    ):
        frame.mark(x, y, _ROUTE, 0.8)


def _places_beside(pos: Pos, width: int) -> list[list[Pos]]:
    x, y = pos
    starts = [(x, y - 1), (x, y + 1), (x + 1, y), (x - width, y), (x - 1, y - 1), (x - 1, y + 1)]
    return [[(left + i, top) for i in range(width)] for left, top in starts]
