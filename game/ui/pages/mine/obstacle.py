"""What can be done about a barred door or a hazard, with a Supply's trades offered on the spot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.packs.definitions import Bar, Gear, ItemKind, RuleTag
from game.packs.effects import Alter
from game.packs.powers import Power, Target
from game.play.commands import Command, Force, Pick, Search, Step, Trade, Use
from game.rules.rolls import Check
from game.rules.time import TURN_MINUTES
from game.text.cards.entries import terrain_card
from game.text.templates import capitalised, percent
from game.text.words import item_name, some
from game.ui.pages.menu import Menu, odds_note
from game.ui.pages.mine.fixtures import action_rows
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain
from game.ui.widgets.chooser import Choice
from game.world.grid.geometry import Direction


class ObstacleMenu(Menu):
    pushable = True

    def __init__(
        self, controller: Controller, direction: Direction, arrived: Callable[[], None]
    ) -> None:
        super().__init__(controller)
        assert controller.view.chart is not None
        self._direction, self._arrived = direction, arrived
        self._pos = direction.of(controller.view.hero.pos)
        self._terrain = controller.content.terrains[controller.view.chart.terrain_at(self._pos)]
        self.title = capitalised(self._terrain.name)

    def choices(self) -> list[Choice]:
        about = [plain(terrain_card(self.controller.content, self._terrain), theme.STORY)]
        rows = [
            *action_rows(self, self._direction, self._terrain),
            *self._attempts(),
            *self._tools(),
            *self._trades(),
        ]
        rows.append(Choice(plain("Leave it"), self.close))
        if self._terrain.enter:
            save = self.controller.run.preview(Step(self._direction))[0]
            note = plain("no save" if save is None else f"save {percent(save)}", theme.ALERT)
            rows.append(Choice(plain("Step on it", theme.BAD), self._step, note=note))
        # No hotkeys, since a letter or a digit might be a step that is still being held down.
        return [replace(row, detail=row.detail or about) for row in rows]

    def _step(self) -> None:
        self.close()
        if self.controller.send(Step(self._direction)):
            self._arrived()

    def _attempts(self) -> Iterator[Choice]:
        bar = self._terrain.barred
        if bar is Bar.SECRET:
            yield self.command_row(plain(f"Search for the catch ({TURN_MINUTES} min)"), Search())
        if bar is Bar.LOCKED and not self.controller.why_not(Pick(self._direction)):
            about = "Ten minutes, and silent. Failing breaks the picks."
            yield self._attempt("Pick the lock", partial(Pick, self._direction), about)
        if bar in (Bar.STUCK, Bar.LOCKED):
            after = "a stuck door then gives anyway" if bar is Bar.STUCK else "you can try again"
            about = f"Failing is loud and costs ten minutes; {after}."
            yield self._attempt("Force it", partial(Force, self._direction), about)

    def _attempt(self, label: str, make: Callable[[int], Command], about: str) -> Choice:
        note = odds_note(
            self.controller, lambda pushes: self.controller.run.preview(make(pushes))[0]
        )
        choice = self.command_row(plain(label), make(self.controller.pushes))
        return replace(choice, note=note, detail=[plain(about)])

    def _tools(self) -> Iterator[Choice]:
        content = self.controller.content
        for member in self.controller.view.party:
            for item in member.inventory:
                power = content.spells[item.spell] if item.spell else content.items[item.kind].use
                if self._clears(power) and not self.controller.why_not(Use(item.id, *self._pos)):
                    label = plain(f"Use the {item_name(content, item)}")
                    yield self.command_row(label, Use(item.id, *self._pos))

    def _trades(self) -> Iterator[Choice]:
        content, view = self.controller.content, self.controller.view
        carried = [item.kind for member in view.party for item in member.inventory]
        if any(content.items[kind].kind is ItemKind.SUPPLY for kind in carried):
            for gear in content.items.values():
                if gear.for_supply and gear.id not in carried and self._helps(gear):
                    yield Choice(
                        plain(f"Use a Supply as {some(gear.name)}"),
                        partial(self._trade_and_use, gear),
                        why_not=self.controller.why_not(Trade(gear.id)),
                    )

    def _trade_and_use(self, gear: Gear) -> None:
        controller = self.controller
        controller.log.mark_read()
        self.close_menus()
        if not controller.send(Trade(gear.id)):
            return
        tool = next(i for m in controller.view.party for i in m.inventory if i.kind == gear.id)
        attempt = Pick if RuleTag.PICKS in gear.tags else Force
        used = Use(tool.id, *self._pos) if self._clears(gear.use) else None
        controller.confirm_and_send(used or attempt(self._direction, controller.pushes))

    def _helps(self, gear: Gear) -> bool:
        bar = self._terrain.barred
        buffs = self.controller.content.conditions[gear.grants].buffs if gear.grants else ()
        forces = Check.FORCE in buffs and bar in (Bar.STUCK, Bar.LOCKED)
        return (
            forces or (RuleTag.PICKS in gear.tags and bar is Bar.LOCKED) or self._clears(gear.use)
        )

    def _clears(self, power: Power | None) -> bool:
        return (
            power is not None
            and power.target is Target.TILE
            and all(isinstance(effect, Alter) for effect in power.effects)
            and any(
                isinstance(e, Alter) and set(e.on) & set(self._terrain.tags) for e in power.effects
            )
        )
