"""The winches' menu (MINE-5)."""

from dataclasses import replace

from game.gm.travel.winches import KnownWinch
from game.play.commands import Ascend, Depart, Mend
from game.text.story.journal import price_of_a_trip
from game.ui.pages.menu import Menu
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, gold, lettered


class WinchMenu(Menu):
    """At a winch it offers the ride up, and in the village every way down."""

    def choices(self) -> list[Choice]:
        view = self.controller.view
        if winch := view.at_winch:
            self.title = "Winch"
            price = [plain(price_of_a_trip(self.controller.content, view))]
            ride = self.command_row(plain("Ride it to the surface"), Ascend())
            ride = replace(ride, key="<", detail=price)
            return [ride if winch.mended else self._mend(winch), Choice(plain("Leave"), self.close)]
        self.title = "Go down"
        rows = [self._ride(w) if w.mended else self._mend(w) for w in reversed(view.winches)]
        rows.sort(key=lambda row: bool(row.note))
        adit = self.command_row(plain("Walk in, to floor 1"), Depart())
        rows.insert(sum(winch.mended for winch in view.winches), adit)
        return lettered(rows, "d123456789")

    def _ride(self, winch: KnownWinch) -> Choice:
        return self.command_row(
            plain(f"Ride the winch to floor {winch.floor}"), Depart(winch.floor)
        )

    def _mend(self, winch: KnownWinch) -> Choice:
        label = plain(f"Mend the winch on floor {winch.floor}")
        hero = self.controller.view.hero
        about = f"It will run to the surface and back. You have {hero.gold + hero.savings:,} GP."
        choice = self.command_row(label, Mend(winch.floor), stay=True)
        return replace(choice, note=gold(winch.price), detail=[plain(about)])
