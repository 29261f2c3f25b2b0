"""Words to monsters and to followers."""

from collections.abc import Iterable
from typing import Self

from game.engine import events
from game.engine.context import Context, what
from game.engine.things import who_carries
from game.gm.encounters import deals, fuses
from game.gm.npcs import bargains
from game.gm.talk import recruiting, results, topics
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    find_item,
    find_monster,
    require,
    require_pushes,
    require_underground,
)
from game.play.commands.timing import as_an_action
from game.rules.npcs import Topic
from game.world.grid.geometry import distance
from game.world.sight import monsters_in_sight
from game.world.state.creatures import Duty, Monster, Mood, Role
from game.world.world import World

EVERYONE = 0


class Talk(Command, frozen=True, tag="talk"):
    target: int
    topic: Topic
    push: int = 0

    def plan(self, world: World) -> Deed:
        monster, overture = self._overture(world)
        rival = world.group(monster).rival
        require(not world.traits(world.hero).mute or self.topic in (Topic.FEED, Topic.ROB), "mute")
        require(
            not world.in_sanctuary(world.hero.pos)
            or (world.peaceful(monster) and self.topic is not Topic.ROB),
            "sanctuary",
        )
        means = world.hero.wealth if rival else world.hero.gold  # Rivals will take a note of hand.
        require(means >= overture.price, "too-dear", gold=overture.price)
        require(self.topic is not Topic.FEED or topics.food(world), "no-food")
        fits = self.topic is not Topic.RECRUIT or rival or recruiting.has_room_for(world, monster)
        require(fits, "too-many-hirelings")
        near = distance(monster.pos, world.hero.pos) == 1
        require(self.topic is not Topic.FREE or near, "out-of-reach")
        if self.topic is Topic.BARGAIN and (terms := world.species(monster).bargain):
            wanted = world.content.items[terms.wants].name
            require(bargains.ransom(world, terms), "no-ransom", name=wanted)
        if self.topic is Topic.SWAP and (asked := world.species(monster).talk.asks):
            require(
                topics.asked_for(world, monster),
                "not-to-hand",
                name=world.content.items[asked].name,
            )
        if self.topic is Topic.BRIBE and (staging := world.staging_of(monster)):
            require(deals.price(world, staging), "cannot-pay")
        lacking = topics.lacks_leverage(overture)
        require(not lacking, "no-story" if self.topic is Topic.BLUFF else "no-edge")
        require(overture.edge is not None or not self.push, "no-roll")
        require_pushes(world, self.push)
        return as_an_action(
            world, lambda context: results.talk(context, monster, overture, self.push)
        )

    def _overture(self, world: World) -> tuple[Monster, topics.TalkOption]:
        staging = fuses.at_hand(world)  # A cast can be called to, round any corner of its room.
        cast = world.members(staging.group) if staging and staging.wants else []
        monster = next((x for x in cast if x.id == self.target), None)
        monster = monster or find_monster(world, self.target)
        for overture in topics.options(world, monster):
            if overture.topic is self.topic:
                return monster, overture
        raise Refused("will-not-listen")

    def chance(self, world: World) -> float | None:
        return topics.chance(world, *self._overture(world), self.push)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (
            cls(monster.id, overture.topic, push)
            for monster in monsters_in_sight(world)
            for overture in topics.options(world, monster)
            for push in (0, 1)
        )


class Barter(Command, frozen=True, tag="barter"):
    """Buy one of a creature's wares, out of the purse."""

    target: int
    item: int

    def plan(self, world: World) -> Deed:
        monster = find_monster(world, self.target)
        offer = next((o for o in topics.wares(world, monster) if o[0].id == self.item), None)
        if offer is None:
            raise Refused("not-sold")
        item, price = offer
        require(world.hero.gold >= price, "too-dear", gold=price)
        if (carrier := who_carries.carrier_for(world, world.gear(item))) is None:
            raise Refused("pack-full", slots=world.gear(item).slots)

        def barter(context: Context) -> None:
            world.hero.pay(price)
            find_item(item.id, world.members(monster.group))[0].remove(item)
            carrier.inventory.append(item)
            context.emit(events.Bought(context.who(carrier), what(item), price))

        return as_an_action(world, barter)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        seen = monsters_in_sight(world)
        return (cls(m.id, item.id) for m in seen for item, _ in topics.wares(world, m))


class Tell(Command, frozen=True, tag="tell"):
    """An order to one follower or to all, which takes no time. Bearers will not attack."""

    duty: Duty
    who: int = EVERYONE
    target: int = 0

    def plan(self, world: World) -> Deed:
        require_underground(world)
        attack = self.duty is Duty.ATTACK
        if attack:
            require(
                find_monster(world, self.target).mind.mood is not Mood.FLEEING, "no-such-target"
            )
        told = [
            follower
            for follower in world.state.followers
            if self.who in (EVERYONE, follower.id) and not (attack and follower.role is Role.BEARER)
        ]
        require(told, "no-such-hireling")

        def tell(context: Context) -> None:
            for follower in told:
                follower.duty, follower.mark = self.duty, self.target if attack else None
                context.emit(events.Ordered(context.who(follower), self.duty))

        return tell

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        yield from (cls(duty) for duty in Duty if duty is not Duty.ATTACK)
        yield from (cls(Duty.ATTACK, target=monster.id) for monster in monsters_in_sight(world))
