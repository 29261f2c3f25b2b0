"""How the careful bot goes for an encounter's stakes."""

from collections.abc import Collection

from game.packs.content import Content
from game.play import plans
from game.play.approaches import Approach, Opening, approaches, carry_out, with_room
from game.play.commands import Command, Forgo
from game.play.plans import Plan
from game.play.stakes import MOST_PUSHES
from game.play.view import View
from game.tools.bots.base import Wishes
from game.world.stakes import Phase

_A_SLOT = 0.05
"""What a Stress, or a thing paid, is taken to be worth, as a share of the stakes."""
_GP_A_SLOT = 100


class Raider:
    """It opens in the best of the ways that it is allowed, and then races."""

    def __init__(
        self,
        content: Content,
        openings: Collection[Opening] = tuple(Opening),
        *,
        pushes: bool = True,
    ) -> None:
        self._content, self._openings = content, openings
        self._plan = Plan(pushes=MOST_PUSHES * pushes, stress=_A_SLOT)
        self._first: list[Command] = []
        self._opened: object = None

    def wishes(self, view: View) -> Wishes:
        """Nothing, once no stake is within reach."""
        scene = view.encounter
        if scene is None or not scene.open:
            return
        plan = with_room(self._content, view, self._plan)
        if scene.phase is Phase.WAITING and self._opened != (here := (view.depth, scene.door)):
            allowed = [x for x in approaches(view, plan) if x.opening in self._openings]
            best = max(allowed, key=lambda x: self._worth(view, x), default=None)
            self._opened, self._first = here, list(best.first if best else ())
        while self._first:
            yield self._first.pop(0)
        if move := plans.outlook(view, plan).move:
            yield from carry_out(self._content, view, move)
        elif scene.phase is Phase.WAITING:
            yield Forgo()

    def _worth(self, view: View, approach: Approach) -> float:
        assert view.encounter is not None
        paid = view.encounter.price if approach.opening is Opening.PAY else ()
        slots = sum(self._content.items[item.kind].slots + item.value / _GP_A_SLOT for item in paid)
        return approach.outlook.worth - _A_SLOT * slots
