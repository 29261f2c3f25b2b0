"""The line protocol for programs that play: a command in, one JSON object out."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec
import numpy as np

from game.engine.events import Event
from game.packs.content import Content
from game.play.commands import Refused
from game.play.live_run import LiveRun
from game.play.view import Chart, View
from game.text.log.narrate import explain, narrate


def answer_lines(
    run: LiveRun, lines: Iterable[str], apply: Callable[[str], tuple[Event, ...]] | None = None
) -> Iterator[dict[str, Any]]:
    """A reply at the start, and one after each line. ``apply`` may record the run as it goes."""
    yield _reply(run, run.view().news)
    for line in lines:
        try:
            yield _reply(run, (apply or run.apply)(line))
        except Refused as refused:
            yield _reply(run, (), refused)


def _reply(run: LiveRun, news: tuple[Event, ...], refused: Refused | None = None) -> dict[str, Any]:
    legal = [(str(command), command.chance(run.world)) for command in run.legal_commands()]
    return {
        "events": msgspec.to_builtins(news),
        "text": [line.text for line in narrate(run.content, news)],
        "view": _view(run.view(), run.content),
        "legal": [line for line, _ in legal],
        "chances": {line: chance for line, chance in legal if chance is not None},
        "commands": run.commands,
        "hash": run.hash,
        "ending": run.ending,
        "error": explain(refused) if refused else None,
        "reason": refused.reason if refused else None,
    }


def _view(view: View, content: Content) -> dict[str, Any]:
    plain = {
        name: getattr(view, name)
        for name in view.__struct_fields__
        if name not in ("chart", "forecast", "news")
    }
    chart = _chart(view.chart, content) if view.chart else None
    return dict(msgspec.to_builtins(plain | {"chart": chart, "odds": _odds(view)}, str_keys=True))


def _chart(chart: Chart, content: Content) -> dict[str, Any]:
    kinds = [content.terrains.get(name) for name in chart.legend]
    glyphs = np.array([kind.glyph if kind else " " for kind in kinds])
    walkable = set(glyphs[chart.terrain[chart.passable | chart.shut]])
    return {
        "region": chart.region,
        "map": ["".join(row) for row in glyphs[chart.terrain.T]],
        "blocked": "".join(sorted(set(glyphs[chart.terrain.ravel()]) - walkable - {" "})),
        "visible": ["".join(row) for row in np.where(chart.visible.T, "1", "0")],
        "up": chart.up,
        "down": chart.down,
    }


def _odds(view: View) -> dict[str, Any]:
    forecast = view.forecast
    attacks = [
        {"command": f"{option.way} {option.target}" + (" push=1" if push else "")}
        | msgspec.structs.asdict(option.chances(push))
        for option in forecast.options
        if option.ready and option.way != "throw"
        for push in range(min(1, view.hero.free_slots) + 1)
    ]
    return {
        "attacks": attacks,
        "wait": forecast.risk_of_waiting(),
        "back_off": forecast.risk_of_backing_off(),
        "steps": forecast.steps,
        "uncertain": forecast.uncertain,
        "not_counted": forecast.not_counted,
    }
