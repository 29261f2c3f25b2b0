"""The odds that the hero is shown, gathered only from the monsters in sight."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine import weapons
from game.engine.actions import shoving
from game.engine.attack_setup import body, ready_abilities, set_up_attack
from game.engine.counted_effects import is_counted
from game.engine.weapons import Weapon
from game.gm.ai.monster_actions import would_shove
from game.packs.occasions import BY_A_BLOW, Occasion
from game.play.odds import marked_tiles
from game.play.odds.attackers import ThreatFinder, steps_left
from game.rules.combat import UNARMED_DAMAGE, Attack
from game.rules.death_risk import Blow, IncomingAttack, risk, risk_of_attacking
from game.rules.gear import THROW_RANGE
from game.rules.odds import Odds, odds
from game.world.grid.geometry import Direction, Pos, distance
from game.world.state.creatures import Monster, Mood
from game.world.world import World

_SHOVE = "shove"

_IN_AN_EXCHANGE = (*BY_A_BLOW, Occasion.DEATH, Occasion.WOUNDED, Occasion.KILL)


class AttackKind(StrEnum):
    STRIKE = "strike"
    SHOOT = "shoot"
    THROW = "throw"


class Chances(Struct, frozen=True):
    """For one attack."""

    foe_hit: float
    hero_hit: float
    foe_dies: float
    hero_dies: float
    risk: float
    """Of death by it, or before the hero's next go."""


class AttackOption(Struct, frozen=True):
    """An attack that the hero could make, and what could follow."""

    target: int
    way: AttackKind
    ready: bool
    """Whether it takes no step. What could follow is known only then."""
    attack: Attack
    reply: IncomingAttack | None
    """The target's own attacks afterwards."""
    others: tuple[IncomingAttack, ...]
    blows: tuple[Blow, ...]
    blunted: bool
    """Whether the target's nature leaves it only 1 damage."""
    not_counted: tuple[str, ...]
    """The names of either side's abilities that bear on it, and that the odds leave out."""

    def odds(self, pushes: int = 0) -> Odds:
        """Of the attack alone, which are much quicker to work out than what follows it."""
        return odds(self._pushed(pushes))

    def _pushed(self, pushes: int) -> Attack:
        return replace(self.attack, attacker=self.attack.attacker.pushing(pushes))

    def chances(self, pushes: int = 0) -> Chances:
        chances = self.odds(pushes)
        return Chances(
            foe_hit=chances.defender_hit,
            hero_hit=chances.attacker_hit,
            foe_dies=chances.defender_dies,
            hero_dies=chances.attacker_dies,
            risk=risk_of_attacking(self._pushed(pushes), self.reply, self.others, self.blows),
        )

    def with_damage(self, damage: int, made: bool) -> "AttackOption":
        """The same throw with another missile."""
        if self.blunted:
            return self
        plus = self.attack.attacker.damage - UNARMED_DAMAGE
        attacker = replace(self.attack.attacker, damage=max(1, damage + plus), made_weapon=made)
        return replace(self, attack=replace(self.attack, attacker=attacker))


class ShoveOption(Struct, frozen=True):
    """A shove that the hero could try, and where it would send the foe."""

    target: int
    terms: Attack
    to: Pos
    into: str
    """The id of the hazard or the prop that it would meet, if any."""

    slams: bool
    """Whether something would stop it short, so that it reels."""

    interrupts: bool

    @property
    def worthwhile(self) -> bool:
        """Whether it would do more than move the foe."""
        return bool(self.into or self.interrupts or self.slams)

    def chance(self, pushes: int = 0) -> float:
        return shoving.chance(self.terms, pushes)


