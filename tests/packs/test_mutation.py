"""Whatever is done to a valid pack, it gives a clear report or a playable game."""

import re
import tomllib
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.gm import sandbox
from game.packs.load import load_with_problems
from game.packs.reading.files import pack_files, shipped
from game.play.live_run import LiveRun
from game.text.log.narrate import narrate
from game.tools.authoring.pack_warnings import pack_warnings
from game.tools.bots.reckless import Reckless
from game.tools.simulation.sim import play_by_bot
from game.ui.pages.mine.sandbox import ConjurePage
from game.ui.panels.codex import CHAPTERS, card

SOURCES = [Path(__file__).with_name("bog.toml"), shipped("starter.toml")]
SOURCES += sorted(shipped("examples").iterdir())
ODD = [
    0,
    1,
    -1,
    2,
    7,
    14,
    20,
    99,
    200,
    10**9,
    True,
    1.5,
    "",
    "none",
    "3",
    "20d10",
    "2X+3",
    "orc [/]",
]
ODD += ["{0}", "犬", "\x1b", "#", [], [1], [9, 2], {}, [{}], "dog", "rock", "door", "stuck", "self"]
ODD += ["tile", "death", "action", "line", "paralysed", "lava", "torch", "fast", "coins"]
SCRAPS = ["", "=", ",", "[", "]", "{", "}", '"', "'''", "\n", "“", "\ufeff", "\0", "#", ".", "x"]


@cache
def text_of(source):
    texts = (path.read_text("utf-8") for path in pack_files(source))
    return "\n".join(texts)


def spots(value):
    """Every table or list, with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from spots(value[key])


def with_other_values(text, random):
    document = tomllib.loads(text)
    for _ in range(random.randint(1, 2)):
        everywhere = list(spots(document))
        holder, key = random.choice(everywhere)
        # A value from the same key elsewhere is the likeliest to load, and so to be played.
        kin = [h[k] for h, k in everywhere if k == key and not isinstance(h[k], dict | list)]
        alike = [odd for odd in ODD if type(odd) is type(holder[key])]
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = tomllib.loads(
                tomli_w.dumps({"v": random.choice(random.choice([kin, alike, ODD]) or ODD)})
            )["v"]
    return tomli_w.dumps(document)


def with_slips(text, random):
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(SCRAPS) + text[at + random.choice([0, 1, 1, 30]) :]
    return text


def play(loaded, random):
    mode = loaded.packs[-1].adventure or "campaign"
    content, written = loaded.content.for_mode(mode), list(loaded.packs[-1].entries)
    present = [
        (kind, content.entries(kind)[name])
        for kind, name in written
        if name in content.source[kind]
    ]
    assert all(card(content, kind, entry) for kind, entry in present if kind in CHAPTERS)
    run = LiveRun("mutant", mode=mode, quick=True, content=content)
    callable_up = [entry for kind, entry in present if kind in ConjurePage.kinds]
    for entry in random.sample(callable_up, min(3, len(callable_up))):
        if not run.ending:
            narrate(content, run.apply_deed(lambda scene, e=entry: sandbox.conjure(scene, e)))
    for view in islice(play_by_bot(run, Reckless(content)), 15):
        narrate(content, view.news)
    assert run.ending or run.legal()


@pytest.mark.parametrize("mutate", [with_other_values, with_slips])
@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
@settings(max_examples=12, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(random=st.randoms(use_true_random=True))
def test_a_mutant_pack_gets_a_clear_report_or_can_be_played(source, mutate, random):
    check(mutate(text_of(source), random), random)


def check(text, random):
    with TemporaryDirectory() as folder:
        path = Path(folder, "mutant.toml")
        path.write_text(text, "utf-8")
        loaded = load_with_problems([path])
    for problem in (*loaded.problems, *pack_warnings(loaded)):
        assert str(problem).isprintable()
        assert problem.file
        assert not re.search(r"Traceback|Error|None", problem.message)
        assert problem.file != str(path) or 0 <= (problem.line or 0) <= text.count("\n") + 1
    if not loaded.errors:
        play(loaded, random)
    return not loaded.errors
