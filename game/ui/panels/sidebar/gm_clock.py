"""What presses on the hero, for the sidebar: the clock, the move that is coming, and rivals."""

from game.packs.content import Content
from game.packs.occasions import Occasion
from game.play.view import View
from game.rules.time import Pace
from game.text.cards.moves import answer_in_brief, due_in_brief
from game.text.cards.rivals import rivals_in_brief
from game.text.pursuit_status import pursuit_in_brief
from game.text.templates import capitalised
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, justified, plain

Lines = list[list[Span]]
_NEARLY_FULL = 2


def threat_line(content: Content, view: View, width: int) -> Lines:
    """How near the company is to its next move; or in the flight, how near the keeper is."""
    if chase := view.pursuit:
        ink = theme.BAD if chase.goes <= _NEARLY_FULL else theme.ALERT
        keeper = plain(content.monsters[chase.keeper].name, ink)
        return [justified(keeper, plain(pursuit_in_brief(chase), ink), width - 1)]
    if view.threat is None or view.homeward_bound or view.fight or not view.gm_clock[0]:
        return []
    return [justified(plain("Rivals' clock", theme.FAINT), _clock(view), width - 1)]


def _clock(view: View) -> list[Span]:
    filled, size = view.gm_clock
    ink = theme.BAD if size - filled <= _NEARLY_FULL else theme.ALERT
    return [("▮" * filled, ink), ("▯" * (size - filled), theme.RULE)]


def clock_line(view: View, width: int) -> Lines:
    filled, size = view.gm_clock
    ticking = filled and not view.threat
    if view.fight or not (ticking or (view.chart and view.pace is Pace.HASTE)):
        return []
    pace = (
        plain("in haste", theme.ALERT)
        if view.pace is Pace.HASTE
        else plain("with care", theme.FAINT)
    )
    if view.chart and view.chart.held:
        pace = plain("held", theme.GOOD)
    clock = [("Clock ", theme.FAINT), *_clock(view)] if size and not view.threat else []
    return [justified(clock, pace, width - 1)]


def move_lines(content: Content, view: View, width: int) -> Lines:
    if view.move is None or view.ending:
        return []
    move, pending = content.moves[view.move.move], view.move
    ink = theme.GOOD if pending.answered or move.when is Occasion.KINDNESS else theme.BAD
    due = plain(f" {due_in_brief(pending.rounds)}", ink)
    lines = [justified(plain(capitalised(move.name), ink), due, width - 1)]
    if not view.fight and (answer := answer_in_brief(move, pending)):
        lines.append([(" " if pending.answered else " avert: ", theme.FAINT), (answer, theme.TEXT)])
    return lines


def rivals_line(view: View, width: int) -> Lines:
    if (rivals := view.rivals) is None or view.fight:
        return []
    urgent = rivals.has_prize or rivals.prize_in is not None
    where = plain(rivals_in_brief(view, rivals), theme.ALERT if urgent else theme.TEXT)
    return [justified(plain("Rivals", theme.FAINT), where, width - 1)]
