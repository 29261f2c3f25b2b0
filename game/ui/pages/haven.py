"""Safe places: the village, and a sanctuary's smaller menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.packs.definitions import Spell
from game.play.commands import Command, Depart, Improve, Kit, Learn, Rest
from game.play.view import View
from game.rules.rolls import Attribute
from game.text.narrate import narrate
from game.ui import theme
from game.ui.footer import Hint
from game.ui.frame import Frame
from game.ui.pages.anywhere import act_anywhere, anywhere_hints
from game.ui.pages.dialogs import Confirm
from game.ui.pages.fixtures import WinchMenu
from game.ui.pages.menu import Choice, Menu, lettered
from game.ui.pages.pack import PackMenu
from game.ui.pages.scribe import ScribeMenu
from game.ui.pages.trade import BuyMenu, ChestMenu, HireMenu, SellMenu
from game.ui.panels.cards import spell_lines
from game.ui.panels.skyline import paint_skyline
from game.ui.panels.table import paint_table
from game.ui.seat import Seat
from game.ui.spans import Spans, plain, wrapped

_GAINS = {
    Attribute.STR: "Better in melee, and one more slot.",
    Attribute.DEX: "Better at shooting, throwing and dodging.",
    Attribute.WIL: "Better at talk and spells, and one more hireling.",
}


def needs_rest(view: View) -> bool:
    hurt = any(
        member.wounds or any(item.worn or item.dents for item in member.pack)
        for member in view.party
    )
    return hurt or bool(view.hero.stress or view.hero.drained)


class HavenMenu(Menu):
    title = "Sanctuary"

    def __init__(self, seat: Seat, other_actions: Callable[[], None] = lambda: None) -> None:
        super().__init__(seat)
        self._other_actions = other_actions

    def _something_else(self) -> None:
        self.close()
        self._other_actions()

    def choices(self) -> list[Choice]:
        stay = Choice(
            plain("Go on"), self.close, "g", detail=[plain("Enter opens this menu again.")]
        )
        urgent = [self._improve()] if self.seat.view.hero.can_improve else []
        rest = [self._rest(), stay] if needs_rest(self.seat.view) else [stay, self._rest()]
        other = Choice(plain("Stairs, and all else"), self._something_else, "e")
        return [*urgent, *rest, *self._trade("by the hoist, at twice the price"), other]

    def _opens(self, key: str, label: str, menu: type[Menu], detail: str) -> Choice:
        return Choice(
            plain(label), lambda: self.shell.open(menu(self.seat)), key, detail=[plain(detail)]
        )

    def _trade(self, where: str) -> list[Choice]:
        return [
            self._opens(
                "b",
                "Buy",
                BuyMenu,
                f"Arms, armour and light, {where}. A fighter gets any that you have already.",
            ),
            self._opens("s", "Sell", SellMenu, "Gear fetches half its price, and no XP."),
            self._opens("h", "Hire", HireMenu, "Company is the best armour there is."),
            *self._scribe(),
            self._opens("i", "Pack", PackMenu, "Look at, share out and drop your things."),
        ]

    def _scribe(self) -> list[Choice]:
        about = "A spell to cast with no roll or Stress."
        scribe = self._opens("w", "Write a scroll", ScribeMenu, about)
        return [scribe] * bool(self.seat.view.hero.spells)

    def _improve(self) -> Choice:
        cost = self.seat.view.hero.next_hd
        choice = self._opens(
            "u", "", ImproveMenu, f"Spend {cost:,} XP on a Hit Die, and an attribute or a spell."
        )
        return replace(choice, label=plain("Gain a Hit Die", theme.GOOD))

    def _rest(self) -> Choice:
        view = self.seat.view
        about = "A day clears all Stress and Wounds, and mends weapons and Armor."
        note = ""
        if view.haven and view.haven.rests is not None:
            note = f"{view.haven.rests} left here"
        if view.haven and view.haven.rest_wages:
            about += f" Wages: {view.haven.rest_wages} GP."
            if view.haven.rest_wages > view.hero.gold + view.hero.savings:
                about += " Whoever you cannot pay will leave."
        choice = self.order(plain("Rest"), Rest(), stay=True)
        return replace(choice, key="r", note=plain(note, theme.FAINT), detail=[plain(about)])


class ImproveMenu(Menu):
    title = "A new Hit Die, and one of these"

    def choices(self) -> list[Choice]:
        haven = self.seat.view.haven
        spells = [self.seat.content.spells[name] for name in (haven.spells if haven else ())]
        return lettered([*map(self._raise, Attribute), *map(self._learn, spells)])

    def _raise(self, attribute: Attribute) -> Choice:
        hero = self.seat.view.hero
        score = hero.scores[attribute] + hero.drained.get(attribute, 0)
        row = self._row(f"{attribute.name} {score} → {score + 1}", Improve(attribute))
        return replace(row, key=attribute.value[0], detail=[plain(_GAINS[attribute])])

    def _learn(self, spell: Spell) -> Choice:
        row = self._row(f"Learn {spell.name}", Learn(spell.id))
        return replace(row, detail=spell_lines(self.seat.content, spell))

    def _row(self, label: str, command: Command) -> Choice:
        def improve() -> None:
            self.seat.turn_the_page()
            self.seat.send(command)
            if not self.seat.view.hero.can_improve:
                self.close()

        return Choice(plain(label), improve, why_not=self.seat.why_not(command))


class VillagePage(HavenMenu):
    opaque = True

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._kit: tuple[int, str] = (-1, "")

    def choices(self) -> list[Choice]:
        view = self.seat.view
        leave = Choice(
            plain("Go down the mine"), self._depart, "d", detail=[plain(self._briefing())]
        )
        rows = [self._improve()] if view.hero.can_improve else []
        rows += [self._rest()] if needs_rest(view) else []
        if not view.tally.haul and (kit := self._suggested_kit()):
            choice = self.order(plain("Take the suggested kit", theme.GOOD), Kit(), stay=True)
            rows.append(
                replace(
                    choice,
                    key="k",
                    detail=[[("This will happen: ", theme.FAINT), (kit, theme.TEXT)]],
                )
            )
        rows += [leave, *self._trade("at the shop")]
        if view.haven and view.haven.chest:
            rows.append(self._opens("c", "Chest", ChestMenu, "What you have left at the inn."))
        return rows

    def _scribe(self) -> list[Choice]:
        about = "What is known of the floors ahead, and magic for those who can pay."
        return [self._opens("w", ScribeMenu.title, ScribeMenu, about)]

    def _suggested_kit(self) -> str:
        run = self.seat.run
        if self._kit[0] != run.commands:
            lines = narrate(run.content, run.suggested_kit())
            self._kit = (run.commands, " ".join(line.text for line in lines))
        return self._kit[1]

    def _briefing(self) -> str:
        view, content = self.seat.view, self.seat.content
        floors = self.seat.mode.floors
        return f"The {content.items[view.prize].name} is on floor {floors}. Bring it back up."

    def _depart(self) -> None:
        def go() -> None:
            self.seat.turn_the_page()
            self.seat.send(Depart())

        view = self.seat.view
        if view.winches:
            self.shell.open(WinchMenu(self.seat))
        elif view.hero.full_armor or view.followers:
            go()
        else:
            warning = "With no armour and no company, two rats can kill you. Go down anyway?"
            self.shell.open(Confirm(self.shell, warning, go))

    def other_key(self, key: str) -> None:
        act_anywhere(self.seat, self.shell.keymap.action(key))

    def prose(self) -> Sequence[Spans]:
        return [plain(self.seat.content.villages[self.seat.mode.village].name)]

    def paint(self, frame: Frame) -> None:
        stage = paint_table(frame, self.seat).map
        content = self.seat.content
        village = content.villages[self.seat.mode.village]
        area = stage.centred(min(stage.width - 4, 60), min(stage.height, 28))
        area = area.below(paint_skyline(frame, area) if stage.height >= 24 else 0)
        about = wrapped(plain(village.description, theme.STORY), area.width)
        choices = self.choices()
        detail = self.explanation(self.selected(choices), area.width)
        if stage.height >= 24:
            frame.lines(area, about)
            area = area.below(len(about))
        area = area.below(1)
        if self.shell.top is self:
            self.paint_rows(frame, area._replace(height=len(choices)), choices, theme.NIGHT)
            frame.lines(area.below(len(choices) + 1), detail)

    def hints(self) -> list[Hint]:
        return [("enter", "choose"), *anywhere_hints(self)]
