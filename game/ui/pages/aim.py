"""Aiming a shot, a throw, a spell or a thing's power, with its reach and its odds shown."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.hands import throw_damage
from game.packs.definitions import Spell
from game.packs.effects import Alter
from game.packs.powers import Power, Target
from game.play.commands import Command, Shoot, Throw, Toss
from game.play.commands.aiming import NOWHERE
from game.play.forecast import AttackOption, Way
from game.text.words import percent, say
from game.ui import theme
from game.ui.footer import Hint
from game.ui.frame import Frame
from game.ui.pages.dialogs import Confirm
from game.ui.pages.look import CursorPage
from game.ui.panels.cards import card_at, paint_card
from game.ui.seat import Seat
from game.ui.spans import Span, Spans, plain
from game.world.floor import tiles_of
from game.world.geometry import Pos, distance
from game.world.paths import beeline
from game.world.things import Item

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
        names = [member.name or "your pet" for member in self.seat.view.party if member.pos in area]
        return plain(f"In the area: {', '.join(names)}.", theme.ALERT) if names else []

    def prose(self) -> Sequence[Spans]:
        return [plain("Aim: type a number, or a direction and a distance such as east 3.")]

    def confirm(self) -> None:
        if not self.seat.why_not(self.command()):
            self.close()
            self.seat.turn_the_page()
            send = partial(self.seat.ask, self.command())
            area = self._endangered()
            if any(monster.peaceful and monster.pos in area for monster in self.seat.view.monsters):
                self.shell.open(Confirm(self.shell, say("caution.peaceful"), send))
            else:
                send()

    def _endangered(self) -> list[Pos]:
        return self.seat.run.preview(self.command())[1] if self.endangers else []

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        view, why_not = self.seat.view, self.seat.why_not(self.command())
        area = self.seat.run.preview(self.command())[1]
        path = beeline(view.hero.pos, self.cursor)
        for pos in area if len(area) > 1 else path:
            if pos != self.cursor and (spot := self.seat.camera.on_screen(pos)):
                color = theme.RULE.fg if why_not else _AREA if len(area) > 1 else _PATH
                frame.mark(*spot, color, 0.45)
        top = [*self.headline(), *(plain(why_not, theme.BAD) if why_not else self.warning())]
        card = card_at(self.seat.content, view, self.cursor)
        paint_card(frame, [top, *card] if top else card)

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
        target = self.seat.view.monster_at(self.cursor)
        return self.seat.view.forecast.option(target.id, Way.SHOOT) if target else None

    def command(self) -> Command:
        target = self.seat.view.monster_at(self.cursor)
        return Shoot(target.id if target else 0, self.seat.pushes)


class ThrowPage(AimPage):
    """At a creature it is an attack. At an empty tile the thing only lands there."""

    verb = "throw"

    def __init__(self, seat: Seat, missile: Item) -> None:
        super().__init__(seat)
        self._missile = missile

    def option(self) -> AttackOption | None:
        view, gear = self.seat.view, self.seat.content.items[self._missile.kind]
        target = view.monster_at(self.cursor)
        throw = view.forecast.option(target.id, Way.THROW) if target else None
        return throw.with_damage(throw_damage(gear, self._missile), gear.thrown) if throw else None

    def command(self) -> Command:
        if target := self.seat.view.monster_at(self.cursor):
            return Throw(self._missile.id, target.id, self.seat.pushes)
        return Toss(self._missile.id, *self.cursor)


class PowerPage(AimPage):
    verb = "go ahead"

    def __init__(self, seat: Seat, name: str, power: Power, make: Callable[[Pos], Command]) -> None:
        self._name, self._power, self._make = name, power, make
        self._kindly = isinstance(power, Spell) and power.helps
        self.endangers = not (self._kindly or power.spares)
        super().__init__(seat)
        legal = [pos for pos in self.stops() if not seat.why_not(make(pos))]
        if legal and (self._kindly or self.cursor not in legal):
            self.move_to(legal[0])

    def stops(self) -> list[Pos]:
        """The doors, traps or the like that it works on, if it is for those; or else creatures."""
        view, terrains = self.seat.view, self.seat.content.terrains
        if self._kindly:
            return [member.pos for member in view.party]
        tags = {tag for e in self._power.effects if isinstance(e, Alter) for tag in e.on}
        if (chart := view.chart) is None or not (tags := tags - {"ground", "rock"}):
            return super().stops()
        seen = tiles_of(chart.visible)
        fitting = [pos for pos in seen if tags & set(terrains[chart.terrain_at(pos)].tags)]
        return super().stops() + sorted(fitting, key=lambda pos: distance(pos, view.hero.pos))

    def command(self) -> Command:
        return self._make(self.cursor)

    def headline(self) -> list[Span]:
        chance = self.seat.run.preview(self.command())[0]
        pushed = f", pushed {self.seat.pushes}" if self.seat.pushes and chance != 1 else ""
        odds = "" if chance is None else f" {percent(chance)}{pushed}"
        return plain(f"{self._name}{odds}.  ", theme.TITLE)


def aim_power(seat: Seat, name: str, power: Power, make: Callable[[Pos], Command]) -> None:
    """Send the command at once if the power needs no aiming."""
    if power.target is Target.SELF:
        seat.turn_the_page()
        seat.ask(make((NOWHERE, NOWHERE)))
    else:
        seat.shell.open(PowerPage(seat, name, power, make))
