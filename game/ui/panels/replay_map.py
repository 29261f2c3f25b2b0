"""A replay's map. The light is for looks alone: it is worked out from what was recorded."""

import numpy as np
import tcod.map

from game.packs.definitions import FIRELIGHT
from game.storage.replays.playback import Picture
from game.ui.panels.map_tiles import widened
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.theme import Ink, mix

_MEMORY = 0x141828


def paint_picture(frame: Frame, camera: Camera, picture: Picture) -> None:
    shown, tiles = picture.frame, picture.tiles
    width, height = tiles.shape
    if shown.hero is None or shown.hero[0] >= width or shown.hero[1] >= height:
        return
    clear = np.array([not look.opaque for look in picture.looks])[tiles]
    lit = tcod.map.compute_fov(clear, shown.hero, (shown.light or 1) + 1)
    for x, y in np.argwhere(tiles).tolist():
        if spot := camera.on_screen((x, y)):
            look = picture.looks[tiles[x, y]]
            tint, share = (FIRELIGHT, 0.12) if lit[x, y] else (_MEMORY, 0.62)
            ink = Ink(mix(look.color, tint, share), mix(look.background, tint, share * ~lit[x, y]))
            frame.put(*spot, widened((look.glyph, ink), camera.columns))
    figures = (*(shown.things or ()), *(shown.others or ()))
    marks = [((f.x, f.y), picture.look(f.look).glyph, picture.look(f.look).color) for f in figures]
    for pos, glyph, color in (*marks, (shown.hero, "@", 0xFFFFFF)):
        if spot := camera.on_screen(pos):
            x, y = spot
            ink = Ink(color, frame.rows[y][x][1].bg, bold=True)
            frame.put(x, y, [(glyph, ink), (" ", ink)][: camera.columns])