class Forecast:
    """Each part is worked out when it is first wanted, which must be before the next command."""

    def __init__(self, world: World, seen: list[Monster]) -> None:
        self._present: World | None = world
        self._seen = seen
        self._found: ThreatFinder | None = None
        self._options: dict[tuple[int, AttackKind], AttackOption | None] = {}
        self._risks: dict[Pos, float] = {}
        self._answered: dict[tuple[int, Weapon], dict[int, IncomingAttack]] = {}

    def expire(self) -> None:
        """The run is moving on."""
        self._present = None

    def option(self, target: int, way: AttackKind | None = None) -> AttackOption | None:
        """That way of attacking, or else the first that is ready, or else closing to strike."""
        foe = next((foe for foe in self._seen if foe.id == target), None)
        ways = (way,) if way else (AttackKind.STRIKE, AttackKind.SHOOT)
        fitting = [option for x in ways if foe and (option := self._against(foe, x))]
        return next((option for option in fitting if option.ready), fitting[0] if fitting else None)

    def shove(self, target: int) -> ShoveOption | None:
        """None unless it is alongside, and can be moved."""
        world, hero = self._world, self._world.hero
        for foe in self._seen:
            near = foe.id == target and distance(foe.pos, hero.pos) == 1
            if near and world.can_be_moved(foe) and not world.in_sanctuary(hero.pos):
                flight, peril = shoving.flight(world, hero, foe), shoving.peril(world, hero, foe)
                return ShoveOption(
                    target=target,
                    terms=shoving.terms(world, hero, foe),
                    to=flight.to,
                    into=peril.id if peril else "",
                    slams=flight.against is not None,
                    interrupts=world.floor.intent_of(foe) is not None,
                )
        return None

    @property
    def options(self) -> list[AttackOption]:
        return [x for foe in self._seen for way in AttackKind if (x := self._against(foe, way))]

    @cached_property
    def staying(self) -> tuple[IncomingAttack, ...]:
        """What the hunters could do to a hero who stays put."""
        if not self._hunters:
            return ()
        return tuple(self._finder.threats(self._hunters, self._world.hero.pos).values())

    @property
    def steps_left(self) -> int:
        return steps_left(self._world)

    @cached_property
    def retreats(self) -> dict[Pos, Pos]:
        """The tiles that backing off could end this go on, each with the first step to it."""
        return self._finder.retreats()

    @cached_property
    def refuge(self) -> Pos | None:
        """The safest of the ``retreats``. None if there is none, or no need of one."""
        world = self._world
        needed = self._hunters or marked_tiles.landing_on(world, world.hero.pos)
        return self._finder.refuge(self._hunters, self.retreats) if needed else None

    @cached_property
    def danger(self) -> frozenset[Pos]:
        """The tiles that foes could strike before the hero's next go."""
        return self._finder.danger(self._hunters) if self._hunters else frozenset()

    def risk_of_waiting(self) -> float:
        world = self._world
        return risk(
            body(world, world.hero), self.staying, marked_tiles.blows_at(world, world.hero.pos)
        )

    def risk_of_backing_off(self) -> float | None:
        return None if self.refuge is None else self.risk_at(self.refuge)

    def risk_at(self, pos: Pos) -> float:
        """Of death before the next go, for a hero who steps on that tile and ends this one."""
        if pos not in self._risks:
            world = self._world
            threats = self._finder.threats(self._hunters, pos) if self._hunters else {}
            blows = (*marked_tiles.blows_of_hazard(world, pos), *marked_tiles.blows_at(world, pos))
            self._risks[pos] = risk(body(world, world.hero), tuple(threats.values()), blows)
        return self._risks[pos]

    @cached_property
    def steps(self) -> dict[Direction, float]:
        """``risk_at`` each tile that the hero could step to, while a hunter is in sight."""
        world = self._world
        if not self._hunters or world.rooted(world.hero):
            return {}
        taken = {monster.pos for monster in self._seen if not world.peaceful(monster)}
        tiles = {way: way.of(world.hero.pos) for way in Direction}
        free = {way: pos for way, pos in tiles.items() if world.map.open[pos] and pos not in taken}
        return {way: self.risk_at(pos) for way, pos in free.items()}

    @cached_property
    def hazards(self) -> dict[Direction, str]:
        """The name of the one on each of the ``steps`` that has one. Only its harm is counted."""
        world = self._world
        found = {way: marked_tiles.hazard_at(world, way.of(world.hero.pos)) for way in self.steps}
        return {way: terrain.name for way, terrain in found.items() if terrain}

    @cached_property
    def not_counted(self) -> tuple[str, ...]:
        """The names of what the hunters can do, or is at work on the hero, that the risk omits."""
        world = self._world
        names = [name for foe in self._hunters for name in _tricks(world, foe)]
        if self._seen:
            names += [c.name for c in world.conditions(world.hero) if c.each_round]
            turned = (c for f in world.state.followers for c in world.conditions(f))
            names += [c.name for c in turned if c.charmed or c.berserk]
            terrain = world.map.terrain(world.hero.pos)
            names += [terrain.name] if terrain.hot else []
        return tuple(dict.fromkeys(names))

    @cached_property
    def uncertain(self) -> bool:
        """Whether anything could make the risk more than it is given as."""
        if not self._seen:
            return bool(self._world.state.fight)
        unseen = len(self._world.hunters) > len(self._hunters)
        # Any of these may be too much to count.
        _ = self.staying, self.risk_of_backing_off(), self.options
        left_out = bool(self.not_counted) or marked_tiles.may_upset_the_odds(self._world)
        return unseen or left_out or self._finder.unsure

    @property
    def _world(self) -> World:
        if self._present is None:
            raise RuntimeError("this forecast is for an earlier moment of the run")
        return self._present

    @cached_property
    def _hunters(self) -> list[Monster]:
        hunting = self._world.hunters
        return [monster for monster in self._seen if monster in hunting]

    @property
    def _finder(self) -> ThreatFinder:
        world = self._world
        self._found = self._found or ThreatFinder(world, self._seen)
        return self._found

    def _against(self, foe: Monster, way: AttackKind) -> AttackOption | None:
        if (foe.id, way) not in self._options:
            arm = self._arm(foe, way)
            self._options[foe.id, way] = self._option(foe, way, arm) if arm else None
        return self._options[foe.id, way]

    def _arm(self, foe: Monster, way: AttackKind) -> Weapon | None:
        world, hero = self._world, self._world.hero
        away = distance(hero.pos, foe.pos)
        if world.in_sanctuary(hero.pos):
            return None
        if way is AttackKind.STRIKE:
            return weapons.melee_weapon(world, hero, foe)
        if way is AttackKind.SHOOT:
            return weapons.ranged_weapon(world, hero, away)
        return Weapon("", UNARMED_DAMAGE, THROW_RANGE) if away <= THROW_RANGE else None

    def _option(self, foe: Monster, way: AttackKind, arm: Weapon) -> AttackOption:
        world, hero = self._world, self._world.hero
        ready = arm.range > 0 or distance(hero.pos, foe.pos) == 1
        threats = dict(self._answers(foe.group, arm)) if ready else {}
        reply = threats.pop(foe.id, None)
        in_play = [
            ability
            for fighter, held in ((hero, weapons.grip(world, hero, arm)), (foe, foe.held))
            for ability in sorted(
                (x for x in ready_abilities(world, fighter, held) if x.on in _IN_AN_EXCHANGE),
                key=lambda ability: _IN_AN_EXCHANGE.index(ability.on),
            )
            if ability.on is not Occasion.SHOT or (fighter is hero and arm.range)
        ]
        in_play += world.content.items[arm.ammo].abilities if arm.ammo else ()
        return AttackOption(
            target=foe.id,
            way=way,
            ready=ready,
            attack=set_up_attack(world, hero, foe, arm),
            reply=reply,
            others=tuple(threats.values()),
            blows=marked_tiles.blows_at(world, hero.pos, weapons.grip(world, hero, arm), foe.id),
            blunted=weapons.blunted(world, hero, arm, foe),
            not_counted=tuple(dict.fromkeys(a.name for a in in_play if not is_counted(a))),
        )

    def _answers(self, group: int, arm: Weapon) -> dict[int, IncomingAttack]:
        """What hunters, and this group, could do once it has been attacked with this arm."""
        if (group, arm) not in self._answered:
            roused = [
                monster
                for monster in self._seen
                if monster.mind.mood is Mood.HUNTING
                or (monster.group == group and monster.mind.mood is not Mood.FLEEING)
            ]
            self._answered[group, arm] = self._finder.threats(roused, self._world.hero.pos, arm)
        return self._answered[group, arm]


def _tricks(world: World, foe: Monster) -> Iterator[str]:
    """The names of all that it could do which the odds do not count."""
    for ability in ready_abilities(world, foe, foe.held):
        if ability.on is not Occasion.SIGHT and not is_counted(ability):
            yield ability.name
    yield from (world.content.spells[name].name for name in foe.spells if name not in foe.used)
    yield from (c.name for c in world.conditions(foe) if c.erratic or c.each_round)
    if distance(foe.pos, world.hero.pos) == 1 and would_shove(world, foe, world.hero):
        yield _SHOVE
