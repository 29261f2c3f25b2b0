"""The mine: the map, and the dispatch of its keys."""

from functools import partial

from game.engine import events
from game.play.advice.cautions import is_hazard_step
from game.play.advice.routes import tiles_to
from game.play.advice.targeting import step_toward
from game.play.commands import Command, Dash, Rush, Shove, Step, Strike, Take, Talk
from game.play.view import Chart, MonsterView, View
from game.play.walks.base import Stop, Walk, danger_in
from game.play.walks.to_a_stake import Raid
from game.play.walks.travel import RunStraight, Travel, TravelBetweenFloors
from game.rules.npcs import Topic
from game.rules.time import Pace
from game.text.sights import with_slots
from game.text.templates import listed, say
from game.ui.keymap import RUNS, STEPS
from game.ui.pages.menu import LowMenu
from game.ui.pages.mine.actions import actions, wait_if_rooted
from game.ui.pages.mine.brake import Brake, brakes
from game.ui.pages.mine.dashes import BarredMenu, DashMenu, RushMenu, dashes
from game.ui.pages.mine.fixtures import FixtureMenu
from game.ui.pages.mine.leftovers import LeftoversMenu
from game.ui.pages.mine.obstacle import ObstacleMenu
from game.ui.pages.mine.suggestions import suggestions
from game.ui.pages.mine.talk import listeners
from game.ui.pages.reference.command_palette import CommandMenu, CommandPalette
from game.ui.pages.reference.global_actions import AFTER_THE_END, ANYWHERE, act_anywhere
from game.ui.pages.village.sanctuary import SanctuaryMenu, sanctuary_advice
from game.ui.panels.cards import paint_pointer
from game.ui.panels.hud import paint_hud
from game.ui.panels.map import (
    aim_camera,
    paint_danger,
    paint_ghost,
    paint_map,
    paint_old_chart,
    paint_step_risks,
)
from game.ui.panels.sidebar.stakes import paint_route
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.tips import paint_tip
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import layout
from game.world.grid.geometry import Direction, Pos, bearing, distance

_STEPS_A_FRAME = 3
_DEAD_ENDS = (Stop.NO_WAY, Stop.EXPLORED)
_OFTEN = ("sheet", "log", "help", "commands", "save")
"""What the menu on Enter offers of the actions that work anywhere."""


