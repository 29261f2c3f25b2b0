"""The bot that stands for a newcomer: it explores, takes, rests, and meets everything with Tab."""

from collections import Counter

from game.packs.content import Content
from game.play.advice.finds import FindAdvice, hand_overs, judge
from game.play.advice.targeting import engage, likeliest_foe
from game.play.commands import Depart, Improve, Inherit, Kit, Rest, Restock, Take, Wait
from game.play.view import Chart, Find, View
from game.play.walks.travel import had_better_go_home
from game.rules.rolls import Attribute
from game.tools.bots.base import Bot, Wishes
from game.tools.bots.navigator import mask_of
from game.tools.bots.shopping import needs_rest
from game.world.grid.geometry import distance

_PATIENCE = 40
"""The commands that it will spend on one foe whom it cannot get at, or on one wait."""
_COMMANDS_A_FLOOR = 1200


class Masher(Bot):
    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._chases: Counter[int] = Counter()
        self._spent: Counter[int] = Counter()
        self._outfitted_at: object = None
        self._homeward = False

    def in_the_village(self, view: View) -> Wishes:
        yield from self._shelter(view)
        yield Depart()

    def _shelter(self, view: View) -> Wishes:
        self._homeward = False
        if view.hero.can_improve:
            yield from map(Improve, sorted(Attribute, key=lambda a: a is not Attribute.STR))
        if needs_rest(view):
            yield Rest()
        if (visit := (view.depth, view.tally.haul, view.tally.rests)) != self._outfitted_at:
            self._outfitted_at = visit
            yield from (Kit(), Restock())

    def in_the_mine(self, view: View, chart: Chart) -> Wishes:
        self._spent[view.depth] += 1
        yield from map(Inherit, view.offer[:1])
        yield from self._shelter(view) if view.haven else self._fight(view)
        wanted = [find for find in view.finds if self._wants(view, find)]
        for find in (find for find in wanted if find.pos == view.hero.pos):
            yield from hand_overs(self.content, view, find)
            yield Take(find.item.id)
        mode = self.content.modes[view.mode]
        self._homeward |= had_better_go_home(view, mode)
        rest_below = chart.down and (view.hero.wounds or view.hero.armor < view.hero.full_armor / 2)
        weary = (rest_below and mode.has_hoists) or self._spent[view.depth] > _COMMANDS_A_FLOOR
        if view.homeward_bound or self._homeward:
            yield from self.go_home(view, chart)
        elif view.depth == view.tally.deepest and not weary:
            goals = self.navigator.frontier(view, chart)
            goals |= mask_of(chart, {find.pos for find in wanted} - {view.hero.pos})
            yield from self.navigator.visit(view, chart, goals)
        yield from self.go_down(view, chart)

    def _wants(self, view: View, find: Find) -> bool:
        """What exploring takes, and any treasure that it stops at if that still fits."""
        verdict = judge(self.content, view, find)
        fits = self.content.items[find.item.kind].slots <= view.hero.free_slots
        asked = verdict in (FindAdvice.ASK, FindAdvice.MAKE_ROOM, FindAdvice.NO_ROOM)
        return verdict is FindAdvice.TAKE or bool(asked and fits and find.item.value)

    def _fight(self, view: View) -> Wishes:
        foe = likeliest_foe(view)
        if foe and self._chases[foe.id] < _PATIENCE:
            self._chases[foe.id] += distance(foe.pos, view.hero.pos) > 1
            self.navigator.reroute()
            if not isinstance(command := engage(view, foe), Wait) or view.fight:
                yield command
        elif view.fight and view.fight.round < _PATIENCE and not view.homeward_bound:
            yield Wait()
