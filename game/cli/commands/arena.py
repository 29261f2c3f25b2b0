"""``deepwick arena``."""

from argparse import Namespace

from game.cli.common import checking_the_call, content_for, id_for, print_json
from game.packs.content import Content
from game.rules.rolls import Attribute
from game.text.cards.entries import monster_stats
from game.tools.arena.fights import ArenaReport, arena
from game.tools.arena.setup import Duel

_ROWS = {
    "foe_hit": "the foe is hit",
    "hero_hit": "the hero is hit",
    "foe_dies": "the foe dies",
    "hero_dies": "the hero dies",
}


def run(args: Namespace) -> None:
    content = content_for(args)
    args.foes = [(id_for(args, kind, content.monsters), count) for kind, count in args.foes]
    duel = Duel(
        foes=tuple(kind for kind, count in args.foes for _ in range(count)),
        attributes={attribute: args.hero[attribute.value] for attribute in Attribute},
        hd=args.hero["hd"],
        gear=tuple(id_for(args, kind, content.items) for kind in args.gear),
        push=args.push,
        groups=args.group,
        hirelings=args.hirelings,
        spells=tuple(id_for(args, kind, content.spells) for kind in args.spells),
    )
    with checking_the_call():
        report = arena(duel, content, args.runs, args.seed)
    if args.json:
        print_json(report)
    else:
        _print_sides(args, content)
        _print_figures(report, duel)


def _print_sides(args: Namespace, content: Content) -> None:
    for kind, count in args.foes:
        species = content.monsters[kind]
        leader = f", led by {species.leader}" if args.group and species.leader else ""
        many = (f"{count} × " if count > 1 else "") + (f"{species.group} × " if args.group else "")
        print(f"Foe   {many}{species.name}{leader}: {monster_stats(species)}")
    hero = "  ".join(f"{key.upper()} {value}" for key, value in args.hero.items())
    print(f"Hero  {hero}; {', '.join((*args.gear, *args.spells)) or 'no gear'}; push {args.push}")
    if args.hirelings:
        print(f"With  {args.hirelings} × hireling")


def _print_figures(report: ArenaReport, duel: Duel) -> None:
    print(f"\n{'Opening shot' if report.ranged else 'Opening strike':20}{'exact':>8}{'played':>8}")
    for key, label in _ROWS.items():
        print(f"  {label:18}{getattr(report.exact, key):8.1%}{getattr(report.played, key):8.1%}")
    if report.not_counted:
        print(f"  Not counted in the exact odds: {', '.join(report.not_counted)}")
    fight = report.fight
    print(f"\nOf {report.runs:,} fights")
    print(f"  {'won':18}{fight.won:8.1%}\n  {'died':18}{fight.died:8.1%}")
    if (undecided := 1 - fight.won - fight.died) > 0.0005:
        print(f"  {'neither':18}{undecided:8.1%}")
    print("\nOn average")
    means = {"rounds": fight.rounds, "Wounds taken": fight.wounds, "Stress taken": fight.stress}
    means |= {"hirelings lost": fight.hirelings_lost} if duel.hirelings else {}
    means |= {"spells cast": fight.casts} if duel.spells else {}
    for label, mean in means.items():
        print(f"  {label:18}{mean:7.1f}")
