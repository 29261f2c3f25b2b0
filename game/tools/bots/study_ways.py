"""The six ways in which a study plays out one encounter or fight."""

from enum import StrEnum, auto

from game.packs.content import Content
from game.play.advice.targeting import engage, likeliest_foe
from game.play.commands import Cast, Command, Forgo, Use, Wait
from game.play.view import View
from game.play.walks.base import Stop
from game.play.walks.flee import Flee
from game.play.walks.homeward import ways_on
from game.rules.heirloom_styles import Style
from game.tools.bots.base import Bot, Wishes
from game.tools.bots.encounters.approaches import TALKING, Opening
from game.tools.bots.encounters.raider import Raider
from game.tools.bots.fighting.flight import pay_the_toll
from game.tools.bots.fighting.footwork import steps_into_the_way
from game.tools.bots.fighting.tactics import Tactics
from game.tools.bots.handicaps import going_without
from game.tools.bots.policies import Aid, Player, Policy


class StudyWay(StrEnum):
    TAB = auto()
    FORCE = auto()
    STRESS = auto()
    TALK = auto()
    SNEAK = auto()
    LEAVE = auto()


_OPENINGS = {StudyWay.TALK: TALKING, StudyWay.SNEAK: (Opening.CREEP,)}
_UNSTRESSED = (StudyWay.TAB, StudyWay.FORCE)


def as_open(way: StudyWay, view: View) -> StudyWay:
    """One that is shut from the start is played just as ``stress`` is."""
    scene = view.encounter
    if way is StudyWay.TALK and scene and view.at_threshold and not (scene.price or scene.bluff):
        return StudyWay.STRESS
    return StudyWay.STRESS if way is StudyWay.SNEAK and view.in_flight else way


class OneWay(Bot):
    """Where its way is shut, or has failed, it goes on as the careful bot would."""

    def __init__(self, content: Content, style: Style, way: StudyWay) -> None:
        super().__init__(content)
        self._way = way
        openings = _OPENINGS.get(way, (Opening.RACE,))
        self._raider = Raider(content, openings, pushes=way not in _UNSTRESSED)
        policy = Policy.SMOOTH_TALKER if way is StudyWay.TALK else Policy.CAREFUL
        self._tactics = Tactics(content, style, Player(policy))

    def wishes(self, view: View) -> Wishes:
        if self._way is StudyWay.TAB:
            yield from self._tab(view)
        wishes = self._leave(view) if self._way is StudyWay.LEAVE else self._play(view)
        if view.intents:
            wishes = (wish for wish in wishes if not steps_into_the_way(view, wish))
        if self._way in _UNSTRESSED:
            wishes = (wish for wish in wishes if not self._is_stressful(view, wish))
            wishes = going_without(Aid.PUSH, self.content, view, wishes)
        yield from wishes
        yield Wait()

    def _tab(self, view: View) -> Wishes:
        if (foe := likeliest_foe(view)) and (
            view.fight or (view.encounter and view.encounter.live)
        ):
            command = engage(view, foe)
            yield from [command] if view.fight or not isinstance(command, Wait) else []

    def _leave(self, view: View) -> Wishes:
        if view.chart and view.in_flight:
            yield from ways_on(view, view.chart)
        elif view.encounter and view.encounter.lair:
            yield from self._raider.wishes(view, only_the_prize=True)
        elif view.at_threshold:
            yield Forgo()
        elif not isinstance(step := Flee().next_step(view), Stop):
            yield step
        yield from self._tactics.wishes(view) if view.fight else ()

    def _play(self, view: View) -> Wishes:
        yield from self._raider.wishes(view)
        if view.chart and view.in_flight:
            yield from pay_the_toll(view) if self._way is StudyWay.TALK else ()
            yield from self._tactics.in_flight(view, view.chart)
        if self._way is StudyWay.SNEAK and not (view.encounter or view.beset or view.in_flight):
            yield from (Use(item.id) for item in view.flames)
        if view.fight:
            yield from self._tactics.wishes(view)

    def _is_stressful(self, view: View, wish: Command) -> bool:
        if isinstance(wish, Use):
            kinds = (item.kind for item in view.hero.inventory if item.id == wish.item)
            return any(kind in self.content.heirlooms for kind in kinds)
        return isinstance(wish, Cast) and wish.spell != view.hero.readied
