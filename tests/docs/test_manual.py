import re
from pathlib import Path
from typing import get_args

from docs.generate import rules_page
from game import load_packs
from game.packs.effects import Effect
from game.play.commands import Command
from game.text.words import messages

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def example(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_rules_page_is_up_to_date():
    assert page("rules") == rules_page()


def test_every_rule_that_the_log_opens_exists():
    ids = {name for section in messages("rules")["section"] for name in section["rules"]}
    assert set(messages()["rules"].values()) <= ids


def test_the_example_pack_loads(tmp_path):
    (tmp_path / "toad.toml").write_text(example("packs", "toml"))
    content = load_packs([tmp_path / "toad.toml"])
    assert content.monsters["cave-toad"].abilities[0].name == "glue"
    assert "hot-foot" in content.spells


def test_the_python_example_runs(capsys):
    exec(example("commands", "python"), {})
    assert "None" in capsys.readouterr().out


def test_every_command_and_effect_is_listed():
    for kind in Command.__subclasses__():
        assert f"`{kind.__name__.lower()}" in page("commands")
    for effect in get_args(Effect):
        assert f"`{effect.__struct_config__.tag}`" in page("packs")
