"""How the careful bot goes for an encounter's stakes."""

from collections.abc import Collection

from game.packs.content import Content
from game.play.advice.targeting import engage
from game.play.commands import Command, Forgo, Rush, Step
from game.play.encounter_view import MOST_PUSHES
from game.play.view import View
from game.tools.bots.base import Wishes
from game.tools.bots.encounters import plans
from game.tools.bots.encounters.approaches import (
    Approach,
    Opening,
    approaches,
    carry_out,
    with_room,
)
from game.tools.bots.encounters.plans import Priorities
from game.tools.bots.estimates import stamina
from game.tools.bots.fighting import heirlooms
from game.tools.bots.fighting.footwork import dodging_first
from game.world.state.creatures import Mood
from game.world.state.encounters import Phase

_A_SLOT = 0.05
"""What a Stress, or a thing paid, is taken to be worth, as a share of the stakes."""
_A_SLOT_TILL_MORNING, _A_LAST_SLOT = 0.02, 0.1
_GP_A_SLOT = 100
_PEACE = (0.1, 0.75)
"""What it is worth to be rid for good of a cast, and of a keeper."""
_A_BLOW = 3
_LIKELY = 0.55
_AS_A_RUSH = 0.2
"""The danger at which a power is worth one Stress, and no more."""


class Raider:
    """It opens in the best of the ways that it is allowed, and then races."""

    def __init__(
        self,
        content: Content,
        openings: Collection[Opening] = tuple(Opening),
        *,
        pushes: bool = True,
        thrifty: bool = False,
    ) -> None:
        """The ``thrifty`` spend Stress freely before a rest, and save it for the flight.

        They also prize what the keeper wants above any treasure.
        """
        self._thrifty = thrifty
        self._content, self._openings = content, openings
        self._plan = Priorities(pushes=MOST_PUSHES * pushes, stress=_A_SLOT)
        self._first: list[Command] = []
        self._opened: object = None

    def wishes(self, view: View, *, only_the_prize: bool = False) -> Wishes:
        """Nothing, once no stake is within reach, or one more blow would matter more than any."""
        scene = view.encounter
        at_risk = view.beset and not view.hero.armor and stamina(view.hero) < _A_BLOW
        if scene and scene.lair:
            only_the_prize |= view.hero.armor < _A_BLOW
        elif at_risk:
            return
        if (
            scene is None
            or not scene.open
            or (view.homeward_bound and (only_the_prize or not scene.live))
        ):
            return
        plan = with_room(self._content, view, self._plan)
        if self._thrifty:
            last = view.depth == self._content.modes[view.mode].floors
            plan = plan._replace(stress=_A_LAST_SLOT if last else _A_SLOT_TILL_MORNING)
            plan = plan._replace(dear=frozenset(self._content.ransoms))
        if only_the_prize:
            written = self._content.encounters[scene.encounter].stakes
            plan = plan._replace(only=next(n for n, x in enumerate(written) if not x.goes))
        if scene.phase is Phase.WAITING and self._opened != (here := (view.depth, scene.door)):
            allowed = [x for x in approaches(view, plan) if x.opening in self._openings]
            best = max(allowed, key=lambda x: self._worth(view, x), default=None)
            self._opened, self._first = here, list(best.first if best else ())
        while self._first:
            yield self._first.pop(0)
        if move := plans.outlook(view, plan).move:
            for wish in dodging_first(self._content, view, carry_out(self._content, view, move)):
                yield from self._for_nothing(view, wish) if view.racing and not scene.unseen else ()
                yield wish
        elif scene.phase is Phase.WAITING:
            yield Forgo()

    def _for_nothing(self, view: View, wish: Command) -> Wishes:
        """A kill or a power holds the fuses, and so is better than a last step, or a rushed one."""
        if not (view.last_step and isinstance(wish, Step | Rush)):
            return
        hunters = [monster for monster in view.monsters if monster.mood is Mood.HUNTING]
        for foe in hunters:
            option = view.forecast.option(foe.id)
            if option and option.ready and option.chances().foe_dies >= _LIKELY:
                yield engage(view, foe)
        if isinstance(wish, Rush):
            yield from heirlooms.use_powers(self._content, view, hunters, _AS_A_RUSH)

    def _worth(self, view: View, approach: Approach) -> float:
        assert view.encounter is not None
        paid = view.encounter.price if approach.opening is Opening.PAY else ()
        slots = sum(self._content.items[item.kind].slots + item.value / _GP_A_SLOT for item in paid)
        peace = _PEACE[view.encounter.lair] if paid else 0
        return approach.outlook.worth - _A_SLOT * slots + peace
