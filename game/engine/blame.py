"""Who answers for a harm (FIGHT-15). Blows, powers and hazards all come through here."""

from game.engine.context import Context
from game.engine.requests import Provoked
from game.world.grid.geometry import Pos
from game.world.state.creatures import Creature, Monster
from game.world.world import World


def hold(context: Context, victim: Creature, culprit: Creature | None) -> None:
    """Something hostile has been done to a creature: by the culprit, or by nobody."""
    if isinstance(victim, Monster) and victim is not culprit:
        context.requests.append(Provoked(victim, culprit))


def is_ours(culprit: Creature | None) -> bool:
    """The hero answers for the whole party."""
    return culprit is not None and not isinstance(culprit, Monster)


def note_ground(world: World, tiles: list[Pos], by: Creature | None) -> None:
    """These tiles have just been changed."""
    floor = world.floor
    floor.laid = [pos for pos in floor.laid if pos not in tiles]
    if is_ours(by):
        floor.laid += [pos for pos in tiles if world.map.hazards[pos]]


def for_ground(world: World, pos: Pos) -> Creature | None:
    """For what a tile does, and for whatever catches fire from it."""
    return world.hero if pos in world.floor.laid else None


def is_known(world: World, monster: Monster) -> bool:
    """Whether the party has seen it or touched its group, without which it pays no XP (HERO-2)."""
    return monster.mind.met or world.group(monster).bloodied
