"""What the hero can do in the mine, by key or from the menu on Enter."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from game.packs.definitions import ItemKind
from game.packs.effects import Target
from game.play.assist import engage, likeliest_foe
from game.play.commands import Ascend, Close, Command, Descend, Search, Toss, Use, Wait
from game.play.standoff import Way
from game.play.view import MonsterView
from game.play.walks import Await, Explore, Flee, Trek, Walk
from game.text.words import say
from game.ui import theme
from game.ui.keys import label
from game.ui.pages.aim import ShootPage, ThrowPage
from game.ui.pages.fixtures import WinchMenu
from game.ui.pages.look import LookPage
from game.ui.pages.menu import Choice, Menu
from game.ui.pages.pack import DropMenu, PackMenu, PickMenu, TakeMenu, UseMenu, pick_up, use
from game.ui.pages.sandbox import ConjurePage, refresh, reload_packs
from game.ui.pages.sheet import open_reference
from game.ui.pages.spells import SpellMenu
from game.ui.pages.talk import listeners, open_talk
from game.ui.seat import Seat
from game.ui.shell import Hint
from game.ui.spans import plain
from game.world.geometry import Direction, Pos, distance
from game.world.things import Item


class Mine(Protocol):
    """The dungeon page, as the actions use it."""

    seat: Seat
    show_danger: bool

    def walk(self, walk: Walk) -> None: ...
    def travel(self, goal: Pos) -> None: ...
    def arrived(self) -> None: ...


@dataclass(frozen=True)
class Action:
    """``fits`` says whether the menu offers it just now. Its key always answers."""

    keys: tuple[str, ...]
    name: str
    do: Callable[[Mine], None]
    fits: Callable[[Seat], object] = lambda _: True


def _send(command: Command) -> Callable[[Mine], None]:
    return lambda mine: mine.seat.ask(command, mine.arrived)


def _open(menu: type[Menu]) -> Callable[[Mine], None]:
    return lambda mine: mine.seat.shell.open(menu(mine.seat))


def _quarry(seat: Seat) -> MonsterView | None:
    foe = seat.foe
    return foe if foe and (foe.threatening or foe.id == seat.chosen) else likeliest_foe(seat.view)


def _fight(mine: Mine) -> None:
    seat, view = mine.seat, mine.seat.view
    if foe := _quarry(seat):
        command = engage(view, foe, seat.pushes)
        if isinstance(command, Wait) and not view.fight:
            seat.say(say("stop.no-way"))
        else:
            seat.ask(command, mine.arrived)
    elif view.fight:
        mine.walk(Await())
    else:
        others = " To attack someone else, choose them with Space." * bool(view.monsters)
        seat.say(f"Nothing in sight is after you.{others}")


def _next_foe(mine: Mine) -> None:
    seat = mine.seat
    ids = [monster.id for monster in seat.view.monsters]
    if foe := seat.foe:
        shown = foe.threatening or foe.id == seat.chosen
        seat.chosen = ids[(ids.index(foe.id) + shown) % len(ids)]


def _fire(mine: Mine) -> None:
    seat, view = mine.seat, mine.seat.view
    if any(option.way is Way.SHOOT for option in view.standoff.options):
        seat.shell.open(ShootPage(seat))
    else:
        _throw(mine)


def _throw(mine: Mine) -> None:
    seat = mine.seat

    def suits(item: Item) -> bool:
        return not seat.why_not(Toss(item.id, *seat.view.hero.pos))

    def aim(item: Item) -> None:
        power = seat.content.items[item.kind].use
        if power and power.target is Target.TILE and power.range > 2:
            use(seat, item)  # Oil, bombs and bees are thrown to work, not to bruise.
        else:
            seat.shell.open(ThrowPage(seat, item))

    seat.shell.open(PickMenu(seat, "Throw", suits, aim))


def _toggle_light(mine: Mine) -> None:
    seat = mine.seat
    lights = [
        item
        for member in seat.view.party
        for item in member.pack
        if item.lit or not seat.why_not(Use(item.id))
    ]
    lights = [item for item in lights if seat.content.items[item.kind].kind is ItemKind.LIGHT]
    if lights:
        seat.ask(Use(max(lights, key=lambda item: (item.lit, item.fuel > 0, -item.fuel)).id))
    else:
        seat.say("You have no light. A Supply can become a torch.")


def _pick_up(mine: Mine) -> None:
    seat, finds = mine.seat, mine.seat.view.underfoot
    if len(finds) > 1:
        seat.shell.open(TakeMenu(seat))
    elif finds:
        pick_up(seat, finds[0].item)
    else:
        seat.say("There is nothing here to pick up.")


def _doors(seat: Seat) -> list[Close]:
    """Those that can be closed, the one nearest a foe first."""
    view = seat.view
    doors = [Close(direction) for direction in Direction if not seat.why_not(Close(direction))]
    foe = seat.foe.pos if seat.foe else view.hero.pos
    return sorted(doors, key=lambda door: distance(door.direction.of(view.hero.pos), foe))


def _close_door(mine: Mine) -> None:
    if doors := _doors(mine.seat):
        mine.seat.ask(doors[0])
    else:
        mine.seat.say("There is no empty, open doorway beside you.")


def _stairs(mine: Mine, *, down: bool) -> None:
    seat, view = mine.seat, mine.seat.view
    stairs = view.chart and (view.chart.down if down else view.chart.up)
    if view.at_winch and not down:
        seat.shell.open(WinchMenu(seat))
    elif stairs == view.hero.pos or (down and not seat.why_not(Descend())):
        seat.ask(Descend() if down else Ascend(), mine.arrived)
    elif stairs:
        mine.travel(stairs)
    elif view.depth == seat.mode.floors:
        seat.say("This is the last floor. The prize is here somewhere.")
    else:
        seat.say("You have not found the stairs down.")


def _go_deepest(mine: Mine) -> None:
    view = mine.seat.view
    if view.depth < view.tally.deepest:
        mine.walk(Trek(view.tally.deepest))
    else:
        _stairs(mine, down=True)


def _look(mine: Mine) -> None:
    mine.seat.shell.open(LookPage(mine.seat, mine.travel))


def _toggle_danger(mine: Mine) -> None:
    mine.show_danger = not mine.show_danger
    shown = "shown in red" if mine.show_danger else "hidden"
    mine.seat.say(f"Tiles that foes could strike before your next go are {shown}.", quietly=True)


def _toggle_ghost(mine: Mine) -> None:
    race = mine.seat.race
    race.shown = not race.shown
    if race.ghost is None:
        mine.seat.say("There is no ghost until you have won this seed, or race a replay.")


def _in_sight(seat: Seat) -> object:
    return seat.view.monsters


def _at_peace(seat: Seat) -> bool:
    return not seat.view.fight


def _above_deepest(seat: Seat) -> bool:
    return _at_peace(seat) and seat.view.depth < seat.view.tally.deepest


_IN_THE_SANDBOX = (
    Action(("&",), "Call something up", lambda mine: mine.seat.shell.open(ConjurePage(mine.seat))),
    Action(("R",), "Reload the packs", lambda mine: reload_packs(mine.seat)),
    Action(("+",), "Heal, and gain a Hit Die", lambda mine: refresh(mine.seat)),
)

_ACTIONS = (
    Action(("g", ","), "Pick up", _pick_up, lambda seat: seat.view.underfoot),
    Action(("tab",), "Fight the chosen foe", _fight, _in_sight),
    Action(("p",), "Push the next attack", lambda mine: mine.seat.cycle_pushes(), _in_sight),
    Action(("t",), "Talk, or give orders", lambda mine: open_talk(mine.seat)),
    Action(("z",), "Cast a spell", _open(SpellMenu), lambda seat: seat.view.hero.spells),
    Action(("f",), "Fire or throw", _fire, _in_sight),
    Action(("T",), "Throw", _throw),
    Action((" ",), "Choose the next foe", _next_foe, _in_sight),
    Action(("F",), "Flee", lambda mine: mine.walk(Flee()), lambda seat: seat.view.fight),
    Action(("v",), "Show where foes can strike", _toggle_danger, lambda seat: seat.view.fight),
    Action(("o",), "Explore", lambda mine: mine.walk(Explore(mine.seat.content)), _at_peace),
    Action(("c",), "Close the door", _close_door, _doors),
    Action((".", "5"), "Wait", _send(Wait())),
    Action(("s",), "Search the room (10 min)", _send(Search()), _at_peace),
    Action((">",), "Stairs down", partial(_stairs, down=True)),
    Action(("<",), "Stairs up", partial(_stairs, down=False)),
    Action(("W",), "Walk home", lambda mine: mine.walk(Trek()), _at_peace),
    Action(("D",), "Walk to your deepest floor", _go_deepest, _above_deepest),
    Action(("i",), "Pack", _open(PackMenu)),
    Action(("a",), "Use", _open(UseMenu)),
    Action(("d",), "Drop", _open(DropMenu)),
    Action(("w",), "Put out or light your light", _toggle_light),
    Action(("x",), "Look", _look),
    Action(("G",), "Hide or show the ghost", _toggle_ghost, lambda seat: seat.race.ghost),
    Action(("ctrl+r",), "Restart this seed", lambda mine: mine.seat.shell.restart()),
    Action(("S",), "Save and leave", lambda mine: mine.seat.shell.show_title()),
)


def actions(seat: Seat) -> tuple[Action, ...]:
    return _IN_THE_SANDBOX + _ACTIONS if seat.shell.sandbox else _ACTIONS


_REFERENCES = {
    "C": "Codex",
    "=": "Splits",
    "@": "Hero sheet",
    "m": "Log",
    "P": "Standing order",
    "?": "Help",
}


class ActionsMenu(Menu):
    title = "What will you do?"

    def __init__(self, seat: Seat, mine: Mine) -> None:
        super().__init__(seat)
        self._mine = mine

    def choices(self) -> list[Choice]:
        rows = []
        for action in actions(self.seat):
            if action.fits(self.seat):
                key, do = action.keys[0], partial(self._do, partial(action.do, self._mine))
                named = plain(label(key), theme.KEY) if label(key) != key else []
                rows.append(Choice(plain(action.name), do, "" if named else key, note=named))
        for key, name in _REFERENCES.items():
            do = partial(self._do, partial(open_reference, self.seat, key))
            rows.append(Choice(plain(name), do, key))
        return rows

    def _do(self, action: Callable[[], object]) -> None:
        self.close()
        self.seat.turn_the_page()
        action()


def suggestions(seat: Seat) -> list[Hint]:
    """The keys most worth showing now, best first."""
    view, chart = seat.view, seat.view.chart
    if chart is None:
        return []
    here, hints = view.hero.pos, [("&", "call up"), ("R", "reload")] * seat.shell.sandbox
    cache = chart.terrain_at(here) == seat.content.regions[chart.region].cache
    if view.underfoot:
        hints.append(("g", "pick up"))
    if here in (chart.up, chart.down) or seat.content.terrains[chart.terrain_at(here)].descends:
        hints.append(("<", "go up") if here == chart.up else (">", "go down"))
    hints += [("<", "winch")] * bool(view.at_winch)
    hints += [("t", "talk")] * bool(listeners(seat))
    hints += [("z", "cast")] * bool(view.hero.spells and view.monsters)
    if (foe := _quarry(seat)) and not view.haven:
        hints += [("tab", _verb(engage(view, foe))), ("p", "push")]
    elif view.fight:
        hints.append(("tab", "wait for it"))
    if view.fight:
        weapons = (seat.content.items[item.kind] for item in view.hero.pack)
        shoots = any(gear.kind is ItemKind.WEAPON and gear.range for gear in weapons)
        hints += [(".", "wait"), ("F", "flee"), ("f", "fire" if shoots else "throw"), ("x", "look")]
        return [*hints, ("enter", "more"), (" ", "next foe"), ("v", "danger"), ("a", "use")]
    hints += [("enter", "rest, trade")] * bool(view.haven) + [("s", "search")] * cache
    laden = not seat.mode.hoists and (view.hero.free_slots < 3 or view.hero.wounds)
    if view.has_prize or laden:
        hints.append(("W", "walk home"))
    if _above_deepest(seat) and not view.has_prize:
        hints.append(("D", f"to floor {view.tally.deepest}"))
    hints += [
        ("o", "explore"),
        *[("w", "light")] * (not any(i.lit for m in view.party for i in m.pack)),
    ]
    if chart.down and here != chart.down and not view.has_prize:
        hints.append((">", "to the stairs"))
    return [
        *hints,
        ("x", "look"),
        ("i", "pack"),
        *[("enter", "more")] * (not view.haven),
        ("m", "log"),
    ]


def _verb(command: Command) -> str:
    return type(command).__name__.lower() if hasattr(command, "push") else "close in"
