"""A creature's d20 rolls in play, and the Stress that pushing them costs."""

from game.engine.scene import Scene
from game.rules import rolls
from game.rules.rolls import Edge, Roll
from game.world.things import Creature, Hero


def roll(scene: Scene, creature: Creature, purpose: str, score: int, edge: Edge) -> Roll:
    """Each push is one Stress (ROLL-5). The caller has checked that there are slots for it."""
    if isinstance(creature, Hero):
        creature.stress += edge.pushes
        scene.state.tally.pushes += edge.pushes
    return rolls.roll(scene.die(purpose, creature), scene.die("edge", creature), score, edge)
