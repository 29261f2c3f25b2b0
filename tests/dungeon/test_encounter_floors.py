"""A Sprint's floors, and what other packs' entries do on them."""

from collections import Counter

import pytest

from game.dungeon.build import build_floor
from game.dungeon.encounters.ground import vary
from game.dungeon.encounters.whole_floor import encounters_by_floor
from game.dungeon.regions import guardian_of
from game.gm.creation import new_world
from game.packs.load import load_packs
from game.play.advice.routes import routes
from game.play.fresh_seeds import fresh_seed
from game.play.live_run import LiveRun
from game.rules.chance import Stream
from game.world.grid.geometry import bearing
from game.world.reach import reachable
from tests.support.stage import Table

SEEDS = [f"rooms-{n}" for n in range(40)]


def floors(seed, content=None, mode="sprint"):
    world = new_world(seed, mode, content or load_packs())
    return [build_floor(world.state, world.content, n + 1) for n in range(world.mode.floors)]


def with_pack(tmp_path, text):
    (path := tmp_path / "pack.toml").write_text(text, "utf-8")
    return load_packs([path])


def test_each_floor_has_two_and_the_last_has_the_ransom_and_the_lair():
    content = load_packs()
    for seed in SEEDS:
        built, keeper = floors(seed), guardian_of(seed, content.modes["sprint"], content)
        assert len({scene.encounter for floor in built for scene in floor.stagings}) == 6
        before, lair = built[-1].stagings
        assert keeper.bargain.wants in [wager.errand.subject for wager in before.wagers]
        assert (
            before.sells is None
            or before.wagers[before.sells].errand.subject != keeper.bargain.wants
        )
        assert keeper.id in content.encounters[lair.encounter].keepers
        for floor in built:
            reached = reachable(floor, content, floor.up)
            assert all(reached[pos] for x in floor.stagings for pos in (x.door, x.exit))


@pytest.mark.parametrize(
    ("mode", "owner", "unmet"), [("sprint", None, {"strong-room"}), ("campaign", "campaign", set())]
)
def test_every_encounter_turns_up_and_each_region_has_its_own(mode, owner, unmet):
    content, met = load_packs().for_mode(mode), set()
    for n in range(200):
        floors = encounters_by_floor(f"all-{n}", content.modes[mode], content)
        met |= {encounter.id for floor in floors for encounter in floor}
    assert {x.id for x in content.encounters.values() if x.only_in == owner} - met == unmet
    assert {name for x in content.encounters.values() for name in x.regions} == {*content.regions}


@pytest.mark.parametrize("keys", ['nature = "mindless"', 'nature = "folk"\nspells = ["bolt"]', ""])
def test_a_packs_monster_takes_a_part_with_no_new_key(tmp_path, keys):
    text = '[monster.blob]\nname = "blob"\nglyph = "b"\nskill = 1\nhd = 0\ndepth = [1, 3]\n'
    content = with_pack(tmp_path, f"{text}{keys}\n")
    cast = (m for seed in SEEDS for floor in floors(seed, content) for m in floor.monsters)
    assert Counter(monster.kind for monster in cast if monster.part)["blob"] >= 3


def test_a_packs_vault_is_a_side_room_once_in_a_run(tmp_path):
    text = '[vault.nook]\nname = "nook"\ndepth = [1, 3]\nmap = """\n#####\n#$.m+\n#####\n"""\n'
    content = with_pack(tmp_path, text.replace("#$.m+", "#...#\n#$.m+\n#...#"))
    for seed in SEEDS[:5]:
        first, *rest = floors(seed, content)
        [room] = [room for floor in (first, *rest) for room in floor.rooms if room.vault]
        reached = reachable(first, content, first.up)
        assert [reached[x.pos] for x in first.items if room.holds(x.pos)] == [True]


@pytest.mark.parametrize(("lair", "rooms"), [("", ["strong-room"]), ('lair = "queens-pool"', [])])
def test_a_packs_guardian_has_its_own_vault_or_else_a_plain_lair(tmp_path, lair, rooms):
    text = '[mode.sprint]\nextends = "sprint"\nguardians = ["boss"]\n'
    content = with_pack(tmp_path, f'{text}[monster.boss]\nextends = "dog"\n{lair}\n')
    assert [scene.encounter for scene in floors("boss", content)[-1].stagings[1:]] == rooms


def test_a_mode_that_extends_the_sprint_has_encounters_only_if_it_asks(tmp_path):
    content = with_pack(tmp_path, '[mode.mine]\nextends = "sprint"\n')
    assert not any(floor.stagings for floor in floors("own", content, "mine"))
    state = new_world("own", "mine", content).state
    assert (bool(state.rivals), state.threat, len(content.modes["mine"].systems)) == (True, None, 3)


def test_a_new_seed_is_unlike_the_last():
    content, mode = load_packs(), load_packs().modes["sprint"]

    def rooms(seed):
        return {x.id for floor in encounters_by_floor(seed, mode, content) for x in floor}

    shared = [len(rooms(seed) & rooms(fresh_seed(content, "sprint", [seed]))) for seed in SEEDS[:9]]
    assert sum(shared) <= 3


def test_the_ransom_can_be_reached_in_time():
    for seed in SEEDS[:20]:
        run = LiveRun(seed, quick=True)
        table = Table(run.world.state, run.content)
        for _ in range(2):
            table.hero.pos = table.world.floor.down
            table.do("descend")
        table.state.head_start, scene = 0, table.world.floor.stagings[0]
        outside = (scene.door[0] + (1 if scene.exit[0] < scene.door[0] else -1), scene.door[1])
        table.hero.pos = outside
        table.do(f"step {bearing(outside, scene.door).value}")
        stakes = enumerate(table.view.encounter.stakes)
        [number] = (n for n, stake in stakes if stake.subject in run.content.ransoms)
        ways = [*routes(table.view, number), *routes(table.view, number, dark=True)]
        assert min(way.short for way in ways) <= 0, seed


def test_no_change_to_a_pattern_takes_away_what_its_description_speaks_of():
    content = load_packs()
    shrine = content.encounters["deep-shrine"]
    shafts = [Counter(vary(shrine, content, Stream(seed)).signs.values())["="] for seed in SEEDS]
    assert min(shafts) >= 3
