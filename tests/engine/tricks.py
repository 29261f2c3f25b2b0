"""Stages for the plain monsters of ``tests/support/tricks.toml``."""

from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.engine import events
from game.packs.load import load_packs
from tests.support.stage import hall

PACK = Path(__file__).parents[1] / "support" / "tricks.toml"
LEGEND = {"m": "mutt", "t": "thug", "K": "king", "^": "thorns"}
OURS, THEIRS = [6, 1], [1, 6]
"""Initiative dice."""


@cache
def content():
    return load_packs([PACK])


def yard(*rows, **options):
    """As ``hall``, with ``LEGEND`` given, and the pack loaded once for all the tests."""
    with patch("tests.support.stage.load_packs", lambda _: content()):
        return hall(*rows, **LEGEND | options)


def band(table, letters):
    """Make one group of these, led by the first."""
    members = [monster for letter in letters for monster in table.cast[letter]]
    for monster in members:
        monster.group = members[0].group
    group = table.world.group(members[0])
    group.size, group.leader = len(members), members[0].id
    return table


def hoard(table, letter):
    """All that lies on the floor belongs to these."""
    for lying in table.world.floor.items:
        lying.hoard = table[letter].group
    return table


def say(table, letter, topic):
    return f"talk {table[letter].id} {topic}"


def topics(table, letter):
    prefix = f"talk {table[letter].id} "
    return {command.split()[2] for command in table.run.legal() if command.startswith(prefix)}


def stance(table, letter):
    return table.world.group(table[letter]).reaction


def attacks_by(table, creature):
    return [blow for blow in table.all(events.Attacked) if blow.who.id == creature.id]


def shocks(table):
    return [roll.shock for roll in table.all(events.MoraleRolled)]


def by_round(table, kind):
    """The round of each such event in the news, which must begin in round 1."""
    now, found = 1, []
    for event in table.news:
        now = event.round if isinstance(event, events.Initiative) else now
        found += [now] * isinstance(event, kind)
    return found
