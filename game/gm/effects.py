"""The game master's own effects. Each has a handler, and may say when it would be true to foretell.

The handlers join those of ``engine.effects.handlers``, so that any power can have them.
"""

from functools import singledispatch

from game.dungeon.build import floor_at
from game.dungeon.roster import fitting, natives
from game.engine import events, mechanisms
from game.engine.context import Context, what
from game.engine.effects.handlers import EffectContext, apply_to_place
from game.engine.places import revealing
from game.engine.things import floor_items, inventories, who_carries
from game.gm import effect_sites, heirlooms, spawn
from game.gm.encounters import changing_later_rooms, fuses
from game.gm.npcs import hunting, reaction
from game.gm.rivals.loot import best_loose_treasure
from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import Species, Where
from game.world import fixtures
from game.world.grid.geometry import Pos, bearing
from game.world.state.creatures import Monster
from game.world.state.encounters import Barring, Phase, Staging
from game.world.state.floor import Floor, FloorItem
from game.world.state.rivals import RivalStage
from game.world.world import World


@singledispatch
def fits(effect: effects.BaseEffect, world: World) -> bool:
    """Whether a warning of it would be true of this floor. It knows more than the hero does."""
    return True


@fits.register
def _send_fits(effect: effects.Send, world: World) -> bool:
    posted = effect.to is Where.HERO or effect_sites.room_on_the_way(world, effect.to)
    return bool(posted and (not effect.takes_hoard or best_loose_treasure(world, world.floor)))


def sendable(
    content: Content, floor: Floor, effect: effects.Send, about: str, faction: str | None
) -> list[Species]:
    """``about`` is the kind of monster that its occasion concerned."""
    done_to = content.monsters.get(about)
    alike = [done_to] if done_to and done_to.wanders else []
    if effect.monster or effect.same:
        kinds = [content.monsters[effect.monster]] if effect.monster else alike
    else:
        kinds = [kind for kind in natives(content, floor.depth, floor.region) if kind.wanders]
        faction = done_to.faction if done_to else faction
        kinds = [kind for kind in kinds if not faction or kind.faction == faction] or alike
    return fitting(content, kinds, effect.band, None)


