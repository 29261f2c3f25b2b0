"""How monsters take to the party, and what changes their mind (NPC-2)."""

from copy import deepcopy

from msgspec.structs import replace

from game.engine import events
from game.engine.context import Context
from game.engine.places import revealing
from game.gm import experience
from game.gm.npcs import factions, hunting, light_reactions, voices
from game.packs.definitions import Bargain
from game.packs.effects import Secret
from game.packs.occasions import Occasion
from game.rules import npcs
from game.rules.npcs import Reaction, Ruse
from game.world.grid.geometry import distance
from game.world.sight import sees
from game.world.state.creatures import FLEEING, HUNTING, IDLE, Creature, Delay, Duty, Monster
from game.world.state.floor import FloorItem
from game.world.world import World

ELBOW_ROOM = 2
"""The unfriendly attack a hero who stays this close for ``_TOLERANCE`` rounds."""
_TOLERANCE = 3


def meet(context: Context, monster: Monster) -> None:
    """Once for each group, 2d6 sets the reaction, unless it is obvious."""
    world = context.world
    # A named foe answers for its whole court, whoever it was that looked up.
    monster = world.named_foe(monster.group) or monster
    group, species = world.group(monster), world.species(monster)
    if cowed := light_reactions.is_cowed(world, monster):
        group.nerve.shaken = max(1, group.nerve.shaken)
        context.show(monster, events.Cowed(context.who(monster)))
    if species.reaction:
        group.reaction = species.reaction
        context.emit(events.Reacted(context.who(monster), (), 0, group.reaction))
    else:
        die = context.dice.die("reaction", monster.roller.rpartition(".")[0])
        dice = (die(6), die(6))
        shift = species.temper + world.traits(world.hero).reaction + factions.shift(world, monster)
        shift += light_reactions.COWED_BY * cowed - context.state.hurrying
        group.reaction = npcs.reaction(sum(dice) + shift)
        context.emit(events.Reacted(context.who(monster), dice, shift, group.reaction))
    if species.bargain:
        _state_terms(context, monster, species.bargain)
    else:
        speaker = world.speaker(monster)
        voices.speak(context, speaker, world.species(speaker).talk.greets)
    context.occur(Occasion.MEETING, world.hero, monster)
    if group.reaction is Reaction.HELPFUL:
        context.emit(events.Revealed(Secret.WAY, revealing.show_the_way(world)))


def _state_terms(context: Context, monster: Monster, terms: Bargain) -> None:
    hunting.wake(context, monster)
    context.emit(events.Greeted(events.Who(monster.id, monster.kind), monster.kind))
    for lying in context.world.floor.items:
        if lying.item.kind == terms.wants:
            context.world.floor.hear_of(lying)


def change(context: Context, monster: Monster, to: Reaction) -> None:
    """Talk or magic has changed a group's mind."""
    if to is Reaction.HOSTILE:
        provoke(context, monster, context.world.hero)
    else:
        context.show(monster, events.MindChanged(context.who(monster), to))
        calm(context.world, monster, to)


def calm(world: World, monster: Monster, to: Reaction) -> None:
    """They stop hunting, and followers leave them be. A truce still runs out."""
    group = world.group(monster)
    group.reaction = to
    for member in world.members(monster.group):
        if member.mind.mood is HUNTING:
            member.mind.mood, member.mind.home = IDLE, member.pos
        for follower in world.state.followers:
            if follower.mark == member.id:
                follower.duty, follower.mark = Duty.FOLLOW, None


def soften(context: Context, monster: Monster) -> None:
    """A kindness makes a group a step friendlier, if it is done to one who speaks for them."""
    world, before = context.world, context.world.group(monster).reaction
    binding = world.speaker(monster) is monster and not world.named_foe(monster.group)
    if binding and before and not amiable(world, monster):
        change(context, monster, npcs.sweetened(before))


