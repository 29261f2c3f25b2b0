"""One thing that has happened, as the rules know it. An event is what the player is told of it."""

from msgspec import Struct

from game.packs.definitions import Definition
from game.packs.occasions import BROADER, PERSONAL, Occasion
from game.world.state.creatures import Creature
from game.world.state.errands import Errand
from game.world.state.items import Item


class Happening(Struct, eq=False):
    occasion: Occasion
    depth: int
    who: Creature | None
    """Whose occasion it is. None if it is no doing of anybody's on the floor."""
    other: Creature | None = None
    """Whom else it concerns: the victim of a kill, or the dealer of a Wound."""
    item: Item | None = None
    about: Definition | Errand | None = None
    """The move, vault, situation, company, errand or kind of monster in question."""
    detail: str = ""
    """A type of damage, the name of a flag, or how a move was averted."""
    count: int = 0
    """What that flag came to."""

    @property
    def words(self) -> tuple[Occasion, ...]:
        """All that it counts as."""
        return self.occasion, *BROADER.get(self.occasion, ())

    @property
    def flags(self) -> dict[str, int]:
        """The one that changed, as it then stood. It may change again before this is heard."""
        return {self.detail: self.count} if self.occasion is Occasion.FLAG else {}

    @property
    def subject(self) -> Creature | None:
        """The creature that it is about, which for an act of the hero's is whom it was done to."""
        return self.who if self.occasion in PERSONAL else self.other
