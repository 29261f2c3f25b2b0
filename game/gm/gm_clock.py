"""The game master's open clock, and the acts that its next move may answer (CLOCK-1)."""

from game.engine import blame, events
from game.engine.context import Context
from game.engine.happenings import Happening
from game.gm import errands
from game.packs.definitions import Nature
from game.packs.occasions import DONE_TO_SOMEBODY, Occasion
from game.world.state.creatures import Monster
from game.world.state.errands import Patron
from game.world.state.floor import HeroAct
from game.world.world import World

FOR_A_REST = 3
LOUD_ROUND = 3
"""A fight is a noise once it reaches this round."""

_NOT_DEEDS = (Occasion.TIME, Occasion.STANDING, Occasion.ABSENCE)
"""The first always holds, and the others are answered at once."""
_FORGOTTEN_BY_BEASTS = (
    Occasion.ROUT,
    Occasion.KILL,
    Occasion.THEFT,
    Occasion.LIE,
    Occasion.KINDNESS,
)


def hear(context: Context, happening: Happening) -> None:
    world = context.world
    match happening.occasion:
        case Occasion.FLAME | Occasion.GLOOM:
            _fill(context, Occasion.TIME, 1)
            _give_rivals_time(world, 1)
        case Occasion.REST if not world.state.threat:
            _fill(context, Occasion.REST, FOR_A_REST)
            _give_rivals_time(world, FOR_A_REST)
        case Occasion.FAILED if errands.settled(happening, Patron.ENCOUNTER, Occasion.FAILED):
            _fill(context, Occasion.FAILED, 1)
        case Occasion.PRIZE if not world.state.threat:
            _fill(context, Occasion.PRIZE, world.mode.clock)
        case Occasion.NOISE if happening is context.first[Occasion.NOISE]:
            # However much is made at one go, it counts once.
            if world.floor.move:
                world.floor.move.quiet = False
            _fill(context, Occasion.NOISE, 1)
    for word in happening.words if world.mode.clock and not world.state.threat else ():
        if word in world.content.answered_by_moves and word not in _NOT_DEEDS:
            _note(world, word, happening)


def _fill(context: Context, cause: Occasion, amount: int) -> None:
    state, size = context.state, context.world.mode.clock
    if state.gm_clock.filled < size and not (state.threat and context.world.homeward_bound):
        state.gm_clock.filled = min(size, state.gm_clock.filled + amount)
        context.emit(events.ClockFilled(cause, state.gm_clock.filled, size))


def _note(world: World, cause: Occasion, happening: Happening) -> None:
    """Only what the party did. Rivals and named foes settle their own scores."""
    other, kind = happening.other, ""
    if cause in DONE_TO_SOMEBODY:
        if (
            not isinstance(other, Monster)
            or other.name
            or (species := world.species(other)).is_named
        ):
            return
        if species.nature is not Nature.FOLK and cause in _FORGOTTEN_BY_BEASTS:
            return
        kind = species.id
    act = HeroAct(cause, happening.depth, kind)
    if blame.is_ours(happening.who) and act not in world.state.gm_clock.acts:
        world.state.gm_clock.acts.append(act)


def _give_rivals_time(world: World, turns: int) -> None:
    """They dare the last floor only while the hero is close behind (RIVAL-2)."""
    rivals, last = world.state.rivals, world.mode.floors
    if rivals and (rivals.depth < last or world.state.depth >= last - 1):
        rivals.turns += turns
