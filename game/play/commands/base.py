"""What all commands share: their text form, and refusal before anything has changed."""

import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import FieldInfo, fields, replace

from game.engine.context import Context
from game.engine.events import Event
from game.rules.chance import KeyedDice
from game.world.grid.geometry import Pos
from game.world.sight import monsters_in_sight
from game.world.state.creatures import Creature, Monster
from game.world.state.items import Item
from game.world.world import World

Deed = Callable[[Context], None]


class Refused(Exception):
    """A command cannot be carried out, and nothing has changed. ``reason`` is a short code."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Command(Struct, frozen=True):
    """Something that the player does. It is written as its verb, which is its ``tag``, then its
    required fields in order, and then any optional ones as ``key=value``.
    """

    on_the_road: ClassVar[bool] = False
    """Whether it is accepted while a road encounter waits for a choice."""

    def plan(self, world: World) -> Deed:
        """Raise ``Refused``, or return what the command does. Planning changes nothing."""
        raise NotImplementedError

    def chance(self, world: World) -> float | None:
        """The chance that its roll succeeds, if it has one of its own."""
        return None

    def reach(self, world: World) -> list[Pos]:
        """The tiles that it would affect, if it is aimed."""
        return []

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        """Commands of this kind that might be legal now."""
        return [cls()]

    def __str__(self) -> str:
        return _as_text(self)


@lru_cache(maxsize=1024)
def _as_text(command: Command) -> str:
    words = [verb_of(type(command))]
    for field in _fields(type(command)):
        value = getattr(command, field.name)
        if field.required:
            words.append(str(value))
        elif value != field.default:
            words.append(f"{field.name}={value}")
    return " ".join(words)


def legal(world: World) -> list[Command]:
    return [
        command
        for kind in Command.__subclasses__()
        for command in kind.candidates(world)
        if refusal(world, command) is None
    ]


def plan(world: World, command: Command) -> Deed:
    require(command.on_the_road or not world.state.road, "on-the-road")
    return command.plan(world)


def refusal(world: World, command: Command) -> Refused | None:
    try:
        plan(world, command)
    except Refused as refused:
        return refused
    return None


def dry_run(world: World, deed: Deed) -> tuple[Event, ...]:
    """What a deed would do. It must change only the party, its money and the village."""
    state = world.state
    changing = ("hero", "followers", "village", "tally", "offers")
    copy = replace(state, **{name: deepcopy(getattr(state, name)) for name in changing})
    context = Context(world.with_state(copy), KeyedDice(state.seed, dict(state.rolled)))
    deed(context)
    return tuple(context.events)


@lru_cache(maxsize=1024)
def parse(text: str) -> Command:
    verb, *words = text.split() or [""]
    kinds = {verb_of(kind): kind for kind in Command.__subclasses__()}
    if (kind := kinds.get(verb.lower())) is None:
        raise Refused("unknown-command", verbs=", ".join(sorted(kinds)))
    try:
        return kind(**_arguments(kind, words))
    except (ValueError, KeyError):
        raise Refused("bad-arguments", usage=usage(kind)) from None


def usage(kind: type[Command]) -> str:
    words = (
        f.name.upper() if f.required else f"[{f.name}={'WORD' if f.type is str else 'N'}]"
        for f in _fields(kind)
    )
    return " ".join((verb_of(kind), *words))


def _arguments(kind: type[Command], words: list[str]) -> dict[str, Any]:
    required = [field for field in _fields(kind) if field.required]
    optional = {field.name: field for field in _fields(kind) if not field.required}
    if [field.type for field in required] == [str] and words and not optional:
        words = [" ".join(words)]
    pairs = list(zip(required, words[: len(required)], strict=True))
    for word in words[len(required) :]:
        key, value = word.lower().split("=")
        pairs.append((optional[key], value))
    return {field.name: _value(field, word) for field, word in pairs}


def _value(field: FieldInfo, word: str) -> Any:
    if field.type is int and not re.fullmatch(r"[0-9]{1,9}", word):
        raise ValueError(word)
    return word if field.type is str else field.type(word.lower())


def verb_of(kind: type[Command]) -> str:
    return str(kind.__struct_config__.tag)


@cache
def _fields(kind: type[Command]) -> tuple[FieldInfo, ...]:
    return fields(kind)


def require(condition: object, reason: str, **details: object) -> None:
    if not condition:
        raise Refused(reason, **details)


def require_underground(world: World) -> None:
    require(world.underground, "not-underground")


def require_village(world: World) -> None:
    require(not world.underground, "not-in-village")


def require_gold(world: World, gold: int) -> None:
    """In the purse and the savings together."""
    require(world.hero.wealth >= gold, "too-dear", gold=gold)


def require_peace(world: World) -> None:
    require(not world.state.fight, "in-a-fight")


def require_pushes(world: World, pushes: int) -> None:
    require(0 <= pushes <= world.free_slots(world.hero), "no-slot-to-push")


def require_parting(world: World, owner: Creature, item: Item) -> None:
    require(not item.personal, "personal", name=owner.name)
    require(not world.gear(item).cursed, "cursed")


def find_monster(world: World, monster_id: int) -> Monster:
    require_underground(world)
    for monster in monsters_in_sight(world):
        if monster.id == monster_id:
            return monster
    raise Refused("no-such-target")


def find_item(item_id: int, among: Iterable[Creature]) -> tuple[Creature, Item]:
    for creature in among:
        if item := creature.item(item_id):
            return creature, item
    raise Refused("no-such-item")
