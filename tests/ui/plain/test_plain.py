import re
import subprocess
import sys
from pathlib import Path

from game.rules.rolls import Edge
from game.storage.saves.session import Session
from game.text.log.lines import reasons
from tests.engine.tricks import OURS, yard
from tests.support.listener import Listener
from tests.support.masher import plain_session
from tests.support.saves import listed
from tests.support.stage import stage

CAVE = """
    ####+#####
    #........#
    #.@....d.#
    #<..s....#
    ##########
"""


def seated(table):
    session = plain_session(Session(table.run))[1]
    return lambda line: "\n".join(session.answer(line))


def test_threats_exits_and_things_are_given_by_direction_and_distance():
    heard = seated(stage(CAVE, d="dog", s="sword"))("look")
    assert "1. A dog, hunting; 5 east." in heard
    assert "A door; 2 north and 2 east." in heard
    assert "Stairs up; beside you to the south-west." in heard
    assert "A sword (2 slots); 2 east and 1 south." in heard


def test_a_number_from_the_list_is_walked_to_or_read():
    table = stage(CAVE.replace("d", "."), s="sword")
    say = seated(table)
    number = re.search(r"(\d)\. A sword", say("look"))[1]
    assert "amage 4" in say(f"about {number}")
    assert "Here: a sword" in say(f"go {number}")
    assert "You take the sword" in say("take")


def test_a_spell_is_aimed_from_a_list():
    say = seated(stage(CAVE, d="dog", s="sword").knowing("bolt").load(cast=[20]))
    assert "1. Bolt, 35%" in say("cast")
    assert "1. A dog, hunting; 5 east." in say("bolt")
    assert "You cast Bolt" in say("1")


def test_a_slip_is_answered_and_costs_no_move():
    table = stage(CAVE, d="dog", s="sword")
    say = seated(table)
    assert say("fihgt") == "That is not a command. Try fight."
    assert "a number from the last list" in say("go 99")
    assert table.run.commands == 0


def test_an_empty_menu_offers_only_the_way_back():
    heard = seated(stage(CAVE.replace("d", "."), s="sword"))("talk")
    assert heard.endswith("There is nobody to talk to within 6 tiles.\n1. Back")


def test_a_gentle_sprint_is_won_by_listening_alone():
    argv = [sys.executable, "-m", "game", "play", "--plain", "--seed", "plain-4"]
    argv += ["--pack", str(Path(__file__).parents[2] / "support" / "stroll.toml")]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        heard = Listener(game).play()
    assert b"\x1b" not in heard.encode()
    assert "home, on day" in heard
    [run] = listed()
    assert (run.ending, run.assisted) == ("won", True)


def test_asking_to_rest_does_not_restart_the_run():
    assert "What will you do?" in seated(stage(CAVE, d="dog", s="sword"))("rest")


def test_lines_as_other_programs_write_them():
    argv = [sys.executable, "-m", "game", "play", "--plain", "--quick", "--seed", "1"]
    game = subprocess.run(
        argv, input=b"\xef\xbb\xbfwait\r\ncaf\xe9\nq\nwait\n", capture_output=True
    )
    assert (game.returncode, game.stderr, listed()[0].commands) == (0, b"", 1)


def test_going_somewhere_in_a_fight_goes_round_a_foe():
    table = stage("#######\n#.....#\n#@d..s#\n#######", d="dog", s="sword")
    seated(table)("go sword")
    assert (table.hero.pos, table.run.commands) == ((2, 1), 1)


def test_a_thing_can_be_named_after_its_verb():
    assert "You drop the dagger" in seated(stage(CAVE, d="dog", s="sword"))("drop dagger")


def test_a_trick_that_the_risk_leaves_out_is_named():
    heard = seated(stage(CAVE, d="lode-golem", s="sword"))("odds")
    assert "Could be worse, with: ringing blow." in heard


def test_an_intent_is_told_with_the_steps_that_clear_it():
    say = seated(yard(".....", "@...p", ".....", p="spitter").load(initiative=OURS))
    heard = say("wait")
    assert "You are in its way." in heard
    assert "One step clears it: north, south, north-east and south-east." in heard
    assert "in its way" not in say("north")


def test_a_foe_can_be_shoved_and_the_odds_are_told():
    table = yard("@m^").load(shove=[20])
    say = seated(table)
    assert re.search(r"Shove the mutt: into thorns, \d+%", say("odds"))
    assert "You shove the mutt" in say("shove")


def test_a_break_with_a_hyphen_in_its_name_is_said_whole():
    assert reasons(Edge(breaks=("see-through",)), "Buff ", "Break ") == "Break see-through"


def test_a_hero_who_is_held_fast_is_not_told_to_step_clear():
    table = yard(".....", "@...p", ".....", p="spitter").load(initiative=OURS)
    table.hero.conditions["stuck"] = 999
    assert "You cannot step clear." in seated(table)("wait")
