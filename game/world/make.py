"""Constructors for the things in a world."""

from collections.abc import Iterable

from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind, Species
from game.rules.dice import Die
from game.rules.time import TURN
from game.world.grid.geometry import Pos
from game.world.state.creatures import Follower, Mind, Monster, Mood, Role
from game.world.state.groups import Group
from game.world.state.items import Item
from game.world.state.run import State


def item(state: State, gear: Gear, value: int | None = None) -> Item:
    if value is None:
        value = gear.price if gear.kind is ItemKind.TREASURE else 0
    return Item(id=state.new_id(), kind=gear.id, value=value, fuel=gear.burns * TURN)


def find(state: State, content: Content, gear: Gear, die: Die, *, known: bool = False) -> Item:
    """An item as it turns up: a scroll with its spell, and magic in its guise (MAGIC-7)."""
    found = item(state, gear)
    if gear.kind is ItemKind.SCROLL:
        found.spell = list(content.spells)[die(len(content.spells)) - 1]
    if gear.guise and not known:
        found.kind, found.secret = gear.guise, gear.id
    return found


def follower(state: State, species: Species, role: Role, roller: str) -> Follower:
    return Follower(
        id=state.new_id(),
        roller=roller,
        kind=species.id,
        skill=species.skill,
        hd=species.hd,
        morale=species.morale,
        role=role,
        spells=list(species.spells),
    )


def roster(content: Content, species: Species, die: Die) -> list[Species]:
    """Who is in a group of this species, leader first."""
    leader = [content.monsters[species.leader]] if species.leader else []
    escort = [content.monsters[kind] for kind in species.escort]
    return leader + [species] * max(1, species.group.roll(die)) + escort


def group(
    state: State, content: Content, members: Iterable[tuple[Species, Pos]], mood: Mood, roller: str
) -> list[Monster]:
    """Monsters that act together. Any leader comes first."""
    group_id = state.new_id()
    monsters = [
        Monster(
            id=state.new_id(),
            roller=f"{roller}.{n}",
            kind=species.id,
            skill=species.skill,
            hd=species.hd,
            pos=pos,
            group=group_id,
            spells=list(species.spells),
            mind=Mind(
                mood=mood, home=pos, masked=bool(species.disguise) and mood is not Mood.HUNTING
            ),
            inventory=[item(state, content.items[kind]) for kind in species.carries],
        )
        for n, (species, pos) in enumerate(members)
    ]
    kinds = [content.monsters[monster.kind] for monster in monsters]
    led = len(kinds) > 1 and _leads(kinds[0], kinds[1:])
    state.groups[group_id] = Group(size=len(monsters), leader=monsters[0].id if led else None)
    return monsters


def _leads(first: Species, rest: list[Species]) -> bool:
    appointed = first.is_named or any(other.leader == first.id for other in rest)
    return bool(appointed) or all(first.hd > other.hd for other in rest)
