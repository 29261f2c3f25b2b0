from game.engine import events
from game.world.state.creatures import Mood
from tests.support.stage import hall


def test_loot_3_the_prize_wakes_the_whole_floor():
    table = hall("@*..#" + "." * 30 + "d", d="dog", mood=Mood.ASLEEP, **{"*": "first-wick"})
    table.do("step e")
    assert table["d"].mind.mood is Mood.ASLEEP
    table.do(f"take {table['*'].id}")
    assert table.all(events.Roused)
    assert table["d"].mind.mood is not Mood.ASLEEP
