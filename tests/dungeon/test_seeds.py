import pytest

from game.dungeon.build import build_floor
from game.play.live_run import LiveRun
from tests.support.saves import delve, encoded
from tests.support.survey import SEEDS, digest, survey, survey_apart


def test_the_hash_seed_changes_nothing():
    first, second = (survey_apart(SEEDS[:24], hash_seed) for hash_seed in (1, 2))
    assert first == second
    assert len({result["digest"] for result in first.values()}) == 24
    assert first[SEEDS[0]]["digest"] == digest(survey(SEEDS[0]))


def test_an_earlier_seed_leaves_no_trace():
    first, other, again = (survey(seed).floors for seed in "aba")
    assert first == again != other


@pytest.mark.parametrize(
    ("typed", "seed"), [("  Amber-OWL-41\t", "amber-owl-41"), ("CAFE\u0301 ", "café")]
)
def test_case_and_outer_spaces_do_not_count(typed, seed):
    assert survey(typed) == survey(seed)
    assert encoded(LiveRun(typed, quick=True)) == encoded(LiveRun(seed, quick=True))


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_floors_are_the_same_whatever_the_player_did_first(seed):
    def last_floor(run):
        floor = build_floor(run.progress().state, run.content, run.world.mode.floors)
        monsters = [(m.kind, m.pos, m.mind.mood, m.roller) for m in floor.monsters]
        items = [(i.item.kind, i.item.value, i.pos) for i in (*floor.items, *floor.hidden)]
        return floor.tiles.rows(), floor.legend, floor.wanderers, monsters, items

    busy = LiveRun(seed)
    busy.apply("rest")
    busy.apply("kit")
    delve(busy, 200)
    assert last_floor(busy) == last_floor(LiveRun(seed))
