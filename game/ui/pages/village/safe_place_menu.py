"""What a safe place offers. The village and a sanctuary each build their menu from these rows."""

from dataclasses import replace
from functools import partial

from game.engine.events import Bought, Event, Hired
from game.play.commands import Command, Kit, Rest, Restock
from game.play.view import View
from game.text.cards.rivals import next_move_text
from game.text.shopping_list import shopping_list
from game.text.templates import say
from game.ui.pages.menu import Menu
from game.ui.pages.party.heirlooms import HeirloomMenu
from game.ui.pages.party.inventory import InventoryMenu
from game.ui.pages.village.improve import ImproveMenu
from game.ui.pages.village.scribe import ScribeMenu
from game.ui.pages.village.trade import BuyMenu, HireMenu, SellMenu
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, gold
from game.ui.widgets.dialogs import Confirm

_LARGE_SUM = 200
"""One key spends this many GP only after a question."""


def needs_rest(view: View) -> bool:
    hurt = any(
        member.wounds or any(item.worn or item.dents for item in member.inventory)
        for member in view.party
    )
    return hurt or bool(view.hero.stress or view.hero.drained)


class HavenMenu(Menu):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._previews: dict[tuple[int, Command], tuple[Event, ...]] = {}

    def _gains(self) -> list[Choice]:
        view = self.controller.view
        heirloom = self._opens("l", "", HeirloomMenu, "Each gives a new way to fight, or not to.")
        heirloom = replace(heirloom, label=plain(HeirloomMenu.title, theme.GOOD))
        return ([heirloom] if view.offer else []) + (
            [self._improve()] if view.hero.can_improve else []
        )

    def _restock(self) -> Choice:
        return self._outfitting("Restock the party", Restock())

    def _outfitting(self, label: str, command: Kit | Restock) -> Choice:
        """A row that says all that it would do, and is greyed out if that is nothing."""
        run = self.controller.run
        if (run.commands, command) not in self._previews:
            self._previews[run.commands, command] = run.dry_run(command)
        news = self._previews[run.commands, command]
        if not news:
            return Choice(plain(label), self.close, "k", why_not=say("refused.nothing-to-restock"))
        cost = sum(event.gold for event in news if isinstance(event, Bought | Hired))
        row = self.command_row(plain(label, theme.GOOD), command, stay=True)
        hero, about = self.controller.view.hero, shopping_list(run.content, news)
        if hero.full_armor and not hero.armor and not self.controller.why_not(Rest()):
            about += f" {say('shopping.rest-mends')}"
        if cost >= _LARGE_SUM and (buy := row.action):
            wealth = f"{hero.gold + hero.savings:,}"
            question = say("shopping.large-sum", cost=f"{cost:,}", wealth=wealth, list=about)
            ask = Confirm(self.shell, question, buy, careful=True)
            row = replace(row, action=partial(self.shell.open, ask))
        return replace(row, key="k", note=gold(cost) if cost else [], detail=[plain(about)])

    def _opens(self, key: str, label: str, menu: type[Menu], detail: str) -> Choice:
        return Choice(
            plain(label),
            lambda: self.shell.open(menu(self.controller)),
            key,
            detail=[plain(detail)],
        )

    def _trade(self, where: str) -> list[Choice]:
        return [
            self._opens(
                "b",
                "Buy",
                BuyMenu,
                f"Arms, armour and light, {where}. What you do not need goes to a hireling.",
            ),
            self._opens("s", "Sell", SellMenu, "Gear fetches half its price, and no XP."),
            self._opens("h", "Hire", HireMenu, "Company is the best armour there is."),
            *self._scribe(),
            self._opens("i", "Pack", InventoryMenu, "Look at, share out and drop your things."),
        ]

    def _scribe(self) -> list[Choice]:
        about = "A spell to cast with no roll or Stress."
        scribe = self._opens("w", "Write a scroll", ScribeMenu, about)
        return [scribe] if self.controller.view.hero.spells else []

    def _improve(self) -> Choice:
        cost = self.controller.view.hero.next_hd
        choice = self._opens(
            "u", "", ImproveMenu, f"Spend {cost:,} XP on a Hit Die, and an attribute or a spell."
        )
        return replace(choice, label=plain("Gain a Hit Die", theme.GOOD))

    def _rest(self) -> Choice:
        view = self.controller.view
        about = "A day clears all Stress and Wounds, and mends weapons and Armor."
        note = ""
        if view.haven and view.haven.rests is not None:
            note = f"{view.haven.rests} left here"
        if view.threat and view.tally.deepest:
            content = self.controller.content
            company, move = (
                content.companies[view.threat.company],
                next_move_text(content, view.threat),
            )
            about += " " + say("threat.rest", company=company.name, move=move)
            note = say("threat.rest_brief", leader=company.members[0].name)
        if view.haven and view.haven.rest_wages:
            about += f" Wages: {view.haven.rest_wages} GP."
            if view.haven.rest_wages > view.hero.gold + view.hero.savings:
                about += " Whoever you cannot pay will leave."
        choice = self.command_row(plain("Rest"), Rest(), stay=True)
        return replace(choice, key="r", note=plain(note, theme.FAINT), detail=[plain(about)])
