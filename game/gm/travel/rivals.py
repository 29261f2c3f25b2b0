"""Rival delvers, who work while the hero is safe, so that ferrying does not pay (LOOT-2)."""

from game.engine import events
from game.engine.context import Context, what
from game.packs.definitions import Bar
from game.world.creatures import Monster
from game.world.floor import Floor, FloorItem
from game.world.world import World


def at_stake(world: World) -> list[FloorItem]:
    """Treasure that lies unguarded, for all that the hero knows."""
    return [
        note
        for floor in world.state.floors.values()
        for note in floor.noted
        if not note.hearsay
        and _for_the_taking(world, floor, note, [m for m in floor.monsters if m.mind.met])
    ]


def _abandoned(world: World, floor: Floor) -> list[FloorItem]:
    """Treasure that the hero has seen and left unguarded."""
    seen = {note.item.id for note in floor.noted if note.item.value and not note.hearsay}
    return [
        x
        for x in floor.items
        if x.item.id in seen and _for_the_taking(world, floor, x, floor.monsters)
    ]


def _for_the_taking(world: World, floor: Floor, lying: FloorItem, guards: list[Monster]) -> bool:
    item = lying.item
    if not item.value or lying.choice or world.is_prize(item):
        return False
    guarded = any(monster.group == lying.hoard for monster in guards)
    return not (guarded or _sealed_in(world, floor, lying) or world.is_ransom(item))


def _sealed_in(world: World, floor: Floor, lying: FloorItem) -> bool:
    room = floor.room_at(lying.pos)
    if not room or not room.vault:
        return False
    codes = set(floor.tiles.codes[room.with_walls().area].flat)
    return any(world.content.terrains[floor.legend[code]].barred is Bar.SEALED for code in codes)


def scavenge(context: Context) -> None:
    world, state = context.world, context.state
    taken = []
    for floor in state.floors.values():
        gone = _abandoned(world, floor)
        floor.forget(gone)
        taken += gone
    if taken:
        context.emit(events.Scavenged(len(taken), sum(lying.item.value for lying in taken)))
    if not world.underground and state.tally.deepest in state.floors:
        _poach(context, state.floors[state.tally.deepest])


def _poach(context: Context, floor: Floor) -> None:
    """A trip to the village gives them time to find something for themselves."""
    loose = [x for x in floor.items if _for_the_taking(context.world, floor, x, floor.monsters)]
    if found := max(loose, key=lambda lying: lying.item.value, default=None):
        floor.forget([found])
        context.emit(events.Poached(floor.depth, what(found.item)))
