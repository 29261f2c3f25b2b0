"""The keys that are most worth showing in the mine just now."""

from collections.abc import Iterator

from game.packs.definitions import Answer
from game.play.advice.targeting import can_shoot, ready_heirlooms
from game.play.commands import Command, Pay, Talk, Wait
from game.play.commands.base import verb_of
from game.play.view import Chart, MonsterView
from game.play.walks.travel import had_better_go_home
from game.rules.time import TURN_MINUTES, Pace
from game.ui.pages import conversation
from game.ui.pages.mine.actions import above_deepest, fighting_move
from game.ui.pages.mine.dashes import dashes
from game.ui.pages.mine.talk import listeners
from game.ui.pages.party.inventory import most_in_need
from game.ui.playing.controller import Controller


def suggestions(controller: Controller) -> list[tuple[str, str]]:
    """Actions, each with a word or two, and the best first."""
    view, chart = controller.view, controller.view.chart
    if chart is None:
        return []
    rest = _in_a_fight(controller) if view.fight else _at_peace(controller, chart)
    first = [*_stakes(controller), *_heirlooms(controller), *_at_hand(controller, chart)]
    return [*first, *(hint for hint in rest if hint[0] not in dict(first))]


def _stakes(controller: Controller) -> Iterator[tuple[str, str]]:
    view = controller.view
    if controller.raid:
        yield "explore", "go on"
    if view.in_flight:
        yield "homeward", "run for home"
    if view.racing or view.at_threshold or (view.fight and view.encounter and view.encounter.open):
        yield "stakes", "the stakes"
    if view.racing or (view.fight and view.in_flight):
        way = "dash" if dashes(controller) else "rush"
        yield "dash", f"{way} or bait" if view.pursuit and view.pursuit.baits else way


def _heirlooms(controller: Controller) -> Iterator[tuple[str, str]]:
    view = controller.view
    if view.offer and not view.fight:
        yield "heirloom", "heirloom"
    if view.beset and (ready := ready_heirlooms(controller.content, view)):
        yield "use", ready[0].name.split()[-1] if len(ready) == 1 else "powers"


def _at_hand(controller: Controller, chart: Chart) -> Iterator[tuple[str, str]]:
    """For what is underfoot or in sight."""
    view, here = controller.view, controller.view.hero.pos
    if controller.shell.sandbox:
        yield from (("conjure", "call up"), ("reload", "reload"))
    if view.underfoot:
        yield "take", "pick up"
    if here == chart.up:
        yield "ascend", "go up"
    elif here == chart.down or controller.content.terrains[chart.terrain_at(here)].descends:
        yield "descend", "go down"
    if view.at_winch:
        yield "ascend", "winch"
    if (shove := controller.shove) and shove.worthwhile:
        yield "shove", "shove"
    has_news = any(conversation.has_news(controller, speaker) for speaker in view.people)
    if has_news or any(_worth_saying(controller, monster) for monster in listeners(controller)):
        yield "talk", "talk"
    if view.hero.spells and view.monsters:
        yield "cast", "cast"
    if (move := fighting_move(controller)) and not view.haven:
        foe = view.monster(move[1].id)
        verb = "attack it anyway" if foe and not foe.threatening else _verb(move[0])
        yield from (("fight", verb), ("push", "push"))
    elif view.fight and not view.racing:
        yield "fight", "wait for it"


def _in_a_fight(controller: Controller) -> Iterator[tuple[str, str]]:
    shoots = can_shoot(controller.content, controller.view)
    yield from (("wait", "wait"), ("flee", "flee"), ("fire", "fire" if shoots else "throw"))
    yield "danger", "fewer odds" if controller.all_odds else "all odds"
    yield from (("look", "look"), ("next-foe", "next foe"), ("use", "use"))


def _at_peace(controller: Controller, chart: Chart) -> Iterator[tuple[str, str]]:
    view, hero = controller.view, controller.view.hero
    if view.marked:
        yield from (("look", "look"), ("wait", "wait"))
        return
    if chart.terrain_at(hero.pos) == controller.content.regions[chart.region].cache:
        yield "search", "search"
    yield from _answers(controller)
    if not view.haven and most_in_need(controller):
        yield "mend", f"mend ({TURN_MINUTES} min)"
    if view.homeward_bound or had_better_go_home(view, controller.mode):
        yield "homeward", "walk home"
    rest_below = controller.mode.has_sanctuary(view.depth) and not view.haven
    if above_deepest(controller) and not view.homeward_bound:
        yield "deepest", f"to floor {view.tally.deepest}"
    if not view.in_flight:
        yield "explore", "explore"
    yield "light", "go dark" if view.has_light else "light"
    yield "pace", "take care" if view.pace is Pace.HASTE else "hurry"
    if chart.down and hero.pos != chart.down and not view.homeward_bound:
        yield "descend", "to the sanctuary" if rest_below else "to the stairs"
    yield from (("look", "look"), ("pack", "pack"), ("log", "log"))


def _answers(controller: Controller) -> Iterator[tuple[str, str]]:
    """To the game master's move."""
    if (pending := controller.view.move) is None or pending.answered:
        return
    if not controller.why_not(Pay()):
        yield "pay", f"pay {pending.price} GP"
    if Answer.LAMP in controller.content.moves[pending.move].answers:
        yield "lamp", "lamp"


def _verb(command: Command) -> str:
    if isinstance(command, Wait):
        return "wait for it"
    return verb_of(type(command)) if hasattr(command, "push") else "close in"


def _worth_saying(controller: Controller, monster: MonsterView) -> bool:
    if not (monster.overtures or monster.wares):
        return False
    said = (Talk(monster.id, option.topic) for option in monster.overtures)
    return not controller.view.fight or any(not controller.run.refusal(talk) for talk in said)
