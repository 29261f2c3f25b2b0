"""Figures for hands, Supplies, Ammo and light (SLOT-4, GEAR)."""

HANDS = 2
ARMOR_PER_SUPPLY = 2
THROW_RANGE = 5
SIGHT_RANGE = 20
DARK_VISION_RANGE = 8


def ammo_runs_low(d6: int) -> bool:
    """GEAR-3."""
    return d6 == 1


def cracks(d6: int) -> bool:
    """LOOT-1."""
    return d6 <= 2
