"""When monsters and hirelings are shaken, and what they do if they break (FIGHT-8)."""

from game.engine import carrying, events
from game.engine.scene import Scene
from game.gm import awards
from game.packs.definitions import Nature
from game.rules.npcs import Reaction, Shock, morale_breaks, outmatched
from game.world.state import Group
from game.world.things import FLEEING, IDLE, Follower, Mind, Monster, Npc, Role

FLIGHT_STEPS = 10
"""A creature that cannot get out of sight slips away after this many steps anyway."""


def after_wound(scene: Scene, npc: Npc) -> None:
    if npc.dead:
        return
    if isinstance(npc, Follower):
        _test_follower(scene, npc, Shock.FIRST_WOUND)
    elif isinstance(npc, Monster) and scene.world.members(npc.group) == [npc]:
        test_group(scene, npc.group, Shock.FIRST_WOUND)


def after_fall(scene: Scene, npc: Npc) -> None:
    world, fight = scene.world, scene.state.fight
    if isinstance(npc, Monster):
        group = world.group(npc)
        if group.leader == npc.id:
            test_group(scene, npc.group, Shock.LEADER_FELL)
        if 2 * len(world.members(npc.group)) <= group.size:
            test_group(scene, npc.group, Shock.HALF_DOWN)
    elif fight and isinstance(npc, Follower) and npc.fades is None:
        fight.fallen += 1
        if fight.fallen >= len(world.party):
            for follower in list(scene.state.followers):
                _test_follower(scene, follower, Shock.HALF_DOWN)


def size_up(scene: Scene, monster: Monster) -> None:
    """On meeting as enemies, the far weaker side is shaken."""
    theirs = [member.hd for member in scene.world.members(monster.group)]
    ours = [member.hd for member in scene.world.party]
    if outmatched(theirs, ours):
        test_group(scene, monster.group, Shock.OUTMATCHED)
    elif outmatched(ours, theirs):
        for follower in list(scene.state.followers):
            _test_follower(scene, follower, Shock.OUTMATCHED)


def frighten(scene: Scene, npc: Npc, added: int) -> None:
    if isinstance(npc, Monster):
        test_group(scene, npc.group, Shock.FEAR, added)
    elif isinstance(npc, Follower):
        _test_follower(scene, npc, Shock.FEAR, added)


def _breaks(scene: Scene, npc: Npc, shock: Shock, added: int) -> bool:
    if (morale := scene.world.morale(npc)) is None:
        return False
    die = scene.die("morale", npc)
    dice = (die(6), die(6))
    broke = morale_breaks(sum(dice) + added, morale)
    scene.show(npc, events.MoraleRolled(scene.who(npc), shock, dice, added, morale, broke))
    return broke


def test_group(scene: Scene, group_id: int, shock: Shock, added: int = 0) -> bool:
    """Whether it broke. A group has the Morale of its leader while the leader stands."""
    group, members = scene.state.groups[group_id], scene.world.members(group_id)
    if not members or shock in group.shocks:
        return False
    group.shocks.append(shock)
    if not _breaks(scene, members[0], shock, added):
        return False
    yields = not group.surrendered and _yields(scene, members[0])
    if yields:
        scene.emit(events.Surrendered(scene.who(members[0])))
        group.reaction, group.surrendered = Reaction.FRIENDLY, True
    for member in members:
        awards.defeated(scene, member)
        for item in list(member.pack):
            carrying.drop(scene, member, item)
        if yields:
            member.mind.mood, member.mind.home = IDLE, member.pos
        else:
            flee(member)
    return True


def _yields(scene: Scene, monster: Monster) -> bool:
    """Folk surrender when they cannot run, and otherwise on 1 or 2 on a d6."""
    world = scene.world
    if world.species(monster).nature is not Nature.FOLK or not scene.perceives(monster):
        return False
    return world.rooted(monster) or scene.die("yield", monster)(6) <= 2


def flee(monster: Monster) -> None:
    monster.mind.mood, monster.mind.patience = FLEEING, FLIGHT_STEPS


def _test_follower(scene: Scene, follower: Follower, shock: Shock, added: int = 0) -> None:
    if shock in follower.shocks or follower not in scene.state.followers or follower.fades:
        return
    follower.shocks.append(shock)
    if _breaks(scene, follower, shock, added):
        _desert(scene, follower)


def _desert(scene: Scene, follower: Follower) -> None:
    """A follower runs, and is a stranger from then on. A bearer keeps the load on 1 to 3."""
    state = scene.state
    load = [item for item in follower.pack if not item.personal]
    bearer = follower.role is Role.BEARER
    bolts = bearer and bool(load) and scene.die("bolt", follower)(6) <= 3
    scene.emit(events.Deserted(scene.who(follower), bolts))
    if not bolts:
        for item in load:
            carrying.drop(scene, follower, item)
    for item in follower.pack:
        item.lit = False
    state.followers.remove(follower)
    runaway = Monster(
        **{name: getattr(follower, name) for name in Npc.__struct_fields__},
        group=state.new_id(),
        mind=Mind(home=follower.pos, heard=True, met=True, aware=True),
        paid=True,
    )
    state.groups[runaway.group] = Group(size=1, reaction=Reaction.INDIFFERENT)
    scene.world.floor.monsters.append(runaway)
    flee(runaway)
