"""``deepwick scout``."""

import textwrap
from argparse import Namespace
from collections import Counter

from game.cli.common import (
    BAD_CALL,
    Failure,
    checking_the_call,
    content_for,
    id_for,
    mode_for,
    pack_paths,
    print_json,
    with_progress,
    write_out,
)
from game.gm.creation import new_world
from game.packs.content import Content
from game.packs.load import load_with_problems
from game.play.seeds import checked_seed
from game.rules.rolls import Attribute
from game.storage import seen_seeds
from game.text.words import the_monster
from game.tools.scout import FloorReport, scout
from game.tools.seed_search import Finding, SeedSearch, search_seeds, sought

_SOUGHT = ("belonging", "heirloom", "guardian", "item", "monster", "vault")
_USUAL_SEEDS = range(100)


def run(args: Namespace) -> None:
    content = content_for(args)
    searching = args.hero or args.route or any(getattr(args, kind) for kind in _SOUGHT)
    if args.output and (searching or args.json):
        raise Failure(
            "--output writes one seed as a module, so it takes no search or --json", BAD_CALL
        )
    if args.output:
        _write_module(args, content)
    elif searching:
        _search(args, content)
    elif args.seeds:
        flags = ", ".join(f"--{kind}" for kind in (*_SOUGHT, "hero"))
        raise Failure(f"say what to search for, with {flags} or --route", BAD_CALL)
    else:
        _show(args, content)


def _write_module(args: Namespace, content: Content) -> None:
    from game.tools.module.page import module_page

    with checking_the_call():
        world = new_world(checked_seed(args.seed), mode_for(args, content.modes), content)
    packs = load_with_problems(pack_paths(args)).packs[1:]
    seen_seeds.add(world.state.seed)
    write_out(args, module_page(world, args.floors, packs))


def _search(args: Namespace, content: Content) -> None:
    mode = content.modes[mode_for(args, content.modes)]
    with checking_the_call():
        words = [
            (
                kind,
                id_for(
                    args,
                    word,
                    content.monsters if kind == "guardian" else getattr(content, f"{kind}s"),
                ),
            )
            for kind in _SOUGHT
            for word in getattr(args, kind)
        ]
        search = SeedSearch(
            mode=mode.id,
            floors=min(args.floors or mode.floors, mode.floors),
            things=[sought(kind, word, content, mode) for kind, word in words],
            least={Attribute(name): score for name, score in args.hero.items()},
            longest_route=args.route,
        )
        seeds = [checked_seed(f"{args.seed}-{n}") for n in args.seeds or _USUAL_SEEDS]
    results = search_seeds(search, content, seeds)
    matches = list(filter(None, with_progress(results, len(seeds), "searching")))
    seen_seeds.add(*(match.seed for match in matches))
    if args.json:
        print_json({"mode": mode.id, "searched": len(seeds), "matches": matches})
        return
    for match in matches:
        facts = [_told(finding, content) for finding in match.found]
        if search.least:
            facts.append(" ".join(f"{key.name} {n}" for key, n in match.attributes.items()))
        if match.route is not None:
            facts.append(f"a route of {match.route} steps")
        print(f"{match.seed}: {', '.join(facts)}")
    print(f"{len(matches):,} of {len(seeds):,} seeds match, from {seeds[0]} to {seeds[-1]}.")


def _told(finding: Finding, content: Content) -> str:
    if finding.kind == "belonging":
        return f"starts with {content.belongings[finding.id].name}"
    if finding.kind == "heirloom":
        return f"is offered the {content.items[finding.id].name}"
    return f"{finding.kind} {finding.id} on floor {finding.depth}"


def _show(args: Namespace, content: Content) -> None:
    with checking_the_call():
        report = scout(args.seed, mode_for(args, content.modes), content)
    report.floors = report.floors[: args.floors]
    seen_seeds.add(report.seed)
    if args.json:
        print_json(report)
        return
    prize = f" The prize is the {content.items[report.prize].name}." if report.prize else ""
    print(f"Seed {report.seed}, {report.mode}.{prize}")
    if report.guardian:
        print(f"The guardian is {the_monster(content.monsters[report.guardian])}.")
    belongings = ", ".join(content.belongings[number].name for number in report.belongings)
    print(f"The hero has {report.hero}; {belongings}.")
    if offer := ", ".join(content.items[name].name for name in report.heirlooms):
        print(textwrap.fill(f"Heirlooms on offer: {offer}.", 79, subsequent_indent="  "))
    for floor in report.floors:
        print(f"\nFloor {floor.depth}: {content.regions[floor.region].name}, {floor.route} steps")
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
        f"{content.items[item.id].name} {item.value}" + (" (buried)" if item.hidden else "")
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
            ("Encounters", [content.encounters[name].name for name in floor.encounters]),
            ("Situation", [content.situations[floor.situation].name] if floor.situation else []),
            ("Vaults", [content.vaults[name].name for name in floor.vaults]),
        )
    ]
