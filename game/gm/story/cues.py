"""The cues of the mode and its stories, and of the floor, its vaults and an encounter."""

from collections.abc import Iterator

from game.engine.context import Context
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.happenings import Happening
from game.gm.story import stories
from game.packs.definitions import Encounter, Mode, Situation, Story
from game.packs.definitions.vaults import Vault
from game.packs.occasions import DONE_TO_SOMEBODY, Occasion
from game.packs.powers import Cue
from game.world import flags
from game.world.world import World

Holder = Mode | Story | Situation | Vault | Encounter


def hear(context: Context, happening: Happening) -> None:
    """What a cue does is nobody's doing, as with a trap."""
    world, hero = context.world, context.world.hero
    if not world.content.has_cues or happening.depth != world.state.depth:
        return
    for holder in _holders(world):
        for number, cue in enumerate(holder.cues):
            if cue.on not in happening.words:
                continue
            # A mode's or a story's is once in a run, and any other once on each floor that has it.
            depth = 0 if isinstance(holder, Mode | Story) else world.state.depth
            key = f"{depth}/{holder.id}/{number}"
            if key not in context.state.story.cued and _answers(world, holder, cue, happening):
                if cue.once:
                    context.state.story.cued.append(key)
                about = getattr(happening.other, "kind", "")
                cued = EffectContext(context, hero, key, hero.pos, by_hazard=True, about=about)
                if world.underground:
                    powers.invoke(cued, cue)
                    context.stirred = True
                else:
                    powers.work_without_a_map(cued, cue.effects, cue.message)


def _holders(world: World) -> Iterator[Holder]:
    yield world.mode
    yield from stories.afoot(world)
    if not world.underground:
        return
    floor, content = world.floor, world.content
    if floor.situation:
        yield content.situations[floor.situation]
    if (own := world.mode.own_floor(floor.depth)) and own.map:
        yield content.vaults[own.map]
    if staging := world.burning:
        yield content.encounters[staging.encounter]
    yield from (content.vaults[room.vault] for room in floor.rooms if room.vault)


def _answers(world: World, holder: Holder, cue: Cue, happening: Happening) -> bool:
    elsewhere = cue.depth and not cue.depth[0] <= world.state.depth <= cue.depth[1]
    if elsewhere or cue.flag not in (None, happening.detail):
        return False
    in_a_room = isinstance(holder, Vault) and not holder.whole
    if cue.on is Occasion.ENTRY and in_a_room and happening.about is not holder:
        return False
    concerned = happening.other if cue.on in DONE_TO_SOMEBODY else happening.subject
    fits = cue.monster in (None, getattr(concerned, "kind", ""))
    return fits and flags.hold(world, cue.given, happening.flags)
