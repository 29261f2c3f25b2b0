"""Working through the engine's requests, and all that has happened, in order."""

from functools import singledispatch

from game.engine import blame
from game.engine.context import Context
from game.engine.effects import powers
from game.engine.happenings import Happening
from game.engine.requests import (
    Frightened,
    Getaway,
    Impact,
    Noise,
    OnHazard,
    Provoked,
    Request,
    Shaken,
    StacksFull,
    StandingChange,
    Summons,
    Swayed,
    Trapped,
)
from game.gm import experience, listeners, spawn
from game.gm.encounters import fuses
from game.gm.npcs import bargains, factions, hunting, morale, noticing, reaction
from game.packs.occasions import Occasion
from game.rules.npcs import Reaction, Ruse

MOST_REQUESTS = 500
"""Far above real use. It keeps a pack whose effects feed one another from hanging the game."""


def resolve_requests(context: Context) -> None:
    if not context.requests:
        return
    for _ in range(MOST_REQUESTS):
        if not context.requests:
            break
        if isinstance(request := context.requests.popleft(), Happening):
            listeners.tell(context, request)
        elif not context.state.ending:
            _settle(request, context)
    context.requests.clear()


@singledispatch
def _settle(request: Request, context: Context) -> None:
    raise NotImplementedError(type(request))


@_settle.register
def _provoked(request: Provoked, context: Context) -> None:
    hunting.unmask(context, request.monster)
    if not (request.by and blame.is_ours(request.by)):
        hunting.wake(context, request.monster)
        return
    fuses.disturb(context, request.monster)
    group = context.world.group(request.monster)
    bargains.void(context, request.monster)
    group.bloodied = True
    if group.nerve.surrendered and context.has(Occasion.SURRENDER):
        return  # The rest of the blow that made them yield is no treachery.
    reaction.provoke(context, request.monster, request.by, treachery=True)


@_settle.register
def _noise(request: Noise, context: Context) -> None:
    noticing.carry_noise(context, request)
    if request.alarm:
        context.occur(Occasion.NOISE, context.world.hero)


@_settle.register
def _summons(request: Summons, context: Context) -> None:
    if not request.hostile:
        spawn.summon_allies(context, request)
        return
    for monster in spawn.summon(context, request):
        context.world.group(monster).reaction = Reaction.HOSTILE
        hunting.start_hunt(context, monster, context.world.hero.pos)


@_settle.register
def _getaway(request: Getaway, context: Context) -> None:
    morale.flee(context, request.thief)


@_settle.register
def _on_hazard(request: OnHazard, context: Context) -> None:
    powers.trigger_tile(context, request.creature, request.came_from)


@_settle.register
def _swayed(request: Swayed, context: Context) -> None:
    reaction.sway(context, request.monster, request.reaction)


@_settle.register
def _frightened(request: Frightened, context: Context) -> None:
    morale.frighten(context, request.npc, request.added)


@_settle.register
def _trapped(request: Trapped, context: Context) -> None:
    experience.outwit(context, [request.monster], Ruse.TRAPPED)


@_settle.register
def _standing(request: StandingChange, context: Context) -> None:
    factions.credit(context, request.faction, request.merit)


@_settle.register
def _impact(request: Impact, context: Context) -> None:
    powers.run_into(context, request)


@_settle.register
def _shaken(request: Shaken, context: Context) -> None:
    morale.shake(context, request.monster)


@_settle.register
def _stacks_full(request: StacksFull, context: Context) -> None:
    powers.overflow(context, request)
