"""The party's things, and what can be done with each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.packs.definitions import ItemKind
from game.play.commands import Command, Drop, Give, Repair, Take, Trade, Use
from game.play.view import Member
from game.text.cards import gear_summary
from game.ui import theme
from game.ui.pages.dialogs import Confirm
from game.ui.pages.menu import Choice, Menu, heading, lettered
from game.ui.panels.cards import gear_lines
from game.ui.panels.party import in_order, item_label, item_note
from game.ui.seat import Seat
from game.ui.spans import plain
from game.world.things import Item


class PackMenu(Menu):
    title = "Pack"

    def choices(self) -> list[Choice]:
        view, content = self.seat.view, self.seat.content
        rows = []
        for member in view.party:
            items = [item for item in in_order(content, member.pack) if self.offers(member, item)]
            if items:
                rows.append(
                    heading(member.name, f"{member.free_slots} of {member.slots} slots free")
                )
            rows += [
                Choice(
                    item_label(content, member, item),
                    partial(self.choose, member, item),
                    note=item_note(content, item),
                    detail=gear_lines(content, content.items[item.kind]),
                )
                for item in items
            ]
        return lettered(rows)

    def offers(self, owner: Member, item: Item) -> bool:
        return True

    def choose(self, owner: Member, item: Item) -> None:
        self.shell.open(ItemMenu(self.seat, owner, item))


class UseMenu(PackMenu):
    title = "Use"
    empty = "You have nothing to use."

    def offers(self, owner: Member, item: Item) -> bool:
        return any(not self.seat.why_not(c) for c in (Use(item.id), Repair(item.id))) or (
            self.seat.content.items[item.kind].kind is ItemKind.SUPPLY
        )

    def choose(self, owner: Member, item: Item) -> None:
        if self.seat.why_not(Use(item.id)):
            super().choose(owner, item)
        else:
            self.close_menus()
            self.seat.ask(Use(item.id))


class DropMenu(PackMenu):
    title = "Drop"
    empty = "You have nothing to drop."

    def offers(self, owner: Member, item: Item) -> bool:
        return not self.seat.why_not(Drop(item.id))

    def choose(self, owner: Member, item: Item) -> None:
        self.close()
        self.seat.ask(Drop(item.id))


class MakeRoomMenu(DropMenu):
    """Drops things until what is underfoot fits, and then takes it."""

    def __init__(self, seat: Seat, wanted: Item) -> None:
        super().__init__(seat)
        self._wanted = wanted
        gear = seat.content.items[wanted.kind]
        worth = f", {wanted.value} GP" if wanted.value else ""
        self.title = f"Drop what for the {gear.name} ({gear.slots}{worth})?"

    def offers(self, owner: Member, item: Item) -> bool:
        return owner is self.seat.view.hero and super().offers(owner, item)

    def choose(self, owner: Member, item: Item) -> None:
        self.seat.send(Drop(item.id))
        if self.seat.view.ending or not self.seat.why_not(Take(self._wanted.id)):
            self.close()
            self.seat.ask(Take(self._wanted.id))


class PickMenu(PackMenu):
    """Any of the hero's things that ``suits``."""

    def __init__(
        self, seat: Seat, title: str, suits: Callable[[Item], bool], then: Callable[[Item], None]
    ) -> None:
        super().__init__(seat)
        self.title, self._suits, self._then = title, suits, then

    def offers(self, owner: Member, item: Item) -> bool:
        return owner is self.seat.view.hero and self._suits(item)

    def choose(self, owner: Member, item: Item) -> None:
        self.close()
        self._then(item)


class ItemMenu(Menu):
    def __init__(self, seat: Seat, owner: Member, item: Item) -> None:
        super().__init__(seat)
        self._owner, self._item = owner, item
        self._gear = seat.content.items[item.kind]
        self.title = self._gear.name

    def choices(self) -> list[Choice]:
        item, gear, view = self._item, self._gear, self.seat.view
        rows = []
        if gear.kind is ItemKind.SUPPLY:
            rows += self._trades()
        if gear.use or gear.kind in (ItemKind.ARMOR, ItemKind.LIGHT):
            verbs = {ItemKind.ARMOR: "Put on", ItemKind.LIGHT: "Put out" if item.lit else "Light"}
            rows.append(self._row("a", verbs.get(gear.kind, "Use"), Use(item.id)))
        if item.worn or item.dents:
            rows.append(self._row("r", "Mend with a Supply (a turn)", Repair(item.id)))
        others = [m for m in view.party if m.name and m.id != self._owner.id]
        for number, member in enumerate(others, 1):
            label = "Take it yourself" if member is view.hero else f"Give to {member.name}"
            rows.append(self._row(str(number), label, Give(item.id, member.id)))
        rows.append(self._row("d", "Drop" if view.chart else "Leave in the chest", Drop(item.id)))
        about = gear_lines(self.seat.content, gear)
        return lettered(replace(row, detail=row.detail or about) for row in rows)

    def _trades(self) -> list[Choice]:
        content, view = self.seat.content, self.seat.view
        damaged = [i for member in view.party for i in member.pack if i.worn or i.dents]
        rows = [
            self._row("", f"Mend the {content.items[item.kind].name} (a turn)", Repair(item.id))
            for item in damaged
        ]
        for gear in content.items.values():
            if gear.for_supply:
                row = self._row("", f"Trade for: {gear.name}", Trade(gear.id))
                note = plain(gear_summary(content, gear), theme.FAINT)
                rows.append(replace(row, note=note, detail=gear_lines(content, gear)))
        return [
            replace(row, key=key)
            for row, key in zip(rows, "abcefghijklmnopqstuvwxyz", strict=False)
        ]

    def _row(self, key: str, label: str, command: Command) -> Choice:
        """In a safe place the pack stays open for more."""

        def act() -> None:
            self.close()
            self.seat.turn_the_page()
            self.seat.ask(command)
            if not self.seat.view.haven:
                self.close_menus()

        return Choice(plain(label), act, key, why_not=self.seat.why_not(command))


class TakeMenu(Menu):
    title = "Pick up"

    def choices(self) -> list[Choice]:
        content = self.seat.content
        return lettered(
            Choice(
                item_label(content, None, find.item),
                partial(self._take, find.item),
                note=item_note(content, find.item),
                detail=gear_lines(content, content.items[find.item.kind]),
            )
            for find in self.seat.view.underfoot
        )

    def _take(self, item: Item) -> None:
        self.close()
        pick_up(self.seat, item)


def pick_up(seat: Seat, item: Item) -> None:
    refused = seat.run.refusal(Take(item.id))
    if refused and refused.reason == "pack-full":
        seat.shell.open(MakeRoomMenu(seat, item))
    else:
        seat.ask(Take(item.id), partial(_offer_to_wear, seat, item))


def _offer_to_wear(seat: Seat, item: Item) -> None:
    gear = seat.content.items[item.kind]
    owners = [m for m in seat.view.party if item.id in (carried.id for carried in m.pack)]
    if owners and gear.armor > owners[0].full_armor and not seat.why_not(Use(item.id)):
        question = f"Spend a turn for {owners[0].name} to put on the {gear.name}?"
        seat.shell.open(Confirm(seat.shell, question, partial(seat.ask, Use(item.id))))
