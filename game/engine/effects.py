"""Carrying out the effects of ``packs.effects``: one handler for each."""

from functools import singledispatch

from msgspec import Struct

from game.engine import carrying, events, ground, hands, harm, light, moving, revealing
from game.engine.requests import (
    Frightened,
    Getaway,
    Noise,
    Provoked,
    Repute,
    Summons,
    Swayed,
    Trapped,
)
from game.engine.scene import Scene, what
from game.packs import effects
from game.packs.definitions import Nature
from game.rules.combat import MOST_BLOWS
from game.rules.dice import Dice
from game.world import make
from game.world.geometry import Pos, bearing
from game.world.paths import spread
from game.world.things import ASLEEP, FLEEING, Creature, Hero, Monster, Npc
from game.world.world import World


class Working(Struct):
    """A power under way, aimed ``at`` a tile. ``cause`` is the id to blame, ``x`` a spell's X.

    When it is worked ``by_hazard``, its ``source`` is only whoever set it off.
    """

    scene: Scene
    source: Creature
    cause: str
    at: Pos
    x: int = 0
    halved: bool = False
    by_hazard: bool = False

    def roll(self, dice: Dice) -> int:
        return dice.roll(self.scene.die("effect", self.source), self.x)


def would_affect(effect: effects.BaseEffect, world: World, target: Creature) -> bool:
    """Whether an effect would do anything to its target."""
    if target.dead or not effect.facts.can_be_idle:
        return not target.dead
    match effect:
        case effects.Heal():
            return target.wounds > 0
        case effects.Inflict(condition=condition):
            return condition not in target.conditions
        case effects.Soothe():
            return isinstance(target, Hero) and target.stress > 0
        case effects.Corrode():
            return world.armor(target) > 0
        case effects.Mend():
            dented = world.armor(target) < world.full_armor(target)
            return dented or any(item.worn for item in target.pack)
        case effects.Douse():
            return hands.burning(target) is not None
        case effects.Identify():
            return any(item.secret for item in target.pack)
        case effects.Cure():
            return bool(_curable(effect, world, target)) or _drained(effect, target)
    raise NotImplementedError(type(effect))


def would_affect_place(
    effect: effects.PlaceEffect, world: World, user: Creature, at: Pos, tiles: list[Pos]
) -> bool:
    """Whether an effect that is aimed ``at`` a tile, and reaches these, would do anything."""
    if not effect.facts.can_be_idle:
        return True
    match effect:
        case effects.Alter():
            return bool(ground.alterable(world, effect, tiles))
        case effects.Blink():
            return moving.can_stand(world, user, at)
    raise NotImplementedError(type(effect))


@singledispatch
def apply(effect: effects.BaseEffect, working: Working, target: Creature) -> None:
    raise NotImplementedError(type(effect))


@singledispatch
def apply_to_place(effect: effects.PlaceEffect, working: Working, tiles: list[Pos]) -> None:
    raise NotImplementedError(type(effect))


@apply.register
def _damage(effect: effects.Damage, working: Working, target: Creature) -> None:
    scene = working.scene
    if effect.fire and scene.world.traits(target).fireproof:
        scene.show(target, events.Unaffected(scene.who(target)))
        return
    for _ in range(min(MOST_BLOWS, working.roll(effect.times))):
        amount = working.roll(effect.amount) // (2 if working.halved else 1)
        harm.hurt(scene, target, amount, working.cause, direct=effect.direct)


@apply.register
def _heal(effect: effects.Heal, working: Working, target: Creature) -> None:
    amount = min(target.wounds, working.roll(effect.amount))
    target.wounds -= amount
    if amount:
        working.scene.show(target, events.Healed(working.scene.who(target), amount))


@apply.register
def _inflict(effect: effects.Inflict, working: Working, target: Creature) -> None:
    # A condition is never renewed while it lasts, so that nobody is held helpless for good.
    if effect.condition in target.conditions:
        return
    scene, rounds = working.scene, max(1, working.roll(effect.rounds))
    # The go that is under way counts down too, and must not be one of the user's own rounds.
    own_go = target is working.source and not working.by_hazard and scene.state.fight is not None
    target.conditions[effect.condition] = rounds + own_go
    scene.show(target, events.Afflicted(scene.who(target), effect.condition, rounds))
    lulls = scene.world.content.conditions[effect.condition].lulls
    if lulls and isinstance(target, Monster) and target.mind.mood is not FLEEING:
        target.mind.mood, target.mind.aware = ASLEEP, False
    carrying.shed(scene, target)


def _curable(effect: effects.Cure, world: World, target: Creature) -> list[str]:
    if effect.conditions:
        return [name for name in target.conditions if name in effect.conditions]
    return [name for name in target.conditions if world.content.conditions[name].harmful]


