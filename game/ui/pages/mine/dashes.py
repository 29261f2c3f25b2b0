"""The menus for gaining ground: the dash, the rush, and the ways past whoever bars the way."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.engine.events import Dashed
from game.packs.definitions import BUSY
from game.play.advice.making_room import to_make_room
from game.play.commands import Dash, Drop, Rush, Shove, Strike
from game.play.odds.forecast import AttackKind
from game.play.view import MonsterView, View
from game.text import stakes
from game.text.sights import direction_name
from game.text.templates import percent, say
from game.text.words import item_name, the_monster
from game.ui.pages.menu import LowMenu, odds_note
from game.ui.pages.mine.stakes import pay_row
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Spans, plain
from game.ui.widgets.chooser import Choice, lettered
from game.world.grid.geometry import Direction, bearing

_NUMPAD = dict(zip(Direction, "86249317", strict=True))
"""A dash has the key of a step that way."""
_OTHER_KEYS = "acdefgimo"


def dashes(controller: Controller) -> list[Direction]:
    """A catch comes first."""
    view = controller.view
    ways = [way for way in Direction if view.fight and controller.allows(Dash(way))]
    ways = [way for way in ways if not _holds_the_stairs(view, way)]
    foes = {way: view.monster_at(way.of(view.hero.pos)) for way in ways}
    return sorted(ways, key=lambda way: not ((foe := foes[way]) and foe.part in BUSY))


def _holds_the_stairs(view: View, way: Direction) -> bool:
    """To dash past one who does would lead nowhere."""
    there = way.of(view.hero.pos)
    return bool(view.chart and there == view.chart.up and view.monster_at(there))


def _danger(message: str, risk: float) -> list[Spans]:
    return [plain(say(message, risk=percent(risk)), theme.BAD)] if risk else []


class DashMenu(LowMenu):
    """``then`` follows a rush, or a dash that is won."""

    title = say("stakes.dash.title")
    pushable = True

    def __init__(
        self,
        controller: Controller,
        only: Direction | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(controller)
        self._only, self._then = only, then

    def pick(self, number: int) -> None:
        before = self.controller.run.commands
        super().pick(number)
        news = self.controller.view.news if self.controller.run.commands > before else ()
        if any(isinstance(event, Dashed) and event.won for event in news):
            self._then()

    def choices(self) -> list[Choice]:
        rows = map(self._dash, [self._only] if self._only else dashes(self.controller))
        rest = [] if self._only else [self._rush(1), *self._baits()]
        return lettered([*rows, *rest], _OTHER_KEYS)

    def _baits(self) -> Iterator[Choice]:
        controller, chase = self.controller, self.controller.view.pursuit
        baits = (
            bait for bait in (chase.baits if chase else ()) if controller.allows(Drop(bait[0].id))
        )
        for item, goes in baits:
            thing = f"{item_name(controller.content, item)} ({item.value:,} GP)"
            yield replace(
                self.command_row(plain(say("stakes.dash.bait", thing=thing)), Drop(item.id)),
                note=plain(say("stakes.dash.gains", n=goes), theme.GOOD),
                detail=[plain(say("stakes.dash.about-bait"))],
            )

    def _dash(self, way: Direction) -> Choice:
        controller = self.controller
        foe = controller.view.monster_at(way.of(controller.view.hero.pos))
        kind = "leap" if foe is None else "catch" if foe.part in BUSY else "past"
        who = the_monster(controller.content.monsters[foe.kind]) if foe else ""
        label = say(f"stakes.dash.{kind}", who=who, way=direction_name(way))
        about = say("stakes.dash.about-catch" if kind == "catch" else "stakes.dash.about")
        return replace(
            self.command_row(plain(label), Dash(way, controller.pushes)),
            key=_NUMPAD[way],
            note=odds_note(controller, lambda n: controller.run.preview(Dash(way, n))[0]),
            detail=[plain(about), *self._if_it_fails()],
        )

    def _if_it_fails(self) -> list[Spans]:
        return _danger("stakes.dash.if-it-fails", self.controller.view.forecast.risk_of_waiting())

    def _rush(self, steps: int, slots: int = 0) -> Choice:
        """Whatever must be dropped for it, and for a stake of so many ``slots``, is named."""
        controller, free = self.controller, self.controller.view.hero.free_slots
        going = to_make_room(controller.content, controller.view, steps + slots)

        def rush() -> None:
            self.close_menus()
            drops = (Drop(item.id) for item in going or ())
            if all(map(controller.send, (*drops, *[Rush()] * steps))):
                self._then()

        things = stakes.things(controller.content, going or ())
        dropping = plain(say("stakes.dash.drop", things=things), theme.ALERT) if going else []
        return Choice(
            plain(say("stakes.dash.rush", n=steps)) + dropping,
            rush,
            "r",
            plain(say("stakes.dash.price", n=steps), theme.STRESS),
            [plain(say("stakes.dash.about-rush"))],
            say("stakes.dash.no-room", n=steps + slots, free=free) if going is None else "",
        )


class RushMenu(DashMenu):
    """On a stake's last go, for all the steps that the hero is short."""

    title = say("stakes.dash.last-go")
    pushable = False

    def __init__(
        self, controller: Controller, steps: int, slots: int, then: Callable[[], None]
    ) -> None:
        super().__init__(controller, then=then)
        self._steps, self._slots = steps, slots

    def choices(self) -> list[Choice]:
        let_go = Choice(plain(say("stakes.dash.let-go")), self.close, "x")
        return [self._rush(self._steps, self._slots), let_go]


class BarredMenu(DashMenu):
    """Somebody stands in the way home."""

    title = say("stakes.barred.title")

    def __init__(self, controller: Controller, foe: MonsterView, then: Callable[[], None]) -> None:
        super().__init__(controller, then=then)
        self._foe = foe

    def choices(self) -> list[Choice]:
        return lettered([*self._ways_past(), *self._baits()], _OTHER_KEYS)

    def _ways_past(self) -> Iterator[Choice]:
        controller, view, foe = self.controller, self.controller.view, self._foe
        ahead, pushes = bearing(view.hero.pos, foe.pos), controller.pushes
        if ahead in dashes(controller):
            yield self._dash(ahead)
        if blow := view.forecast.option(foe.id, AttackKind.STRIKE):
            yield replace(
                self.command_row(plain(say("stakes.barred.strike")), Strike(foe.id, pushes)),
                note=odds_note(controller, lambda n: blow.chances(n).foe_dies),
                detail=[
                    plain(say("stakes.barred.about-strike")),
                    *_danger("stakes.barred.risk", blow.chances(pushes).risk),
                ],
            )
        if shove := view.forecast.shove(foe.id):
            yield replace(
                self.command_row(plain(say("stakes.barred.shove")), Shove(foe.id, pushes)),
                note=odds_note(controller, shove.chance),
                detail=[plain(say("stakes.barred.about-shove")), *self._if_it_fails()],
            )
        if (scene := view.encounter) and scene.wants and scene.cast:
            yield pay_row(self, scene)
