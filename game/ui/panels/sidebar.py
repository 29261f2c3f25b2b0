"""The sidebar, and which of its parts give way when the screen is short."""

from game.packs.content import Content
from game.play.forecast import AttackOption, ShoveOption
from game.play.view import MonsterView, View
from game.text.templates import percent
from game.ui.panels import odds, party, tactics
from game.ui.panels.in_sight import Row, creature_rows, thing_rows
from game.ui.panels.stakes import stake_rows
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Rect
from game.ui.toolkit.spans import plain

_FEWEST_CREATURES = 3
_FEWEST_ITEMS = 4


def sidebar(
    content: Content,
    view: View,
    area: Rect,
    foe: MonsterView | None,
    option: AttackOption | None,
    pushes: int,
    shove: ShoveOption | None,
) -> list[Row]:
    """Room goes to the hero and the odds, then to tactics, foes, followers, things and the pack."""
    width, fighting = area.width, bool(view.fight and not view.ending)
    hero = party.hero_lines(content, view, width)
    stakes = stake_rows(content, view, width)
    chances: party.Lines = []
    if foe and foe.sneak == 0:
        chances.append(plain("No sneaking past with a light", theme.FAINT))
    elif foe and foe.sneak:
        chances.append([("Sneak past ", theme.FAINT), (percent(foe.sneak), theme.TEXT)])
    chances += tactics.alarm_line(content, view) if not view.ending else []
    idle = view.at_threshold and option and not option.ready
    chances += odds.odds_lines(view, option, pushes) if option and not idle else []
    chances += odds.risk_lines(view, option, pushes) if fighting else []
    room = area.height - len(hero) - len(stakes) - len(chances)
    fewest = min(len(view.monsters), _FEWEST_CREATURES)
    if fighting:
        options = [*tactics.shove_line(content, view, shove, pushes), *tactics.nerve_line(foe)]
        spare = room - bool(view.followers) - fewest
        if spare < len(options):
            brief = party.hero_lines(content, view, width, brief=True)
            hero, room = brief, room + len(hero) - len(brief)
        options = options[: max(0, room - bool(view.followers) - min(fewest, 2))]
        chances, room = chances + options, room - len(options)
    steps = odds.step_line(view, width) if fighting else []
    followers = [party.follower_line(content, follower, width) for follower in view.followers]
    if len(followers) > max(1, room - len(steps) - len(view.monsters)):
        followers = [party.followers_in_brief(content, view.followers)]
    room -= len(followers)
    steps = steps if room - len(steps) >= fewest else []
    creatures = creature_rows(content, view, foe, width, room - len(steps))
    room -= len(creatures) + len(steps)
    things = thing_rows(content, view, view.chart, width) if view.chart and room > 1 else []
    heading = [_rule("In sight", width)] if (creatures or things) and room > 0 else []
    room -= len(heading)
    if steps and room >= 3:
        steps, room = odds.step_compass(view), room - 2
    divider = [_rule("", width)] if chances and room > 0 else []
    things = _fitted(things, room - len(divider))
    room -= len(divider) + len(things) + 1
    pack = list(map(Row, party.pack_lines(content, view.hero, width)))
    pack = (
        [_rule("Pack", width), *_fitted(pack, room)]
        if room >= min(len(pack), _FEWEST_ITEMS)
        else []
    )
    figures = [*divider, *map(Row, chances + steps)]
    seen = [*creatures, *things, *figures] if divider else [*creatures, *figures, *things]
    return [*map(Row, hero + followers), *stakes, *heading, *seen, *pack]


def _rule(title: str, width: int) -> Row:
    words = f"{title} " if title else ""
    return Row([(words, theme.FAINT), ("─" * (width - 1 - len(words)), theme.RULE)])


def _fitted(rows: list[Row], room: int) -> list[Row]:
    if len(rows) <= room:
        return rows
    more = Row(plain(f" and {len(rows) - room + 1} more", theme.FAINT))
    return [*rows[: room - 1], more] if room > 1 else rows[: max(0, room)]
