"""Whether a command is so likely to be the hero's last that the screen should ask first."""

from typing import NamedTuple

from game.play.commands import Command, Shoot, Shove, Step, Strike, Take, Throw, Wait, Work
from game.play.odds.forecast import AttackKind
from game.play.view import View

_WAYS = {Strike: AttackKind.STRIKE, Shoot: AttackKind.SHOOT, Throw: AttackKind.THROW}
_WORTH_SAYING = 0.05
"""How much safer another course must be, to be named."""


class Gamble(NamedTuple):
    risk: float
    safer: str = ""
    """What would be less risky, if anything."""
    safer_risk: float = 0


def gamble(view: View, command: Command, limit: float) -> Gamble | None:
    """An attack above the limit always is one. A step or a wait is, if there is a safer course."""
    risk = _risk_of(view, command)
    if risk is None or risk <= limit:
        return None
    forecast = view.forecast
    others = {"wait": forecast.risk_of_waiting(), "back off": forecast.risk_of_backing_off()}
    least, name = min((other, name) for name, other in others.items() if other is not None)
    if least < risk - _WORTH_SAYING:
        return Gamble(risk, name, least)
    return None if isinstance(command, Step | Take | Wait | Work) else Gamble(risk)


def _risk_of(view: View, command: Command) -> float | None:
    forecast = view.forecast
    match command:
        case Strike() | Shoot() | Throw():
            option = forecast.option(command.target, _WAYS[type(command)])
            return option.chances(command.push).risk if option and option.ready else None
        case Shove() if shove := forecast.shove(command.target):
            return (1 - shove.chance(command.push)) * forecast.risk_of_waiting()
        case Wait() | Take() | Work() if view.fight:
            return forecast.risk_of_waiting()
        # A first step leaves the hero their action.
        case Step(direction) if view.last_step:
            return forecast.risk_at(direction.of(view.hero.pos))
    return None
