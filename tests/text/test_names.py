import pytest

from game import Refused
from game.text.account import epitaph
from game.text.cards import monster_card
from game.text.narrate import explain, narrate
from tests.support.stage import stage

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
