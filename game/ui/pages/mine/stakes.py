"""An encounter's menu: what each stake would take, and the ways to begin."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.packs.definitions import BUSY
from game.play.advice.routes import Route, routes, tiles_to
from game.play.commands import Creep, Forgo, Talk, Use
from game.play.commands.fighting import Shoot
from game.play.encounter_view import EncounterView
from game.play.odds.forecast import AttackKind, AttackOption
from game.play.walks.base import Walk
from game.play.walks.to_a_stake import Raid
from game.rules.npcs import Topic
from game.text import stakes
from game.text.templates import capitalised, percent, say
from game.text.words import the_monster
from game.ui.pages.conversation import people_rows
from game.ui.pages.menu import LowMenu, odds_note
from game.ui.pages.party.inventory import use
from game.ui.pages.party.spells import SpellMenu
from game.ui.panels.sidebar.stakes import margin, mark_of, paint_route
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Spans, plain
from game.ui.widgets.chooser import Choice, lettered
from game.world.grid.geometry import Pos


class StakesMenu(LowMenu):
    """It gives prices, and ranks nothing."""

    empty = say("stakes.none")
    pushable = True

    def __init__(self, controller: Controller, walk: Callable[[Walk], None]) -> None:
        super().__init__(controller)
        self._walk, self._routes = walk, list[Choice]()
        self._paths: list[list[Pos]] = []
        """The tiles of each of those rows' routes."""
        if (scene := controller.view.encounter) and scene.open:
            self.title = controller.content.encounters[scene.encounter].name
            self._routes = [row for n in scene.open_numbers for row in self._ways_to(scene, n)]

    def choices(self) -> list[Choice]:
        scene = self.controller.view.encounter
        if not (scene and scene.open):
            return []
        rows = [*self._routes, *self._ways_to_gain_time(scene), *self._openings(scene)]
        rows += [replace(row, key="") for row in people_rows(self.controller)]
        return lettered(rows, "123456789")

    def paint(self, frame: Frame) -> None:
        if self.cursor < len(self._paths):
            paint_route(
                frame, self.controller.camera, self.controller.view, self._paths[self.cursor]
            )
        super().paint(frame)

    def _ways_to(self, scene: EncounterView, number: int) -> Iterator[Choice]:
        view, stake = self.controller.view, scene.stakes[number]
        lit = routes(view, number)
        ways = [(route, False) for route in lit]
        if scene.gas and view.has_light and not stake.needs_flame:
            dark = routes(view, number, dark=True)[:1]
            ways += [(x, True) for x in dark if not lit or 0 < lit[0].short > x.short]
        name = plain(capitalised(stakes.names(self.controller.content, scene)[number]), theme.GOLD)
        keys = (mark_of(number).lower(), mark_of(number), "")
        name += plain(f", {worth}", theme.GOLD) if (worth := stakes.worth(stake)) else []
        for place, (route, unlit) in enumerate(ways):
            self._paths.append(tiles_to(view, route.move))
            yield Choice(
                [*name, (f": {self._by(scene, route, dark=unlit)}", theme.TEXT)],
                partial(self._go, route, dark=unlit),
                key=keys[place],
                note=margin(route) if stake.goes else [],
                detail=[*self._about(scene, route), *self._afterwards(scene, route, dark=unlit)],
                why_not=say("stakes.needs-flame")
                if stake.needs_flame and not view.has_light
                else "",
            )
        if not ways:
            self._paths.append([])
            yield Choice(name, self.close, why_not=say("stakes.no-way"))

    def _by(self, scene: EncounterView, route: Route, *, dark: bool) -> str:
        if not route.odds:
            return say("stakes.by.dark" if dark else "stakes.by.foot")
        holder = next((x for x in scene.cast if x.pos == route.move.dash), None)
        who = the_monster(self.controller.content.monsters[holder.kind]) if holder else ""
        return say(
            "stakes.by.past" if who else "stakes.by.leap", who=who, odds=percent(route.odds[0])
        )

    def _about(self, scene: EncounterView, route: Route) -> Iterator[Spans]:
        """What it is, and what it takes on arriving."""
        content, number = self.controller.content, route.move.target
        stake = scene.stakes[number]
        yield plain(stakes.summary(content, scene, number))
        for heirloom in map(content.heirlooms.__getitem__, stake.heirlooms):
            yield [(capitalised(heirloom.name), theme.STORY), (f": {heirloom.knack}.", theme.FAINT)]
        if stake.goes and route.short > 0:
            yield plain(say("stakes.make-up", n=route.short))
        for bearer in (x for x in scene.cast if x.id == stake.bearer and x.part in BUSY):
            odds = bearer.unseen if scene.unseen else bearer.odds
            yield plain(say("stakes.catch", odds=percent(odds[0]), pushed=percent(odds[1])))

    def _afterwards(self, scene: EncounterView, route: Route, *, dark: bool) -> Iterator[Spans]:
        """How taking this one first would leave each of the others."""
        first = route.move.target
        for n in scene.open_numbers:
            if n != first and scene.stakes[first].goes and scene.stakes[n].goes:
                ways = routes(self.controller.view, n, dark=dark, after=route)
                best = min(ways, key=lambda way: way.short, default=None)
                dash = (
                    say("stakes.by-roll", odds=percent(best.odds[0])) if best and best.odds else ""
                )
                yield [
                    (say("stakes.then", mark=mark_of(n)), theme.TEXT),
                    *(margin(best) if best else plain(stakes.margin(None), theme.BAD)),
                    (dash, theme.FAINT),
                ]

    def _go(self, route: Route, *, dark: bool) -> None:
        controller = self.controller
        controller.log.mark_read()
        self.close_menus()
        for flame in controller.view.flames if dark else ():
            controller.send(Use(flame.id))
        controller.raid = Raid(controller.allows, route.move.target, dashing=bool(route.odds))
        self._walk(controller.raid)

    def _ways_to_gain_time(self, scene: EncounterView) -> Iterator[Choice]:
        """What this hero has that holds a fuse: a shot at a bearer, powers and spells."""
        controller, hero = self.controller, self.controller.view.hero
        bearers = {stake.bearer: n for n, stake in enumerate(scene.stakes) if stake.goes}
        for bearer in (x for x in scene.cast if x.id in bearers and x.part in BUSY):
            if (
                shot := controller.view.forecast.option(bearer.id, AttackKind.SHOOT)
            ) and shot.ready:
                yield self._shot(bearer.kind, mark_of(bearers[bearer.id]), shot)
        for item in hero.inventory:
            heirloom = controller.content.heirlooms.get(item.kind)
            if heirloom and heirloom.use:
                yield Choice(
                    plain(say("stakes.way.power", name=heirloom.name)),
                    partial(self._then, partial(use, controller, item)),
                    key=dict(zip(hero.heirlooms, "uio", strict=False)).get(item.kind, ""),
                    detail=[plain(f"{capitalised(heirloom.knack)}. {say('stakes.about.power')}")],
                )
        if hero.spells:
            spells = partial(self.shell.open, SpellMenu(controller))
            about = [plain(say("stakes.about.power"))]
            yield Choice(
                plain(say("stakes.way.cast")), partial(self._then, spells), "z", detail=about
            )

    def _shot(self, kind: str, mark: str, shot: AttackOption) -> Choice:
        controller = self.controller
        who = the_monster(controller.content.monsters[kind])
        label = plain(say("stakes.way.shoot", who=who, mark=mark))
        return replace(
            self.command_row(label, Shoot(shot.target, controller.pushes)),
            note=odds_note(controller, lambda n: shot.chances(n).foe_hit),
            detail=[plain(say("stakes.about.shoot"))],
        )

    def _then(self, act: Callable[[], object]) -> None:
        self.close_menus()
        act()

    def _openings(self, scene: EncounterView) -> Iterator[Choice]:
        controller, pushes = self.controller, self.controller.pushes
        if scene.creep:
            label = say("stakes.way.creep", watch=say(f"stakes.watch.{scene.watch}"))
            yield replace(
                self.command_row(plain(label), Creep(pushes)),
                key="s",
                note=odds_note(controller, lambda n: controller.run.preview(Creep(n))[0]),
                detail=[plain(say("stakes.about.creep"))],
            )
        if scene.wants and scene.cast:
            yield replace(pay_row(self, scene), key="g")
        if scene.bluff:
            lie = partial(Talk, scene.cast[0].id, Topic.BLUFF)
            yield replace(
                self.command_row(
                    plain(stakes.deal(controller.content, scene, bluff=True)), lie(pushes)
                ),
                key="t",
                note=odds_note(controller, lambda n: controller.run.preview(lie(n))[0]),
                detail=[plain(stakes.terms(controller.content, scene, bluff=True))],
            )
        if not (scene.lair or controller.why_not(Forgo())):
            leave = self.command_row(plain(say("stakes.way.leave")), Forgo())
            yield replace(leave, key="x", detail=[plain(say("stakes.about.leave"))])


def pay_row(menu: LowMenu, scene: EncounterView) -> Choice:
    content = menu.controller.content
    label = plain(stakes.deal(content, scene, bluff=False))
    row = menu.command_row(label, Talk(scene.cast[0].id, Topic.BRIBE))
    return replace(row, detail=[plain(stakes.terms(content, scene, bluff=False))])