class DungeonPage(Page):
    uses_side_arrows = has_sidebar = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self.controller = controller
        self._walk: Walk | None = None
        self._hover: Pos | None = None
        self._brake = Brake()
        self._sidebar = Rect(0, 0, 0, 0)
        if controller.heading_down and not danger_in(controller.view):
            self._walk = TravelBetweenFloors(controller.view.tally.deepest)
        controller.heading_down = False

    def key(self, key: str) -> None:
        controller, action = self.controller, self.shell.keymap.action(key)
        self._hover = self._walk = controller.animation = None
        if controller.view.ending:
            if key in ("enter", "escape"):
                self.shell.show_run()
            elif action in AFTER_THE_END:
                act_anywhere(controller, action)
        elif key == "enter":
            self.shell.open(
                SanctuaryMenu(controller, self.act, self._offer)
                if controller.view.haven
                else self._menu()
            )
        elif key == "escape":
            self.shell.tips.dismiss()
        elif self._brake.drops(self.shell.pause) and brakes(controller):
            controller.say(say("keyboard.braked"), quietly=True)
        elif action:
            before = controller.run.commands
            self.act(action)
            if controller.run.commands > before and self._danger_appeared():
                self._brake.apply()
        elif key[-1].isalpha() and not key.isascii():
            controller.say(say("keyboard.layout"), quietly=True)

    def act(self, action: str) -> None:
        controller = self.controller
        if action in STEPS or action in RUNS or action in actions(controller):
            controller.log.mark_read()
        if action in STEPS:
            self.step(STEPS[action])
        elif action in RUNS:
            self.walk(RunStraight(RUNS[action]))
        elif action in actions(controller):
            actions(controller)[action].do(self)
        elif action == "commands":
            self.shell.open(
                CommandPalette(
                    controller, [*actions(controller), *ANYWHERE, *STEPS, *RUNS], self.act
                )
            )
        else:
            act_anywhere(controller, action)

    def _menu(self) -> CommandMenu:
        """Its top row is what a player who only presses Enter should do."""
        controller, view = self.controller, self.controller.view
        fitting = [name for name, action in actions(controller).items() if action.fits(controller)]
        loot = any(not controller.why_not(Take(find.item.id)) for find in view.underfoot)
        urgent = {
            "stakes": (view.racing or view.at_threshold) and not view.homeward_bound,
            "fight": view.fight,
            "take": loot,
            "heirloom": view.offer,
            "dig": controller.shut_in,
            "homeward": view.homeward_bound,
        }
        first = next((name for name, due in urgent.items() if due), "explore")
        fitting.sort(key=lambda name: name != first)
        often = ("journal", *_OFTEN) if view.threads else _OFTEN
        return CommandMenu(controller, [*fitting, *often], self.act)

    def _offer(self) -> None:
        self.shell.open(self._menu())

    def _danger_appeared(self) -> bool:
        view = self.controller.view
        return bool(danger_in(view)) or any(isinstance(e, events.SignNoticed) for e in view.news)

    def step(self, direction: Direction) -> None:
        controller = self.controller
        to, chart = direction.of(controller.view.hero.pos), controller.view.chart
        foe = controller.view.monster_at(to)
        if foe and foe.threatening and not (chart and chart.sanctuary[controller.view.hero.pos]):
            controller.chosen = foe.id
            controller.confirm_and_send(Strike(foe.id, controller.pushes))
        elif foe and foe.captive and controller.allows(Talk(foe.id, Topic.FREE)):
            controller.send(Talk(foe.id, Topic.FREE))
        elif not (foe or (chart and chart.passable[to])) and direction in dashes(controller):
            self.shell.open(DashMenu(controller, direction))
        elif chart and chart.fixtures[to]:
            controller.fixtures_shown[controller.view.depth].add(to)
            terrain = controller.content.terrains[chart.terrain_at(to)]
            self.shell.open(FixtureMenu(controller, direction, terrain))
        elif (
            chart
            and is_hazard_step(controller.view, to)
            and _needs_no_asking(controller, chart, to)
        ):
            if controller.send(Step(direction)):
                self.arrived()
        elif is_hazard_step(controller.view, to) or (
            chart and chart.shut[to] and not chart.passable[to]
        ):
            self.shell.open(ObstacleMenu(controller, direction, self.arrived))
        else:
            controller.confirm_and_send(Step(direction), self.arrived)

    def arrived(self) -> None:
        """Say what is underfoot, or what a sanctuary offers. No menu opens: keys may be coming."""
        controller, view = self.controller, self.controller.view
        if finds := view.underfoot:
            things = [with_slots(controller.content, find.item) for find in finds]
            controller.say(f"Here: {listed(things)}.", quietly=True)
        if (winch := view.at_winch) and not view.underfoot:
            broken = f"A broken winch. Mending it costs {winch.price:,} GP: press <ascend>."
            controller.say_with_keys(
                "Press <ascend> to ride the winch up." if winch.mended else broken, quietly=True
            )
        if view.chart and any(isinstance(event, events.Sheltered) for event in view.news):
            self._walk = None
            controller.say(sanctuary_advice(controller))

    def walk(self, walk: Walk) -> None:
        self._walk = walk

    def go_to(self, goal: Pos) -> None:
        """All the way, or in a fight one step of it."""
        view = self.controller.view
        self.controller.log.mark_read()
        if distance(goal, view.hero.pos) == 1 and not view.monster_at(goal):
            self.step(bearing(view.hero.pos, goal))
        elif not (view.beset or view.racing):
            self.walk(Travel(goal))
        elif step := step_toward(view, goal):
            self.step(step.direction)
        else:
            self.controller.say(say("stop.no-way"))

    @property
    def animated(self) -> bool:
        animation = self.controller.animation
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
        controller = self.controller
        command = walk.next_step(controller.view)
        if isinstance(command, Stop):
            self._walk = None
            self._stopped(walk, command)
            return
        controller.log.remark = None
        command = wait_if_rooted(controller, command)
        worried = controller.worries(command)
        if isinstance(command, Step) and (worried or controller.why_not(command)):
            self._walk = None
            self.step(command.direction)
        elif worried:
            self._walk = None
            controller.confirm_and_send(command, self.arrived)
        elif controller.send(command):
            self.arrived()
        else:
            self._walk = None

    def _stopped(self, walk: Walk, stop: Stop) -> None:
        controller, view = self.controller, self.controller.view
        if self._danger_appeared():
            self._brake.apply()
        if view.ending:
            return
        if stop in _DEAD_ENDS and controller.shut_in:
            stop = Stop.SHUT_IN
        if stop is Stop.FIXTURE and walk.fixture:
            self.step(bearing(view.hero.pos, walk.fixture))
        elif stop is Stop.EXPLORED and (menu := LeftoversMenu(controller, self)).choices():
            self.shell.open(menu)
        elif stop is Stop.THRESHOLD or (stop is Stop.OUT_OF_REACH and not view.beset):
            self.act("stakes")
        elif stop in (Stop.DECISION, Stop.BARRED):
            self._put_it_to_the_player(walk)
        elif stop is Stop.NO_ROOM and view.underfoot:
            self._short_of_room()
        elif why := say(f"stop.{stop}"):
            controller.say_with_keys(why)

    def _put_it_to_the_player(self, walk: Walk) -> None:
        controller, view, proposal = self.controller, self.controller.view, walk.proposal
        go_on = (
            partial(self.walk, walk.resumed())
            if isinstance(walk, Raid)
            else partial(self.act, "homeward")
        )
        route = walk.route(view) if isinstance(walk, Raid) else None
        if route and view.encounter and isinstance(proposal, Rush):
            slots = view.encounter.stakes[route.move.target].slots
            self.shell.open(RushMenu(controller, route.short, slots, go_on))
        elif route and isinstance(proposal, Dash):
            self.shell.open(DashMenu(controller, proposal.direction, go_on))
        elif foe := _in_the_way(view, proposal):
            controller.chosen = foe.id
            self.shell.open(BarredMenu(controller, foe, go_on))

    def _short_of_room(self) -> None:
        controller, view = self.controller, self.controller.view
        slots = max(controller.content.items[find.item.kind].slots for find in view.underfoot)
        free = view.hero.free_slots - slots
        why = self.shell.keymap.fill(
            say("stop.no-room") if free < 0 else say("words.tight_fit", free=free)
        )
        here = controller.log.remark
        controller.say(f"{here.text} {why}" if here else why)

    def _tile_at(self, x: int, y: int) -> Pos | None:
        """The one under the pointer, on the map or in the sidebar's list."""
        camera = self.controller.camera
        if camera.area.holds(x, y):
            return camera.on_map(x, y)
        return self.controller.listed.get(y) if self._sidebar.holds(x, y) else None

    def part_at(self, x: int, y: int) -> object:
        return self._tile_at(x, y)

    def hover(self, x: int, y: int) -> None:
        self._hover = self._tile_at(x, y)

    def click(self, x: int, y: int) -> None:
        view, pos = self.controller.view, self._tile_at(x, y)
        self._hover = self._walk = None
        monster = view.monster_at(pos) if pos else None
        if view.ending or pos == view.hero.pos:
            self.key("enter")
        elif pos is None:
            self.act("log" if y > self._sidebar.bottom else "sheet")
        elif view.encounter and view.encounter.live and pos in (x.pos for x in view.encounter.open):
            self.act("stakes")
        elif monster and monster.threatening:
            self.controller.chosen = monster.id
            self.act("fight")
        elif monster and monster in listeners(self.controller):
            self.controller.chosen = monster.id
            self.act("talk")
        elif monster and distance(pos, view.hero.pos) == 1:
            self.step(bearing(view.hero.pos, pos))
        else:
            self.go_to(pos)

    def paint(self, frame: Frame) -> None:
        """A long log or a low menu covers the foot of the map, which then moves to keep clear."""
        controller, area, top = self.controller, layout(frame.area).map, self.shell.top
        if isinstance(top, LowMenu):
            area = top.clear_of_it(frame, area)
        self._paint_play(frame, area)
        spot = controller.camera.on_screen(controller.view.hero.pos)
        if spot and spot[1] >= controller.uncovered.bottom and controller.uncovered.height > 2:
            frame.fill(frame.area)
            self._paint_play(frame, controller.uncovered)
        if self.shell.top is self:
            self._paint_extras(frame)

    def _paint_play(self, frame: Frame, area: Rect) -> None:
        controller, view = self.controller, self.controller.view
        aim_camera(controller.camera, frame, area, view, view.hero.pos, self.shell.tiles)
        paint_map(frame, controller.camera, controller.content, view, controller.foe)
        paint_step_risks(frame, controller.camera, view)
        if controller.raid and not self._walk and (route := controller.raid.route(view)):
            paint_route(frame, controller.camera, view, tiles_to(view, route.move))
        if view.chart and (old := controller.old_charts.get(view.depth)):
            paint_old_chart(frame, controller.camera, controller.content, view.chart, old)
        if controller.race.ghost and controller.race.shown:
            by_clock = self.shell.preferences.settings.ghost_by_clock
            ms = controller.session.played_ms if by_clock else None
            paint_ghost(frame, controller.camera, view, controller.race.ghost, ms)
        if controller.all_odds:
            paint_danger(frame, self.controller.camera, view)
        self._sidebar = paint_hud(frame, controller).sidebar

    def _paint_extras(self, frame: Frame) -> None:
        controller, view, tips = self.controller, self.controller.view, self.shell.tips
        if tips.current and not self.animated:
            camera, places = controller.camera, layout(frame.area)
            area = places.log.inset(-1, 0) if places.narrow else controller.uncovered
            place = paint_tip(frame, camera, area, view, self.shell.keymap, tips.text)
            frame.hotspots.append((place, tips.dismiss))
        if animation := controller.animation:
            animation.paint(frame, controller.camera, controller.uncovered, animation.age)
        if self._hover:
            paint_pointer(frame, controller.camera, controller.content, view, self._hover)

    def hints(self) -> list[Hint]:
        hint = self.shell.hint
        if self.controller.view.ending:
            return [hint("log", "every roll"), ("enter", "the end")]
        hints = [hint(action, does) for action, does in suggestions(self.controller)]
        menu = ("enter", "rest, trade" if self.controller.view.haven else "menu")
        return [menu, *hints, hint("help", "help")]


def _needs_no_asking(controller: Controller, chart: Chart, to: Pos) -> bool:
    """A hero who has agreed to get wet is not asked again at every step, nor one in haste."""
    name = chart.terrain_at(to)
    return controller.view.pace is Pace.HASTE or (
        name == chart.terrain_at(controller.view.hero.pos) and controller.content.terrains[name].wet
    )


def _in_the_way(view: View, proposal: Command | None) -> MonsterView | None:
    if isinstance(proposal, Dash):
        return view.monster_at(proposal.direction.of(view.hero.pos))
    return view.monster(proposal.target) if isinstance(proposal, Shove | Strike) else None
