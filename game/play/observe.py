"""Building the player's view from the world, and letting nothing unseen into it."""

from copy import copy
from functools import lru_cache
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from game.dungeon.regions import quarry_of
from game.engine import weapons
from game.engine.actions import casting
from game.engine.attack_setup import set_up_attack
from game.engine.events import Event
from game.engine.things import light, who_carries
from game.gm import experience, heirlooms
from game.gm.companions import hanging_back
from game.gm.companions.loyalty import shrinks_from
from game.gm.encounters import threat
from game.gm.encounters.way_home import LARGEST_BAND
from game.gm.moves import landing
from game.gm.npcs import (
    bait,
    bargains,
    factions,
    favours,
    hunting,
    morale,
    reaction,
    sneaking,
    truces,
)
from game.gm.rivals import loot, progress
from game.gm.story import options, people, stories
from game.gm.talk import topics
from game.gm.travel import keeper_bait, pursuit, stragglers, winches
from game.gm.village import going_alone, hiring, maps_and_gossip, shop, spell_learning
from game.packs.definitions import Bar, Gear, Nature, Place, Terrain
from game.play import encounter_view
from game.play.odds.forecast import Forecast
from game.play.odds.marked_tiles import intents_in_sight
from game.play.view import (
    Chart,
    Find,
    FollowerView,
    Haven,
    HeroView,
    MonsterView,
    MoveView,
    Pursuit,
    RivalsView,
    Suspect,
    ThreatView,
    View,
)
from game.rules.hero import next_hd_cost, xp_to_retire
from game.rules.odds import odds
from game.rules.rolls import Attribute
from game.rules.time import DAY, ROUND, Pace
from game.world.as_known import rustling
from game.world.floor_map import FloorMap
from game.world.grid.geometry import distance
from game.world.grid.masks import Mask
from game.world.grid.paths import window
from game.world.shading import Lighting
from game.world.sight import (
    in_sight,
    monsters_in_sight,
    moving_lights,
    pinned,
    suspects,
    visible_tiles,
)
from game.world.state.creatures import Creature, Delay, Follower, Monster, Mood, Role
from game.world.state.encounters import Phase
from game.world.state.floor import UNKNOWN, FloorItem
from game.world.state.items import Item
from game.world.state.tally import Tally
from game.world.still_world import StillWorld
from game.world.world import World

_ATTRIBUTES = tuple(Attribute)
_TALLY = msgspec.msgpack.Decoder(Tally)
"""The quickest way to a deep copy."""


def observe(world: World, news: tuple[Event, ...]) -> View:
    world = StillWorld(world)
    state, hero = world.state, world.hero
    seen = sorted(monsters_in_sight(world), key=lambda monster: distance(monster.pos, hero.pos))
    view = View(
        seed=state.seed,
        mode=state.mode,
        clock=state.clock,
        depth=state.depth,
        goal=world.mode.goal,
        prize=state.prize,
        quarry=quarry_of(state.seed, world.mode, world.content),
        goal_met=state.goal_met,
        belongings=tuple(state.belongings),
        hero=_hero(world),
        followers=tuple(_follower(world, f, hiring.wage(world, f)) for f in state.followers),
        haven=_haven(world) if world.safe else None,
        winches=tuple(winches.found(world)),
        standing=factions.known_standing(world),
        favours=tuple(map(copy, favours.outstanding(world))),
        pretexts=dict(state.factions.pretexts),
        pace=Pace.HASTE if state.hurrying else Pace.CARE,
        light=light.turns_left(world),
        gm_clock=(state.gm_clock.filled, world.mode.clock),
        rivals=_rivals(world),
        threat=_threat(world),
        grudges=sum(
            min(LARGEST_BAND, sum(len(x.grudges) for x in floor.stagings if x.phase is Phase.OVER))
            for floor in state.floors.values()
            if not floor.roused and world.mode.is_fled_through(floor.depth)
        ),
        chronicle=tuple(state.chronicle),
        offer=tuple(heirlooms.on_offer(world)),
        partings=tuple(state.companions.partings),
        fight=copy(state.fight),
        forecast=Forecast(world, seen),
        road=state.road.scene if state.road else None,
        road_choices=_road_choices(world),
        threads=stories.threads(world),
        people=tuple(people.at_hand(world)),
        tally=_TALLY.decode(msgspec.msgpack.encode(state.tally)),
        ending=state.ending,
        news=news,
    )
    if not world.underground:
        return view
    visible = visible_tiles(world)
    return replace(
        view,
        chart=_chart(world, visible),
        monsters=tuple(_monster(world, monster) for monster in seen),
        rustles=tuple(monster.pos for monster in rustling(world)),
        sightings=tuple(world.floor.sightings),
        suspects=tuple(_suspect(world, monster) for monster in suspects(world)),
        intents=intents_in_sight(world),
        finds=_finds(world),
        encounter=encounter_view.observe(world),
        move=_move(world),
        pursuit=_pursuit(world),
        at_stake=tuple(_item(lying.item) for lying in _at_stake(world)),
        stragglers=tuple(f.id for f in stragglers.would_stay(world)) if _on_stairs(world) else (),
    )


