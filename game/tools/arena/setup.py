"""Staging a fight for the arena, in a bare lit room."""

from collections.abc import Collection

from msgspec import Struct

from game.engine import weapons
from game.engine.context import Context
from game.engine.places import moving
from game.engine.things import inventories
from game.packs.content import Content
from game.packs.definitions import Species
from game.packs.problems import printable, suggest
from game.play.seeds import DEFAULT_MODE
from game.rules.chance import KeyedDice, Stream
from game.rules.npcs import Reaction, Shock
from game.rules.rolls import Attribute
from game.world import make
from game.world.grid.geometry import distance
from game.world.state.creatures import Hero, Mind, Monster, Mood, Role
from game.world.state.floor import Floor, Grid, Room
from game.world.state.run import Fight, State
from game.world.state.tally import Tally
from game.world.world import World

SHOOTING_DISTANCE = 4
MOST_FOES = 30
_WIDTH, _HEIGHT = 15, 9
_HERO_AT = (4, 4)
_OWN = " (One of your own needs --pack.)"


class Duel(Struct, frozen=True, kw_only=True):
    """With ``groups``, each of the foes brings its usual numbers and its leader."""

    foes: tuple[str, ...]
    attributes: dict[Attribute, int]
    hd: int
    gear: tuple[str, ...]
    push: int
    groups: bool = False
    hirelings: int = 0
    spells: tuple[str, ...] = ()


def stage(duel: Duel, content: Content, seed: str) -> tuple[World, list[Monster]]:
    """The first of the monsters faces the hero. Raises ``ValueError`` if it cannot be staged."""
    _require_known("monster", duel.foes, content.monsters)
    _require_known("spell", duel.spells, content.spells)
    _require_known("gear", duel.gear, content.items)
    if len(duel.foes) > MOST_FOES:
        raise ValueError(f"the arena holds at most {MOST_FOES} monsters")
    hero = Hero(id=1, roller="hero", attributes=dict(duel.attributes), hd=duel.hd, pos=_HERO_AT)
    hero.spells = list(duel.spells)
    mode = DEFAULT_MODE if DEFAULT_MODE in content.modes else next(iter(content.modes))
    state = State(seed=seed, mode=mode, clock=0, hero=hero, tally=Tally(), prize="")
    state.floors[1], state.depth, state.sheltered = _bare_room(content), 1, False
    state.fight, state.doused = Fight(round=1), True
    world = World(state, content)
    _equip(world, duel.gear)
    shot = weapons.ranged_weapon(world, hero)
    away = min(SHOOTING_DISTANCE, shot.range) if shot else 1
    foes = [content.monsters[kind] for kind in duel.foes]
    if duel.groups:
        die = Stream(seed, "groups").die
        foes = [member for species in foes for member in make.roster(content, species, die)]
    monsters = _admit(world, foes[:MOST_FOES], away)
    _enlist(world, duel.hirelings)
    return world, monsters


def _require_known(sort: str, names: tuple[str, ...], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(
                f"there is no {sort} `{printable(name)}`; {suggest(name, known)}{_OWN}"
            )


def _equip(world: World, kinds: tuple[str, ...]) -> None:
    content, hero = world.content, world.hero
    for kind in kinds:
        if (ammo := content.items[kind].ammo) and ammo not in kinds:
            raise ValueError(f"`{kind}` needs `{ammo}` among the gear")
        hero.inventory.append(make.item(world.state, content.items[kind]))
    if (over := -world.free_slots(hero)) > 0:
        raise ValueError(
            f"that gear takes {world.slots(hero) + over} slots; the hero has {world.slots(hero)}"
        )
    inventories.put_on_best(Context(world, KeyedDice("", {})), hero)
    moving.choose_grip(world, hero)


def _admit(world: World, foes: list[Species], away: int) -> list[Monster]:
    """The rest stand behind the first, so that the opening is the same however many they are."""
    front = (_HERO_AT[0] + away, _HERO_AT[1])
    behind = [pos for pos in world.floor.rooms[0].tiles() if pos[0] > front[0]]
    places = [front, *sorted(behind, key=lambda pos: distance(pos, front))]
    members = zip(foes, places, strict=False)
    monsters = make.group(world.state, world.content, members, Mood.HUNTING, "foe")
    for foe in monsters:
        foe.mind = Mind(
            mood=Mood.HUNTING,
            home=foe.pos,
            goal=_HERO_AT,
            patience=1,
            aware=True,
            heard=True,
            met=True,
        )
    group = world.group(monsters[0])
    group.reaction, group.nerve.shocks = Reaction.HOSTILE, [Shock.OUTMATCHED]
    world.floor.monsters += monsters
    world.state.in_sight = [foe.id for foe in monsters]
    return monsters


def _enlist(world: World, count: int) -> None:
    species = world.content.monsters[world.village.hireling]
    weapon = world.content.items[world.village.hireling_weapons[0]]
    beside = [pos for pos in world.floor.rooms[0].tiles() if pos[0] <= _HERO_AT[0]]
    beside.sort(key=lambda pos: (distance(pos, _HERO_AT), -pos[0]))
    for number, pos in enumerate(beside[1 : count + 1]):
        hireling = make.follower(world.state, species, Role.FIGHTER, f"hireling.{number}")
        hireling.pos, hireling.inventory = pos, [make.item(world.state, weapon)]
        world.state.followers.append(hireling)
        moving.choose_grip(world, hireling)


def _bare_room(content: Content) -> Floor:
    region = next(iter(content.regions.values()))
    room = Room(x=1, y=1, width=_WIDTH - 2, height=_HEIGHT - 2, lit=True)
    tiles = Grid.blank(_WIDTH, _HEIGHT)
    tiles.codes[:] = 1
    tiles.codes[room.area] = 2
    return Floor(
        depth=1,
        region=region.id,
        legend=["", region.wall, region.floor],
        tiles=tiles,
        known=Grid(tiles.codes.copy()),
        rooms=[room],
        up=(1, 1),
    )
