"""What a monster does with its go."""

from collections.abc import Callable

from msgspec import Struct

from game.engine import attacks, carrying, casting, events, hands, moving, powers
from game.engine.circumstances import abilities
from game.engine.scene import Scene, what
from game.gm import awards, feuds, hunt, morale, reaction, spellcraft, walking
from game.gm.settle import settle
from game.packs.definitions import Tactic
from game.packs.powers import Target, Trigger
from game.rules import pacing
from game.rules.npcs import Ruse
from game.rules.time import ROUND
from game.world.geometry import distance, neighbours
from game.world.sight import hero_sees, pinned, sees
from game.world.things import ASLEEP, FLEEING, HUNTING, IDLE, ROAMING, Creature, Monster
from game.world.world import World

_WATCHED = 14
"""Idle monsters farther than this from the hero stand still, since nobody could tell."""
_LURE_RANGE = 3
_TOO_NEAR = 2


def in_order(world: World) -> list[Monster]:
    """The nearest go first, so that those behind can close up."""
    return sorted(world.monsters, key=lambda monster: distance(monster.pos, world.hero.pos))


def amble(scene: Scene) -> None:
    """One step's worth of whatever the monsters do when they are not hunting."""
    world, state = scene.world, scene.state
    new_round = state.clock % ROUND == 0
    for monster in list(world.monsters):
        mood = monster.mind.mood
        if monster.dead or mood is HUNTING:
            continue
        if monster.id in state.in_sight and (foe := feuds.enemy(world, monster)):
            if new_round:
                feuds.brawl(scene, monster, foe)
            continue
        resting = mood is ASLEEP or (mood is IDLE and not new_round)
        if not resting or state.groups[monster.group].pursuing:
            _go_about(scene, monster)


def _go_about(scene: Scene, monster: Monster) -> None:
    world, mind = scene.world, monster.mind
    if mind.mood is FLEEING:
        _run_away(scene, monster)
    elif mind.mood is ROAMING or _after_the_prize(world, monster):
        _roam(scene, monster)
    elif (
        mind.mood is IDLE
        and scene.state.clock % ROUND == 0
        and distance(monster.pos, world.hero.pos) <= _WATCHED
    ):
        _potter(scene, monster)


def take_go(scene: Scene, monster: Monster) -> None:
    """One round's worth, in a fight."""
    world = scene.world
    monster.just_shot = False
    if foe := feuds.enemy(world, monster):
        feuds.brawl(scene, monster, foe)
    elif monster.mind.mood is not HUNTING:
        for _ in range(ROUND):
            if not monster.dead:
                _go_about(scene, monster)
    elif world.helpless(monster) or _take_bait(scene, monster):
        return
    elif lurch := None if pinned(world, monster) else moving.stagger(scene, monster):
        moving.step(scene, monster, lurch)
    else:
        _hunt(scene, monster)


class _Hunter(Struct):
    scene: Scene
    monster: Monster

    def act(self) -> bool:
        return _act(self.scene, self.monster)

    def act_again(self) -> None:
        settle(self.scene)
        if self.monster in self.scene.world.hunters and not self.scene.state.ending:
            self.act()

    def step(self) -> bool:
        return _close_in(self.scene, self.monster)


def _hunt(scene: Scene, monster: Monster) -> None:
    world = scene.world
    speed, actions = world.speed(monster), world.species(monster).actions
    backed_off = speed.steps_before_acting > 0 and _give_ground(scene, monster)
    acted = pacing.take_go(_Hunter(scene, monster), speed, actions, steps_taken=int(backed_off))
    if not (acted or monster.dead) and hunt.quarry(world, monster) is None:
        monster.mind.patience -= 1


def _give_ground(scene: Scene, monster: Monster) -> bool:
    """A skirmisher steps back from a foe who is too near, if it has a shot to follow with."""
    world = scene.world
    if world.species(monster).tactic is not Tactic.SKIRMISH:
        return False
    near = [m for m in hunt.prey(world, monster) if distance(m.pos, monster.pos) <= _TOO_NEAR]
    tricks = abilities(world, monster, Trigger.ACTION, [])
    armed = hands.ranged_arm(world, monster) or any(trick.range > _TOO_NEAR for trick in tricks)
    return bool(armed) and walking.retreat(scene, monster, near)


def _close_in(scene: Scene, monster: Monster) -> bool:
    world, mind = scene.world, monster.mind
    if target := hunt.quarry(world, monster):
        mind.goal = target.pos
    if mind.goal is None:
        return False
    return walking.approach(scene, monster, hunt.paths(world, monster, mind.goal))


def _act(scene: Scene, monster: Monster) -> bool:
    """Use an ability, strike, reload or shoot. False if nothing can be done from here."""
    world = scene.world
    targets = hunt.prey(world, monster)
    if not targets or world.helpless(monster) or monster not in world.hunters:
        return False
    away = distance(targets[0].pos, monster.pos)
    nearest = [target for target in targets if distance(target.pos, monster.pos) == away]
    action = _choose_action(scene, monster, nearest, away)
    if action:
        action(nearest[scene.die("target", monster)(len(nearest)) - 1])
    return action is not None


