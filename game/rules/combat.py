"""One attack, from its circumstances to Wounds and the death roll (FIGHT)."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import Distribution, sums
from game.rules.rolls import NO_EDGE, Edge, StandingOrder, starter_wins

UNARMED_DAMAGE = 2
WORN_DAMAGE = 1
MOST_BLOWS = 12
"""One effect deals its damage at most this many times."""
CROWD = 3
"""This many foes beside the hero are a Break (ROLL-6)."""
PREY_DAMAGE = 2
"""What is added against those whom one preys on (HEIR-2)."""
SHOVE_TILES = 2
BULK = 3
"""A foe with this many more HD than the hero is a Break to shove (FIGHT-10)."""


class Body(Struct, frozen=True, cache_hash=True):
    """What a fight uses up. Only the hero has free slots to push with, and an order."""

    hd: int
    armor: int = 0
    wounds: int = 0
    free_slots: int = 0
    order: StandingOrder | None = None

    def stressed(self, stress: int) -> "Body":
        return replace(self, free_slots=self.free_slots - stress) if stress else self


class Hurt(Struct, frozen=True, cache_hash=True):
    """Damage that is rolled and dealt a number of times, each with its own death roll."""

    amount: Distribution
    times: Distribution
    direct: bool


class Rider(Struct, frozen=True, cache_hash=True):
    """Harm that follows a blow, such as spores, as it would fall on its victim."""

    hurts: tuple[Hurt, ...] = ()
    fatal: bool = False
    """Whether it kills outright, unless it is saved against."""
    save_score: int | None = None
    """None if it allows no save."""
    save_edge: Edge = NO_EDGE
    save_halves: bool = False
    chance: float = 1
    """That it comes at all."""


class Fighter(Struct, frozen=True, cache_hash=True):
    """One side of an attack."""

    body: Body
    score: int
    damage: int
    shield: bool = False
    edge: Edge = NO_EDGE
    helpless: bool = False
    made_weapon: bool = False
    """Whether a natural 1 wears it (FIGHT-5)."""
    on_hit: tuple[Rider, ...] = ()
    """What follows its own blows."""
    on_struck: tuple[Rider, ...] = ()
    """What answers the foe's."""

    def pushing(self, pushes: int) -> "Fighter":
        return replace(self, edge=self.edge.pushed(pushes), body=self.body.stressed(pushes))


class Attack(Struct, frozen=True, cache_hash=True):
    """Everything that bears on an attack. The dice and the odds both consume it."""

    attacker: Fighter
    defender: Fighter
    ranged: bool = False


class Contest(Struct, frozen=True):
    """All that matters about the two rolls."""

    attacker_wins: bool
    attacker_critical: bool
    defender_critical: bool
    fumble: bool


class Blows(Struct, frozen=True):
    """The damage that each side takes, before shield and Armor. None lands for 0."""

    on_defender: int
    on_attacker: int
    weapon_worn: bool


def contest(natural: int, total: int, defence: tuple[int, int] | None) -> Contest:
    """Compare an attack with a defence's natural and total, or with none for the helpless."""
    wins = defence is None or starter_wins(total, defence[1])
    return Contest(wins, natural == 20, defence is not None and defence[0] == 20, natural == 1)


def blows(attack: Attack, result: Contest) -> Blows:
    """FIGHT-2 to FIGHT-5."""
    worn = result.fumble and attack.attacker.made_weapon
    damage = WORN_DAMAGE if worn else attack.attacker.damage
    on_defender = _blow(damage, result.attacker_wins, result.attacker_critical)
    if attack.ranged:
        return Blows(on_defender, 0, worn)
    on_attacker = _blow(attack.defender.damage, not result.attacker_wins, result.defender_critical)
    return Blows(on_defender, on_attacker, worn)


def _blow(damage: int, won: bool, critical: bool) -> int:
    if critical:
        return 2 * damage
    return damage if won else 0


def scaled(damage: int, *, resists: bool, weak: bool) -> int:
    """FIGHT-11. A resistance and a weakness cancel."""
    if resists == weak:
        return damage
    return 2 * damage if weak else min(damage, max(1, damage // 2))


def flanks(centre: tuple[int, int], a: tuple[int, int], b: tuple[int, int]) -> bool:
    """Whether two who are both beside a third are on opposite sides of it (ROLL-6)."""
    (ax, ay), (bx, by) = ((x - centre[0], y - centre[1]) for x, y in (a, b))
    return max(abs(ax), abs(ay)) == max(abs(bx), abs(by)) == 1 and ax * bx + ay * by < 0


class Harm(Struct, frozen=True):
    """Where a blow's damage went."""

    shield: int
    armor: int
    wounds: int


def absorb(damage: int, armor: int, *, shield: bool = False, direct: bool = False) -> Harm:
    """FIGHT-6."""
    if direct:
        return Harm(0, 0, damage)
    turned = 1 if shield and damage > 1 else 0
    soaked = min(armor, damage - turned)
    return Harm(turned, soaked, damage - turned - soaked)


def dies(hit_dice: tuple[int, ...], wounds: int) -> bool:
    """FIGHT-7. With no dice to roll, any Wound kills."""
    return sum(hit_dice) <= wounds


@cache
def death_chance(hd: int, wounds: int) -> float:
    """The chance that a death roll at this total of Wounds kills."""
    return sum(p for total, p in sums(hd, 6) if total <= wounds)


def hero_side_first(hero_die: int, foe_die: int) -> bool:
    """FIGHT-1."""
    return hero_die >= foe_die


FOES_FIRST_CHANCE = (
    sum(not hero_side_first(ours, theirs) for ours in range(1, 7) for theirs in range(1, 7)) / 36
)
