"""A staged fight: the exact odds, beside what the engine gives when it is played."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from game.engine import events, weapons
from game.packs.content import Content
from game.play.commands import Cast, Command, Shoot, Step, Strike, Wait
from game.play.live_run import LiveRun, Progress
from game.play.observe import observe
from game.play.seeds import checked_seed
from game.tools.arena.setup import Duel, stage
from game.world.grid.geometry import bearing, distance
from game.world.state.creatures import Monster
from game.world.world import World

_MOST_COMMANDS = 300


class Rates(Struct):
    foe_hit: float
    hero_hit: float
    foe_dies: float
    hero_dies: float


class Result(Struct):
    """The chances of winning and dying, and means for the rest."""

    won: float
    died: float
    rounds: float
    wounds: float
    stress: float
    hirelings_lost: float
    casts: float


class ArenaReport(Struct):
    monster: str
    runs: int
    ranged: bool
    exact: Rates
    played: Rates
    not_counted: tuple[str, ...]
    """The abilities that ``exact`` leaves out."""
    fight: Result


def arena(duel: Duel, content: Content, runs: int, seed: str) -> ArenaReport:
    """Raises ``ValueError`` for a duel that cannot be staged."""
    seed = checked_seed(seed)
    world, (foe, *_) = stage(duel, content, seed)
    option = observe(world, ()).forecast.option(foe.id)
    assert option is not None
    exact = option.chances(min(duel.push, world.free_slots(world.hero)))
    counts: Counter[str] = Counter()
    for number in range(runs):
        world, foes = stage(duel, content, f"{seed}/{number}")
        run = LiveRun.resume(Progress(state=world.state), content)
        counts.update(_opening(run.apply(_attack(world, foes[0], duel.push)), foes[0]))
        if duel.spells:  # A caster does not open with a blow.
            world, foes = stage(duel, content, f"{seed}/{number}")
            run = LiveRun.resume(Progress(state=world.state), content)
        counts.update(_fight(run, world, foes, duel))
    return ArenaReport(
        monster=duel.foes[0],
        runs=runs,
        ranged=option.attack.ranged,
        exact=Rates(exact.foe_hit, exact.hero_hit, exact.foe_dies, exact.hero_dies),
        played=Rates(*(counts[name] / runs for name in Rates.__struct_fields__)),
        not_counted=option.not_counted,
        fight=Result(*(counts[name] / runs for name in Result.__struct_fields__)),
    )


def _fight(run: LiveRun, world: World, foes: list[Monster], duel: Duel) -> dict[str, int]:
    hero, casts, rounds = world.hero, 0, 1
    while not run.ending and world.hunters and run.commands < _MOST_COMMANDS:
        if all(foe.paid for foe in foes):
            break
        rounds = world.state.fight.round if world.state.fight else rounds
        target = min(world.hunters, key=lambda monster: distance(monster.pos, hero.pos))
        moves = (*_spells(world, target, casts), _attack(world, target, duel.push), Wait())
        news = run.apply(next(move for move in moves if not run.refusal(move)))
        casts += any(isinstance(e, events.SpellCast) and e.who.hero and e.worked for e in news)
    return {
        "won": not run.ending and all(foe.paid for foe in foes),
        "died": bool(run.ending),
        "rounds": rounds,
        "wounds": hero.wounds,
        "stress": hero.stress,
        "hirelings_lost": duel.hirelings - sum(f.fades is None for f in world.state.followers),
        "casts": casts,
    }


def _spells(world: World, foe: Monster, cast: int) -> Iterator[Command]:
    known = world.hero.spells
    for n in range(len(known)):
        spell = world.content.spells[known[(cast + n) % len(known)]]
        yield Cast(spell.id, *(world.hero if spell.helps else foe).pos)


def _opening(news: tuple[events.Event, ...], foe: Monster) -> list[str]:
    """What came of the first attack, up to where the next creature begins its go."""
    first, *rest = news
    assert isinstance(first, events.Attacked)
    happened = (["foe_hit"] if first.on_target else []) + (
        ["hero_hit"] if first.on_attacker else []
    )
    for event in rest:
        acts = isinstance(event, events.AbilityUsed) and event.action
        if acts or isinstance(event, events.Attacked | events.Initiative | events.SpellCast):
            break
        if isinstance(event, events.Died):
            happened.append("foe_dies" if event.who.id == foe.id else "hero_dies")
    return happened


def _attack(world: World, foe: Monster, push: int) -> Command:
    hero = world.hero
    away, pushes = distance(hero.pos, foe.pos), min(push, world.free_slots(hero))
    if away == 1:
        return Strike(foe.id, pushes)
    if weapons.ranged_weapon(world, hero, away):
        return Shoot(foe.id, pushes)
    return Step(bearing(hero.pos, foe.pos))
