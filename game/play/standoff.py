"""The odds that the hero is shown, gathered only from the monsters in sight."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.engine import hands
from game.engine.circumstances import Footing, abilities, body, crowd_at, gather
from game.engine.hands import Arm
from game.packs.effects import Damage, Trigger
from game.rules.combat import UNARMED_DAMAGE, Attack, Body
from game.rules.gear import THROW_RANGE
from game.rules.odds import odds
from game.rules.risk import Threat, risk, risk_of_attacking
from game.world.floor import UNKNOWN
from game.world.geometry import Pos, distance
from game.world.level import Gait
from game.world.paths import spread
from game.world.sight import pinned
from game.world.things import Monster, Mood
from game.world.world import World

_MOST_EFFORT = 10
"""The risk takes in so many plain attacks, or fewer with riders. More would take too long."""


class Way(StrEnum):
    STRIKE = "strike"
    SHOOT = "shoot"
    THROW = "throw"


class Forecast(Struct, frozen=True):
    """Chances for one attack, and the ``risk`` of death by it or before the hero's next go."""

    foe_hit: float
    hero_hit: float
    foe_dies: float
    hero_dies: float
    risk: float


class Option(Struct, frozen=True):
    """An attack that the hero could make, and what could follow.

    What could follow is known only for one that is ``ready``, which takes no step.
    """

    target: int
    way: Way
    ready: bool
    attack: Attack
    reply: Threat | None
    others: tuple[Threat, ...]
    blunted: bool = False

    def forecast(self, pushes: int = 0) -> Forecast:
        attack = replace(self.attack, attacker=self.attack.attacker.pushing(pushes))
        chances = odds(attack)
        return Forecast(
            foe_hit=chances.defender_hit,
            hero_hit=chances.attacker_hit,
            foe_dies=chances.defender_dies,
            hero_dies=chances.attacker_dies,
            risk=risk_of_attacking(attack, self.reply, self.others),
        )

    def with_damage(self, damage: int, made: bool) -> "Option":
        """The same throw with another missile."""
        if self.blunted:
            return self
        plus = self.attack.attacker.damage - UNARMED_DAMAGE
        attacker = replace(self.attack.attacker, damage=max(1, damage + plus), made_weapon=made)
        return replace(self, attack=replace(self.attack, attacker=attacker))


class Standoff(Struct, frozen=True):
    """``danger`` is the tiles that foes could strike before the hero's next go.

    It is ``uncertain`` when an unseen hunter, or a trick that the odds leave out, adds to the risk.
    """

    hero: Body
    options: tuple[Option, ...] = ()
    staying: tuple[Threat, ...] = ()
    backing_off: tuple[Threat, ...] | None = None
    danger: frozenset[Pos] = frozenset()
    uncertain: bool = False

    def option(self, target: int, way: Way | None = None) -> Option | None:
        """That way of attacking, or else the first that is ready, or else closing to strike."""
        fitting = [o for o in self.options if o.target == target and way in (None, o.way)]
        usual = [o for o in fitting if way or o.way is not Way.THROW]
        return next((option for option in usual if option.ready), usual[0] if usual else None)

    def risk_of_waiting(self) -> float:
        return risk(self.hero, self.staying)

    def risk_of_backing_off(self) -> float | None:
        return None if self.backing_off is None else risk(self.hero, self.backing_off)


def size_up(world: World, seen: list[Monster]) -> Standoff:
    hero = body(world, world.hero)
    if not seen:
        return Standoff(hero, uncertain=bool(world.state.fight))
    survey = _Survey(world, seen)
    hunters = [monster for monster in seen if monster.mind.mood is Mood.HUNTING]
    return Standoff(
        hero,
        options=tuple(option for monster in seen for option in survey.options(monster)),
        staying=tuple(survey.threats(hunters, world.hero.pos).values()),
        backing_off=survey.retreat(hunters),
        danger=survey.danger(hunters),
        uncertain=len(world.hunters) > len(hunters)
        or survey.overwhelmed
        or _exposed(world)
        or any(_tricky(world, m) for m in hunters),
    )


