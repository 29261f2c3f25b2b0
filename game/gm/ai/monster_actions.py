"""Which action a hunter takes, and against whom."""

from collections.abc import Callable, Iterable

from game.engine import events, weapons
from game.engine.actions import attacks, casting, shoving
from game.engine.attack_setup import abilities
from game.engine.context import Context, what
from game.engine.effects import powers
from game.engine.effects.footprints import caught, footprint
from game.engine.places import moving
from game.gm.ai import closing_in, npc_casting
from game.gm.npcs import hunting
from game.packs.definitions import Nature, Tactic
from game.packs.occasions import Occasion
from game.packs.powers import Ability, Shape, Target
from game.rules.time import ROUND
from game.world.floor_map import PARTY
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.sight import pinned, sees
from game.world.state.creatures import Creature, Monster
from game.world.state.items import Item
from game.world.world import World

MOST_INTENTS = 2
"""No more are wound up while this many are marked, so that a fight can be read."""

Action = Callable[[], None]


def act(context: Context, monster: Monster, *, has_moved: bool) -> bool:
    """False if nothing can be done from here."""
    world = context.world
    if world.helpless(monster) or monster not in world.hunters or world.floor.intent_of(monster):
        return False
    targets = hunting.prey(world, monster)
    action = targets and (
        _trick(context, monster, targets)
        or _melee(context, monster, targets, may_shove=not has_moved)
        or _shot(context, monster, targets)
    )
    action = action or _mischief(context, monster)
    if action:
        action()
    return bool(action)


def _in_view(world: World, monster: Monster, targets: list[Creature]) -> list[Creature]:
    """Nothing strikes from afar out of a tile that its target cannot see."""
    return [t for t in targets if sees(world, t, monster.pos) or world.traits(t).blind]


def _trick(context: Context, monster: Monster, targets: list[Creature]) -> Action | None:
    world = context.world
    targets = _in_view(world, monster, targets)
    for ability in abilities(world, monster, Occasion.ACTION, []):
        # What is wound up is meant for the hero, if the hero is within reach.
        order = sorted(targets, key=lambda t: ability.windup and t is not world.hero)
        target = next((t for t in order if _suits(world, monster, ability, t)), None)
        if target and powers.comes_off(context, monster, ability):
            return lambda: powers.use_ability(context, monster, ability, target)
    cast = npc_casting.choose(world, monster, targets) if targets else None
    return (lambda: casting.npc_attempt(context, monster, *cast)) if cast else None


def _suits(world: World, monster: Monster, ability: Ability, target: Creature) -> bool:
    away = distance(target.pos, monster.pos)
    at = monster.pos if ability.target is Target.SELF else target.pos
    if away > ability.range or not powers.would_work(world, ability, monster, at):
        return False
    if ability.windup and len(world.floor.intents) >= MOST_INTENTS:
        return False
    tiles = footprint(world, ability, monster.pos, at)
    if (
        ability.windup
        and away > ROUND
        and world.gives_chase(monster)
        and not _cuts_off(world, tiles)
    ):
        return False
    hit = caught(world, ability, monster, tiles)
    if ability.shape is Shape.CHARGE:
        return away > 1 and hit[:1] == [target] and not pinned(world, monster)
    careful = ability.windup and world.species(monster).nature is Nature.FOLK
    friends = (v for v in hit if v is not monster and world.allied(monster, v))
    return not (careful and powers.harmful(world.content, ability) and any(friends))


def _cuts_off(world: World, tiles: Iterable[Pos]) -> bool:
    """Whether a hero who ran on for home would end the go on one of them (STAKE-8)."""
    home, here = world.map.paths_to(world.floor.up, PARTY), world.hero.pos
    near = (pos for pos in tiles if distance(pos, here) <= ROUND)
    return any(home.steps(pos) <= max(0, home.steps(here) - ROUND) for pos in near)


def _melee(
    context: Context, monster: Monster, targets: list[Creature], *, may_shove: bool
) -> Action | None:
    world = context.world
    beside = [target for target in targets if distance(target.pos, monster.pos) == 1]
    if world.species(monster).tactic is Tactic.FLANK and world.hero in targets:
        if world.hero in beside:
            beside = [world.hero]
        elif closing_in.way_past(world, monster):
            return None
    if not beside:
        return None
    target = beside[context.die("target", monster)(len(beside)) - 1]
    if may_shove and would_shove(world, monster, target) and context.die("shove", monster)(2) == 1:
        return lambda: shoving.shove(context, monster, target)
    arm = weapons.melee_weapon(world, monster, target)
    return lambda: attacks.attack(context, monster, target, arm)


def would_shove(world: World, monster: Monster, target: Creature) -> bool:
    """Folk shove whoever has a hazard behind them, and a hireling who holds up their friends."""
    if world.species(monster).nature is not Nature.FOLK or not world.can_be_moved(target):
        return False
    if shoving.peril(world, monster, target):
        return True
    if target is world.hero or shoving.flight(world, monster, target).to == target.pos:
        return False
    idle = (m for m in world.hunters if all(distance(m.pos, p.pos) > 1 for p in world.party))
    return any(distance(friend.pos, monster.pos) == 1 for friend in idle)


def _shot(context: Context, monster: Monster, targets: list[Creature]) -> Action | None:
    """A light draws fire."""
    world = context.world
    if distance(targets[0].pos, monster.pos) == 1:
        return None
    for target in sorted(_in_view(world, monster, targets), key=lambda t: not weapons.burning(t)):
        if arm := weapons.ranged_weapon(world, monster, distance(target.pos, monster.pos)):
            if monster.unloaded:
                return lambda: _reload(context, monster)
            return lambda: attacks.attack(context, monster, target, arm)
    return None


def _reload(context: Context, monster: Monster) -> None:
    monster.unloaded = False
    context.show(monster, events.Reloaded(context.who(monster)))


def _mischief(context: Context, monster: Monster) -> Action | None:
    """With nobody in reach: stamp out a dropped flame, or shut a door behind the hero."""
    world, species = context.world, context.world.species(monster)
    for lying in world.floor.items if species.dark_vision else ():
        if lying.item.lit and distance(lying.pos, monster.pos) <= 1:
            return lambda: _stamp_out(context, monster, lying.item)
    door = _door_to_slam(world, monster) if species.nature is Nature.FOLK else None
    return (lambda: _slam(context, monster, door)) if door else None


def _stamp_out(context: Context, monster: Monster, flame: Item) -> None:
    context.show(monster, events.StampedOut(context.who(monster), what(flame)))
    flame.lit = False


def _door_to_slam(world: World, monster: Monster) -> Pos | None:
    """One that it does not need, once all its friends are on the hero's side of it."""
    if world.group(monster).once.slammed or not world.species(monster).opens_doors:
        return None
    room = world.floor.room_at(world.hero.pos)
    inside = room and all(room.holds(member.pos) for member in world.members(monster.group))
    doors = (pos for pos in neighbours(monster.pos) if inside and moving.can_close(world, pos))
    return next(doors, None)


def _slam(context: Context, monster: Monster, door: Pos) -> None:
    context.world.group(monster).once.slammed = True
    context.show(monster, events.DoorShut(context.who(monster)))
    moving.close(context.world, door)
