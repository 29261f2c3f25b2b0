"""Working through the engine's requests, in order."""

from functools import singledispatch

from game.engine import powers
from game.engine.circumstances import abilities
from game.engine.requests import (
    Fell,
    Footfall,
    Frightened,
    Getaway,
    Noise,
    Provoked,
    Repute,
    Request,
    Summons,
    Swayed,
    Trapped,
    Wounded,
)
from game.engine.scene import Scene
from game.gm import awards, factions, hunt, morale, notice, reaction, spawn
from game.packs.powers import Trigger
from game.rules.npcs import Reaction, Ruse
from game.world.things import Follower, Monster

MOST_REQUESTS = 500
"""Far above real use. It keeps a pack whose effects feed one another from hanging the game."""


def settle(scene: Scene) -> None:
    if not scene.requests:
        return
    for _ in range(MOST_REQUESTS):
        if not scene.requests or scene.state.ending:
            break
        _settle(scene.requests.popleft(), scene)
    scene.requests.clear()


@singledispatch
def _settle(request: Request, scene: Scene) -> None:
    raise NotImplementedError(type(request))


@_settle.register
def _provoked(request: Provoked, scene: Scene) -> None:
    if isinstance(request.by, Monster):
        hunt.wake(scene, request.monster)
        return
    group = scene.world.group(request.monster)
    group.bloodied = True
    reaction.provoke(scene, request.monster, request.by, treachery=True)


@_settle.register
def _wounded(request: Wounded, scene: Scene) -> None:
    morale.after_wound(scene, request.npc)


@_settle.register
def _fell(request: Fell, scene: Scene) -> None:
    if isinstance(request.npc, Monster):
        awards.defeated(scene, request.npc)
        factions.after_death(scene, request.npc)
    elif isinstance(request.npc, Follower):
        awards.mourn(scene, request.npc)
    for ability in abilities(scene.world, request.npc, Trigger.DEATH, []):
        powers.use_ability(scene, request.npc, ability, request.npc)
    morale.after_fall(scene, request.npc)


@_settle.register
def _noise(request: Noise, scene: Scene) -> None:
    notice.carry_noise(scene, request)


@_settle.register
def _summons(request: Summons, scene: Scene) -> None:
    if not request.hostile:
        spawn.summon_allies(scene, request)
        return
    for monster in spawn.summon(scene, request):
        scene.world.group(monster).reaction = Reaction.HOSTILE
        hunt.raise_group(scene, monster, scene.world.hero.pos)


@_settle.register
def _getaway(request: Getaway, scene: Scene) -> None:
    morale.flee(request.thief)


@_settle.register
def _footfall(request: Footfall, scene: Scene) -> None:
    powers.spring(scene, request.creature)


@_settle.register
def _swayed(request: Swayed, scene: Scene) -> None:
    reaction.sway(scene, request.monster, request.reaction)


@_settle.register
def _frightened(request: Frightened, scene: Scene) -> None:
    morale.frighten(scene, request.npc, request.added)


@_settle.register
def _trapped(request: Trapped, scene: Scene) -> None:
    awards.outwit(scene, [request.monster], Ruse.TRAPPED)


@_settle.register
def _repute(request: Repute, scene: Scene) -> None:
    factions.credit(scene, request.faction, request.merit)
