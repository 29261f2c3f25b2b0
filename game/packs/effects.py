"""The effects that powers and road encounters are made of.

Each declares its ``Facts`` here, and has a handler in ``engine.effects.handlers``. The game
master's own have theirs in ``gm.effects``. Its words are in ``text/messages/play/effects.toml``.
"""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import Annotated, ClassVar, Protocol, get_args

from msgspec import Meta, Struct

from game.packs.bands_and_places import Band, Where
from game.packs.fields import (
    FIRE,
    ConditionId,
    DamageType,
    FactionId,
    Few,
    Fortune,
    ItemId,
    Many,
    Modifier,
    MonsterId,
    Positive,
    Prose,
    Small,
    Some,
    SpellId,
    Tag,
    TerrainId,
    Tiles,
    Word,
)
from game.packs.flags import MOST_FLAG, FlagName, Given
from game.rules.dice import Dice
from game.rules.npcs import Reaction
from game.rules.rolls import Attribute

ONE = Dice(bonus=1)
ZERO = Dice()


class Recipient(StrEnum):
    TARGET = "target"
    SELF = "self"


class _Condition(Protocol):
    """What an effect needs to know of a condition. A condition is itself defined by effects."""

    @property
    def harmful(self) -> bool: ...

    @property
    def helpless(self) -> bool: ...


Conditions = Mapping[str, _Condition]


class InOdds(Enum):
    """How the odds that the player is shown treat an effect."""

    EXACT = auto()
    WHEN_FATAL = auto()
    """Only if it would kill outright. It is listed as not counted."""
    NO_RISK = auto()
    """It cannot change how a fight goes."""
    NOT_COUNTED = auto()


class Facts(Struct, frozen=True, kw_only=True):
    """What the rest of the game needs to know of a kind of effect. None has a default."""

    hostile: bool | None
    """Whether its target takes it as an attack. None: if the condition that it gives is harmful."""
    can_kill: bool
    """If so, it needs a case in ``engine.counted_effects.rider``."""
    on_the_road: bool
    """Whether it works with no map, in a road encounter."""
    in_odds: InOdds
    may_do_nothing: bool
    """If so, ``would_affect`` or ``would_affect_place``, beside its handler, needs a case."""
    as_damage: int
    """Roughly, the damage that it is as good as against a foe, if it has no figure of its own."""


class BaseEffect(Struct, frozen=True, kw_only=True, tag_field="do"):
    facts: ClassVar[Facts]

    who: Recipient = Recipient.TARGET
    only: tuple[Word, ...] = ()
    unless: tuple[Word, ...] = ()
    given: Given = ()
    option: Word | None = None

    def is_hostile(self, conditions: Conditions) -> bool:
        return bool(self.facts.hostile)

    def rough_damage(self, conditions: Conditions, x: int) -> float:
        """A rule of thumb, for bots and for warnings about packs. ``x`` is a spell's X."""
        return self.facts.as_damage


# Effects on each creature that a power reaches


class Damage(BaseEffect, frozen=True, tag="damage"):
    amount: Some
    times: Few = ONE
    direct: bool = False
    fire: bool = False
    type: DamageType | None = None

    facts = Facts(
        hostile=True, can_kill=True, on_the_road=True,
        in_odds=InOdds.EXACT, may_do_nothing=False, as_damage=0,
    )  # fmt: skip

    @property
    def damage_type(self) -> str | None:
        """``fire`` is a short way to give that type."""
        return FIRE if self.fire else self.type

    def rough_damage(self, conditions: Conditions, x: int) -> float:
        return self.amount.mean(x) * self.times.mean(x) * (2 if self.direct else 1)


class Heal(BaseEffect, frozen=True, tag="heal"):
    amount: Some

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Inflict(BaseEffect, frozen=True, tag="condition"):
    condition: ConditionId
    rounds: Many = ONE

    facts = Facts(
        hostile=None, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=8,
    )  # fmt: skip

    def is_hostile(self, conditions: Conditions) -> bool:
        return conditions[self.condition].harmful

    def rough_damage(self, conditions: Conditions, x: int) -> float:
        helpless = self.condition in conditions and conditions[self.condition].helpless
        return self.facts.as_damage if helpless else 0


class Cure(BaseEffect, frozen=True, tag="cure"):
    """Ends the conditions listed; with none listed, every harmful one and all drain."""

    conditions: tuple[ConditionId, ...] = ()

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Drain(BaseEffect, frozen=True, tag="drain"):
    """Lowers an attribute, or an NPC's Skill, until a day's rest. Below 0 kills."""

    attribute: Attribute
    amount: Positive = 1

    facts = Facts(
        hostile=True, can_kill=True, on_the_road=False,
        in_odds=InOdds.WHEN_FATAL, may_do_nothing=False, as_damage=4,
    )  # fmt: skip

    def rough_damage(self, conditions: Conditions, x: int) -> float:
        return self.facts.as_damage * self.amount


