"""Working through the engine's requests, in order."""

from typing import assert_never

from game.engine.requests import Fell, Getaway, Noise, Provoked, Request, Summons, Wounded
from game.engine.scene import Scene
from game.gm import awards, hunt, morale, notice, reaction, spawn
from game.rules.npcs import Reaction
from game.world.things import Follower, Monster

MOST_REQUESTS = 200
"""Far above real use. It keeps a pack whose effects feed one another from hanging the game."""


def settle(scene: Scene) -> None:
    for _ in range(MOST_REQUESTS):
        if not scene.requests or scene.state.ending:
            break
        _settle(scene, scene.requests.popleft())
    scene.requests.clear()


def _settle(scene: Scene, request: Request) -> None:
    match request:
        case Provoked(monster, by):
            reaction.provoke(scene, monster, by)
        case Wounded(npc):
            morale.after_wound(scene, npc)
        case Fell(npc):
            if isinstance(npc, Monster):
                awards.defeated(scene, npc)
            elif isinstance(npc, Follower):
                awards.mourn(scene, npc)
            morale.after_fall(scene, npc)
        case Noise():
            notice.carry_noise(scene, request)
        case Summons():
            for monster in spawn.summon(scene, request):
                scene.world.group(monster).reaction = Reaction.HOSTILE
                hunt.raise_group(scene, monster, scene.world.hero.pos)
        case Getaway(thief):
            morale.flee(thief)
        case _:
            assert_never(request)
