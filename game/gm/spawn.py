"""Bringing monsters onto the floor in play."""

from itertools import islice

from game.engine import events
from game.engine.context import Context, what
from game.engine.happenings import Happening
from game.engine.requests import Summons
from game.packs.definitions import Species, System
from game.packs.occasions import Occasion
from game.rules.chance import Stream
from game.rules.npcs import Reaction
from game.rules.time import ROUND
from game.world import make
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos, bearing
from game.world.grid.masks import tiles_of
from game.world.state.creatures import IDLE, ROAMING, Monster, Role
from game.world.state.floor import FloorItem
from game.world.world import World

MOST_MONSTERS = 80
_MOST_FOLLOWERS = 14
_NEAREST_ENTRY = 10
_ENTRIES = 60


def wanderers(context: Context) -> bool:
    """The floor's next wanderers enter out of sight and are heard (TIME-2). They are finite."""
    world = context.world
    if not world.floor.wanderers:
        return False
    species = world.content.monsters[world.floor.wanderers[0]]
    if (entry := entry_for(context, species)) is None:
        return False
    world.floor.wanderers.pop(0)
    wander_in(context, species, entry, f"{world.floor.depth}.w{len(world.floor.wanderers)}")
    return True


def prize_hunters(context: Context) -> None:
    """One band for each floor, which comes from the way out and always knows where the prize is."""
    world = context.world
    kinds = Stream(world.state.seed, "pursuers").shuffled(world.mode.pursuers)
    species = world.content.monsters[kinds[world.floor.depth % len(kinds)]]
    for monster in wander_in(context, species, world.floor.up, f"{world.floor.depth}.p"):
        world.group(monster).reaction, world.group(monster).pursuing = Reaction.HOSTILE, True


def wander_in(context: Context, species: Species, entry: Pos, roller: str) -> list[Monster]:
    """They are heard, and make for where the hero is now."""
    hero = context.world.hero
    band = settle(context, species, entry, roller)
    for monster in band:
        monster.mind.mood, monster.mind.goal = ROAMING, hero.pos
        monster.mind.home, monster.mind.heard = hero.pos, True
    context.emit(events.Heard(species.id, bearing(hero.pos, entry)))
    return band


def settle(context: Context, species: Species, near: Pos, roller: str) -> list[Monster]:
    """A waking group, out of the hero's sight."""
    world = context.world
    members = make.roster(world.content, species, context.die("group"))
    members = members[: max(0, MOST_MONSTERS - len(world.monsters))]
    hidden = ~world.map.view_from(world.hero.pos)
    places = (pos for pos in islice(world.room_around(near, Gait.HANDS), 200) if hidden[pos])
    return _enter(context, list(zip(members, places, strict=False)), roller)


def entry_for(context: Context, species: Species) -> Pos | None:
    """A tile out of sight, some way off, from which they can walk to the hero if there is one."""
    world, floor_map = context.world, context.world.map
    allowed = (
        floor_map.passable[Gait.PAWS] & ~floor_map.hazards & ~floor_map.view_from(world.hero.pos)
    )
    for way in (_gait(species), Gait.PARTY):
        paths = floor_map.paths_to(world.hero.pos, way).whole
        tiles = [pos for pos in tiles_of(allowed) if paths.reaches(pos)]
        far = sorted((pos for pos in tiles if paths.steps(pos) >= _NEAREST_ENTRY), key=paths.cost)
        if far := [p for p in far[:_ENTRIES] if not (world.creature_at(p) or world.is_held(p))]:
            return far[context.die("entry")(len(far)) - 1]
    return None


def as_summoned(world: World, monster: Monster) -> None:
    """It gives no XP and has no counted tricks, so that it cannot be farmed or multiply."""
    monster.paid = monster.summoned = True
    monster.used = {x.id: x.uses for x in world.species(monster).abilities if x.uses}
    monster.spells = []


def summon(context: Context, summons: Summons) -> list[Monster]:
    world = context.world
    species = world.content.monsters[summons.monster]
    count = min(summons.count, max(0, MOST_MONSTERS - len(world.monsters)))
    places = islice(world.room_around(summons.pos, _gait(species)), count)
    arrivals = _enter(context, [(species, pos) for pos in places], f"{summons.caller.roller}.s")
    for monster in arrivals:
        as_summoned(world, monster)
        monster.mind.heard = True
    if arrivals:
        context.show(summons.caller, events.Summoned(species.id, len(arrivals)))
    return arrivals


def summon_allies(context: Context, summons: Summons) -> None:
    world, state = context.world, context.state
    species = world.content.monsters[summons.monster]
    count = min(summons.count, max(0, _MOST_FOLLOWERS - len(state.followers)))
    places = list(islice(world.room_around(summons.pos, Gait.PARTY), count))
    for pos in places:
        ally = make.follower(state, species, Role.PET, f"{summons.caller.roller}.s")
        ally.pos, ally.fades = pos, state.clock + max(1, summons.rounds) * ROUND
        state.followers.append(ally)
    if places:
        context.emit(events.Summoned(species.id, len(places)))


def hear(context: Context, happening: Happening) -> None:
    if happening.occasion is Occasion.DEATH and isinstance(happening.who, Monster):
        _leave_spoils(context, happening.who)


def _leave_spoils(context: Context, monster: Monster) -> None:
    """Its ``drops``. The summoned have none, so that a summoner cannot be farmed."""
    world, die = context.world, context.die("drops", monster)
    for spoil in () if monster.summoned else world.species(monster).drops:
        token = world.content.items[spoil.item].token_of
        if die(100) <= spoil.chance and (not token or System.STORIES in world.mode.systems):
            item = make.find(context.state, world.content, world.content.items[spoil.item], die)
            world.floor.items.append(FloorItem(monster.pos, item))
            context.show(monster, events.Dropped(context.who(monster), what(item), forced=False))


def fade_allies(context: Context) -> None:
    state = context.state
    for ally in [f for f in state.followers if f.fades is not None and f.fades <= state.clock]:
        context.emit(events.Faded(context.who(ally)))
        state.followers.remove(ally)
        ally.dead = True


def admit_pursuers(context: Context) -> None:
    world = context.world
    for pursuer in [p for p in world.floor.pursuers if p.arrives <= context.state.clock]:
        monster = pursuer.monster
        if pos := next(world.room_around(pursuer.stairs, world.gait(monster)), None):
            world.floor.pursuers.remove(pursuer)
            monster.pos = monster.mind.home = monster.mind.goal = pos
            monster.mind.mood = IDLE if world.peaceful(monster) else monster.mind.mood
            world.floor.monsters.append(monster)
            context.emit(events.Followed(context.who(monster)))


def _enter(context: Context, members: list[tuple[Species, Pos]], roller: str) -> list[Monster]:
    monsters = make.group(context.state, context.world.content, members, IDLE, roller)
    for monster in monsters:
        monster.mind.masked = False
    context.world.floor.monsters += monsters
    return monsters


def _gait(species: Species) -> Gait:
    return Gait.HANDS if species.opens_doors else Gait.PAWS
