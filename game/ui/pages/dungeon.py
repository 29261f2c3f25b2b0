"""The mine: the map, and the dispatch of its keys."""

from game.engine import events
from game.engine.scene import what
from game.play.assist import perilous
from game.play.commands import Step, Strike
from game.play.walks import Dash, Stop, Travel, Walk
from game.text.words import a_thing, listed, say
from game.ui import theme
from game.ui.frame import Frame
from game.ui.keys import RUNS, STEPS
from game.ui.pages.actions import ActionsMenu, actions, suggestions
from game.ui.pages.fixtures import FixtureMenu
from game.ui.pages.haven import HavenMenu, needs_rest
from game.ui.pages.obstacle import ObstacleMenu
from game.ui.pages.sheet import open_reference
from game.ui.panels.cards import card_at, paint_card
from game.ui.panels.chart import paint_chart, paint_danger, paint_ghost
from game.ui.panels.table import paint_table
from game.ui.seat import Seat
from game.ui.shell import Hint, Page
from game.world.geometry import Direction, Pos, bearing, distance

_STEPS_A_FRAME = 3
_REPEAT = 0.15
"""A key that comes again within this many seconds is being held down."""


class DungeonPage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.shell)
        self.seat = seat
        self.show_danger = False
        self._walk: Walk | None = None
        self._hover: Pos | None = None
        self._last_key, self._last_time, self._braking = "", 0.0, False

    def key(self, key: str) -> None:
        seat = self.seat
        self._hover = self._walk = None
        if seat.view.ending:
            if key in ("enter", "escape"):
                self.shell.show_run()
            open_reference(seat, key if key in "m@" else "")
        elif not self._held_into_danger(key) and not open_reference(seat, key):
            before = seat.run.commands
            self._dispatch(key)
            self._braking = seat.run.commands > before and self._danger_appeared()

    def _dispatch(self, key: str) -> None:
        action = next((action for action in actions(self.seat) if key in action.keys), None)
        if action or key in STEPS or key in RUNS:
            self.seat.turn_the_page()
        if key in STEPS:
            self.step(STEPS[key])
        elif key in RUNS:
            self.walk(Dash(RUNS[key]))
        elif action:
            action.do(self)
        elif key == "enter":
            self.shell.open(
                (HavenMenu(self.seat)) if self.seat.view.haven else ActionsMenu(self.seat, self)
            )

    def _held_into_danger(self, key: str) -> bool:
        """Repeats of one key are dropped once danger appears. Distinct keys never are."""
        now = self.shell.key_time
        held = key == self._last_key and now - self._last_time < _REPEAT
        self._last_key, self._last_time = key, now
        return held and self._braking

    def _danger_appeared(self) -> bool:
        return any(
            isinstance(event, events.Sighted | events.Warned | events.SignNoticed)
            or (isinstance(event, events.Initiative) and event.round == 1)
            or (isinstance(event, events.Harmed) and event.who.hero)
            for event in self.seat.view.news
        )

    def step(self, direction: Direction) -> None:
        seat = self.seat
        to, chart = direction.of(seat.view.hero.pos), seat.view.chart
        foe = seat.view.monster_at(to)
        if foe and foe.threatening and not (chart and chart.sanctuary[seat.view.hero.pos]):
            seat.chosen = foe.id
            seat.ask(Strike(foe.id, seat.pushes))
        elif chart and (name := chart.terrain_at(to)) and seat.content.terrains[name].use:
            self.shell.open(FixtureMenu(seat, direction, seat.content.terrains[name]))
        elif perilous(seat.view, to) or (chart and chart.shut[to] and not chart.passable[to]):
            self.shell.open(ObstacleMenu(seat, direction, self.arrived))
        else:
            seat.ask(Step(direction), self.arrived)

    def arrived(self) -> None:
        """Say what is underfoot, and offer a sanctuary's help when it is wanted."""
        seat, view = self.seat, self.seat.view
        if finds := view.underfoot:
            things = [a_thing(seat.content, what(find.item)) for find in finds]
            seat.say(f"Here: {listed(things)}.", quietly=True)
        if (winch := view.at_winch) and not view.underfoot:
            broken = f"A broken winch. Mending it costs {winch.price:,} GP: press <."
            seat.say("Press < to ride the winch up." if winch.mended else broken, quietly=True)
        if view.chart and any(isinstance(event, events.Sheltered) for event in view.news):
            self._walk = None
            if view.hero.can_improve or needs_rest(view):
                self.shell.open(HavenMenu(seat))

    def walk(self, walk: Walk) -> None:
        if self.seat.view.beset and not walk.in_fights:
            self.seat.say("You are being hunted. Tab fights or waits, and F flees.")
        else:
            self._walk = walk

    def travel(self, goal: Pos) -> None:
        self.walk(Travel(goal))

    @property
    def busy(self) -> bool:
        return self._walk is not None

    def tick(self) -> None:
        for _ in range(_STEPS_A_FRAME):
            if self._walk:
                self._walk_on(self._walk)
            if self.shell.top is not self:
                self._walk = None

    def _walk_on(self, walk: Walk) -> None:
        seat = self.seat
        command = walk.next_step(seat.view)
        if isinstance(command, Stop):
            self._walk = None
            if (why := say(f"stop.{command}")) and not seat.view.ending:
                here = seat.remark.text + " " if seat.remark and command is Stop.NO_ROOM else ""
                seat.say(here + why)
            self._braking = self._danger_appeared()
            return
        seat.remark = None
        if isinstance(command, Step) and (seat.caution(command) or seat.why_not(command)):
            self._walk = None
            self.step(command.direction)
        elif seat.caution(command):
            self._walk = None
            seat.ask(command, self.arrived)
        elif seat.send(command):
            self.arrived()
        else:
            self._walk = None

    def hover(self, x: int, y: int) -> None:
        view, pos = self.seat.view, self.seat.camera.on_map(x, y)
        things = [*(f.pos for f in view.finds), *(m.pos for m in (*view.monsters, *view.followers))]
        self._hover = pos if self.seat.camera.area.holds(x, y) and pos in things else None
        if self._hover and (monster := view.monster_at(pos)):
            self.seat.chosen = monster.id

    def click(self, x: int, y: int) -> None:
        view, pos = self.seat.view, self.seat.camera.on_map(x, y)
        if view.ending or not self.seat.camera.area.holds(x, y):
            return
        self.seat.turn_the_page()
        self._hover = self._walk = None
        monster = view.monster_at(pos)
        if pos == view.hero.pos:
            self.key("enter")
        elif monster and monster.threatening:
            self.seat.chosen = monster.id
            self.key("tab")
        elif view.fight or distance(pos, view.hero.pos) == 1:
            self.step(bearing(view.hero.pos, pos))
        else:
            self.travel(pos)

    def paint(self, frame: Frame) -> None:
        seat, view = self.seat, self.seat.view
        area = paint_table(frame, seat).map
        if view.chart:
            self.seat.camera.aim(area, view.chart.terrain.shape, view.hero.pos)
        paint_chart(frame, self.seat.camera, seat.content, view, seat.foe)
        if seat.race.ghost and seat.race.shown:
            paint_ghost(frame, seat.camera, view, seat.race.ghost)
        if self.show_danger:
            paint_danger(frame, self.seat.camera, view)
        if self._hover and (spot := self.seat.camera.on_screen(self._hover)):
            frame.tint(*spot, theme.HIGHLIGHT)
            paint_card(frame, card_at(seat.content, view, self._hover))

    def hints(self) -> list[Hint]:
        if self.seat.view.ending:
            return [("m", "every roll"), ("enter", "the end")]
        return [*suggestions(self.seat), ("?", "help")]
