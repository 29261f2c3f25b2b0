"""Learning and researching spells, and writing scrolls (HERO-3, MAGIC-6)."""

from game.engine import events
from game.engine.scene import Scene, what
from game.gm import awards, inn
from game.rules.luck import Stream
from game.rules.magic import SCROLL_PRICE
from game.rules.time import DAY
from game.world import make
from game.world.things import Creature
from game.world.world import World

_ON_OFFER = 3
_IN_THE_LIBRARY = 8
_RESEARCH = 600


def spells_on_offer(world: World) -> list[str]:
    """The seed fixes which spells come with each Hit Die."""
    order = Stream(world.state.seed, "spells", world.hero.hd).shuffled(world.content.spells)
    return [spell for spell in order if spell not in world.hero.spells][:_ON_OFFER]


def learn(scene: Scene, spell: str) -> None:
    hero = scene.world.hero
    awards.gain_hit_die(hero)
    hero.spells.append(spell)
    scene.emit(events.SpellLearned(hero.hd, spell))


def inscribe(scene: Scene, spell: str, carrier: Creature) -> None:
    """A day at a desk is no rest."""
    world = scene.world
    scroll = make.item(scene.state, world.content.items[world.village.scroll])
    scroll.spell = spell
    awards.spend(world.hero, SCROLL_PRICE)
    scene.state.clock += DAY
    carrier.pack.append(scroll)
    scene.emit(events.Inscribed(what(scroll), SCROLL_PRICE))
    inn.pay_wages(scene)


def research_on_offer(world: World) -> dict[str, int]:
    """Prices by spell. Each spell that the hero knows makes the next dearer (TOWN-1)."""
    known = world.hero.spells
    order = Stream(world.state.seed, "research").shuffled(world.content.spells)
    unknown = [spell for spell in order if spell not in known]
    return dict.fromkeys(unknown[:_IN_THE_LIBRARY], _RESEARCH * (1 + len(known)))


def research(scene: Scene, spell: str) -> None:
    hero = scene.world.hero
    gold = research_on_offer(scene.world)[spell]
    awards.spend(hero, gold)
    hero.spells.append(spell)
    scene.state.clock += DAY
    scene.emit(events.Researched(spell, gold))
    inn.pay_wages(scene)
