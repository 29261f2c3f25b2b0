"""What can be done about a barred door or a hazard, with a Supply's trades offered on the spot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.packs.definitions import Bar, Gear, ItemKind
from game.packs.effects import Alter
from game.packs.powers import Power, Target
from game.play.commands import Command, Force, Pick, Search, Step, Trade, Use
from game.rules.rolls import Check
from game.text.cards import terrain_card
from game.text.words import capitalised, item_name, percent, some
from game.ui import theme
from game.ui.pages.menu import Choice, Menu, odds_note
from game.ui.seat import Seat
from game.ui.spans import plain
from game.world.geometry import Direction


class ObstacleMenu(Menu):
    pushable = True

    def __init__(self, seat: Seat, direction: Direction, arrived: Callable[[], None]) -> None:
        super().__init__(seat)
        assert seat.view.chart is not None
        self._direction, self._arrived = direction, arrived
        self._pos = direction.of(seat.view.hero.pos)
        self._terrain = seat.content.terrains[seat.view.chart.terrain_at(self._pos)]
        self.title = capitalised(self._terrain.name)

    def choices(self) -> list[Choice]:
        about = [plain(terrain_card(self.seat.content, self._terrain), theme.STORY)]
        rows = [*self._attempts(), *self._tools(), *self._trades()]
        rows.append(Choice(plain("Leave it"), self.close))
        if self._terrain.enter:
            save = self.seat.run.preview(Step(self._direction))[0]
            note = plain("no save" if save is None else f"save {percent(save)}", theme.ALERT)
            rows.append(Choice(plain("Step on it", theme.BAD), self._step, note=note))
        # No hotkeys, since a letter or a digit might be a step that is still being held down.
        return [replace(row, detail=row.detail or about) for row in rows]

    def _step(self) -> None:
        self.close()
        if self.seat.send(Step(self._direction)):
            self._arrived()

    def _attempts(self) -> Iterator[Choice]:
        bar = self._terrain.barred
        if bar is Bar.SECRET:
            yield self.order(plain("Search for the catch (10 min)"), Search())
        if bar is Bar.LOCKED and not self.seat.why_not(Pick(self._direction)):
            about = "Ten minutes, and silent. Failing breaks the picks."
            yield self._attempt("Pick the lock", partial(Pick, self._direction), about)
        if bar in (Bar.STUCK, Bar.LOCKED):
            after = "a stuck door then gives anyway" if bar is Bar.STUCK else "you can try again"
            about = f"Failing is loud and costs ten minutes; {after}."
            yield self._attempt("Force it", partial(Force, self._direction), about)

    def _attempt(self, label: str, make: Callable[[int], Command], about: str) -> Choice:
        note = odds_note(self.seat, lambda pushes: self.seat.run.preview(make(pushes))[0])
        choice = self.order(plain(label), make(self.seat.pushes))
        return replace(choice, note=note, detail=[plain(about)])

    def _tools(self) -> Iterator[Choice]:
        content = self.seat.content
        for member in self.seat.view.party:
            for item in member.pack:
                power = content.spells[item.spell] if item.spell else content.items[item.kind].use
                if self._clears(power) and not self.seat.why_not(Use(item.id, *self._pos)):
                    label = plain(f"Use the {item_name(content, item)}")
                    yield self.order(label, Use(item.id, *self._pos))

    def _trades(self) -> Iterator[Choice]:
        content, view = self.seat.content, self.seat.view
        carried = [item.kind for member in view.party for item in member.pack]
        if any(content.items[kind].kind is ItemKind.SUPPLY for kind in carried):
            for gear in content.items.values():
                if gear.for_supply and gear.id not in carried and self._helps(gear):
                    label = plain(f"Trade a Supply for {some(gear.name)}")
                    yield self.order(label, Trade(gear.id), stay=True)

    def _helps(self, gear: Gear) -> bool:
        bar = self._terrain.barred
        buffs = self.seat.content.conditions[gear.grants].buffs if gear.grants else ()
        forces = Check.FORCE in buffs and bar in (Bar.STUCK, Bar.LOCKED)
        return forces or ("picks" in gear.tags and bar is Bar.LOCKED) or self._clears(gear.use)

    def _clears(self, power: Power | None) -> bool:
        return (
            power is not None
            and power.target is Target.TILE
            and all(isinstance(effect, Alter) for effect in power.effects)
            and any(
                isinstance(e, Alter) and set(e.on) & set(self._terrain.tags) for e in power.effects
            )
        )
