from typing import get_args

import pytest
from msgspec.structs import fields

from game import load_packs
from game.engine.effects import handlers
from game.packs.effects import BaseEffect, Effect, PlaceEffect, Secret, Standing
from game.play.live_run import LiveRun
from game.rules.dice import Dice
from game.rules.rolls import Attribute
from game.text.cards.entries import gear_card, item_summary, monster_card, monster_stats
from game.text.cards.powers import effect_text
from game.world import make

CONTENT = load_packs()
VALUES = {
    "amount": Dice(2, 6),
    "faction": "knockers",
    "condition": "stuck",
    "attribute": Attribute.STR,
    "monster": "dog",
    "steps": Dice(bonus=9),
    "item": "rope",
    "spell": "bolt",
    "what": Secret.MAP,
    "terrain": "moss",
    "turns": 2,
    "text": "Hello.",
    "flag": "rung",
    "goes": 1,
    "rounds": 3,
    "percent": 50,
}


def test_every_effect_can_be_written_in_a_pack():
    assert set(get_args(Effect)) == set(
        BaseEffect.__subclasses__() + PlaceEffect.__subclasses__()
    ) - {PlaceEffect}


@pytest.mark.parametrize("kind", get_args(Effect))
def test_every_effect_has_a_handler_and_a_description(kind):
    required = {field.name: VALUES[field.name] for field in fields(kind) if field.required}
    if kind is Standing:
        required["amount"] = 2
    text = effect_text(kind(**required), CONTENT, "them")
    assert text
    assert "{" not in text
    assert "amount" not in required or str(required["amount"]) in text
    apply = handlers.apply_to_place if issubclass(kind, PlaceEffect) else handlers.apply
    assert apply.dispatch(kind) is not apply.dispatch(object)


@pytest.mark.parametrize("species", CONTENT.monsters.values(), ids=CONTENT.monsters)
def test_a_monster_card_tells_every_attack_and_ability(species):
    card = "\n".join([monster_stats(species), *monster_card(CONTENT, species)])
    assert f"Skill {species.skill}" in card
    assert all(part.name.lower() in card.lower() for part in species.attacks + species.abilities)
    assert "{" not in card


def test_every_item_has_a_card():
    state = LiveRun("cards").progress().state
    for gear in CONTENT.items.values():
        card = "\n".join([*gear_card(CONTENT, gear), item_summary(CONTENT, make.item(state, gear))])
        assert card.strip(), gear.id
        assert "{" not in card
        assert not gear.slots or f"{gear.slots} slot" in card
        assert gear.kind != "weapon" or f"amage {gear.damage}" in card
