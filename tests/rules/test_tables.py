"""The core pack against DURF's tables."""

import pytest

from game.packs.load import load_packs


@pytest.fixture(scope="module")
def core():
    return load_packs()


def test_the_weapon_table(core):
    # Damage, slots, hands, GP, whether it is ranged, and whether it needs Ammo.
    table = {
        "dagger": (3, 1, 1, 4, False, False),
        "sword axe flail": (4, 2, 1, 10, False, False),
        "greatsword halberd warhammer": (5, 3, 2, 15, False, False),
        "blowpipe sling dart": (2, 1, 1, 2, True, False),
        "bow": (3, 2, 2, 35, True, True),
        "crossbow": (4, 3, 2, 30, True, True),
        "pistol": (5, 2, 1, 100, True, True),
    }
    for kinds, row in table.items():
        for g in map(core.items.get, kinds.split()):
            assert (g.damage, g.slots, g.hands, g.price, g.range > 0, bool(g.ammo)) == row, g.id


def test_the_armour_and_goods_table(core):
    table = {
        "light-armor": (3, 1, 20),
        "medium-armor": (5, 2, 50),
        "heavy-armor": (7, 3, 200),
        "shield": (0, 1, 10),
        "ammo": (0, 1, 5),
        "supply": (0, 1, 5),
    }
    found = {g.id: (g.armor, g.slots, g.price) for g in map(core.items.get, table)}
    assert found == table


def test_npc_1_the_npc_table(core):
    # Skill, HD, Armor, Morale, damage.
    table = {
        "miniature-goose": (1, 0, 0, 6, 1),
        "dog": (2, 1, 0, 6, 3),
        "echo-gecko": (2, 0, 0, 6, 2),
        "myconid": (3, 1, 3, 7, 3),
        "eelfolk": (4, 1, 3, 7, 5),
        "spellclaw": (4, 2, 5, 7, 3),
        "shadow": (3, 2, 0, None, 3),
    }
    rows = map(core.monsters.get, table)
    assert {m.id: (m.skill, m.hd, m.armor, m.morale, m.attacks[0].damage) for m in rows} == table


def test_npc_1_skill_is_at_most_14(core):
    assert max(species.skill for species in core.monsters.values()) <= 14


def test_slot_2_most_wealth_is_bulky(core):
    slots = [gear.slots for gear in core.items.values() if gear.kind == "treasure"]
    assert sum(1 <= n <= 3 for n in slots) > len(slots) / 2


def test_hero_1_every_d40_result_is_a_belonging(core):
    assert set(core.belongings) == {str(number) for number in range(10, 50)}
