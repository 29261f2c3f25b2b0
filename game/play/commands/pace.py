"""Going with care or in haste."""

from collections.abc import Iterable
from typing import Self

from game.gm import pace
from game.play.commands.base import (
    Command,
    Deed,
    require,
    require_peace,
)
from game.rules.time import Pace
from game.world.world import World


class Go(Command, frozen=True, tag="go"):
    """With care or in haste, from now on (TIME-4)."""

    pace: Pace

    def plan(self, world: World) -> Deed:
        require(world.state.hurrying != (self.pace is Pace.HASTE), "same-pace")
        if self.pace is Pace.CARE:
            require_peace(world)
        return lambda context: pace.set_pace(context, self.pace)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Pace)
