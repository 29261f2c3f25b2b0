"""The map: its ground, who and what is on it, and marks over it."""

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import RuleTag
from game.play.view import Chart, Figure, MonsterView, View
from game.storage.replays.ghost import Ghost
from game.storage.settings import Tiles
from game.text.sights import suspect_looks
from game.text.status import follower_glyph
from game.ui.panels.map_tiles import paint_ground, widened
from game.ui.panels.sidebar.stakes import paint_stakes
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import BLANK, Cell, Frame, Rect
from game.ui.toolkit.layout import layout
from game.ui.toolkit.theme import Ink, mix
from game.world.grid.geometry import Direction, Pos, bearing
from game.world.grid.masks import Mask, bounds, tiles_of
from game.world.state.creatures import Mood
from game.world.state.floor import UNKNOWN

_DANGER = 0xB03028
_SAFER = 0x2890A8
_WORTH_MARKING = 0.02
_OURS, _THEIRS = 0x1E6B48, 0x501820
_GHOST = 0x8C9CD0
_ARROWS = dict(zip(Direction, "↑→↓←↗↘↙↖", strict=True))


def aim_camera(
    camera: Camera, frame: Frame, area: Rect, view: View, focus: Pos, tiles: Tiles
) -> None:
    """At an encounter's room; or else the focus, the hero, creatures, things and what is lit."""
    if (chart := view.chart) is None:
        return
    scene = view.encounter
    quiet = not (view.fight or view.homeward_bound)
    corners = _with_walls(scene.corners) if scene and (scene.open or quiet) else []
    room = Rect.between(*corners) if corners else Rect(0, 0, 0, 0)
    camera.choose_columns(tiles, layout(frame.area).map, room.width + 1)
    if room.holds(*focus) and camera.hold(area, room):
        return
    hunters_first = sorted(view.monsters, key=lambda monster: monster.mood is not Mood.HUNTING)
    wanted = [view.hero.pos, *corners, *(monster.pos for monster in hunters_first), *view.rustles]
    wanted += [x.pos for x in view.followers if chart.visible[x.pos]]
    wanted += [x.pos for x in view.finds if chart.visible[x.pos]]
    seen = _bounds(chart.visible)
    wanted += [(seen.x, seen.y), (seen.right - 1, seen.bottom - 1)]
    camera.aim(area, _bounds(chart.terrain != UNKNOWN), focus, wanted)


def _with_walls(corners: tuple[Pos, Pos]) -> list[Pos]:
    (left, top), (right, bottom) = corners
    return [(left - 1, top - 1), (right + 1, bottom + 1)]


def _bounds(tiles: Mask) -> Rect:
    columns, rows = bounds(tiles)
    return Rect.between((columns.start, rows.start), (columns.stop - 1, rows.stop - 1))


def paint_map(
    frame: Frame, camera: Camera, content: Content, view: View, chosen: MonsterView | None
) -> None:
    if (chart := view.chart) is None:
        return
    paint_ground(frame, camera, content, _with_the_room_lit(view, chart))
    _paint_figures(frame, camera, content, view, chart)
    for x, y in camera.cells([chosen.pos] if chosen and chosen.threatening else []):
        frame.tint(x, y, theme.CHOSEN)
    paint_stakes(frame, camera, view)
    _paint_intents(frame, camera, content, view, chart)
    _paint_arrows(frame, camera, view)


def _with_the_room_lit(view: View, chart: Chart) -> Chart:
    """Nothing in an encounter's room is hidden, so none of it is drawn as if remembered."""
    if not (view.encounter and view.encounter.live):
        return chart
    (left, top), (right, bottom) = _with_walls(view.encounter.corners)
    visible = chart.visible.copy()
    visible[left : right + 1, top : bottom + 1] = True
    return replace(chart, visible=visible)


def _paint_figures(
    frame: Frame, camera: Camera, content: Content, view: View, chart: Chart
) -> None:
    def place(
        pos: Pos,
        glyph: str,
        color: int,
        state: Cell = BLANK,
        *,
        bold: bool = True,
        ours: bool = False,
        hostile: bool = False,
    ) -> None:
        if spot := camera.on_screen(pos):
            x, y = spot
            dim = not (ours or chart.visible[pos])
            paper = _OURS if ours else _THEIRS if hostile else frame.rows[y][x][1].bg
            cells = [(glyph, Ink(color, paper, bold, ours, dim)), (state[0], state[1].on(paper))]
            frame.put(x, y, cells[: camera.columns])

    for find in sorted(view.finds, key=lambda find: find.item.value):
        gear, seen = content.items[find.item.kind], bool(chart.visible[find.pos])
        place(
            find.pos, gear.glyph, gear.color if seen else mix(gear.color, 0x505878, 0.2), bold=seen
        )
    known = view.encounter.figures if view.encounter else []
    for sighting in view.sightings:
        species = content.monsters[sighting.kind]
        place(sighting.pos, species.glyph, mix(species.color, 0x505878, 0.55), bold=False)
    for pos, kind in known:
        place(pos, content.monsters[kind].glyph, content.monsters[kind].color)
    for suspect in view.suspects:
        place(suspect.pos, *suspect_looks(suspect)[:2])
    for pos in {*view.rustles} - {pos for pos, _ in known}:
        if spot := camera.on_screen(pos):
            frame.put(*spot, widened(("?", theme.BRIGHT.on(theme.CHOSEN)), camera.columns))
    for monster in view.monsters:
        species = content.monsters[monster.kind]
        awake = monster.mood is not Mood.ASLEEP
        color = mix(species.color, 0xFFFFFF, 0.3) if monster.threatening else species.color
        state = _state(view, monster)
        place(monster.pos, species.glyph, color, state, bold=awake, hostile=monster.threatening)
    for follower in view.followers:
        place(follower.pos, *follower_glyph(content, follower), _hurt(follower), ours=True)
    shapes = (content.conditions[name].shape for name in view.hero.conditions)
    glyph = next((content.monsters[shape].glyph for shape in shapes if shape), "@")
    place(view.hero.pos, glyph, theme.BAD.fg if view.ending else 0xFFFFFF, _hurt(view.hero))


