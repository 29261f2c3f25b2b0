"""A duel in a bare lit room: the exact odds, beside what the engine gives when it is played."""

from collections import Counter

from msgspec import Struct

from game.engine import carrying, events, hands, moving
from game.engine.scene import Scene
from game.packs.content import Content
from game.packs.definitions import Species
from game.packs.problems import printable, suggest
from game.play.commands import Command, Shoot, Step, Strike, Wait
from game.play.observe import observe
from game.play.run import DEFAULT_MODE, Progress, Run
from game.play.seeds import checked_seed
from game.rules.luck import KeyedLuck
from game.rules.npcs import Reaction, Shock
from game.rules.rolls import Attribute
from game.world import make
from game.world.floor import Floor, Grid, Room
from game.world.geometry import bearing, distance
from game.world.state import Fight, State, Tally
from game.world.things import Hero, Mind, Monster, Mood
from game.world.world import World

SHOOTING_DISTANCE = 4
_WIDTH, _HEIGHT = 15, 9
_HERO_AT = (4, 4)
_MOST_COMMANDS = 300


class Duel(Struct, frozen=True):
    monster: str
    attributes: dict[Attribute, int]
    hd: int
    gear: tuple[str, ...]
    push: int


class Chances(Struct):
    foe_hit: float
    hero_hit: float
    foe_dies: float
    hero_dies: float


class Result(Struct):
    won: float
    died: float


class Report(Struct):
    monster: str
    runs: int
    ranged: bool
    exact: Chances
    played: Chances
    fight: Result


def arena(duel: Duel, content: Content, runs: int, seed: str) -> Report:
    """Raises ``ValueError`` for a duel that cannot be staged."""
    seed = checked_seed(seed)
    world, foe = _stage(duel, content, seed)
    option = observe(world, ()).standoff.option(foe.id)
    assert option is not None
    exact = option.forecast(min(duel.push, world.free_slots(world.hero)))
    counts: Counter[str] = Counter()
    for number in range(runs):
        counts.update(_fight(*_stage(duel, content, f"{seed}/{number}"), duel.push))
    return Report(
        monster=duel.monster,
        runs=runs,
        ranged=option.attack.ranged,
        exact=Chances(exact.foe_hit, exact.hero_hit, exact.foe_dies, exact.hero_dies),
        played=Chances(*(counts[name] / runs for name in Chances.__struct_fields__)),
        fight=Result(counts["won"] / runs, counts["died"] / runs),
    )


def _fight(world: World, foe: Monster, push: int) -> list[str]:
    """The names of the figures that this fight counts towards."""
    run = Run.resume(Progress(state=world.state), world.content)
    happened = _opening(run.apply(_next_move(world, foe, push)), foe)
    while not run.ending and not foe.paid and world.hunters and run.commands < _MOST_COMMANDS:
        target = min(world.hunters, key=lambda monster: distance(monster.pos, world.hero.pos))
        command = _next_move(world, target, push)
        run.apply(Wait() if run.refusal(command) else command)
    return [*happened, *(["died"] if run.ending else ["won"] if foe.paid else [])]


def _opening(news: tuple[events.Event, ...], foe: Monster) -> list[str]:
    """What came of the first attack, up to where the next creature begins its go."""
    first, *rest = news
    assert isinstance(first, events.Attacked)
    happened = ["foe_hit"] * bool(first.on_target) + ["hero_hit"] * bool(first.on_attacker)
    for event in rest:
        acts = isinstance(event, events.AbilityUsed) and event.action
        if acts or isinstance(event, events.Attacked | events.Initiative | events.SpellCast):
            break
        if isinstance(event, events.Died):
            happened.append("foe_dies" if event.who.id == foe.id else "hero_dies")
    return happened


def _next_move(world: World, foe: Monster, push: int) -> Command:
    hero = world.hero
    away, pushes = distance(hero.pos, foe.pos), min(push, world.free_slots(hero))
    if away == 1:
        return Strike(foe.id, pushes)
    if hands.ranged_arm(world, hero, away):
        return Shoot(foe.id, pushes)
    return Step(bearing(hero.pos, foe.pos))


def _stage(duel: Duel, content: Content, seed: str) -> tuple[World, Monster]:
    if duel.monster not in content.monsters:
        hint = suggest(duel.monster, content.monsters)
        raise ValueError(f"there is no monster `{printable(duel.monster)}`; {hint}")
    hero = Hero(id=1, roller="hero", attributes=dict(duel.attributes), hd=duel.hd, pos=_HERO_AT)
    state = State(seed=seed, mode=DEFAULT_MODE, clock=0, hero=hero, tally=Tally(), prize="")
    state.floors[1], state.depth, state.sheltered = _bare_room(content), 1, False
    state.fight, state.doused = Fight(round=1), True
    world = World(state, content)
    _equip(world, duel.gear)
    shot = hands.ranged_arm(world, hero)
    away = min(SHOOTING_DISTANCE, shot.range) if shot else 1
    return world, _admit(world, content.monsters[duel.monster], away)


def _equip(world: World, kinds: tuple[str, ...]) -> None:
    content, hero = world.content, world.hero
    for kind in kinds:
        if kind not in content.items:
            raise ValueError(
                f"there is no gear `{printable(kind)}`; {suggest(kind, content.items)}"
            )
        if (ammo := content.items[kind].ammo) and ammo not in kinds:
            raise ValueError(f"`{kind}` needs `{ammo}` among the gear")
        hero.pack.append(make.item(world.state, content.items[kind]))
    if (over := -world.free_slots(hero)) > 0:
        raise ValueError(
            f"that gear takes {world.slots(hero) + over} slots; the hero has {world.slots(hero)}"
        )
    carrying.don_best(Scene(world, KeyedLuck("", {})), hero)
    moving.settle_hands(world, hero)


def _admit(world: World, species: Species, away: int) -> Monster:
    pos = (_HERO_AT[0] + away, _HERO_AT[1])
    [foe] = make.group(world.state, world.content, [(species, pos)], Mood.HUNTING, "foe")
    foe.mind = Mind(
        mood=Mood.HUNTING, home=pos, goal=_HERO_AT, patience=1, aware=True, heard=True, met=True
    )
    group = world.group(foe)
    group.reaction, group.shocks = Reaction.HOSTILE, [Shock.OUTMATCHED]
    world.floor.monsters.append(foe)
    world.state.in_sight = [foe.id]
    return foe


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
