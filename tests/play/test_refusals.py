"""A refusal depends only on the view."""

import random
from itertools import product

import pytest

from game.engine.context import Context
from game.gm import rounds
from game.play.commands import parse
from game.world.grid.geometry import Direction
from game.world.state.creatures import Mood
from tests.support.stage import hall

WIDTH, HEIGHT = 12, 3


def reason(table, command):
    refused = table.run.refusal(parse(command))
    return refused and (refused.reason, refused.details)


def test_fight_16_aiming_does_not_find_an_invisible_monster_beyond_its_tell():
    table = hall("@.......s..", "...........", s="shimmer", mood=Mood.ASLEEP).knowing("bolt")
    assert [reason(table, f"cast bolt x=9 y={y}") for y in (1, 2)] == [("nobody-there", {})] * 2


def test_fight_16_a_tell_can_be_aimed_at():
    table = hall("@...s", s="shimmer", mood=Mood.ASLEEP).knowing("bolt")
    assert reason(table, "cast bolt x=5 y=1") is None


def test_fight_16_an_overlooked_secret_door_refuses_a_step_as_a_wall_does():
    table = in_haste(hall("@S.", S="secret-door"))
    assert table.refused("step e") == table.refused("step n") == "blocked"


def test_fight_14_fear_does_not_tell_where_an_unseen_foe_is():
    table = hall(".@........d", d="dog", lit=False)
    table.hero.conditions, table.hero.sources = {"frightened": 5}, {"frightened": table["d"].id}
    assert reason(table, "step e") is None


def in_haste(table):
    table.state.hurried_since = 0
    table.world.floor.known.codes[:], table.world.floor.signs = 0, []
    table.world.forget_map()
    rounds.refresh_sight(Context(table.world, table.dice))
    return table


def with_secrets(secrets, *, lit, gear, spells):
    rows = [["."] * WIDTH for _ in range(HEIGHT)]
    rows[1][0] = "@"
    for (x, y), letter in secrets.items():
        rows[y][x] = letter
    legend = {"s": "shimmer", "d": "dog", "t": "deadfall", "w": "web", "i": "sword"}
    table = hall(*map("".join, rows), lit=lit, mood=Mood.ASLEEP, gear=gear, **legend)
    table.hero.attributes = dict.fromkeys(table.hero.attributes, 8)
    return in_haste(table.knowing(*spells))


@pytest.mark.parametrize("seed", range(8))
def test_fight_16_what_is_unseen_changes_no_refusal(seed):
    chance, content, lit = random.Random(seed), hall("@").world.content, seed % 2 == 0
    spells = list(content.spells)[seed // 2 % 4 :: 4]
    gear = chance.sample([x.id for x in content.items.values() if x.use and x.slots == 1], 8)
    far = list(product(range(7 if lit else 2, WIDTH), range(HEIGHT)))
    secrets = {pos: chance.choice("st" if lit else "sdtwi#+") for pos in chance.sample(far, 12)}
    secrets[1, chance.randrange(HEIGHT)] = "t"
    bare, full = (with_secrets(x, lit=lit, gear=gear, spells=spells) for x in ({}, secrets))
    assert (full.view.monsters, full.view.suspects, full.view.finds) == ((), (), ())
    tiles = list(product(range(1, WIDTH + 1), range(1, HEIGHT + 1)))
    aimed = [*(f"cast {x}" for x in spells), *(f"use {x.id}" for x in bare.hero.inventory)]
    commands = [f"{start} x={x} y={y}" for start in aimed for x, y in tiles]
    commands += [f"toss {bare.hero.inventory[0].id} {x} {y}" for x, y in tiles]
    commands += map(" ".join, product(("step", "force", "pick", "work", "close"), Direction))
    commands += [
        f"{verb} {m.id}" for verb in ("strike", "shoot", "shove") for m in full.world.monsters
    ]
    assert [x for x in commands if reason(bare, x) != reason(full, x)] == []
    assert bare.run.legal() == full.run.legal()
