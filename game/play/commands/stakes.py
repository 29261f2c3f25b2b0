"""The hero's ways of gaining on a fuse, or on a pursuer."""

from collections.abc import Iterable
from typing import Self

from game.engine import events
from game.engine.actions import dashing
from game.engine.context import Context
from game.engine.places import moving
from game.gm import rounds
from game.gm.encounters import deals, fuses, outcomes
from game.packs.occasions import Occasion
from game.play.commands.base import Command, Deed, Refused, require, require_pushes
from game.world.grid.geometry import Direction
from game.world.sight import in_sight
from game.world.state.creatures import Monster
from game.world.state.encounters import Phase, Staging
from game.world.world import World


class Dash(Command, frozen=True, tag="dash"):
    """Past the foe or over the gap that lies that way, or at whoever bears a stake (STAKE-4)."""

    direction: Direction
    push: int = 0

    def plan(self, world: World) -> Deed:
        if (fight := world.state.fight) is None:
            raise Refused("no-hurry")
        staging = world.burning
        over, foe = self.direction.of(world.hero.pos), self._foe(world)
        require(foe or dashing.is_gap(world.map.terrain(over)), "nothing-to-dash")
        require(not world.rooted(world.hero), "rooted")
        require(not moving.too_afraid(world, over), "afraid")
        require(not moving.too_angry(world, over), "berserk")
        catch, to = dashing.is_a_catch(foe), self.direction.of(over)
        seen = world.creature_at(to) if world.map.inside(to) else None
        taken = seen and (not isinstance(seen, Monster) or in_sight(world, seen))
        require(catch or (world.map.inside(to) and world.map.open[to] and not taken), "no-landing")
        require_pushes(world, self.push)

        def dash(context: Context) -> None:
            context.occur(Occasion.ACTION, world.hero)
            won = dashing.attempt(context, foe, self.push, unseen=bool(staging and staging.unseen))
            if won and not catch and not world.creature_at(to):
                moving.put(context, world.hero, to)
                fight.spare_steps += self.push
                rounds.after_step(context)
                return
            if staging and won and foe and catch:
                outcomes.catch(context, staging, foe)
            if staging:
                fuses.notice(context, staging)
            rounds.after_action(context)

        return dash

    def _foe(self, world: World) -> Monster | None:
        other = world.creature_at(self.direction.of(world.hero.pos))
        return other if isinstance(other, Monster) and in_sight(world, other) else None

    def chance(self, world: World) -> float | None:
        unseen = bool((staging := world.burning) and staging.unseen)
        return dashing.chances(world, self._foe(world), [self.push], unseen=unseen)[0]

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(way, push) for way in Direction for push in (0, 1) if world.state.fight)


class Rush(Command, frozen=True, tag="rush"):
    """One Stress for one more step in this go of a fight (STAKE-4)."""

    def plan(self, world: World) -> Deed:
        if (fight := world.state.fight) is None:
            raise Refused("no-hurry")
        require(not world.rooted(world.hero), "rooted")
        require(world.free_slots(world.hero), "no-slot-for-stress")

        def rush(context: Context) -> None:
            world.hero.stress += 1
            fight.spare_steps += 1
            context.emit(events.Rushed())

        return rush


class Creep(Command, frozen=True, tag="creep"):
    """At a threshold: start the encounter, and try to be unseen (STAKE-5). It takes no time."""

    push: int = 0

    def plan(self, world: World) -> Deed:
        staging = _waiting(world)
        if (watcher := deals.sharpest(world, staging)) is None:
            raise Refused("no-threshold")
        require(not world.state.fight, "in-a-fight")
        require_pushes(world, self.push)

        def creep(context: Context) -> None:
            deals.creep_in(context, staging, watcher, self.push)
            rounds.after_arriving(context)
            if context.state.fight:
                context.state.fight.spare_steps += 1  # For the step over the threshold.

        return creep

    def chance(self, world: World) -> float | None:
        return deals.creeping_chance(world, _waiting(world), self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(push) for push in (0, 1))


class Forgo(Command, frozen=True, tag="forgo"):
    """Give up every stake: at a threshold, or once the cast is out of the way (STAKE-1)."""

    def plan(self, world: World) -> Deed:
        burning = world.burning
        staging = burning if burning and not (world.hunters or burning.unseen) else _waiting(world)

        def forgo(context: Context) -> None:
            outcomes.abandon(context, staging)
            rounds.after_arriving(context)

        return forgo


def _waiting(world: World) -> Staging:
    staging = fuses.at_hand(world)
    at_the_door = staging and world.hero.pos in (staging.door, staging.exit)
    if not (staging and at_the_door and staging.phase is Phase.WAITING):
        raise Refused("no-threshold")
    return staging
