"""Taking one of the choices of a scene on the road, or of a person's topic."""

from collections.abc import Sequence

from game.engine.context import Context
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.rolling import roll
from game.gm import banking
from game.packs.definitions import Option
from game.packs.effects import Effect
from game.packs.powers import Power, Target
from game.rules.rolls import NO_EDGE, Roll
from game.world import flags
from game.world.world import World


def open_ones(world: World, choices: Sequence[Option]) -> tuple[int, ...]:
    """Their numbers, from 1."""
    return tuple(n for n, choice in enumerate(choices, 1) if flags.hold(world, choice.given))


def means(world: World) -> int:
    return world.hero.wealth if world.safe else world.hero.gold


def attempt(context: Context, choice: Option, pushes: int) -> tuple[bool, Roll | None]:
    """Pay its price and make its roll. Returns whether it worked, and any roll."""
    world, hero = context.world, context.world.hero
    if world.safe:
        banking.spend(world, choice.price)
    else:
        hero.pay(choice.price)
    if not choice.roll:
        return True, None
    score = world.score(hero, choice.roll)
    result = roll(context, hero, "road-choice", score, NO_EDGE.pushed(pushes))
    return result.succeeds, result


def befall(context: Context, cause: str, effects: tuple[Effect, ...]) -> None:
    hero = context.world.hero
    worked = EffectContext(context, hero, cause, hero.pos, by_hazard=context.world.underground)
    if context.world.underground:
        powers.invoke(worked, Power(effects=effects, target=Target.SELF))
        context.stirred = True
    else:
        powers.work_without_a_map(worked, effects)
