"""A run: the one way in for the screen, bots and replays."""

import hashlib
from collections import deque
from copy import deepcopy

import msgspec
from msgspec import Struct

from game.engine import events
from game.engine.events import Event
from game.engine.scene import Scene
from game.gm import creation, journey, kit, rounds
from game.packs.content import Content
from game.packs.load import load_packs
from game.packs.problems import printable, suggest
from game.play import commands
from game.play.commands import Command, Refused
from game.play.commands.base import Deed, plan, refusal
from game.play.observe import observe
from game.play.seeds import checked_seed
from game.play.view import View
from game.rules.luck import KeyedLuck, Luck
from game.world.geometry import Pos
from game.world.state import State, Tally
from game.world.world import World

EDITION = 1
"""Rises whenever a release changes what a seed, or a list of commands, gives."""

DEFAULT_MODE = "sprint"
_LOG_LENGTH = 150


class Progress(Struct, kw_only=True):
    """A run, apart from its content: all that a snapshot keeps.

    ``log`` holds the events of the latest commands that had any.
    """

    state: State
    commands: int = 0
    hash: str = ""
    log: list[tuple[Event, ...]] = []


class Run:
    """One hero's game. The same seed, mode, content and commands always give the same run.

    ``quick`` starts on floor 1 with the suggested kit. A bad seed or mode raises ``ValueError``.
    """

    _view: View | None

    def __init__(
        self,
        seed: str,
        *,
        mode: str = DEFAULT_MODE,
        quick: bool = False,
        content: Content | None = None,
    ) -> None:
        content = content or load_packs()
        check_mode(mode, content)
        self._adopt(
            Progress(state=creation.new_world(checked_seed(seed), mode, content).state), content
        )
        self._play(
            f"start {self._world.state.seed} {mode} {quick}", _quick_start if quick else _stay
        )

    def apply(self, command: Command | str) -> tuple[Event, ...]:
        """Carry out a command and return what happened, or raise ``Refused`` and change nothing."""
        if isinstance(command, str):
            command = commands.parse(command)
        if self.ending:
            raise Refused("run-is-over")
        self._play(str(command), plan(self._world, command))
        self._commands += 1
        return self._news

    def view(self) -> View:
        """What the player knows now."""
        if self._view is None:
            self._view = observe(self._world, self._news)
        return self._view

    def legal(self) -> list[str]:
        """Commands that would be accepted now: a typical few where there are very many."""
        return [] if self.ending else [str(command) for command in commands.legal(self._world)]

    def chance(self, command: Command | str) -> float | None:
        """The chance that a cast, a talk, a door or a road choice succeeds, or else None.

        Raises ``Refused`` if the command would be.
        """
        command = commands.parse(command) if isinstance(command, str) else command
        plan(self._world, command)
        return command.chance(self._world)

    @property
    def ending(self) -> str | None:
        """``won``, ``retired`` or ``died``, or None while the run goes on."""
        ending = self._world.state.ending
        return ending.fate.value if ending else None

    @property
    def commands(self) -> int:
        """How many commands have been accepted."""
        return self._commands

    @property
    def hash(self) -> str:
        """A running digest of every command and what came of it."""
        return self._hash

    # The rest serves the game's own layers, and is not part of the public API.

    @classmethod
    def resume(cls, progress: Progress, content: Content, luck: Luck | None = None) -> "Run":
        run = cls.__new__(cls)
        run._adopt(progress, content, luck)
        return run

    @property
    def tally(self) -> Tally:
        """The live one, which costs no view."""
        return self._world.state.tally

    def progress(self) -> Progress:
        """The run's live state, to be saved at once."""
        return Progress(
            state=self._world.state, commands=self._commands, hash=self._hash, log=list(self.log)
        )

    def meddle(self, deed: Deed) -> tuple[Event, ...]:
        """For the sandbox: change the run other than by a command."""
        self._play("meddle", deed)
        return self._news

    def reload(self, content: Content) -> None:
        """For the sandbox: play on with new content. What is gone from it is kept, if in use."""
        self._adopt(self.progress(), content.keeping(self.content))

    def refusal(self, command: Command) -> Refused | None:
        """Why a command would be refused, if it would."""
        return refusal(self._world, command)

    def preview(self, command: Command) -> tuple[float | None, list[Pos]]:
        """The chance and the reach of a command that is still being aimed, and may not be legal."""
        return command.chance(self._world), command.reach(self._world)

    def suggested_kit(self) -> tuple[Event, ...]:
        """What the ``kit`` command would do. It rolls no dice, so this gives nothing away."""
        state = deepcopy(msgspec.structs.replace(self._world.state, floors={}))
        scene = Scene(World(state, self.content), KeyedLuck(state.seed, state.rolled))
        kit.outfit(scene)
        return tuple(scene.events)

    def _adopt(self, progress: Progress, content: Content, luck: Luck | None = None) -> None:
        self.content = content
        self.log = deque(progress.log, maxlen=_LOG_LENGTH)
        self._world = World(progress.state, content)
        self._luck = luck or KeyedLuck(progress.state.seed, progress.state.rolled)
        self._commands, self._hash = progress.commands, progress.hash
        self._news: tuple[Event, ...] = ()
        self._view = None

    def _play(self, line: str, deed: Deed) -> None:
        scene, state = Scene(self._world, self._luck), self._world.state
        self._view = None
        deed(scene)
        while state.falling and not state.ending:
            journey.drop_down(scene)
        if not state.ending:
            journey.take_stock(scene)
        if state.ending:
            scene.emit(events.Ended(state.ending))
        else:
            rounds.take_in(scene)
        self._news = tuple(scene.events)
        if self._news:
            self.log.append(self._news)
        places = [creature.pos for creature in (*self._world.party, *self._world.monsters)]
        outcome = msgspec.json.encode((self._hash, line, self._news, state.clock, places))
        self._hash = hashlib.blake2b(outcome, digest_size=8).hexdigest()


def check_mode(mode: str, content: Content) -> None:
    if mode not in content.modes:
        raise ValueError(f"there is no mode `{printable(mode)}`; {suggest(mode, content.modes)}")


def _quick_start(scene: Scene) -> None:
    kit.outfit(scene)
    scene.events.clear()
    journey.depart(scene, quiet=True)


def _stay(scene: Scene) -> None:
    """A run that begins in the village begins with nothing happening."""
