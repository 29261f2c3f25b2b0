"""The party's things, and what can be done with each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.context import what
from game.packs.definitions import ItemKind
from game.play.advice.making_room import Riddance, SwapPlan, best_swap, worth
from game.play.commands import Command, Drop, Give, Repair, Take, Test, Trade, Use
from game.play.view import Member
from game.rules.time import TURN_MINUTES
from game.text.templates import capitalised, listed
from game.text.words import a_thing, item_name
from game.ui.pages.cursor.aim import aim_power
from game.ui.pages.menu import Menu
from game.ui.panels.cards import gear_lines, item_lines
from game.ui.panels.sidebar.party import in_order, item_label, item_note
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice, heading, lettered
from game.ui.widgets.dialogs import Confirm
from game.world.grid.geometry import distance
from game.world.porters import calling_distance
from game.world.state.items import Item


class InventoryMenu(Menu):
    title = "Pack"

    def choices(self) -> list[Choice]:
        view, content = self.controller.view, self.controller.content
        rows = []
        for member in view.party:
            items = [
                item for item in in_order(content, member.inventory) if self.offers(member, item)
            ]
            if items:
                rows.append(
                    heading(member.name, f"{member.free_slots} of {member.slots} slots free")
                )
            rows += [
                Choice(
                    item_label(content, member, item),
                    partial(self.choose, member, item),
                    self.controller.run.letters.get(item.id, ""),
                    note=item_note(content, item),
                    detail=item_lines(content, item),
                    why_not=self._out_of_reach(member),
                )
                for item in items
            ]
        return rows

    def _out_of_reach(self, owner: Member) -> str:
        view = self.controller.view
        reach = calling_distance(in_a_fight=bool(view.fight))
        far = view.chart and distance(owner.pos, view.hero.pos) > reach
        return f"{owner.name} is too far away." if far else ""

    def offers(self, owner: Member, item: Item) -> bool:
        return True

    def choose(self, owner: Member, item: Item) -> None:
        self.shell.open(ItemMenu(self.controller, owner, item))


class UseMenu(InventoryMenu):
    title = "Use"
    empty = "You have nothing to use."

    def offers(self, owner: Member, item: Item) -> bool:
        gear = self.controller.content.items[item.kind]
        plain_use = any(not self.controller.why_not(c) for c in (Use(item.id), Repair(item.id)))
        usable = plain_use or gear.use or item.spell or gear.kind is ItemKind.SUPPLY
        if gear.comes_back and gear.uses is not None and item.used >= gear.uses:
            return False  # So that Enter finds a power that is ready.
        # Putting a light out has its own key, and must not be what Enter does here.
        return bool(usable) and (not item.lit or bool(gear.use))

    def choose(self, owner: Member, item: Item) -> None:
        gear = self.controller.content.items[item.kind]
        if gear.use or item.spell or gear.kind in (ItemKind.LIGHT, ItemKind.AMMO):
            self.close_menus()
            use(self.controller, item)
        elif self.controller.allows(Repair(item.id)):
            self.close_menus()
            self.controller.confirm_and_send(Repair(item.id))
        else:
            super().choose(owner, item)


class DropMenu(InventoryMenu):
    title = "Drop"
    empty = "You have nothing to drop."

    def offers(self, owner: Member, item: Item) -> bool:
        return not self.controller.why_not(Drop(item.id))

    def choose(self, owner: Member, item: Item) -> None:
        self.close()
        self.controller.confirm_and_send(Drop(item.id))


class MakeRoomMenu(DropMenu):
    """Drops or hands over things until what is underfoot fits, and then takes it."""

    def __init__(self, controller: Controller, wanted: Item) -> None:
        super().__init__(controller)
        self._wanted = wanted
        gear = controller.content.items[wanted.kind]
        value = f", {wanted.value} GP" if wanted.value else ""
        self.title = f"No room for the {gear.name} ({gear.slots}{value})"
        self._swap = self._best_swap()

    def _best_swap(self) -> SwapPlan | None:
        controller = self.controller
        return best_swap(
            controller.content, controller.view, self._wanted, lambda c: not controller.why_not(c)
        )

    def _in_words(self, moves: tuple[Riddance, ...]) -> str:
        content, parts = self.controller.content, []
        for name in dict.fromkeys(move.to and move.to.name for move in moves):
            items = [move.item for move in moves if (move.to and move.to.name) == name]
            things = listed([a_thing(content, what(item)) for item in items])
            parts.append(f"hand {things} to {name}" if name else f"drop {things}")
        return capitalised(", and ".join(parts))

    def choices(self) -> list[Choice]:
        """The best swap comes first, unless it would be a poor one."""
        rows, wanted = [Choice(plain("Leave it"), self.close)], self._wanted
        if swap := self._swap:
            words = self._in_words(swap.moves)
            row = Choice(
                plain(words, theme.GOOD),
                partial(self._give_up, swap.moves),
                detail=[plain(f"{words}, and take it.")],
            )
            content = self.controller.content
            needed = wanted.kind in (self.controller.view.prize, *content.ransoms)
            poor = worth(content, wanted) <= swap.cost and not needed
            rows.insert(poor, row)
        return [*self._change_of_armor(), *rows, *super().choices()]

    def _change_of_armor(self) -> list[Choice]:
        controller, hero = self.controller, self.controller.view.hero
        new, old = controller.content.items[self._wanted.kind], _plain_armor(controller, hero)
        if not (old and new.armor > hero.armor and controller.allows(Drop(old.id))):
            return []
        gear = controller.content.items[old.kind]

        def change() -> None:
            self.close()
            all(map(controller.send, (Drop(old.id), Take(self._wanted.id), Use(self._wanted.id))))

        label = f"Change into it, and leave the {gear.name} ({2 * TURN_MINUTES} min)"
        fits = new.slots <= gear.slots + hero.free_slots
        return [Choice(plain(label, theme.GOOD), change)] if fits else []

    def offers(self, owner: Member, item: Item) -> bool:
        return owner is self.controller.view.hero and super().offers(owner, item)

    def choose(self, owner: Member, item: Item) -> None:
        self.controller.if_sure(Drop(item.id), partial(self._give_up, (Riddance(item, None),)))

    def _give_up(self, moves: tuple[Riddance, ...]) -> None:
        for move in moves:
            self.controller.send(move.command)
        self._swap = self._best_swap()
        if self.controller.view.ending or not self.controller.why_not(Take(self._wanted.id)):
            self.close()
            if self.controller.send(Take(self._wanted.id)):
                _offer_to_wear(self.controller, self._wanted)


class PickMenu(InventoryMenu):
    """Any of the hero's things that ``suits``."""

    def __init__(
        self,
        controller: Controller,
        title: str,
        suits: Callable[[Item], bool],
        then: Callable[[Item], None],
    ) -> None:
        super().__init__(controller)
        self.title, self._suits, self._then = title, suits, then

    def offers(self, owner: Member, item: Item) -> bool:
        return owner is self.controller.view.hero and self._suits(item)

    def choose(self, owner: Member, item: Item) -> None:
        self.close()
        self._then(item)


