"""The pack for some drawn maps, as TOML."""

import re
from collections.abc import Sequence
from textwrap import shorten
from unicodedata import normalize

from game.dungeon.roster import natives
from game.packs.content import Content
from game.packs.reading.convert import MOST_IN_PARAGRAPHS
from game.packs.reading.pack import CORE
from game.tools.authoring.toml_text import comment, entry, pair
from game.tools.maps.drawing import GRATE, Drawing, plain
from game.tools.maps.one_page import OnePage

MOST_FLOORS = 12
_REGIONS = ("old-workings", "drowned-galleries", "silver-chapel", "dragons-deep")
"""Each stocks three floors."""
_NAME, _PROSE = 40, 600
_HEAD = (
    "Made by `deepwick pack import-map` from maps of Watabou's One Page Dungeon.",
    "On a map, `m` is a band from that floor's table, `$` is treasure, `^` a trap and `&` a lamp.",
    "Each letter is a note, with its words in the legend below the map.",
)


def adventure(floors: Sequence[tuple[OnePage, Drawing]], content: Content) -> str:
    first = floors[0][0]
    name, story = _title(first, 1), _cut(first.story, _PROSE)
    pack = (
        "-".join(
            re.findall(
                "[a-z0-9]+", normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
            )
        )
        or "dungeon"
    )
    pack = f"{pack}-map" if pack in (CORE, *content.modes) else pack
    gold = content.modes["delve"].treasure
    mode = {
        "name": name,
        "description": story,
        "village": "deepwick",
        "goal": "escape",
        "hoists": True,
        "text": {"depart": "Go to the dungeon", "won": "The last stairs lead out into daylight."},
        "floor": [
            {"region": f"floor-{n}", "map": f"floor-{n}", "treasure": gold[n - 1]}
            for n in range(1, len(floors) + 1)
        ],
    }
    sections = [
        comment(_HEAD),
        entry("pack", "", {"id": pack, "name": name, "description": story, "adventure": pack}),
        entry("mode", pack, mode, tall=["floor"]),
    ]
    if any({"terrain": GRATE} in drawing.legend.values() for _, drawing in floors):
        keys = {"extends": "portcullis", "description": "It could be lifted.", "barred": "stuck"}
        sections.append(entry("terrain", GRATE, keys))
    for depth, (page, drawing) in enumerate(floors, 1):
        sections += _floor(depth, page, drawing, content)
    return "\n\n".join("\n".join(lines) for lines in sections)


def _floor(depth: int, page: OnePage, drawing: Drawing, content: Content) -> list[list[str]]:
    name, like = f"floor-{depth}", _REGIONS[(depth - 1) // 3]
    region = {
        "extends": like,
        "name": _title(page, depth),
        "description": _cut(page.story, _PROSE),
        "wall": "masonry",
        "floor": "flagstones",
        "pillar": "column",
        "set_piece": "none",
        "wanderers": 2,
    }
    guests = [x for x in natives(content, depth, like) if x.regions and x.wanders]
    table = {"depth": depth, "regions": [name], "rows": [{"monster": x.id} for x in guests]}
    legend = [
        pair(
            glyph,
            mark | ({"text": _cut(mark["text"], MOST_IN_PARAGRAPHS)} if "text" in mark else {}),
        )
        for glyph, mark in drawing.legend.items()
    ]
    vault = entry("vault", name, {"name": _title(page, depth), "whole": True})
    return [
        entry("region", name, region),
        *([entry("table", name, table, tall=["rows"])] if guests else []),
        [*vault, "map = '''", *drawing.rows, "'''"],
        [f"[vault.{name}.legend]", *legend],
    ]


def _title(page: OnePage, depth: int) -> str:
    return _cut(page.title, _NAME) or f"Dungeon {depth}"


def _cut(text: str, most: int) -> str:
    return shorten(plain(text), most, placeholder="…")
