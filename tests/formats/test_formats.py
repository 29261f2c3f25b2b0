import tomllib
from copy import deepcopy
from pathlib import Path

import pytest

from game.engine.events import Event
from game.play.commands import Command
from game.versions import VERSION
from tests.formats.shapes import ROOTS, advice, compare, describe


@pytest.mark.parametrize("name", ROOTS)
def test_the_code_stores_what_is_written_down(name):
    _, what = advice(name)
    assert not what, what


@pytest.mark.parametrize("base", [Event, Command])
def test_each_tag_and_verb_is_given_and_not_made_from_a_class_name(base):
    tags = [kind.__struct_config__.tag for kind in base.__subclasses__()]
    assert len(set(tags)) == len(tags)
    assert all(tag and tag.islower() for tag in tags)


@pytest.mark.parametrize(
    ("name", "label", "change", "breaks"),
    [
        ("snapshot", "Hero", lambda keys: keys.update(experience=keys.pop("xp")), True),
        ("snapshot", "Hero", lambda keys: keys["xp"].update(default="1"), True),
        ("snapshot", "Hero", lambda keys: keys.update(luck={"type": "int"}), True),
        ("snapshot", "Mind", lambda keys: keys["mood"]["words"].pop(), True),
        ("snapshot", "Mind", lambda keys: keys["mood"]["words"].append("glum"), False),
        ("content", "damage", lambda keys: keys["amount"].update(max=199), True),
        ("content", "damage", lambda keys: keys["amount"].update(max=201), False),
        ("content", "Condition", lambda keys: keys["each_round"]["of"].pop(), True),
        ("events", "died", lambda keys: keys.update(by={"type": "int", "default": "0"}), False),
    ],
)
def test_the_comparison_tells_what_breaks_from_what_is_added(name, label, change, breaks):
    old = describe(name)
    new = deepcopy(old)
    change(new[label])
    assert max(verdict for verdict, _ in compare(old, new)) == breaks


def test_the_version_is_that_of_the_package():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert project["project"]["version"] == VERSION
