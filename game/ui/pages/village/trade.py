"""The shop, the inn's hirelings and the chest."""

from dataclasses import replace

from game.play.commands import Buy, Dismiss, Hire, Sell, Take
from game.play.view import FollowerView
from game.text.cards.companions import lone_terms
from game.text.cards.entries import gear_summary
from game.ui.pages.menu import Menu
from game.ui.panels.cards import follower_lines, gear_lines, item_lines
from game.ui.panels.sidebar.party import in_order, item_label, item_note
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, gold, heading
from game.world.state.creatures import Role
from game.world.state.items import Item

_DEALER = heading("From the dealer", "one of each")


class BuyMenu(Menu):
    title = "Buy"

    def choices(self) -> list[Choice]:
        content, haven = self.controller.content, self.controller.view.haven
        rows = []
        for kind, price in haven.prices.items() if haven else ():
            gear = content.items[kind]
            if not gear.sold and _DEALER not in rows:
                rows.append(_DEALER)
            choice = self.command_row(
                item_label(content, None, Item(id=0, kind=kind)), Buy(kind), stay=True
            )
            summary = "" if gear.use or gear.grants else gear_summary(content, gear).split(",")[0]
            note = [(summary[:16], theme.FAINT), *gold(price)]
            rows.append(replace(choice, note=note, detail=gear_lines(content, gear)))
        return self.with_stable_letters(rows)


class SellMenu(Menu):
    title = "Sell"
    empty = "You have nothing to sell."

    def choices(self) -> list[Choice]:
        content, view = self.controller.content, self.controller.view
        return self.with_stable_letters(
            replace(
                self.command_row(item_label(content, member, item), Sell(item.id), stay=True),
                note=[(member.name, theme.FAINT), *gold(view.haven.offers[item.id])],
                detail=item_lines(content, item),
            )
            for member in view.party
            for item in in_order(content, member.inventory)
            if view.haven and not self.controller.why_not(Sell(item.id))
        )


class ChestMenu(Menu):
    title = "Take from the chest"
    empty = "The chest is empty."

    def choices(self) -> list[Choice]:
        content, haven = self.controller.content, self.controller.view.haven
        return self.with_stable_letters(
            replace(
                self.command_row(item_label(content, None, item), Take(item.id), stay=True),
                note=item_note(content, item),
                detail=item_lines(content, item),
            )
            for item in (haven.chest if haven else ())
        )


class HireMenu(Menu):
    title = "Hirelings"

    def choices(self) -> list[Choice]:
        view = self.controller.view
        rows = [heading("For hire")]
        rows += [self._candidate(c) for c in (view.haven.candidates if view.haven else ())]
        if hired := [follower for follower in view.followers if follower.role is not Role.PET]:
            rows.append(heading("Dismiss"))
            for hireling in hired:
                label = plain(f"{hireling.name}, {hireling.role}")
                choice = self.command_row(label, Dismiss(hireling.id), stay=True)
                rows.append(
                    replace(choice, detail=follower_lines(self.controller.content, hireling))
                )
        return self.with_stable_letters(rows)

    def _candidate(self, candidate: FollowerView) -> Choice:
        content = self.controller.content
        weapon = (
            content.items[candidate.inventory[0].kind].name if candidate.inventory else "unarmed"
        )
        weapon = "veteran" if candidate.spells else weapon
        return Choice(
            [(candidate.name, theme.TEXT), (f"  Skill {candidate.skill}, {weapon}", theme.FAINT)],
            lambda: self.shell.open(RoleMenu(self.controller, candidate)),
            note=gold(candidate.wage),
            detail=follower_lines(content, candidate),
            why_not=self.controller.why_not(Hire(candidate.id, Role.FIGHTER)),
        )


class RoleMenu(Menu):
    def __init__(self, controller: Controller, candidate: FollowerView) -> None:
        super().__init__(controller)
        self._candidate = candidate
        self.title = f"Hire {candidate.name}"

    def choices(self) -> list[Choice]:
        skill, fee = self._candidate.skill, self._candidate.wage
        wage = f"{skill} GP a day" if fee == skill else f"{fee} GP to sign on, then {skill} a day"
        return [
            self._role("f", Role.FIGHTER, "To fight", f"{wage} and half a share. Carries no loot."),
            self._role("c", Role.BEARER, "To carry", f"{wage}. Keeps out of fights, and may bolt."),
        ]

    def _role(self, key: str, role: Role, label: str, terms: str) -> Choice:
        def hire() -> None:
            self.close()
            self.controller.log.mark_read()
            self.controller.send(Hire(self._candidate.id, role))

        trait = self.controller.view.hero.trait
        alone = [plain(lone_terms(self.controller.content, trait), theme.ALERT)] if trait else []
        return Choice(plain(label), hire, key, detail=[plain(terms), *alone])
