"""One floor of the mine as plain, saveable state."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.packs.definitions import Place
from game.packs.occasions import Occasion
from game.world.grid.geometry import Pos
from game.world.grid.masks import Codes
from game.world.state.creatures import Follower, Monster
from game.world.state.encounters import Staging
from game.world.state.items import Item

VILLAGE = 0
"""Its depth, and that of the road."""
UNKNOWN = 0
_FIRST_LETTER = ord(" ")
_ASCII = 95
_BEYOND = 0x3400
"""Codes past the printable ASCII are saved as letters from here on."""


class Grid:
    """A small number for each tile. It is saved as rows of letters."""

    def __init__(self, codes: Codes) -> None:
        self.codes = codes

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(np.zeros((width, height), np.uint16))

    @classmethod
    def from_rows(cls, rows: list[str]) -> Self:
        letters = np.array([list(map(ord, row)) for row in rows], np.uint16).T
        codes = np.where(letters < _BEYOND, letters - _FIRST_LETTER, letters - _BEYOND)
        return cls(np.ascontiguousarray(codes))

    def rows(self) -> list[str]:
        letters = self.codes + np.where(self.codes < _ASCII, _FIRST_LETTER, _BEYOND)
        return ["".join(map(chr, row)) for row in letters.T.tolist()]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and np.array_equal(self.codes, other.codes)


class Room(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The rectangle inside a room's walls."""

    x: int
    y: int
    width: int
    height: int
    lit: bool = False
    sanctuary: bool = False
    entered: bool = False
    looked_over: bool = False
    """Whether the hero has spent its turn (TIME-4)."""
    held: bool = False
    """Whether the hero's lamp burns in it (GEAR-6)."""
    purpose: int = 0
    """Which of the region's it has, counting from 1. 0 is none."""
    vault: str = ""
    staged: bool = False
    """Whether it is an encounter's."""
    place: Place | None = None
    """Given if the floor's situation has a setting in it."""
    gates: list[Pos] = []
    """Those that its switches work. With none, they work any in its own walls."""

    @property
    def centre(self) -> Pos:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.x, self.x + self.width), slice(self.y, self.y + self.height)

    def tiles(self) -> Iterator[Pos]:
        for y in range(self.y, self.y + self.height):
            for x in range(self.x, self.x + self.width):
                yield x, y

    def with_walls(self) -> "Room":
        return Room(x=self.x - 1, y=self.y - 1, width=self.width + 2, height=self.height + 2)

    def works(self, gate: Pos) -> bool:
        """Whether a switch in this room bears on that gate."""
        return gate in self.gates or (not self.gates and self.holds_with_walls(gate))

    def holds(self, pos: Pos) -> bool:
        return 0 <= pos[0] - self.x < self.width and 0 <= pos[1] - self.y < self.height

    def holds_with_walls(self, pos: Pos) -> bool:
        return -1 <= pos[0] - self.x <= self.width and -1 <= pos[1] - self.y <= self.height


