"""A row of rooms on a stage, for what depends on going from one to the next."""

from game.world.state.creatures import Mood
from game.world.state.floor import Room
from tests.support.stage import hall


def rooms(row, *, lit=True, mood=Mood.ASLEEP, **options):
    """Each stretch between doors, open or shut, is a room. The first has the stairs up."""
    table = hall(row, lit=lit, mood=mood, **options)
    floor, x = table.world.floor, 1
    floor.rooms = []
    for stretch in row.replace("+", "'").split("'"):
        floor.rooms.append(Room(x=x, y=1, width=len(stretch), height=1, lit=lit))
        x += len(stretch) + 1
    floor.rooms[0].looked_over = True
    table.world.forget_map()
    return table


def walk(table, steps, way="e"):
    return table.do(*[f"step {way}"] * steps)
