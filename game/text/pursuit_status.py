"""The keeper in pursuit, in a few words."""

from game.play.view import Pursuit
from game.text.templates import say


def pursuit_in_brief(pursuit: Pursuit) -> str:
    if pursuit.stops_for:
        return say("threat.baited", n=pursuit.stops_for)
    return say("threat.behind", n=pursuit.steps) if pursuit.goes else say("threat.on_you")