class ItemMenu(Menu):
    def __init__(self, controller: Controller, owner: Member, item: Item) -> None:
        super().__init__(controller)
        self._owner, self._item = owner, item
        self._gear = controller.content.items[item.kind]
        self.title = capitalised(item_name(controller.content, item))

    def choices(self) -> list[Choice]:
        item, gear, view = self._item, self._gear, self.controller.view
        rows = []
        if gear.kind is ItemKind.SUPPLY:
            rows += self._trades()
        if gear.mysterious:
            rows.append(self._row("t", f"Test it carefully ({TURN_MINUTES} min)", Test(item.id)))
        if (gear.use or item.spell) and view.chart:
            rows.append(Choice(plain("Read" if item.spell else "Use"), self._use, "a"))
        elif item.id != self._owner.wearing and (
            gear.mysterious or gear.kind in (ItemKind.ARMOR, ItemKind.LIGHT)
        ):
            wear = (
                "Put on" if self._owner.id == view.hero.id else f"Have {self._owner.name} wear it"
            )
            verbs = {ItemKind.ARMOR: wear, ItemKind.LIGHT: "Put out" if item.lit else "Light"}
            rows.append(self._row("a", verbs.get(gear.kind, "Try it now"), Use(item.id)))
        if item.worn or item.dents:
            rows.append(self._row("r", f"Mend with a Supply ({TURN_MINUTES} min)", Repair(item.id)))
        others = [m for m in view.party if m.name and m.id != self._owner.id]
        for number, member in enumerate(others, 1):
            label = "Take it yourself" if member is view.hero else f"Give to {member.name}"
            rows.append(self._row(str(number), label, Give(item.id, member.id)))
        rows.append(self._row("d", "Drop" if view.chart else "Leave in the chest", Drop(item.id)))
        about = item_lines(self.controller.content, item)
        return lettered(replace(row, detail=row.detail or about) for row in rows)

    def _use(self) -> None:
        self.close_menus()
        use(self.controller, self._item)

    def _trades(self) -> list[Choice]:
        content, view = self.controller.content, self.controller.view
        damaged = [(m, i) for m in view.party for i in m.inventory if i.worn or i.dents]
        rows = [
            self._row(
                "",
                f"Mend {owner.name}'s {content.items[item.kind].name} ({TURN_MINUTES} min)",
                Repair(item.id),
            )
            for owner, item in damaged
        ]
        for gear in content.items.values():
            if gear.for_supply:
                row = self._row("", f"Trade for: {gear.name}", Trade(gear.id))
                rows.append(replace(row, detail=gear_lines(content, gear)))
        return rows

    def _row(self, key: str, label: str, command: Command) -> Choice:
        """In a safe place the pack stays open for more."""

        def act() -> None:
            self.close() if self.controller.view.haven else self.close_menus()
            self.controller.log.mark_read()
            self.controller.confirm_and_send(command)

        return Choice(plain(label), act, key, why_not=self.controller.why_not(command))


