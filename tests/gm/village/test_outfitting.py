"""Restocking, and who gets what."""

import pytest

from tests.support.stage import hall


def sanctuary(party="F", gear=("sword", "supply", "torch")):
    """The party has just stepped out of one, with money to spend."""
    table = hall("___..", f"_{party}_..", "__@..", "___..", gear=gear)
    table.hero.savings = 1000
    table.world.floor.rooms[-1].sanctuary = True
    table.do("step w", "step e", "step e")
    return table


def test_town_2_one_command_buys_again_what_was_used_up():
    table = sanctuary()
    table.hero.inventory.remove(table.item("supply"))
    table.do("step w", "restock")
    assert sorted(table.kinds()) == ["supply", "sword", "torch"]
    assert table.refused("restock") == "nothing-to-restock"


@pytest.mark.parametrize("verb", ["sell", "drop"])
def test_town_2_what_was_got_rid_of_is_not_bought_back(verb):
    table = sanctuary()
    table.do("step w", f"{verb} {table.item('supply').id}")
    assert table.refused("restock") == "nothing-to-restock"


@pytest.mark.parametrize(("kind", "bought"), [("sword", False), ("supply", True)])
def test_town_2_of_what_is_dropped_in_the_mine_only_a_weapon_is_not_bought_again(kind, bought):
    table = sanctuary(party="_")
    table.do(f"drop {table.item(kind).id}", "step w")
    assert ("restock" in table.run.legal()) == bought


def test_town_2_restocking_never_spends_more_than_there_is():
    table = sanctuary()
    table.hero.inventory.remove(table.item("supply"))
    table.do("step w")
    table.hero.savings = table.hero.gold = 0
    assert table.refused("restock") == "nothing-to-restock"


def test_town_2_a_fighter_takes_the_armour_that_the_hero_has_outgrown():
    table = sanctuary(gear=["light-armor"])
    table.do("step w", "buy medium-armor")
    assert table.kinds() == ["medium-armor"]
    assert table["F"].wearing == table.item("light-armor", table["F"]).id


def test_town_2_a_second_supply_goes_to_a_hireling():
    table = sanctuary()
    table.do("step w", "buy supply")
    assert (table.kinds().count("supply"), "supply" in table.kinds(table["F"])) == (1, True)


def test_the_bench_turns_over_on_a_rest_and_not_at_the_threshold():
    table = sanctuary()
    table.do("step w")
    bench = [candidate.id for candidate in table.state.village.candidates]
    table.do("step e", "step w")
    assert [candidate.id for candidate in table.state.village.candidates] == bench
    table.hero.stress = 1
    table.do("rest")
    assert [candidate.id for candidate in table.state.village.candidates][:-1] == bench[1:]
