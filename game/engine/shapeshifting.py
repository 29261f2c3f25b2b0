"""Turning an NPC into another kind, for good or while a condition lasts."""

from game.world.state.creatures import Creature, Monster, Npc
from game.world.world import World


def turn_into(world: World, npc: Npc, kind: str) -> None:
    """It keeps its Wounds. A follower keeps the Skill and Hit Dice that it has earned, too."""
    species = world.content.monsters[kind]
    for floor in world.state.floors.values():
        floor.intents[:] = [x for x in floor.intents if not (x.bound and x.owner == npc.id)]
    # Each form keeps its own count, so that changing back and forth renews nothing.
    npc.used = _shelved(npc.used, npc.kind, kind)
    npc.recharging = _shelved(npc.recharging, npc.kind, kind)
    npc.kind, npc.worn, npc.unloaded = kind, [], False
    if isinstance(npc, Monster):
        npc.skill, npc.hd, npc.spells = species.skill, species.hd, list(species.spells)
        npc.drained = min(npc.drained, species.skill)


def _shelved(counts: dict[str, int], old: str, new: str) -> dict[str, int]:
    """The old form's under its name, and the new form's taken from under that one's."""
    named = {key if "/" in key else f"{old}/{key}": n for key, n in counts.items()}
    return {key.removeprefix(f"{new}/"): n for key, n in named.items()}


def follow_conditions(world: World, creature: Creature) -> None:
    """Give it the shape that its conditions now say, or else its own again."""
    if not isinstance(creature, Npc):
        return
    shapes = (world.content.conditions[name].shape for name in creature.conditions)
    shape, own = next(filter(None, shapes), None), creature.true_kind or creature.kind
    if (shape or own) != creature.kind:
        turn_into(world, creature, shape or own)
    creature.true_kind = own if shape else ""
