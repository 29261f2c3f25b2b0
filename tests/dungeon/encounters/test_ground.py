"""An encounter's ground, from one time to the next."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.dungeon.encounters.ground import size, vary
from game.packs.checks.encounter_checks import TALLEST
from game.packs.definitions import WALL
from game.packs.load import load_packs
from game.rules.chance import Stream

ENCOUNTERS = load_packs().encounters


def grounds(encounter, count=12):
    return [vary(encounter, load_packs(), Stream("ground", n)) for n in range(count)]


@pytest.mark.parametrize("encounter", ENCOUNTERS.values(), ids=ENCOUNTERS)
def test_it_is_never_the_same_twice_and_keeps_its_cast_and_its_walls(encounter):
    varied, drawn = grounds(encounter), Counter("".join(encounter.map))
    assert len({frozenset(ground.signs.items()) for ground in varied}) == len(varied)
    single = ["<", ">", *(x.at for x in encounter.stakes)]
    single += [sign for sign, position in encounter.legend.items() if position.part]
    holes = {stake.to for stake in encounter.stakes}
    for signs, further, _ in varied:
        (width, height), counts = size(signs), Counter(signs.values())
        assert len(signs) == width * height
        assert height <= TALLEST
        assert [counts[sign] for sign in single] == [drawn[sign] for sign in single]
        rim = {s for (x, y), s in signs.items() if x in (0, width - 1) or y in (0, height - 1)}
        assert rim <= {WALL, "<", ">", *holes}
        assert set(further.values()) <= {-1, 0, 1}


def test_with_no_changes_it_is_as_drawn_or_upside_down():
    encounter = replace(ENCOUNTERS["black-rite"], changes=0)
    drawings = {
        tuple("".join(signs[x, y] for x in range(13)) for y in range(9))
        for signs, *_ in grounds(encounter)
    }
    assert drawings == {tuple(encounter.map), tuple(encounter.map[::-1])}


def test_a_stake_that_only_a_fight_can_reach_keeps_its_fuse():
    rite = ENCOUNTERS["black-rite"]
    rows = ("#######", "#####Q#", "#####H#", "<..W..>", "#######")
    ground = vary(replace(rite, map=rows, changes=0), load_packs(), Stream("walled"))
    assert ground.steps == {"W": 2, ">": 5}
