"""Business in safe places. A sanctuary offers nearly all that the village does."""

from collections.abc import Iterable
from typing import Self

from game.engine.context import Context
from game.engine.things import who_carries
from game.gm import experience, heirlooms
from game.gm.travel import journeys
from game.gm.village import hiring, kit, resting, restocking, shop, spell_learning
from game.packs.definitions import ItemKind
from game.packs.reading.control_characters import is_unruly
from game.play.commands.base import (
    Command,
    Deed,
    Refused,
    dry_run,
    find_item,
    require,
    require_gold,
    require_parting,
    require_village,
)
from game.rules.heirloom_styles import MOST_HEIRLOOMS
from game.rules.hero import MOST_ATTRIBUTE
from game.rules.magic import SCROLL_PRICE
from game.rules.rolls import Attribute
from game.world.state.creatures import Role
from game.world.world import World

LONGEST_NAME = 14
NO_HEIRLOOM = "none"


def _require_safety(world: World) -> None:
    require(world.safe, "not-safe")


class Name(Command, frozen=True, tag="name"):
    name: str

    def plan(self, world: World) -> Deed:
        require_village(world)
        tidy = self.name == " ".join(self.name.split()) and not is_unruly(self.name)
        require(tidy and 0 < len(self.name) <= LONGEST_NAME, "bad-name", longest=LONGEST_NAME)

        def name(context: Context) -> None:
            world.hero.name = self.name

        return name

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return []


class Scroll(Command, frozen=True, tag="scroll"):
    """Choose the spell on a scroll that is among the hero's belongings (HERO-1)."""

    spell: str

    def plan(self, world: World) -> Deed:
        require_village(world)
        if (scroll := spell_learning.starting_scroll(world)) is None:
            raise Refused("no-starting-scroll")
        require(self.spell in world.content.spells, "no-such-spell")

        def choose(context: Context) -> None:
            scroll.spell = self.spell

        return choose

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, world.content.spells if spell_learning.starting_scroll(world) else ())


class Kit(Command, frozen=True, tag="kit"):
    def plan(self, world: World) -> Deed:
        _require_safety(world)
        return kit.outfit


class Inherit(Command, frozen=True, tag="inherit"):
    """One of the heirlooms on offer, or ``none``. With three held, ``instead`` is an item's id."""

    heirloom: str
    instead: int = 0

    def plan(self, world: World) -> Deed:
        offer = heirlooms.on_offer(world)
        require(offer, "no-offer")
        require(not world.state.fight, "not-in-a-fight")
        if self.heirloom == NO_HEIRLOOM:
            return heirlooms.decline
        require(self.heirloom in offer, "not-offered", names=", ".join(offer))
        old = next((item for item in world.heirlooms if item.id == self.instead), None)
        require(old or not self.instead, "no-such-item")
        room = len(world.heirlooms) - bool(old) < MOST_HEIRLOOMS
        require(room, "too-many-heirlooms", most=MOST_HEIRLOOMS)
        return lambda context: heirlooms.inherit(context, self.heirloom, old)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        held = [item.id for item in world.heirlooms]
        for name in heirlooms.on_offer(world):
            yield from (cls(name, old) for old in (held if len(held) >= MOST_HEIRLOOMS else [0]))
        yield cls(NO_HEIRLOOM)


class Restock(Command, frozen=True, tag="restock"):
    """TOWN-2."""

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        require(dry_run(world, restocking.restock), "nothing-to-restock")
        return restocking.restock


class Buy(Command, frozen=True, tag="buy"):
    gear: str

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        gear = world.content.items.get(self.gear)
        if gear is None or not (shop.is_on_sale(world, gear) or gear in shop.curios(world)):
            raise Refused("not-sold")
        require_gold(world, shop.price(world, gear))
        carrier = who_carries.carrier_for(world, gear)
        if carrier is None:
            raise Refused("pack-full", slots=gear.slots)

        def buy(context: Context) -> None:
            shop.buy(context, gear, carrier)
            who_carries.share_out_arms(context)

        return buy

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        goods = shop.wares(world) + shop.curios(world) if world.safe else []
        return (cls(gear.id) for gear in goods)


