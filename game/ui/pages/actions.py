"""What the hero can do in the mine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from game.packs.definitions import ItemKind
from game.packs.powers import Target
from game.play.assist import engage, likeliest_foe
from game.play.commands import Ascend, Close, Command, Descend, Dig, Search, Step, Toss, Use, Wait
from game.play.forecast import Way
from game.play.view import MonsterView
from game.play.walks import Await, Explore, Flee, Travel, Trek, Walk
from game.text.words import say
from game.ui.pages.aim import ShootPage, ThrowPage
from game.ui.pages.fixtures import WinchMenu
from game.ui.pages.look import LookPage
from game.ui.pages.menu import Menu
from game.ui.pages.pack import DropMenu, PackMenu, PickMenu, TakeMenu, UseMenu, pick_up, use
from game.ui.pages.sandbox import ConjurePage, refresh, reload_packs
from game.ui.pages.spells import SpellMenu
from game.ui.pages.talk import listeners, open_talk
from game.ui.seat import Seat
from game.world.geometry import Direction, Pos, distance
from game.world.things import Item


class Mine(Protocol):
    """The dungeon page, as the actions use it."""

    seat: Seat
    show_danger: bool

    def walk(self, walk: Walk) -> None: ...
    def go_to(self, goal: Pos) -> None: ...
    def arrived(self) -> None: ...


@dataclass(frozen=True)
class Action:
    """``fits`` says whether the menu offers it just now. Its key always answers."""

    do: Callable[[Mine], None]
    fits: Callable[[Seat], object] = lambda _: True


def _send(command: Command) -> Callable[[Mine], None]:
    return lambda mine: mine.seat.ask(command, mine.arrived)


def _open(menu: type[Menu]) -> Callable[[Mine], None]:
    return lambda mine: mine.seat.shell.open(menu(mine.seat))


def quarry(seat: Seat) -> MonsterView | None:
    foe = seat.foe
    return foe if foe and (foe.threatening or foe.id == seat.chosen) else likeliest_foe(seat.view)


def patiently(seat: Seat, command: Command) -> Command:
    """A hero who is held fast waits, in the place of a step that the game chose."""
    refused = seat.run.refusal(command) if isinstance(command, Step) else None
    return Wait() if refused and refused.reason == "rooted" else command


def _fight(mine: Mine) -> None:
    seat, view = mine.seat, mine.seat.view
    if foe := quarry(seat):
        command = engage(view, foe, seat.pushes)
        if not isinstance(command, Wait):
            seat.ask(patiently(seat, command), mine.arrived)
        elif not view.fight:
            seat.say(say("stop.no-way"))
        elif seat.send(command):
            seat.tell_keys("You know of no way to it, and wait. Press <flee> to leave it behind.")
    elif view.fight:
        mine.walk(Await())
    else:
        others = " To attack someone else, choose them with <next-foe>." * bool(view.monsters)
        seat.tell_keys(f"Nothing in sight is after you.{others}")


def _next_foe(mine: Mine) -> None:
    seat = mine.seat
    ids = [monster.id for monster in seat.view.monsters]
    if foe := seat.foe:
        shown = foe.threatening or foe.id == seat.chosen
        seat.chosen = ids[(ids.index(foe.id) + shown) % len(ids)]


def _fire(mine: Mine) -> None:
    seat, view = mine.seat, mine.seat.view
    if any(option.way is Way.SHOOT for option in view.forecast.options):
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
        mine.walk(Travel(stairs))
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


def _toggle_danger(mine: Mine) -> None:
    mine.show_danger = not mine.show_danger
    shown = "underlined" if mine.show_danger else "hidden"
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


def above_deepest(seat: Seat) -> bool:
    return _at_peace(seat) and seat.view.depth < seat.view.tally.deepest


_IN_THE_SANDBOX = {
    "conjure": Action(lambda mine: mine.seat.shell.open(ConjurePage(mine.seat))),
    "reload": Action(lambda mine: reload_packs(mine.seat)),
    "refresh": Action(lambda mine: refresh(mine.seat)),
}
_ACTIONS = {
    "take": Action(_pick_up, lambda seat: seat.view.underfoot),
    "fight": Action(_fight, lambda seat: quarry(seat) or seat.view.fight),
    "explore": Action(lambda mine: mine.walk(Explore(mine.seat.content)), _at_peace),
    "push": Action(lambda mine: mine.seat.cycle_pushes(), _in_sight),
    "talk": Action(lambda mine: open_talk(mine.seat), lambda s: s.view.followers or listeners(s)),
    "cast": Action(_open(SpellMenu), lambda seat: seat.view.hero.spells),
    "fire": Action(_fire, _in_sight),
    "throw": Action(_throw, _in_sight),
    "next-foe": Action(_next_foe, _in_sight),
    "flee": Action(lambda mine: mine.walk(Flee()), lambda seat: seat.view.fight),
    "danger": Action(_toggle_danger, lambda seat: seat.view.fight),
    "close": Action(_close_door, _doors),
    "dig": Action(_send(Dig()), lambda seat: seat.shut_in),
    "wait": Action(_send(Wait())),
    "search": Action(_send(Search()), _at_peace),
    "descend": Action(partial(_stairs, down=True)),
    "ascend": Action(partial(_stairs, down=False)),
    "homeward": Action(lambda mine: mine.walk(Trek()), _at_peace),
    "deepest": Action(_go_deepest, above_deepest),
    "pack": Action(_open(PackMenu)),
    "use": Action(_open(UseMenu)),
    "drop": Action(_open(DropMenu)),
    "light": Action(_toggle_light),
    "look": Action(lambda mine: mine.seat.shell.open(LookPage(mine.seat, mine.go_to))),
    "ghost": Action(_toggle_ghost, lambda seat: seat.race.ghost),
}


def actions(seat: Seat) -> dict[str, Action]:
    """By their ids in the keymap."""
    return _IN_THE_SANDBOX | _ACTIONS if seat.shell.sandbox else _ACTIONS
