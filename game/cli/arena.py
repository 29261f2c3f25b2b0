"""``deepwick arena``."""

from argparse import Namespace

from game.cli.common import checking_the_call, content_for, print_json
from game.rules.rolls import Attribute
from game.text.cards import monster_stats
from game.tools.arena import Duel, arena

_ROWS = {
    "foe_hit": "the foe is hit",
    "hero_hit": "the hero is hit",
    "foe_dies": "the foe dies",
    "hero_dies": "the hero dies",
}


def run(args: Namespace) -> None:
    content = content_for(args)
    attributes = {attribute: args.hero[attribute.value] for attribute in Attribute}
    duel = Duel(args.monster, attributes, args.hero["hd"], args.gear, args.push)
    with checking_the_call():
        report = arena(duel, content, args.runs, args.seed)
    if args.json:
        print_json(report)
        return
    species = content.monsters[args.monster]
    hero = "  ".join(f"{key.upper()} {value}" for key, value in args.hero.items())
    print(f"Foe   {species.name}: {monster_stats(species)}")
    print(f"Hero  {hero}; {', '.join(args.gear) or 'no gear'}; push {args.push}\n")
    print(f"{'Opening shot' if report.ranged else 'Opening strike':20}{'exact':>8}{'played':>8}")
    for key, label in _ROWS.items():
        print(f"  {label:18}{getattr(report.exact, key):8.1%}{getattr(report.played, key):8.1%}")
    print(f"\nOf {report.runs:,} fights: won {report.fight.won:.1%}, died {report.fight.died:.1%}")
