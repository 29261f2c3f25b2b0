"""Which spell an NPC casts, and at whom (MAGIC-5)."""

from collections.abc import Sequence

from game.engine.actions import casting
from game.engine.effects import footprints, powers, sides
from game.packs.definitions import Spell
from game.packs.powers import Target
from game.world.grid.geometry import Pos, distance
from game.world.sight import sees
from game.world.state.creatures import Creature, Monster, Npc
from game.world.world import World


def choose(world: World, npc: Npc, foes: Sequence[Creature]) -> tuple[Spell, Pos] | None:
    """The first that it has left today which would do some good, and no harm to its own side."""
    if not npc.spells or world.traits(npc).mute:
        return None
    friends = world.hunters if isinstance(npc, Monster) else world.party
    x = casting.spell_x(world, npc)
    for spell in (world.content.spells[name] for name in npc.spells if name not in npc.used):
        side = friends if spell.helps else foes
        for target in [npc] if spell.target is Target.SELF else side:
            if distance(target.pos, npc.pos) > spell.range or not sees(world, npc, target.pos):
                continue
            tiles = footprints.footprint(world, spell, npc.pos, target.pos, x)
            hit = footprints.caught(world, spell, npc, tiles, target.pos)
            own = any(c not in foes and sides.is_friend(world, npc, c) for c in hit)
            if (spell.helps or not own) and powers.would_work(world, spell, npc, target.pos, x):
                return spell, target.pos
    return None
