"""Working through the engine's requests, in order."""

from functools import singledispatch

from game.engine import blame, intents, powers, triggers
from game.engine.attack_setup import abilities
from game.engine.context import Context
from game.engine.events import Surrendered
from game.engine.requests import (
    Frightened,
    Getaway,
    Impact,
    Noise,
    NpcDied,
    OnHazard,
    Provoked,
    Request,
    Shaken,
    StandingChange,
    Summons,
    Swayed,
    Trapped,
    Triggered,
    Wounded,
)
from game.gm import awards, pressure, spawn
from game.gm.encounters import bargains, factions, hunting, morale, noticing, reaction
from game.packs.powers import Trigger
from game.rules.npcs import Reaction, Ruse
from game.world.creatures import Follower, Monster, Npc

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
    hunting.unmask(context, request.monster)
    if not (request.by and blame.is_ours(request.by)):
        hunting.wake(context, request.monster)
        return
    group = context.world.group(request.monster)
    bargains.void(context, request.monster)
    group.bloodied = True
    if group.surrendered and any(isinstance(event, Surrendered) for event in context.events):
        return  # The rest of the blow that made them yield is no treachery.
    reaction.provoke(context, request.monster, request.by, treachery=True)


@_settle.register
def _wounded(request: Wounded, context: Context) -> None:
    world, creature = context.world, request.creature
    if (
        isinstance(creature, Monster)
        and request.by is world.hero
        and world.floor.intent_of(creature)
    ):
        intents.break_off(context, creature)
        morale.shake(context, creature)
    triggers.fire(context, creature, Trigger.WOUNDED, request.by, request.damage_type)
    if isinstance(creature, Npc):
        morale.after_wound(context, creature)


@_settle.register
def _npc_died(request: NpcDied, context: Context) -> None:
    if isinstance(request.npc, Monster):
        awards.defeated(context, request.npc)
        spawn.leave_spoils(context, request.npc)
        factions.after_death(context, request.npc)
    elif isinstance(request.npc, Follower):
        awards.record_death(context, request.npc)
    for ability in abilities(context.world, request.npc, Trigger.DEATH, []):
        powers.use_ability(context, request.npc, ability, request.npc)
    morale.after_fall(context, request.npc)


@_settle.register
def _noise(request: Noise, context: Context) -> None:
    noticing.carry_noise(context, request)
    if request.alarm:
        pressure.make_noise(context)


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
    powers.trigger_tile(context, request.creature, request.came_from)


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


@_settle.register
def _impact(request: Impact, context: Context) -> None:
    powers.run_into(context, request)


@_settle.register
def _shaken(request: Shaken, context: Context) -> None:
    morale.shake(context, request.monster)


@_settle.register
def _triggered(request: Triggered, context: Context) -> None:
    triggers.fire(context, request.creature, request.on, request.other)
