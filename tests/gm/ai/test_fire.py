from game.engine import events
from game.engine.context import Context
from game.engine.places import terrain_changes
from game.tools.bots.careful import Careful
from tests.support.stage import hall


def light(table, *tiles):
    terrain_changes.lay(Context(table.world, table.dice), list(tiles), "fire", 4)


def play_carefully(table):
    bot, news = Careful(table.world.content, table.view), []
    while not table.run.ending:
        wishes = bot.wishes(table.view)
        news += table.do(next(wish for wish in wishes if not table.run.refusal(wish)))
    return news


def test_mine_3_a_burning_hireling_gets_out_over_the_oil_and_stays_out():
    table = hall("@ooFoo...", o="oil-slick")
    table["F"].hd = 9
    light(table, (2, 1), (3, 1), (4, 1))
    table.load(save=[19] * 9).do("wait", "wait", "wait")
    assert (table["F"].pos, table["F"].wounds) == ((7, 1), 0)


def test_mine_3_a_friendly_monster_gets_out_of_the_way_of_a_fire():
    table = hall("@.ssse..", s="straw", e="eelfolk")
    eelfolk = table.befriend("e")
    table.world.map.set_terrain(eelfolk.pos, "straw")
    light(table, (3, 1))
    table.do(*["wait"] * 5)
    assert (eelfolk.pos, eelfolk.dents) == ((7, 1), 0)


def test_the_careful_bot_and_its_hireling_get_clear_and_let_a_fire_burn_out():
    table = hall("<.sss@Fs..", s="straw", hero={"hd": 1})
    table.world.map.set_terrains({(6, 1): "straw", (7, 1): "straw"})
    table.give("first-wick")
    table.world.floor.roused = True
    light(table, (3, 1))
    news = play_carefully(table)
    assert [event for event in news if isinstance(event, events.Harmed)] == []
    assert (table.run.ending, table.state.followers) == ("won", [table["F"]])
