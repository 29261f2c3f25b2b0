"""The letter by which the player picks each of the party's things. It has no bearing on play."""

from string import ascii_letters

from game.world.world import World


def relettered(letters: dict[int, str], world: World) -> dict[int, str]:
    """By item id. A thing keeps its letter for as long as anyone in the party has it."""
    ids = [item.id for member in world.party for item in member.inventory]
    if letters.keys() == set(ids):
        return letters
    kept = {item: letters[item] for item in ids if letters.get(item)}
    free = (letter for letter in ascii_letters if letter not in kept.values())
    own = {item.id for member in world.party for item in member.inventory if item.personal}
    for item in sorted(ids, key=own.__contains__):
        kept[item] = kept.get(item) or next(free, "")
    return kept
