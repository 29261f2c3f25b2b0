"""The go of a monster or a follower who is charmed, berserk or afraid."""

from game.engine import weapons
from game.engine.actions import attacks
from game.engine.context import Context
from game.gm.ai import walking
from game.gm.npcs import hunting
from game.packs.definitions import Condition
from game.rules.time import ROUND
from game.world.grid.geometry import distance
from game.world.sight import sees
from game.world.state.creatures import Creature, Npc


def take_go(context: Context, npc: Npc) -> bool:
    """False if its mind is its own."""
    world, traits = context.world, context.world.traits(npc)
    if not (traits.afraid or traits.charmed or traits.berserk):
        return False
    others = [c for c in (*world.party, *world.monsters) if c is not npc]
    if aimed := next((x for x in traits.conditions if x.id in npc.aims), None):
        return _mind_the_aim(context, npc, aimed, others)
    if traits.afraid:
        feared = [c for c in others if c.id in world.swayers(npc, by_fear=True)]
        for _ in range(ROUND):
            foes = feared or [c for c in others if not world.allied(npc, c)]
            walking.retreat(context, npc, foes)
        return True
    fair_game = [
        other
        for other in others
        if (traits.berserk or world.allied(npc, other))
        and not world.in_sanctuary(other.pos)
        and sees(world, npc, other.pos)
    ]
    if target := min(fair_game, key=lambda other: distance(other.pos, npc.pos), default=None):
        _go_for(context, npc, target)
    return bool(target) or traits.charmed


def _mind_the_aim(context: Context, npc: Npc, condition: Condition, others: list[Creature]) -> bool:
    aim = npc.aims[condition.id]
    if condition.berserk:
        hated = next((x for x in others if x.id == npc.sources.get(condition.id)), None)
        if hated:
            _go_for(context, npc, hated)
        return hated is not None
    for _ in range(ROUND):
        if npc.dead:
            break
        if condition.afraid:
            walking.back_away(context, npc, [aim])
        elif npc.pos != aim:
            walking.approach(context, npc, hunting.paths(context.world, npc, aim))
    return True


def _go_for(context: Context, npc: Npc, target: Creature) -> None:
    world = context.world
    if distance(npc.pos, target.pos) > 1:
        walking.approach(context, npc, hunting.paths(world, npc, target.pos))
    able = world.present(npc) and not (target.dead or world.in_sanctuary(npc.pos))
    if able and distance(npc.pos, target.pos) == 1:
        attacks.attack(context, npc, target, weapons.melee_weapon(world, npc, target))
