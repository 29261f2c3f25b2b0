"""The frame of the playing screen: header, sidebar, log and the rules between them."""

from game.play.forecast import AttackOption
from game.play.view import View
from game.storage.records.splits import Split
from game.text.templates import percent, say
from game.text.times import clock, gap
from game.text.words import date
from game.ui.controller import Controller
from game.ui.panels import odds, party
from game.ui.panels.log import paint_log
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import Layout, layout
from game.ui.toolkit.spans import Span, clipped, justified, plain, width_of


def paint_hud(frame: Frame, controller: Controller, option: AttackOption | None = None) -> Layout:
    """``option`` is the attack being aimed, if it is not the usual one."""
    places = layout(frame.area)
    divide = places.stage.right
    paint_rules(frame, places)
    frame.write(1, 0, _header(controller, places.stage.width - 2))
    frame.lines(places.sidebar, _sidebar(controller, places.sidebar, option))
    paint_log(frame, places.log, controller)
    frame.write(divide + 2, places.stage.bottom, _timer(controller))
    if controller.view.fight and not controller.view.ending:
        status = _round(controller.view)
        frame.write(divide - width_of(status) - 1, places.stage.bottom, status)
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
    seed = plain(view.seed, theme.FAINT)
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


def _round(view: View) -> list[Span]:
    left = "a step or an action" if view.fight and view.fight.stepped else "a step and an action"
    return [(f" Round {view.fight and view.fight.round}: ", theme.BAD), (f"{left} ", theme.TEXT)]


def _sidebar(controller: Controller, area: Rect, option: AttackOption | None) -> party.Lines:
    view, content, width = controller.view, controller.content, area.width
    rule = plain("─" * (width - 1), theme.RULE)
    lines = party.hero_lines(content, view, width)
    followers = [party.follower_line(content, follower, width) for follower in view.followers]
    foe, sighted = controller.foe, []
    if foe:
        option = option or view.forecast.option(foe.id)
        sighted.append(odds.monster_line(content, foe, width))
        if foe.sneak is not None:
            sighted.append([("Sneak past ", theme.FAINT), (percent(foe.sneak), theme.TEXT)])
        if option and not view.ending and (foe.threatening or foe.id == controller.chosen):
            sighted += odds.odds_lines(view, option, controller.pushes)
    if view.fight and not view.ending:
        sighted += odds.risk_lines(view, option, controller.pushes)
    # The odds come first when room is short.
    room = area.height - len(lines) - len(sighted)
    lines += followers[:room]
    if sighted:
        lines += ([rule] if room > len(followers) else []) + sighted
    others = [odds.monster_line(content, m, width) for m in view.monsters if m is not foe]
    lines += _fitted(others, area.height - len(lines))
    pack = party.pack_lines(content, view.hero, width)
    room = area.height - len(lines) - 1
    if room >= (len(pack) if sighted else min(len(pack), 4)):
        lines += [rule, *_fitted(pack, room)]
    return lines


def _fitted(lines: party.Lines, room: int) -> party.Lines:
    if len(lines) <= room:
        return lines
    return (
        [*lines[: room - 1], plain(f"and {len(lines) - room + 1} more", theme.FAINT)]
        if room > 0
        else []
    )
