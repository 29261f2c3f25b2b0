"""The hero who hires nobody (NPC-10)."""

from game.engine import events
from game.engine.context import Context
from game.world.state.creatures import Role
from game.world.world import World


def on_offer(world: World) -> str:
    """The condition that setting out now would give, if any."""
    state = world.state
    alone = all(follower.role is Role.PET for follower in state.followers)
    first_trip = not (state.tally.deepest or world.hero.trait)
    return (world.village.alone or "") if alone and first_trip else ""


def begin(context: Context) -> None:
    if condition := on_offer(context.world):
        context.world.hero.trait = condition
        context.emit(events.WentAlone(condition))


def end(context: Context) -> None:
    hero = context.world.hero
    if hero.trait:
        context.emit(events.TookCompany(hero.trait))
        hero.trait = ""
