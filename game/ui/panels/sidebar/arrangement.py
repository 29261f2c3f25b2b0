"""The sidebar, and which of its parts give way when the screen is short."""

from game.packs.content import Content
from game.play.view import View
from game.ui.panels.sidebar import party
from game.ui.panels.sidebar.answers import Aim, answer_rows
from game.ui.panels.sidebar.in_sight import SidebarRow, creature_rows, thing_rows
from game.ui.panels.sidebar.legend import legend_rows
from game.ui.panels.sidebar.party import Detail
from game.ui.panels.sidebar.stakes import stake_rows
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Rect
from game.ui.toolkit.spans import plain

_FEWEST_CREATURES = 2
_FEWEST_ITEMS = 4
_FEWEST_KEYS = 3
_ROOM_FOR_ALL = 22


def sidebar(
    content: Content, view: View, area: Rect, aim: Aim, *, narrow: bool
) -> list[SidebarRow]:
    """Room goes to the hero, the stakes and the answers, then to foes, followers and things."""
    width = area.width
    busy = bool(view.fight) or view.at_threshold
    detail = Detail.SHORT if busy and area.height < _ROOM_FOR_ALL else Detail.FULL
    hero = party.hero_lines(content, view, width, Detail.NARROW if narrow else detail)
    answers = answer_rows(content, view, aim, width)
    fewest = min(len(view.monsters), _FEWEST_CREATURES)
    stakes = stake_rows(content, view, width, area.height - len(hero) - len(answers))
    room = area.height - len(hero) - len(stakes)
    answers = answers[: room - min(fewest, 1)]
    room -= len(answers)
    followers = party.follower_lines(content, view.followers, width, room - fewest)
    room -= len(followers)
    creatures = creature_rows(content, view, aim.foe, width, room) if room > 0 else []
    room -= len(creatures)
    parts = [list(map(SidebarRow, hero + followers)), stakes, creatures, answers]
    rows = parts[0]
    for part in filter(None, parts[1:]):
        gap = [SidebarRow([])] if room > (_FEWEST_KEYS if busy else 0) else []
        rows, room = [*rows, *gap, *part], room - len(gap)
    if not busy:
        return rows + _at_leisure(content, view, width, room)
    legend = legend_rows(content, view, aim.foe, width, room - 1)
    gap = [SidebarRow([])] if room - 1 > len(legend) else []
    return [*rows, *gap, _rule("Key", width), *legend] if legend else rows


def _at_leisure(content: Content, view: View, width: int, room: int) -> list[SidebarRow]:
    things = thing_rows(content, view, view.chart, width) if view.chart and room > 1 else []
    rows = [_rule("In sight", width), *_fitted(things, room - 1)] if things else []
    room -= len(rows) + 1
    if room >= min(len(view.hero.inventory), _FEWEST_ITEMS):
        pack = list(map(SidebarRow, party.pack_lines(content, view.hero, width)))
        rows += [_rule("Pack", width), *_fitted(pack, room)]
    return rows


def _rule(title: str, width: int) -> SidebarRow:
    return SidebarRow([(f"{title} ", theme.FAINT), ("─" * (width - 2 - len(title)), theme.RULE)])


def _fitted(rows: list[SidebarRow], room: int) -> list[SidebarRow]:
    if len(rows) <= room:
        return rows
    more = SidebarRow(plain(f" and {len(rows) - room + 1} more", theme.FAINT))
    return [*rows[: room - 1], more] if room > 1 else rows[: max(0, room)]
