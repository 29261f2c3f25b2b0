"""The time that a deed takes."""

from collections.abc import Callable

from game.engine import events
from game.engine.context import Context
from game.gm import rounds
from game.packs.occasions import Occasion
from game.play.commands.base import Deed, Refused, require_peace
from game.world.world import World


def as_an_action(world: World, deed: Deed) -> Deed:
    """The hero takes part in what is going on, and that ends their go."""

    def take_part(context: Context) -> None:
        context.occur(Occasion.ACTION, world.hero)
        deed(context)

    return ending_the_go(world, take_part)


def ending_the_go(world: World, deed: Deed) -> Deed:
    """The deed ends the hero's go, and everyone else then has theirs."""

    def act(context: Context) -> None:
        deed(context)
        if world.underground:
            rounds.after_action(context)

    return act


def taking_ten_minutes(
    world: World, plan: Callable[[World], Deed], *, then_act: bool = False
) -> Deed:
    """The work is planned again when the turn is over, since much can change in ten minutes.

    With ``then_act``, others get to answer it.
    """
    plan(world)
    require_peace(world)

    def work(context: Context) -> None:
        if world.underground and not rounds.take_ten_minutes(context):
            return
        try:
            deed = plan(world)
        except Refused:
            context.emit(events.Interrupted())
        else:
            (as_an_action(world, deed) if then_act else deed)(context)

    return work
