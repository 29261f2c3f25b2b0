"""How the careful bot meets the game master's moves, gas and the rival company."""

from collections.abc import Iterable

from game.packs.content import Content
from game.packs.definitions import Answer, ItemKind
from game.play.advice.targeting import engage
from game.play.commands import Command, Lamp, Pay, Step, Talk, Use
from game.play.view import View
from game.rules.npcs import Topic
from game.tools.bots.base import Wishes
from game.tools.bots.estimates import WORRYING, fight_danger
from game.world.grid.geometry import Pos, distance, neighbours
from game.world.state.items import Item

_SPARE_TURNS = 10
"""Of light, below which it will not spend any on a lamp."""
_FAIR_THEFT = 0.65
_WORTH_ROBBING = 300


def avert(content: Content, view: View, *, in_the_dark: bool = False) -> Wishes:
    """By whatever it can best spare. It lights up again as soon as it may, if it wants light."""
    pending = view.move
    answers = content.moves[pending.move].answers if pending and not pending.answered else ()
    lights = _lights(content, view)
    if Answer.LAMP in answers and view.light[1] > _SPARE_TURNS:
        yield Lamp()
    if pending and not pending.answered and pending.price:
        yield Pay()
    needs_flame = pending and Answer.FLAME in content.moves[pending.move].answers
    if (Answer.DARK in answers or (in_the_dark and not needs_flame)) and not view.fight:
        yield from (Use(item.id) for item in lights if item.lit)
    elif not (view.has_light or view.haven or view.fight):
        around = (pos for member in view.party for pos in (member.pos, *neighbours(member.pos)))
        if not any(_dislikes_flame(content, view, pos) for pos in around):
            yield from (Use(item.id) for item in sorted(lights, key=lambda item: -item.fuel))


def dousing_first(content: Content, view: View, wishes: Iterable[Command]) -> Wishes:
    """It puts its lights out before a step onto ground that a flame would set off."""
    for wish in wishes:
        if isinstance(wish, Step) and _dislikes_flame(
            content, view, wish.direction.of(view.hero.pos)
        ):
            yield from (Use(item.id) for item in _lights(content, view) if item.lit)
        yield wish


def _dislikes_flame(content: Content, view: View, pos: Pos) -> bool:
    terrain = content.terrains.get(view.chart.terrain_at(pos)) if view.chart else None
    return bool(terrain and terrain.by_flame)


def _lights(content: Content, view: View) -> list[Item]:
    carried = (item for member in view.party for item in member.inventory)
    return [item for item in carried if content.items[item.kind].kind is ItemKind.LIGHT]


def deal_with_rivals(content: Content, view: View) -> Wishes:
    """It robs them at fair odds or if it could beat them, and pays for the prize if it must."""
    rivals, band = view.rivals, [monster for monster in view.monsters if monster.rival]
    if not (rivals and band):
        return
    easy = fight_danger(content, view, band) < WORRYING / 2
    for rival in band:
        options = {option.topic: option for option in rival.overtures}
        theft = options.get(Topic.ROB)
        tempting = rivals.has_prize or rivals.sack >= _WORTH_ROBBING
        if theft and tempting and (easy or theft.chance >= _FAIR_THEFT):
            yield Talk(rival.id, Topic.ROB, min(1, view.hero.free_slots))
        blocked = view.homeward_bound and rival.threatening
        pressed = rivals.prize_in is not None and rivals.prize_in <= 2
        if Topic.TOLL in options and (pressed or ((rivals.has_prize or blocked) and not easy)):
            yield Talk(rival.id, Topic.TOLL)
    if rivals.has_prize and not view.fight:
        yield engage(view, min(band, key=lambda rival: distance(rival.pos, view.hero.pos)))
