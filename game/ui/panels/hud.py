"""The frame of the playing screen: header, sidebar, log and the rules between them."""

from game.play.forecast import AttackOption
from game.play.view import MonsterView
from game.storage.records.splits import Split
from game.text.templates import say
from game.text.times import clock, gap
from game.text.words import date
from game.ui.controller import Controller
from game.ui.panels.log import paint_log
from game.ui.panels.sidebar import sidebar
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import Layout, layout
from game.ui.toolkit.spans import Span, clipped, justified, plain, width_of
from game.world.state import Fight


def paint_hud(
    frame: Frame,
    controller: Controller,
    foe: MonsterView | None = None,
    option: AttackOption | None = None,
) -> Layout:
    """``foe`` and ``option`` are what is being looked or aimed at, in the place of the usual."""
    places = layout(frame.area)
    divide = places.stage.right
    paint_rules(frame, places)
    frame.write(1, 0, _header(controller, places.stage.width - 2))
    _paint_sidebar(frame, places.sidebar, controller, foe or controller.foe, option)
    if controller.view.fight and not controller.view.ending:
        status = _round(controller.view.fight, places.stage.width)
        frame.write(divide - width_of(status) - 1, places.stage.bottom, status)
    top = paint_log(frame, places, controller.log, controller.shell.keymap.label("log"))
    frame.write(divide + 2, places.stage.bottom if places.description else top, _timer(controller))
    controller.uncovered = places.map._replace(height=min(places.map.height, top - places.map.y))
    return places


def paint_rules(frame: Frame, places: Layout) -> None:
    divide = places.stage.right
    for y in range(places.stage.height):
        frame.put(divide, y, [("│", theme.RULE)])
    rule = "─" * divide + "┴" + "─" * (frame.area.width - divide - 1)
    frame.put(0, places.stage.bottom, [(glyph, theme.RULE) for glyph in rule])


def _header(controller: Controller, width: int) -> list[Span]:
    view, content = controller.view, controller.content
    mode = content.modes[view.mode]
    if view.chart:
        place = f"{content.regions[view.chart.region].name} {view.depth}/{mode.floors}"
    else:
        place = "The road" if view.road else content.villages[mode.village].name
    left = [(place, theme.TITLE), (f"  {date(view.clock)}", theme.FAINT)]
    if view.has_prize:
        return justified(left, plain("* climb out", theme.GOLD), width)
    seed = (
        plain("practice", theme.ALERT) if controller.practising else plain(view.seed, theme.FAINT)
    )
    roomy = width_of(left) + width_of(seed) < width
    return justified(
        left if roomy else left[:1], clipped(seed, width - width_of(left[:1]) - 2), width
    )


def _timer(controller: Controller) -> list[Span]:
    now = Split(controller.session.played_ms, controller.view.tally.rounds)
    rounds = say("words.rounds", n=now.rounds)
    timer = plain(f" {clock(now.ms, tenths=False)}  {rounds} ", theme.FAINT)
    if lead := controller.race.lead(controller.session.splits, now):
        timer += plain(f"{gap(lead.ms)} ", theme.GOOD if lead.ms < 0 else theme.BAD)
    return timer


def _round(fight: Fight, width: int) -> list[Span]:
    """Initiative is told here, and not in the log."""
    steps = fight.spare_steps + (not fight.stepped)
    left = f"{steps} steps and act" if steps > 1 else "step and act" if steps else "one step or act"
    first = "you first" if fight.hero_first else "foes went first"
    first = first if width > 60 else first.replace(" went", "")
    return [
        (f" Round {fight.round}", theme.BAD),
        (f", {first}: ", theme.FAINT),
        (f"{left} ", theme.TEXT),
    ]


def _paint_sidebar(
    frame: Frame,
    area: Rect,
    controller: Controller,
    foe: MonsterView | None,
    option: AttackOption | None,
) -> None:
    view = controller.view
    if foe and not (option or view.ending) and (foe.threatening or foe.id == controller.chosen):
        option = view.forecast.option(foe.id)
    shove = controller.shove if view.fight and not view.ending else None
    rows = sidebar(controller.content, view, area, foe, option, controller.pushes, shove)
    rows = rows[: area.height]
    frame.lines(area, (row.spans for row in rows))
    controller.listed = {y: row.pos for y, row in enumerate(rows, area.y) if row.pos}
