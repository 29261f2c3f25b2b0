"""Figures for spells and scrolls (MAGIC)."""

BLUNDERS = range(1, 21)
SCROLL_PRICE = 200


def spell_x(score: int) -> int:
    """Half the caster's WIL, or an NPC's Skill, rounded up (MAGIC-4, MAGIC-5)."""
    return -(-max(0, score) // 2)


def blunders(natural: int) -> bool:
    """MAGIC-2."""
    return natural == 1