def _drained(effect: effects.Cure, target: Creature) -> bool:
    return not effect.conditions and isinstance(target, Hero | Npc) and bool(target.drained)


@apply.register
def _cure(effect: effects.Cure, working: Working, target: Creature) -> None:
    scene = working.scene
    for name in _curable(effect, scene.world, target):
        harm.lift(scene, target, name)
    if _drained(effect, target):
        scene.show(target, events.Restored(scene.who(target)))
        if isinstance(target, Hero):
            target.drained = {}
        elif isinstance(target, Npc):
            target.drained = 0


@apply.register
def _drain(effect: effects.Drain, working: Working, target: Creature) -> None:
    scene = working.scene
    if isinstance(target, Hero):
        target.drained[effect.attribute] = target.drained.get(effect.attribute, 0) + effect.amount
    elif isinstance(target, Npc):
        target.drained += effect.amount
    scene.show(target, events.Drained(scene.who(target), effect.attribute, effect.amount))
    carrying.shed(scene, target)
    if target.score(effect.attribute) < 0:
        harm.kill(scene, target, working.cause)


@apply.register
def _stress(effect: effects.Stress, working: Working, target: Creature) -> None:
    if isinstance(target, Hero):  # ROLL-4
        amount = working.roll(effect.amount)
        target.stress += amount
        working.scene.emit(events.Stressed(working.scene.who(target), amount))
        carrying.shed(working.scene, target)


@apply.register
def _soothe(effect: effects.Soothe, working: Working, target: Creature) -> None:
    if isinstance(target, Hero) and (amount := min(target.stress, working.roll(effect.amount))):
        target.stress -= amount
        working.scene.emit(events.Soothed(working.scene.who(target), amount))


@apply.register
def _corrode(effect: effects.Corrode, working: Working, target: Creature) -> None:
    scene = working.scene
    if amount := min(scene.world.armor(target), working.roll(effect.amount)):
        harm.dent(target, amount)
        scene.show(target, events.Corroded(scene.who(target), amount))


@apply.register
def _mend(effect: effects.Mend, working: Working, target: Creature) -> None:
    scene, world = working.scene, working.scene.world
    if would_affect(effect, world, target):
        dents = world.full_armor(target) - world.armor(target)
        harm.dent(target, -min(dents, working.roll(effect.amount)))
        for item in target.pack:
            item.worn = False
        scene.show(target, events.Mended(scene.who(target)))


@apply.register
def _douse(effect: effects.Douse, working: Working, target: Creature) -> None:
    if flame := hands.burning(target):
        light.burn_out(working.scene, target, flame)


@apply.register
def _steal(effect: effects.Steal, working: Working, target: Creature) -> None:
    scene, thief, world = working.scene, working.source, working.scene.world
    loose = carrying.loose_items(world, target)
    if loose and not thief.dead and thief is not target:
        item = max(loose, key=world.worth)
        target.remove(item)
        thief.pack.append(item)
        scene.emit(events.Robbed(scene.who(thief), scene.who(target), what(item)))
        if isinstance(thief, Monster):
            scene.requests.append(Getaway(thief))
        else:
            carrying.shed(scene, thief)


@apply.register
def _fumble(effect: effects.Fumble, working: Working, target: Creature) -> None:
    scene = working.scene
    arm = hands.ranged_arm(scene.world, target) if isinstance(target, Monster) else None
    arm = arm or hands.melee_arm(scene.world, target)
    if weapon := target.item(arm.item):
        weapon.personal = False
        carrying.drop(scene, target, weapon)
    elif arm.made and isinstance(target, Npc) and arm.attack not in target.worn:
        target.worn.append(arm.attack)
        scene.show(target, events.WeaponWorn(scene.who(target), arm.name))


@apply.register
def _swap(effect: effects.Swap, working: Working, target: Creature) -> None:
    scene, user = working.scene, working.source
    if target is not user and not user.dead:
        scene.show(target, events.Displaced(scene.who(target), shoved=False))
        moving.step(scene, user, target.pos)


@apply.register
def _scatter(effect: effects.Scatter, working: Working, target: Creature) -> None:
    scene, world = working.scene, working.scene.world
    passable = world.level.passable[world.gait(target)]
    around = spread(target.pos, lambda pos: bool(passable[pos]), working.roll(effect.steps))
    tiles = [
        p for p, _ in around if moving.can_stand(world, target, p) and not world.level.hazards[p]
    ]
    if farthest := tiles[-8:]:
        scene.show(target, events.Displaced(scene.who(target), shoved=False))
        moving.put(scene, target, farthest[scene.die("effect", working.source)(len(farthest)) - 1])


