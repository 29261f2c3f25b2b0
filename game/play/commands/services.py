"""What a fortune is for: winches, maps, gossip and research."""

from collections.abc import Iterable
from typing import Self

from game.gm.travel import winches
from game.gm.village import maps_and_gossip, spell_learning
from game.play.commands.base import Command, Deed, Refused, require, require_gold, require_village
from game.play.commands.timing import taking_ten_minutes
from game.world.world import World


class Mend(Command, frozen=True, tag="mend"):
    """The winch on this floor: from the village once it has been seen, or in a turn on the spot."""

    floor: int

    def plan(self, world: World) -> Deed:
        return taking_ten_minutes(world, self._mend)

    def _mend(self, world: World) -> Deed:
        broken = (w for w in winches.found(world) if w.floor == self.floor and not w.mended)
        if (winch := next(broken, None)) is None:
            raise Refused("nothing-to-mend")
        if world.underground:
            here = world.state.depth == self.floor and _is_at_hand(world)
            require(here, "nothing-to-mend")
        require_gold(world, winch.price)
        return lambda context: winches.mend(context, winch)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(winch.floor) for winch in world.mode.winches)


def _is_at_hand(world: World) -> bool:
    """The hero stands on the floor's winch, or shares a sanctuary with it."""
    winch = world.floor.winch
    return world.hero.pos == winch or bool(winch and world.safe and world.in_sanctuary(winch))


class Map(Command, frozen=True, tag="map"):
    floor: int

    def plan(self, world: World) -> Deed:
        _afford(world, maps_and_gossip.maps(world).get(self.floor))
        return lambda context: maps_and_gossip.buy_map(context, self.floor)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, maps_and_gossip.maps(world))


class Gossip(Command, frozen=True, tag="gossip"):
    floor: int

    def plan(self, world: World) -> Deed:
        _afford(world, maps_and_gossip.gossip(world).get(self.floor))
        return lambda context: maps_and_gossip.buy_gossip(context, self.floor)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, maps_and_gossip.gossip(world))


class Research(Command, frozen=True, tag="research"):
    """A day and much gold, for a spell without a Hit Die."""

    spell: str

    def plan(self, world: World) -> Deed:
        _afford(world, spell_learning.research_on_offer(world).get(self.spell))
        return lambda context: spell_learning.research(context, self.spell)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, () if world.underground else spell_learning.research_on_offer(world))


def _afford(world: World, price: int | None) -> None:
    require_village(world)
    if price is None:
        raise Refused("not-sold")
    require_gold(world, price)
