"""What one key buys: the hero first, with slots left, and a large sum only after a question."""

from game.gm.village import hiring, restocking
from tests.support.screen import Screen
from tests.support.stage import hall, village


def at_a_hoist(gear, savings):
    """Deep enough for veterans."""
    table = hall("___..", "___@.", "___..", gear=gear)
    table.do("step w")
    table.state.tally.deepest, table.state.offers, table.hero.savings = 3, [], savings
    table.state.village.candidates.clear()
    hiring.refill_candidates(table.world)
    return table


def test_a_refit_buys_the_heros_armour_before_any_veteran():
    table = at_a_hoist(["sword"], 0)
    table.hero.savings = 1 + max(
        hiring.hiring_fee(table.world, c) for c in table.state.village.candidates
    )
    table.do("kit")
    assert table.view.hero.armor == 5


def test_a_refit_replaces_spent_armour_only_where_there_is_no_rest():
    table = at_a_hoist(["medium-armor", "sword"], 1200)
    table.item("medium-armor").dents = 5
    assert "It is a rest that mends" in Screen.at(table).press("enter", "k").prose
    table.do("kit")
    assert table.view.hero.armor == 0
    table.world.floor.rests, table.hero.savings = 0, 1200
    table.do("kit")
    assert (table.view.hero.armor, table.kinds()) == (5, ["sword", "medium-armor"])


def test_a_large_sum_is_asked_about_and_a_small_one_is_not():
    table = at_a_hoist(["medium-armor", "sword"], 1200)
    screen = Screen.at(table).press("enter", "k")
    assert "GP of your 1,200. Hire" in screen.prose
    screen.press("escape")
    assert (table.hero.wealth, table.state.followers) == (1200, [])
    screen.press("k", "enter")
    assert table.hero.wealth < 1000
    poor = at_a_hoist(["medium-armor"], 30)
    Screen.at(poor).press("enter", "k")
    assert poor.state.followers


def home_with_three_slots(hirelings):
    """Having used up three Supplies and a torch, and found other things."""
    table = village()
    table.hero.inventory, table.hero.wearing, table.hero.savings = [], None, 500
    for candidate in table.state.village.candidates[:hirelings]:
        table.do(f"hire {candidate.id} fighter")
    for kind in ("supply", "supply", "supply", "torch"):
        table.give(kind)
    restocking.take_note(table.world)
    table.hero.inventory = []
    while table.world.free_slots(table.hero) > 3:
        table.give("blowpipe")
    return table


def test_town_2_restocking_leaves_the_hero_slots():
    table = home_with_three_slots(hirelings=0)
    table.do("restock")
    assert (table.view.hero.free_slots, table.kinds()[-1]) == (2, "torch")


def test_town_2_a_hireling_carries_the_stores_that_would_fill_the_hero():
    table = home_with_three_slots(hirelings=1)
    table.do("restock")
    assert table.view.hero.free_slots == 3
    assert table.kinds(hiring.hirelings(table.world)[0]).count("supply") == 3
    assert table.refused("restock") == "nothing-to-restock"


def test_a_refit_arms_a_hero_who_has_dropped_their_weapon():
    table = at_a_hoist(["medium-armor"], 1200)
    table.do("kit")
    assert [x for x in table.kinds() if table.run.content.items[x].damage]
