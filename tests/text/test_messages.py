import ast
from enum import Enum
from itertools import product
from pathlib import Path
from string import Formatter
from types import NoneType, UnionType
from typing import get_args, get_origin

import pytest
from msgspec import Struct
from msgspec.structs import fields, replace

import game
from game import load_packs
from game.engine.events import (
    ClockFilled,
    Dashed,
    Event,
    FavourAsked,
    KeepsakeFound,
    KeyedPlaceEntered,
    LoyaltyMoved,
    MoveForetold,
    PlaceEntered,
    RivalsMoved,
    StandingChanged,
    Talked,
    What,
    Who,
    Worked,
)
from game.gm.talk.topics import BY_DEGREES
from game.packs.goals import Goal
from game.packs.occasions import Occasion
from game.packs.reading.files import shipped
from game.play.walks.base import Stop
from game.rules.npcs import Topic
from game.text.log.narrate import narrate
from game.text.log.tones import Tone
from game.text.templates import messages
from game.world.state.rivals import RivalStage

EVENTS = Event.__subclasses__()
CONTENT = load_packs(
    [shipped("examples") / "patient-margaret", Path(__file__).parents[1] / "support" / "keyed.toml"]
)
IDS = {"spell": "bolt", "terrain": "snare", "feature": "moss", "neighbour": "dog", "scene": "cart"}
IDS |= {"monster": "dog", "condition": "stuck", "region": "old-workings", "village": "deepwick"}
IDS |= {"situation": "blackout", "move": "patrol", "company": "widows"}
IDS |= {"persona": "cook", "why": "death", "names": "Hob", "mode": "patient-margaret"}
IDS |= {"vault": "dragons-bed"} | dict.fromkeys(("faction", "raised", "lowered"), "knockers")
IDS |= {"encounter": "idol-runner", "kinds": "dog", "foe": "dog"}
IDS |= {"person": "tib", "topic": "first-forging"}
OWN_IDS = {Worked: {"terrain": "lever"}, KeyedPlaceEntered: {"vault": "crypt", "glyph": "A"}}
SAMPLES = {
    Who: [Who(1, hero=True, friend=True), Who(2, "dog"), Who()],
    What: [What("sword")],
    bool: [False, True],
    int: [1],
    NoneType: [None],
}


def samples(kind, name=""):
    """Values of a type: for an event, every mix of its flags, choices and creatures."""
    if kind in SAMPLES:
        return SAMPLES[kind]
    if kind is str:
        return [IDS.get(name, "sword")]
    if get_origin(kind) is UnionType:
        return [value for option in get_args(kind) for value in samples(option, name)]
    if get_origin(kind) is tuple:
        return [(samples(get_args(kind)[0], name)[0],), ()]
    if issubclass(kind, Enum):
        return [member for member in kind if member != "pet"]  # A pet is never hired.
    assert issubclass(kind, Struct)
    given = [field for field in fields(kind) if field.required or issubclass(kind, Event)]
    mixes = product(*(samples(field.type, field.name) for field in given))
    return [kind(**{f.name: value for f, value in zip(given, mix, strict=True)}) for mix in mixes]


def possible(event):
    """The sample as the game could send it, or None if it could not."""
    event = replace(event, **OWN_IDS.get(type(event), {}))
    match event:
        case MoveForetold(cause=Occasion.STANDING):
            return replace(event, monster="knocker")
        case KeepsakeFound():
            return replace(event, who=Who(2, "hireling", "Hob", friend=True))
        case LoyaltyMoved(names=()) | Dashed(target=None, catch=True):
            return None
        case Talked(topic=Topic.FAVOUR | Topic.GIFT | Topic.BARGAIN) | StandingChanged((), ()):
            return None
        case (
            Talked(topic=Topic.SWAP | Topic.ROB)
            | RivalsMoved(stage=RivalStage.LEAVING | RivalStage.PARTNERS)
        ):
            return None
        case Talked(outright=False) if event.topic not in BY_DEGREES:
            return None
        case ClockFilled(cause) if cause not in (
            Occasion.TIME,
            Occasion.NOISE,
            Occasion.REST,
            Occasion.PRIZE,
            Occasion.FAILED,
        ):
            return None
        case PlaceEntered(place=place) if place not in load_packs().situations["blackout"].settings:
            return None
        case FavourAsked(errand=Goal.ESCAPE):
            return None
        case FavourAsked(errand=Goal.SLAY | Goal.RESCUE):
            return replace(event, subject="dog")
    return event


def refusals():
    """Each reason that the source gives to ``Refused`` or ``require``, with its details."""
    for path in sorted(Path(game.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "Refused",
                "require",
            ):
                for part in ast.walk(node.args[-1]):
                    if isinstance(part, ast.Constant) and isinstance(part.value, str):
                        yield part.value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("kind", EVENTS)
def test_every_event_has_words(kind):
    happenings = [event for event in map(possible, samples(kind)) if event]
    lines = narrate(CONTENT, happenings)
    assert len(lines) == len(happenings) > 0
    for line in lines:
        assert not line.text[0].islower()
        assert not any(slip in line.text for slip in ("{", "None", "Who(", "What(", "  "))


def test_no_message_or_tone_is_for_an_event_that_is_gone():
    tags = {kind.__struct_config__.tag for kind in EVENTS}
    assert messages()["event"].keys() == tags - {"move_foretold", "move_landed"}  # The pack's own.
    assert messages()["tones"].keys() <= tags
    assert set(messages()["tones"].values()) <= set(Tone)


def test_every_refusal_has_a_message_that_it_can_fill_and_none_is_unused():
    used, templates = list(refusals()), messages()["refused"]
    assert {reason for reason, _ in used} == templates.keys()
    for reason, details in used:
        assert {name for _, name, *_ in Formatter().parse(templates[reason]) if name} <= details


def test_every_reason_to_stop_walking_has_a_message():
    assert messages()["stop"].keys() == set(Stop)
