"""Running for an encounter's stakes. Every roll, Stress and loss is left to the player."""

from collections.abc import Iterable

from game.engine.events.kinds import harms_the_party
from game.packs.content import Content
from game.play import plans
from game.play.approaches import with_room
from game.play.commands import Command, Dash, Rush, Shoot, Step, Strike, Take
from game.play.making_room import Allowed
from game.play.plans import Plan
from game.play.races import Move
from game.play.view import View
from game.play.walks.base import Stop, Walk
from game.world.geometry import Pos


class Raid(Walk):
    """It stops where the plan calls for a decision, which is then its ``proposal``."""

    def __init__(
        self, content: Content, allowed: Allowed, plan: Plan, first: Iterable[Command] = ()
    ) -> None:
        """``first`` is an opening, after which it stops."""
        super().__init__()
        self._content, self._allowed, self._plan, self._first = content, allowed, plan, list(first)
        self._opens = bool(self._first)

    def resumed(self) -> "Raid":
        return Raid(self._content, self._allowed, self._plan)

    def route(self, view: View) -> list[Pos]:
        """As far as the next roll or stake."""
        return plans.route(view, move) if (move := self._move(view)) else []

    def _move(self, view: View) -> Move | None:
        if view.ending or view.encounter is None:
            return None
        return plans.outlook(view, with_room(self._content, view, self._plan)).move

    def next_step(self, view: View) -> Command | Stop:
        scene = view.encounter
        if self._first:
            return self._first.pop(0)
        if view.ending or scene is None or not scene.open or (self._opens and view.racing):
            return Stop.ARRIVED
        if self._steps and any(map(harms_the_party, view.news)):
            return Stop.HARM
        self._steps += 1
        if (move := self._move(view)) is None:
            return Stop.OUT_OF_REACH
        for command in plans.commands(view, move):
            if isinstance(command, Dash | Rush | Shoot | Strike) or (
                isinstance(command, Take) and not self._allowed(command)
            ):
                self.proposal = command
                return Stop.NO_ROOM if isinstance(command, Take) else Stop.DECISION
            if self._allowed(command):
                return Stop.ENDS_ON_A_MARK if _ends_on_a_mark(view, command) else command
        return Stop.BLOCKED


def _ends_on_a_mark(view: View, command: Command) -> bool:
    here = view.hero.pos
    if not isinstance(command, Step):
        return here in view.marked
    return view.last_step and command.direction.of(here) in view.marked
