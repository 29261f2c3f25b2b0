"""What the hero can do in the mine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from game.packs.definitions import ItemKind
from game.packs.powers import Target
from game.play.advice.targeting import (
    by_danger,
    can_shoot,
    close_in,
    engage,
    follow_trail,
    likeliest_foe,
)
from game.play.commands import (
    Ascend,
    Close,
    Command,
    Descend,
    Dig,
    Go,
    Lamp,
    Pay,
    Search,
    Shoot,
    Shove,
    Step,
    Toss,
    Use,
    Wait,
)
from game.play.odds.forecast import AttackKind
from game.play.view import MonsterView
from game.play.walks.base import Walk
from game.play.walks.explore import Explore
from game.play.walks.flee import Flee
from game.play.walks.homeward import Escape
from game.play.walks.travel import Travel, TravelBetweenFloors, WaitForFoe
from game.rules.time import Pace
from game.text.templates import say
from game.ui.pages.cursor.aim import ShootPage, ThrowPage
from game.ui.pages.cursor.look import LookPage
from game.ui.pages.menu import Menu
from game.ui.pages.mine.dashes import DashMenu
from game.ui.pages.mine.sandbox import ConjurePage, refresh, reload_packs
from game.ui.pages.mine.stakes import StakesMenu
from game.ui.pages.mine.talk import listeners, open_talk
from game.ui.pages.party.heirlooms import HeirloomMenu
from game.ui.pages.party.inventory import (
    DropMenu,
    InventoryMenu,
    PickMenu,
    TakeMenu,
    UseMenu,
    most_in_need,
    pick_up,
    repairs,
    use,
)
from game.ui.pages.party.spells import SpellMenu
from game.ui.pages.village.winch import WinchMenu
from game.ui.playing.controller import Controller
from game.world.grid.geometry import Direction, Pos, distance
from game.world.state.creatures import Mood
from game.world.state.floor import Sighting
from game.world.state.items import Item


class Mine(Protocol):
    """The dungeon page, as the actions use it."""

    controller: Controller

    def walk(self, walk: Walk) -> None: ...
    def go_to(self, goal: Pos) -> None: ...
    def arrived(self) -> None: ...


@dataclass(frozen=True)
class Action:
    """Something that a key does in the mine."""

    do: Callable[[Mine], None]
    fits: Callable[[Controller], object] = lambda _: True
    """Whether the menu offers it just now. Its key always answers."""


def _send(command: Command) -> Callable[[Mine], None]:
    return lambda mine: mine.controller.confirm_and_send(command, mine.arrived)


def _open(menu: type[Menu]) -> Callable[[Mine], None]:
    return lambda mine: mine.controller.shell.open(menu(mine.controller))


def foe_to_fight(controller: Controller) -> MonsterView | None:
    """While something unseen hunts the party, a bystander only if the player has chosen it."""
    view, foe = controller.view, controller.foe
    if foe and foe.id == controller.chosen:
        return foe
    foe = foe if foe and foe.threatening else likeliest_foe(view)
    if foe and view.racing and (blow := view.forecast.option(foe.id)) and blow.ready:
        return foe
    return None if foe and view.fight and foe.mood is not Mood.HUNTING else foe


def wait_if_rooted(controller: Controller, command: Command) -> Command:
    """A hero who is held fast waits, in the place of a step that the game chose."""
    refused = controller.run.refusal(command) if isinstance(command, Step) else None
    return Wait() if refused and refused.reason == "rooted" else command


def fighting_move(controller: Controller) -> tuple[Command, Sighting] | None:
    """What the fight key would do, and to whom: a foe in sight, or one just lost from it."""
    view, trail = controller.view, controller.trail
    if foe := foe_to_fight(controller):
        return engage(view, foe, controller.pushes), Sighting(foe.id, foe.kind, foe.pos)
    if trail and not (view.monster(trail.id) or view.rustles):
        return close_in(view, trail.pos), trail
    return None


def _fight(mine: Mine) -> None:
    controller, view = mine.controller, mine.controller.view
    if move := fighting_move(controller):
        command, quarry = move

        def keep_after_it() -> None:
            if isinstance(command, Step) and controller.view.depth == view.depth:
                controller.trail = follow_trail(controller.view, quarry)
            mine.arrived()

        if not isinstance(command, Wait):
            controller.confirm_and_send(wait_if_rooted(controller, command), keep_after_it)
        elif not view.fight:
            controller.say(say("stop.no-way"))
        elif view.marked or view.racing:
            controller.send(command)
        elif all(monster.cut_off for monster in view.monsters if monster.threatening):
            _wait_for_a_foe(mine)
        elif controller.send(command):
            controller.say_with_keys(
                "You know of no way to it, and wait. Press <flee> to leave it behind."
            )
    elif view.racing:
        controller.say_with_keys(say("answers.fuses-burn"))
    elif view.fight:
        _wait_for_a_foe(mine)
    else:
        others = " To attack someone else, choose them with <next-foe>." if view.monsters else ""
        controller.say_with_keys(f"Nothing in sight is after you.{others}")


def _wait_for_a_foe(mine: Mine) -> None:
    if mine.controller.view.in_flight:
        mine.controller.say_with_keys(say("answers.no-time-to-wait"))
    else:
        mine.walk(WaitForFoe())


def _shove(mine: Mine) -> None:
    controller = mine.controller
    if shove := controller.shove:
        controller.confirm_and_send(Shove(shove.target, controller.pushes))
    else:
        controller.say("There is no foe beside you that can be shoved.")


def _explore(mine: Mine) -> None:
    """While fuses burn, it takes up the way that was chosen, or asks for one."""
    controller, depth = mine.controller, mine.controller.view.depth
    shown, fled_from = controller.fixtures_shown[depth], controller.fled_from[depth]
    if controller.raid:
        mine.walk(controller.raid.resumed())
    elif controller.view.in_flight:
        _go_home(mine)
    elif _at_stake(controller) and (controller.view.fight or controller.view.at_threshold):
        _weigh_up(mine)
    else:
        mine.walk(Explore(controller.content, shown, fled_from))


def _go_home(mine: Mine) -> None:
    controller = mine.controller
    if controller.view.in_flight:
        mine.walk(Escape(controller.allows))
    else:
        mine.walk(TravelBetweenFloors())


def _weigh_up(mine: Mine) -> None:
    mine.controller.shell.open(StakesMenu(mine.controller, mine.walk))


def _at_stake(controller: Controller) -> object:
    return controller.view.encounter and controller.view.encounter.open


def _flee(mine: Mine) -> None:
    view = mine.controller.view
    mine.controller.fled_from[view.depth] |= {m.pos for m in view.monsters if m.threatening}
    mine.walk(Flee())


def _next_foe(mine: Mine) -> None:
    controller = mine.controller
    ids = [monster.id for monster in by_danger(controller.content, controller.view)]
    if foe := controller.foe:
        shown = foe.threatening or foe.id == controller.chosen
        controller.chosen = ids[(ids.index(foe.id) + shown) % len(ids)]


def _fire(mine: Mine) -> None:
    controller, view = mine.controller, mine.controller.view
    if any(option.way is AttackKind.SHOOT for option in view.forecast.options):
        controller.shell.open(ShootPage(controller))
    elif not can_shoot(controller.content, view):
        _throw(mine)
    else:
        foe = controller.foe
        why = controller.why_not(Shoot(foe.id)) if foe else "There is nothing in sight to shoot."
        controller.say_with_keys(f"{why} Press <throw> to throw something.")


def _throw(mine: Mine) -> None:
    controller = mine.controller

    def suits(item: Item) -> bool:
        return not controller.why_not(Toss(item.id, *controller.view.hero.pos))

    def aim(item: Item) -> None:
        power = controller.content.items[item.kind].use
        if power and power.target is Target.TILE and power.range > 2:
            use(controller, item)  # Oil, bombs and bees are thrown to work, not to bruise.
        else:
            controller.shell.open(ThrowPage(controller, item))

    controller.shell.open(PickMenu(controller, "Throw", suits, aim))


def _toggle_light(mine: Mine) -> None:
    controller = mine.controller
    lights = [
        item
        for member in controller.view.party
        for item in member.inventory
        if item.lit or not controller.why_not(Use(item.id))
    ]
    lights = [item for item in lights if controller.content.items[item.kind].kind is ItemKind.LIGHT]
    if lights:
        controller.confirm_and_send(
            Use(max(lights, key=lambda item: (item.lit, item.fuel > 0, -item.fuel)).id)
        )
    else:
        controller.say("You have no light. A Supply can become a torch.")


def _change_pace(mine: Mine) -> None:
    hurrying = mine.controller.view.pace is Pace.HASTE
    mine.controller.confirm_and_send(Go(Pace.CARE if hurrying else Pace.HASTE))


def _pick_up(mine: Mine) -> None:
    controller, finds = mine.controller, mine.controller.view.underfoot
    if len(finds) > 1:
        controller.shell.open(TakeMenu(controller))
    elif finds:
        pick_up(controller, finds[0].item)
    else:
        controller.say("There is nothing here to pick up.")


def _mend(mine: Mine) -> None:
    controller = mine.controller
    if wanted := repairs(controller):
        controller.confirm_and_send(most_in_need(controller) or wanted[0])
    else:
        controller.say("Nothing of yours needs mending.")


def _doors(controller: Controller) -> list[Close]:
    """Those that can be closed, the one nearest a foe first."""
    view = controller.view
    doors = [
        Close(direction) for direction in Direction if not controller.why_not(Close(direction))
    ]
    foe = controller.foe.pos if controller.foe else view.hero.pos
    return sorted(doors, key=lambda door: distance(door.direction.of(view.hero.pos), foe))


def _close_door(mine: Mine) -> None:
    if doors := _doors(mine.controller):
        mine.controller.confirm_and_send(doors[0])
    else:
        mine.controller.say("There is no empty, open doorway beside you.")


def _stairs(mine: Mine, *, down: bool) -> None:
    controller, view = mine.controller, mine.controller.view
    stairs = view.chart and (view.chart.down if down else view.chart.up)
    if view.at_winch and not down:
        controller.shell.open(WinchMenu(controller))
    elif stairs == view.hero.pos or (down and not controller.why_not(Descend())):
        controller.confirm_and_send(Descend() if down else Ascend(), mine.arrived)
    elif stairs:
        mine.walk(Travel(stairs))
    elif not controller.mode.has_stairs_down(view.depth):
        controller.say("This is the last floor. What you came for is here somewhere.")
    else:
        controller.say("You have not found the stairs down.")


def _go_deepest(mine: Mine) -> None:
    view = mine.controller.view
    if view.depth < view.tally.deepest:
        mine.walk(TravelBetweenFloors(view.tally.deepest))
    else:
        _stairs(mine, down=True)


def _toggle_danger(mine: Mine) -> None:
    controller = mine.controller
    controller.all_odds = not controller.all_odds
    if controller.all_odds:
        controller.say(say("answers.all"), quietly=True)


def _toggle_ghost(mine: Mine) -> None:
    race = mine.controller.race
    race.shown = not race.shown
    if race.ghost is None:
        mine.controller.say("There is no ghost until you have won this seed, or race a replay.")


def _in_sight(controller: Controller) -> object:
    return controller.view.monsters


def _at_peace(controller: Controller) -> bool:
    return not controller.view.fight


def _among_encounters(controller: Controller) -> object:
    return controller.view.chart and controller.view.chart.staged


def _free_to_walk(controller: Controller) -> bool:
    return not controller.view.beset


def above_deepest(controller: Controller) -> bool:
    return _at_peace(controller) and controller.view.depth < controller.view.tally.deepest


_IN_THE_SANDBOX = {
    "conjure": Action(lambda mine: mine.controller.shell.open(ConjurePage(mine.controller))),
    "reload": Action(lambda mine: reload_packs(mine.controller)),
    "refresh": Action(lambda mine: refresh(mine.controller)),
}
_ACTIONS = {
    "take": Action(_pick_up, lambda controller: controller.view.underfoot),
    "fight": Action(_fight, lambda controller: fighting_move(controller) or controller.view.fight),
    "shove": Action(_shove, lambda controller: controller.shove),
    "stakes": Action(_weigh_up, _at_stake),
    "dash": Action(_open(DashMenu), lambda controller: controller.view.fight),
    "heirloom": Action(_open(HeirloomMenu), lambda s: s.view.offer and _at_peace(s)),
    "explore": Action(_explore, _free_to_walk),
    "push": Action(lambda mine: mine.controller.cycle_pushes(), _in_sight),
    "talk": Action(
        lambda mine: open_talk(mine.controller),
        lambda s: s.view.followers or s.view.people or listeners(s),
    ),
    "cast": Action(_open(SpellMenu), lambda controller: controller.view.hero.spells),
    "fire": Action(_fire, _in_sight),
    "throw": Action(_throw, _in_sight),
    "next-foe": Action(_next_foe, _in_sight),
    "flee": Action(_flee, lambda controller: controller.view.fight),
    "danger": Action(_toggle_danger, lambda s: s.view.fight or _in_sight(s)),
    "close": Action(_close_door, _doors),
    "dig": Action(_send(Dig()), lambda controller: controller.shut_in),
    "wait": Action(_send(Wait())),
    "search": Action(_send(Search()), lambda s: _at_peace(s) and not _among_encounters(s)),
    "descend": Action(partial(_stairs, down=True)),
    "ascend": Action(partial(_stairs, down=False)),
    "homeward": Action(_go_home, lambda s: _free_to_walk(s) or s.view.in_flight),
    "deepest": Action(_go_deepest, above_deepest),
    "pack": Action(_open(InventoryMenu)),
    "use": Action(_open(UseMenu)),
    "mend": Action(_mend, most_in_need),
    "drop": Action(_open(DropMenu)),
    "light": Action(_toggle_light),
    "pace": Action(_change_pace),
    "lamp": Action(_send(Lamp()), lambda controller: not controller.why_not(Lamp())),
    "pay": Action(_send(Pay()), lambda controller: not controller.why_not(Pay())),
    "look": Action(lambda mine: mine.controller.shell.open(LookPage(mine.controller, mine.go_to))),
    "ghost": Action(_toggle_ghost, lambda controller: controller.race.ghost),
}


def actions(controller: Controller) -> dict[str, Action]:
    """By their ids in the keymap."""
    off = controller.actions_off
    known = {name: action for name, action in _ACTIONS.items() if name not in off}
    return _IN_THE_SANDBOX | known if controller.shell.sandbox else known
