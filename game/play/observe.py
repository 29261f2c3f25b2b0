"""Building the player's view from the world, and letting nothing unseen into it."""

from copy import copy
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.engine.events import Event
from game.gm import awards, inn, journey, reaction, shop
from game.gm.notice import EARSHOT
from game.packs.definitions import ItemKind
from game.play.standoff import size_up
from game.play.view import Chart, Find, FollowerView, Haven, HeroView, MonsterView, View
from game.rules.hero import next_hd_cost
from game.rules.npcs import daily_wage
from game.rules.rolls import Attribute
from game.rules.time import DAY
from game.world.floor import UNKNOWN, Lying, Mask
from game.world.geometry import distance
from game.world.shading import shade
from game.world.sight import monsters_in_sight, moving_lights, visible_tiles
from game.world.things import Creature, Follower, Monster, Role
from game.world.world import World


def observe(world: World, news: tuple[Event, ...]) -> View:
    state, hero = world.state, world.hero
    seen = sorted(monsters_in_sight(world), key=lambda monster: distance(monster.pos, hero.pos))
    view = View(
        seed=state.seed,
        mode=state.mode,
        clock=state.clock,
        depth=state.depth,
        prize=state.prize,
        belongings=tuple(state.belongings),
        hero=_hero(world),
        followers=tuple(_follower(world, f, _wage(f)) for f in state.followers),
        haven=_haven(world) if world.safe else None,
        fight=copy(state.fight),
        standoff=size_up(world, seen),
        tally=replace(
            state.tally, defeated=dict(state.tally.defeated), fallen=list(state.tally.fallen)
        ),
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
        rustles=tuple(
            m.pos for m in world.hunters if m not in seen and distance(m.pos, hero.pos) <= EARSHOT
        ),
        sightings=tuple(world.floor.sightings),
        finds=tuple(_find(world, note) for note in world.floor.noted),
        at_stake=tuple(
            copy(lying.item)
            for floor in state.floors.values()
            for lying in journey.abandoned(world, floor)
        ),
    )


def _figure(world: World, creature: Creature) -> dict[str, Any]:
    return {
        "id": creature.id,
        "name": creature.name,
        "pos": creature.pos,
        "hd": creature.hd,
        "wounds": creature.wounds,
        "armor": world.armor(creature),
        "full_armor": world.full_armor(creature),
        "conditions": dict(creature.conditions),
    }


def _member(world: World, creature: Creature) -> dict[str, Any]:
    return _figure(world, creature) | {
        "pack": tuple(map(copy, creature.pack)),
        "held": tuple(creature.held),
        "wearing": creature.wearing,
        "slots": creature.slots,
        "free_slots": world.free_slots(creature),
    }


def _hero(world: World) -> HeroView:
    hero = world.hero
    carried = (item for member in world.party for item in world.carried(member, ItemKind.TREASURE))
    return HeroView(
        **_member(world, hero),
        scores={attribute: hero.score(attribute) for attribute in Attribute},
        drained=dict(hero.drained),
        stress=hero.stress,
        xp=hero.xp,
        xp_pending=hero.xp_pending,
        next_hd=next_hd_cost(hero.hd),
        can_improve=awards.can_improve(hero),
        gold=hero.gold,
        savings=hero.savings,
        loot=hero.coin + sum(item.value for item in carried),
        order=hero.order,
    )


def _wage(follower: Follower) -> int:
    return 0 if follower.role is Role.PET else daily_wage(follower.skill)


def _follower(world: World, follower: Follower, wage: int) -> FollowerView:
    return FollowerView(
        **_member(world, follower),
        kind=follower.kind,
        role=follower.role,
        skill=follower.score(Attribute.STR),
        morale=follower.morale,
        wage=wage,
    )


def _monster(world: World, monster: Monster) -> MonsterView:
    return MonsterView(
        **_figure(world, monster),
        kind=monster.kind,
        skill=monster.score(Attribute.STR),
        mood=monster.mind.mood,
        reaction=world.group(monster).reaction,
        unloaded=monster.unloaded,
    )


def _find(world: World, note: Lying) -> Find:
    fresh = not (note.dropped or note.inspected)
    return Find(note.pos, copy(note.item), fresh, reaction.claimed(world, note))


def _chart(world: World, visible: Mask) -> Chart:
    floor, known = world.floor, world.floor.known.codes
    kinds = [world.content.terrains.get(name) for name in floor.legend]
    return Chart(
        region=floor.region,
        legend=tuple(floor.legend),
        terrain=known.copy(),
        visible=visible,
        light=shade(world.level, moving_lights(world), visible) * visible[..., None],
        passable=np.array([bool(kind and not kind.solid) for kind in kinds])[known],
        shut=np.array([bool(kind and kind.opens) for kind in kinds])[known],
        sanctuary=world.level.sanctuary & (known != UNKNOWN),
        up=floor.up,
        down=floor.down if floor.down and known[floor.down] else None,
        caches=tuple(c.pos for c in floor.hidden if known[c.pos] and not c.inspected),
    )


def _haven(world: World) -> Haven:
    state, village = world.state, not world.underground
    return Haven(
        prices={gear.id: shop.price(world, gear) for gear in shop.wares(world)},
        offers={item.id: shop.offer(world, item) for m in world.party for item in m.pack},
        candidates=tuple(_follower(world, c, inn.hiring_fee(world, c)) for c in state.candidates),
        chest=tuple(map(copy, state.chest)) if village else (),
        rests=None if village else world.floor.rests,
        rest_wages=sum(inn.wages_due(h, state.clock + DAY) for h in inn.hirelings(world)),
    )
