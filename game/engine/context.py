"""One command's resolution: the world, the dice, and what has come of it so far."""

from collections import deque

from game.engine.events import Event, What, Who
from game.engine.happenings import Happening
from game.engine.requests import Request
from game.packs.definitions import Definition
from game.packs.occasions import Occasion
from game.rules.chance import DiceSource
from game.rules.dice import Die
from game.world.grid.geometry import Pos
from game.world.sight import in_sight
from game.world.state.creatures import Creature, Follower, Hero, Monster, Npc
from game.world.state.errands import Errand
from game.world.state.items import Item
from game.world.world import World


class Context:
    def __init__(self, world: World, dice: DiceSource) -> None:
        self.world = world
        self.state = world.state
        self.dice = dice
        self.events: list[Event] = []
        self.requests: deque[Request | Happening] = deque()
        self.first: dict[Occasion, Happening] = {}
        """The first of each occasion that has come during this command."""
        self.walked = False
        """Whether the command was a step. One that brings no news has changed nobody's pack."""
        self.mending = False
        """Whether a Supply is spoken for, and so must not be made into a torch."""
        self.stirred = False
        """Whether the floor has changed outside anyone's go, so that all must look round again."""
        self.thrown: set[tuple[int, Pos]] = set()
        """Who has been thrown by which hazard, so that two cannot play catch for ever."""

    def die(self, purpose: str, roller: Creature | None = None) -> Die:
        """A creature's die for this purpose, or the GM's own for this floor."""
        return self.dice.die(purpose, roller.roller if roller else f"gm.{self.state.depth}")

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def occur(
        self,
        occasion: Occasion,
        who: Creature | None,
        other: Creature | None = None,
        *,
        item: Item | None = None,
        about: Definition | Errand | None = None,
        detail: str = "",
        count: int = 0,
    ) -> None:
        """Say that something has happened. ``gm.listeners`` hear of it in its turn."""
        happening = Happening(occasion, self.state.depth, who, other, item, about, detail, count)
        self.requests.append(happening)
        for word in happening.words:
            self.first.setdefault(word, happening)

    def has(self, occasion: Occasion) -> bool:
        """Whether it has come during this command."""
        return occasion in self.first

    def beat(self, monster: Monster) -> None:
        """It is out of the fight for good: dead, fled, yielded or come over to the party."""
        if not monster.beaten:
            monster.beaten = True
            self.occur(Occasion.DEFEAT, monster)

    def show(self, creature: Creature, event: Event) -> None:
        """Emit an event about a creature only if the hero would know of it."""
        if self._can_name(creature):
            self.emit(event)

    def perceives(self, creature: Creature) -> bool:
        return type(creature) is not Monster or in_sight(self.world, creature)

    def _can_name(self, creature: Creature) -> bool:
        """Whether it is perceived, or is one of a cast that the hero has looked in on."""
        staged = isinstance(creature, Monster) and creature.part is not None and creature.mind.met
        return staged or self.perceives(creature)

    def who(self, creature: Creature) -> Who:
        if not self._can_name(creature):
            return Who()
        kind = creature.kind if isinstance(creature, Npc) else ""
        hero = isinstance(creature, Hero)
        return Who(creature.id, kind, creature.name, hero, hero or isinstance(creature, Follower))


def what(item: Item) -> What:
    return What(item.kind, item.value, item.spell)
