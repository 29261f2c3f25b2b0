"""A cursor on the map: the base of aiming, and looking at things."""

from collections.abc import Callable

from game.play.advice.landmarks import points_of_interest
from game.play.advice.targeting import by_danger
from game.play.odds.forecast import AttackOption
from game.ui.keymap import RUNS, STEPS
from game.ui.pages.reference.global_actions import act_anywhere
from game.ui.panels.cards import card_area, card_at, paint_card
from game.ui.panels.hud import paint_hud
from game.ui.panels.map import aim_camera, paint_map
from game.ui.panels.sidebar.party import Lines
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import layout
from game.world.grid.geometry import Pos

_LONG_MOVE = 5


class CursorPage(Page):
    uses_side_arrows = has_sidebar = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self.controller = controller
        self.cursor = controller.view.hero.pos
        self._pointed: Pos | None = None
        self.move_to(
            controller.foe.pos if controller.foe else next(iter(self.stops()), self.cursor)
        )

    def stops(self) -> list[Pos]:
        """Where Tab goes, in the sidebar's order."""
        view = self.controller.view
        monsters = by_danger(self.controller.content, view)
        return [monster.pos for monster in monsters] + [suspect.pos for suspect in view.suspects]

    def confirm(self) -> None:
        raise NotImplementedError

    def option(self) -> AttackOption | None:
        return None

    def map_area(self, frame: Frame) -> Rect:
        return layout(frame.area).map

    def move_to(self, pos: Pos) -> None:
        if chart := self.controller.view.chart:
            width, height = chart.terrain.shape
            self.cursor = (max(0, min(pos[0], width - 1)), max(0, min(pos[1], height - 1)))

    def choose_foe(self) -> None:
        if monster := self.controller.view.monster_at(self.cursor):
            self.controller.chosen = monster.id

    def key(self, key: str) -> None:
        action = self.shell.keymap.action(key)
        if direction := STEPS.get(action) or RUNS.get(action):
            for _ in range(_LONG_MOVE if action in RUNS else 1):
                self.move_to(direction.of(self.cursor))
        elif key in ("tab", " ", "shift+tab") and (stops := self.stops()):
            stops = stops[::-1] if key == "shift+tab" else stops
            place = stops.index(self.cursor) if self.cursor in stops else -1
            self.move_to(stops[(place + 1) % len(stops)])
        elif action == "push":
            self.controller.cycle_pushes()
        elif key == "enter" or action == "fire":
            self.confirm()
        elif action == "codex":
            act_anywhere(self.controller, action)
        elif key == "escape" or action == "look":
            self.close()

    def part_at(self, x: int, y: int) -> object:
        return self.controller.camera.on_map(x, y)

    def hover(self, x: int, y: int) -> None:
        if self.controller.camera.area.holds(x, y):
            self.move_to(self.controller.camera.on_map(x, y))
            self._pointed = self.cursor

    def click(self, x: int, y: int) -> None:
        if self.controller.camera.area.holds(x, y):
            self.move_to(self.controller.camera.on_map(x, y))
            self.confirm()

    def paint(self, frame: Frame) -> None:
        view = self.controller.view
        camera, area = self.controller.camera, layout(frame.area).map
        # The map must not scroll from under the pointer.
        if self.cursor != self._pointed or area.width - camera.area.width not in (0, 1):
            aim_camera(camera, frame, self.map_area(frame), view, self.cursor, self.shell.tiles)
        paint_map(frame, camera, self.controller.content, view, None)
        paint_hud(frame, self.controller, view.monster_at(self.cursor), self.option())
        for x, y in camera.cells([self.cursor]):
            frame.put(
                x, y, [(frame.rows[y][x][0], theme.Ink(theme.NIGHT, theme.CURSOR, bold=True))]
            )


class LookPage(CursorPage):
    def __init__(self, controller: Controller, go_to: Callable[[Pos], None]) -> None:
        super().__init__(controller)
        self._go_to = go_to

    def stops(self) -> list[Pos]:
        places = points_of_interest(self.controller.content, self.controller.view)
        return list(dict.fromkeys([*super().stops(), *places]))

    def confirm(self) -> None:
        self.close()
        self.choose_foe()
        if not self.controller.view.monster_at(self.cursor):
            self._go_to(self.cursor)

    def paint(self, frame: Frame) -> None:
        super().paint(frame)
        spot = self.controller.camera.on_screen(self.cursor)
        paint_card(frame, self._card(), spot[1] + 2 if spot and self.cursor == self._pointed else 0)

    def _card(self) -> Lines:
        return card_at(self.controller.content, self.controller.view, self.cursor)

    def map_area(self, frame: Frame) -> Rect:
        """What the card leaves of it."""
        area, card = super().map_area(frame), card_area(frame, self._card())
        return area._replace(height=min(area.height, card.y - 1 - area.y))

    def hints(self) -> list[Hint]:
        does = (
            "choose as your foe" if self.controller.view.monster_at(self.cursor) else "walk there"
        )
        return [("tab", "next thing"), ("←↑↓→", "move"), ("enter", does), ("escape", "back")]
