"""How monsters take to the party, and what changes their mind (NPC-2)."""

from copy import deepcopy

from msgspec.structs import replace

from game.engine import events, revealing
from game.engine.scene import Scene
from game.gm import awards, factions, hunt, morale
from game.packs.definitions import Bargain
from game.packs.effects import Secret
from game.rules import npcs
from game.rules.npcs import Reaction, Ruse
from game.world.floor import Lying
from game.world.geometry import distance
from game.world.sight import sees
from game.world.things import FLEEING, HUNTING, IDLE, Creature, Duty, Monster
from game.world.world import World

ELBOW_ROOM = 2
"""The unfriendly attack a hero who stays this close for ``_TOLERANCE`` rounds."""
_TOLERANCE = 3


def meet(scene: Scene, monster: Monster) -> None:
    """Once for each group, 2d6 sets the reaction, unless it is obvious."""
    world = scene.world
    # A named foe answers for its whole court, whoever it was that looked up.
    monster = next((m for m in world.members(monster.group) if world.species(m).bargain), monster)
    group, species = world.group(monster), world.species(monster)
    if species.reaction:
        group.reaction = species.reaction
        scene.emit(events.Reacted(scene.who(monster), (), 0, group.reaction))
    else:
        die = scene.luck.die("reaction", monster.roller.rpartition(".")[0])
        dice = (die(6), die(6))
        shift = species.temper + world.traits(world.hero).reaction + factions.shift(world, monster)
        group.reaction = npcs.reaction(sum(dice) + shift)
        scene.emit(events.Reacted(scene.who(monster), dice, shift, group.reaction))
    if species.bargain:
        _state_terms(scene, monster, species.bargain)
    if group.reaction is Reaction.HOSTILE:
        morale.size_up(scene, monster)
    elif group.reaction is Reaction.HELPFUL:
        scene.emit(events.Revealed(Secret.WAY, revealing.show_the_way(world)))


def _state_terms(scene: Scene, monster: Monster, terms: Bargain) -> None:
    hunt.wake(scene, monster)
    scene.emit(events.Greeted(events.Who(monster.id, monster.kind), monster.kind))
    for lying in scene.world.floor.items:
        if lying.item.kind == terms.wants:
            scene.world.floor.hear_of(lying)


def change(scene: Scene, monster: Monster, to: Reaction) -> None:
    """Talk or magic has changed a group's mind."""
    group = scene.world.group(monster)
    if to is Reaction.HOSTILE:
        provoke(scene, monster, scene.world.hero)
        return
    group.reaction = to
    scene.show(monster, events.MindChanged(scene.who(monster), to))
    for member in scene.world.members(monster.group):
        if member.mind.mood is HUNTING:
            member.mind.mood, member.mind.home = IDLE, member.pos
        for follower in scene.state.followers:
            if follower.mark == member.id:
                follower.duty, follower.mark = Duty.FOLLOW, None


def sway(scene: Scene, monster: Monster, to: Reaction) -> None:
    """Magic takes one creature out of its group."""
    if monster.dead or monster.mind.mood is FLEEING:
        return
    if len(scene.world.members(monster.group)) > 1:
        before, monster.group = scene.world.group(monster), scene.state.new_id()
        scene.state.groups[monster.group] = replace(deepcopy(before), size=1, leader=None)
    if to in (Reaction.FRIENDLY, Reaction.HELPFUL) and not amiable(scene.world, monster):
        awards.outwit(scene, [monster], Ruse.CHARMED)
    change(scene, monster, to)


def amiable(world: World, monster: Monster) -> bool:
    return world.group(monster).reaction in (Reaction.FRIENDLY, Reaction.HELPFUL)


def after_taking(scene: Scene, lying: Lying) -> None:
    """Owners who see it are provoked. Those who lose all their hoard unawares are robbed."""
    world = scene.world
    owners = world.members(lying.hoard) if lying.hoard else []
    if not owners or amiable(world, owners[0]):
        return
    if seen_by := next(
        (m for m in owners if _watchful(world, m) and sees(world, m, lying.pos)), None
    ):
        provoke(scene, seen_by, world.hero, treachery=True)
        return
    left = any(rest.hoard == lying.hoard for rest in world.floor.items)
    if not left and not any(m in world.hunters for m in owners):
        awards.outwit(scene, owners, Ruse.ROBBED)


def provoke(scene: Scene, monster: Monster, by: Creature, *, treachery: bool = False) -> None:
    """An attack or a theft makes a whole group hostile, wherever its home was.

    Done to the peaceful it is ``treachery``, which their faction holds against the hero.
    """
    world, group = scene.world, scene.world.group(monster)
    members = world.members(monster.group)
    if world.peaceful(monster):
        if members:
            scene.show(members[0], events.Angered(scene.who(members[0])))
        if treachery:
            factions.credit(scene, world.species(monster).faction, factions.TREACHERY)
    newly = group.reaction is not Reaction.HOSTILE
    group.reaction = Reaction.HOSTILE
    if members and newly:
        morale.size_up(scene, members[0])
    for member in members:
        if distance(member.mind.home, by.pos) > hunt.GROUND:
            member.mind.home = member.pos
    if monster.mind.mood is not FLEEING and not world.peaceful(monster):
        hunt.raise_group(scene, monster, by.pos)


def lose_patience(scene: Scene) -> None:
    world, hero = scene.world, scene.world.hero
    crowded: dict[int, Monster | None] = {}
    groups, unfriendly = scene.state.groups, Reaction.UNFRIENDLY
    for monster in world.monsters:
        if groups[monster.group].reaction is unfriendly:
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


def _watchful(world: World, monster: Monster) -> bool:
    awake = monster.mind.mood is not FLEEING and not world.helpless(monster)
    return awake and monster.mind.aware and not world.in_sanctuary(world.hero.pos)
