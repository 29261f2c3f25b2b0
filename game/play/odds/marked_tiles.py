"""The intents and hazards that the hero knows of, and what they would do on a given tile."""

from msgspec import Struct

from game.engine import weapons
from game.engine.counted_effects import is_exact, rider
from game.engine.effects import powers
from game.engine.effects.footprints import marked
from game.packs.definitions import Terrain
from game.packs.powers import Shape
from game.rules.death_risk import Blow
from game.world.grid.geometry import Pos
from game.world.sight import hero_sees
from game.world.state.floor import Intent
from game.world.world import World


class IntentView(Struct, frozen=True, kw_only=True):
    """Something that is about to land."""

    name: str
    power: str
    """Its key in ``Content.windups``."""

    owner: int | None
    """The id of the monster whose action it is. If there is none, it cannot be broken off."""

    tiles: tuple[Pos, ...]
    """Where it would fall on the hero. A summons, for one, has none."""

    due: bool
    """Whether it lands when this go ends, and not the next."""


def intents_in_sight(world: World) -> tuple[IntentView, ...]:
    seen = []
    for intent in world.floor.intents:
        name, _ = world.content.windups[intent.power]
        tiles = tuple(p for p in _perilous(world, intent) if world.floor.known.codes[p])
        if tiles or hero_sees(world, intent.origin):
            owner, due = intent.owner if intent.bound else None, intent.steps is not None
            seen.append(
                IntentView(name=name, power=intent.power, owner=owner, tiles=tiles, due=due)
            )
    return tuple(seen)


def _perilous(world: World, intent: Intent) -> list[Pos]:
    _, power = world.content.windups[intent.power]
    if not powers.reaches_out(power) or (power.spares and not intent.kind):
        return []
    return [p for p in marked(world, intent) if world.map.open[p] and not world.in_sanctuary(p)]


def landing_on(world: World, pos: Pos) -> list[Intent]:
    """Those that would catch a hero who ended this go there. A monster can screen a charge."""
    found = []
    for intent in world.floor.intents if world.underground else ():
        tiles = _perilous(world, intent)
        if intent.steps is None or pos not in tiles:
            continue
        charge = world.content.windups[intent.power][1].shape is Shape.CHARGE
        if not (charge and any(m.pos in tiles[: tiles.index(pos)] for m in world.monsters)):
            found.append(intent)
    return found


def blows_at(
    world: World, pos: Pos, held: list[int] | None = None, target: int | None = None
) -> tuple[Blow, ...]:
    """For a hero who is left holding these, after attacking that ``target``."""
    hero, blows = world.hero, []
    for intent in landing_on(world, pos):
        if harm := rider(world, world.content.windups[intent.power][1], hero, intent.x):
            shield = weapons.has_shield(world, hero, hero.held if held is None else held)
            blows.append(Blow(harm, shield, breakable=intent.bound and intent.owner == target))
    return tuple(blows)


def hazard_at(world: World, pos: Pos) -> Terrain | None:
    """The known one that a step to that tile would set off."""
    terrain = world.content.terrains.get(world.floor.legend[world.floor.known.codes[pos]])
    if not (terrain and terrain.enter) or pos == world.hero.pos:
        return None
    above_it = world.traits(world.hero).floating and not terrain.hot
    unlit = terrain.by_flame and not weapons.burning(world.hero)
    return None if above_it or unlit else terrain


def blows_of_hazard(world: World, pos: Pos) -> tuple[Blow, ...]:
    hero, terrain = world.hero, hazard_at(world, pos)
    harm = rider(world, terrain.enter, hero) if terrain and terrain.enter else None
    return (Blow(harm, weapons.has_shield(world, hero, hero.held)),) if harm else ()


def may_upset_the_odds(world: World) -> bool:
    """Whether one could do more than its damage to the hero, or carry its owner somewhere else."""
    windups, coming = world.content.windups, landing_on(world, world.hero.pos)
    charging = any(windups[x.power][1].shape is Shape.CHARGE for x in world.floor.intents)
    return charging or not all(is_exact(windups[intent.power][1]) for intent in coming)
