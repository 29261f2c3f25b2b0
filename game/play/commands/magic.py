"""Casting spells (MAGIC-1 to MAGIC-3)."""

from collections.abc import Iterable
from typing import Self

from game.engine import events
from game.engine.actions import casting
from game.engine.context import Context
from game.packs.definitions import Spell
from game.play.commands.aiming import NOWHERE, aim, chosen, reach, typical_aims
from game.play.commands.base import Command, Deed, require, require_underground
from game.play.commands.timing import as_an_action, taking_ten_minutes
from game.rules.rolls import Attribute, success_chance
from game.world.grid.geometry import Pos
from game.world.world import World


class Cast(Command, frozen=True, tag="cast"):
    """As an action. A spell that is being held ready needs no roll and no more Stress."""

    spell: str
    x: int = NOWHERE
    y: int = NOWHERE
    push: int = 0
    option: str = ""

    def plan(self, world: World) -> Deed:
        held = self.spell == world.hero.readied
        spell = _castable(world, self.spell, 0 if held else 1)
        at = aim(world, spell, (self.x, self.y), casting.spell_x(world, world.hero))
        option = chosen(spell, self.option)
        require(held or 0 <= self.push < world.free_slots(world.hero), "no-slot-to-push")

        def cast(context: Context) -> None:
            if held:
                world.hero.readied = ""
                casting.release(context, world.hero, spell, at, option)
            else:
                casting.attempt(context, spell, at, self.push, option)

        return as_an_action(world, cast)

    def chance(self, world: World) -> float | None:
        if self.spell == world.hero.readied:
            return 1.0
        net = casting.casting_edge(world).pushed(self.push).net
        return success_chance(world.score(world.hero, Attribute.WIL), net)

    def reach(self, world: World) -> list[Pos]:
        return reach(world, world.content.spells[self.spell], (self.x, self.y))

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (
            cls(name, *at, push)
            for name in world.hero.spells
            for at in typical_aims(world, world.content.spells[name])
            for push in (0, 1)
        )


class Ritual(Command, frozen=True, tag="ritual"):
    """A whole turn's casting, which needs no roll."""

    spell: str
    x: int = NOWHERE
    y: int = NOWHERE
    option: str = ""

    def plan(self, world: World) -> Deed:
        return taking_ten_minutes(world, self._finish, then_act=True)

    def _finish(self, world: World) -> Deed:
        spell = _castable(world, self.spell, 1)
        at = aim(world, spell, (self.x, self.y), casting.spell_x(world, world.hero))
        option = chosen(spell, self.option)

        def finish(context: Context) -> None:
            world.hero.stress += 1
            casting.release(context, world.hero, spell, at, option)

        return finish

    def reach(self, world: World) -> list[Pos]:
        return reach(world, world.content.spells[self.spell], (self.x, self.y))

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        spells = (world.content.spells[name] for name in world.hero.spells)
        return (cls(spell.id, *at) for spell in spells for at in typical_aims(world, spell)[:1])


class Prepare(Command, frozen=True, tag="prepare"):
    """A whole turn's casting, held back to be let go later. It replaces any that is held."""

    spell: str

    def plan(self, world: World) -> Deed:
        return taking_ten_minutes(world, self._finish)

    def _finish(self, world: World) -> Deed:
        _castable(world, self.spell, 1)
        require(self.spell != world.hero.readied, "already-held")

        def finish(context: Context) -> None:
            world.hero.stress += 1
            world.hero.readied = self.spell
            context.emit(events.SpellReadied(self.spell))

        return finish

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, world.hero.spells)


def _castable(world: World, name: str, slots: int) -> Spell:
    require(name in world.hero.spells, "unknown-spell")
    require_underground(world)
    require(not world.traits(world.hero).mute, "mute")
    require(world.free_slots(world.hero) >= slots, "no-slot-to-cast")
    return world.content.spells[name]
