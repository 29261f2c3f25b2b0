"""Which foes could attack the hero before the next go, judged only by what the hero knows."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.engine import weapons
from game.engine.attack_setup import Positions, crowd_at, heros_edge, set_up_attack
from game.engine.places.moving import too_afraid, too_angry
from game.engine.weapons import Weapon
from game.packs.definitions import Tactic
from game.play.odds.marked_tiles import landing_on
from game.rules import pacing
from game.rules.combat import Attack
from game.rules.death_risk import IncomingAttack
from game.rules.time import ROUND
from game.world.floor_map import Gait
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.grid.masks import Mask
from game.world.grid.paths import nearest_first
from game.world.npc_footing import dares
from game.world.sight import pinned
from game.world.state.creatures import Delay, Monster
from game.world.state.floor import UNKNOWN
from game.world.world import World

_MOST_EFFORT = 10
"""The risk takes in so many plain attacks, or fewer with riders. More would take too long."""


_DANGER_RANGE = 4


class _Onset(Struct, frozen=True):
    """How one foe would come at the hero."""

    arm: Weapon
    origin: Pos
    """Where it would strike from."""
    sure: int
    """Its attacks in what is left of this round."""
    at_most: int
    """Its attacks if the foes win the next initiative as well."""


class _ImaginedFoe(Struct):
    """A foe as ``pacing`` needs it, which only counts its attacks."""

    steps_away: int
    must_reload: bool
    unloaded: bool
    attacks: int = 0

    def act(self) -> bool:
        if self.steps_away:
            return False
        self.attacks += not (self.must_reload and self.unloaded)
        self.unloaded = not self.unloaded
        return True

    def act_again(self) -> None:
        self.act()

    def step(self) -> bool:
        self.steps_away = max(0, self.steps_away - 1)
        return True


def steps_left(world: World) -> int:
    """Those that the hero can still take in this go."""
    fight, traits = world.state.fight, world.traits(world.hero)
    if world.rooted(world.hero):
        return 0
    if fight is None:
        return ROUND
    free_step = traits.swift and not fight.hastened
    second_step = not (fight.stepped or traits.sluggish)
    return 1 + free_step + second_step


class ThreatFinder:
    """Who could reach the hero, over known ground, in the goes that may come before the next."""

    def __init__(self, world: World, seen: list[Monster]) -> None:
        self._world, self._seen = world, seen
        fight = world.state.fight
        self._sure_goes = 1 if fight and fight.hero_first else 0
        engaged = [m for m in seen if any(distance(m.pos, p.pos) == 1 for p in world.party)]
        self._standing = {creature.pos for creature in (*world.party, *engaged)}
        self.unsure = False
        """Whether there were too many attacks to count, or a flanker may come from any side."""
        self._known_ground: dict[Gait, Mask] = {}
        self._walks: dict[tuple[int, bool], dict[Pos, int]] = {}
        self._attacks: dict[object, Attack] = {}
        self._onsets: dict[tuple[int, Pos, int], _Onset] = {}

    def threats(
        self, foes: list[Monster], at: Pos, after: Weapon | None = None
    ) -> dict[int, IncomingAttack]:
        """Their attacks on a hero who stands ``at`` a tile, perhaps ``after`` using an arm."""
        world, hero = self._world, self._world.hero
        if world.in_sanctuary(at) or (world.traits(hero).hidden and after is None):
            return {}
        holds = weapons.grip(world, hero, after) if after and after.range else None
        crowd, effort = crowd_at(world, at), _MOST_EFFORT
        threats: dict[int, IncomingAttack] = {}
        for foe in sorted(foes, key=lambda foe: distance(foe.pos, at)):
            onset = self._onset(foe, at, provoked=after is not None)
            if not onset.at_most:
                continue
            if not onset.arm.range and distance(foe.pos, at) > 1:
                crowd += (onset.origin,)
            attack = self._attack(foe, onset.arm, holds, Positions(at, onset.origin, crowd))
            each = 1 + len(attack.attacker.on_hit + attack.attacker.on_struck) ** 2
            counted = min(onset.at_most, max(effort // each, not threats))
            effort -= counted * each
            self.unsure |= counted < onset.at_most
            if counted:
                sure = min(onset.sure, counted)
                threats[foe.id] = IncomingAttack(attack, sure, counted - sure)
        return threats

    def _attack(self, foe: Monster, arm: Weapon, holds: list[int] | None, at: Positions) -> Attack:
        """From tile to tile only the hero's Buffs and Breaks change, so the rest is kept."""
        world, key = self._world, (foe.id, arm, None if holds is None else tuple(holds))
        if kept := self._attacks.get(key):
            edge = heros_edge(world, foe, attacking=False, ranged=kept.ranged, at=at)
            return replace(kept, defender=replace(kept.defender, edge=edge))
        attack = set_up_attack(world, foe, world.hero, arm, defender_holds=holds, positions=at)
        awake = replace(attack.attacker, helpless=False)  # A sleeper will be, by then.
        return self._attacks.setdefault(key, replace(attack, attacker=awake))

    def retreats(self) -> dict[Pos, Pos]:
        """The tiles that the hero could reach in this go, nearest first, each with a first step."""
        world, here, most = self._world, self._world.hero.pos, steps_left(self._world)
        safe = self._ground(Gait.PARTY) & world.map.open & ~world.map.hazards
        for monster in self._seen:
            safe[monster.pos] = False
        for follower in world.state.followers if world.map.hazards[here] else ():
            safe[follower.pos] = False
        for pos in neighbours(here):
            safe[pos] &= not (too_afraid(world, pos) or too_angry(world, pos))
        safe[here] = False
        firsts = [pos for pos in neighbours(here) if most and safe[pos]]
        ways = {pos: pos for pos in firsts}
        for first in sorted(firsts, key=lambda pos: len(landing_on(world, pos))):
            for pos, _ in nearest_first(first, safe.item, most - 1):
                ways.setdefault(pos, first)
        return ways

    def refuge(self, hunters: list[Monster], tiles: Iterable[Pos]) -> Pos | None:
        """The safest of these tiles."""
        world = self._world

        def exposure(pos: Pos) -> tuple[int, int]:
            onsets = () if world.in_sanctuary(pos) else (self._onset(foe, pos) for foe in hunters)
            return len(landing_on(world, pos)), sum(x.sure + x.at_most for x in onsets)

        return min(tiles, key=exposure, default=None)

    def danger(self, hunters: list[Monster]) -> frozenset[Pos]:
        """The tiles near the hero that they could strike."""
        world = self._world
        return frozenset(
            pos
            for pos, _ in nearest_first(
                world.hero.pos, self._ground(Gait.PARTY).item, _DANGER_RANGE
            )
            if not world.in_sanctuary(pos) and any(self._onset(f, pos).at_most for f in hunters)
        )

    def _onset(self, foe: Monster, at: Pos, *, provoked: bool = False) -> _Onset:
        idle = self._goes_lost(foe, provoked)
        if (key := (foe.id, at, idle)) in self._onsets:
            return self._onsets[key]
        world = self._world
        shot = weapons.ranged_weapon(world, foe) if distance(foe.pos, at) > 1 else None
        arm = shot or weapons.melee_weapon(world, foe)
        walk, origin = self._approach(foe, at, max(1, arm.range))
        imagined, sure = _ImaginedFoe(walk, arm.reload, foe.unloaded), 0
        for go in range(self._sure_goes + 1):
            sure = imagined.attacks
            if go >= idle:
                pacing.take_go(imagined, world.speed(foe), world.species(foe).actions)
        self._onsets[key] = _Onset(arm, origin, sure, imagined.attacks)
        return self._onsets[key]

    def _goes_lost(self, foe: Monster, provoked: bool) -> int:
        """Those of its next goes in which it will make no attack. A blow ends the lure of bait."""
        kinds, intent = self._world.content.conditions, self._world.floor.intent_of(foe)
        lost = [
            rounds
            for name, rounds in foe.conditions.items()
            if kinds[name].helpless or kinds[name].charmed or kinds[name].afraid
        ]
        delay = 0 if provoked and foe.mind.delayed is Delay.BAITED else foe.mind.delay
        return max(delay, bool(intent and not intent.held), *lost)

    def _approach(self, foe: Monster, at: Pos, reach: int) -> tuple[int, Pos]:
        """The steps to the nearest tile from which it could attack, and that tile."""
        world = self._world
        # A hero who steps to a free tile no longer stands in anyone's way here.
        vacated = at not in self._standing
        if (foe.id, vacated) not in self._walks:
            standing = self._standing - {world.hero.pos} if vacated else self._standing
            ground = self._ground(world.gait(foe))
            most = 0 if pinned(world, foe) else 2 * world.speed(foe).steps_in_a_round

            def can_enter(pos: Pos) -> bool:
                return ground[pos] and pos not in standing and dares(world, foe, pos)

            self._walks[foe.id, vacated] = dict(nearest_first(foe.pos, can_enter, most))
        walks = self._walks[foe.id, vacated]
        self.unsure |= world.species(foe).tactic is Tactic.FLANK and distance(foe.pos, at) > 1
        too_far = distance(foe.pos, at) > reach + 2 * world.speed(foe).steps_in_a_round
        for pos, steps in () if too_far else walks.items():
            away = distance(pos, at)
            if away == 1 or (1 < away <= reach and world.map.in_line(pos, at)):
                return steps, pos
        return 99, foe.pos

    def _ground(self, gait: Gait) -> Mask:
        """The tiles that the hero knows such a walker can cross."""
        if gait not in self._known_ground:
            world = self._world
            known = world.floor.known.codes != UNKNOWN
            self._known_ground[gait] = known & world.map.passable[gait]
        return self._known_ground[gait]
