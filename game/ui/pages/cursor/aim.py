"""Aiming a shot, a throw, a spell or a thing's power, with its reach and its odds shown."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.weapons import throw_damage
from game.packs.definitions import Spell
from game.packs.effects import Alter
from game.packs.powers import Power, Target
from game.play.commands import Command, Shoot, Throw, Toss
from game.play.commands.aiming import NOWHERE
from game.play.odds.forecast import AttackKind, AttackOption
from game.text.cards.powers import power_text
from game.text.templates import capitalised, percent, say
from game.ui.pages.cursor.look import CursorPage
from game.ui.pages.menu import Menu
from game.ui.panels.cards import card_at, paint_card
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Span, Spans, plain
from game.ui.widgets.chooser import Choice, lettered
from game.ui.widgets.dialogs import Confirm
from game.world.grid.geometry import Pos, distance
from game.world.grid.masks import tiles_of
from game.world.grid.paths import straight_line
from game.world.state.items import Item

_PATH = 0x5A78C8
_AREA = 0xE08030


class AimPage(CursorPage):
    verb = ""
    endangers = False

    def command(self) -> Command:
        raise NotImplementedError

    def headline(self) -> list[Span]:
        return []

    def warning(self) -> list[Span]:
        area = self._endangered()
        names = [
            member.name or "your pet" for member in self.controller.view.party if member.pos in area
        ]
        return plain(f"In the area: {', '.join(names)}.", theme.ALERT) if names else []

    def prose(self) -> Sequence[Spans]:
        return [plain("Aim: type a number, or a direction and a distance such as east 3.")]

    def confirm(self) -> None:
        if not self.controller.why_not(self.command()):
            self.close()
            self.choose_foe()
            self.controller.log.mark_read()
            send = partial(self.controller.confirm_and_send, self.command())
            area = self._endangered()
            if any(
                monster.peaceful and monster.pos in area
                for monster in self.controller.view.monsters
            ):
                self.shell.open(Confirm(self.shell, say("caution.peaceful"), send))
            else:
                send()

    def _endangered(self) -> list[Pos]:
        return self.controller.run.preview(self.command())[1] if self.endangers else []

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        view, why_not = self.controller.view, self.controller.why_not(self.command())
        area = self.controller.run.preview(self.command())[1]
        clear = view.chart.see_through if view.chart else None
        path = straight_line(view.hero.pos, self.cursor, clear)
        tiles, color = (area, _AREA) if len(area) > 1 else (path, _PATH)
        for x, y in self.controller.camera.cells(pos for pos in tiles if pos != self.cursor):
            frame.mark(x, y, theme.RULE.fg if why_not else color, 0.45)
        top = [*self.headline(), *(plain(why_not, theme.BAD) if why_not else self.warning())]
        card = card_at(self.controller.content, view, self.cursor)
        paint_card(frame, [top, *card] if top else card, top=frame.area.height)

    def hints(self) -> list[Hint]:
        return [
            ("enter", self.verb),
            ("tab", "next target"),
            ("←↑↓→", "move"),
            self.shell.hint("push", "push"),
            ("escape", "back"),
        ]


class ShootPage(AimPage):
    verb = "shoot"

    def option(self) -> AttackOption | None:
        target = self.controller.view.monster_at(self.cursor)
        return self.controller.view.forecast.option(target.id, AttackKind.SHOOT) if target else None

    def command(self) -> Command:
        target = self.controller.view.monster_at(self.cursor)
        return Shoot(target.id if target else 0, self.controller.pushes)


class ThrowPage(AimPage):
    """At a creature it is an attack. At an empty tile the thing only lands there."""

    verb = "throw"

    def __init__(self, controller: Controller, missile: Item) -> None:
        super().__init__(controller)
        self._missile = missile

    def option(self) -> AttackOption | None:
        view, gear = self.controller.view, self.controller.content.items[self._missile.kind]
        target = view.monster_at(self.cursor)
        throw = view.forecast.option(target.id, AttackKind.THROW) if target else None
        return throw.with_damage(throw_damage(gear, self._missile), gear.thrown) if throw else None

    def command(self) -> Command:
        if target := self.controller.view.monster_at(self.cursor):
            return Throw(self._missile.id, target.id, self.controller.pushes)
        return Toss(self._missile.id, *self.cursor)


class PowerPage(AimPage):
    verb = "go ahead"

    def __init__(
        self, controller: Controller, name: str, power: Power, make: Callable[[Pos], Command]
    ) -> None:
        self._name, self._power, self._make = name, power, make
        self._kindly = isinstance(power, Spell) and power.helps
        self.endangers = not (self._kindly or power.spares)
        super().__init__(controller)
        legal = [pos for pos in self.stops() if not controller.why_not(make(pos))]
        if legal and (self._kindly or self.cursor not in legal):
            self.move_to(legal[0])

    def stops(self) -> list[Pos]:
        """The doors, traps or the like that it works on, if it is for those; or else creatures."""
        view, terrains = self.controller.view, self.controller.content.terrains
        if self._kindly:
            return [member.pos for member in view.party]
        if self._power.target is Target.ITEM:
            return sorted(
                {x.pos for x in view.finds}, key=lambda x: (distance(x, view.hero.pos), x)
            )
        if self._power.target is Target.FIXTURE and view.chart:
            seen = tiles_of(view.chart.visible & view.chart.fixtures)
            return sorted(seen, key=lambda pos: distance(pos, view.hero.pos))
        tags = {tag for e in self._power.effects if isinstance(e, Alter) for tag in e.on}
        if (chart := view.chart) is None or not (tags := tags - {"ground", "rock"}):
            return super().stops()
        seen = tiles_of(chart.visible)
        fitting = [pos for pos in seen if tags & set(terrains[chart.terrain_at(pos)].tags)]
        return super().stops() + sorted(fitting, key=lambda pos: distance(pos, view.hero.pos))

    def command(self) -> Command:
        return self._make(self.cursor)

    def headline(self) -> list[Span]:
        chance = self.controller.run.preview(self.command())[0]
        pushed = (
            f", pushed {self.controller.pushes}" if self.controller.pushes and chance != 1 else ""
        )
        odds = "" if chance is None else f" {percent(chance)}{pushed}"
        return plain(f"{self._name}{odds}.  ", theme.TITLE)


class OptionMenu(Menu):
    """For a power that lets the hero choose."""

    def __init__(
        self, controller: Controller, name: str, power: Power, make: Callable[[Pos], Command]
    ) -> None:
        super().__init__(controller)
        self.title, self._power, self._make = name, power, make

    def choices(self) -> list[Choice]:
        return lettered(map(self._row, self._power.options))

    def _row(self, option: str) -> Choice:
        power = self._power.with_option(option)

        def choose() -> None:
            self.close()
            aim_power(
                self.controller,
                self.title,
                power,
                lambda at: replace(self._make(at), option=option),
            )

        does = power_text(self.controller.content, power)
        return Choice(
            plain(capitalised(option.replace("-", " "))), choose, detail=[plain(f"It {does}.")]
        )


def aim_power(
    controller: Controller, name: str, power: Power, make: Callable[[Pos], Command]
) -> None:
    """Send the command at once if the power needs no aiming."""
    if power.choose and power.options:
        controller.shell.open(OptionMenu(controller, name, power, make))
    elif power.target is Target.SELF:
        controller.log.mark_read()
        controller.confirm_and_send(make((NOWHERE, NOWHERE)))
    else:
        controller.shell.open(PowerPage(controller, name, power, make))
