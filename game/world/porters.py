"""Which follower will carry what. The rules, the walks and the bots all go by this."""

from game.packs.definitions import Gear, Heirloom, ItemKind
from game.world.state.creatures import Role

WITHIN_CALL = 5
"""How far off a hireling can be and still take or hand over a thing."""


def will_carry(role: Role, gear: Gear, prize: str) -> bool:
    """Only bearers carry treasure; only the hero a key, the prize, an heirloom or the uncanny."""
    if gear.uncanny or gear.id == prize or gear.is_key or isinstance(gear, Heirloom):
        return False
    return role is Role.BEARER or gear.kind is not ItemKind.TREASURE


def calling_distance(*, in_a_fight: bool) -> int:
    return 1 if in_a_fight else WITHIN_CALL
