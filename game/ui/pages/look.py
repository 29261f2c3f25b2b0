"""A cursor on the map: the base of aiming, and looking at things."""

from collections.abc import Callable

from game.play.standoff import Option
from game.ui import theme
from game.ui.frame import Frame
from game.ui.keys import RUNS, STEPS
from game.ui.pages.sheet import open_reference
from game.ui.panels.cards import card_at, paint_card
from game.ui.panels.chart import paint_chart
from game.ui.panels.table import paint_table
from game.ui.seat import Seat
from game.ui.shell import Hint, Page
from game.world.floor import terrain_mask, tiles_of
from game.world.geometry import Pos, distance

_LONG_MOVE = 5


class CursorPage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.shell)
        self.seat = seat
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
        elif key == "C":
            open_reference(self.seat, key)
        elif key in ("escape", "x"):
            self.close()

    def click(self, x: int, y: int) -> None:
        if self.seat.camera.area.holds(x, y):
            self.move_to(self.seat.camera.on_map(x, y))
            self.confirm()

    def paint(self, frame: Frame) -> None:
        view = self.seat.view
        area = paint_table(frame, self.seat, self.option()).map
        if view.chart:
            self.seat.camera.aim(area, view.chart.terrain.shape, self.cursor)
        paint_chart(frame, self.seat.camera, self.seat.content, view, None)
        if spot := self.seat.camera.on_screen(self.cursor):
            x, y = spot
            frame.put(x, y, [(frame.rows[y][x][0], theme.Ink(theme.NIGHT, 0xC8D8FF, bold=True))])


class LookPage(CursorPage):
    def __init__(self, seat: Seat, travel: Callable[[Pos], None]) -> None:
        super().__init__(seat)
        self._travel = travel

    def stops(self) -> list[Pos]:
        view = self.seat.view
        places = [find.pos for find in view.finds]
        if view.chart:
            barred = view.chart.shut & ~view.chart.passable
            places += tiles_of(barred)
            places += [*view.chart.caches, *filter(None, (view.chart.up, view.chart.down))]
            places += filter(None, [view.chart.winch])
            kinds = [self.seat.content.terrains.get(name) for name in view.chart.legend]
            places += tiles_of(terrain_mask(kinds, view.chart.terrain, lambda t: t.use or t.trips))
        places.sort(key=lambda pos: distance(pos, view.hero.pos))
        wanted = {m.bargain.wants for m in self.seat.content.monsters.values() if m.bargain}
        quests = [find.pos for find in view.finds if find.item.kind in (view.prize, *wanted)]
        return list(dict.fromkeys([*super().stops(), *quests, *places]))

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