def _road_choices(world: World) -> tuple[int, ...]:
    road = world.state.road
    return options.open_ones(world, world.content.scenes[road.scene].choices) if road else ()


def _move(world: World) -> MoveView | None:
    if (pending := world.floor.move) is None:
        return None
    return MoveView(
        move=pending.move,
        rounds=-(-pending.steps // ROUND),
        price=world.content.moves[pending.move].price * world.state.depth,
        answered=landing.answer(world, pending),
        origin=pending.origin,
    )


def _rivals(world: World) -> RivalsView | None:
    rivals = world.state.rivals
    if rivals is None or not rivals.depth:
        return None
    return RivalsView(
        company=rivals.company,
        depth=rivals.depth,
        stage=rivals.stage,
        has_prize=world.rivals_have_prize,
        sack=sum(item.value for item in rivals.sack),
        prize_in=progress.turns_to_the_prize(world, rivals),
        wants=rivals.wants,
    )


def _threat(world: World) -> ThreatView | None:
    if (known := world.state.threat) is None:
        return None
    move = threat.next_move(world, known)
    return ThreatView(
        company=known.company,
        move=move.id if move else "",
        at_the_exit=len(threat.survivors(world, known)) + known.hired,
    )


def _pursuit(world: World) -> Pursuit | None:
    steps = pursuit.keeper_behind(world) if world.floor.roused else None
    if steps is None or (keeper := world.keeper) is None:
        return None
    counting = keeper.mind.delay if keeper.mind.delayed is Delay.BAITED else 0
    things = sorted((x for m in world.party for x in m.inventory), key=lambda item: item.value)
    spare = (
        x
        for x in things
        if world.homeward_bound and world.can_part_with(x) and not world.is_prize(x)
    )
    baits = [(item, keeper_bait.goes_for(item.value)) for item in spare]
    return Pursuit(keeper.kind, steps, counting, tuple((replace(x), n) for x, n in baits if n))


def _risk(world: World, follower: Follower) -> float:
    risks = [0.0]
    for foe in world.hunters if world.state.fight and follower in world.state.followers else ():
        away = distance(foe.pos, follower.pos)
        if away <= 1 + (not pinned(world, foe)) and in_sight(world, foe):
            arm = weapons.melee_weapon(world, foe, follower)
            risks.append(odds(set_up_attack(world, foe, follower, arm)).defender_dies)
    return max(risks)


def _on_stairs(world: World) -> bool:
    here, floor = world.hero.pos, world.floor
    return here in (floor.up, floor.down, floor.winch) or world.map.terrain(here).descends


def _at_stake(world: World) -> list[FloorItem]:
    here, floor = world.hero.pos, world.floor
    leaving = here in (floor.up, floor.winch) or world.map.sanctuary[window(here, 1)].any()
    return loot.at_stake(world) if leaving else []


def _item(item: Item) -> Item:
    return replace(item, secret="")


def _figure(world: World, creature: Creature) -> dict[str, Any]:
    return {
        "id": creature.id,
        "name": creature.name,
        "pos": creature.pos,
        "hd": creature.hd if creature is world.hero else world.hit_dice(creature),
        "wounds": creature.wounds,
        "armor": world.armor(creature),
        "full_armor": world.full_armor(creature),
        "conditions": dict(creature.conditions),
        "stacks": dict(creature.stacks),
    }


def _member(world: World, creature: Creature) -> dict[str, Any]:
    return _figure(world, creature) | {
        "inventory": tuple(map(_item, creature.inventory)),
        "held": tuple(creature.held),
        "wearing": creature.wearing,
        "slots": world.slots(creature),
        "free_slots": world.free_slots(creature),
    }


def _hero(world: World) -> HeroView:
    hero = world.hero
    return HeroView(
        **_member(world, hero),
        scores={attribute: world.score(hero, attribute) for attribute in _ATTRIBUTES},
        drained=dict(hero.drained),
        stress=hero.stress,
        xp=hero.xp,
        xp_pending=hero.xp_pending,
        next_hd=next_hd_cost(hero.hd),
        can_improve=experience.can_improve(hero),
        retires_at=xp_to_retire(hero.hd),
        gold=hero.gold,
        savings=hero.savings,
        loot=world.loot,
        order=hero.order,
        spells=tuple(hero.spells),
        readied=hero.readied,
        spell_x=casting.spell_x(world, hero),
        floating=world.traits(hero).floating,
        floats_for=_floats_for(world),
        trait=hero.trait or going_alone.on_offer(world),
        heirlooms=tuple(item.kind for item in world.heirlooms),
    )


def _floats_for(world: World) -> int | None:
    hero = world.hero
    spans = [hero.conditions.get(c.id) for c in world.conditions(hero) if c.floating]
    return None if None in spans else max(filter(None, spans), default=None)


def _follower(world: World, follower: Follower, wage: int) -> FollowerView:
    return FollowerView(
        **_member(world, follower),
        kind=follower.kind,
        role=follower.role,
        skill=world.score(follower, Attribute.STR),
        morale=world.morale(follower),
        trait=follower.trait,
        spells=tuple(follower.spells),
        duty=follower.duty,
        persona=follower.persona,
        loyalty=follower.loyalty,
        fulfilled=follower.fulfilled,
        shrinks=bool(world.state.fight)
        and any(
            shrinks_from(world, follower, foe) and in_sight(world, foe) for foe in world.hunters
        ),
        risk=_risk(world, follower),
        stands_back=hanging_back.stands_back(world, follower),
        wage=wage,
    )


def _monster(world: World, monster: Monster) -> MonsterView:
    unaware = not monster.mind.aware and monster.mind.mood in (Mood.ASLEEP, Mood.IDLE, Mood.ROAMING)
    hunts = monster.mind.mood is Mood.HUNTING
    return MonsterView(
        **_figure(world, monster),
        kind=monster.kind,
        skill=world.score(monster, Attribute.STR),
        mood=monster.mind.mood,
        reaction=world.group(monster).reaction,
        speed=world.speed(monster),
        folk=world.species(monster).nature is Nature.FOLK,
        cut_off=hunts and hunting.is_cut_off(world, monster),
        unloaded=monster.unloaded,
        captive=monster.captive,
        sneak=sneaking.chance(world, monster)
        if unaware and not world.staging_of(monster)
        else None,
        overtures=tuple(topics.options(world, monster)),
        wares=tuple((_item(item), price) for item, price in topics.wares(world, monster)),
        speaker=world.speaker(monster).id,
        delayed=monster.mind.delayed,
        shaken=world.group(monster).nerve.shaken,
        defiant=world.group(monster).nerve.defiant,
        nerve=morale.nerve(world, monster) if hunts else None,
        bait=bait.chance(world, monster) if hunts else None,
        truce=truces.rounds_left(world, monster),
        stands_its_ground=reaction.stands_its_ground(world, monster)
        or (world.peaceful(monster) and not world.can_be_moved(monster)),
        terms_void=bargains.is_void(world, monster),
        rival=world.group(monster).rival,
        part=monster.part,
        traits=tuple(filter(None, (monster.trait, *monster.gains))),
    )


def _suspect(world: World, monster: Monster) -> Suspect:
    species = world.species(monster)
    return Suspect(monster.pos, species.tell, species.disguise if monster.mind.masked else None)


def _finds(world: World) -> tuple[Find, ...]:
    notes, items = world.floor.noted, world.content.items
    kinds = {note.item.kind for note in notes if not note.item.value}
    outclassed = {kind for kind in kinds if _is_outclassed(world, items[kind])}
    return tuple(_find(world, note, note.item.kind in outclassed) for note in notes)


def _find(world: World, note: FloorItem, outclassed: bool) -> Find:
    return Find(
        pos=note.pos,
        item=_item(note.item),
        fresh=not (note.dropped or note.inspected or outclassed),
        claimed=note.hoard is not None and reaction.claimed(world, note),
        choice=note.choice,
        dropped=note.dropped,
        visited=note.inspected,
        outclassed=outclassed,
    )


def _is_outclassed(world: World, gear: Gear) -> bool:
    if not who_carries.is_plain_arms(gear):
        return False
    fighters = (world.hero, *(f for f in world.state.followers if f.role is Role.FIGHTER))
    return not any(who_carries.would_improve(world, member, gear) for member in fighters)


def _chart(world: World, visible: Mask) -> Chart:
    floor, known = world.floor, world.floor.known.codes
    keys = frozenset([item.kind for item in world.hero.inventory])
    flame = any(map(weapons.burning, world.party))
    footing = _tile_facts(world.map, tuple(floor.legend), keys, flame)
    untried = any(room.place is Place.SHORT and not room.entered for room in floor.rooms)
    passable, hazards, fires, shut, fixtures = footing.take(known, axis=1)
    return Chart(
        region=floor.region,
        legend=tuple(floor.legend),
        terrain=known.copy(),
        visible=visible,
        lighting=Lighting.of(world.map, moving_lights(world)),
        passable=passable,
        hazards=hazards,
        fires=fires,
        shut=shut,
        fixtures=fixtures,
        sanctuary=world.map.sanctuary & (known != UNKNOWN),
        up=floor.up,
        down=floor.down if floor.down and known[floor.down] else None,
        winch=floor.winch if floor.winch and known[floor.winch] else None,
        caches=tuple(
            cache.pos
            for cache in floor.hidden
            if known[cache.pos] == floor.tiles.codes[cache.pos] and not cache.inspected
        ),
        situation=floor.situation,
        short_way=tuple(floor.short_way) if untried else (),
        staged=bool(floor.stagings),
        held=world.is_held(world.hero.pos),
    )


@lru_cache(maxsize=1)
def _tile_facts(
    floor_map: FloorMap, legend: tuple[str, ...], keys: frozenset[str], flame: bool
) -> Mask:
    """Five rows that follow the legend: what is passable, a hazard, a fire, shut, and a fixture."""

    def facts(t: Terrain) -> tuple[object, ...]:
        passable = not t.solid and (t.barred in (None, Bar.HELD) or t.key in keys)
        hazard = t.enter and (flame or not t.by_flame)
        return passable, hazard, hazard and t.hot, t.opens, t.solid and t.fixtures

    kinds = map(floor_map.terrains.get, legend)
    return np.array([list(map(bool, facts(t))) if t else [False] * 5 for t in kinds]).T.copy()


def _haven(world: World) -> Haven:
    state, village = world.state, not world.underground
    return Haven(
        prices={
            gear.id: shop.price(world, gear) for gear in shop.wares(world) + shop.curios(world)
        },
        offers={item.id: shop.offer(world, item) for m in world.party for item in m.inventory},
        candidates=tuple(
            _follower(world, c, hiring.hiring_fee(world, c)) for c in state.village.candidates
        ),
        chest=tuple(map(_item, state.village.chest)) if village else (),
        spells=tuple(spell_learning.spells_on_offer(world))
        if experience.can_improve(world.hero)
        else (),
        maps=maps_and_gossip.maps(world) if village else {},
        gossip=maps_and_gossip.gossip(world) if village else {},
        research=spell_learning.research_on_offer(world) if village else {},
        rests=None if village else world.floor.rests,
        rest_wages=sum(
            hiring.wages_due(world, h, state.clock + DAY) for h in hiring.hirelings(world)
        ),
    )
