"""An encounter's menus: the ways to go for its stakes, and the dash."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from game.engine.events import Dashed, Rushed
from game.packs.content import Content
from game.packs.definitions import BUSY
from game.play.approaches import TALKING, Approach, Opening, choices_for_a_player
from game.play.commands import Command, Dash, Forgo, Rush
from game.play.making_room import spare_things
from game.play.plans import Plan
from game.play.stakes import EncounterView
from game.play.walks.base import Walk
from game.play.walks.raid import Raid
from game.text import stakes
from game.text.sights import direction_name
from game.text.templates import listed, percent, say
from game.text.words import item_name, the_monster
from game.ui.controller import Controller
from game.ui.pages.menu import Menu, odds_note
from game.ui.panels.stakes import mark_of
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Span, plain
from game.ui.widgets.chooser import Choice, lettered
from game.world.geometry import Direction
from game.world.items import Item


def raid(controller: Controller, plan: Plan, *first: Command) -> Raid:
    """The plan is kept, so that one key takes it up again after a setback."""
    controller.raid = Raid(controller.content, lambda x: not controller.run.refusal(x), plan, first)
    return controller.raid


class _LowMenu(Menu):
    """It lies over the log, to hide as little of the room as it can."""

    widest = 80

    def stage(self, frame: Frame) -> Rect:
        return frame.area._replace(height=frame.area.height - 1)

    def place(self, stage: Rect, width: int, height: int) -> Rect:
        height = min(height, stage.height)
        return Rect(stage.x, stage.bottom - height, width, height)


class StakesMenu(_LowMenu):
    """Each row has the chance of each stake, and the Stress that it is likely to cost."""

    empty = say("stakes.none")

    def __init__(self, controller: Controller, walk: Callable[[Walk], None]) -> None:
        super().__init__(controller)
        self._walk, self._choices = walk, list[Choice]()
        if (scene := controller.view.encounter) and scene.open:
            self.title = controller.content.encounters[scene.encounter].name
            self._choices = lettered(self._rows_of(scene))

    def choices(self) -> list[Choice]:
        return self._choices

    def _rows_of(self, scene: EncounterView) -> Iterator[Choice]:
        content, view = self.controller.content, self.controller.view
        if not self.shell.preferences.plain:
            marks = [(f"{mark_of(n):>5}", theme.GOLD) for n in scene.open_numbers]
            for n in scene.open_numbers:
                about = f"{mark_of(n)} {stakes.summary(content, scene, n)}"
                yield Choice(plain(about, theme.GOLD))
            yield Choice([], note=[*marks, (" Stress", theme.STRESS)])
        for approach in (ways := choices_for_a_player(content, view)):
            go = partial(self._go, approach.plan, *approach.first)
            label, about = self._label(scene, approach), self._about(scene, approach)
            yield Choice(plain(label), go, note=self._odds(scene, approach), detail=[plain(about)])
        if scene.wants and not scene.price:
            label = say("stakes.way.want", wants=say(f"stakes.wants.{scene.wants}"))
            yield Choice(plain(label), self.close, why_not=say("refused.cannot-pay"))
        if not view.has_light and any(stake.needs_flame for stake in scene.open):
            yield Choice(plain(say("stakes.needs-flame"), theme.ALERT))
        if not ways:
            yield Choice(plain(say("stakes.too-late"), theme.ALERT))
        if not (scene.lair or self.controller.why_not(Forgo())):
            leave = self.command_row(plain(say("stakes.way.leave")), Forgo())
            yield replace(leave, key="x", detail=[plain(say("stakes.about.leave"))])

    def _go(self, plan: Plan, *first: Command) -> None:
        self.controller.log.mark_read()
        self.close_menus()
        self._walk(raid(self.controller, plan, *first))

    def _odds(self, scene: EncounterView, approach: Approach) -> list[Span]:
        chances, stress = approach.outlook.chances, approach.outlook.stress
        if self.shell.preferences.plain:
            names = stakes.names(self.controller.content, scene)
            parts = [f"{names[n]} {percent(chances[n])}" for n in scene.open_numbers]
            return plain(", ".join([*parts, f"Stress {stress:.1f}"]))
        figures = [
            (f"{percent(chances[n]) if chances[n] else '-':>5}", theme.BRIGHT)
            for n in scene.open_numbers
        ]
        return [
            *figures,
            (f"{f'{stress:.1f}'.removesuffix('.0') if stress else '-':>7}", theme.STRESS),
        ]

    def _label(self, scene: EncounterView, approach: Approach) -> str:
        content, plan = self.controller.content, approach.plan
        if approach.opening is Opening.PAY:
            cut = say("stakes.way.cut", cut=scene.cut) if scene.cut else ""
            return say("stakes.way.pay", things=_things(content, scene.price)) + cut
        if approach.opening is Opening.RACE:
            name = stakes.names(content, scene)[plan.first or 0]
            if plan.only is not None:
                return say("stakes.way.only", name=name)
            way = say(
                "stakes.way.strained" if approach.outlook.stress else "stakes.way.race", name=name
            )
            return say("stakes.way.dark", name=name) if plan.dark else way
        pushed = say("stakes.way.pushed", n=approach.pushes) if approach.pushes else ""
        watch = say(f"stakes.watch.{scene.watch}")
        return say(f"stakes.way.{approach.opening}", watch=watch) + pushed

    def _about(self, scene: EncounterView, approach: Approach) -> str:
        content, view = self.controller.content, self.controller.view
        chance, parts = percent(approach.chance), []
        if approach.opening is Opening.CREEP:
            parts.append(say("stakes.about.creep", chance=chance))
        if approach.opening is Opening.BLUFF:
            parts.append(say("stakes.about.believed", chance=chance))
        if approach.opening in TALKING:
            parts.append(stakes.terms(content, scene, bluff=approach.opening is Opening.BLUFF))
        if approach.opening is Opening.RACE:
            parts.append(self._first_roll(scene, approach))
            parts.append(say("stakes.about.keeper" if scene.lair else "stakes.about.grudge"))
        chances = zip(scene.stakes, approach.outlook.chances, strict=True)
        needed = approach.outlook.stress + sum(stake.slots for stake, p in chances if p)
        if needed > view.hero.free_slots and (spare := spare_things(content, view)):
            going = spare[: ceil(needed - view.hero.free_slots)]
            parts.append(say("stakes.about.drop", things=_things(content, going)))
        return " ".join(filter(None, parts))

    def _first_roll(self, scene: EncounterView, approach: Approach) -> str:
        move = approach.outlook.move
        if move and move.rushes:
            return say("stakes.about.move.rush", n=move.rushes)
        if move is None or not (move.dash or move.shoots):
            return ""
        stake, unseen = scene.stakes[move.target], scene.unseen
        holder = next((x for x in scene.cast if x.pos == move.dash and x.part not in BUSY), None)
        foe = holder or next((x for x in scene.cast if x.id == stake.bearer), None)
        if move.dash in scene.gaps or foe is None:
            return say("stakes.about.move.leap", chance=percent(scene.leap[unseen][move.pushes]))
        kind = "shot" if move.shoots else "past" if holder else "catch"
        chance = percent((foe.odds, foe.unseen)[unseen][move.pushes])
        who = the_monster(self.controller.content.monsters[foe.kind])
        return say(f"stakes.about.move.{kind}", who=who, chance=chance)


def _things(content: Content, items: Sequence[Item]) -> str:
    counts = Counter(item_name(content, item) for item in items)
    return listed([f"{name} x{n}" if n > 1 else name for name, n in counts.items()])


class DashMenu(_LowMenu):
    """With a ``proposal``, it offers that alone. ``then`` follows a rush, or a dash that is won."""

    title = say("stakes.dash.title")
    pushable = True

    def __init__(
        self,
        controller: Controller,
        proposal: Dash | Rush | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(controller)
        self._proposal, self._then = proposal, then

    def pick(self, number: int) -> None:
        before = self.controller.run.commands
        super().pick(number)
        news = self.controller.view.news if self.controller.run.commands > before else ()
        if any(isinstance(x, Rushed) or (isinstance(x, Dashed) and x.won) for x in news):
            self._then()

    def choices(self) -> list[Choice]:
        if isinstance(self._proposal, Dash):
            return [replace(self._row(self._proposal.direction), key="1")]
        rush = self.command_row(plain(say("stakes.dash.rush")), Rush())
        about = [plain(say("stakes.dash.about-rush"))] if self._proposal else []
        about += [] if self.controller.view.hero.free_slots else [plain(say("stakes.dash.full"))]
        price = plain(say("stakes.dash.rush-price"), theme.STRESS)
        ways = [] if self._proposal else dashes(self.controller)
        rush = replace(rush, key="r", note=price, detail=about)
        return lettered([*map(self._row, ways), rush], "123456789")

    def _row(self, way: Direction) -> Choice:
        controller = self.controller
        foe = controller.view.monster_at(way.of(controller.view.hero.pos))
        kind = "leap" if foe is None else "catch" if foe.part in BUSY else "past"
        who = the_monster(controller.content.monsters[foe.kind]) if foe else ""
        label = say(f"stakes.dash.{kind}", who=who, way=direction_name(way))
        about = say("stakes.dash.about-catch" if kind == "catch" else "stakes.dash.about")
        return replace(
            self.command_row(plain(label), Dash(way, controller.pushes)),
            note=odds_note(controller, lambda n: controller.run.preview(Dash(way, n))[0]),
            detail=[plain(about)],
        )


def dashes(controller: Controller) -> list[Direction]:
    fight = controller.view.fight
    return [way for way in Direction if fight and not controller.run.refusal(Dash(way))]