@apply_to_place.register
def _send(effect: effects.Send, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, cause = effect_context.context, effect_context.cause
    if isinstance(effect_context.source, Monster) and effect_context.source.summoned:
        return
    world, move = context.world, effect_context.move
    kinds = sendable(
        world.content, world.floor, effect, effect_context.about, move.faction if move else None
    )
    room = None if effect.to is Where.HERO else effect_sites.room_on_the_way(world, effect.to)
    for number in range(effect.groups if kinds else 0):
        species = kinds[context.die("sent")(len(kinds)) - 1]
        roller = f"move.{context.state.gm_clock.moves_made.count(cause)}.{cause}.{number}"
        if room:
            band = spawn.settle(context, species, room.centre, roller)
        else:
            entry = spawn.entry_for(context, species)
            band = spawn.wander_in(context, species, entry, roller) if entry else []
        if band:
            world.group(band[0]).reaction = effect.reaction
        if band and room and effect.holds:
            room.held = room.lit = True
            world.forget_map()
            revealing.add_route_to_map(world, room.centre)
        if band and effect.takes_hoard and not number:
            _carry_off_hoard(context, band[0])
        for monster in () if move else band:
            spawn.as_summoned(world, monster)


def _carry_off_hoard(context: Context, thief: Monster) -> None:
    world, floor = context.world, context.world.floor
    if lying := best_loose_treasure(world, floor):
        floor.forget([lying])
        floor.items.append(moved := FloorItem(thief.pos, lying.item, hoard=thief.group))
        floor.hear_of(moved)
        context.emit(events.HoardMoved(what(lying.item), bearing(world.hero.pos, thief.pos)))


@fits.register
def _cover_fits(effect: effects.Cover, world: World) -> bool:
    return bool(effect_sites.tiles_to_cover(world, effect))


@apply_to_place.register
def _cover(effect: effects.Cover, effect_context: EffectContext, tiles: list[Pos]) -> None:
    effect_sites.cover(effect_context.context, effect, effect_context.culprit)


@fits.register
def _snuff_fits(effect: effects.Snuff, world: World) -> bool:
    return any(room.lit and not room.sanctuary for room in world.floor.rooms)


@apply_to_place.register
def _snuff(effect: effects.Snuff, effect_context: EffectContext, tiles: list[Pos]) -> None:
    effect_sites.snuff_lamps(effect_context.context.world, effect.terrain)


@fits.register
def _wake_fits(effect: effects.Wake, world: World) -> bool:
    return any(map(world.helpless, world.monsters))


@apply_to_place.register
def _wake(effect: effects.Wake, effect_context: EffectContext, tiles: list[Pos]) -> None:
    world = effect_context.context.world
    for monster in world.monsters:
        if not (monster.mind.masked or world.named_foe(monster.group)):
            hunting.wake(effect_context.context, monster)


@fits.register
def _hurry_fits(effect: effects.HurryRivals, world: World) -> bool:
    rivals = world.state.rivals
    return bool(rivals and rivals.depth and rivals.stage is RivalStage.DELVING)


@apply_to_place.register
def _hurry(effect: effects.HurryRivals, effect_context: EffectContext, tiles: list[Pos]) -> None:
    if rivals := effect_context.context.state.rivals:
        rivals.turns += effect.turns


@apply_to_place.register
def _offer(effect: effects.OfferHeirlooms, effect_context: EffectContext, tiles: list[Pos]) -> None:
    heirlooms.offer(effect_context.context, f"({effect_context.cause})")


@apply_to_place.register
def _fuse(effect: effects.Fuse, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, staging = effect_context.context, fuses.at_hand(effect_context.context.world)
    if effect.later:
        context.state.head_start += effect.goes
    elif staging and staging.phase in (Phase.WAITING, Phase.BURNING):
        fuses.lengthen(staging, effect.goes)
    else:
        return
    context.emit(events.FusesChanged(effect.goes, effect.later))


@apply_to_place.register
def _muster(effect: effects.Muster, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, world = effect_context.context, effect_context.context.world
    if effect.to is effects.Post.HERE and (staging := _whose(effect_context)):
        changing_later_rooms.add_grudges(world, staging, effect.count)
    elif effect.to is effects.Post.EXIT and (threat := context.state.threat):
        threat.hire(effect.count)
    elif effect.to is effects.Post.NEXT and (ahead := changing_later_rooms.next_encounter(world)):
        for _ in range(effect.count):
            changing_later_rooms.reinforce(context, *ahead)


@apply_to_place.register
def _bar(effect: effects.ShutBehind, effect_context: EffectContext, tiles: list[Pos]) -> None:
    if staging := _whose(effect_context):
        staging.barring = Barring(effect.terrain, effect.rounds, " ".join(effect.text.split()))


def _whose(effect_context: EffectContext) -> Staging | None:
    """The encounter whose stake it is, or else the one at hand."""
    world = effect_context.context.world
    stagings = world.floor.stagings if world.underground else ()
    return next((x for x in stagings if x.encounter == effect_context.cause), fuses.at_hand(world))


@apply_to_place.register
def _keeper(effect: effects.Keeper, effect_context: EffectContext, tiles: list[Pos]) -> None:
    world = effect_context.context.world
    if effect.next:
        keeper = changing_later_rooms.next_named_foe(world)
    else:
        floor_at(world, world.mode.floors)
        keeper = world.keeper
    if keeper and effect.condition not in keeper.gains:
        keeper.gains.append(effect.condition)
        effect_context.context.emit(events.KeeperChanged(keeper.kind, effect.condition))


@apply_to_place.register
def _skim(effect: effects.Skim, effect_context: EffectContext, tiles: list[Pos]) -> None:
    if ahead := changing_later_rooms.next_encounter(effect_context.context.world):
        changing_later_rooms.skim(effect_context.context, *ahead, effect.percent)


@apply_to_place.register
def _fetch(effect: effects.Fetch, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, world = effect_context.context, effect_context.context.world
    things = floor_items.portable(world, tiles) if effect_context.source is world.hero else []
    lying = max(things, key=lambda lying: world.worth(lying.item), default=None)
    if lying and (carrier := who_carries.carrier_for(world, world.gear(lying.item))):
        inventories.pick_up(context, carrier, lying)
        reaction.after_taking(context, lying)


@apply_to_place.register
def _work(effect: effects.WorkFixture, effect_context: EffectContext, tiles: list[Pos]) -> None:
    context, world = effect_context.context, effect_context.context.world
    # A fixture's own power does not work others, or two could work each other without end.
    by_hand = (
        effect_context.source is world.hero and effect_context.cause not in world.content.terrains
    )
    for pos in tiles if by_hand else ():
        if action := fixtures.plain_action(world, pos):
            mechanisms.work(context, pos, action)


@apply_to_place.register
def _unmask(effect: effects.Unmask, effect_context: EffectContext, tiles: list[Pos]) -> None:
    for monster in effect_context.context.world.monsters:
        if monster.pos in tiles:
            hunting.unmask(effect_context.context, monster)
