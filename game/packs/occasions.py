"""The one set of words for what happens. Abilities, cues, moves and personas all answer these.

``text/messages/keys.toml`` says when each comes.
"""

from enum import StrEnum


class Occasion(StrEnum):
    # Any creature's
    ACTION = "action"
    HIT = "hit"
    SHOT = "shot"
    STRUCK = "struck"
    WOUNDED = "wounded"
    HEALED = "healed"
    KILL = "kill"
    DEATH = "death"
    DEFEAT = "defeat"
    ROUND = "round"
    SIGHT = "sight"
    LIGHT = "light"
    DARK = "dark"
    SHOVE = "shove"
    CAST = "cast"
    TAKE = "take"
    # A follower's
    HIRED = "hired"
    AFRAID = "afraid"
    PLEASED = "pleased"
    MOURNS = "mourns"
    LEFT = "left"
    REJOINED = "rejoined"
    DESERTION = "desertion"
    DISMISSAL = "dismissal"
    LEAVES = "leaves"
    # The hero's acts
    PUSH = "push"
    USE = "use"
    MAGIC = "magic"
    MEETING = "meeting"
    TALK = "talk"
    ROUT = "rout"
    SURRENDER = "surrender"
    MERCY = "mercy"
    LIE = "lie"
    PAYMENT = "payment"
    BARGAIN = "bargain"
    KINDNESS = "kindness"
    GIFT = "gift"
    RESCUE = "rescue"
    WITS = "wits"
    THEFT = "theft"
    TREACHERY = "treachery"
    HANGING_BACK = "hanging-back"
    NOISE = "noise"
    HASTE = "haste"
    LAMP = "lamp"
    REST = "rest"
    GOLD = "gold"
    HEIRLOOM = "heirloom"
    # The course of the run
    TIME = "time"
    FLAME = "flame"
    GLOOM = "gloom"
    PEACE = "peace"
    ARRIVAL = "arrival"
    DEEPER = "deeper"
    STANDING = "standing"
    ENTRY = "entry"
    SHELTER = "shelter"
    ABSENCE = "absence"
    PRIZE = "prize"
    ENCOUNTER = "encounter"
    OUTCOME = "outcome"
    MOVE = "move"
    AVERTED = "averted"
    DONE = "done"
    FAILED = "failed"
    FLAG = "flag"


PERSONAL = frozenset(
    {
        Occasion.ACTION,
        Occasion.HIT,
        Occasion.SHOT,
        Occasion.STRUCK,
        Occasion.WOUNDED,
        Occasion.HEALED,
        Occasion.KILL,
        Occasion.DEATH,
        Occasion.DEFEAT,
        Occasion.ROUND,
        Occasion.SIGHT,
        Occasion.LIGHT,
        Occasion.DARK,
        Occasion.SHOVE,
        Occasion.CAST,
        Occasion.TAKE,
        Occasion.HIRED,
        Occasion.AFRAID,
        Occasion.PLEASED,
        Occasion.MOURNS,
        Occasion.LEFT,
        Occasion.REJOINED,
        Occasion.DESERTION,
        Occasion.DISMISSAL,
        Occasion.LEAVES,
    }
)
"""These are one creature's own. The rest are the hero's, and those around may answer them too."""

BY_A_BLOW = (Occasion.HIT, Occasion.SHOT, Occasion.STRUCK)

DONE_TO_SOMEBODY = (
    Occasion.HIT,
    Occasion.SHOT,
    Occasion.KILL,
    Occasion.SHOVE,
    Occasion.MEETING,
    Occasion.TALK,
    Occasion.ROUT,
    Occasion.SURRENDER,
    Occasion.LIE,
    Occasion.PAYMENT,
    Occasion.KINDNESS,
    Occasion.GIFT,
    Occasion.RESCUE,
    Occasion.THEFT,
    Occasion.TREACHERY,
    Occasion.STANDING,
)

BROADER = {
    Occasion.SHOT: (Occasion.HIT,),
    Occasion.CAST: (Occasion.MAGIC,),
    Occasion.USE: (Occasion.MAGIC,),
    Occasion.SURRENDER: (Occasion.ROUT, Occasion.MERCY),
    Occasion.LIE: (Occasion.MERCY,),
    Occasion.PAYMENT: (Occasion.MERCY,),
    Occasion.BARGAIN: (Occasion.MERCY,),
    Occasion.GIFT: (Occasion.KINDNESS,),
    Occasion.RESCUE: (Occasion.KINDNESS, Occasion.MERCY),
    Occasion.THEFT: (Occasion.WITS,),
    Occasion.AVERTED: (Occasion.WITS,),
    Occasion.FLAME: (Occasion.TIME,),
    Occasion.GLOOM: (Occasion.TIME,),
    Occasion.DEEPER: (Occasion.ARRIVAL,),
}
"""What else each counts as. It is raised once, under its narrowest word."""
