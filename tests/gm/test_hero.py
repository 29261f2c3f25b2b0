import pytest

from game.engine import events
from game.gm.creation import new_world
from game.packs.load import load_packs
from game.play.live_run import LiveRun
from game.rules.hero import roll_belongings
from game.rules.rolls import Attribute
from tests.support.stage import hall, village


@pytest.fixture(scope="module")
def core():
    return load_packs()


def test_hero_1_a_new_hero(core):
    scores = set()
    for seed in range(60):
        state = new_world(str(seed), "sprint", core).state
        hero, kinds = state.hero, [item.kind for item in state.hero.inventory + state.village.chest]
        assert (hero.hd, kinds.count("supply"), kinds.count("dagger")) == (1, 2, 1)
        assert hero.name
        assert hero.wealth in range(10, 61, 5)
        assert len(set(state.belongings)) == 3
        assert all(kind in kinds for n in state.belongings for kind in core.belongings[n].items)
        scores |= set(hero.attributes.items())
    assert scores == {(attribute, n) for attribute in Attribute for n in (1, 2, 3)}


def test_hero_1_the_d40_rolls_again_on_a_repeat():
    dice = {4: iter([1, 1, 4, 2]), 10: iter([10, 10, 9, 5])}
    assert roll_belongings(lambda sides: next(dice[sides])) == [10, 49, 25]


def test_the_suggested_kit_makes_sense(core):
    free = []
    for seed in ["r-24", *(f"kit {n}" for n in range(150))]:
        run = LiveRun(seed, content=core)
        news = run.apply("kit")
        world = run.world
        own = [world.gear(item) for item in world.hero.inventory]
        handed = {event.what.kind for event in news if isinstance(event, events.Handed)}
        assert handed <= {"supply"}, seed
        assert any(gear.kind == "ammo" for gear in own) == any(gear.ammo for gear in own), seed
        assert world.hero.wealth >= 0, seed
        free.append(world.free_slots(world.hero))
    assert min(free) >= 2
    assert sorted(free)[len(free) // 3] >= 4


def test_hero_2_a_monster_pays_25_a_hit_die():
    table = hall("_@s", s="shadow").load(attack=[20], death=[1, 1])
    table.do("step e")
    assert table.hero.xp == 0
    table.do("step w", "step e", "step w")
    assert table.hero.xp == 50


def test_hero_2_routed_and_then_killed_pays_once():
    table = hall("@d", d="dog").load(morale=[6, 6])
    table.do("step e", f"strike {table['d'].id}", "ascend")
    assert (table["d"].wounds, table.hero.xp) == (6, 25)


@pytest.mark.parametrize("hd", [1, 4])
def test_hero_3_the_next_hit_die_costs_a_thousand_for_each(hd):
    table = village()
    hero, before = table.hero, table.hero.attributes[Attribute.DEX]
    hero.hd, hero.xp = hd, hd * 1000 - 1
    assert table.refused("improve dex") == "not-enough-xp"
    hero.xp += 8
    table.do("improve dex")
    assert (hero.hd, hero.xp, hero.attributes[Attribute.DEX]) == (hd + 1, 7, before + 1)


def test_hero_3_an_attribute_stops_at_eight():
    table = village()
    table.hero.xp, table.hero.attributes[Attribute.STR] = 9000, 7
    table.do("improve str")
    assert table.refused("improve str") == "attribute-at-most"


def test_hero_4_twelve_hit_dice_at_most():
    table = village()
    table.hero.hd, table.hero.xp = 11, 99_000
    table.do("improve wil")
    assert table.one(events.Improved).hd == 12
    assert table.refused("improve wil")


def test_magic_treasure_is_banked_for_gold_but_gives_no_xp(tmp_path):
    (pack := tmp_path / "orb.toml").write_text(
        '[treasure.orb]\nname = "orb"\nprice = 300\nmagic = true'
    )
    table = hall("@_", gear=["orb", "silver-ingot"], packs=[pack])
    plain = table.item("silver-ingot").value
    table.do("step e")
    assert (table.state.tally.haul, table.hero.xp) == (300 + plain, plain)
