"""Whether an encounter can be built, crossed and won."""

from collections.abc import Iterator

from game.packs.checks.vault_checks import Flaw
from game.packs.content import Content
from game.packs.definitions import (
    BUSY,
    GROUND,
    WALL,
    WAY_IN,
    WAY_ON,
    Encounter,
    Part,
    Position,
    Stake,
    Want,
)
from game.packs.definitions.vaults import Spot, around, flood

WIDEST, TALLEST = 21, 13


def encounter_flaws(encounter: Encounter, content: Content) -> Iterator[Flaw]:
    if unreadable := list(_pattern(encounter)):
        yield from unreadable
        return
    yield from _ways(encounter, content)
    drawn = "".join(encounter.map)
    for n, stake in enumerate(encounter.stakes, 1):
        signs = {key: getattr(stake, key) for key in ("at", "to", "trail") if getattr(stake, key)}
        if missing := [key for key, sign in signs.items() if sign not in drawn]:
            yield f"stakes[{n}].{missing[0]}", f"`{signs[missing[0]]}` is not in the map"
        elif flaw := _stake(encounter, stake, content):
            yield f"stakes[{n}]", flaw
    places = [stake.at for stake in encounter.stakes]
    if len(set(places)) < len(places):
        yield "stakes", "each needs a glyph of its own"
    if encounter.deal and not set(encounter.deal.sells) <= set(places):
        yield "deal.sells", f"give the `at` of a stake: {', '.join(places)}"
    yield from _lair(encounter, content)
    for sign, position in encounter.legend.items():
        if position.part in (*BUSY, Part.CAPTIVE) and sign not in places:
            yield f"legend.{sign}", f"one who {position.part} needs a stake that is `at` it"
    sure = (x for sign, x in encounter.legend.items() if _is_sure(x) and sign in drawn)
    if all(position.part in (None, Part.CAPTIVE) for position in sure):
        yield "legend", 'it needs a cast that is always there; give a glyph part = "holds"'


def _is_sure(position: Position) -> bool:
    return position.chance == 100 and position.from_floor == 1


def _lair(encounter: Encounter, content: Content) -> Iterator[Flaw]:
    keeps = [x for x in encounter.legend.values() if x.part is Part.KEEPS]
    if len(keeps) > 1 or not all(map(_is_sure, keeps)):
        yield "legend", "a lair has one glyph that keeps, which is always there"
    if sum(stake.prize for stake in encounter.stakes) != encounter.is_last:
        yield (
            "stakes",
            'the last lair has one `prize`, and a glyph with part = "keeps" and no `monster`; '
            "others have no prize",
        )
    if sum(not stake.goes for stake in encounter.stakes) != encounter.is_lair:
        yield "stakes", "every stake has `goes`, but for one in a lair"
    if encounter.deal and (Want.RANSOM in encounter.deal.wants) != encounter.is_lair:
        yield "deal.wants", "a keeper wants its `ransom`, and nobody else does"
    if encounter.is_lair and not (encounter.is_last or encounter.always):
        yield "always", "a named foe's lair is met once, and needs this"
    if any(x.monster and not content.monsters[x.monster].is_named for x in keeps):
        yield "legend", "only a named foe, who has a `bargain`, keeps a lair"


def _pattern(encounter: Encounter) -> Iterator[Flaw]:
    rows, width = encounter.map, len(encounter.map[0])
    if any(len(row) != width for row in rows):
        yield "map", f"every row must be as long as the first, which is {width}"
        return
    if not (5 <= width <= WIDEST and 5 <= len(rows) <= TALLEST):
        yield "map", f"an encounter is from 5 by 5 to {WIDEST} by {TALLEST}"
        return
    for sign in sorted(set("".join(rows)) - {WAY_IN, WAY_ON, WALL, GROUND, *encounter.legend}):
        yield "map", f"`{sign}` is not in the legend"
    west, east = ("".join(row[x] for row in rows[1:-1]) for x in (0, -1))
    counts = (west.count(WAY_IN), east.count(WAY_ON), *map("".join(rows).count, "<>"))
    if counts != (1, not encounter.is_last) * 2:
        yield (
            "map",
            "it needs one `<` in its left wall, and but for the last lair one `>` in its right",
        )


def _ways(encounter: Encounter, content: Content) -> Iterator[Flaw]:
    """With every obstacle that chance could put there."""
    signs = {(x, y): sign for y, row in enumerate(encounter.map) for x, sign in enumerate(row)}

    def is_open(spot: Spot) -> bool:
        position = encounter.legend.get(signs.get(spot, WALL), Position())
        solid = position.feature or (position.terrain and content.terrains[position.terrain].solid)
        return signs.get(spot, WALL) != WALL and not solid

    reached = flood([spot for spot, sign in signs.items() if sign == WAY_IN], is_open)
    width, height = len(encounter.map[0]), len(encounter.map)
    for (x, y), sign in signs.items():
        place = f"row {y + 1}, column {x + 1}"
        on_the_rim = x in (0, width - 1) or y in (0, height - 1)
        needed = is_open((x, y)) or any(stake.at == sign for stake in encounter.stakes)
        if on_the_rim and is_open((x, y)) and sign not in (WAY_IN, WAY_ON):
            yield "map", f"{place} is in the outer wall, and must be solid"
        elif needed and reached.isdisjoint(around((x, y))):
            yield "map", f"{place} cannot be walked to; a gap must have a way round"
            return


def _stake(encounter: Encounter, stake: Stake, content: Content) -> str:
    position = encounter.legend.get(stake.at, Position())
    terrain = content.terrains.get(position.terrain or "")
    thing = stake.item or stake.prize
    problems = {
        "give one of `item`, `prize` and `flag`": [
            bool(stake.item),
            stake.prize,
            bool(stake.flag),
        ].count(True)
        > 1,
        "give it an `item`, a `flag`, or a glyph whose `part` runs, works or is captive": not (
            thing or stake.flag or position.part in (*BUSY, Part.CAPTIVE)
        ),
        "only one who runs or works can bear an `item`": stake.item
        and position.part not in (None, *BUSY),
        "nobody can bear the prize": stake.prize and position.part,
        "an `item` cannot lie in solid terrain": thing
        and (position.feature or (terrain and terrain.solid)),
        "it needs a `name`, since it has no `item`": not (thing or stake.name),
        "`goes` and `lost` go together, and the prize has neither": bool(stake.goes)
        != bool(stake.lost)
        or (stake.prize and stake.goes),
        "a `ransom` takes the place of an `item`": stake.ransom and not stake.item,
        "a `flag` needs terrain there whose `use` sets it": stake.flag
        and not (terrain and terrain.use),
        "`to` is for one who runs: give both, or neither": bool(stake.to)
        != (position.part is Part.RUNS),
        "`trail` and `trail_terrain` go together": bool(stake.trail) != bool(stake.trail_terrain),
        "a trail cannot be solid": stake.trail_terrain
        and content.terrains[stake.trail_terrain].solid,
        "its glyph must always be there: remove `chance` and `from_floor`": not _is_sure(position),
    }
    return next((message for message, holds in problems.items() if holds), "")
