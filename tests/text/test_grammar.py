"""Sentences agree with whatever name fills them."""

import re

import pytest

from game import load_packs
from game.engine import events
from game.engine.events import What, Who
from game.rules.npcs import Shock
from game.text.cards import companions
from game.text.cards.entries import gear_card, monster_card
from game.text.cards.moves import terms, what_it_does
from game.text.log.narrate import narrate
from game.text.templates import is_plural, say
from game.text.words import a_thing, some, terrain_name
from game.world.state.companions import Parting

CONTENT = load_packs()
YOU, BEADLE = Who(1, hero=True, friend=True), Who(2, "beadle")
COLOURS = next(What(x.id) for x in CONTENT.items.values() if x.name == "company colours")


def told(*news):
    return " ".join(line.text for line in narrate(CONTENT, news))


def named(table, name):
    return next(entry for entry in table.values() if entry.name == name)


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (events.AbilityUsed(BEADLE, "after you", YOU, True), "The beadle uses “After you”."),
        (
            events.Landed(BEADLE, "no fidgeting", True),
            "The beadle's “No fidgeting” catches nobody.",
        ),
        (events.Landed(BEADLE, "both claws", False), "The beadle uses “Both claws”!"),
        (events.Foretold(BEADLE, "lights out", "", True, True), "The beadle readies “Lights out”!"),
        (events.BrokenOff(BEADLE, "many hands"), "The beadle's “Many hands” is broken off."),
        (events.Landed(None, "returned sins", False), "“Returned sins” goes off!"),
        (events.Landed(None, "powder keg", False), "The powder keg goes off!"),
        (events.Renewed(COLOURS), "The company colours are a little fresher."),
        (events.Renewed(What("sword")), "The sword is a little fresher."),
        (events.WeaponWorn(BEADLE, "tongs"), "A natural 1: the beadle's tongs are worn."),
        (events.Robbed(YOU, BEADLE, What("rope")), "You snatch the rope from the beadle."),
        (
            events.Robbed(BEADLE, YOU, What("rope")),
            "The beadle snatches the rope from you and runs.",
        ),
        (events.SupplyTraded(YOU, What("ammo")), "Your Supply turns out to be Ammo."),
        (events.Trod(YOU, "snare"), "You set off the snare!"),
        (events.Trod(YOU, "caltrops"), "You tread on the caltrops!"),
        (events.Trod(YOU, "shaft"), "You go over the edge of the shaft!"),
        (events.Trod(YOU, "web"), "You are in the web."),
        (events.Trod(YOU, named(CONTENT.terrains, "glare ice").id), "You are on the glare ice."),
        (events.Unsealed(), "Somewhere, a way opens."),
    ],
)
def test_an_event_in_words(event, text):
    assert told(event) == text


def test_a_sign_names_its_trap_in_the_right_number():
    assert (
        say("event.sign_noticed", name=terrain_name(CONTENT.terrains["snare"])) == "It is a snare."
    )
    assert say("event.sign_noticed", name="caltrops") == "They are caltrops."


def test_a_keepsake_may_be_plural():
    persona = next(x for x in CONTENT.personas.values() if x.seeks and x.seeks.item == COLOURS.kind)
    fate = companions._fate(CONTENT, Parting("Hob", persona.id, "death", 2), "death", 2)
    assert fate.endswith("The company colours never get back to them.")


def test_an_heirlooms_trick_is_not_just_the_heirlooms_name():
    [trick] = CONTENT.items["hedge-staff"].abilities
    assert told(events.AbilityUsed(YOU, trick.name, YOU, False)) == (
        "Your “Quick draw” comes into play."
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("choir robe", "a choir robe"),
        ("light armour +2", "light armour +2"),
        ("hush mail", "hush mail"),
        ("owl drops", "owl drops"),
        ("assayer's lens", "an assayer's lens"),
        ("union card", "a union card"),
        ("Tonic of Health", "a Tonic of Health"),
        ("Drowned Bell", "the Drowned Bell"),
        ("dragon's last egg", "the dragon's last egg"),
        ("first coin of the hoard", "the first coin of the hoard"),
    ],
)
def test_a_thing_has_the_article_that_it_needs(name, text):
    assert a_thing(CONTENT, What(named(CONTENT.items, name).id)) == text


@pytest.mark.parametrize(
    "text",
    ["lava", "fire", "iron bars", "a portcullis", "a bed of puffballs", "a snare", "a hoist"],
)
def test_terrain_has_the_article_that_it_needs(text):
    assert terrain_name(named(CONTENT.terrains, text.removeprefix("a "))) == text


def test_number_goes_by_the_head_of_a_name():
    plurals = ["shelves of jam", "stairs down", "milk teeth", "the old bones (5 GP)"]
    singulars = ["bag of teeth", "ivory abacus", "portcullis", "the ship in a bottle", "Sam's", ""]
    assert [name for name in plurals + singulars if is_plural(name)] == plurals
    assert [some(name, 2) for name in ("still wife", "old potato")] == [
        "2 still wives",
        "2 old potatoes",
    ]


def test_no_card_of_the_core_has_a_known_slip():
    lines = [line for x in CONTENT.monsters.values() for line in monster_card(CONTENT, x)]
    lines += [line for x in CONTENT.items.values() for line in gear_card(CONTENT, x)]
    lines += [companions.persona_facts(CONTENT, x) for x in CONTENT.personas.values()]
    lines += [what_it_does(CONTENT, x) for x in CONTENT.moves.values()]
    slips = re.compile(
        r"\b((?<!\d\+)1 (slots|turns|rounds|steps)|2 times a|mmune to (stuck|ice-)"
        r"|being \w+ing\b|are beast\b"
        r"|(if|unless) (hero|named|fungus)|bower-lamp|(with|by) spoil heap|you alight [^)]*them)"
    )
    assert [line for line in lines if slips.search(line)] == []


def test_a_move_that_is_due_is_not_in_0():
    assert terms(CONTENT.moves["guide"], 0, 0) == "It comes at any moment."
    assert terms(CONTENT.moves["guide"], 1, 0) == "It comes in 1 round."


def test_each_morale_roll_says_what_it_is_for():
    held = events.MoraleRolled(BEADLE, Shock.FIRST_WOUND, (1, 1), 0, 7, False)
    broke = events.MoraleRolled(BEADLE, Shock.OUTMATCHED, (6, 6), 0, 7, True)
    assert told(held, broke) == (
        "The beadle stands firm at the first Wound. The beadle's nerve breaks at the odds."
    )
