"""Powers that have been wound up: breaking them off, and landing them (FIGHT-9)."""

from msgspec.structs import replace

from game.engine import blame, events
from game.engine.context import Context
from game.engine.effects import powers
from game.engine.effects.footprints import marked, victims
from game.engine.effects.handlers import EffectContext
from game.engine.requests import Shaken
from game.rules.time import ROUND
from game.world.grid.geometry import Pos
from game.world.sight import hero_sees
from game.world.state.creatures import HUNTING, Creature, Delay, Monster
from game.world.state.floor import Intent
from game.world.world import World


def warn_hero(world: World) -> None:
    """The hero is about to choose. What has been announced falls due, if a whole go lies ahead."""
    fight = world.state.fight
    for intent in world.floor.intents if world.underground else ():
        if intent.steps is None and not (fight and (fight.stepped or fight.hastened)):
            intent.steps = ROUND


def threatened(world: World, creature: Creature) -> set[Pos]:
    """The marked tiles on which something would fall on this creature."""
    tiles: set[Pos] = set()
    for intent in world.floor.intents:
        _, power = world.content.windups[intent.power]
        own_side = bool(intent.kind) == isinstance(creature, Monster)
        if powers.reaches_out(power) and not (power.spares and own_side):
            tiles.update(marked(world, intent))
    return tiles


def break_off(context: Context, monster: Monster) -> None:
    if intent := context.world.floor.intent_of(monster):
        name, _ = context.world.content.windups[intent.power]
        context.show(monster, events.BrokenOff(context.who(monster), name))
        _spend(context.world, intent, monster)


def _spend(world: World, intent: Intent, owner: Creature) -> None:
    """An action takes its owner two goes, however it ends."""
    world.floor.intents.remove(intent)
    if intent.bound and isinstance(owner, Monster) and not intent.held:
        owner.mind.lose_goes(1, Delay.RECOVERING)


def review(context: Context) -> None:
    """An action is lost if its owner has fallen, been moved or stunned, or stopped hunting."""
    world = context.world
    for intent in [intent for intent in world.floor.intents if intent.bound]:
        owner = _owner(world, intent)
        if not isinstance(owner, Monster):
            world.floor.intents.remove(intent)
        elif owner.pos != intent.origin or not _able(world, owner):
            break_off(context, owner)


def _able(world: World, monster: Monster) -> bool:
    traits = world.traits(monster)
    out_of_it = traits.helpless or traits.charmed or traits.afraid or monster.mind.delay
    return monster.mind.mood is HUNTING and not out_of_it


def land_next(context: Context) -> bool:
    """Land one that the hero has had a go to answer. False if there is none."""
    world = context.world
    review(context)
    intent = next((x for x in world.floor.intents if x.steps is not None and x.steps <= 0), None)
    if intent is None or context.state.cut_short:
        return False
    name, power = world.content.windups[intent.power]
    tiles, owner = marked(world, intent), _owner(world, intent) or _stand_in(world, intent)
    hit = victims(world, power, owner, tiles)
    who = events.Who(owner.id, intent.kind, owner.name) if intent.bound else None
    if any(hero_sees(world, pos) for pos in (intent.origin, *tiles)):
        context.emit(events.Landed(who, name, not hit and powers.harmful(world.content, power)))
    _spend(world, intent, owner)
    working = EffectContext(
        context,
        owner,
        intent.cause,
        intent.at,
        intent.x,
        by_hazard=intent.by_hazard,
        origin=intent.origin,
        setter=blame.for_ground(world, intent.origin),
    )
    powers.land(working, power, tiles)
    own_side = [v for v in hit if isinstance(v, Monster) and intent.kind and not intent.by_hazard]
    if own_side and powers.harmful(world.content, power):
        context.requests.append(Shaken(own_side[0]))
    return True


def _owner(world: World, intent: Intent) -> Creature | None:
    return next((c for c in (*world.party, *world.monsters) if c.id == intent.owner), None)


def _stand_in(world: World, intent: Intent) -> Creature:
    """For an owner who is gone. It is on the same side, and nothing can happen to it."""
    if not intent.kind:
        return replace(world.hero, pos=intent.origin, dead=True)
    return Monster(
        id=intent.owner,
        roller="gone",
        kind=intent.kind,
        skill=0,
        group=0,
        pos=intent.origin,
        dead=True,
    )