class KeyedPlace(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Ground that a mark of a drawing has words for."""

    vault: str
    glyph: str
    tiles: list[Pos]
    """The mark's own comes first."""
    told: bool = False
    inside: bool = False
    """Whether the hero has been told of it, and has not left since."""


class FloorItem(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """An item on the floor."""

    pos: Pos
    item: Item
    dropped: bool = False
    """Whether the party left it there."""
    inspected: bool = False
    """Whether the hero has stood on it."""
    hoard: int | None = None
    """The id of the group whose treasure it is."""
    hearsay: bool = False
    """For a note of one: whether the hero has only been told of it."""
    choice: bool = False
    """Whether to take it is to lose the other such things in its room."""


class Sighting(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a monster that is best kept clear of was last seen."""

    id: int
    kind: str
    pos: Pos


class TemporaryTile(Struct, forbid_unknown_fields=True):
    """A tile that turns back after a time."""

    pos: Pos
    was: str
    """The terrain that it turns back into."""
    until: int


class Pursuer(Struct, forbid_unknown_fields=True):
    """A hunter on its way up or down the stairs to this floor."""

    monster: Monster
    arrives: int
    stairs: Pos
    source: int


class Intent(Struct, kw_only=True, forbid_unknown_fields=True):
    """A power that has been wound up, and lands after the hero's next go (FIGHT-9)."""

    power: str
    """Its key in ``Content.windups``."""
    owner: int
    """The id of whoever worked it or set it off."""
    kind: str
    """The owner's, if it is a monster."""
    cause: str
    origin: Pos
    at: Pos
    x: int
    by_hazard: bool
    bound: bool
    """Whether it is a monster's action, which can be broken off."""
    steps: int | None = None
    """How many the hero may still take. None until the hero has a whole go ahead."""
    held: bool = False
    """Whether its owner has already spent a second go on it."""


class HeroAct(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that the hero has done, and the game master has yet to answer."""

    cause: Occasion
    depth: int
    monster: str = ""
    """The kind that it was done to."""


class PendingMove(Struct, kw_only=True, forbid_unknown_fields=True):
    """A move that has been announced. It waits while the hero is off its floor (CLOCK-2)."""

    move: str
    act: HeroAct
    steps: int
    """Until it is due."""
    origin: Pos
    """Where the hero was on hearing of it."""
    quiet: bool = True
    """Whether the party has made no noise since."""
    dark: int = 0
    """The steps that it has since spent with no flame."""


class Floor(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One floor of the mine."""

    depth: int
    region: str
    legend: list[str]
    """Terrain ids, by the codes that the grids hold. Code 0 is the unknown."""
    tiles: Grid
    known: Grid
    """The tiles as the hero remembers them."""
    rooms: list[Room]
    up: Pos
    down: Pos | None = None
    hoist: Pos | None = None
    winch: Pos | None = None
    rests: int = 0
    """How many its sanctuary has left."""
    situation: str = ""
    forks: list[Pos] = []
    """Where the short way leaves the first room, and then the long way."""
    short_way: list[Pos] = []
    """Its two ends."""
    monsters: list[Monster] = []
    pursuers: list[Pursuer] = []
    waiting: list[Follower] = []
    """Followers who were left here."""
    wanderers: list[str] = []
    """The kinds that are still to come."""
    items: list[FloorItem] = []
    hidden: list[FloorItem] = []
    """Buried treasure."""
    noted: list[FloorItem] = []
    """The items as the hero remembers them."""
    sightings: list[Sighting] = []
    passing: list[TemporaryTile] = []
    laid: list[Pos] = []
    """The hazards that are the party's doing."""

    intents: list[Intent] = []
    move: PendingMove | None = None
    flags: dict[str, int] = {}
    stagings: list[Staging] = []
    banked: bool = False
    """Whether its hoist has taken its one load, in a mode of encounters."""
    signs: list[Pos] = []
    """The traps and barred doors that have been seen."""
    keyed: list[KeyedPlace] = []
    spent: list[str] = []
    """The actions of fixtures that have worked, and do not work again."""
    remarked: list[str] = []
    """The kinds of terrain that a room's description has mentioned."""
    roused: bool = False
    """Whether the prize has been moved here."""
    mapped: bool = False
    """Whether its map has been bought."""
    rumoured: bool = False
    """Whether its gossip has been."""

    def terrain_at(self, pos: Pos) -> str:
        return self.legend[self.tiles.codes.item(pos)]

    def code_for(self, terrain: str) -> int:
        if terrain not in self.legend:
            self.legend.append(terrain)
        return self.legend.index(terrain)

    def room_at(self, pos: Pos) -> Room | None:
        x, y = pos
        for room in self.rooms:
            if 0 <= x - room.x < room.width and 0 <= y - room.y < room.height:
                return room
        return None

    def intent_of(self, monster: Monster) -> Intent | None:
        return next((x for x in self.intents if x.bound and x.owner == monster.id), None)

    def items_at(self, pos: Pos) -> list[FloorItem]:
        return [lying for lying in self.items if lying.pos == pos]

    def forget(self, gone: list[FloorItem]) -> None:
        """Take things off the floor, and out of the hero's notes."""
        ids = {lying.item.id for lying in gone}
        self.items = [lying for lying in self.items if lying.item.id not in ids]
        self.noted = [note for note in self.noted if note.item.id not in ids]

    def hear_of(self, lying: FloorItem) -> None:
        if all(known.item.id != lying.item.id for known in self.noted):
            self.noted.append(replace(lying, item=copy(lying.item), hearsay=True))
            self.learn([lying.pos])

    def learn(self, places: Iterable[Pos]) -> None:
        """The hero has been told what is on these tiles."""
        for pos in places:
            self.known.codes[pos] = self.tiles.codes[pos]