class Stress(BaseEffect, frozen=True, tag="stress"):
    amount: Some = ONE

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Soothe(BaseEffect, frozen=True, tag="soothe"):
    """Removes Stress."""

    amount: Some = ONE

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Corrode(BaseEffect, frozen=True, tag="corrode"):
    """Uses up Armor points and never wounds."""

    amount: Some = ONE

    facts = Facts(
        hostile=True, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class MendGear(BaseEffect, frozen=True, tag="mend"):
    """Restores Armor points, and mends worn weapons."""

    amount: Some = ONE

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Douse(BaseEffect, frozen=True, tag="douse"):
    """Puts out a carried light. A torch is ruined; a lantern loses its oil."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Steal(BaseEffect, frozen=True, tag="steal"):
    """Takes the most valuable loose thing. A monster then makes off with it."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Fumble(BaseEffect, frozen=True, tag="fumble"):
    """Drops the weapon in hand. A monster's own made weapon is worn instead."""

    facts = Facts(
        hostile=True, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Swap(BaseEffect, frozen=True, tag="swap"):
    """Changes places with the user."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Scatter(BaseEffect, frozen=True, tag="scatter"):
    """Sends it to a random tile about this many steps away."""

    steps: Some

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=7,
    )  # fmt: skip


class Knockback(BaseEffect, frozen=True, tag="shove"):
    """Away from the user, or with ``pull`` towards them."""

    tiles: Few = ONE
    pull: bool = False

    facts = Facts(
        hostile=True, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Sway(BaseEffect, frozen=True, tag="sway"):
    """Sets a monster's reaction. The mindless cannot be swayed."""

    reaction: Reaction = Reaction.FRIENDLY

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=7,
    )  # fmt: skip


class Fear(BaseEffect, frozen=True, tag="fear"):
    """Calls for a morale roll, with ``amount`` added to it (FIGHT-8)."""

    amount: Some = ZERO

    facts = Facts(
        hostile=True, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=7,
    )  # fmt: skip


class Fall(BaseEffect, frozen=True, tag="fall"):
    """To the floor below, if there is one. Followers catch the edge."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Become(BaseEffect, frozen=True, tag="become"):
    """Turns a monster into another kind, with the Wounds that it has."""

    monster: MonsterId

    facts = Facts(
        hostile=True, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=4,
    )  # fmt: skip


class Identify(BaseEffect, frozen=True, tag="identify"):
    """Makes known every magic item that it carries."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Renew(BaseEffect, frozen=True, tag="renew"):
    """Gives back a use of each thing that it carries whose uses come back with each fight."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Ready(BaseEffect, frozen=True, tag="ready"):
    """Leaves a hero who holds no spell holding this one (MAGIC-3)."""

    spell: SpellId
    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Teach(BaseEffect, frozen=True, tag="teach"):
    """The hero learns it for good."""

    spell: SpellId

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NO_RISK, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Uncurse(BaseEffect, frozen=True, tag="uncurse"):
    """Its cursed things fall off, and crumble."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class GiveItem(BaseEffect, frozen=True, tag="give"):
    item: ItemId

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Gold(BaseEffect, frozen=True, tag="gold"):
    """Into the hero's purse, or with ``lose`` out of it. It brings no XP."""

    amount: Fortune
    lose: bool = False

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Standing(BaseEffect, frozen=True, tag="standing"):
    """Changes the hero's standing with a faction."""

    faction: FactionId
    amount: Modifier

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


# Effects on the place that a power reaches, which happen once and allow no save


class PlaceEffect(BaseEffect, frozen=True):
    pass


class Alarm(PlaceEffect, frozen=True, tag="alarm"):
    """Wakes what is in earshot and draws it near."""

    radius: Tiles = 12

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Summon(PlaceEffect, frozen=True, tag="summon"):
    """They take the user's side for ``rounds``, unless they are ``hostile`` to the party."""

    monster: MonsterId
    count: Few = ONE
    rounds: Many = Dice(bonus=10)
    hostile: bool = False

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=3,
    )  # fmt: skip

    def rough_damage(self, conditions: Conditions, x: int) -> float:
        return 0 if self.hostile else self.facts.as_damage


class Alter(PlaceEffect, frozen=True, tag="terrain"):
    """Turns tiles tagged with any of ``on`` into ``terrain``, or with none into bare floor.

    With ``rounds`` they turn back.
    """

    terrain: TerrainId | None = None
    on: tuple[Tag, ...] = ("ground",)
    rounds: Many = ZERO

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Blink(PlaceEffect, frozen=True, tag="blink"):
    """Moves the user to the tile."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Destroy(PlaceEffect, frozen=True, tag="destroy"):
    """The last thing that was put down there, if nothing hangs on it."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Secret(StrEnum):
    MAP = "map"
    WAY = "way"
    TREASURE = "treasure"
    MONSTERS = "monsters"
    HIDDEN = "hidden"


