"""The exact odds against the chosen foe, and the risk of each thing that the hero could do."""

from itertools import groupby
from operator import itemgetter

from game.play.forecast import AttackOption
from game.play.view import View
from game.text.lines import reasons
from game.text.templates import capitalised, percent
from game.ui.panels.party import Lines
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, plain, width_of
from game.world.geometry import Direction

_COMPASS = (
    (Direction.NW, Direction.N, Direction.NE),
    (Direction.W, None, Direction.E),
    (Direction.SW, Direction.S, Direction.SE),
)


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
    unseen = ["the unseen"] if view.rustles else []
    tricks = dict.fromkeys(
        (*unseen, *forecast.not_counted, *(option.not_counted if option else ()))
    )
    left_out = [plain(f"Not counted: {', '.join(tricks)}", theme.ALERT)] if tricks else []
    return [plain(title, theme.FAINT), figures, *left_out]


def steps_by_risk(view: View) -> list[tuple[float, list[Direction]]]:
    """The ways that the hero could step, the safest first. Those that read alike are together."""
    steps = sorted(view.forecast.steps.items(), key=itemgetter(1))
    alike = [list(group) for _, group in groupby(steps, key=lambda step: percent(step[1]))]
    return [(group[0][1], [way for way, _ in group]) for group in alike]


def step_line(view: View, width: int) -> Lines:
    """As many of the safest steps as fit."""
    line = plain("step", theme.FAINT)
    groups = steps_by_risk(view)
    for risk, ways in groups:
        names = "any way" if len(groups) == 1 else " ".join(way.name for way in ways[:4])
        more = [(f" {names} ", theme.FAINT), (percent(risk), theme.risk_ink(risk))]
        if width_of([*line, *more]) < width:
            line += more
    return [line] if groups else []


def step_compass(view: View) -> Lines:
    steps = view.forecast.steps

    def point(way: Direction | None) -> Span:
        if way is None or way not in steps:
            return f"{'·' if way else '@':>4} ", theme.RULE if way else theme.BRIGHT
        return f"{percent(steps[way]):>4} ", theme.risk_ink(steps[way])

    labels = ("step", "", "")
    rows = zip(labels, _COMPASS, strict=True)
    return [[(f"{label:5}", theme.FAINT), *map(point, ways)] for label, ways in rows if steps]
