import pytest

from game.engine import events
from game.packs.definitions import Trap
from game.packs.effects import PlaceEffect
from game.text.log.narrate import narrate
from game.world.state.creatures import Mood
from game.world.state.run import Road
from tests.support.delve import a_delve
from tests.support.stage import hall, village
from tests.support.workshop import CONTENT, MANY, each, idle

TRAPS = [terrain for terrain in CONTENT.terrains.values() if isinstance(terrain, Trap)]
STOCKED = [trap for trap in TRAPS if trap.depth]
CHOICES = [
    pytest.param(scene, number, roll, id=f"{scene.id}-{number}-{roll}")
    for scene in CONTENT.scenes.values()
    for number, choice in enumerate(scene.choices, 1)
    for roll in ((19, 2) if choice.roll else (19,))
]


def passage(row, terrain, save):
    """One tile wide, so that there is no way round, with moss to burn and a sleeper to wake."""
    legend = {"^": terrain, "e": "eelfolk", "z": "dog", "m": "moss"}
    table = hall(row, gear=["light-armor", "torch"], **legend).dig("<....")
    table.item("torch").lit = True
    table["z"].mind.mood, table["z"].mind.aware = Mood.ASLEEP, False
    return table.load(save=[save] * MANY)


def trodden(terrain, save=1):
    table = passage("z.+.@^m.........>", terrain, save)
    table.do("step e")
    return table


def test_there_are_at_least_eight_traps_each_with_its_own_sign():
    assert len({trap.sign for trap in STOCKED}) == len(STOCKED) >= 8


@pytest.mark.parametrize(**each("trap", STOCKED))
def test_a_trap_shows_its_sign_from_a_distance(trap):
    table = hall("@+...^", **{"^": trap.id})
    table.do("step e", "step e")
    assert table.one(events.SignNoticed) == events.SignNoticed(trap.id)
    assert trap.sign in [line.text for line in narrate(CONTENT, table.news)][-1]


@pytest.mark.parametrize(**each("trap", TRAPS))
def test_every_effect_of_a_trap_shows(trap):
    assert idle(trap.enter.effects, [trodden(trap.id)], trodden("earth")) == []


@pytest.mark.parametrize(**each("trap", TRAPS))
def test_a_save_spares_the_hero(trap):
    saved = trodden(trap.id, save=20)
    personal = [effect for effect in trap.enter.effects if not isinstance(effect, PlaceEffect)]
    assert saved.first(events.SaveRolled).roll.succeeds
    assert idle(personal, [saved], trodden(trap.id)) == []


@pytest.mark.parametrize(**each("trap", TRAPS))
def test_a_trap_catches_a_hunter(trap):
    def chase(terrain):
        table = passage("z.+.@....m^e..........>", terrain, save=1)
        table["e"].hd = 30
        table.give("torch", table["e"]).lit = True
        table.do("wait")
        return table

    table = chase(trap.id)
    assert table.first(events.Trod).who.kind == "eelfolk"
    assert idle(trap.enter.effects, [table], chase("earth")) == []


@pytest.mark.parametrize(("scene", "number", "roll"), CHOICES)
def test_a_road_choice_has_its_price_and_effects_and_the_journey_goes_on(scene, number, roll):
    def met():
        table = a_delve(mode=scene.only_in) if scene.only_in else village()
        table.load(**{"road-choice": [roll]})
        table.hero.inventory, table.hero.held, table.hero.wearing = [], [], None
        table.hero.hd, table.hero.stress, table.hero.gold, table.hero.wounds = 12, 2, 100, 1
        suit = table.give("heavy-armor")
        table.hero.wearing, suit.dents = suit.id, 1
        table.give("odd-ring").secret = "salamander-ring"
        table.state.road = Road(scene.id, to=0)
        for test in scene.choices[number - 1].given:
            table.state.story.flags[test.flag] = next(filter(test.passes, range(10)))
        return table

    choice, table, control = scene.choices[number - 1], met(), met()
    table.do(f"choose {number}")
    control.hero.gold -= choice.price
    effects = choice.effects if roll == 19 else choice.else_effects
    assert table.view.haven
    assert table.one(events.RoadChosen).worked == (roll == 19)
    if effects:
        assert idle(effects, [table], control) == []
    else:
        assert (table.hero.wealth, table.hero.stress) == (control.hero.wealth, 2)
