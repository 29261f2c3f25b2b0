"""How a monster spends its go (FIGHT-1). Monsters play by this, and the forecast foresees by it."""

from typing import Protocol

from game.rules.npcs import Speed


class Hunter(Protocol):
    def act(self) -> bool:
        """Attack or the like. False if nothing can be done from here."""

    def act_again(self) -> None:
        """With each further action that it has."""

    def step(self) -> bool:
        """One tile nearer. False if it cannot."""


def take_go(hunter: Hunter, speed: Speed, actions: int, steps_taken: int = 0) -> bool:
    """It acts as soon as it can, if it has not walked too far for that. True if it acted."""
    for steps in range(steps_taken, speed.steps_in_a_round):
        if steps <= speed.steps_before_acting and hunter.act():
            for _ in range(actions - 1):
                hunter.act_again()
            return True
        if not hunter.step():
            break
    return False
