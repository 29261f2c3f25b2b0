"""What makes sure that every run can end: digging out, and giving up."""

from collections.abc import Iterable
from typing import ClassVar, Self

from game.engine.context import Context
from game.gm.travel import digging_out
from game.play.commands.base import Command, Deed, require, require_underground
from game.play.commands.timing import taking_ten_minutes
from game.world.state.run import GAVE_UP, Ending, Fate
from game.world.world import World


class Dig(Command, frozen=True, tag="dig"):
    """Out of a place that has no other way out (MINE-6)."""

    def plan(self, world: World) -> Deed:
        return taking_ten_minutes(world, _dig, then_act=True)


def _dig(world: World) -> Deed:
    require_underground(world)
    require(digging_out.is_shut_in(world), "not-shut-in")
    return digging_out.dig_out


class Abandon(Command, frozen=True, tag="abandon"):
    """Give the run up. It ends as a death does."""

    on_the_road: ClassVar[bool] = True

    def plan(self, world: World) -> Deed:
        def abandon(context: Context) -> None:
            context.state.ending = Ending(Fate.DIED, GAVE_UP)

        return abandon

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        """None, or a bot that picks from the legal commands would soon end its run."""
        return []
