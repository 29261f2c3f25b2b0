"""The time that a deed takes."""

from collections.abc import Callable

from game.engine import events
from game.engine.scene import Scene
from game.gm import rounds
from game.play.commands.base import Deed, Refused, require_peace
from game.world.world import World


def as_an_action(world: World, deed: Deed) -> Deed:
    def act(scene: Scene) -> None:
        deed(scene)
        if world.underground:
            rounds.after_action(scene)

    return act


def taking_a_turn(world: World, plan: Callable[[World], Deed], *, then_act: bool = False) -> Deed:
    """The work is planned again when the turn is over, since much can change in ten minutes.

    With ``then_act``, others get to answer it.
    """
    plan(world)
    require_peace(world)

    def work(scene: Scene) -> None:
        if world.underground and not rounds.take_a_turn(scene):
            return
        try:
            deed = plan(world)
        except Refused:
            scene.emit(events.Interrupted())
        else:
            (as_an_action(world, deed) if then_act else deed)(scene)

    return work
