"""The frame of the playing screen: header, sidebar, log and the rules between them."""

from functools import partial

from game.play.odds.forecast import AttackOption
from game.play.view import MonsterView
from game.storage.records.splits import Split
from game.text.templates import say
from game.text.times import clock, gap
from game.text.words import date
from game.ui.panels.log import paint_log
from game.ui.panels.sidebar.answers import Aim
from game.ui.panels.sidebar.arrangement import sidebar
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.layout import Layout, layout
from game.ui.toolkit.spans import Span, clipped, justified, plain, width_of
from game.world.state.run import Fight


def paint_hud(
    frame: Frame,
    controller: Controller,
    foe: MonsterView | None = None,
    option: AttackOption | None = None,
) -> Layout:
    """``foe`` and ``option`` are what is being looked or aimed at, in the place of the usual."""
    places, view = layout(frame.area), controller.view
    paint_rules(frame, places)
    frame.write(1, 0, _header(controller, places.stage.width - 2))
    top = paint_log(frame, places, controller.log, controller.shell.keymap.label("log"))
    if view.fight and not view.ending:
        status = _round(view.fight)
        row = places.stage.bottom if places.narrow else top
        frame.write(places.stage.right - width_of(status) - 1, row, status)
    side = places.sidebar
    side = side if places.description else side._replace(height=min(side.height, top - side.y))
    _paint_sidebar(frame, places._replace(sidebar=side), controller, foe, option)
    timer = _timer(controller)
    x = frame.area.width - width_of(timer) - 1 if places.narrow else places.sidebar.x
    frame.write(x, places.stage.bottom if places.description else top, timer)
    controller.uncovered = places.map._replace(height=min(places.map.height, top - places.map.y))
    return places


def paint_rules(frame: Frame, places: Layout) -> None:
    for y in {places.stage.bottom, places.log.y - 1}:
        frame.put(0, y, [("─", theme.RULE)] * frame.area.width)
    if not places.narrow:
        for row in frame.rows[: places.stage.height]:
            row[places.stage.right] = ("│", theme.RULE)
        frame.put(places.stage.right, places.stage.height, [("┴", theme.RULE)])


def _header(controller: Controller, width: int) -> list[Span]:
    view, content = controller.view, controller.content
    mode = content.modes[view.mode]
    if view.chart:
        place = f"{content.regions[view.chart.region].name} {view.depth}/{mode.floors}"
    else:
        place = "The road" if view.road else content.villages[mode.village].name
    left = [(place, theme.TITLE), (f"  {date(view.clock)}", theme.FAINT)]
    if view.homeward_bound:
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


def _round(fight: Fight) -> list[Span]:
    steps = fight.spare_steps + (not fight.stepped)
    left = say("words.go-left", steps=steps + 1, before=steps) if steps else say("words.go-ends")
    return [(f" Round {fight.round}: ", theme.BAD), (f"{left} ", theme.TEXT)]


def _paint_sidebar(
    frame: Frame,
    places: Layout,
    controller: Controller,
    pointed_at: MonsterView | None,
    option: AttackOption | None,
) -> None:
    view, area, foe = controller.view, places.sidebar, pointed_at or controller.foe
    if foe and not (option or view.ending) and (foe.threatening or foe.id == controller.chosen):
        option = view.forecast.option(foe.id)
        busy = (view.racing or view.at_threshold or view.in_flight) and not pointed_at
        bears = option and option.ready and not view.at_threshold
        option = None if busy and not (bears or controller.all_odds) else option
    shove = controller.shove if view.fight and not view.ending else None
    aim = Aim(foe, option, shove, controller.pushes, controller.all_odds, controller.shell.keymap)
    rows = sidebar(controller.content, view, area, aim, narrow=places.narrow)[: area.height]
    frame.lines(area, (row.spans for row in rows))
    controller.listed = {y: row.pos for y, row in enumerate(rows, area.y) if row.pos}
    keymap = controller.shell.keymap
    for y, row in enumerate(rows, area.y):
        if key := keymap.key(row.action) if row.action else "":
            frame.hotspots.append(
                (area._replace(y=y, height=1), partial(controller.shell.key, key))
            )
