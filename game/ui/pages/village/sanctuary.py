"""A sanctuary's menu. Its top row is what a player who only presses Enter should do."""

from collections.abc import Callable
from functools import partial

from game.gm.village.shop import HOIST_MARKUP
from game.play.commands import Kit, Rest
from game.text.templates import listed
from game.ui.controller import Controller
from game.ui.pages.village.haven import HavenMenu, needs_rest
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice


def sanctuary_advice(controller: Controller) -> str:
    view = controller.view
    wants = {
        "choose an heirloom": view.offer,
        "gain a Hit Die": view.hero.can_improve,
        "rest": needs_rest(view) and not controller.why_not(Rest()),
        "refit": controller.run.dry_run(Kit()),
    }
    due = listed([want for want, felt in wants.items() if felt]) or "trade or hire"
    return f"{'Type menu' if controller.shell.preferences.plain else 'Press Enter'} to {due}."


class SanctuaryMenu(HavenMenu):
    """``act`` carries out an action of the mine, by its id."""

    title = "Sanctuary"

    def __init__(
        self, controller: Controller, act: Callable[[str], None], other_actions: Callable[[], None]
    ) -> None:
        super().__init__(controller)
        self._act, self._other_actions = act, other_actions

    def choices(self) -> list[Choice]:
        refit, rest = self._outfitting("Refit the party", Kit()), self._rest()
        rows = [self._go_on(), refit] if refit.why_not else [refit, self._go_on()]
        due = needs_rest(self.controller.view) and not rest.why_not
        hero = self.controller.view.hero
        worth_it = not self.controller.view.threat or hero.wounds or hero.stress or not hero.armor
        rows.insert(0 if due and worth_it else len(rows), rest)
        return [
            *self._gains(),
            *rows,
            *self._trade(f"by the hoist, at {HOIST_MARKUP} times the price"),
            Choice(plain("Stairs, and all else"), partial(self._leave, self._other_actions), "e"),
        ]

    def _go_on(self) -> Choice:
        view = self.controller.view
        stairs = view.chart and view.chart.down
        if view.has_prize:
            action, where = "homeward", "home"
        elif stairs:
            action, where = "descend", "down" if stairs == view.hero.pos else "to the stairs"
        else:
            action, where = "explore", "exploring"
        go = partial(self._leave, partial(self._act, action))
        return Choice(plain(f"Go on {where}"), go, "g", detail=[plain("Esc stays here.")])

    def _leave(self, then: Callable[[], None]) -> None:
        self.close()
        then()
