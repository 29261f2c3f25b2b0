import json

import pytest

from game import load_packs
from game.cli.main import main
from game.play.commands import Hire, Rest, Step, Strike, Talk
from game.play.live_run import LiveRun
from game.tools.bots.careful import Careful
from game.tools.bots.estimates import Style
from game.tools.bots.fighting.tactics import Tactics
from game.tools.bots.handicaps import going_without
from game.tools.bots.policies import Aid, Player, Policy
from game.tools.simulation.comparison import gap
from game.tools.simulation.measures import Meter
from game.tools.simulation.sim import bot_for, play, play_by_bot
from game.world.grid.geometry import Direction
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
    table = hall("F@.d", d="dog", gear=["sling", "ammo"])
    table.state.fight.round = rounds
    wishes = Tactics(table.run.content, Style.RANGED, Player()).wishes(table.view)
    assert (Step(Direction.W) in wishes) is backs_off


def test_sim_compares_players_on_the_same_seeds(capfd):
    call = ["sim", "--policy", "reckless", "--runs", "2", "--against", "reckless"]
    assert main([*call, "--json"]) == 0
    report = json.loads(capfd.readouterr().out)
    [same] = report["against"]
    assert (same["policy"], same["lead"], same["runs"]) == ("reckless", 0, report["runs"])
    assert all(run["measures"]["steps"] and run["measures"]["kinds_met"] for run in report["runs"])
    assert main(call) == 0
    assert "On the same seeds" in capfd.readouterr().out


def test_only_a_careful_bot_can_go_without_something(capfd):
    assert main(["sim", "--policy", "masher", "--without", "talk"]) == 2
    assert "only a careful bot" in capfd.readouterr().err


def test_a_gap_is_measured_seed_by_seed_and_is_never_certain():
    first, other = [True] * 60 + [False] * 40, [True] * 40 + [False] * 60
    found = gap(first, other)
    assert (found.wins, found.lead, round(found.margin, 3)) == (0.4, -0.2, 0.079)
    assert gap(first, first).margin == 0.03


def test_a_bot_without_an_aid_plays_its_next_wish_or_the_same_one_unpushed():
    table, wishes = hall("@d", d="dog"), [Hire(1, "fighter"), Talk(2, "feed", 1), Strike(2, 1)]

    def left(aid):
        return list(going_without(aid, table.run.content, table.view, iter(wishes)))

    assert left(Aid.PUSH) == [wishes[0], Talk(2, "feed"), Strike(2)]
    assert left(Aid.TALK) == [wishes[0], wishes[2]]
    assert left(Aid.HIRELINGS) == wishes[1:]


def test_damage_is_credited_to_whoever_dealt_it_in_attack_or_defence():
    table, meter = hall("@oF", o="great-olm"), Meter()
    before = table.view
    table.load(attack=[15, 15, 2], defence=[2, 2, 15], death=[6] * 9).do("step e")
    meter.note(before, table.view)
    assert (meter.measures.hero_damage, meter.measures.party_damage) == (6, 9)


def test_the_masher_plays_a_sprint_to_its_end_and_never_pushes_an_attack_or_talks(monkeypatch):
    run, sent = LiveRun("mash"), []
    apply = run.apply
    monkeypatch.setattr(run, "apply", lambda command: (apply(command), sent.append(command))[0])
    list(play_by_bot(run, bot_for(Player(Policy.MASHER), run.content, run.view())))
    assert run.ending
    assert not any(isinstance(command, Talk) or getattr(command, "push", 0) for command in sent)
