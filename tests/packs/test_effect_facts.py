"""Each effect declares what the rest of the game needs to know of it, and lives up to that."""

import pytest
from msgspec.structs import fields

from game.engine.counted_effects import rider
from game.engine.effects import handlers as handlers
from game.packs.effects import EFFECTS, ONE, BaseEffect, InOdds, PlaceEffect
from game.packs.powers import Power
from game.rules.rolls import Attribute
from tests.support.stage import hall

VALUES = {
    "amount": ONE, "steps": ONE, "attribute": Attribute.STR, "condition": "stuck",
    "item": "dagger", "faction": "", "monster": "dog", "what": "map", "spell": "bolt",
    "terrain": "moss", "turns": 2, "text": "Hello.", "flag": "rung", "goes": 1,
    "rounds": 3, "percent": 50,
}  # fmt: skip
every_effect = pytest.mark.parametrize("kind", EFFECTS, ids=lambda kind: kind.__struct_config__.tag)


def example(kind):
    return kind(**{field.name: VALUES[field.name] for field in fields(kind) if field.required})


def test_every_effect_class_is_in_the_vocabulary():
    defined = {*BaseEffect.__subclasses__(), *PlaceEffect.__subclasses__()} - {PlaceEffect}
    assert defined == set(EFFECTS)


@every_effect
def test_one_that_can_be_idle_has_a_test_for_that(kind):
    table = hall("@d.", d="dog")
    if issubclass(kind, PlaceEffect):
        answer = handlers.would_affect_place(example(kind), table.world, table.hero, (2, 1), [])
    else:
        answer = handlers.would_affect(example(kind), table.world, table.hero)
    assert answer is True or (answer is False and kind.facts.may_do_nothing)


@every_effect
def test_the_odds_count_just_those_that_can_kill(kind):
    table = hall("@", hero={"str": 0})
    counted = rider(table.world, Power(effects=(example(kind),)), table.hero) is not None
    assert (
        counted == kind.facts.can_kill == (kind.facts.in_odds in (InOdds.EXACT, InOdds.WHEN_FATAL))
    )


def test_of_effects_on_a_place_only_words_flags_and_the_keepers_change_work_on_the_road():
    placeless = [x for x in EFFECTS if x.facts.on_the_road and issubclass(x, PlaceEffect)]
    assert [kind.__struct_config__.tag for kind in placeless] == ["tell", "flag", "keeper"]
