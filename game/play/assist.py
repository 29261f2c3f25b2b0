"""Small helps that work from the view: the nearest fight, and when to ask first."""

from enum import StrEnum

from game.packs.content import Content
from game.packs.definitions import Mode
from game.packs.effects import Blink, Swap
from game.packs.powers import Power, Target
from game.play.commands import (
    Abandon,
    Ascend,
    Cast,
    Command,
    Dig,
    Ritual,
    Shoot,
    Step,
    Strike,
    Take,
    Throw,
    Use,
    Wait,
)
from game.play.forecast import Way
from game.play.view import MonsterView, View
from game.world.floor import terrain_mask, tiles_of
from game.world.geometry import Pos, bearing, distance
from game.world.paths import PathMap
from game.world.things import Mood


def likeliest_foe(view: View) -> MonsterView | None:
    """A hunter before a sleeper, the nearest, and of those the most hurt."""
    return min(
        (monster for monster in view.monsters if monster.threatening),
        key=lambda m: (
            m.mood is not Mood.HUNTING,
            distance(m.pos, view.hero.pos),
            -m.wounds,
            m.armor,
        ),
        default=None,
    )


def engage(view: View, foe: MonsterView, pushes: int = 0) -> Command:
    """Strike or shoot if that can be done from here, and otherwise close in."""
    option = view.forecast.option(foe.id)
    if option and option.ready:
        return (Strike if option.way is Way.STRIKE else Shoot)(foe.id, pushes)
    if view.chart is None:
        return Wait()
    ground = view.chart.passable & ~view.chart.hazards
    for other in view.monsters:
        ground[other.pos] = not other.threatening
    to = PathMap(ground, [foe.pos]).toward(view.hero.pos)
    return Step(bearing(view.hero.pos, to)) if to else Wait()


class Caution(StrEnum):
    PEACEFUL = "peaceful"
    OWNED = "owned"
    HAZARD = "hazard"
    RIVALS = "rivals"
    NO_PRIZE = "no-prize"
    CHOICE = "choice"
    RETIRE = "retire"
    POACH = "poach"
    NO_WAY_BACK = "no-way-back"
    DIG = "dig"
    ABANDON = "abandon"


def perilous(view: View, pos: Pos) -> bool:
    """Whether a step there, and not a blow at someone there, would tread on a known hazard."""
    other = view.monster_at(pos)
    hazard = view.chart is not None and view.chart.hazards[pos] and not view.hero.floating
    return bool(hazard) and not (other and other.threatening)


def caution(content: Content, view: View, command: Command) -> Caution | None:
    """What the player might regret about a command."""
    match command:
        case Strike(target=target) | Shoot(target=target) | Throw(target=target):
            monster = view.monster(target)
            calm = monster and monster.peaceful and monster.mood is not Mood.FLEEING
            return Caution.PEACEFUL if calm else None
        case Take(item):
            find = next((find for find in view.underfoot if find.item.id == item), None)
            choice = Caution.CHOICE if find and find.choice else None
            return Caution.OWNED if find and find.claimed else choice
        case Step(direction) if view.chart and perilous(view, direction.of(view.hero.pos)):
            return Caution.HAZARD
        case Step(direction) if view.chart and not view.haven:
            return (
                _before_safety(view) if view.chart.sanctuary[direction.of(view.hero.pos)] else None
            )
        case Ascend() if not view.has_prize:
            return _before_climbing(view, content.modes[view.mode])
        case Use() | Cast() | Ritual() if _leaves_no_way_back(content, view, command):
            return Caution.NO_WAY_BACK
        case Dig():
            return Caution.DIG
        case Abandon():
            return Caution.ABANDON
    return None


def _leaves_no_way_back(content: Content, view: View, command: Use | Cast | Ritual) -> bool:
    """Whether it takes the hero from ground that is known to lead out to ground that is not."""
    power: Power | None
    if isinstance(command, Use):
        item = next(i for member in view.party for i in member.pack if i.id == command.item)
        power = content.spells[item.spell] if item.spell else content.items[item.kind].use
    else:
        power = content.spells[command.spell]
    if not (view.chart and power and power.target is not Target.SELF):
        return False
    if not any(isinstance(effect, Blink | Swap) for effect in power.effects):
        return False
    way_out = PathMap(view.chart.passable, [view.chart.up])
    return way_out.reaches(view.hero.pos) and not way_out.reaches((command.x, command.y))


def _before_climbing(view: View, mode: Mode) -> Caution | None:
    if mode.hoists and not view.fight and any(f.item.kind == view.prize for f in view.finds):
        return Caution.NO_PRIZE
    surfacing = view.depth == 1 or bool(view.at_winch)
    if not (surfacing or mode.hoists):
        return None
    # Poaching happens on every trip, so it is worth saying only before the first.
    first_trip = surfacing and not (view.fight or view.tally.haul or view.tally.rests)
    return _before_safety(view) or (Caution.POACH if first_trip else None)


def _before_safety(view: View) -> Caution | None:
    hero = view.hero
    if hero.xp + hero.xp_pending + hero.loot >= hero.retires_at:
        return Caution.RETIRE
    return Caution.RIVALS if view.at_stake and not view.fight else None


def points_of_interest(content: Content, view: View) -> list[Pos]:
    """What the hero has come for, and then the rest from the nearest."""
    places = [find.pos for find in view.finds]
    if view.chart:
        barred = view.chart.shut & ~view.chart.passable
        places += tiles_of(barred)
        places += [*view.chart.caches, *filter(None, (view.chart.up, view.chart.down))]
        places += filter(None, [view.chart.winch])
        kinds = [content.terrains.get(name) for name in view.chart.legend]
        places += tiles_of(terrain_mask(kinds, view.chart.terrain, lambda t: t.use or t.trips))
    places.sort(key=lambda pos: distance(pos, view.hero.pos))
    wanted = {view.prize, *content.ransoms}
    quests = [find.pos for find in view.finds if find.item.kind in wanted]
    return list(dict.fromkeys([*quests, *places]))


def step_toward(view: View, goal: Pos) -> Step | None:
    """Round creatures and hazards, so that it is never a blow."""
    if view.chart is None or not view.chart.terrain_at(goal):
        return None
    ground = view.chart.passable & ~view.chart.hazards
    for monster in view.monsters:
        ground[monster.pos] = False
    ground[view.hero.pos] = True
    to = PathMap(ground, [goal]).toward(view.hero.pos)
    return Step(bearing(view.hero.pos, to)) if to and not view.monster_at(to) else None
