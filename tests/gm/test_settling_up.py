import pytest

from game.engine import events
from game.rules.hero import DEATH_MONEY
from game.text.story.epitaph_and_feats import feats
from game.world.state.creatures import Mood
from tests.support.stage import hall


def leaving(table):
    """With the prize, from the stairs up."""
    table.give("first-wick").value = 1000
    table.world.floor.roused = True
    return table


@pytest.mark.parametrize(("order", "owed"), [("follow", 0), ("hold", 2 * DEATH_MONEY)])
def test_hero_5_hirelings_left_below_keep_their_shares_and_cost_death_money(order, owed):
    table = leaving(hall("@........FF"))
    table.do(f"tell {order}", "ascend")
    tally = table.state.tally
    assert (table.run.ending, tally.haul, tally.shares) == ("won", 1000, 500)
    assert tally.score == 1000 - owed
    assert len(table.all(events.Forsaken)) * DEATH_MONEY == owed


def before_the_king(*rows):
    table = hall(*rows, K="knocker-king", mood=Mood.IDLE).met("K", "unfriendly")
    return table, table.world.species(table["K"]).bargain.wants


def test_folk_4_a_bargain_can_be_struck_with_what_a_distant_bearer_carries():
    table, wanted = before_the_king("B.......@...K")
    table.give(wanted, table["B"])
    table.do(f"talk {table['K'].id} bargain")
    assert table.one(events.Bargained).what.kind == wanted
    assert wanted not in table.kinds(table["B"])


def test_folk_4_what_a_named_foe_wants_counts_once_it_is_carried_out():
    table, wanted = before_the_king("@.........K")
    table.give(wanted).value = 300
    assert leaving(table).view.hero.loot == 1300
    table.do("ascend")
    assert (table.run.ending, table.state.tally.score, table.view.hero.loot) == ("won", 1300, 0)
    assert "never reached" not in " ".join(feats(table.world.content, table.view))
