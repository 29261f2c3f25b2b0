"""The mine: the map, and the dispatch of its keys."""

from game.engine import events
from game.engine.scene import what
from game.play.assist import perilous, step_toward
from game.play.commands import Step, Strike, Take
from game.play.view import Chart
from game.play.walks import Dash, Stop, Travel, Walk
from game.text.words import a_thing, listed, say
from game.ui import theme
from game.ui.footer import Hint
from game.ui.frame import Frame
from game.ui.keymap import RUNS, STEPS
from game.ui.pages.actions import actions, patiently
from game.ui.pages.anywhere import ANYWHERE, act_anywhere
from game.ui.pages.commands import CommandMenu, CommandPalette
from game.ui.pages.fixtures import FixtureMenu
from game.ui.pages.haven import HavenMenu, needs_rest
from game.ui.pages.obstacle import ObstacleMenu
from game.ui.pages.suggestions import suggestions
from game.ui.pages.talk import listeners
from game.ui.panels.cards import card_at, paint_card
from game.ui.panels.chart import paint_chart, paint_danger, paint_ghost
from game.ui.panels.table import paint_table
from game.ui.seat import Seat
from game.ui.shell import Page
from game.ui.tips import paint_tip
from game.world.geometry import Direction, Pos, bearing, distance

_STEPS_A_FRAME = 3
_DEAD_ENDS = (Stop.NO_WAY, Stop.EXPLORED, Stop.OBSTRUCTED)
_OFTEN = ("sheet", "log", "help", "commands", "save")
"""What the menu on Enter offers of the actions that work anywhere."""


class DungeonPage(Page):
    uses_side_arrows = True

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.shell)
        self.seat = seat
        self.show_danger = False
        self._walk: Walk | None = None
        self._hover: Pos | None = None
        self._braking = False

    def key(self, key: str) -> None:
        seat, action = self.seat, self.shell.keymap.action(key)
        self._hover = self._walk = seat.animation = None
        if seat.view.ending:
            if key in ("enter", "escape"):
                self.shell.show_run()
            elif action in ("log", "sheet"):
                act_anywhere(seat, action)
        elif key == "enter":
            self.shell.open(HavenMenu(seat, self._offer) if seat.view.haven else self._menu())
        elif key == "escape":
            self.shell.tips.dismiss()
        # Repeats of one key are dropped once danger appears. Distinct keys never are.
        elif not (self.shell.held and self._braking):
            before = seat.run.commands
            self.act(action)
            self._braking = seat.run.commands > before and self._danger_appeared()

    def act(self, action: str) -> None:
        seat = self.seat
        if action in STEPS or action in RUNS or action in actions(seat):
            seat.turn_the_page()
        if action in STEPS:
            self.step(STEPS[action])
        elif action in RUNS:
            self.walk(Dash(RUNS[action]))
        elif action in actions(seat):
            actions(seat)[action].do(self)
        elif action == "commands":
            self.shell.open(
                CommandPalette(seat, [*actions(seat), *ANYWHERE, *STEPS, *RUNS], self.act)
            )
        else:
            act_anywhere(seat, action)

    def _menu(self) -> CommandMenu:
        """Its top row is what a player who only presses Enter should do."""
        seat, view = self.seat, self.seat.view
        fitting = [name for name, action in actions(seat).items() if action.fits(seat)]
        loot = any(not seat.why_not(Take(find.item.id)) for find in view.underfoot)
        onward = "dig" if seat.shut_in else "homeward" if view.has_prize else "explore"
        first = "fight" if view.fight else "take" if loot else onward
        fitting.sort(key=lambda name: name != first)
        return CommandMenu(seat, [*fitting, *_OFTEN], self.act)

    def _offer(self) -> None:
        self.shell.open(self._menu())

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
        elif chart and perilous(seat.view, to) and _wading(seat, chart, to):
            if seat.send(Step(direction)):
                self.arrived()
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
            broken = f"A broken winch. Mending it costs {winch.price:,} GP: press <ascend>."
            seat.tell_keys(
                "Press <ascend> to ride the winch up." if winch.mended else broken, quietly=True
            )
        if view.chart and any(isinstance(event, events.Sheltered) for event in view.news):
            self._walk = None
            if view.hero.can_improve or needs_rest(view):
                self.shell.open(HavenMenu(seat, self._offer))

    def walk(self, walk: Walk) -> None:
        if self.seat.view.beset and not walk.in_fights:
            self.seat.tell_keys("You are being hunted. Press <fight> to face it, or <flee> to run.")
        else:
            self._walk = walk

    def go_to(self, goal: Pos) -> None:
        """All the way, or in a fight one step of it."""
        view = self.seat.view
        self.seat.turn_the_page()
        if distance(goal, view.hero.pos) == 1 and not view.monster_at(goal):
            self.step(bearing(view.hero.pos, goal))
        elif not view.beset:
            self.walk(Travel(goal))
        elif step := step_toward(view, goal):
            self.step(step.direction)
        else:
            self.seat.say(say("stop.no-way"))

    @property
    def animated(self) -> bool:
        animation = self.seat.animation
        return bool(animation and animation.age < animation.seconds)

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
            if command in _DEAD_ENDS and seat.shut_in:
                command = Stop.SHUT_IN
            if (why := say(f"stop.{command}")) and not seat.view.ending:
                here = seat.remark.text + " " if seat.remark and command is Stop.NO_ROOM else ""
                seat.say(here + self.shell.keymap.fill(why))
            self._braking = self._danger_appeared()
            return
        seat.remark = None
        command = patiently(seat, command)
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
        self._hover = self._walk = None
        monster = view.monster_at(pos)
        if view.ending or pos == view.hero.pos:
            self.key("enter")
        elif not self.seat.camera.area.holds(x, y):
            self.act("log" if y > self.seat.camera.area.bottom else "sheet")
        elif monster and monster.threatening:
            self.seat.chosen = monster.id
            self.act("fight")
        elif monster and monster in listeners(self.seat):
            self.seat.chosen = monster.id
            self.act("talk")
        elif monster and distance(pos, view.hero.pos) == 1:
            self.step(bearing(view.hero.pos, pos))
        else:
            self.go_to(pos)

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
        if self.shell.top is self:
            self._paint_extras(frame)

    def _paint_extras(self, frame: Frame) -> None:
        seat, view, tips = self.seat, self.seat.view, self.shell.tips
        if tips.current:
            place = paint_tip(frame, seat.camera, view, self.shell.keymap, tips.text)
            frame.hotspots.append((place, tips.dismiss))
        if seat.animation:
            seat.animation.paint(frame, seat.camera, seat.animation.age)
        if self._hover and (spot := self.seat.camera.on_screen(self._hover)):
            frame.tint(*spot, theme.HIGHLIGHT)
            paint_card(frame, card_at(seat.content, view, self._hover))

    def hints(self) -> list[Hint]:
        hint = self.shell.hint
        if self.seat.view.ending:
            return [hint("log", "every roll"), ("enter", "the end")]
        hints = [hint(action, does) for action, does in suggestions(self.seat)]
        menu = ("enter", "rest, trade" if self.seat.view.haven else "menu")
        return [menu, *hints, hint("help", "help")]


def _wading(seat: Seat, chart: Chart, to: Pos) -> bool:
    """A hero who has agreed to get wet is not asked again at every step."""
    name = chart.terrain_at(to)
    return name == chart.terrain_at(seat.view.hero.pos) and seat.content.terrains[name].wet
