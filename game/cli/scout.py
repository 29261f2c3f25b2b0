"""``deepwick scout``."""

import textwrap
from argparse import Namespace
from collections import Counter

from game.cli.common import checking_the_call, content_for, mode_for, print_json
from game.packs.content import Content
from game.tools.scout import FloorReport, scout


def run(args: Namespace) -> None:
    content = content_for(args)
    with checking_the_call():
        report = scout(args.seed, mode_for(args, content), content)
    if args.json:
        print_json(report)
        return
    print(
        f"Seed {report.seed}, {report.mode}. The prize is the {content.items[report.prize].name}."
    )
    for floor in report.floors:
        print(f"\nFloor {floor.depth}: {content.regions[floor.region].name}")
        print(*_drawn(floor, content), *_key(floor, content), sep="\n")


def _drawn(floor: FloorReport, content: Content) -> list[str]:
    rows = [list(row) for row in floor.map]
    for item in floor.items:
        if not item.hidden:
            rows[item.y][item.x] = content.items[item.id].glyph
    for monster in floor.monsters:
        rows[monster.y][monster.x] = content.monsters[monster.id].glyph
    return ["".join(row) for row in rows]


def _key(floor: FloorReport, content: Content) -> list[str]:
    monsters = [
        f"{content.monsters[kind].name} ({content.monsters[kind].glyph}) x{count}"
        for kind, count in Counter(monster.id for monster in floor.monsters).items()
    ]
    treasure = [
        f"{content.items[item.id].name} {item.value}" + " (buried)" * item.hidden
        for item in floor.items
        if item.value
    ]
    gear = [content.items[item.id].name for item in floor.items if not item.value]
    gold = sum(item.value for item in floor.items)
    return [
        textwrap.fill(f"{title}: {', '.join(parts) or 'none'}", 79, subsequent_indent="  ")
        for title, parts in (
            ("Monsters", monsters),
            (f"Treasure, {gold} GP", treasure),
            ("Gear", gear),
        )
    ]
