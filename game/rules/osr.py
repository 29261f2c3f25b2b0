"""Converting the figures of an old-school monster (NPC-5)."""

from game.rules.npcs import MOST_SKILL

_MOST_DAMAGE = 12


def skill(hd: int) -> int:
    return min(MOST_SKILL, hd + 2)


def armor(ac: int, *, ascending: bool) -> int:
    descending = 19 - ac if ascending else ac
    for lowest, result in ((8, 0), (6, 3), (4, 5)):
        if descending >= lowest:
            return result
    return 7


def damage(maximum: int) -> int:
    """From the most that its best attack can deal."""
    for highest, result in ((3, 2), (6, 3), (8, 4), (11, 5)):
        if maximum <= highest:
            return result
    return min(_MOST_DAMAGE, maximum // 2)