def _choose_action(
    scene: Scene, monster: Monster, nearest: list[Creature], away: int
) -> Callable[[Creature], None] | None:
    world = scene.world
    # Nothing strikes from afar out of a tile that its target cannot see.
    fair = all(sees(world, t, monster.pos) or world.traits(t).blind for t in nearest)
    for ability in abilities(world, monster, Trigger.ACTION, []):
        at = monster.pos if ability.target is Target.SELF else nearest[0].pos
        if fair and away <= ability.range and powers.would_work(world, ability, monster, at):
            return lambda _: powers.use_ability(scene, monster, ability, nearest[0])
    if fair and (cast := spellcraft.choose(world, monster, nearest)):
        return lambda _: casting.npc_attempt(scene, monster, *cast)
    if away == 1:
        return lambda target: attacks.attack(
            scene, monster, target, hands.melee_arm(world, monster)
        )
    arm = hands.ranged_arm(world, monster, away)
    if arm is None or not fair:
        return None
    if monster.unloaded:
        return lambda _: _reload(scene, monster)
    return lambda target: attacks.attack(scene, monster, target, arm)


def _reload(scene: Scene, monster: Monster) -> None:
    monster.unloaded = False
    scene.show(monster, events.Reloaded(scene.who(monster)))


def _take_bait(scene: Scene, monster: Monster) -> bool:
    """A pursuer makes off with dropped food or treasure that it wants (FIGHT-1)."""
    world = scene.world
    wants = world.species(monster).wants
    if not wants or any(distance(member.pos, monster.pos) == 1 for member in world.party):
        return False
    for lying in world.floor.items:
        wanted = any(tag in wants for tag in world.gear(lying.item).tags)
        near = distance(lying.pos, monster.pos) <= _LURE_RANGE
        if wanted and near and lying.dropped and not world.is_prize(lying.item):
            paths = hunt.paths(world, monster, lying.pos)
            if paths.steps(monster.pos) > _LURE_RANGE or world.in_sanctuary(lying.pos):
                continue
            for _ in range(ROUND):
                if distance(lying.pos, monster.pos) > 1:
                    walking.approach(scene, monster, paths)
            if (
                distance(lying.pos, monster.pos) > 1
                or monster.dead
                or lying not in world.floor.items
            ):
                return True
            scene.show(monster, events.Lured(scene.who(monster), what(lying.item)))
            world.floor.items.remove(lying)
            carrying.stow(monster, lying.item)
            members = world.members(monster.group)
            drawn = [m for m in members if distance(m.pos, lying.pos) <= _LURE_RANGE]
            awards.outwit(scene, drawn, Ruse.BRIBED)
            for member in drawn:
                morale.flee(member)
            return True
    return False


def _after_the_prize(world: World, monster: Monster) -> bool:
    pursuing = world.state.groups[monster.group].pursuing
    return pursuing and world.has_prize and not world.peaceful(monster)


def _roam(scene: Scene, monster: Monster) -> None:
    world, mind = scene.world, monster.mind
    if _after_the_prize(world, monster):
        mind.goal = mind.home = world.hero.pos
    arrived = mind.goal is None or distance(monster.pos, mind.goal) <= 1
    met = mind.aware and distance(monster.pos, world.hero.pos) <= 4 and world.peaceful(monster)
    if mind.goal and not arrived and not met:
        paths = hunt.paths(world, monster, mind.goal)
        if walking.approach(scene, monster, paths) or paths.steps(monster.pos) in range(4, 200):
            return
    mind.mood, mind.goal, mind.home = IDLE, None, monster.pos


def _potter(scene: Scene, monster: Monster) -> None:
    world = scene.world
    if pinned(world, monster):
        return
    tiles = neighbours(monster.pos)
    if (roll := scene.die("potter", monster)(4 * len(tiles))) <= len(tiles):
        leash = 0 if world.species(monster).tactic is Tactic.GUARD else 2
        to = tiles[roll - 1]
        stays_home = distance(to, monster.mind.home) <= leash and world.floor.room_at(to)
        aloof = not monster.mind.aware or distance(to, world.hero.pos) > reaction.ELBOW_ROOM
        if stays_home and aloof and walking.is_free(world, monster, to):
            moving.step(scene, monster, to)


def _run_away(scene: Scene, monster: Monster) -> None:
    """The routed leave for good once they are out of sight: nobody has to chase them."""
    world, mind = scene.world, monster.mind
    seen = hero_sees(world, monster.pos)
    if not seen or mind.patience <= 0:
        if seen or monster.id in scene.state.in_sight:
            scene.emit(events.Escaped(events.Who(monster.id, monster.kind, monster.name)))
        world.floor.monsters.remove(monster)
        monster.dead = True
        return
    walking.retreat(scene, monster, world.party)
    mind.patience -= 1
