"""What the hero has done so far, for the last screen and the records."""

from msgspec import Struct

from game.rules.hero import DEATH_MONEY
from game.rules.time import ROUND


class Account(Struct, forbid_unknown_fields=True):
    """A hireling's line in the ledger."""

    wages: int = 0
    shares: int = 0


class Tally(Struct, kw_only=True, forbid_unknown_fields=True):
    """The run's counts and sums."""

    haul: int = 0
    """The GP of all treasure made safe."""
    deepest: int = 0
    defeated: dict[str, int] = {}
    outwitted: dict[str, int] = {}
    fallen: list[str] = []
    """The names of the hirelings who died."""
    forsaken: list[str] = []
    """Those of the hirelings who were still waiting below when the run ended."""

    ledger: dict[str, Account] = {}
    paid_to_kin: int = 0
    stakes: int = 0
    """How many have been won or lost."""
    stakes_won: int = 0
    staked: int = 0
    """The GP of those, but for the prize."""
    spent: int = 0
    """The GP paid out at hoists."""
    pushes: int = 0
    rests: int = 0
    steps: dict[int, int] = {}
    """The time spent on each floor."""
    splits: dict[str, int] = {}
    """The rounds at each landmark passed."""

    @property
    def rounds(self) -> int:
        """Underground, leaving out rests."""
        return sum(self.steps.values()) // ROUND

    @property
    def shares(self) -> int:
        return self.paid_to_kin + sum(account.shares for account in self.ledger.values())

    @property
    def death_money(self) -> int:
        return DEATH_MONEY * len(self.fallen + self.forsaken)

    @property
    def score(self) -> int:
        """HERO-5."""
        return max(0, self.haul - self.spent - self.death_money)

    def split(self, name: str) -> None:
        self.splits.setdefault(name, self.rounds)