def _exposed(world: World) -> bool:
    """Whether fire, poison or the like is at work on the hero."""
    festering = any(condition.each_round for condition in world.conditions(world.hero))
    return festering or world.level.terrain(world.hero.pos).hot


def _tricky(world: World, monster: Monster) -> bool:
    if len(monster.used) < len(monster.spells) or world.traits(monster).erratic:
        return True
    return any(
        ability.on in (Trigger.ACTION, Trigger.DEATH)
        or [type(effect) for effect in ability.effects] != [Damage]
        for on in Trigger
        for ability in abilities(world, monster, on, [])
    )


class _Survey:
    """Who could reach the hero, over known ground, in the goes that may come before the next."""

    def __init__(self, world: World, seen: list[Monster]) -> None:
        self._world, self._seen = world, seen
        fight = world.state.fight
        self._sure_goes = 1 if fight and fight.hero_first else 0
        self._steps_left = 1 if fight and fight.stepped else 2
        engaged = [m for m in seen if any(distance(m.pos, p.pos) == 1 for p in world.party)]
        self._standing = {creature.pos for creature in (*world.party, *engaged)}
        self.overwhelmed = False
        self._walks: dict[int, dict[Pos, int]] = {}
        self._answered: dict[tuple[int, Arm], dict[int, Threat]] = {}
        self._onsets: dict[tuple[int, Pos], tuple[Arm, Pos, list[int]]] = {}

    def options(self, foe: Monster) -> list[Option]:
        world, hero = self._world, self._world.hero
        if world.in_sanctuary(hero.pos):
            return []
        away = distance(hero.pos, foe.pos)
        ways = {
            Way.STRIKE: hands.melee_arm(world, hero, foe),
            Way.SHOOT: hands.ranged_arm(world, hero, away),
            Way.THROW: Arm("", UNARMED_DAMAGE, THROW_RANGE) if away <= THROW_RANGE else None,
        }
        options = []
        for way, arm in ways.items():
            if arm:
                ready = arm.range > 0 or away == 1
                threats = dict(self._answers(foe.group, arm)) if ready else {}
                reply = threats.pop(foe.id, None)
                attack = gather(world, hero, foe, arm)
                others, blunted = tuple(threats.values()), hands.blunted(world, hero, arm, foe)
                options.append(Option(foe.id, way, ready, attack, reply, others, blunted))
        return options

    def _answers(self, group: int, arm: Arm) -> dict[int, Threat]:
        """What hunters, and this group, could do once it has been attacked with this arm."""
        if (group, arm) not in self._answered:
            roused = [
                monster
                for monster in self._seen
                if monster.mind.mood is Mood.HUNTING
                or (monster.group == group and monster.mind.mood is not Mood.FLEEING)
            ]
            self._answered[group, arm] = self.threats(roused, self._world.hero.pos, arm)
        return self._answered[group, arm]

    def threats(self, foes: list[Monster], at: Pos, after: Arm | None = None) -> dict[int, Threat]:
        """Their attacks on a hero who stands ``at`` a tile, perhaps ``after`` using an arm."""
        world, hero = self._world, self._world.hero
        if world.in_sanctuary(at) or (world.traits(hero).hidden and after is None):
            return {}
        holds = hands.grip(world, hero, after) if after and after.range else None
        crowd, effort = crowd_at(world, at), _MOST_EFFORT
        threats: dict[int, Threat] = {}
        for foe in sorted(foes, key=lambda foe: distance(foe.pos, at)):
            arm, origin, made = self._attacks(foe, at)
            if not made[-1]:
                continue
            crowd += not arm.range and distance(foe.pos, at) > 1
            footing = Footing(at, origin, crowd)
            attack = gather(world, foe, hero, arm, defender_holds=holds, footing=footing)
            # A sleeper will be awake by then.
            attack = replace(attack, attacker=replace(attack.attacker, helpless=False))
            each = 1 + len(attack.attacker.on_hit + attack.attacker.on_struck) ** 2
            counted = min(made[-1], max(effort // each, not threats))
            effort -= counted * each
            self.overwhelmed |= counted < made[-1]
            if counted:
                sure = min(made[-2], counted)
                threats[foe.id] = Threat(attack, sure, counted - sure)
        return threats

    def retreat(self, hunters: list[Monster]) -> tuple[Threat, ...] | None:
        """The threats at the safest tile that the hero could step to."""
        world = self._world
        foes = {monster.pos for monster in self._seen}
        safe = world.level.open & ~world.level.hazards
        tiles = spread(
            world.hero.pos,
            lambda pos: self._known(pos, Gait.PARTY) and safe[pos] and pos not in foes,
            0 if world.rooted(world.hero) else self._steps_left,
        )

        def exposure(pos: Pos) -> int:
            return (
                0
                if world.in_sanctuary(pos)
                else sum(sum(self._attacks(foe, pos)[2]) for foe in hunters)
            )

        best = min((pos for pos, steps in tiles if steps), key=exposure, default=None)
        return tuple(self.threats(hunters, best).values()) if best and hunters else None

    def danger(self, hunters: list[Monster]) -> frozenset[Pos]:
        world = self._world
        near = spread(world.hero.pos, lambda pos: self._known(pos, Gait.PARTY), 4 if hunters else 0)
        return frozenset(
            pos
            for pos, _ in near
            if not world.in_sanctuary(pos) and any(self._attacks(f, pos)[2][-1] for f in hunters)
        )

    def _attacks(self, foe: Monster, at: Pos) -> tuple[Arm, Pos, list[int]]:
        """Its arm, where it strikes from, and its attacks after no go, one and perhaps two."""
        if (foe.id, at) not in self._onsets:
            self._onsets[foe.id, at] = self._onset(foe, at)
        return self._onsets[foe.id, at]

    def _onset(self, foe: Monster, at: Pos) -> tuple[Arm, Pos, list[int]]:
        world, species = self._world, self._world.species(foe)
        speed = world.speed(foe)
        away = distance(foe.pos, at)
        shot = hands.ranged_arm(world, foe) if away > 1 else None
        arm = shot or hands.melee_arm(world, foe)
        walk, origin = self._approach(foe, at, max(1, arm.range))
        idle = max(
            (n for c, n in foe.conditions.items() if world.content.conditions[c].helpless),
            default=0,
        )
        made, loaded = [0], not foe.unloaded
        for go in range(self._sure_goes + 1):
            made.append(made[-1])
            if go < idle:
                continue
            if walk > speed.steps_before_acting:
                walk -= speed.steps_in_a_round
                continue
            for _ in range(species.actions):
                made[-1] += loaded or not arm.reload
                loaded = not loaded
        return arm, origin, made

    def _approach(self, foe: Monster, at: Pos, reach: int) -> tuple[int, Pos]:
        """The steps to the nearest tile from which it could attack, and that tile."""
        world = self._world
        if foe.id not in self._walks:
            gait = world.gait(foe)
            most = 0 if pinned(world, foe) else 2 * world.speed(foe).steps_in_a_round
            self._walks[foe.id] = dict(
                spread(foe.pos, lambda p: self._known(p, gait) and p not in self._standing, most)
            )
        walks = self._walks[foe.id]
        too_far = distance(foe.pos, at) > reach + 2 * world.speed(foe).steps_in_a_round
        for pos, steps in () if too_far else walks.items():
            away = distance(pos, at)
            if away == 1 or (1 < away <= reach and world.level.in_line(pos, at)):
                return steps, pos
        return 99, foe.pos

    def _known(self, pos: Pos, gait: Gait) -> bool:
        world = self._world
        return bool(world.floor.known.codes[pos] != UNKNOWN and world.level.passable[gait][pos])
