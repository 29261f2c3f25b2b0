import json

import pytest

from game import load_packs
from game.cli.main import main
from game.play.commands import Rest, Step, Talk
from game.play.live_run import LiveRun
from game.tools.bots.careful import Careful
from game.tools.bots.estimates import Style
from game.tools.bots.tactics import Tactics
from game.tools.sim import play, play_by_bot
from game.world.geometry import Direction
from tests.support.saves import delve
from tests.support.stage import hall, stage


def test_the_careful_bot_wins_a_sprint_and_rests_and_talks_on_the_way(monkeypatch):
    for n in range(6):
        run, sent = LiveRun(f"delve-{n}"), set()
        apply = run.apply
        monkeypatch.setattr(run, "apply", lambda c, s=sent, a=apply: (a(c), s.add(type(c)))[0])
        *_, last = play_by_bot(run, Careful(run.content, run.view()))
        assert run.ending, f"delve-{n} is stuck"
        if run.ending == "won" and {Rest, Talk} <= sent:
            break
    assert (run.ending, {Rest, Talk} <= sent) == ("won", True)
    assert last.tally.haul > 0


@pytest.mark.parametrize("mode", ["sprint", "campaign"])
def test_the_reckless_bot_plays_to_an_ending_and_the_same_way_twice(mode):
    first, again = (play("reckless", mode, load_packs(), "rash") for _ in range(2))
    assert first == again
    assert first.ending != "stuck"
    assert len(first.hd) == first.depth


def test_sim_prints_a_run_for_each_seed_or_a_report(capfd):
    call = ["sim", "--policy", "reckless", "--runs", "3", "--seed", "Trial"]
    assert main([*call, "--json"]) == 0
    runs = json.loads(capfd.readouterr().out)["runs"]
    assert [run["seed"] for run in runs] == ["trial-0", "trial-1", "trial-2"]
    assert all((run["ending"] == "died") == bool(run["cause"]) for run in runs)
    assert all(run["depth"] >= 1 and run["commands"] > 0 for run in runs)
    assert main(call) == 0
    report = capfd.readouterr().out
    assert all(title in report for title in ("Deaths by floor", "Deaths by cause", "mean HD", "█"))


def test_the_careful_bot_does_not_take_back_what_it_dropped_for_the_prize():
    table = stage("#####\n#@..#\n#####", gear=["dagger", "supply", "supply"], hero={"str": 0})
    table.state.prize, table.hero.gold, table.hero.savings = "deep-wick", 0, 0
    table.do(f"drop {table.give('deep-wick').id}")
    while table.world.free_slots(table.hero) > 2:
        table.give("silver-ingot").value = 5
    table.do("wait")
    delve(table.run, 4)
    assert table.run.ending == "won"


@pytest.mark.parametrize(("rounds", "backs_off"), [(2, True), (100, False)])
def test_an_archer_bot_stops_backing_off_once_a_fight_is_a_stalemate(rounds, backs_off):
    table = hall("F@.d", d="dog")
    table.state.fight.round = rounds
    wishes = Tactics(table.run.content, Style.RANGED).wishes(table.view)
    assert (Step(Direction.W) in wishes) is backs_off
