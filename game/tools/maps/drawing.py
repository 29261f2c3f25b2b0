"""One map as a drawn floor: its ground, doors and notes, and then what stocks it."""

import re
from string import ascii_letters
from typing import Any

from game.packs.definitions.vaults import MARKS, around, flood
from game.rules.chance import Stream
from game.tools.maps.one_page import Box, DoorKind, MapError, Note, OnePage
from game.world.grid.geometry import Pos, distance

GRATE = "grate"
_TERRAINS = {
    "=": GRATE,
    "%": "secret-door",
    "/": "stuck-door",
    "|": "locked-door",
    "]": "brass-door",
    ",": "puddle",
    ":": "rubble",
}
_DOORS: dict[int, str] = {
    DoorKind.GAP: ".",
    DoorKind.DOOR: "+",
    DoorKind.ARCH: ".",
    DoorKind.WAY_IN: ":",
    DoorKind.PORTCULLIS: "=",
    DoorKind.GREAT_DOOR: "|",
    DoorKind.SECRET: "%",
    DoorKind.BARRED: "/",
    DoorKind.WAY_DOWN: ".",
    DoorKind.STEPS: ".",
}
_NOTE_GLYPHS = [x for x in (*ascii_letters, *map(chr, range(0x100, 0x140))) if x not in MARKS]
_KEY = re.compile(r"\bkey\b")
_LOOT = {
    "magic": re.compile(r"\b(magic\w*|enchanted|uncanny|mysterious|strange|potion|scroll|wand)\b"),
    "treasure": re.compile(r"\b(gold|gems?|jewel\w*|ring|chest|strongbox|coins?)\b"),
    "gear": re.compile(r"\b(crate|box|basket|body|corpse|remains|belongings)\b"),
}
_STOCK = {"m": (3, 8), "$": (3, 12), "^": (10, 3), "&": (4, 12)}
"""Each mark comes once in so many rooms, and at most so many times."""


