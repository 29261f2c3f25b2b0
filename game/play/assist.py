"""Small helps that work from the view: the nearest fight, and when to ask first."""

from enum import StrEnum

from game.play.commands import Ascend, Command, Shoot, Step, Strike, Take, Throw, Wait
from game.play.standoff import Way
from game.play.view import MonsterView, View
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
    option = view.standoff.option(foe.id)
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


def perilous(view: View, pos: Pos) -> bool:
    """Whether a step there, and not a blow at someone there, would tread on a known hazard."""
    other = view.monster_at(pos)
    hazard = view.chart is not None and view.chart.hazards[pos] and not view.hero.floating
    return bool(hazard) and not (other and other.threatening)


def caution(view: View, command: Command) -> Caution | None:
    """What the player might regret about a command."""
    match command:
        case Strike(target=target) | Shoot(target=target) | Throw(target=target):
            monster = view.monster(target)
            calm = monster and monster.peaceful and monster.mood is not Mood.FLEEING
            return Caution.PEACEFUL if calm else None
        case Take(item):
            owned = any(find.claimed for find in view.underfoot if find.item.id == item)
            return Caution.OWNED if owned else None
        case Step(direction) if view.chart and perilous(view, direction.of(view.hero.pos)):
            return Caution.HAZARD
        case Step(direction) if view.chart and not view.haven and not view.fight:
            entering = view.chart.sanctuary[direction.of(view.hero.pos)]
            return Caution.RIVALS if entering and view.at_stake else None
        case Ascend() if view.chart and view.hero.pos == view.chart.up:
            if view.has_prize or view.fight:
                return None
            if any(find.item.kind == view.prize for find in view.finds):
                return Caution.NO_PRIZE
            return Caution.RIVALS if view.at_stake else None
    return None
