"""Working through the engine's requests, in order."""

from functools import singledispatch

from game.engine import powers
from game.engine.attack_setup import abilities
from game.engine.context import Context
from game.engine.requests import (
    Frightened,
    Getaway,
    Noise,
    NpcDied,
    OnHazard,
    Provoked,
    Request,
    StandingChange,
    Summons,
    Swayed,
    Trapped,
    Wounded,
)
from game.gm import awards, spawn
from game.gm.encounters import factions, hunting, morale, noticing, reaction
from game.packs.powers import Trigger
from game.rules.npcs import Reaction, Ruse
from game.world.creatures import Follower, Monster

MOST_REQUESTS = 500
"""Far above real use. It keeps a pack whose effects feed one another from hanging the game."""


def resolve_requests(context: Context) -> None:
    if not context.requests:
        return
    for _ in range(MOST_REQUESTS):
        if not context.requests or context.state.ending:
            break
        _settle(context.requests.popleft(), context)
    context.requests.clear()


@singledispatch
def _settle(request: Request, context: Context) -> None:
    raise NotImplementedError(type(request))


@_settle.register
def _provoked(request: Provoked, context: Context) -> None:
    if isinstance(request.by, Monster):
        hunting.wake(context, request.monster)
        return
    group = context.world.group(request.monster)
    group.bloodied = True
    reaction.provoke(context, request.monster, request.by, treachery=True)


@_settle.register
def _wounded(request: Wounded, context: Context) -> None:
    morale.after_wound(context, request.npc)


@_settle.register
def _npc_died(request: NpcDied, context: Context) -> None:
    if isinstance(request.npc, Monster):
        awards.defeated(context, request.npc)
        factions.after_death(context, request.npc)
    elif isinstance(request.npc, Follower):
        awards.record_death(context, request.npc)
    for ability in abilities(context.world, request.npc, Trigger.DEATH, []):
        powers.use_ability(context, request.npc, ability, request.npc)
    morale.after_fall(context, request.npc)


@_settle.register
def _noise(request: Noise, context: Context) -> None:
    noticing.carry_noise(context, request)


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
    morale.flee(request.thief)


@_settle.register
def _on_hazard(request: OnHazard, context: Context) -> None:
    powers.trigger_tile(context, request.creature)


@_settle.register
def _swayed(request: Swayed, context: Context) -> None:
    reaction.sway(context, request.monster, request.reaction)


@_settle.register
def _frightened(request: Frightened, context: Context) -> None:
    morale.frighten(context, request.npc, request.added)


@_settle.register
def _trapped(request: Trapped, context: Context) -> None:
    awards.outwit(context, [request.monster], Ruse.TRAPPED)


@_settle.register
def _standing(request: StandingChange, context: Context) -> None:
    factions.credit(context, request.faction, request.merit)