def sway(context: Context, monster: Monster, to: Reaction) -> None:
    """Magic takes one creature out of its group."""
    if monster.dead or monster.mind.mood is FLEEING:
        return
    if len(context.world.members(monster.group)) > 1:
        before, monster.group = context.world.group(monster), context.state.new_id()
        context.state.groups[monster.group] = replace(deepcopy(before), size=1, leader=None)
    if to in (Reaction.FRIENDLY, Reaction.HELPFUL) and not amiable(context.world, monster):
        experience.outwit(context, [monster], Ruse.CHARMED)
    change(context, monster, to)


def amiable(world: World, monster: Monster) -> bool:
    return world.group(monster).reaction in (Reaction.FRIENDLY, Reaction.HELPFUL)


def stands_its_ground(world: World, monster: Monster) -> bool:
    return world.species(monster).is_named and not amiable(world, monster)


def after_taking(context: Context, lying: FloorItem) -> None:
    """Owners who see it are provoked. Those who lose all their hoard unawares are robbed."""
    world = context.world
    lying.item.taken_from = lying.hoard or lying.item.taken_from
    spring_ambush(context)
    owners = world.members(lying.hoard) if lying.hoard else []
    if not owners or amiable(world, owners[0]):
        return
    if seen_by := next(
        (m for m in owners if _watchful(world, m) and sees(world, m, lying.pos)), None
    ):
        provoke(context, seen_by, world.hero, treachery=True)
        return
    left = any(rest.hoard == lying.hoard for rest in world.floor.items)
    if not left and not any(m in world.hunters for m in owners):
        experience.outwit(context, owners, Ruse.ROBBED)


def spring_ambush(context: Context) -> None:
    """The hero has taken something, or freed somebody."""
    world = context.world
    room = world.floor.room_at(world.hero.pos)
    for monster in list(world.monsters) if room and room.vault else ():
        if room and room.holds(monster.pos) and world.group(monster).ambush:
            world.group(monster).ambush = False
            provoke(context, monster, world.hero)


def provoke(context: Context, monster: Monster, by: Creature, *, treachery: bool = False) -> None:
    """An attack or a theft makes a whole group hostile, wherever its home was.

    Done to the peaceful it is ``treachery``, which their faction holds against the hero.
    """
    world, group = context.world, context.world.group(monster)
    members = world.members(monster.group)
    if world.peaceful(monster):
        if members:
            context.show(members[0], events.Angered(context.who(members[0])))
        if treachery:
            context.occur(Occasion.TREACHERY, world.hero, monster)
    group.reaction, group.dealings.truce = Reaction.HOSTILE, None
    for member in members:
        if member.mind.delayed is Delay.BAITED and (member is monster or not member.keeper):
            member.mind.delay, member.mind.delayed = 0, None
        if distance(member.mind.home, by.pos) > hunting.CHASE_RANGE:
            member.mind.home = member.pos
    if monster.mind.mood is not FLEEING and not world.peaceful(monster):
        hunting.start_hunt(context, monster, by.pos)


def lose_patience(context: Context) -> None:
    world, hero = context.world, context.world.hero
    crowded: dict[int, Monster | None] = {}
    groups, unfriendly = context.state.groups, Reaction.UNFRIENDLY
    for monster in world.monsters:
        if groups[monster.group].reaction is unfriendly:
            close = distance(monster.pos, hero.pos) <= ELBOW_ROOM and _watchful(world, monster)
            crowded[monster.group] = monster if close else crowded.get(monster.group)
    for group_id, nearest in crowded.items():
        group = context.state.groups[group_id]
        group.dealings.crowded = group.dealings.crowded + 1 if nearest else 0
        if nearest and group.dealings.crowded == 1:
            context.emit(events.Warned(context.who(nearest)))
        elif nearest and group.dealings.crowded >= _TOLERANCE:
            provoke(context, nearest, hero)


def claimed(world: World, lying: FloorItem) -> bool:
    """Whether this belongs to peaceful monsters who would fight to keep it."""
    group = world.state.groups[lying.hoard] if lying.hoard else None
    return bool(group and group.reaction in (Reaction.UNFRIENDLY, Reaction.INDIFFERENT))


def _watchful(world: World, monster: Monster) -> bool:
    awake = monster.mind.mood is not FLEEING and not world.helpless(monster)
    return awake and monster.mind.aware and not world.in_sanctuary(world.hero.pos)