@apply.register
def _shove(effect: effects.Shove, working: Working, target: Creature) -> None:
    """It stops at a wall, at another creature, or on the first hazard."""
    scene, world, start = working.scene, working.scene.world, target.pos
    origin = working.source.pos if working.source is not target else working.at
    direction = bearing(start, origin) if effect.pull else bearing(origin, start)
    pos, who = start, scene.who(target)
    for _ in range(working.roll(effect.tiles) if origin != start else 0):
        if not moving.can_stand(world, target, direction.of(pos)):
            break
        if world.level.hazards[pos := direction.of(pos)]:
            break
    if pos != start:
        scene.show(target, events.Displaced(who, shoved=True))
        moving.put(scene, target, pos)


@apply.register
def _sway(effect: effects.Sway, working: Working, target: Creature) -> None:
    scene = working.scene
    if isinstance(target, Monster) and scene.world.species(target).nature is not Nature.MINDLESS:
        scene.requests.append(Swayed(target, effect.reaction))
    elif isinstance(target, Monster):
        scene.show(target, events.Unaffected(scene.who(target)))


@apply.register
def _fear(effect: effects.Fear, working: Working, target: Creature) -> None:
    scene = working.scene
    if isinstance(target, Npc) and scene.world.morale(target):
        scene.requests.append(Frightened(target, working.roll(effect.amount)))
    elif isinstance(target, Npc):
        scene.show(target, events.Unaffected(scene.who(target)))


@apply.register
def _fall(effect: effects.Fall, working: Working, target: Creature) -> None:
    scene, world = working.scene, working.scene.world
    if world.floor.down is None or world.traits(target).floating:
        return
    if isinstance(target, Hero | Monster):
        scene.show(target, events.Plunged(scene.who(target)))
    if isinstance(target, Hero):
        scene.state.falling = True
    elif isinstance(target, Monster):
        world.floor.monsters.remove(target)
        target.dead = True
        scene.requests.append(Trapped(target))


@apply.register
def _identify(effect: effects.Identify, working: Working, target: Creature) -> None:
    for item in target.pack:
        carrying.unmask(working.scene, item)


@apply.register
def _give(effect: effects.Give, working: Working, target: Creature) -> None:
    scene, content = working.scene, working.scene.world.content
    gear = content.items[effect.item]
    item = make.find(scene.state, content, gear, scene.die("effect", working.source))
    target.pack.append(item)
    scene.show(target, events.Gained(scene.who(target), what(item)))
    if scene.world.free_slots(target) < 0:
        carrying.drop(scene, target, item, forced=True)


@apply.register
def _gold(effect: effects.Gold, working: Working, target: Creature) -> None:
    if isinstance(target, Hero):
        gold = working.roll(effect.amount)
        gold = min(gold, target.gold) if effect.lose else gold
        target.pay(gold if effect.lose else -gold)
        working.scene.emit(events.GoldChanged(gold, effect.lose))


@apply.register
def _repute(effect: effects.Repute, working: Working, target: Creature) -> None:
    if isinstance(target, Hero):
        working.scene.requests.append(Repute(effect.faction, effect.amount))


@apply_to_place.register
def _alarm(effect: effects.Alarm, working: Working, tiles: list[Pos]) -> None:
    working.scene.emit(events.Alarmed())
    working.scene.requests.append(Noise(tiles[0], effect.radius, alarm=True))


@apply_to_place.register
def _summon(effect: effects.Summon, working: Working, tiles: list[Pos]) -> None:
    hostile = effect.hostile or working.by_hazard or isinstance(working.source, Monster)
    count, rounds = working.roll(effect.count), working.roll(effect.rounds)
    summons = Summons(working.source, effect.monster, count, tiles[0], rounds, hostile)
    working.scene.requests.append(summons)


@apply_to_place.register
def _alter(effect: effects.Alter, working: Working, tiles: list[Pos]) -> None:
    scene, world = working.scene, working.scene.world
    terrain = effect.terrain or world.region.floor
    if changed := ground.alterable(world, effect, tiles):
        if ground.any_in_sight(world, changed):
            scene.emit(events.Reshaped(terrain))
        hostile_act = world.content.terrains[terrain].enter and not working.by_hazard
        for monster in world.monsters if hostile_act and working.source in world.party else ():
            if monster.pos in changed:
                scene.requests.append(Provoked(monster, working.source))
        ground.lay(scene, changed, terrain, working.roll(effect.rounds))


@apply_to_place.register
def _blink(effect: effects.Blink, working: Working, tiles: list[Pos]) -> None:
    scene, user = working.scene, working.source
    if not user.dead and moving.can_stand(scene.world, user, working.at):
        scene.show(user, events.Displaced(scene.who(user), shoved=False))
        moving.put(scene, user, working.at)


@apply_to_place.register
def _reveal(effect: effects.Reveal, working: Working, tiles: list[Pos]) -> None:
    if not isinstance(working.source, Monster):
        count = revealing.reveal(working.scene, effect.what, tiles[0], working.roll(effect.radius))
        working.scene.emit(events.Revealed(effect.what, count))
