"""A sanctuary's menu. Its top row is what a player who only presses Enter should do."""

from collections.abc import Callable
from functools import partial

from game.gm.village.shop import HOIST_MARKUP
from game.play.commands import Kit, Mend, Rest
from game.text.story.journal import price_of_a_trip
from game.text.templates import listed, say
from game.ui.pages.conversation import has_news, people_rows
from game.ui.pages.village.safe_place_menu import HavenMenu, needs_rest
from game.ui.playing.controller import Controller
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, gold


def sanctuary_advice(controller: Controller) -> str:
    view = controller.view
    wants = {
        "talk": any(has_news(controller, speaker) for speaker in view.people),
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
        if self.controller.mode.rests_on(self.controller.view.depth):
            rows.insert(0 if due and worth_it else len(rows), rest)
        people = people_rows(self.controller)
        return [
            *(row for row in people if row.note),
            *self._gains(),
            *rows,
            *self._way_home(),
            *(row for row in people if not row.note),
            *self._trade(f"by the hoist, at {HOIST_MARKUP} times the price"),
            Choice(plain("Stairs, and all else"), partial(self._leave, self._other_actions), "e"),
        ]

    def _way_home(self) -> list[Choice]:
        """By a winch that is here, which is mended first if it must be."""
        controller, view = self.controller, self.controller.view
        winch = next((winch for winch in view.winches if winch.floor == view.depth), None)
        if not (winch and view.chart and view.chart.staged):
            return []
        price = 0 if winch.mended else winch.price
        poor = price > view.hero.gold + view.hero.savings
        return [
            Choice(
                plain(say("journal.ride")),
                partial(self._leave, self._ride),
                "W",
                note=gold(price) if price else [],
                detail=[
                    plain(f"{say('journal.home')} {price_of_a_trip(controller.content, view)}")
                ],
                why_not=say("refused.too-dear", gold=price) if poor else "",
            )
        ]

    def _ride(self) -> None:
        controller, depth = self.controller, self.controller.view.depth
        if controller.allows(Mend(depth)):
            controller.send(Mend(depth))
        self._act("homeward")

    def _go_on(self) -> Choice:
        view = self.controller.view
        stairs = view.chart and view.chart.down
        if view.homeward_bound:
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
