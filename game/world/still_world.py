"""The world between two commands, when an answer need be worked out only once."""

from functools import cached_property

from game.world.floor_map import FloorMap
from game.world.state.creatures import Creature, Monster
from game.world.state.floor import Floor
from game.world.traits import Traits
from game.world.world import World


class StillWorld(World):
    """A view and its forecast are built from one. It must not outlive them, nor be played on."""

    def __init__(self, world: World) -> None:
        vars(self).update(vars(world))
        self._live = world
        self._traits_of: dict[Creature, Traits] = {}

    @cached_property
    def floor(self) -> Floor:
        return self._live.floor

    @cached_property
    def map(self) -> FloorMap:
        return self._live.map

    @cached_property
    def monsters(self) -> list[Monster]:
        return self._live.monsters

    def traits(self, creature: Creature) -> Traits:
        try:
            return self._traits_of[creature]
        except KeyError:
            return self._traits_of.setdefault(creature, self._live.traits(creature))
