"""The best few answers to this go, each with its key. What is zero goes unsaid."""

from typing import NamedTuple

from game.packs.content import Content
from game.play.odds.forecast import AttackOption, ShoveOption
from game.play.view import MonsterView, View
from game.text.templates import percent, say
from game.ui.keymap import Keymap
from game.ui.panels.sidebar import odds, tactics
from game.ui.panels.sidebar.in_sight import SidebarRow
from game.ui.panels.sidebar.party import Lines
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Spans, justified, paragraphs, plain

_NOTHING = 0.005
_WORTH_A_PUSH = 0.02


class Aim(NamedTuple):
    """What the player has in mind, and how they want it told."""

    foe: MonsterView | None
    attack: AttackOption | None
    shove: ShoveOption | None
    pushes: int
    all_odds: bool
    keymap: Keymap


def answer_rows(content: Content, view: View, aim: Aim, width: int) -> list[SidebarRow]:
    """The most needed first."""
    if view.ending:
        return []
    lines = paragraphs(tactics.alarm_line(content, view), width - 1)
    if aim.foe and aim.foe.sneak is not None:
        sneak = say("answers.sneak", odds=percent(aim.foe.sneak))
        lines.append(plain(sneak if aim.foe.sneak else say("answers.no-sneak"), theme.FAINT))
    if aim.all_odds:
        return list(map(SidebarRow, lines + _in_full(content, view, aim)))
    rows = [*map(SidebarRow, lines), *(_dangers(view, aim, width) if view.fight else [])]
    rows += _attack(view, aim, aim.attack, width) if aim.attack else []
    shove = tactics.shove_line(content, view, aim.shove, aim.pushes)
    rows += [_answer(aim, "shove", line, [], width) for line in shove]
    nerve = tactics.nerve_line(aim.foe) if aim.attack and not shove else []
    return [*rows, *map(SidebarRow, paragraphs(nerve, width - 1))]


def _in_full(content: Content, view: View, aim: Aim) -> Lines:
    lines = odds.odds_lines(view, aim.attack, aim.pushes) if aim.attack else []
    if not view.fight:
        return lines
    lines += odds.risk_lines(view, aim.attack, aim.pushes)
    lines += tactics.shove_line(content, view, aim.shove, aim.pushes)
    return lines + tactics.nerve_line(aim.foe) + odds.step_compass(view)


def _answer(aim: Aim, action: str, label: Spans, figures: Spans, width: int) -> SidebarRow:
    key = (f"{aim.keymap.label(action)} ", theme.KEY)
    return SidebarRow(justified([key, *label], figures, width - 1), action=action)


def _attack(view: View, aim: Aim, attack: AttackOption, width: int) -> list[SidebarRow]:
    """As it stands, and what a push would make of it."""
    now = attack.odds(aim.pushes)
    hit, kill = now.defender_hit, now.defender_dies
    figures = [] if kill >= hit - _NOTHING else [f"hit {percent(hit)}"]
    damage = attack.attack.attacker.damage
    figures.append(f"kill {percent(kill)}" if kill >= _NOTHING else f"for {damage}")
    label, chances = plain(attack.way.value), plain(" ".join(figures), theme.BRIGHT)
    rows = [_answer(aim, "fight", label, chances, width)]
    if aim.pushes:
        price = plain(say("answers.pushed", n=aim.pushes), theme.STRESS)
        rows.append(_answer(aim, "push", price, [], width))
    elif view.hero.free_slots:
        pushed, price = attack.odds(1), plain(say("answers.push"), theme.FAINT)
        lethal = kill >= _NOTHING
        better = pushed.defender_dies if lethal else pushed.defender_hit
        if better - (kill if lethal else hit) >= _WORTH_A_PUSH:
            gain = plain(f"{'kill' if lethal else 'hit'} {percent(better)}")
            rows.append(_answer(aim, "push", price, gain, width))
    return rows


def _dangers(view: View, aim: Aim, width: int) -> list[SidebarRow]:
    """If anything that the hero might do could be the end of them, what each would risk."""
    forecast, attack = view.forecast, aim.attack
    risks = [("wait", "wait", forecast.risk_of_waiting())]
    if attack and attack.ready:
        risks.insert(0, ("fight", attack.way.value, attack.chances(aim.pushes).risk))
    unseen = list(map(SidebarRow, odds.unseen_line(view)))
    if all(risk < _NOTHING for _, _, risk in risks):
        return unseen
    if (backing_off := forecast.risk_of_backing_off()) is not None:
        risks.append(("flee", say("answers.back-off"), backing_off))
    rows = [SidebarRow(plain(say("answers.death"), theme.BAD))]
    for action, label, risk in risks:
        figure = percent(risk) if risk >= _NOTHING else say("answers.safe")
        rows.append(_answer(aim, action, plain(label), plain(figure, theme.risk_ink(risk)), width))
    return rows + unseen
