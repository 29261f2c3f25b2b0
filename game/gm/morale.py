"""When monsters and hirelings are shaken, and what they do if they break (FIGHT-8)."""

from game.engine import carrying, events
from game.engine.scene import Scene
from game.gm import awards
from game.rules.npcs import Reaction, Shock, morale_breaks, outmatched
from game.world.state import Group
from game.world.things import Follower, Mind, Monster, Mood, Npc, Role

FLIGHT_STEPS = 10
"""A creature that cannot get out of sight slips away after this many steps anyway."""


def after_wound(scene: Scene, npc: Npc) -> None:
    if npc.dead:
        return
    if isinstance(npc, Follower):
        _test_follower(scene, npc, Shock.FIRST_WOUND)
    elif isinstance(npc, Monster) and scene.world.members(npc.group) == [npc]:
        _test_group(scene, npc.group, Shock.FIRST_WOUND)


def after_fall(scene: Scene, npc: Npc) -> None:
    world, fight = scene.world, scene.state.fight
    if isinstance(npc, Monster):
        group = world.group(npc)
        if group.leader == npc.id:
            _test_group(scene, npc.group, Shock.LEADER_FELL)
        if 2 * len(world.members(npc.group)) <= group.size:
            _test_group(scene, npc.group, Shock.HALF_DOWN)
    elif fight:
        fight.fallen += 1
        if fight.fallen >= len(world.party):
            for follower in list(scene.state.followers):
                _test_follower(scene, follower, Shock.HALF_DOWN)


def size_up(scene: Scene, monster: Monster) -> None:
    """On meeting as enemies, the far weaker side is shaken."""
    theirs = [member.hd for member in scene.world.members(monster.group)]
    ours = [member.hd for member in scene.world.party]
    if outmatched(theirs, ours):
        _test_group(scene, monster.group, Shock.OUTMATCHED)
    elif outmatched(ours, theirs):
        for follower in list(scene.state.followers):
            _test_follower(scene, follower, Shock.OUTMATCHED)


def _breaks(scene: Scene, npc: Npc, morale: int, shock: Shock) -> bool:
    die = scene.die("morale", npc)
    dice = (die(6), die(6))
    broke = morale_breaks(sum(dice), morale)
    scene.show(npc, events.MoraleRolled(scene.who(npc), shock, dice, morale, broke))
    return broke


def _test_group(scene: Scene, group_id: int, shock: Shock) -> None:
    """A group has the Morale of its leader while the leader stands."""
    group, members = scene.state.groups[group_id], scene.world.members(group_id)
    if not members or shock in group.shocks:
        return
    group.shocks.append(shock)
    morale = scene.world.species(members[0]).morale
    if morale is not None and _breaks(scene, members[0], morale, shock):
        for member in members:
            awards.defeated(scene, member)
            for item in list(member.pack):
                carrying.drop(scene, member, item)
            flee(member)


def flee(monster: Monster) -> None:
    monster.mind.mood, monster.mind.patience = Mood.FLEEING, FLIGHT_STEPS


def _test_follower(scene: Scene, follower: Follower, shock: Shock) -> None:
    if follower.morale is None or shock in follower.shocks or follower not in scene.state.followers:
        return
    follower.shocks.append(shock)
    if _breaks(scene, follower, follower.morale, shock):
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
