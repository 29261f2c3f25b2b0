import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_rule_has_a_test_named_for_it():
    page = tomllib.loads((ROOT / "game/text/messages/rules.toml").read_text("utf-8"))
    rules = {rule for section in page["section"] for rule in section["rules"]}
    tested = {
        f"{topic.upper()}-{number}"
        for path in (ROOT / "tests").rglob("test_*.py")
        for topic, number in re.findall(r"^def test_([a-z]+)_(\d+)_", path.read_text("utf-8"), re.M)
    }
    assert rules
    assert sorted(rules - tested) == []
