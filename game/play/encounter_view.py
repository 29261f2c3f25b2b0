"""An encounter as the player sees it. Nothing in its room is hidden."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.actions import dashing
from game.gm import heirlooms
from game.gm.companions import keepsakes
from game.gm.encounters import deals, fuses
from game.packs.definitions import BUSY, Part, RuleTag, Want, Watch
from game.packs.goals import Goal
from game.packs.occasions import Occasion
from game.rules.hero import next_hd_cost
from game.world.grid.geometry import Pos
from game.world.state.creatures import FLEEING, Monster
from game.world.state.encounters import Phase, Staging, Wager, stride
from game.world.state.items import Item
from game.world.world import World

MOST_PUSHES = 2
"""On one roll, as far as the odds are given."""

Odds = tuple[float, ...]
"""With no push, with one, and so on."""


class StakeView(Struct, frozen=True, kw_only=True):
    goal: Goal
    subject: str
    """The kind of the item or creature, or else a flag."""
    mark: int
    fixture: bool
    """Whether it is won by working what stands there."""
    needs_flame: bool
    pos: Pos
    bearer: int | None
    goes: int
    """0 if its fuse is out."""
    share: float
    """Its part of the whole encounter."""
    value: int
    slots: int
    fragile: bool
    heirlooms: tuple[str, ...]
    """The kinds of those that it would give a choice of."""
    hit_die: bool
    """Whether banking it, with what the party has, would buy one more than without it."""
    sought_by: str
    """The companion whose keepsake goes with it, if any."""
    outcome: Occasion | None
    won: float
    """How much of it has been."""
    route: tuple[Pos, ...]
    """Where it will be on each go that is left."""
    trail: tuple[Pos, ...]
    """The tiles that its runner or its fuse has still to cross."""


class Hurdle(Struct, frozen=True):
    """One of the cast, and the odds of a dash at it: for a hero who is seen, and unseen."""

    id: int
    kind: str
    name: str
    pos: Pos
    part: Part
    odds: Odds = ()
    """Given for one who holds, or bears a stake, while any is open."""
    unseen: Odds = ()


class EncounterView(Struct, frozen=True, kw_only=True):
    encounter: str
    phase: Phase
    unseen: bool
    lair: bool
    door: Pos
    exit: Pos
    corners: tuple[Pos, Pos]
    """Of the ground within its walls."""
    stakes: tuple[StakeView, ...]
    cast: tuple[Hurdle, ...]
    gaps: tuple[Pos, ...]
    gas: tuple[Pos, ...]
    """The tiles that are a hazard only to those with a flame."""
    leap: Odds
    """Over a gap, if there is one."""
    leap_unseen: Odds
    watch: Watch
    creep: Odds
    """Empty unless the hero is at the threshold."""
    bluff: Odds
    """Empty if they cannot be lied to."""
    wants: Want | None
    """None if they will not deal."""
    least: int
    """The GP that a treasure must be worth, if they want one."""
    price: tuple[Item, ...]
    """What would be paid. It is empty if the party has nothing that would do."""
    cut: int
    """The share of its worth that they would keep, in percent."""
    sells: int | None
    """The place of the stake that a deal would buy. With none, a deal sends the cast away."""

    @property
    def open(self) -> list[StakeView]:
        return [stake for stake in self.stakes if not stake.outcome]

    @property
    def open_numbers(self) -> list[int]:
        """The places of the open stakes among them all."""
        return [n for n, stake in enumerate(self.stakes) if not stake.outcome]

    @property
    def live(self) -> bool:
        """Whether it has still to begin, or is under way."""
        return self.phase in (Phase.WAITING, Phase.BURNING)

    @property
    def figures(self) -> list[tuple[Pos, str]]:
        """The cast and the captives, with their kinds. They are known even when out of sight."""
        captives = [(x.pos, x.subject) for x in self.open if x.goal is Goal.RESCUE]
        return [(x.pos, x.kind) for x in self.cast] + captives

    def holds(self, pos: Pos) -> bool:
        (left, top), (right, bottom) = self.corners
        return left <= pos[0] <= right and top <= pos[1] <= bottom


def observe(world: World) -> EncounterView | None:
    if not world.floor.stagings or (staging := fuses.at_hand(world)) is None:
        return None
    room, encounter = world.floor.rooms[staging.room], world.content.encounters[staging.encounter]
    dealing = deals.will_deal(world, staging)
    worth = sum(stake.worth for stake in encounter.stakes)
    waiting = staging.phase is Phase.WAITING and world.hero.pos in (staging.door, staging.exit)
    on = any(not wager.errand.outcome for wager in staging.wagers)
    rough = [pos for pos in world.map.rough if room.holds(pos)] if on else []
    ground = [(pos, world.map.terrain(pos)) for pos in rough]
    return EncounterView(
        encounter=staging.encounter,
        phase=staging.phase,
        unseen=staging.unseen,
        lair=encounter.is_lair,
        door=staging.door,
        exit=staging.exit,
        corners=((room.x, room.y), (room.x + room.width - 1, room.y + room.height - 1)),
        stakes=tuple(
            _stake(
                world, wager, stake.worth / worth, world.content.offers_heirlooms(encounter, stake)
            )
            for stake, wager in zip(encounter.stakes, staging.wagers, strict=True)
        ),
        cast=tuple(
            Hurdle(
                m.id,
                m.kind,
                m.name,
                m.pos,
                Part.HITS if m.part is Part.HOLDS and _gives_way(world, m) else m.part,
                *(_odds(world, m) if on and m.part in _IN_THE_WAY else ()),
            )
            for m in _known_cast(world, staging)
            if m.part
        ),
        gaps=tuple(pos for pos, terrain in ground if dashing.is_gap(terrain)),
        gas=tuple(pos for pos, terrain in ground if terrain.by_flame),
        leap=dashing.chances(world, None, _PUSHES, unseen=False) if ground else (),
        leap_unseen=dashing.chances(world, None, _PUSHES, unseen=True) if ground else (),
        watch=staging.watch,
        creep=tuple(deals.creeping_chance(world, staging, n) for n in _PUSHES if waiting),
        bluff=_bluffing(world, staging) if dealing else (),
        wants=staging.wants if dealing else None,
        least=deals.least_treasure(world, staging),
        price=tuple(replace(item) for _, item in deals.price(world, staging)) if dealing else (),
        cut=deals.cut(world, staging),
        sells=staging.sells,
    )


_PUSHES = range(MOST_PUSHES + 1)
_IN_THE_WAY = (Part.HOLDS, *BUSY)


def _known_cast(world: World, staging: Staging) -> list[Monster]:
    """Those who have come back to bar the way are unknown until one of them is seen."""
    cast = world.members(staging.group)
    unmet = staging.phase is Phase.BARRED and not any(monster.mind.met for monster in cast)
    return [] if unmet else cast


def _gives_way(world: World, monster: Monster) -> bool:
    return monster.mind.mood is FLEEING or world.group(monster).nerve.surrendered


def _bluffing(world: World, staging: Staging) -> Odds:
    judge = deals.sharpest(world, staging)
    if judge is None or deals.bluffing_edge(world, judge) is None:
        return ()
    return tuple(deals.bluffing_chance(world, judge, n) for n in _PUSHES)


def _odds(world: World, foe: Monster | None) -> tuple[Odds, Odds]:
    seen, unseen = (dashing.chances(world, foe, _PUSHES, unseen=x) for x in (False, True))
    return seen, unseen


def _stake(world: World, wager: Wager, share: float, offers: bool) -> StakeView:
    errand, bearer = wager.errand, world.bearer(wager)
    gear = world.content.items[errand.subject] if errand.met_by is Occasion.TAKE else None
    things = (*(bearer.inventory if bearer else ()), *(lying.item for lying in world.floor.items))
    pos, ahead, route = bearer.pos if bearer else wager.pos, wager.route, list[Pos]()
    held_up = bearer and bearer.part in BUSY and bearer.mind.delay
    place = pos
    for goes in range(wager.goes, 0, -1):
        route += [place, place] if held_up and not route else [place]
        run = stride(len(ahead), goes)
        place, ahead = ahead[run - 1] if run else place, ahead[run:]
    value = next((item.value for item in things if item.id == errand.mark), wager.value)
    return StakeView(
        goal=errand.goal,
        subject=errand.subject,
        mark=errand.mark,
        fixture=errand.met_by is Occasion.FLAG,
        needs_flame=bool((use := world.map.terrain(wager.pos).use) and use.needs_flame),
        pos=pos,
        bearer=bearer.id if bearer else None,
        goes=len(route),
        share=share,
        value=value,
        slots=gear.slots if gear else 0,
        fragile=bool(gear and RuleTag.FRAGILE in gear.tags),
        heirlooms=tuple(heirlooms.at_stake(world)) if offers and not errand.outcome else (),
        hit_die=bool(value and not errand.outcome) and _buys_a_hit_die(world, value),
        sought_by=seeker.name if (seeker := keepsakes.seeker_of(world, errand.mark)) else "",
        outcome=errand.outcome,
        won=wager.share,
        route=tuple(route),
        trail=(*wager.route, *wager.trail) if wager.burning else (),
    )


def _buys_a_hit_die(world: World, value: int) -> bool:
    hero = world.hero
    lacks = next_hd_cost(hero.hd) - hero.xp - hero.xp_pending - world.loot
    return world.mode.has_sanctuary(world.state.depth) and 0 < lacks <= value
