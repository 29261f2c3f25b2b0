"""A run in memory: the one way in for the screen, bots, saves and replays."""

from collections import deque

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.context import Context
from game.engine.events import Event
from game.gm import banking, creation, gm_turn, rounds
from game.gm.requests import resolve_requests
from game.gm.travel import journeys, prize_alarm, reaching_safety
from game.gm.village import kit
from game.packs.content import Content
from game.packs.load import load_packs
from game.play import commands, hashes
from game.play.commands import Command, Kit, Refused, Restock
from game.play.commands.base import Deed, dry_run, plan, refusal
from game.play.item_letters import relettered
from game.play.observe import observe
from game.play.seeds import DEFAULT_MODE, check_mode, checked_seed
from game.play.view import View
from game.rules.chance import DiceSource, KeyedDice
from game.world.grid.geometry import Pos
from game.world.state.run import State
from game.world.state.tally import Tally
from game.world.world import World

_LOG_LENGTH = 150


class Progress(Struct, kw_only=True):
    """A run, apart from its content: all that a snapshot keeps."""

    state: State
    commands: int = 0
    hash: str = ""
    log: list[tuple[Event, ...]] = []
    """The events of the latest commands that had any."""
    letters: dict[int, str] = {}
    hashing: int = hashes.LATEST
    """Which of ``hashes.METHODS`` the run uses. It keeps the one that it began with."""


class LiveRun:
    """One hero's game, for the game's own layers. ``Run`` documents the part that is public."""

    _view: View | None

    def __init__(
        self,
        seed: str,
        *,
        mode: str = DEFAULT_MODE,
        quick: bool = False,
        content: Content | None = None,
        hashing: int = hashes.LATEST,
    ) -> None:
        content = content or load_packs()
        check_mode(mode, content.modes)
        world = creation.new_world(checked_seed(seed), mode, content)
        self._adopt(Progress(state=world.state, hashing=hashing), world.content)
        self._play(
            f"start {self.world.state.seed} {mode} {quick}", _quick_start if quick else _stay
        )

    def apply(self, command: Command | str) -> tuple[Event, ...]:
        if isinstance(command, str):
            command = commands.parse(command)
        if self.ending:
            raise Refused("run-is-over")
        self._play(str(command), plan(self.world, command))
        self._commands += 1
        return self._news

    def view(self) -> View:
        if self._view is None:
            self._view = observe(self.world, self._news)
        return self._view

    def legal(self) -> list[str]:
        return list(map(str, self.legal_commands()))

    def legal_commands(self) -> list[Command]:
        return [] if self.ending else commands.legal(self.world)

    def chance(self, command: Command | str) -> float | None:
        command = commands.parse(command) if isinstance(command, str) else command
        plan(self.world, command)
        return command.chance(self.world)

    @property
    def ending(self) -> str | None:
        ending = self.world.state.ending
        return ending.fate.value if ending else None

    @property
    def commands(self) -> int:
        return self._commands

    @property
    def hash(self) -> str:
        return self._hash

    @classmethod
    def resume(
        cls, progress: Progress, content: Content, dice: DiceSource | None = None
    ) -> "LiveRun":
        run = cls.__new__(cls)
        run._adopt(progress, content, dice)
        return run

    @property
    def tally(self) -> Tally:
        """The live one, which costs no view."""
        return self.world.state.tally

    def progress(self) -> Progress:
        """The run's live state, to be saved at once."""
        return Progress(
            state=self.world.state,
            commands=self._commands,
            hash=self._hash,
            log=list(self.log),
            letters=relettered(self.letters, self.world),
            hashing=self._hashing,
        )

    def apply_deed(self, deed: Deed) -> tuple[Event, ...]:
        """For the sandbox: change the run other than by a command."""
        self._play("meddle", deed)
        return self._news

    def reload(self, content: Content) -> None:
        """For the sandbox: play on with new content. What is gone from it is kept, if in use."""
        for floor in self.world.state.floors.values():
            floor.intents = []
        mode = self.world.state.mode
        content = content.for_mode(mode)
        staged = (x.encounter for floor in self.world.state.floors.values() for x in floor.stagings)
        as_built = {name: self.content.encounters[name] for name in staged}
        content = content.keeping(self.content)
        self._adopt(self.progress(), replace(content, encounters=content.encounters | as_built))

    def refusal(self, command: Command) -> Refused | None:
        """Why a command would be refused, if it would."""
        return refusal(self.world, command)

    def preview(self, command: Command) -> tuple[float | None, list[Pos]]:
        """The chance and the reach of a command that is still being aimed, and may not be legal."""
        try:
            return command.chance(self.world), command.reach(self.world)
        except Refused:  # What was being aimed has been dropped, to make room for a push.
            return None, []

    def dry_run(self, command: Kit | Restock) -> tuple[Event, ...]:
        """What it would do. It rolls no dice, so this gives nothing away."""
        return () if self.refusal(command) else dry_run(self.world, command.plan(self.world))

    def _adopt(self, progress: Progress, content: Content, dice: DiceSource | None = None) -> None:
        self.content = content
        self.log = deque(progress.log, maxlen=_LOG_LENGTH)
        self.world = World(progress.state, content)
        self.letters = relettered(progress.letters, self.world)
        self._dice = dice or KeyedDice(progress.state.seed, progress.state.rolled)
        self._commands, self._hash = progress.commands, progress.hash
        self._hashing = progress.hashing
        self._news: tuple[Event, ...] = ()
        self._view = None

    def _play(self, line: str, deed: Deed) -> None:
        context, state = Context(self.world, self._dice), self.world.state
        if self._view:
            self._view.forecast.expire()
        self._view = None
        for step in (
            deed,
            reaching_safety.bank_if_safe,
            prize_alarm.raise_if_due,
            gm_turn.play,
            _look,
        ):
            if not state.ending:
                step(context)
            _settle(context)
        if state.ending:
            banking.forsake(context)
            context.emit(events.Ended(state.ending))
        self._news = tuple(context.events)
        if self._news:
            self.log.append(self._news)
            self.letters = relettered(self.letters, self.world)
        self._hash = hashes.METHODS[self._hashing](self._hash, line, self._news, self.world)


def _look(context: Context) -> None:
    """What the hero sees may set something off, and they then see what has come of that."""
    rounds.refresh_sight(context)
    if context.requests:
        context.stirred = False
        _settle(context)
        if context.stirred and context.world.underground and not context.state.ending:
            rounds.after_arriving(context)
        if not context.state.ending:
            rounds.refresh_sight(context)


def _settle(context: Context) -> None:
    resolve_requests(context)
    while context.state.falling and not context.state.ending:
        journeys.drop_down(context)
        resolve_requests(context)


def _quick_start(context: Context) -> None:
    kit.outfit(context)
    resolve_requests(context)
    context.events.clear()
    journeys.depart(context, quiet=True)


def _stay(context: Context) -> None:
    """A run that begins in the village begins with nothing happening."""
