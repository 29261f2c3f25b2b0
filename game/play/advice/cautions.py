"""When the screen should ask before sending a command. It goes by the view alone."""

from enum import StrEnum

from game.packs.content import Content
from game.packs.definitions import BUSY, Mode
from game.packs.effects import Blink, Swap
from game.packs.powers import Power, Target
from game.play.advice.footing import bad_swaps, perils
from game.play.commands import (
    Abandon,
    Ascend,
    Cast,
    Command,
    Descend,
    Dig,
    Drop,
    Ritual,
    Sell,
    Shoot,
    Shove,
    Step,
    Strike,
    Take,
    Throw,
    Use,
)
from game.play.commands.stakes import Dash
from game.play.view import View
from game.rules.time import Pace
from game.world.grid.geometry import Direction, Pos
from game.world.grid.paths import PathMap
from game.world.state.creatures import Mood


class Caution(StrEnum):
    PEACEFUL = "peaceful"
    OWNED = "owned"
    HAZARD = "hazard"
    SWAP = "swap"
    STRAGGLERS = "stragglers"
    NO_PRIZE = "no-prize"
    CHOICE = "choice"
    RETIRE = "retire"
    NO_WAY_BACK = "no-way-back"
    UNDRESS = "undress"
    IN_USE = "in-use"
    DIG = "dig"
    ABANDON = "abandon"


def is_hazard_step(view: View, pos: Pos) -> bool:
    """Whether a step there, and not a blow at someone there, would tread on a known hazard."""
    other = view.monster_at(pos)
    hazard = view.chart is not None and perils(view, view.chart)[pos]
    return bool(hazard) and not (other and other.threatening)


def cautions(content: Content, view: View, command: Command) -> list[Caution]:
    """All that the player might regret about a command."""
    found = [_of_the_deed(content, view, command)]
    match command:
        case Sell(item) if any(item in (*x.held, x.wearing) for x in view.party):
            found.append(Caution.IN_USE)
        case Step(direction) if _swaps_onto_hazard(content, view, direction.of(view.hero.pos)):
            found.append(Caution.SWAP)
        case Ascend() | Descend() if view.stragglers:
            found.append(Caution.STRAGGLERS)
    unasked = (Caution.HAZARD, Caution.SWAP) if view.pace is Pace.HASTE else ()
    return [caution for caution in found if caution and caution not in unasked]


def _of_the_deed(content: Content, view: View, command: Command) -> Caution | None:
    match command:
        case (
            Strike(target=target)
            | Shoot(target=target)
            | Shove(target=target)
            | Throw(target=target)
        ):
            monster = view.monster(target)
            calm = monster and monster.peaceful and monster.mood is not Mood.FLEEING
            return Caution.PEACEFUL if calm else None
        case Take(item):
            find = next((find for find in view.underfoot if find.item.id == item), None)
            choice = Caution.CHOICE if find and find.choice else None
            return Caution.OWNED if find and find.claimed else choice
        case Step(direction) if view.chart and is_hazard_step(view, direction.of(view.hero.pos)):
            return Caution.HAZARD
        case Dash(direction) if _lands_on_a_hazard(view, direction):
            return Caution.HAZARD
        case Step(direction) if view.chart and not view.haven:
            return (
                _before_safety(view) if view.chart.sanctuary[direction.of(view.hero.pos)] else None
            )
        case Ascend() if not view.homeward_bound:
            return _before_climbing(view, content.modes[view.mode])
        case Use() | Cast() | Ritual() if _leaves_no_way_back(content, view, command):
            return Caution.NO_WAY_BACK
        case Drop(item) if item == view.hero.wearing and not view.haven:
            return Caution.UNDRESS
        case Dig():
            return Caution.DIG
        case Abandon():
            return Caution.ABANDON
    return None


def _lands_on_a_hazard(view: View, direction: Direction) -> bool:
    over = direction.of(view.hero.pos)
    catch = (foe := view.monster_at(over)) and foe.part in BUSY
    return not catch and is_hazard_step(view, direction.of(over))


def _swaps_onto_hazard(content: Content, view: View, to: Pos) -> bool:
    if not (view.chart and to in bad_swaps(view, view.chart)):
        return False
    return not content.terrains[view.chart.terrain_at(view.hero.pos)].wet


def _leaves_no_way_back(content: Content, view: View, command: Use | Cast | Ritual) -> bool:
    """Whether it takes the hero from ground that is known to lead out to ground that is not."""
    power: Power | None
    if isinstance(command, Use):
        item = next(i for member in view.party for i in member.inventory if i.id == command.item)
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
    # With no sanctuary below, going up without the prize is the usual way to bank and rest.
    if mode.has_hoists and not view.fight and any(f.item.kind == view.prize for f in view.finds):
        return Caution.NO_PRIZE
    surfacing = view.depth == 1 or bool(view.at_winch)
    if not (surfacing or mode.has_hoists):
        return None
    return _before_safety(view)


def _before_safety(view: View) -> Caution | None:
    hero = view.hero
    return Caution.RETIRE if hero.xp + hero.xp_pending + hero.loot >= hero.retires_at else None
