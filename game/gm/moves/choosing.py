"""Which move the game master makes. It goes by the hero's acts, and never by how they fare."""

from collections.abc import Iterator

from game.dungeon.roster import natives
from game.engine import events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm.effects import sendable
from game.gm.moves import landing
from game.packs.definitions import Move, Species
from game.packs.effects import Send
from game.packs.occasions import Occasion
from game.rules.time import ROUND
from game.world import flags
from game.world.state.floor import Floor, HeroAct, PendingMove
from game.world.world import World

_FOR_AN_ANSWER = 3
"""A move that answers an act done to somebody is this many times as likely."""


def hear(context: Context, happening: Happening) -> None:
    if happening.occasion is Occasion.ARRIVAL and context.world.underground:
        _remind(context)
    elif happening.occasion is Occasion.STANDING and isinstance(happening.about, Species):
        _greet(context, happening.about)
    elif happening.occasion is Occasion.ABSENCE:
        _change_the_mine(context)


def announce(context: Context) -> None:
    """The clock is full. If no move suits, it stays so."""
    world, state = context.world, context.state
    acts = [HeroAct(Occasion.TIME, state.depth)]
    acts += [
        act for act in state.gm_clock.acts if not act.monster or abs(act.depth - state.depth) < 2
    ]
    homeward = [HeroAct(Occasion.PRIZE, state.depth)] if world.homeward_bound else []
    options = list(_options(world, world.floor, homeward))
    options = [x for x in options if landing.would_work(world, x[0])] or [
        x for x in _options(world, world.floor, acts) if landing.would_work(world, x[0])
    ]
    if not options:
        return
    move, act, die, sides = _roll(context, options)
    state.gm_clock.filled = 0
    state.gm_clock.acts = [other for other in acts if other.monster and other != act]
    world.floor.move = PendingMove(
        move=move.id, act=act, steps=move.rounds * ROUND, origin=world.hero.pos
    )
    _foretell(context, world.floor.move, die, sides)


def _greet(context: Context, spokesman: Species) -> None:
    """A faction acts on what it feels about the hero, unless another has first (FOLK-5)."""
    world, standing = context.world, context.state.factions.standing[spokesman.faction or ""]
    act = HeroAct(Occasion.STANDING, context.state.depth, spokesman.id)
    options = [
        option
        for option in _options(world, world.floor, [act])
        if 0 < option[0].standing <= standing or standing <= option[0].standing < 0
        if landing.would_work(world, option[0])
    ]
    if options and not world.floor.move:
        strongest = max(abs(move.standing) for move, _ in options)
        move, act, die, sides = _roll(
            context, [x for x in options if abs(x[0].standing) == strongest]
        )
        world.floor.move = PendingMove(
            move=move.id, act=act, steps=move.rounds * ROUND, origin=world.hero.pos
        )
        _foretell(context, world.floor.move, die, sides)


def _remind(context: Context) -> None:
    """For a hero who comes back to a floor on which a move was left waiting."""
    pending = context.world.floor.move
    if pending and pending.act.cause is not Occasion.ABSENCE:
        pending.steps = context.world.content.moves[pending.move].rounds * ROUND
        pending.origin = context.world.hero.pos
        _foretell(context, pending, 0, 0)


def _foretell(context: Context, pending: PendingMove, die: int, sides: int) -> None:
    move, act = context.world.content.moves[pending.move], pending.act
    price = move.price * context.state.depth
    context.emit(
        events.MoveForetold(move.id, act.cause, act.monster, move.rounds, price, die, sides)
    )


def _change_the_mine(context: Context) -> None:
    """While the hero is in the village, on the deepest floor that has nothing waiting (CLOCK-3)."""
    world, state = context.world, context.state
    way_down = range(state.tally.deepest, max([1, *state.village.winches]) - 1, -1)
    floors = [state.floors[n] for n in way_down if n in state.floors and not state.floors[n].move]
    for floor in floors[:1] if world.mode.clock and not state.threat else ():
        if options := list(_options(world, floor, [HeroAct(Occasion.ABSENCE, floor.depth)])):
            move, act, die, sides = _roll(context, options)
            floor.move = PendingMove(move=move.id, act=act, steps=0, origin=floor.up)
            context.emit(events.MineChanged(move.id, floor.depth, die, sides))


def _options(world: World, floor: Floor, acts: list[HeroAct]) -> Iterator[tuple[Move, HeroAct]]:
    """Each move that could come, with the latest act that it would answer."""
    content = world.content
    kinds = natives(content, floor.depth, floor.region)
    for move in content.moves.values():
        if not (move.turns_up(floor.depth, floor.region) and flags.hold(world, move.given)):
            continue
        for act in (act for act in reversed(acts) if act.cause is move.when):
            concerned = [content.monsters[act.monster]] if act.monster else kinds
            if move.faction and all(kind.faction != move.faction for kind in concerned):
                continue
            sends = (effect for effect in move.effects if isinstance(effect, Send))
            if all(sendable(content, floor, x, act.monster, move.faction) for x in sends):
                yield move, act
                break


def _roll(context: Context, options: list[tuple[Move, HeroAct]]) -> tuple[Move, HeroAct, int, int]:
    """None comes twice in a run while another would do."""
    made = context.state.gm_clock.moves_made
    options = [option for option in options if option[0].id not in made] or options
    faces = [
        (move, act)
        for move, act in options
        for _ in range(move.weight * (_FOR_AN_ANSWER if act.monster else 1))
    ]
    die = context.dice.die("move", "gm")(len(faces))
    move, act = faces[die - 1]
    made.append(move.id)
    return move, act, die, len(faces)
