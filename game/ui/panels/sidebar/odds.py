"""The full table: the exact odds against the chosen foe, and the risk of each action."""

from itertools import groupby
from typing import NamedTuple

from game.play.odds.forecast import AttackOption
from game.play.view import View
from game.text.log.lines import reasons
from game.text.templates import capitalised, percent, say
from game.ui.panels.sidebar.party import Lines
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, plain
from game.world.grid.geometry import Direction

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
    return [plain(title, theme.FAINT), figures, *_left_out(view, option)]


def _left_out(view: View, option: AttackOption | None) -> Lines:
    """What could do harm that the figures leave out."""
    tricks = dict.fromkeys((*view.forecast.not_counted, *(option.not_counted if option else ())))
    worse = [plain(say("legend.worse", names=", ".join(tricks)), theme.ALERT)] if tricks else []
    return unseen_line(view) + worse


def unseen_line(view: View) -> Lines:
    """Nothing in an encounter's room is hidden."""
    known = [pos for pos, _ in view.encounter.figures] if view.encounter else []
    hidden = any(pos not in known for pos in view.rustles)
    return [plain(say("legend.unseen"), theme.ALERT)] if hidden else []


class Steps(NamedTuple):
    """Those that read alike."""

    ways: list[Direction]
    risk: float
    hazard: str


def steps_by_risk(view: View) -> list[Steps]:
    """The ways that the hero could step, the safest first, and those onto a hazard last."""
    risks, hazards = view.forecast.steps, view.forecast.hazards
    ways = sorted(risks, key=lambda way: (hazards.get(way, ""), risks[way]))
    alike = [
        list(group) for _, group in groupby(ways, lambda w: (hazards.get(w), percent(risks[w])))
    ]
    return [Steps(group, risks[group[0]], hazards.get(group[0], "")) for group in alike]


def step_ink(risk: float, hazard: object) -> theme.Ink:
    """A hazard does more than the figure counts, so it never looks safe."""
    ink = theme.risk_ink(risk)
    return theme.ALERT if hazard and ink == theme.risk_ink(0) else ink


def step_compass(view: View) -> Lines:
    """A hazard is marked, and named beside its row."""
    steps, hazards = view.forecast.steps, view.forecast.hazards

    def point(way: Direction | None) -> Span:
        if way is None or way not in steps:
            return f"{'·' if way else '@':>4} ", theme.RULE if way else theme.BRIGHT
        figure = f"{percent(steps[way]):>4}{'^' if way in hazards else ' '}"
        return figure, step_ink(steps[way], way in hazards)

    def names(ways: tuple[Direction | None, ...]) -> list[Span]:
        found = ", ".join(dict.fromkeys(hazards[way] for way in ways if way in hazards))
        return plain(found, theme.ALERT) if found else []

    labels = ("step", "", "")
    rows = zip(labels, _COMPASS, strict=True)
    return [
        [(f"{label:5}", theme.FAINT), *map(point, ways), *names(ways)]
        for label, ways in rows
        if steps
    ]
