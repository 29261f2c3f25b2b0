"""How monsters take to the party, and what changes their mind (NPC-2)."""

import numpy as np

from game.engine import events
from game.engine.scene import Scene
from game.gm import hunt, morale
from game.rules import npcs
from game.rules.npcs import Reaction
from game.world.floor import Lying
from game.world.geometry import distance
from game.world.level import Gait
from game.world.sight import grown, sees
from game.world.things import Creature, Monster, Mood
from game.world.world import World

ELBOW_ROOM = 2
"""The unfriendly attack a hero who stays this close for ``_TOLERANCE`` rounds."""
_TOLERANCE = 3


def meet(scene: Scene, monster: Monster) -> None:
    """Once for each group, 2d6 sets the reaction, unless it is obvious."""
    world = scene.world
    group, species = world.group(monster), world.species(monster)
    if species.reaction:
        group.reaction = species.reaction
        scene.emit(events.Reacted(scene.who(monster), (), 0, group.reaction))
    else:
        die = scene.luck.die("reaction", monster.roller.rpartition(".")[0])
        dice = (die(6), die(6))
        group.reaction = npcs.reaction(sum(dice) + species.temper)
        scene.emit(events.Reacted(scene.who(monster), dice, species.temper, group.reaction))
    if group.reaction is Reaction.HOSTILE:
        morale.size_up(scene, monster)
    elif group.reaction is Reaction.HELPFUL:
        _show_the_way(scene, monster)


def provoke(scene: Scene, monster: Monster, by: Creature) -> None:
    """An attack or a theft makes a whole group hostile, wherever its home was."""
    world, group = scene.world, scene.world.group(monster)
    members = world.members(monster.group)
    if world.peaceful(monster) and members:
        scene.show(members[0], events.Angered(scene.who(members[0])))
    newly = group.reaction is not Reaction.HOSTILE
    group.reaction = Reaction.HOSTILE
    if members and newly:
        morale.size_up(scene, members[0])
    for member in members:
        if distance(member.mind.home, by.pos) > hunt.GROUND:
            member.mind.home = member.pos
    if monster.mind.mood is not Mood.FLEEING:
        hunt.raise_group(scene, monster, by.pos)


def lose_patience(scene: Scene) -> None:
    world, hero = scene.world, scene.world.hero
    crowded: dict[int, Monster | None] = {}
    for monster in world.monsters:
        if world.group(monster).reaction is Reaction.UNFRIENDLY:
            close = distance(monster.pos, hero.pos) <= ELBOW_ROOM and _watchful(world, monster)
            crowded[monster.group] = monster if close else crowded.get(monster.group)
    for group_id, nearest in crowded.items():
        group = scene.state.groups[group_id]
        group.crowded = group.crowded + 1 if nearest else 0
        if nearest and group.crowded == 1:
            scene.emit(events.Warned(scene.who(nearest)))
        elif nearest and group.crowded >= _TOLERANCE:
            provoke(scene, nearest, hero)


def claimed(world: World, lying: Lying) -> bool:
    """Whether this belongs to peaceful monsters who would fight to keep it."""
    group = world.state.groups[lying.hoard] if lying.hoard else None
    return bool(group and group.reaction in (Reaction.UNFRIENDLY, Reaction.INDIFFERENT))


def witness(world: World, lying: Lying) -> Monster | None:
    """One of its owners who would see it taken."""
    owners = world.members(lying.hoard) if lying.hoard and claimed(world, lying) else []
    return next((m for m in owners if _watchful(world, m) and sees(world, m, lying.pos)), None)


def _watchful(world: World, monster: Monster) -> bool:
    awake = monster.mind.mood is not Mood.FLEEING and not world.helpless(monster)
    return awake and monster.mind.aware and not world.in_sanctuary(world.hero.pos)


def _show_the_way(scene: Scene, monster: Monster) -> None:
    """The helpful mark the way on to the stairs down, or to the prize."""
    world, floor = scene.world, scene.world.floor
    prize = (lying.pos for lying in floor.items if world.is_prize(lying.item))
    if goal := floor.down or next(prize, None):
        route = np.zeros(world.level.shape, np.bool_)
        for pos in world.level.paths_to(goal, Gait.PARTY).route(world.hero.pos):
            route[pos] = True
        np.copyto(floor.known.codes, floor.tiles.codes, where=grown(route))
        scene.emit(events.Guided(scene.who(monster)))
