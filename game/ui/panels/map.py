"""The map: lit ground in its own colours, remembered ground cold and dim, and who is on it."""

from functools import lru_cache

import numpy as np

from game.packs.content import Content
from game.packs.definitions import Terrain
from game.play.view import Chart, MonsterView, View
from game.storage.replays.ghost import Ghost
from game.text.status import follower_glyph
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import BLANK, Cell, Frame
from game.ui.toolkit.theme import Ink, channels, mix, packed
from game.world.creatures import Mood
from game.world.geometry import Pos

_DANGER = 0xB03028
_GHOST = 0x8C9CD0


def paint_map(
    frame: Frame, camera: Camera, content: Content, view: View, chosen: MonsterView | None
) -> None:
    if (chart := view.chart) is None:
        return
    _paint_ground(frame, camera, content, chart)

    def place(pos: Pos, glyph: str, color: int, *, bold: bool = True, ours: bool = False) -> None:
        if spot := camera.on_screen(pos):
            x, y = spot
            frame.rows[y][x] = (glyph, Ink(color, frame.rows[y][x][1].bg, bold, ours))

    for find in sorted(view.finds, key=lambda find: find.item.value):
        gear, seen = content.items[find.item.kind], bool(chart.visible[find.pos])
        place(
            find.pos, gear.glyph, gear.color if seen else mix(gear.color, 0x505878, 0.4), bold=seen
        )
    for sighting in view.sightings:
        species = content.monsters[sighting.kind]
        place(sighting.pos, species.glyph, mix(species.color, 0x505878, 0.55), bold=False)
    for pos in view.rustles:
        if spot := camera.on_screen(pos):
            frame.put(*spot, [("?", theme.BRIGHT.on(theme.CHOSEN))])
    for monster in view.monsters:
        species = content.monsters[monster.kind]
        place(monster.pos, species.glyph, species.color, bold=monster.mood is not Mood.ASLEEP)
    for follower in view.followers:
        place(follower.pos, *follower_glyph(content, follower), ours=True)
    place(view.hero.pos, "@", theme.BAD.fg if view.ending else 0xFFFFFF)
    if chosen and chosen.threatening and (spot := camera.on_screen(chosen.pos)):
        frame.tint(*spot, theme.CHOSEN)


def paint_ghost(frame: Frame, camera: Camera, view: View, ghost: Ghost) -> None:
    """It hides nobody."""
    pos = ghost.at(view.depth, view.tally.steps.get(view.depth, 0))
    taken = [*view.rustles, *(figure.pos for figure in (*view.party, *view.monsters))]
    if pos and pos not in taken and (spot := camera.on_screen(pos)):
        x, y = spot
        frame.rows[y][x] = ("@", Ink(_GHOST, frame.rows[y][x][1].bg))


def paint_danger(frame: Frame, camera: Camera, view: View) -> None:
    for pos in view.forecast.danger:
        if spot := camera.on_screen(pos):
            frame.mark(*spot, _DANGER, 0.3)


def _paint_ground(frame: Frame, camera: Camera, content: Content, chart: Chart) -> None:
    area = camera.area
    left, top = camera.on_map(area.x, area.y)
    part = (slice(max(0, left), left + area.width), slice(max(0, top), top + area.height))
    light = chart.light[part].astype(np.int64)
    looks = (light[..., 0] << 16 | light[..., 1] << 8 | light[..., 2]) << 24
    looks |= _grain(chart.terrain.shape)[part] * chart.visible[part] << 16 | chart.terrain[part]
    palette = _palette(tuple(content.terrains.get(name) for name in chart.legend))
    for y, row in enumerate(looks.T.tolist(), area.y + max(0, -top)):
        frame.put(area.x + max(0, -left), y, list(map(palette.__getitem__, row)))


@lru_cache(maxsize=4)
def _grain(shape: tuple[int, ...]) -> np.ndarray:
    """A fixed scatter of 0 to 2, which makes stone look uneven."""
    x, y = np.indices(shape, np.int64)
    return np.asarray((x * 73856093 ^ y * 19349663) % 1009 % 3)


class _Palette(dict[int, Cell]):
    """The cell for each packed look: light, grain and terrain. No light means remembered."""

    def __init__(self, terrains: tuple[Terrain | None, ...]) -> None:
        self._terrains = terrains

    def __missing__(self, look: int) -> Cell:
        light, grain, terrain = look >> 24, look >> 16 & 255, self._terrains[look & 0xFFFF]
        if terrain is None:
            cell = BLANK
        elif not light:
            cell = (terrain.glyph, _remembered(terrain))
        elif terrain.light:
            cell = (terrain.glyph, Ink(terrain.color, terrain.background, True))
        else:
            gain = 1.0 + 0.07 * (grain - 1) * terrain.solid
            ink = Ink(
                _lit(terrain.color, light, 1.1, 45), _lit(terrain.background, light, gain, 20)
            )
            cell = (terrain.glyph, ink)
        self[look] = cell
        return cell


_palette = lru_cache(maxsize=4)(_Palette)


def _lit(color: int, light: int, gain: float, floor: int) -> int:
    pairs = zip(channels(color), channels(light), strict=True)
    return packed(*(own * gain * (shine + floor) / 255 for own, shine in pairs))


def _remembered(terrain: Terrain) -> Ink:
    def cold(color: int, strength: float) -> int:
        grey = sum(channels(color)) / 3 * strength
        return mix(packed(grey * 0.8 + 6, grey * 0.88 + 6, grey * 1.3 + 12), color, 0.45 * strength)

    landmark = (
        terrain.opens or terrain.closes or terrain.enter or (terrain.light and not terrain.solid)
    )
    fg = mix(terrain.color, 0x606888, 0.4) if landmark else cold(terrain.color, 0.5)
    return Ink(fg, cold(terrain.background, 0.38 if terrain.opaque else 0.26))
