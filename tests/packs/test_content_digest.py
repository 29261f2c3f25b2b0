"""What identifies content and runs is what affects play."""

from copy import deepcopy

import pytest

from game import load_packs
from game.engine import events
from game.packs.load import load_tables
from game.packs.problems import PackError
from game.play.live_run import LiveRun
from game.storage.replays import replay
from tests.support.saves import WIN
from tests.support.stage import hall

_WORDS = {
    "name", "description", "sound", "smell", "sign", "remark", "sight", "label", "text",
    "or_else", "offer", "thanks", "plea",
}  # fmt: skip


def reworded(value, key=""):
    """With every name and sentence the same, and every colour too."""
    if isinstance(value, dict):
        return {k: reworded(part, k) for k, part in value.items()}
    if isinstance(value, list):
        return [f"N{n}" if key == "names" else reworded(part) for n, part in enumerate(value)]
    if key in ("color", "background", "light_color"):
        return "red"
    return "thing" if key in _WORDS else "?" if key == "glyph" else value


def with_pack(tmp_path, text):
    (path := tmp_path / "pack.toml").write_text(text, "utf-8")
    return load_packs([path])


def test_no_word_glyph_or_colour_changes_the_digest_or_a_runs_hash():
    stock = load_packs()
    other = load_tables(reworded(stock.source), checked=True)
    assert other.monsters["dog"].attacks[0].name == "thing"
    assert other.digest == stock.digest
    recorded = replay.read(WIN)
    runs = [LiveRun(recorded.header.seed, content=content) for content in (stock, other)]
    for entry in recorded.entries[:700]:
        for run in runs:
            run.apply(entry.do)
    assert runs[0].hash == runs[1].hash


@pytest.mark.parametrize(
    ("keys", "same"),
    [
        ('description = "Un cane."', True),
        ('weight = "10"', True),
        ('talk = { greets = "Bau." }', True),
        ('talk = { deaf_to = ["feed"] }', False),
        ('attacks = [{ id = "jaws", name = "morso", damage = DAMAGE, type = "pointed" }]', True),
        ('attacks = [{ name = "bite", damage = 9 }]', False),
        ("skill = 9", False),
        ('wants = ["bones"]', False),
    ],
)
def test_only_a_change_to_play_changes_the_digest(tmp_path, keys, same):
    damage = str(load_packs().monsters["dog"].attacks[0].damage)
    text = f'[monster.dog]\nextends = "dog"\n{keys.replace("DAMAGE", damage)}'
    assert (with_pack(tmp_path, text).digest == load_packs().digest) == same


@pytest.mark.parametrize(("ids", "uses"), [(("", ""), 2), (('id = "x",', 'id = "x",'), 1)])
def test_abilities_are_told_apart_by_id_and_not_by_name(tmp_path, ids, uses):
    trick = 'name = "hex", on = "action", range = 5, uses = 1, effects = [{ do = "stress" }]'
    abilities = ", ".join(f"{{ {given} {trick} }}" for given in ids)
    with_pack(tmp_path, f'[monster.hag]\nextends = "dog"\nabilities = [{abilities}]')
    table = hall("@..h", h="hag", packs=[tmp_path / "pack.toml"])
    table.do("wait", "wait", "wait")
    assert len(table.all(events.AbilityUsed)) == uses


def test_content_that_was_checked_when_stored_is_not_held_to_todays_limits():
    tables = deepcopy(load_packs().source)
    tables["monster"]["dog"] |= {"skill": 15, "name": "d" * 41, "group": 0}
    assert load_tables(tables, checked=True).monsters["dog"].skill == 15
    with pytest.raises(PackError, match="from 0 to 14"):
        load_tables(tables, checked=False)