class TakeMenu(Menu):
    title = "Pick up"

    def choices(self) -> list[Choice]:
        content = self.controller.content
        return self.with_stable_letters(
            Choice(
                item_label(content, None, find.item),
                partial(self._take, find.item),
                note=item_note(content, find.item),
                detail=item_lines(content, find.item),
            )
            for find in self.controller.view.underfoot
        )

    def _take(self, item: Item) -> None:
        """It stays open for the rest, unless there is a fight or a question to see to."""
        pick_up(self.controller, item)
        view = self.controller.view
        if view.fight or not view.underfoot or self.shell.top is not self:
            self.close()


def use(controller: Controller, item: Item) -> None:
    spell = controller.content.spells.get(item.spell)
    if (power := spell or controller.content.items[item.kind].use) and controller.view.chart:
        name = capitalised(item_name(controller.content, item))
        aim_power(controller, name, power, lambda at: Use(item.id, *at))
    else:
        controller.confirm_and_send(Use(item.id))


def pick_up(controller: Controller, item: Item) -> None:
    refused = controller.run.refusal(Take(item.id))
    if refused and refused.reason == "pack-full":
        controller.if_sure(
            Take(item.id), lambda: controller.shell.open(MakeRoomMenu(controller, item))
        )
    else:
        controller.confirm_and_send(Take(item.id), partial(_offer_to_wear, controller, item))


def repairs(controller: Controller) -> list[Repair]:
    """Of the hero's things: any worn weapon first, and then the most dented."""
    damaged = (item for item in controller.view.hero.inventory if item.worn or item.dents)
    return [Repair(x.id) for x in sorted(damaged, key=lambda item: (not item.worn, -item.dents))]


def most_in_need(controller: Controller) -> Repair | None:
    """The first of those that can be made now."""
    return next(filter(controller.allows, repairs(controller)), None)


def _offer_to_wear(controller: Controller, item: Item) -> None:
    """What it replaces is left behind, unless it is magic, or a hireling has taken it."""
    gear, view = controller.content.items[item.kind], controller.view
    owner = next((m for m in view.party if item.id in (x.id for x in m.inventory)), None)
    if not (owner and gear.armor > owner.armor and controller.allows(Use(item.id))):
        return
    old = _plain_armor(controller, owner)

    def change() -> None:
        if controller.send(Use(item.id)) and old:
            kept = next(m for m in controller.view.party if m.id == owner.id).inventory
            if any(x.id == old.id for x in kept) and controller.allows(Drop(old.id)):
                controller.send(Drop(old.id))

    leaving = f", and leave the {controller.content.items[old.kind].name}" if old else ""
    question = f"Spend {TURN_MINUTES} minutes for {owner.name} to put on the {gear.name}{leaving}?"
    controller.shell.open(Confirm(controller.shell, question, change))


def _plain_armor(controller: Controller, wearer: Member) -> Item | None:
    worn = (item for item in wearer.inventory if item.id == wearer.wearing)
    return next((item for item in worn if not controller.content.items[item.kind].magic), None)
