"""What a run's flags stand at."""

from game.packs.flags import Given
from game.world.world import World


def count(world: World, flag: str) -> int:
    """The floor's own, or else the run's."""
    if world.underground and flag in world.floor.flags:
        return world.floor.flags[flag]
    return world.state.story.flags.get(flag, 0)


def hold(world: World, given: Given, as_then: dict[str, int] | None = None) -> bool:
    counts = as_then or {}
    return all(test.passes(counts.get(test.flag, count(world, test.flag))) for test in given)
