"""The bot that takes the suggested kit, fights everything, and turns back only with the prize."""

from collections import Counter

from game.packs.content import Content
from game.play.advice.targeting import engage
from game.play.commands import Depart, Improve, Kit, Take, Wait
from game.play.view import Chart, View
from game.rules.rolls import Attribute
from game.tools.bots.base import Bot, Wishes
from game.world.grid.geometry import distance
from game.world.state.creatures import Mood

_PATIENCE = 40
"""The commands that it will spend on one foe whom it cannot get at."""


class Reckless(Bot):
    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._outfitted = False
        self._chases: Counter[int] = Counter()

    def in_the_village(self, view: View) -> Wishes:
        if not self._outfitted:
            self._outfitted = True
            yield Kit()
        yield Depart()

    def in_the_mine(self, view: View, chart: Chart) -> Wishes:
        if view.hero.can_improve:
            yield from map(Improve, Attribute)
        for foe in view.monsters:
            fair_game = foe.mood is not Mood.FLEEING and not foe.captive
            if fair_game and self._chases[foe.id] < _PATIENCE:
                self._chases[foe.id] += distance(foe.pos, view.hero.pos) > 1
                if not isinstance(command := engage(view, foe), Wait):
                    yield command
        yield from (Take(find.item.id) for find in view.underfoot if find.item.value)
        yield from (self.go_home if view.homeward_bound else self.go_down)(view, chart)
