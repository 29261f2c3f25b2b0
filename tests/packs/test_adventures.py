"""A pack that is a whole adventure: its own floors, goals and words, and no leak."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from game.engine import harm
from game.packs.load import load_packs, load_with_problems
from game.packs.reading.files import shipped
from game.play.live_run import LiveRun
from game.storage.saves.saved_run import SavedRun
from game.tools.authoring.pack_warnings import pack_warnings
from game.tools.authoring.sample_floors import floor_problems
from game.world.grid.geometry import distance
from tests.support.delve import dive, stand
from tests.support.saves import delve, encoded, resumed, without_snapshots
from tests.support.screen import Screen
from tests.support.stage import Table

WRECK = shipped("examples") / "patient-margaret"
MANUAL = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text("utf-8")
[WINDMILL] = re.findall(r'```toml\n(\[pack\]\nid = "windmill".*?)```', MANUAL, re.S)
GOALS = {
    "slay": 'goal = "slay"',
    "escape": 'goal = "escape"',
    "rescue": 'goal = "rescue"\ncaptive = "claim-jumper"',
}


@pytest.fixture
def cellar(pack):
    """On the last floor of the manual's example, alone with whoever the goal names."""

    def arrive(goal):
        content = load_packs([pack(WINDMILL.replace(GOALS["slay"], GOALS[goal]))])
        run = LiveRun("test", mode="windmill", content=content)
        table = Table(run.progress().state, run.content)
        table.state.followers.clear()
        table.hero.hd = 10
        dive(table, 1)
        stand(table, table.world.floor.down).do("descend")
        monsters = table.world.floor.monsters
        monsters[:] = [monster for monster in monsters if monster.quarry]
        table.world.floor.wanderers.clear()
        return table

    return arrive


def go_home(table):
    while table.state.depth and not table.state.ending:
        table.hero.pos = table.world.floor.up
        for follower in table.state.followers:
            follower.pos = beside(table, table.hero.pos)
        table.do("ascend")
    return table.run.ending


def beside(table, pos):
    level = table.world.map
    near = ((pos[0] + x, pos[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1))
    return next(p for p in near if distance(p, pos) == 1 and level.open[p])


def free_the_captive(table):
    [captive] = table.world.floor.monsters
    stand(table, beside(table, captive.pos)).do(f"talk {captive.id} free")
    return table.state.followers[0]


def kill(table, *victims):
    table.run.apply_deed(lambda context: [harm.kill(context, victim, "") for victim in victims])


def test_goal_1_going_home_wins_nothing_while_the_foe_lives(cellar):
    assert not go_home(cellar("slay"))


def test_goal_1_a_slayer_must_still_come_home(cellar):
    table = cellar("slay")
    kill(table, *table.world.monsters)
    assert (table.state.goal_met, table.run.ending) == (True, None)
    assert go_home(table) == "won"


def test_goal_1_a_captive_is_freed_and_brought_home(cellar):
    table = cellar("rescue")
    free_the_captive(table)
    assert go_home(table) == "won"


def test_goal_1_the_run_is_lost_with_the_captive(cellar):
    table = cellar("rescue")
    kill(table, free_the_captive(table))
    assert table.run.ending == "died"


def test_goal_1_the_only_way_to_escape_is_down(cellar):
    table = cellar("escape")
    stand(table, table.world.floor.up).do("ascend")
    assert stand(table, table.world.floor.up).refused("ascend")
    for _ in range(2):
        stand(table, table.world.floor.down).do("descend")
    assert table.run.ending == "won"


@pytest.mark.parametrize("mode", ["sprint", "campaign", "delve"])
def test_nothing_of_an_adventure_is_in_another_mode(mode):
    narrowed, stock = load_packs([WRECK]).for_mode(mode), load_packs().for_mode(mode)
    assert (narrowed.digest, narrowed.packs) == (stock.digest, ())


def test_the_wreck_has_its_floors_in_order_and_none_of_the_mine_in_them():
    run = LiveRun("test", mode="patient-margaret", content=load_packs([WRECK]))
    table = Table(run.progress().state, run.content)
    table.state.followers.clear()
    table.hero.hd = 10
    table.do("depart", "choose 2")
    regions, kinds = [], set()
    while True:
        regions.append((floor := table.world.floor).region)
        kinds |= {monster.kind for monster in floor.monsters}
        if not floor.down:
            break
        floor.monsters.clear()
        stand(table, floor.down).do("descend")
    assert regions == ["weather-deck", "gun-deck", "the-hold"]
    assert "pim" in kinds
    assert kinds & load_packs().monsters.keys() == {"hireling"}  # The pressed man.


@pytest.mark.parametrize("mode", ["patient-margaret", "sprint"])
def test_a_run_is_resumed_and_verified_with_no_pack(deepwick, mode):
    with closing(SavedRun.start("test", load_packs([WRECK]), mode=mode)) as saved:
        delve(saved, 120)
    assert encoded(resumed(saved.folder).run) == encoded(saved.run)
    assert encoded(resumed(without_snapshots(saved.folder)).run) == encoded(saved.run)
    with closing(SavedRun.resume(saved.folder)) as saved:
        saved.apply("abandon")
    assert deepwick("verify", saved.published.replay, "--json").json()["ok"]


def test_the_wreck_is_played_from_the_title_screen():
    screen = Screen().press("a").click("The Patient Margaret")
    assert screen.run.view().mode == "patient-margaret"
    assert "one short of a full crew" in screen.prose


def test_the_first_scene_comes_on_the_first_trip():
    run = LiveRun("test", mode="patient-margaret", content=load_packs([WRECK]))
    run.apply("depart")
    assert run.world.state.road.scene == "pilots-wife"


def test_a_move_with_no_clock_is_warned_of(pack):
    move = '[move.dust]\nname = "dust"\ndepth = 1\nwarning = "Hm."\ntext = "Ah."\nwakes = true'
    [warning] = pack_warnings(load_with_problems([pack(WINDMILL + move)]))
    assert "`clock = 8`" in warning.message


def test_a_slip_in_the_mode_brings_no_false_warnings(pack):
    loaded = load_with_problems([pack(WINDMILL.replace("rumours", "rumors"))])
    assert (len(loaded.problems), list(pack_warnings(loaded))) == (1, [])


def test_the_sandbox_calls_up_a_drawn_floor(pack):
    screen = Screen(packs=[pack(WINDMILL)], sandbox=True)
    screen.shell.mode = "windmill"
    screen.shell.start_run("owl")
    first = screen.run.world.floor
    screen.press("&", *"meal floor", "enter")
    assert screen.run.world.floor is not first
    assert screen.run.world.floor.up == first.up


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("+...>...#", "+.......#", "needs a `>`"),
        ("+..2....+...+", "+..2....#...+", "is walled off"),
        ('guardians = ["great-weevil"]', "", "required where the goal is to slay"),
        ('adventure = "windmill"', 'adventure = "windmil"', "did you mean `windmill`"),
    ],
)
def test_an_adventure_that_cannot_be_won_is_an_error(pack, old, new, words):
    loaded = load_with_problems([pack(WINDMILL.replace(old, new))])
    assert words in " ".join(map(str, loaded.errors or floor_problems(loaded)))
