"""A group of monsters as plain, saveable state."""

from msgspec import Struct, field

from game.rules.npcs import Reaction, Shock, Topic


class GroupNerve(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a group's morale stands (FIGHT-8)."""

    shocks: list[Shock] = []
    """The morale rolls that they have faced."""
    shaken: int = 0
    """What the hero's tricks have added to their morale rolls."""
    defiant: bool = False
    """Whether they have called the hero's bluff (WITS-7)."""
    routed: bool = False
    """Whether they have broken and run, and have yet to reach their friends."""
    surrendered: bool = False


class Dealings(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What has passed between a group and the party, short of blows."""

    crowded: int = 0
    """The rounds that the hero has outstayed their warning."""
    heard: list[Topic] = []
    """The topics raised with them, each of which can be raised once."""
    fooled: int = -1
    """The time until which a sneak goes unnoticed."""
    truce: int | None = None
    """The time at which they turn hostile again."""
    asking: int = 0
    """The price that they have named for leaving."""
    baited: bool = False
    """Whether they have rolled against bait."""


class DoneOnce(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What comes only once to a group."""

    hinted_at: bool = False
    """Whether a room's description has hinted at them."""
    brawled: bool = False
    """Whether they have fought other monsters."""
    mourned: bool = False
    """Whether their faction has heard of a death among them."""
    slammed: bool = False
    """Whether they have shut a door on the party."""


class Group(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Monsters met together, who share a reaction and their morale (NPC-2, FIGHT-8)."""

    size: int
    """How many they were at first."""
    leader: int | None = None
    reaction: Reaction | None = None
    """None until they have met the party."""
    bloodied: bool = False
    """Whether the party has attacked them."""
    pursuing: bool = False
    """Whether they always know where the prize is."""
    ambush: bool = False
    """Whether they are waiting for the hero to take the bait in their vault."""
    rival: bool = False
    """Whether they are the rival company."""
    staged: bool = False
    """Whether they are a cast that heeds nothing: one that waits, or has not noticed the hero."""
    nerve: GroupNerve = field(default_factory=GroupNerve)
    dealings: Dealings = field(default_factory=Dealings)
    once: DoneOnce = field(default_factory=DoneOnce)
