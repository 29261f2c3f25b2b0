"""The game master's moves (CLOCK-2)."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from game.packs.definitions.base import Spawning
from game.packs.effects import Cover, Effect, HurryRivals, Send, Snuff, Wake
from game.packs.fields import FactionId, Modifier, Prose, Small, TerrainId
from game.packs.flags import Given
from game.packs.occasions import Occasion
from game.packs.powers import Power, Target
from game.rules.rolls import Attribute


class Answer(StrEnum):
    """What averts a move. The dark and a lamp do so at once, and the rest when it falls due."""

    DARK = "dark"
    FLAME = "flame"
    LAMP = "lamp"
    QUIET = "quiet"
    DISTANCE = "distance"


class Move(Spawning, frozen=True, kw_only=True):
    """It is announced by its ``warning``, and lands so many ``rounds`` later unless averted."""

    warning: Prose
    text: Prose
    when: Occasion = Occasion.TIME
    given: Given = ()
    faction: FactionId | None = None
    standing: Modifier = 0
    rounds: Annotated[int, Meta(ge=1, le=600)] = 120
    answers: tuple[Answer, ...] = ()
    price: Small = 0
    averted: Prose = ""
    save: Attribute | None = None
    effects: Annotated[tuple[Effect, ...], Meta(max_length=20)] = ()
    send: Send | None = None
    cover: Cover | None = None
    snuffs: TerrainId | None = None
    wakes: bool = False
    rivals_gain: Small = 0

    @property
    def power(self) -> Power:
        return Power(effects=self.effects, target=Target.SELF, save=self.save)

    def __post_init__(self) -> None:
        """The last five keys are short for effects. They are put among those, and left unset."""
        shorthand: dict[str, Effect | None] = {
            "snuffs": Snuff(terrain=self.snuffs) if self.snuffs else None,
            "cover": self.cover,
            "wakes": Wake() if self.wakes else None,
            "send": self.send,
            "rivals_gain": HurryRivals(turns=self.rivals_gain) if self.rivals_gain else None,
        }
        force_setattr(self, "effects", (*filter(None, shorthand.values()), *self.effects))
        for key, unset in zip(shorthand, (None, None, False, None, 0), strict=True):
            force_setattr(self, key, unset)