class Drawing:
    """With ``sanctuary`` the stairs down must be in a room, which is left empty."""

    def __init__(self, page: OnePage, *, sanctuary: bool) -> None:
        self._page = page
        self._tiles = dict.fromkeys(_ground(page), ".")
        self._notes: dict[str, dict[str, Any]] = {}
        self.doubts: list[str] = []
        self._up = self._way_in()
        self._drop_the_cut_off()
        self._rooms = [r for r in page.rects if r.is_room and r.centre in self._tiles]
        self._hang_doors()
        self._tiles[self._up] = "<"
        down = self._way_down(in_a_room=sanctuary)
        self._tiles[down] = ">"
        for glyph, note in zip(_NOTE_GLYPHS, page.notes, strict=False):
            self._write(glyph, note)
        self._raise_columns()
        self._stock([self._up, down] if sanctuary else [self._up])
        self._tiles |= {x.tile: "," for x in page.water if self._tiles.get(x.tile) == "."}

    @property
    def rows(self) -> list[str]:
        box = self._page.bounds
        return [
            "".join(self._tiles.get((x, y), "#") for x in range(box.x, box.x + box.w))
            for y in range(box.y, box.y + box.h)
        ]

    @property
    def legend(self) -> dict[str, dict[str, Any]]:
        used = set(self._tiles.values())
        return {x: {"terrain": name} for x, name in _TERRAINS.items() if x in used} | self._notes

    def _of_kind(self, kind: DoorKind) -> list[Pos]:
        return [x.tile for x in self._page.doors if x.type == kind and x.tile in self._tiles]

    def _way_in(self) -> Pos:
        """The front entrance is at the origin."""
        first_room = next(rect for rect in self._page.rects if rect.is_room)
        ways = self._of_kind(DoorKind.WAY_IN)
        return min(ways, key=lambda tile: distance(tile, (0, 0)), default=first_room.centre)

    def _drop_the_cut_off(self) -> None:
        reached = flood([self._up], self._tiles.__contains__)
        if lost := len(self._tiles) - len(reached):
            self.doubts.append(f"{lost} tiles cannot be reached from the way in, and are left out")
        self._tiles = {tile: glyph for tile, glyph in self._tiles.items() if tile in reached}

    def _hang_doors(self) -> None:
        for door in (door for door in self._page.doors if door.tile in self._tiles):
            if door.type not in _DOORS:
                self.doubts.append(f"a door of the unknown type {door.type} is made a plain one")
            self._tiles[door.tile] = _DOORS.get(door.type, "+")

    def _way_down(self, *, in_a_room: bool) -> Pos:
        """Its own stairs, or else in its last room."""
        stairs = self._of_kind(DoorKind.WAY_DOWN)
        if stairs and not in_a_room:
            return stairs[0]
        rooms = [room for room in self._rooms if self._free(room)]
        if in_a_room:
            rooms = [room for room in rooms if self._up not in room.tiles()]
        if not rooms:
            raise MapError("no room for the stairs down can be reached from its way in")
        if stairs:
            return min((x for r in rooms for x in self._free(r)), key=lambda x: _gap(x, stairs[0]))
        last = max(rooms, key=lambda room: (room.ending, distance(room.centre, self._up)))
        return min(self._free(last), key=lambda tile: _gap(tile, last.centre))

    def _free(self, rect: Box) -> list[Pos]:
        return [tile for tile in rect.tiles() if self._tiles.get(tile) == "."]

    def _write(self, glyph: str, note: Note) -> None:
        """Whatever it speaks of lies there, roughly. A key locks the great doors beyond it."""
        free = [tile for tile, mark in self._tiles.items() if mark == "."]
        if not free or not (text := plain(note.text)):
            return
        tile = min(free, key=lambda tile: _gap(tile, note.pos.tile))
        mark: dict[str, Any] = {"text": text}
        if _KEY.search(text.lower()) and tile in self._before_the_great_doors():
            mark["item"] = "brass-key"
            self._tiles |= {door: "]" for door, old in self._tiles.items() if old == "|"}
        elif loot := next((x for x, words in _LOOT.items() if words.search(text.lower())), None):
            mark["loot"] = loot
        self._tiles[tile], self._notes[glyph] = glyph, mark

    def _before_the_great_doors(self) -> set[Pos]:
        return flood([self._up], lambda tile: self._tiles.get(tile, "|") not in "|]")

    def _raise_columns(self) -> None:
        """Each takes the tile that is towards the nearest corner of its room."""
        for column in self._page.columns:
            x, y = column.tile
            for room in (r for r in self._rooms if 0 < x - r.x < r.w and 0 < y - r.y < r.h):
                tile = x - (2 * (x - room.x) <= room.w), y - (2 * (y - room.y) <= room.h)
                self._block(tile, room, "O")

    def _block(self, tile: Pos, room: Box, glyph: str) -> bool:
        """Only apart from doorways and its like, where it can be walked round."""
        beside = [x for x in around(tile) if x != tile and x in self._tiles]
        inside = all(0 <= x - room.x < room.w and 0 <= y - room.y < room.h for x, y in beside)
        apart = all(self._tiles[x] not in "O&" for x in beside)
        fits = self._tiles.get(tile) == "." and inside and apart and bool(beside)
        if fits := fits and len(flood(beside[:1], beside.__contains__)) == len(beside):
            self._tiles[tile] = glyph
        return fits

    def _stock(self, quiet: list[Pos]) -> None:
        """By its title, so that the same file always gives the same floor."""
        stream = Stream(plain(self._page.title), "import-map")
        rooms = [
            r for r in self._rooms if all(distance(x, y) > 1 for x in r.tiles() for y in quiet)
        ]
        for glyph, (once_in, most) in _STOCK.items():
            order = sorted(stream.shuffled(rooms), key=lambda room: not room.ending)
            for room in order[: min(most, -(-len(rooms) // once_in))]:
                free = stream.shuffled(self._free(room))
                if glyph == "&":
                    any(self._block(tile, room, glyph) for tile in sorted(free))
                elif free := [x for x in free if self._is_out_of_the_way(x, room)]:
                    self._tiles[free[0]] = glyph

    def _is_out_of_the_way(self, tile: Pos, room: Box) -> bool:
        own = set(room.tiles())
        return all(near in own or near not in self._tiles for near in around(tile))


def plain(text: str) -> str:
    return " ".join("".join(x if x.isprintable() else " " for x in text).split())


def _ground(page: OnePage) -> list[Pos]:
    """A rotunda loses its corners, but none that a way leads from."""
    square = {tile for rect in page.rects for tile in rect.tiles()}
    ground = []
    for rect in page.rects:
        own = set(rect.tiles())
        for tile in rect.tiles():
            in_a_doorway = rect.rotunda and any(x in square and x not in own for x in around(tile))
            if not rect.rotunda or rect.is_round_at(tile) or in_a_doorway:
                ground.append(tile)
    return ground


def _gap(a: Pos, b: Pos) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
