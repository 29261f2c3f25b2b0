"""Learning and researching spells, and writing scrolls (HERO-3, MAGIC-6)."""

from game.engine import events
from game.engine.context import Context, what
from game.gm import banking, experience
from game.gm.village import hiring
from game.rules.chance import Stream
from game.rules.magic import SCROLL_PRICE
from game.rules.time import DAY
from game.world import make
from game.world.state.creatures import Creature
from game.world.state.items import Item
from game.world.world import World

_ON_OFFER = 3
_IN_THE_LIBRARY = 8
_RESEARCH = 600


def spells_on_offer(world: World) -> list[str]:
    """The seed fixes which spells come with each Hit Die."""
    order = Stream(world.state.seed, "spells", world.hero.hd).shuffled(world.content.spells)
    return [spell for spell in order if spell not in world.hero.spells][:_ON_OFFER]


def learn(context: Context, spell: str) -> None:
    hero = context.world.hero
    experience.gain_hit_die(hero)
    hero.spells.append(spell)
    context.emit(events.SpellLearned(hero.hd, spell))


def inscribe(context: Context, spell: str, carrier: Creature) -> None:
    """A day at a desk is no rest."""
    world = context.world
    scroll = make.item(context.state, world.content.items[world.village.scroll])
    scroll.spell = spell
    banking.spend(world, SCROLL_PRICE)
    context.state.clock += DAY
    carrier.inventory.append(scroll)
    context.emit(events.Inscribed(what(scroll), SCROLL_PRICE))
    hiring.pay_wages(context)


def research_on_offer(world: World) -> dict[str, int]:
    """Prices by spell. Each spell that the hero knows makes the next dearer (TOWN-1)."""
    known = world.hero.spells
    order = Stream(world.state.seed, "research").shuffled(world.content.spells)
    unknown = [spell for spell in order if spell not in known]
    return dict.fromkeys(unknown[:_IN_THE_LIBRARY], _RESEARCH * (1 + len(known)))


def research(context: Context, spell: str) -> None:
    hero = context.world.hero
    gold = research_on_offer(context.world)[spell]
    banking.spend(context.world, gold)
    hero.spells.append(spell)
    context.state.clock += DAY
    context.emit(events.Researched(spell, gold))
    hiring.pay_wages(context)


def starting_scroll(world: World) -> Item | None:
    """The scroll that the hero was rolled with, until the first expedition sets out (HERO-1)."""
    state, kind = world.state, world.village.scroll
    rolled = any(kind in world.content.belongings[number].items for number in state.belongings)
    if not rolled or state.tally.deepest:
        return None
    return next(
        (item for item in (*world.hero.inventory, *state.village.chest) if item.kind == kind), None
    )
