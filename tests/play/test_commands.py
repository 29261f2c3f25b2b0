from copy import deepcopy
from enum import Enum

import pytest
from msgspec.structs import fields

from game import Refused
from game.play.commands import Command, Name, Step, Strike, parse
from game.play.live_run import LiveRun
from game.world.grid.geometry import Direction
from tests.support.saves import encoded
from tests.support.stage import stage, village

KINDS = Command.__subclasses__()


def examples(kind, numbers):
    """Commands of this kind with each of these numbers, and each choice of a word."""
    for n, number in enumerate(numbers):
        values = {}
        for field in fields(kind):
            words = list(field.type) if issubclass(field.type, Enum) else ["sword", "torch", "x"]
            values[field.name] = number if field.type is int else words[n % len(words)]
        yield kind(**values)


def fight():
    return stage("######\n#F@d.#\n#.+'.#\n######", d="dog", gear=["dagger", "sling", "supply"]).run


def sanctuary():
    return stage("######\n#@B_.#\n######", gear=["light-armor", "torch"]).run


PLACES = [lambda: village().run, fight, sanctuary]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_round_trips_through_its_text(kind):
    for command in examples(kind, range(8)):
        assert parse(str(command)) == command


def test_typing_is_forgiving_but_a_name_keeps_its_case():
    assert parse("  STEP  Ne \r\n") == Step(Direction.NE)
    assert parse("strike 4 PUSH=2") == Strike(4, 2)
    assert parse(str(Name("Old Ilse=2"))) == Name("Old Ilse=2")


@pytest.mark.parametrize(
    "text",
    [
        *("", "dance", "step", "step up", "step n n", "wait 3", "name", "strike -1", "strike ²"),
        *("strike 1 2", "strike 1 push=", "strike 1 push=1=2", "strike 1 shove=1", "\0"),
    ],
)
def test_nonsense_is_refused(text):
    with pytest.raises(Refused, match=r"unknown-command|bad-arguments"):
        parse(text)


@pytest.mark.parametrize("place", PLACES)
def test_a_refused_command_changes_nothing(place):
    run = place()
    before, reasons = encoded(run), set()
    for command in (c for kind in KINDS for c in examples(kind, [*range(12), 999])):
        if run.refusal(command):
            with pytest.raises(Refused) as caught:
                run.apply(command)
            reasons.add(caught.value.reason)
        assert encoded(run) == before, command
    assert len(reasons) > 5


@pytest.mark.parametrize("place", PLACES)
def test_every_legal_command_is_accepted(place):
    run = place()
    assert run.legal()
    for text in run.legal():
        twin = LiveRun.resume(deepcopy(run.progress()), run.content)
        twin.apply(text)
        assert (twin.commands, twin.hash != run.hash) == (1, True)


def test_the_dead_do_nothing():
    table = stage("####\n#@d#\n####", d="dog")
    table.load(attack=[2], defence=[19], death=[1]).do("step e")
    assert (table.run.ending, table.run.legal()) == ("died", [])
    with pytest.raises(Refused, match="run-is-over"):
        table.do("wait")
