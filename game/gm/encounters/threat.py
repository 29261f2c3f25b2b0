"""The one company that dogs the hero, in a mode of encounters (THREAT-1, THREAT-2)."""

from game.engine import events
from game.engine.context import Context
from game.engine.effects import powers
from game.engine.effects.handlers import EffectContext
from game.engine.happenings import Happening
from game.gm.encounters import changing_later_rooms
from game.packs.definitions import CompanyMember, Mode, Move
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.world.state.encounters import Phase
from game.world.state.rivals import Threat
from game.world.world import World

MOVES_FOR_A_BARGAIN = 2


def pick(seed: str, mode: Mode) -> Threat | None:
    if not (mode.encounters and mode.rivals):
        return None
    stream = Stream(seed, "companies")
    return Threat(company=stream.choice(mode.rivals), first=stream.between(0, 11))


def next_move(world: World, threat: Threat) -> Move | None:
    """With none, it would hire one more for the way out. That is all that is left at the end."""
    companies, last = world.content.companies, world.state.floors.get(world.mode.floors)
    if last and all(staging.phase is not Phase.UNMET for staging in last.stagings):
        return None
    anybodys = [name for rival in world.mode.rivals for name in companies[rival].moves]
    moves = companies[threat.company].moves or anybodys
    return world.content.moves[moves[(threat.first + threat.moves) % len(moves)]] if moves else None


def advance(context: Context, threat: Threat) -> None:
    """After each command. A full clock waits for the end of a fight."""
    state = context.state
    if 0 < context.world.mode.clock <= state.gm_clock.filled and not state.fight:
        state.gm_clock.filled = 0
        _make_move(context, threat)


def _make_move(context: Context, threat: Threat) -> None:
    hero, move = context.world.hero, next_move(context.world, threat)
    threat.moves += 1
    context.emit(events.ThreatMoved(threat.company, move.id if move else ""))
    if move is None:
        threat.hire(1)
        return
    context.occur(Occasion.MOVE, hero, about=move)
    worked = EffectContext(context, hero, move.id, hero.pos, by_hazard=True)
    worked.move = move
    powers.invoke(worked, move.power)


def send_a_scout(context: Context) -> bool:
    """A wanderer joins the next encounter, if there is one and the floor has any left."""
    if context.world.homeward_bound or not (
        ahead := changing_later_rooms.next_encounter(context.world)
    ):
        return False
    some = bool(ahead[0].wanderers)
    changing_later_rooms.reinforce(context, *ahead, scout=True)
    return some


def hear(context: Context, happening: Happening) -> None:
    state, who = context.state, happening.who
    if (threat := state.threat) is None:
        return
    if happening.occasion in (Occasion.REST, Occasion.ABSENCE) and state.tally.deepest:
        _make_move(context, threat)
    elif happening.occasion is Occasion.BARGAIN and getattr(happening.other, "keeper", False):
        for _ in range(MOVES_FOR_A_BARGAIN):
            _make_move(context, threat)
    elif happening.occasion is Occasion.DEATH and who and who.id in threat.lent:
        threat.fallen.append(threat.lent[who.id])


def survivors(world: World, threat: Threat) -> list[CompanyMember]:
    members = world.content.companies[threat.company].members
    return [member for place, member in enumerate(members) if place not in threat.fallen]
