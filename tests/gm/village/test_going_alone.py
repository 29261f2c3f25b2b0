from game.engine import events
from game.gm.village import hiring
from game.world.state.creatures import Role
from tests.support.delve import a_delve


def test_npc_10_a_hero_who_sets_out_alone_is_self_reliant_until_they_hire():
    table = a_delve()
    slots = table.view.hero.slots
    assert table.view.hero.trait == "self-reliant"
    table.do("depart")
    assert table.one(events.WentAlone).condition == "self-reliant"
    assert table.view.hero.slots == slots + 2
    table.world.floor.monsters.clear()
    table.do("ascend", f"hire {table.state.village.candidates[0].id} bearer")
    assert table.one(events.TookCompany)
    assert (table.view.hero.trait, table.view.hero.slots) == ("", slots)


def test_npc_10_losing_the_hirelings_does_not_make_a_hero_so():
    table = a_delve()
    table.do(f"hire {table.state.village.candidates[0].id} {Role.FIGHTER}", "depart")
    assert hiring.hirelings(table.world)
    table.state.followers.clear()
    table.world.floor.monsters.clear()
    table.do("ascend", "depart")
    assert table.view.hero.trait == ""
