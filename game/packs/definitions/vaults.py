"""Vaults: rooms that are drawn as text, and what each mark of a drawing stands for."""

from collections.abc import Callable, Iterator
from enum import StrEnum

from msgspec import Struct, field

from game.packs.definitions import Region, Spawning
from game.packs.fields import Drawing, ItemId, MonsterId, Name, Paragraphs, Small, TerrainId
from game.packs.powers import Cues

WIDEST, TALLEST = 27, 15
WIDEST_FLOOR, TALLEST_FLOOR = 160, 160
Spot = tuple[int, int]


class Feature(StrEnum):
    """Terrain that the region supplies, so that one drawing suits them all."""

    WALL = "wall"
    FLOOR = "floor"
    DOOR = "door"
    PILLAR = "pillar"
    LAMP = "lamp"
    HAZARD = "hazard"
    TRAP = "trap"
    UP = "up"
    DOWN = "down"


class Loot(StrEnum):
    TREASURE = "treasure"
    MAGIC = "magic"
    GEAR = "gear"
    PRIZE = "prize"


class Mark(Struct, frozen=True, kw_only=True):
    """What one glyph of a vault's drawing stands for."""

    feature: Feature = Feature.FLOOR
    terrain: TerrainId | None = None
    monster: MonsterId | None = None
    native: bool = False
    captive: bool = False
    asleep: bool | None = None
    ambush: bool = False
    item: ItemId | None = None
    loot: Loot | None = None
    choice: bool = False
    purpose: Small = 0
    name: Name = ""
    text: Paragraphs = ""
    again: Paragraphs = ""
    gm_note: Paragraphs = ""
    tile_only: bool = False

    def terrain_in(self, region: Region) -> str:
        """A trap is only floor until the floor is stocked."""
        feature = Feature.FLOOR if self.feature is Feature.TRAP else self.feature
        return self.terrain or str(getattr(region, feature.value))

    @property
    def is_keyed(self) -> bool:
        return bool(self.purpose or self.text or self.again or self.gm_note)

    @property
    def occupied(self) -> bool:
        return bool(self.monster or self.native or self.item or self.loot)


MARKS = {
    "#": Mark(feature=Feature.WALL),
    ".": Mark(),
    "+": Mark(feature=Feature.DOOR),
    "O": Mark(feature=Feature.PILLAR),
    "&": Mark(feature=Feature.LAMP),
    "~": Mark(feature=Feature.HAZARD),
    "^": Mark(feature=Feature.TRAP),
    "$": Mark(loot=Loot.TREASURE),
    "!": Mark(loot=Loot.MAGIC),
    "(": Mark(loot=Loot.GEAR),
    "?": Mark(loot=Loot.MAGIC, choice=True),
    "*": Mark(loot=Loot.PRIZE),
    "m": Mark(native=True),
    "@": Mark(native=True, captive=True),
    "<": Mark(feature=Feature.UP),
    ">": Mark(feature=Feature.DOWN),
} | {str(number): Mark(purpose=number) for number in range(1, 10)}


class Vault(Spawning, frozen=True, kw_only=True):
    """A room, walls and all. Each gap in its rim is a way in. Or else a ``whole`` floor."""

    map: Drawing
    legend: dict[str, Mark] = field(default_factory=dict)
    lit: bool = False
    elsewhere: tuple[ItemId, ...] = ()
    whole: bool = False
    aside: bool = True
    cues: Cues = ()

    @property
    def is_side_room(self) -> bool:
        """Whether it can turn up on a floor of encounters."""
        return self.aside and not self.whole and bool(self.depth)

    def mark(self, glyph: str) -> Mark:
        return self.legend.get(glyph) or MARKS[glyph]

    def glyph_of(self, mark: Mark) -> str:
        return next(glyph for glyph, known in (MARKS | self.legend).items() if known is mark)

    def marks(self, turn: int = 0) -> dict[Spot, Mark]:
        """The bits of ``turn`` mirror it across, mirror it down, and lay it on its side."""
        rows = [row[::-1] if turn & 1 else row for row in self.map]
        rows = rows[::-1] if turn & 2 else rows
        return {
            (y, x) if turn & 4 else (x, y): self.mark(glyph)
            for y, row in enumerate(rows)
            for x, glyph in enumerate(row)
        }

    def size(self, turn: int = 0) -> tuple[int, int]:
        width, height = len(self.map[0]), len(self.map)
        return (height, width) if turn & 4 else (width, height)

    def on_rim(self, spot: Spot, turn: int = 0) -> bool:
        width, height = self.size(turn)
        return spot[0] in (0, width - 1) or spot[1] in (0, height - 1)


def around(spot: Spot) -> Iterator[Spot]:
    return ((spot[0] + dx, spot[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def flood(starts: list[Spot], passable: Callable[[Spot], bool]) -> set[Spot]:
    reached, queue = set(starts), list(starts)
    for spot in queue:
        onward = [near for near in around(spot) if near not in reached and passable(near)]
        reached.update(onward)
        queue += onward
    return reached
