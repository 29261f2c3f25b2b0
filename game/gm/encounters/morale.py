"""When monsters and hirelings are shaken, and what they do if they break (FIGHT-8)."""

from game.engine import events, inventories
from game.engine.context import Context
from game.gm import awards
from game.packs.definitions import Nature
from game.rules.npcs import Reaction, Shock, morale_breaks, outmatched
from game.world.creatures import FLEEING, IDLE, Follower, Mind, Monster, Npc, Role
from game.world.state import Group

FLIGHT_STEPS = 10
"""A creature that cannot get out of sight slips away after this many steps anyway."""


def after_wound(context: Context, npc: Npc) -> None:
    if npc.dead:
        return
    if isinstance(npc, Follower):
        _roll_for_follower(context, npc, Shock.FIRST_WOUND)
    elif isinstance(npc, Monster) and context.world.members(npc.group) == [npc]:
        roll_for_group(context, npc.group, Shock.FIRST_WOUND)


def after_fall(context: Context, npc: Npc) -> None:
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
            for follower in list(context.state.followers):
                _roll_for_follower(context, follower, Shock.HALF_DOWN)


def roll_if_outmatched(context: Context, monster: Monster) -> None:
    """On meeting as enemies, the far weaker side is shaken."""
    theirs = [member.hd for member in context.world.members(monster.group)]
    ours = [member.hd for member in context.world.party]
    if outmatched(theirs, ours):
        roll_for_group(context, monster.group, Shock.OUTMATCHED)
    elif outmatched(ours, theirs):
        for follower in list(context.state.followers):
            _roll_for_follower(context, follower, Shock.OUTMATCHED)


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
    context.show(npc, events.MoraleRolled(context.who(npc), shock, dice, added, morale, broke))
    return broke


def roll_for_group(context: Context, group_id: int, shock: Shock, added: int = 0) -> bool:
    """Whether it broke. A group has the Morale of its leader while the leader stands."""
    group, members = context.state.groups[group_id], context.world.members(group_id)
    if not members or shock in group.shocks:
        return False
    group.shocks.append(shock)
    if not _breaks(context, members[0], shock, added):
        return False
    yields = not group.surrendered and _yields(context, members[0])
    if yields:
        context.emit(events.Surrendered(context.who(members[0])))
        group.reaction, group.surrendered = Reaction.FRIENDLY, True
    for member in members:
        awards.defeated(context, member)
        for item in list(member.inventory):
            inventories.drop(context, member, item)
        if yields:
            member.mind.mood, member.mind.home = IDLE, member.pos
        else:
            flee(member)
    return True


def _yields(context: Context, monster: Monster) -> bool:
    """Folk surrender when they cannot run, and otherwise on 1 or 2 on a d6."""
    world = context.world
    if world.species(monster).nature is not Nature.FOLK or not context.perceives(monster):
        return False
    return world.rooted(monster) or context.die("yield", monster)(6) <= 2


def flee(monster: Monster) -> None:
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
    )
    state.groups[runaway.group] = Group(size=1, reaction=Reaction.INDIFFERENT)
    context.world.floor.monsters.append(runaway)
    flee(runaway)
