import pytest

from game import Refused, load_packs
from game.text.cards.entries import monster_card
from game.text.log.narrate import explain, narrate
from game.text.story.epitaph_and_feats import epitaph
from game.text.templates import Noun
from game.text.words import some, some_monster, the_monster
from tests.support.stage import hall, stage

NAMES = ["orc [/]", "{0}", "x{who.__class__}", "x 100%s #/#"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_from_a_pack_stays_text(name, tmp_path):
    pack = tmp_path / "odd.toml"
    pack.write_text(f"""
        [monster.odd]
        extends = "dog"
        name = "{name}"
        attacks = [{{ name = "a {name}", damage = 9 }}]
    """)
    table = stage("####\n#@o#\n####", o="odd", packs=[pack])
    content = table.run.content
    news = table.load(attack=[2], defence=[19], death=[1]).do("step e")
    assert f"the {name} hits back" in narrate(content, news)[0].text
    assert f"A {name}: damage 9." in monster_card(content, content.monsters["odd"])
    assert f" {name} in the " in epitaph(content, table.view)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_a_refusal_stays_text(name):
    assert explain(Refused("personal", name=name)) == f"That is {name}'s own."


@pytest.mark.parametrize(
    ("name", "two"),
    [("tallyman", "tallymen"), ("blind pony", "blind ponies"), ("knot of rats", "knots of rats")],
)
def test_plurals(name, two):
    assert some(name, 2) == f"2 {two}"


def test_a_name_that_ends_in_a_plural_owns_with_an_apostrophe():
    assert format(Noun("the knot of rats"), "'s") == "the knot of rats'"


def test_what_is_dodged_is_the_shot():
    table = hall("@...d", d="dog", gear=["bow", "ammo"]).load(attack=[2], defence=[19])
    news = table.do(f"shoot {table['d'].id}")
    assert "dodges your shot" in narrate(table.run.content, news)[0].text


@pytest.mark.parametrize(
    ("kind", "seen", "known"),
    [
        ("dog", "a dog", "the dog"),
        ("comptroller", "the Comptroller", "the Comptroller"),
        ("granny-yew", "Granny Yew", "Granny Yew"),
    ],
)
def test_a_monster_has_the_article_that_its_name_needs(kind, seen, known):
    species = load_packs().monsters[kind]
    assert (some_monster(species), the_monster(species)) == (seen, known)
