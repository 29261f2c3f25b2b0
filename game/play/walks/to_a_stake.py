"""Going for one stake. Every roll, Stress and loss is left to the player."""

from game.play.advice import routes
from game.play.advice.making_room import Allowed
from game.play.advice.routes import Route
from game.play.commands import Command, Dash, Rush, Step, Strike, Take
from game.play.view import View
from game.play.walks.base import Stop, Walk, danger_in


class Raid(Walk):
    """It stops for a roll, for lost ground, and for the steps that it lacks on the last go."""

    def __init__(self, allowed: Allowed, stake: int, *, dashing: bool) -> None:
        super().__init__()
        self._allowed, self._stake, self._dashing = allowed, stake, dashing
        self._short = 0
        """By how many steps it fell short, at its best."""

    def resumed(self) -> "Raid":
        return Raid(self._allowed, self._stake, dashing=self._dashing)

    def route(self, view: View) -> Route | None:
        """None once the stake is settled, or out of reach."""
        scene = view.encounter
        if view.ending or scene is None or self._stake not in scene.open_numbers:
            return None
        ways = routes.routes(view, self._stake)
        return ways[-self._dashing] if ways else None

    def next_step(self, view: View) -> Command | Stop:
        if (route := self.route(view)) is None:
            settled = not view.encounter or self._stake not in view.encounter.open_numbers
            return Stop.ARRIVED if settled else Stop.OUT_OF_REACH
        if self._steps and (stop := danger_in(view)) not in (None, Stop.FIGHT):
            return stop or Stop.NEWS
        if self._steps and route.short > min(max(0, self._short), self._short + 1):
            return Stop.FALLING_BEHIND
        self._short = min(self._short, route.short) if self._steps else route.short
        self._steps += 1
        if view.last_step and not route.go and route.short > 0:
            self.proposal = Rush()
            return Stop.DECISION
        for command in routes.commands(view, route.move):
            if isinstance(command, Dash) and not self._allowed(command):
                continue
            if isinstance(command, Dash | Strike) or (
                isinstance(command, Take) and not self._allowed(command)
            ):
                self.proposal = command
                return Stop.NO_ROOM if isinstance(command, Take) else Stop.DECISION
            if self._allowed(command):
                return Stop.ENDS_ON_A_MARK if _ends_on_a_mark(view, command, route) else command
        return Stop.BLOCKED


def _ends_on_a_mark(view: View, command: Command, route: Route) -> bool:
    """Known before the go's first step, while there is still a choice."""
    here = view.hero.pos
    if not isinstance(command, Step):
        return here in view.marked
    onward = routes.tiles_to(view, route.move)[1:2]
    stays_on = view.last_step or all(pos in view.marked for pos in onward)
    return stays_on and command.direction.of(here) in view.marked
