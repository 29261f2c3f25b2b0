"""Treasure that is thrown to a keeper on the hero's heels (STAKE-9)."""

from game.engine import events
from game.engine.context import Context, what
from game.engine.things import inventories
from game.gm.travel import pursuit
from game.world.state.creatures import Creature, Delay
from game.world.state.items import Item
from game.world.world import World

GP_A_GO, MOST_GOES = 50, 12


def goes_for_the_keeper(world: World, item: Item) -> int:
    """Those that it would stop for, if this were dropped now."""
    if world.is_prize(item) or not world.homeward_bound or pursuit.keeper_behind(world) is None:
        return 0
    return goes_for(item.value)


def goes_for(gold: int) -> int:
    return min(MOST_GOES, gold // GP_A_GO)


def throw_to_the_keeper(context: Context, owner: Creature, item: Item) -> None:
    keeper, goes = context.world.keeper, goes_for_the_keeper(context.world, item)
    assert keeper is not None
    owner.remove(item)
    inventories.stow(keeper, item)
    keeper.mind.lose_goes(keeper.mind.delay + goes, Delay.BAITED)
    context.emit(events.KeeperBaited(events.Who(keeper.id, keeper.kind), what(item), goes))
