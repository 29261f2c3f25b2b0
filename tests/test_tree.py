"""Habits of the source that no linter holds."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

import game
from game.packs.definitions.conditions import PASSIVES
from game.text.templates import messages

ROOT = Path(game.__file__).parent
SOURCES = {path: path.read_text("utf-8") for path in ROOT.rglob("*.py")}


def test_a_public_class_name_has_one_meaning():
    trees = map(ast.parse, SOURCES.values())
    names = Counter(x.name for tree in trees for x in tree.body if isinstance(x, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


@pytest.mark.parametrize("key", PASSIVES)
def test_a_passive_has_words_and_a_rule_that_reads_it(key):
    layers = [ROOT / name for name in ("world", "engine", "gm", "play")]
    rules = [text for path, text in SOURCES.items() if any(map(path.is_relative_to, layers))]
    name = "modifier" if key in ("strength", "dexterity", "will") else key
    assert any(re.search(rf"\.{name}\b", text) for text in rules)
    assert key in messages()["condition"]
