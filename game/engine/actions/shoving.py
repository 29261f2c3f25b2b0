"""The shove: an opposed STR roll that moves a creature and deals no damage (FIGHT-10)."""

from msgspec.structs import replace

from game.engine import blame, events, harm
from game.engine.attack_setup import set_up_attack
from game.engine.context import Context
from game.engine.places import flinging
from game.engine.rolling import roll
from game.engine.weapons import UNARMED
from game.packs.definitions import Terrain
from game.packs.occasions import Occasion
from game.rules.combat import BULK, SHOVE_TILES, Attack
from game.rules.rolls import Handicap, opposed_chance, starter_wins
from game.world.grid.geometry import bearing
from game.world.state.creatures import Creature
from game.world.world import World


def flight(world: World, shover: Creature, target: Creature) -> flinging.Trajectory:
    return flinging.flight(world, target, bearing(shover.pos, target.pos), SHOVE_TILES)


def peril(world: World, shover: Creature, target: Creature) -> Terrain | None:
    """The terrain that a shove would send it into, if that would do anything to it."""
    path = flight(world, shover, target)
    if path.against and not world.creature_at(path.against):
        terrain = world.map.terrain(path.against)
        return terrain if terrain.impact else None
    terrain = world.map.terrain(path.to)
    above_it = world.traits(target).floating and not terrain.hot
    works = terrain.impact or (terrain.enter and not terrain.by_flame)
    return terrain if works and path.to != target.pos and not above_it else None


def terms(world: World, shover: Creature, target: Creature) -> Attack:
    """The scores, Buffs and Breaks are those of a blow, with a Break for the foe's bulk."""
    attack = set_up_attack(world, shover, target, UNARMED)
    bulky = target.hd >= shover.hd + BULK and Handicap.BULK not in world.traits(shover).ignores
    if shover is not world.hero or not bulky:
        return attack
    edge = replace(attack.attacker.edge, breaks=(*attack.attacker.edge.breaks, "bulk"))
    return replace(attack, attacker=replace(attack.attacker, edge=edge))


def chance(attack: Attack, pushes: int = 0) -> float:
    """For the hero's shove."""
    if attack.defender.helpless:
        return 1.0
    lead = attack.attacker.score - attack.defender.score
    return opposed_chance(lead, attack.attacker.edge.pushed(pushes).net)


def shove(context: Context, shover: Creature, target: Creature, pushes: int = 0) -> None:
    world = context.world
    attack = terms(world, shover, target)
    ours = roll(
        context, shover, "attack", attack.attacker.score, attack.attacker.edge.pushed(pushes)
    )
    theirs = None
    if not attack.defender.helpless:
        order, free = attack.defender.body.order, attack.defender.body.free_slots
        edge = attack.defender.edge.pushed(order.harmless_pushes(free) if order else 0)
        theirs = roll(context, target, "defence", attack.defender.score, edge)
    won = theirs is None or starter_wins(ours.total, theirs.total)
    context.emit(events.Shoved(context.who(shover), context.who(target), won, ours, theirs))
    harm.end_fragile_conditions(context, shover)
    blame.hold(context, target, shover)
    if won:
        flinging.fling(context, target, bearing(shover.pos, target.pos), SHOVE_TILES, shover)
        context.occur(Occasion.SHOVE, shover, target)