class Sell(Command, frozen=True, tag="sell"):
    item: int

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        owner, item = find_item(self.item, who_carries.hero_and_those_in_call(world))
        require_parting(world, owner, item)
        wanted = world.gear(item).kind is not ItemKind.TREASURE and shop.offer(world, item)
        require(wanted, "not-wanted")

        def sell(context: Context) -> None:
            shop.sell(context, owner, item)
            restocking.strike_off(world, owner, item.kind)

        return sell

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(item.id) for member in world.party for item in member.inventory if world.safe)


class Hire(Command, frozen=True, tag="hire"):
    candidate: int
    role: Role

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        candidate = next(
            (c for c in world.state.village.candidates if c.id == self.candidate), None
        )
        if candidate is None or self.role is Role.PET:
            raise Refused("no-such-hireling")
        require(hiring.has_vacancy(world), "too-many-hirelings")
        require_gold(world, hiring.hiring_fee(world, candidate))
        return lambda context: hiring.hire(context, candidate, self.role)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        roles = (Role.FIGHTER, Role.BEARER)
        return (
            cls(candidate.id, role)
            for candidate in world.state.village.candidates
            for role in roles
        )


class Dismiss(Command, frozen=True, tag="dismiss"):
    hireling: int

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        for hireling in hiring.hirelings(world):
            if hireling.id == self.hireling:
                return lambda context: hiring.part_with(context, hireling)
        raise Refused("no-such-hireling")

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(hireling.id) for hireling in hiring.hirelings(world))


class Rest(Command, frozen=True, tag="rest"):
    def plan(self, world: World) -> Deed:
        _require_safety(world)
        require(not world.underground or world.floor.rests, "no-rests-left")
        hunted = world.underground and any(floor.roused for floor in world.state.floors.values())
        require(not hunted, "no-rest-now")
        return resting.rest


class Improve(Command, frozen=True, tag="improve"):
    """Spend XP on the next Hit Die, and a point of this attribute (HERO-3)."""

    attribute: Attribute

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        require(experience.can_improve(world.hero), "not-enough-xp")
        score = world.hero.attributes[self.attribute]
        require(score < MOST_ATTRIBUTE, "attribute-at-most", most=MOST_ATTRIBUTE)
        return lambda context: experience.improve(context, self.attribute)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, Attribute)


class Learn(Command, frozen=True, tag="learn"):
    """Spend XP on the next Hit Die, and one of the spells on offer (HERO-3)."""

    spell: str

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        require(experience.can_improve(world.hero), "not-enough-xp")
        require(self.spell in spell_learning.spells_on_offer(world), "not-on-offer")
        return lambda context: spell_learning.learn(context, self.spell)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(
            cls, spell_learning.spells_on_offer(world) if experience.can_improve(world.hero) else ()
        )


class Inscribe(Command, frozen=True, tag="inscribe"):
    """MAGIC-6."""

    spell: str

    def plan(self, world: World) -> Deed:
        _require_safety(world)
        require(self.spell in world.hero.spells, "unknown-spell")
        require_gold(world, SCROLL_PRICE)
        scroll = world.content.items[world.village.scroll]
        if (carrier := who_carries.carrier_for(world, scroll)) is None:
            raise Refused("pack-full", slots=scroll.slots)
        return lambda context: spell_learning.inscribe(context, self.spell, carrier)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, world.hero.spells)


class Depart(Command, frozen=True, tag="depart"):
    """To the mouth of the mine, or down a mended winch to its ``floor``."""

    floor: int = 1

    def plan(self, world: World) -> Deed:
        require_village(world)
        require(self.floor in (1, *world.state.village.winches), "no-winch")
        return lambda context: journeys.depart(context, self.floor)

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return map(cls, dict.fromkeys((1, *world.state.village.winches)))
