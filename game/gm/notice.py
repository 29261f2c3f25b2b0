"""Who notices whom: sightings, sounds, waking, and the start of a hunt."""

from collections import Counter

from game.engine import events
from game.engine.requests import Noise
from game.engine.scene import Scene
from game.gm import hunt, reaction
from game.rules.gear import SIGHT_RANGE
from game.rules.npcs import Reaction
from game.world.geometry import bearing, distance
from game.world.level import Gait
from game.world.sight import monsters_in_sight, sees
from game.world.things import Monster, Mood
from game.world.world import World

EARSHOT = 6
_STIR_RANGE = 4


def look_around(scene: Scene) -> None:
    world = scene.world
    hero_notices(scene)
    for monster in list(world.monsters):
        far = distance(monster.pos, world.hero.pos) > SIGHT_RANGE
        if monster.mind.mood is Mood.HUNTING:
            hunt.keep_track(scene, monster)
        elif not far and monster.mind.mood is not Mood.FLEEING and not world.helpless(monster):
            _monster_notices(scene, monster)


def hero_notices(scene: Scene) -> None:
    world, hero = scene.world, scene.world.hero
    new = [monster for monster in monsters_in_sight(world) if not monster.mind.met]
    for (kind, asleep), count in Counter((m.kind, m.mind.mood is Mood.ASLEEP) for m in new).items():
        scene.emit(events.Sighted(kind, count, asleep))
    for monster in new:
        monster.mind.met = True
        _mark_heard(scene, monster)
    for monster in world.monsters:
        if not monster.mind.heard and _audible(world, monster):
            _mark_heard(scene, monster)
            scene.emit(events.Heard(monster.kind, bearing(hero.pos, monster.pos)))


def _audible(world: World, monster: Monster) -> bool:
    """A hunter is always heard coming; anything else only from a few steps away."""
    if monster.mind.mood is Mood.HUNTING:
        return True
    if distance(monster.pos, world.hero.pos) > EARSHOT:
        return False
    walk = world.level.paths_to(world.hero.pos, Gait.PARTY, hunt.NEARBY)
    return walk.steps(monster.pos) <= EARSHOT + 2


def _mark_heard(scene: Scene, monster: Monster) -> None:
    for member in (monster, *scene.world.members(monster.group)):
        member.mind.heard = True


def _monster_notices(scene: Scene, monster: Monster) -> None:
    world = scene.world
    seen = next((member for member in world.party if sees(world, monster, member.pos)), None)
    monster.mind.aware = seen is not None
    if seen is None:
        return
    if world.group(monster).reaction is None:
        reaction.meet(scene, monster)
    if world.group(monster).reaction is Reaction.HOSTILE and (prey := hunt.quarry(world, monster)):
        hunt.raise_group(scene, monster, prey.pos)


def round_passes(scene: Scene) -> None:
    """Sleepers near the hero stir on a 1 in 6, and the unfriendly lose patience."""
    world, hero = scene.world, scene.world.hero
    for monster in world.monsters:
        near = distance(monster.pos, hero.pos) <= _STIR_RANGE
        asleep = monster.mind.mood is Mood.ASLEEP
        if near and asleep and world.level.in_line(hero.pos, monster.pos):
            first = next(m for m in world.members(monster.group) if m.mind.mood is Mood.ASLEEP)
            if monster is first and scene.die("stir", monster)(6) == 1:
                hunt.wake(scene, monster)
    reaction.lose_patience(scene)


def carry_noise(scene: Scene, noise: Noise) -> None:
    world = scene.world
    walk = world.level.paths_to(noise.pos, Gait.PARTY, noise.radius)
    for monster in world.monsters:
        if walk.steps(monster.pos) <= noise.radius:
            hunt.wake(scene, monster)
            if noise.alarm and monster.mind.mood is Mood.IDLE:
                monster.mind.mood, monster.mind.goal = Mood.ROAMING, noise.pos
