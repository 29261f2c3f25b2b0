import pytest

from game import load_packs
from game.engine import events
from game.packs.occasions import Occasion
from game.text.cards.companions import fates
from game.text.log.narrate import narrate
from game.world.state.run import Ending, Fate
from tests.support.delve import a_delve, stand
from tests.support.stage import hall

CONTENT = load_packs()
SPOKEN = [
    "hired",
    "deeper",
    "afraid",
    "wounded",
    "kill",
    "pleased",
    "mourns",
    "prize",
    "leaves",
    "death",
]


def with_persona(table, persona, letter="F"):
    table[letter].persona = persona
    return table


@pytest.mark.parametrize("persona", CONTENT.personas.values(), ids=CONTENT.personas)
def test_each_persona_is_whole_and_brief(persona):
    lines = [persona.says.get(occasion) for occasion in SPOKEN]
    assert all(0 < len(line) <= 80 for line in lines)
    assert persona.after
    assert not CONTENT.items[persona.seeks.item].slots


def test_npc_8_what_is_liked_raises_loyalty_and_morale_once_a_floor():
    table = with_persona(hall("F@$$_", **{"$": "coins"}), "cook")
    table["F"].trait = ""
    for _ in range(2):
        table.hero.gold = table.hero.coin = 100
        table.hero.pos = (4, 1)
        table.do("step e")
    assert (table["F"].loyalty, table.world.morale(table["F"])) == (1, 9)


def test_npc_8_only_the_loyal_go_for_a_greater_foe_that_they_fear():
    def attacks(loyalty, hd):
        table = with_persona(hall("@F.z", z="shadow"), "orphan")
        table["F"].skill, table["z"].hd = 9, hd
        table["F"].loyalty, table["F"].hd, table["z"].conditions = loyalty, 30, {"stuck": 9}
        table.do("wait")
        return [e.who.name for e in table.all(events.Attacked)], table.view.followers[0].shrinks

    assert attacks(0, 31) == ([], True)
    assert attacks(1, 31)[0]
    assert attacks(0, 30)[0]


def test_npc_8_devotion_is_a_hit_die_and_the_risk_of_one_blow_is_shown():
    table = with_persona(hall("@Fd", d="dog"), "cook")
    table["F"].trait = ""
    [before] = table.view.followers
    table["F"].loyalty = 2
    [after] = table.view.followers
    assert (before.hd, after.hd) == (1, 2)
    assert 0.3 > before.risk > 3 * after.risk > 0


def test_npc_8_the_wounded_fall_back_until_the_fight_ends():
    table = with_persona(hall("..@Fd", d="dog"), "cook")
    table["F"].hd = table["d"].hd = 30
    table.load(attack=[1], defence=[19]).do("wait")
    assert (table.one(events.FellBack).who.name, table["F"].duty) == ("Hedda", "fall-back")
    table.world.floor.monsters.clear()
    table.do("wait")
    assert table["F"].duty == "follow"


def test_npc_8_the_death_of_one_lowers_the_loyalty_of_the_rest():
    table = with_persona(with_persona(hall("B.@Fd", d="dog"), "cook"), "orphan", "B")
    table["F"].wounds, table["d"].hd = 6, 30
    table.load(attack=[1], defence=[19]).do("wait")
    assert (table["F"].dead, table["B"].loyalty) == (True, -1)


def test_npc_8_no_line_comes_twice():
    table = with_persona(hall("@F.z", z="shadow"), "orphan")
    table["z"].conditions = {"stuck": 99}
    table.do(*["wait"] * 30)
    assert [said.words for said in table.all(events.Spoke)] == ["I might know them. I can't."]


def test_npc_8_the_disaffected_quit_at_a_safe_place_for_good():
    table = with_persona(hall("_@F"), "cook")
    cook = table["F"]
    cook.loyalty = -3
    table.do("step w")
    assert table.one(events.Quit).who.id == cook.id
    assert cook not in (*table.state.followers, *table.state.village.candidates)
    assert fates(CONTENT, table.view) == [f"{cook.name} the cook would follow you no farther."]


def hired():
    table = a_delve()
    table.hero.savings = 100
    table.do(f"hire {table.state.village.candidates[0].id} fighter", "depart")
    table.world.floor.monsters.clear()
    return table, table.state.followers[0]


def test_npc_9_fetching_a_keepsake_wins_devotion_and_a_trait():
    table, hireling = hired()
    quest = CONTENT.personas[hireling.persona].seeks
    find = next(find for find in table.view.finds if find.item.kind == quest.item)
    stand(table, find.pos).do(f"take {find.item.id}")
    assert table.one(events.KeepsakeFound).who.id == hireling.id
    assert hireling.loyalty == 3
    assert quest.gains in [condition.id for condition in table.world.conditions(hireling)]
    table.state.ending = Ending(Fate.WON)
    assert fates(CONTENT, table.view)[0].endswith(CONTENT.personas[hireling.persona].after)


def test_npc_9_going_deeper_without_it_costs_loyalty():
    table, hireling = hired()
    hireling.pos = table.world.floor.down
    stand(table, next(table.world.room_around(hireling.pos, table.world.gait(hireling))))
    table.hero.pos, hireling.pos = table.world.floor.down, table.hero.pos
    table.do("descend")
    assert hireling.loyalty == -2


def test_hero_5_a_death_is_marked_and_comes_off_the_score():
    table = with_persona(hall("_@Fd", d="dog"), "cook")
    cook, table["d"].hd = table["F"], 30
    cook.wounds = 6
    table.load(attack=[1], defence=[19]).do("wait")
    assert "It wants salt." in narrate(CONTENT, [table.one(events.Mourned)])[0].text
    assert table.tile(3) == "cairn-of-a-friend"
    table.world.floor.monsters.clear()
    table.hero.gold = table.hero.coin = 900
    table.do("wait", "step w")
    tally = table.view.tally
    assert (tally.haul, tally.shares, tally.score) == (900, 300, 700)
    assert fates(CONTENT, table.view)[0].startswith(f"{cook.name} the cook lies on floor 1.")


@pytest.mark.parametrize(
    ("standing", "move"),
    [(1, None), (2, "guide"), (5, "camp"), (-2, "toll"), (-4, "price-on-your-head")],
)
def test_folk_5_a_faction_that_has_been_met_acts_on_its_feelings(standing, move):
    table = a_delve()
    table.state.factions.standing = {"knockers": standing, "brood": -8}
    table.state.tally.outwitted["knocker"] = 1
    table.do("depart")
    told = [e for e in table.all(events.MoveForetold) if e.cause is Occasion.STANDING]
    assert [event.move for event in told] == [move] * bool(move)
    assert all("The Knockers have heard" in line.text for line in narrate(CONTENT, told))
