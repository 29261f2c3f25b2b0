"""Paying off the game master's move."""

from game.gm.moves import landing
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    require,
    require_underground,
)
from game.world.world import World


class Pay(Command, frozen=True, tag="pay"):
    """The price of the move that has been announced, out of the purse. It takes no time."""

    def plan(self, world: World) -> Deed:
        require_underground(world)
        pending = world.floor.move
        gold = world.content.moves[pending.move].price * world.state.depth if pending else 0
        if not (pending and gold):
            raise Refused("nothing-to-pay")
        require(world.hero.gold >= gold, "too-dear", gold=gold)
        return lambda context: landing.pay_off(context, pending, gold)
