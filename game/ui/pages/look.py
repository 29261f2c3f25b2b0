"""A cursor on the map: looking at things, and aiming at them."""

from collections.abc import Callable

import tcod.los

from game.engine.hands import throw_damage
from game.play.commands import Command, Shoot, Throw
from game.play.standoff import Option, Way
from game.ui import theme
from game.ui.frame import Frame
from game.ui.keys import RUNS, STEPS
from game.ui.panels.cards import card_at, paint_card
from game.ui.panels.chart import Camera, paint_chart
from game.ui.panels.table import paint_table
from game.ui.seat import Seat
from game.ui.shell import Hint, Page
from game.ui.spans import plain
from game.world.geometry import Pos, distance
from game.world.things import Item

_CURSOR = 0x5A78C8
_LONG_MOVE = 5


class CursorPage(Page):
    def __init__(self, seat: Seat, camera: Camera) -> None:
        super().__init__(seat.shell)
        self.seat, self.camera = seat, camera
        self.cursor = seat.view.hero.pos
        self.move_to(seat.foe.pos if seat.foe else next(iter(self.stops()), self.cursor))

    def stops(self) -> list[Pos]:
        """Where Tab goes."""
        return [monster.pos for monster in self.seat.view.monsters]

    def confirm(self) -> None:
        raise NotImplementedError

    def option(self) -> Option | None:
        return None

    def move_to(self, pos: Pos) -> None:
        if chart := self.seat.view.chart:
            width, height = chart.terrain.shape
            self.cursor = (max(0, min(pos[0], width - 1)), max(0, min(pos[1], height - 1)))
        if monster := self.seat.view.monster_at(self.cursor):
            self.seat.chosen = monster.id

    def key(self, key: str) -> None:
        if direction := STEPS.get(key) or RUNS.get(key):
            for _ in range(_LONG_MOVE if key in RUNS else 1):
                self.move_to(direction.of(self.cursor))
        elif key in ("tab", " ", "shift+tab") and (stops := self.stops()):
            place = stops.index(self.cursor) if self.cursor in stops else -1
            self.move_to(stops[(place + (-1 if key == "shift+tab" else 1)) % len(stops)])
        elif key == "p":
            self.seat.cycle_pushes()
        elif key in ("enter", "f"):
            self.confirm()
        elif key in ("escape", "x"):
            self.close()

    def click(self, x: int, y: int) -> None:
        if self.camera.area.holds(x, y):
            self.move_to(self.camera.on_map(x, y))
            self.confirm()

    def paint(self, frame: Frame) -> None:
        view = self.seat.view
        area = paint_table(frame, self.seat, self.option()).map
        if view.chart:
            self.camera.aim(area, view.chart.terrain.shape, self.cursor)
        paint_chart(frame, self.camera, self.seat.content, view, None)
        if spot := self.camera.on_screen(self.cursor):
            x, y = spot
            frame.put(x, y, [(frame.rows[y][x][0], theme.Ink(theme.NIGHT, 0xC8D8FF, bold=True))])


class LookPage(CursorPage):
    def __init__(self, seat: Seat, camera: Camera, travel: Callable[[Pos], None]) -> None:
        super().__init__(seat, camera)
        self._travel = travel

    def stops(self) -> list[Pos]:
        view = self.seat.view
        places = [find.pos for find in view.finds]
        if view.chart:
            places += [*view.chart.caches, *filter(None, (view.chart.up, view.chart.down))]
        places.sort(key=lambda pos: distance(pos, view.hero.pos))
        return list(dict.fromkeys([*super().stops(), *places]))

    def confirm(self) -> None:
        self.close()
        if not self.seat.view.monster_at(self.cursor):
            self._travel(self.cursor)

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        paint_card(frame, card_at(self.seat.content, self.seat.view, self.cursor))

    def hints(self) -> list[Hint]:
        does = "choose as your foe" if self.seat.view.monster_at(self.cursor) else "walk there"
        return [("tab", "next thing"), ("←↑↓→", "move"), ("enter", does), ("escape", "back")]


class AimPage(CursorPage):
    """With a ``missile`` it throws that; without one it shoots."""

    def __init__(self, seat: Seat, camera: Camera, missile: Item | None) -> None:
        super().__init__(seat, camera)
        self._missile = missile

    def option(self) -> Option | None:
        view = self.seat.view
        if (target := view.monster_at(self.cursor)) is None:
            return None
        if self._missile is None:
            return view.standoff.option(target.id, Way.SHOOT)
        gear, throw = (
            self.seat.content.items[self._missile.kind],
            view.standoff.option(target.id, Way.THROW),
        )
        return throw and throw.with_damage(throw_damage(gear, self._missile), gear.thrown)

    def _command(self) -> Command:
        target = self.seat.view.monster_at(self.cursor)
        target_id, pushes = target.id if target else 0, self.seat.pushes
        return (
            Throw(self._missile.id, target_id, pushes)
            if self._missile
            else Shoot(target_id, pushes)
        )

    def confirm(self) -> None:
        if not self.seat.why_not(self._command()):
            self.close()
            self.seat.ask(self._command())

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        view, why_not = self.seat.view, self.seat.why_not(self._command())
        for x, y in tcod.los.bresenham(view.hero.pos, self.cursor).tolist()[1:-1]:
            if spot := self.camera.on_screen((x, y)):
                frame.tint(*spot, theme.BAD.fg if why_not else _CURSOR, 0.35)
        card = card_at(self.seat.content, view, self.cursor)
        paint_card(frame, [plain(why_not, theme.BAD), *card] if why_not else card)

    def hints(self) -> list[Hint]:
        verb = "throw" if self._missile else "shoot"
        return [("f", verb), ("tab", "next target"), ("p", "push"), ("escape", "back")]
