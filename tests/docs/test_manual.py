import re
import tomllib
from pathlib import Path
from textwrap import dedent
from typing import get_args

import pytest

from docs.generate import rules_page
from docs.reference import reference_page
from game.packs import definitions, effects, powers
from game.packs.definitions import vaults
from game.packs.effects import Effect
from game.packs.load import load_with_problems
from game.packs.occasions import Occasion
from game.play.commands import Command
from game.play.commands.base import verb_of
from game.storage.settings import Settings
from game.text.cards.pack_keys import descriptions
from game.text.templates import messages
from game.tools.authoring.pack_warnings import pack_warnings
from game.tools.osr.convert import import_osr
from game.ui.keymap import DEFAULTS, RUNS, STEPS

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def examples(language):
    texts = (
        path.read_text("utf-8") for path in (DOCS.parent / "README.md", *sorted(DOCS.glob("*.md")))
    )
    return [
        dedent(x) for text in texts for x in re.findall(rf"```{language}\n(.*?) *```", text, re.S)
    ]


@pytest.mark.parametrize("name", ["architecture", "storage"])
def test_every_source_file_that_is_named_exists(name):
    root = DOCS.parent
    named = re.findall(r"`((?:\w+/)*\w+\.py|(?:\w+/)+\w+\.toml)`", page(name))
    homes = (root, root / "game", root / "game" / "dungeon")
    assert named
    assert [path for path in named if not any((home / path).exists() for home in homes)] == []


def test_the_rules_page_is_up_to_date():
    assert page("rules") == rules_page()


def test_every_rule_that_the_log_opens_exists():
    ids = {name for section in messages("rules")["section"] for name in section["rules"]}
    assert set(messages()["rules"].values()) <= ids


def test_the_reference_is_up_to_date_and_no_description_is_for_a_key_that_is_gone():
    assert page("reference") == reference_page()
    classes = vars(definitions) | vars(effects) | vars(powers) | vars(vaults)
    for name, table in descriptions().items():
        keys = Occasion if name == "Occasion" else classes[name].__struct_fields__
        assert table.keys() <= {"_", *keys}


@pytest.mark.parametrize("text", examples("toml"), ids=lambda text: text.split()[0])
def test_every_example_pack_loads_with_no_warning(tmp_path, text):
    (path := tmp_path / "example.toml").write_text(text, "utf-8")
    loaded = load_with_problems([path])
    assert [*loaded.problems, *pack_warnings(loaded)] == []


def test_the_example_stat_blocks_convert():
    [text] = examples("text")
    assert list(tomllib.loads(import_osr(text).pack)["monster"]) == ["goblin", "ogre"]


def test_the_python_example_runs(capsys):
    exec(examples("python")[0], {})
    assert "None" in capsys.readouterr().out


def test_every_command_and_effect_is_listed():
    for kind in Command.__subclasses__():
        assert f"`{verb_of(kind)}" in page("commands")
    for effect in get_args(Effect):
        assert f"`{effect.__struct_config__.tag}`" in page("reference")


def test_every_action_and_setting_is_listed():
    for name in (*DEFAULTS.keys() - STEPS.keys() - RUNS.keys(), *Settings.__struct_fields__[1:]):
        assert re.search(rf"`\[?{name}\]?`", page("playing"))
