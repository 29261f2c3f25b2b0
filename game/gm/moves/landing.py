"""A move that has fallen due: what averts it, and what it does if nothing has."""

from game.dungeon.roster import fitting, natives
from game.engine import events, light, powers, revealing
from game.engine.context import Context, what
from game.engine.effects import EffectContext
from game.gm import spawn
from game.gm.encounters import hunting
from game.gm.moves import ground
from game.gm.rivals.loot import best_loose_treasure
from game.packs.content import Content
from game.packs.definitions import Answer, Move, Sending, Species, Where
from game.packs.powers import Power, Target
from game.rules.time import ROUND
from game.world.creatures import Monster
from game.world.floor import Deed, Floor, FloorItem, PendingMove
from game.world.geometry import bearing, distance
from game.world.state import Stage
from game.world.world import World

FAR_ENOUGH = 12
"""The tiles that the hero must put between them and where a move was announced."""


def answer(world: World, pending: PendingMove) -> Answer | None:
    """What would avert it, if it fell due now."""
    here, move = world.hero.pos, world.content.moves[pending.move]
    holds = {
        Answer.DARK: 2 * pending.dark >= move.rounds * ROUND,
        Answer.FLAME: light.has_flame(world),
        Answer.LAMP: world.is_held(here),
        Answer.QUIET: pending.quiet,
        Answer.DISTANCE: distance(here, pending.origin) >= FAR_ENOUGH,
    }
    return next((x for x in move.answers if holds[x]), None)


def is_due(world: World, pending: PendingMove) -> bool:
    return not pending.steps or answer(world, pending) in (Answer.DARK, Answer.LAMP)


def would_work(world: World, move: Move) -> bool:
    """Whether its warning would be true of this floor as it stands."""
    rivals = world.state.rivals
    send, cover = move.send, move.cover
    return all(
        (
            not (Answer.LAMP in move.answers and world.is_held(world.hero.pos)),
            not send or send.to is Where.HERO or ground.room_on_the_way(world, send.to),
            not (send and send.takes_hoard) or best_loose_treasure(world, world.floor),
            not cover or ground.tiles_to_cover(world, cover),
            not move.snuffs or any(r.lit and not r.sanctuary for r in world.floor.rooms),
            not move.wakes or any(map(world.helpless, world.monsters)),
            not move.rivals_gain or (rivals and rivals.depth and rivals.stage is Stage.DELVING),
        )
    )


def sendable(content: Content, floor: Floor, move: Move, deed: Deed) -> list[Species]:
    """The kinds that it could send, before its band narrows them."""
    if move.send and move.send.monster:
        return [content.monsters[move.send.monster]]
    done_to = content.monsters.get(deed.monster)
    if move.send and move.send.same:
        return [done_to] if done_to and done_to.wanders else []
    kinds = [kind for kind in natives(content, floor.depth, floor.region) if kind.wanders]
    faction = done_to.faction if done_to else move.faction
    kin = [kind for kind in kinds if kind.faction == faction] if faction else kinds
    return kin or ([done_to] if done_to and done_to.wanders else [])


def fall_due(context: Context, pending: PendingMove) -> None:
    world, move = context.world, context.world.content.moves[pending.move]
    averted_by, world.floor.move = answer(world, pending), None
    if averted_by:
        context.emit(events.MoveAverted(move.id, averted_by))
        return
    context.emit(events.MoveLanded(move.id))
    if move.snuffs:
        ground.snuff_lamps(world, move.snuffs)
    if move.cover:
        ground.cover(context, move.cover)
    for monster in list(world.monsters) if move.wakes else ():
        if not (monster.mind.masked or world.named_foe(monster.group)):
            hunting.wake(context, monster)
    if move.send:
        _send(context, move, move.send, pending.deed)
    if context.state.rivals:
        context.state.rivals.turns += move.rivals_gain
    if move.effects:
        power = Power(effects=move.effects, target=Target.SELF, save=move.save)
        powers.invoke(EffectContext(context, world.hero, move.id, world.hero.pos), power)


def pay_off(context: Context, pending: PendingMove, gold: int) -> None:
    context.world.hero.pay(gold)
    context.world.floor.move = None
    context.emit(events.MoveAverted(pending.move, None, gold))


def _send(context: Context, move: Move, sending: Sending, deed: Deed) -> None:
    world, content = context.world, context.world.content
    kinds = fitting(content, sendable(content, world.floor, move, deed), sending.band, None)
    room = None if sending.to is Where.HERO else ground.room_on_the_way(world, sending.to)
    for number in range(sending.groups if kinds else 0):
        species = kinds[context.die("sent")(len(kinds)) - 1]
        roller = f"move.{context.state.moves_made.count(move.id)}.{move.id}.{number}"
        if room:
            band = spawn.settle(context, species, room.centre, roller)
        else:
            entry = spawn.entry_for(context, species)
            band = spawn.wander_in(context, species, entry, roller) if entry else []
        if band:
            world.group(band[0]).reaction = sending.reaction
        if band and room and sending.holds:
            room.held = room.lit = True
            world.forget_map()
            revealing.add_route_to_map(world, room.centre)
        if band and sending.takes_hoard and not number:
            _carry_off_hoard(context, band[0])


def _carry_off_hoard(context: Context, thief: Monster) -> None:
    world, floor = context.world, context.world.floor
    if lying := best_loose_treasure(world, floor):
        floor.forget([lying])
        floor.items.append(moved := FloorItem(thief.pos, lying.item, hoard=thief.group))
        floor.hear_of(moved)
        context.emit(events.HoardMoved(what(lying.item), bearing(world.hero.pos, thief.pos)))
