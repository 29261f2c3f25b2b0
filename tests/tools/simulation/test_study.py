import json

import pytest

from game.cli.main import main
from game.packs.load import load_packs
from game.tools.bots.policies import Player
from game.tools.bots.study_ways import StudyWay
from game.tools.simulation.study import WayResult, study_run
from tests.support.encounters import PACK
from tests.support.stage import with_loops


def test_an_answers_worth():
    answer = WayResult(stake=0.8, harm=2, stress=1, spent=1, death=0.1, companions=0.2)
    assert answer.worth == pytest.approx(0.8 - 0.3 - 0.2 - 0.1)


def test_each_way_keeps_to_its_means():
    [case] = study_run(Player(), "trial", load_packs([PACK]), "study", forks=3)
    assert (case.encounter, case.depth, list(case.answers)) == ("runner", 1, list(StudyWay))
    assert case.answers[StudyWay.LEAVE].stake == 0
    assert case.answers[StudyWay.TALK].stake > 0 and case.answers[StudyWay.TALK].harm == 0
    assert case.answers[StudyWay.STRESS].stake > case.answers[StudyWay.LEAVE].stake


def test_it_stops_at_plain_fights_too_and_leaves_the_run_as_it_was():
    cases = study_run(Player(), "sprint", with_loops(load_packs()), "study", forks=1)
    assert {case.encounter for case in cases} == {None}
    assert [case.homeward for case in cases] == sorted(case.homeward for case in cases)
    assert all(answer.stake == 0 for case in cases for answer in case.answers.values())


def test_the_command_gives_a_list(capsys):
    call = ["sim", "--study", "--runs", "1", "--mode", "trial", "--pack", str(PACK), "--json"]
    assert main(call) == 0
    [case] = json.loads(capsys.readouterr().out)["study"]
    assert list(case) == ["seed", "style", "depth", "homeward", "encounter", "best", "answers"]
    assert list(case["answers"]["tab"]) == [
        "stake", "harm", "stress", "spent", "death", "companions",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--encounter", "idol-runner"], "--encounter goes with --study"),
        (["--study", "--encounter", "x"], "there is no encounter 'x'"),
        (["--study", "--policy", "masher"], "--study takes the careful bot"),
    ],
)
def test_a_call_that_makes_no_sense_is_refused(flags, why, capsys):
    assert main(["sim", *flags]) == 2
    assert why in capsys.readouterr().err