def _state(view: View, monster: MonsterView) -> Cell:
    """For the second column of its tile."""
    if view.intent_of(monster):
        return "!", theme.WARNING
    if view.encounter and any(stake.bearer == monster.id for stake in view.encounter.open):
        return "$", theme.GOLD
    if monster.mood is Mood.ASLEEP:
        return "z", theme.STORY
    return ("~", theme.GOOD) if monster.shaken else _hurt(monster)


def _hurt(figure: Figure) -> Cell:
    return ("'", theme.BAD) if figure.wounds else BLANK


def _paint_intents(
    frame: Frame, camera: Camera, content: Content, view: View, chart: Chart
) -> None:
    """Whatever is on a marked tile keeps its glyph, underlined. Terrain has the mark beside it."""
    taken = {x.pos for x in (*view.party, *view.monsters)} | {find.pos for find in view.finds}
    for pos in () if view.ending else view.marked:
        bare = RuleTag.GROUND in content.terrains[chart.terrain_at(pos)].tags
        for column, (x, y) in enumerate(camera.cells([pos])):
            if pos not in taken and (bare or column):
                frame.put(x, y, [("!", theme.WARNING.on(theme.MARKED))])
            else:
                frame.mark(x, y, theme.MARKED, 1)


def _paint_arrows(frame: Frame, camera: Camera, view: View) -> None:
    """For creatures in sight that there is no room to show."""
    for monster in view.monsters:
        if not camera.on_screen(monster.pos):
            x, y = camera.nearest_edge(monster.pos)
            edge = camera.on_map(x, y)
            across, down = monster.pos[0] - edge[0], monster.pos[1] - edge[1]
            way = (across, 0) if abs(across) > abs(down) else (0, down or -1)
            arrow = _ARROWS[bearing((0, 0), way)]
            paper = theme.CHOSEN if monster.threatening else theme.HIGHLIGHT
            frame.put(x, y, widened((arrow, theme.BRIGHT.on(paper)), camera.columns))


def paint_step_risks(frame: Frame, camera: Camera, view: View) -> None:
    """In a fight, the steps that are clearly safer or more dangerous than standing still."""
    if view.ending or not view.fight:
        return
    staying, marked = view.forecast.risk_of_waiting(), view.marked
    for way, risk in view.forecast.steps.items():
        pos = way.of(view.hero.pos)
        if pos in marked or (risk < staying and way in view.forecast.hazards):
            continue
        for x, y in camera.cells([pos] if abs(risk - staying) >= _WORTH_MARKING else []):
            frame.tint(x, y, _DANGER if risk > staying else _SAFER, 0.5)
    if (refuge := view.forecast.refuge) and view.forecast.risk_at(refuge) < staying:
        _paint_way_back(frame, camera, view, refuge)


def _paint_way_back(frame: Frame, camera: Camera, view: View, refuge: Pos) -> None:
    """An arrow on each tile that backing off would take, unless it is taken or marked."""
    first = view.forecast.retreats[refuge]
    taken = {*view.marked, *(figure.pos for figure in (*view.party, *view.monsters))}
    for start, pos in ((view.hero.pos, first), (first, refuge)):
        if pos != start and pos not in taken and (spot := camera.on_screen(pos)):
            arrow = (_ARROWS[bearing(start, pos)], theme.BRIGHT.on(_SAFER))
            frame.put(*spot, widened(arrow, camera.columns))


def paint_old_chart(
    frame: Frame, camera: Camera, content: Content, chart: Chart, old: Chart
) -> None:
    """What an earlier attempt saw, where this one has seen nothing."""
    if old.terrain.shape != chart.terrain.shape:
        return
    for pos in tiles_of((chart.terrain == UNKNOWN) & (old.terrain != UNKNOWN)):
        if spot := camera.on_screen(pos):
            glyph = content.terrains[old.terrain_at(pos)].glyph
            frame.put(*spot, widened((glyph, theme.RULE), camera.columns))


def paint_ghost(frame: Frame, camera: Camera, view: View, ghost: Ghost, ms: int | None) -> None:
    """By the clock if it is given ``ms``, and otherwise by the rounds spent on this floor."""
    steps = view.tally.steps.get(view.depth, 0)
    pos = ghost.at(view.depth, steps) if ms is None else ghost.at_time(view.depth, ms)
    taken = [*view.rustles, *(figure.pos for figure in (*view.party, *view.monsters))]
    if pos and pos not in taken and (spot := camera.on_screen(pos)):
        x, y = spot
        frame.rows[y][x] = ("@", Ink(_GHOST, frame.rows[y][x][1].bg))


def paint_danger(frame: Frame, camera: Camera, view: View) -> None:
    for x, y in camera.cells(view.forecast.danger):
        frame.mark(x, y, _DANGER, 0.3)
