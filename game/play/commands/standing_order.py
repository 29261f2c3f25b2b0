"""Setting how the rolls that are forced on the hero are pushed (ROLL-5)."""

from collections.abc import Iterable
from typing import Self

from game.engine.context import Context
from game.play.commands.base import (
    Command,
    Deed,
    require,
)
from game.rules.hero import MOST_ATTRIBUTE, slots
from game.rules.rolls import StandingOrder
from game.world.world import World


class Order(Command, frozen=True, tag="order"):
    """Push so many times, above this percent risk of death, keeping so many slots free.

    With ``harmless=1``, push sneaking and saves that cannot kill as well.
    """

    pushes: int
    risk: int
    keep: int
    harmless: int = 0

    def plan(self, world: World) -> Deed:
        most = slots(MOST_ATTRIBUTE)
        valid = 0 <= self.pushes <= most and 0 <= self.keep <= most and 0 <= self.risk <= 100
        require(valid, "bad-order", most=most)

        def order(context: Context) -> None:
            world.hero.order = StandingOrder(self.pushes, self.risk, self.keep, bool(self.harmless))

        return order

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        typical = (StandingOrder(0), StandingOrder(), StandingOrder(2, 10))
        return (
            cls(o.pushes, o.above_percent, o.keep_free) for o in typical if o != world.hero.order
        )