class Reveal(PlaceEffect, frozen=True, tag="reveal"):
    what: Secret
    radius: Some = Dice(bonus=99)

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


# The game master's own effects, on the floor or the run as a whole


class Fetch(PlaceEffect, frozen=True, tag="fetch"):
    """Brings the most valuable thing there into the party's hands."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class WorkFixture(PlaceEffect, frozen=True, tag="work"):
    """Works a lever or the like there, as if by the hero's hand."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=True, as_damage=0,
    )  # fmt: skip


class Unmask(PlaceEffect, frozen=True, tag="unmask"):
    """Ends the disguise of each monster there."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Send(PlaceEffect, frozen=True, tag="send"):
    """Brings groups onto the floor, out of sight."""

    to: Where = Where.HERO
    band: Band = Band.ANY
    monster: MonsterId | None = None
    same: bool = False
    groups: Annotated[int, Meta(ge=1, le=3)] = 1
    reaction: Reaction | None = Reaction.HOSTILE
    takes_hoard: bool = False
    holds: bool = False

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Cover(PlaceEffect, frozen=True, tag="cover"):
    """Lays terrain round the hero, or somewhere that the hero must pass."""

    terrain: TerrainId
    where: Where = Where.HERO
    tiles: Positive = 12
    blocks: bool = False
    turns: Small = 0

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Snuff(PlaceEffect, frozen=True, tag="snuff"):
    """Turns every lamp on the floor into ``terrain``."""

    terrain: TerrainId

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Wake(PlaceEffect, frozen=True, tag="wake"):
    """Wakes every sleeper on the floor, but for named foes and their courts."""

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class HurryRivals(PlaceEffect, frozen=True, tag="rivals"):
    turns: Small

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class OfferHeirlooms(PlaceEffect, frozen=True, tag="offer"):
    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Fuse(PlaceEffect, frozen=True, tag="fuse"):
    """Lengthens or shortens the fuses of the encounter at hand, or with ``later`` of the next."""

    goes: Modifier
    later: bool = False

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Post(StrEnum):
    HERE = "here"
    NEXT = "next"
    EXIT = "exit"


class Muster(PlaceEffect, frozen=True, tag="muster"):
    """More foes, or fewer: in this room on the way home, in the next encounter, or at the exit."""

    to: Post = Post.HERE
    count: Modifier = 1

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class ShutBehind(PlaceEffect, frozen=True, tag="bar"):
    """On the way home, this room's door is shut behind the party."""

    terrain: TerrainId
    rounds: Annotated[int, Meta(ge=1, le=60)]
    text: Prose

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Keeper(PlaceEffect, frozen=True, tag="keeper"):
    """The keeper of the prize, or of the ``next`` lair, has a condition for good."""

    condition: ConditionId
    next: bool = False

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Skim(PlaceEffect, frozen=True, tag="skim"):
    """The threat takes a part of the richest stake in the next encounter."""

    percent: Annotated[int, Meta(ge=1, le=90)]

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=False,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class Narrate(PlaceEffect, frozen=True, tag="tell"):
    text: Prose

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NO_RISK, may_do_nothing=False, as_damage=0,
    )  # fmt: skip


class SetFlag(PlaceEffect, frozen=True, tag="flag"):
    """To a count, or with ``by`` up or down from the one that it has."""

    flag: FlagName
    to: Small = 1
    by: Modifier = 0
    after: Annotated[int, Meta(ge=0, le=6000)] = 0
    run: bool = False

    facts = Facts(
        hostile=False, can_kill=False, on_the_road=True,
        in_odds=InOdds.NOT_COUNTED, may_do_nothing=False, as_damage=0,
    )  # fmt: skip

    def applied(self, count: int) -> int:
        return max(0, min(MOST_FLAG, count + self.by)) if self.by else self.to


Effect = (
    Damage | Heal | Inflict | Cure | Drain | Stress | Soothe | Corrode | MendGear | Douse | Steal
    | Fumble | Swap | Scatter | Knockback | Sway | Fear | Fall | Become | Identify | GiveItem | Gold
    | Renew | Ready | Standing | Alarm | Summon | Alter | Blink | Reveal
    | Send | Cover | Snuff | Wake | HurryRivals | OfferHeirlooms | Fuse | Narrate | SetFlag
    | Muster | ShutBehind | Keeper | Skim | Teach | Uncurse | Destroy | Fetch | WorkFixture | Unmask
)  # fmt: skip
EFFECTS: tuple[type[BaseEffect], ...] = get_args(Effect)

if _undeclared := [kind.__name__ for kind in EFFECTS if "facts" not in vars(kind)]:
    raise TypeError(f"these effects must declare their `facts`: {', '.join(_undeclared)}")
