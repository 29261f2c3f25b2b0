"""The record of companions who are gone, and their graves (NPC-8)."""

from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.engine.places import terrain_changes
from game.packs.definitions import RuleTag
from game.packs.occasions import Occasion
from game.world.state.companions import Parting
from game.world.state.creatures import Follower

_GONE = (Occasion.DEATH, Occasion.DESERTION, Occasion.DISMISSAL, Occasion.LEAVES, Occasion.LEFT)


def hear(context: Context, happening: Happening) -> None:
    state, follower, occasion = context.state, happening.who, happening.occasion
    if not isinstance(follower, Follower) or not follower.name:
        return
    if occasion in (Occasion.HIRED, Occasion.REJOINED, *_GONE):
        state.companions.partings = [
            gone for gone in state.companions.partings if gone.name != follower.name
        ]
    if occasion in _GONE:
        state.companions.partings.append(
            Parting(follower.name, follower.persona, occasion, happening.depth, follower.fulfilled)
        )
    if occasion is Occasion.DEATH and not follower.partner:
        _bury(context, follower, happening.depth)


def _bury(context: Context, follower: Follower, depth: int) -> None:
    world = context.world
    context.emit(events.Mourned(context.who(follower), follower.persona))
    here = world.underground and depth == context.state.depth
    if here and world.village.grave and RuleTag.GROUND in world.map.terrain(follower.pos).tags:
        terrain_changes.lay(context, [follower.pos], world.village.grave)
