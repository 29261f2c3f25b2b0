"""When monsters and hirelings are shaken, and what they do if they break (FIGHT-8)."""

from msgspec import Struct

from game.engine import events
from game.engine.context import Context
from game.engine.effects import intents
from game.engine.happenings import Happening
from game.engine.places import moving
from game.engine.things import inventories
from game.gm import experience
from game.gm.npcs import bluff_and_threat_bonuses, voices
from game.packs.definitions import Nature, Part
from game.packs.occasions import Occasion
from game.rules.npcs import (
    MOST_SHAKEN,
    RATTLED_AT,
    Pretext,
    Reaction,
    Shock,
    breaking_chance,
    morale_breaks,
    outmatched,
)
from game.world.grid.geometry import distance, neighbours
from game.world.state.creatures import FLEEING, IDLE, Follower, Mind, Monster, Npc, Role
from game.world.state.groups import Group
from game.world.world import World

FLIGHT_STEPS = 10
"""A creature that cannot get out of sight slips away after this many steps anyway."""


class Nerve(Struct, frozen=True):
    """What would next make a group roll morale, and the chance that it would break."""

    shock: Shock
    chance: float
    needs: int = 1
    """How many more must fall, or for a named foe how many more Wounds it must take."""


def nerve(world: World, monster: Monster) -> Nerve | None:
    """None if nothing that a fight brings can shake them now."""
    group, members = world.group(monster), world.members(monster.group)
    if group.nerve.defiant or monster.part is Part.RUNS or any(member.keeper for member in members):
        return None
    if named := world.named_foe(monster.group):
        ahead = [(Shock.LAST_LEGS, named, max(1, _last_legs(named) - named.wounds))]
    elif len(members) > 1:
        rest = [member for member in members if member.id != group.leader]
        ahead = [(Shock.LEADER_FELL, rest[0], 1)] if len(rest) < len(members) else []
        ahead += [(Shock.HALF_DOWN, members[0], max(1, len(members) - group.size // 2))]
        ahead += [(Shock.FIRST_WOUND, members[-1], len(members) - 1)]
    else:
        ahead = [(Shock.FIRST_WOUND, member, 0) for member in members]
    for shock, who, needs in ahead:
        if shock not in group.nerve.shocks and (morale := world.morale(who)):
            return Nerve(shock, breaking_chance(morale, group.nerve.shaken), needs)
    return None


def _last_legs(named: Monster) -> int:
    return 2 * named.hd


def hear_of_a_wound(context: Context, happening: Happening) -> None:
    """One from the hero breaks off an intent, before its owner can answer it (FIGHT-9)."""
    world, monster = context.world, happening.who
    by_the_hero = happening.occasion is Occasion.WOUNDED and happening.other is world.hero
    if by_the_hero and isinstance(monster, Monster) and world.floor.intent_of(monster):
        intents.break_off(context, monster)
        shake(context, monster)


def hear(context: Context, happening: Happening) -> None:
    if happening.occasion is Occasion.WOUNDED and isinstance(happening.who, Npc):
        _after_wound(context, happening.who)
    elif happening.occasion is Occasion.DEATH and isinstance(happening.who, Npc):
        _after_fall(context, happening.who)


def _after_wound(context: Context, npc: Npc) -> None:
    world = context.world
    if npc.dead:
        return
    if isinstance(npc, Follower):
        _roll_for_follower(context, npc, Shock.FIRST_WOUND)
    elif isinstance(npc, Monster):
        if npc is world.named_foe(npc.group) and npc.wounds >= _last_legs(npc):
            roll_for_group(context, npc.group, Shock.LAST_LEGS)
        if world.members(npc.group) == [npc]:
            roll_for_group(context, npc.group, Shock.FIRST_WOUND)
    _roll_if_outmatched(context, npc)


def shake(context: Context, monster: Monster) -> None:
    """The hero has made a fool of one of them, which tells on all their morale rolls (FIGHT-12)."""
    world, group = context.world, context.world.group(monster)
    members = world.members(monster.group)
    if (
        members
        and world.morale(members[0])
        and group.nerve.shaken < MOST_SHAKEN
        and not group.nerve.defiant
    ):
        group.nerve.shaken += 1
        context.show(members[0], events.Shook(context.who(members[0]), group.nerve.shaken))
        if group.nerve.shaken == RATTLED_AT:
            roll_for_group(context, monster.group, Shock.RATTLED)


def defy(context: Context, monster: Monster) -> None:
    """They have seen through the hero, and will not be shaken again (WITS-7)."""
    group = context.world.group(monster)
    group.nerve.defiant, group.nerve.shaken = True, 0
    context.emit(events.Defied(context.who(monster)))
    context.occur(Occasion.NOISE, context.world.hero)  # Voices have been raised.


def _after_fall(context: Context, npc: Npc) -> None:
    world, fight = context.world, context.state.fight
    if isinstance(npc, Monster):
        group = world.group(npc)
        if group.leader == npc.id:
            roll_for_group(context, npc.group, Shock.LEADER_FELL)
        if 2 * len(world.members(npc.group)) <= group.size:
            roll_for_group(context, npc.group, Shock.HALF_DOWN)
    elif fight and isinstance(npc, Follower) and npc.fades is None:
        fight.fallen += 1
        if fight.fallen >= len(world.party):
            shake_followers(context, Shock.HALF_DOWN)
    _roll_if_outmatched(context, npc)


def _roll_if_outmatched(context: Context, hurt: Npc) -> None:
    """The far weaker side is shaken, but only once it has bled."""
    world = context.world
    party = [member.hd for member in world.party]
    if isinstance(hurt, Monster):
        theirs = [member.hd for member in world.members(hurt.group)]
        if hurt.dead:
            theirs.append(hurt.hd)
        if world.group(hurt).bloodied and outmatched(theirs, party):
            roll_for_group(context, hurt.group, Shock.OUTMATCHED)
    elif outmatched(party, [hunter.hd for hunter in world.hunters]):
        shake_followers(context, Shock.OUTMATCHED)


def shake_followers(context: Context, shock: Shock) -> None:
    for follower in list(context.state.followers):
        _roll_for_follower(context, follower, shock)


def frighten(context: Context, npc: Npc, added: int) -> None:
    if isinstance(npc, Monster):
        roll_for_group(context, npc.group, Shock.FEAR, added)
    elif isinstance(npc, Follower):
        _roll_for_follower(context, npc, Shock.FEAR, added)


def _breaks(context: Context, npc: Npc, shock: Shock, added: int) -> bool:
    if (morale := context.world.morale(npc)) is None:
        return False
    die = context.die("morale", npc)
    dice = (die(6), die(6))
    broke = morale_breaks(sum(dice) + added, morale)
    band = context.world.members(npc.group) if isinstance(npc, Monster) else []
    seen = next(filter(context.perceives, band), npc)
    context.show(seen, events.MoraleRolled(context.who(seen), shock, dice, added, morale, broke))
    return broke


def roll_for_group(context: Context, group_id: int, shock: Shock, added: int = 0) -> bool:
    """Whether it broke. A group has the Morale of its leader while the leader stands."""
    world = context.world
    group, members = context.state.groups[group_id], world.members(group_id)
    steadied = (named := world.named_foe(group_id)) and (
        shock is not Shock.LAST_LEGS or named.keeper
    )
    if (
        not members
        or steadied
        or all(member.part is Part.RUNS for member in members)
        or group.nerve.defiant
        or shock in group.nerve.shocks
    ):
        return False
    group.nerve.shocks.append(shock)
    first = members[0]
    if not _breaks(context, first, shock, added + group.nerve.shaken):
        return False
    cornered = _cornered(world, first)
    voices.speak(context, first, world.species(first).talk.yields)
    if yields := not group.nerve.surrendered and _yields(context, first, cornered):
        context.emit(events.Surrendered(context.who(first)))
        group.reaction, group.nerve.surrendered, group.dealings.truce = (
            Reaction.FRIENDLY,
            True,
            None,
        )
        bluff_and_threat_bonuses.learn(context, first, Pretext.NAME)
    group.nerve.routed = not yields
    ours = group.bloodied or shock in (Shock.THREAT, Shock.FEAR, Shock.RATTLED)
    context.occur(
        Occasion.SURRENDER if yields else Occasion.ROUT, world.hero if ours else None, first
    )
    for member in (member for member in members if member.part is not Part.RUNS):
        experience.defeated(context, member)
        for item in list(member.inventory) if yields or cornered else ():
            inventories.drop(context, member, item)
        if yields:
            member.mind.mood, member.mind.home = IDLE, member.pos
            context.beat(member)
        else:
            flee(context, member)
    return True


def _cornered(world: World, monster: Monster) -> bool:
    """Whether it has no step that takes it farther from the party."""

    def lead(pos: tuple[int, int]) -> int:
        return min(distance(pos, member.pos) for member in world.party)

    steps = (pos for pos in neighbours(monster.pos) if moving.can_stand(world, monster, pos))
    penned = lead(monster.pos) == 1 and all(lead(pos) == 1 for pos in steps)
    return penned or world.rooted(monster)


def _yields(context: Context, monster: Monster, cornered: bool) -> bool:
    """Folk surrender when they cannot run, and otherwise on a 1 on a d6. A named foe never runs."""
    species = context.world.species(monster)
    if species.is_named:
        return True
    if species.nature is not Nature.FOLK or not context.perceives(monster):
        return False
    return cornered or context.die("yield", monster)(6) == 1


def flee(context: Context, monster: Monster) -> None:
    context.beat(monster)
    monster.mind.mood, monster.mind.patience = FLEEING, FLIGHT_STEPS


def _roll_for_follower(context: Context, follower: Follower, shock: Shock, added: int = 0) -> None:
    if shock in follower.shocks or follower not in context.state.followers or follower.fades:
        return
    follower.shocks.append(shock)
    if _breaks(context, follower, shock, added):
        _desert(context, follower)


def _desert(context: Context, follower: Follower) -> None:
    """A follower runs, and is a stranger from then on. A bearer keeps the load on 1 to 3."""
    state = context.state
    load = [item for item in follower.inventory if not item.personal]
    bearer = follower.role is Role.BEARER
    bolts = bearer and bool(load) and context.die("bolt", follower)(6) <= 3
    context.emit(events.Deserted(context.who(follower), bolts))
    context.occur(Occasion.DESERTION, follower)
    if not bolts:
        for item in load:
            inventories.drop(context, follower, item)
    for item in follower.inventory:
        item.lit = False
    state.followers.remove(follower)
    runaway = Monster(
        **{name: getattr(follower, name) for name in Npc.__struct_fields__},
        group=state.new_id(),
        mind=Mind(home=follower.pos, heard=True, met=True, aware=True),
        paid=True,
        beaten=True,
    )
    state.groups[runaway.group] = Group(size=1, reaction=Reaction.INDIFFERENT)
    context.world.floor.monsters.append(runaway)
    flee(context, runaway)
