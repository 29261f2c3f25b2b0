"""The sidebar's lower part: who is in sight, and the exact odds against the chosen one."""

from game.packs.content import Content
from game.play.forecast import AttackOption
from game.play.view import MonsterView, View
from game.text.lines import reasons
from game.text.templates import capitalised, percent, say
from game.ui.panels.party import Lines, health
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, justified, plain
from game.world.creatures import Mood

_ATTITUDE_INKS = {
    "hunting": theme.BAD,
    "hostile": theme.BAD,
    "unfriendly": theme.ALERT,
    "friendly": theme.GOOD,
    "helpful": theme.GOOD,
}


def attitude(monster: MonsterView) -> str:
    if monster.captive:
        return "captive"
    if monster.mood in (Mood.ASLEEP, Mood.HUNTING, Mood.FLEEING):
        return monster.mood.value
    return monster.reaction.value if monster.reaction else "unaware"


def monster_line(content: Content, monster: MonsterView, width: int) -> list[Span]:
    species, stance = content.monsters[monster.kind], attitude(monster)
    left = [
        (f"{species.glyph} ", theme.Ink(species.color, bold=True)),
        (monster.name or species.name, theme.TEXT),
    ]
    word = plain(" " + say(f"attitude.{stance}"), _ATTITUDE_INKS.get(stance, theme.FAINT))
    if monster.mood is Mood.FLEEING:
        return justified(left, word, width - 1)
    state = health(content, monster)
    return justified(left, [*state, *([] if monster.conditions else word)], width - 1)


def odds_lines(view: View, option: AttackOption, pushes: int) -> Lines:
    """The attack as it stands and pushed, with the row that applies marked."""
    verb = capitalised(option.way.value)
    lines = [plain(f"{verb:7}{'hit':>5}{'kill':>6}{'you die':>9}", theme.FAINT)]
    for n in (0, max(1, pushes)):
        if n > view.hero.free_slots:
            lines.append(plain("  no slot to push", theme.FAINT))
            continue
        chances, ink = option.chances(n), theme.BRIGHT if n == pushes else theme.TEXT
        name = ("▸" if n == pushes else " ") + (f"push {n}" if n else "now")
        lines.append(
            [
                (f"{name:7}", theme.STRESS if n == pushes and n else ink),
                (f"{percent(chances.foe_hit):>5}{percent(chances.foe_dies):>6}", ink),
                (f"{percent(chances.hero_dies):>9}", theme.risk_ink(chances.hero_dies)),
            ]
        )
    if why := reasons(option.attack.attacker.edge):
        lines.append(plain(f" {why}", theme.STORY))
    return lines


def risk_lines(view: View, option: AttackOption | None, pushes: int) -> Lines:
    """The title hedges when something unseen, or a trick, could raise the figures."""
    forecast = view.forecast
    risks = [("wait", forecast.risk_of_waiting()), ("back off", forecast.risk_of_backing_off())]
    if option and option.ready:
        risks.insert(0, (option.way.value, option.chances(pushes).risk))
    figures: list[Span] = []
    for name, risk in risks:
        if risk is not None:
            short = name if len(risks) < 3 else name.split()[0]
            figures += [(f"{short} ", theme.FAINT), (f"{percent(risk)} ", theme.risk_ink(risk))]
    title = "Death by next go, at least:" if forecast.uncertain else "Death before your next go:"
    tricks = dict.fromkeys((*forecast.not_counted, *(option.not_counted if option else ())))
    left_out = [plain(f"Not counted: {', '.join(tricks)}", theme.ALERT)] if tricks else []
    return [plain(title, theme.FAINT), figures, *left_out]
