"""How the careful bot uses the ground: off marked tiles, round to a flank, and into a shove."""

from game.packs.content import Content
from game.play.advice.targeting import best_shove, flanking_steps
from game.play.commands import Command, Drop, Rush, Shove, Step
from game.play.view import Chart, MonsterView, View
from game.rules.combat import CROWD, SHOVE_TILES, flanks
from game.tools.bots.base import Wishes
from game.tools.bots.estimates import power_damage
from game.tools.bots.navigator import blaze_on, mask_of
from game.world.grid.geometry import Pos, bearing, distance, neighbours
from game.world.state.creatures import Mood

_WORTH_A_SHOVE = 4
"""The damage that a hazard must be as good as."""

_NO_RISKIER = 0.01


def steps_into_the_way(view: View, command: Command) -> bool:
    if not isinstance(command, Step) or view.hero.pos in (marked := view.marked):
        return False
    return command.direction.of(view.hero.pos) in marked


def dodging_first(content: Content, view: View, wishes: Wishes) -> Wishes:
    """Before any wish that would leave the hero on a marked tile."""
    marked, here = view.marked, view.hero.pos
    for wish in wishes:
        end = wish.direction.of(here) if isinstance(wish, Step) else here
        if view.chart and here in marked and end in marked and not isinstance(wish, Drop | Rush):
            yield from Footwork(content, view, view.chart).dodge(keep_close=False)
        yield wish


class Footwork:
    def __init__(self, content: Content, view: View, chart: Chart) -> None:
        self._content, self._view, self._chart = content, view, chart
        self._here, self._marked = view.hero.pos, view.marked
        self._hunters = [m.pos for m in view.monsters if m.mood is Mood.HUNTING]
        self._stepped = bool(view.fight and view.fight.stepped)

    def dodge(self, *, keep_close: bool) -> Wishes:
        """Off marks and out of fire; if it is to ``keep_close``, to where it can still strike."""
        yield from self._flee_fire()
        if self._here not in self._marked:
            return
        clear = [pos for pos in self._steps(self._here) if pos not in self._marked]

        def merit(pos: Pos) -> tuple[bool, float, bool]:
            beside = any(distance(pos, foe) == 1 for foe in self._hunters)
            return self._surrounded(pos), self._view.forecast.risk_at(pos), beside != keep_close

        yield from map(self._step, sorted(clear, key=merit))
        for pos in () if self._stepped else self._steps(self._here):
            if any(onward not in self._marked for onward in self._steps(pos)):
                yield self._step(pos)
        if (shove := best_shove(self._view)) and shove.interrupts:
            yield Shove(shove.target, min(1, self._view.hero.free_slots))

    def _flee_fire(self) -> Wishes:
        """It changes places with a follower only if there is no other way."""
        view, chart = self._view, self._chart
        if not ((blaze := blaze_on(self._content, chart)) and blaze.doomed[self._here]):
            return
        foes = [*(monster.pos for monster in view.monsters), *view.rustles]
        for taken in ([*foes, *(follower.pos for follower in view.followers)], foes):
            ground = chart.passable & ~chart.shut & ~mask_of(chart, [self._here, *taken])
            if to := blaze.way_out(self._here, ground):
                yield self._step(to)

    def shove(self, pushes: int) -> Wishes:
        """Into something nasty, or into the way of its own side's intent."""
        view = self._view
        for foe in view.monsters:
            shove = view.forecast.shove(foe.id) if foe.threatening else None
            if shove and shove.chance(pushes) >= 0.4:
                steered = shove.to in self._marked and not view.intent_of(foe)
                if steered or self._nastiness(shove.into) >= _WORTH_A_SHOVE:
                    yield Shove(foe.id, pushes)

    def improve(self, foe: MonsterView) -> Wishes:
        """A step that keeps the foe in reach, and gains a hazard, a flank or a clear back."""
        view = self._view
        if self._stepped or distance(foe.pos, self._here) > 2:
            return
        flanking = flanking_steps(view, foe)
        friends = [follower.pos for follower in view.followers]
        flanking += [self._here] if any(flanks(foe.pos, self._here, f) for f in friends) else []

        def merit(pos: Pos) -> tuple[bool, bool, bool]:
            deadly = self._nastiness(self._behind(pos, foe.pos)) >= _WORTH_A_SHOVE
            return not self._surrounded(pos), deadly, pos in flanking

        limit = view.forecast.risk_of_waiting() + _NO_RISKIER
        beside = [p for p in self._steps(self._here) if distance(p, foe.pos) == 1]
        beside = [pos for pos in beside if pos not in self._marked]
        now = merit(self._here) if distance(self._here, foe.pos) == 1 else (True, False, False)
        for pos in sorted((p for p in beside if merit(p) > now), key=merit, reverse=True):
            if view.forecast.risk_at(pos) <= limit:
                yield self._step(pos)

    def _steps(self, start: Pos) -> list[Pos]:
        taken = [*(monster.pos for monster in self._view.monsters), *self._view.rustles]
        clear = self._chart.clear
        return [pos for pos in neighbours(start) if clear[pos] and pos not in taken]

    def _step(self, to: Pos) -> Step:
        return Step(bearing(self._here, to))

    def _surrounded(self, pos: Pos) -> bool:
        beside = [foe for foe in self._hunters if distance(foe, pos) == 1]
        return len(beside) >= CROWD or (len(beside) == 2 and flanks(pos, *beside))

    def _behind(self, stance: Pos, foe: Pos) -> str:
        """The terrain that a shove from there would end at."""
        way, pos = bearing(stance, foe), foe
        taken = [figure.pos for figure in (*self._view.followers, *self._view.monsters)]
        for _ in range(SHOVE_TILES):
            pos = way.of(pos)
            if pos in taken:
                return ""
            if not self._chart.passable[pos] or self._chart.hazards[pos]:
                break
        return self._chart.terrain_at(pos)

    def _nastiness(self, name: str) -> float:
        if not name:
            return 0
        content, terrain = self._content, self._content.terrains[name]
        enter = None if terrain.by_flame else terrain.enter
        worth = power_damage(content, enter, 0) + power_damage(content, terrain.impact, 0)
        return worth + _WORTH_A_SHOVE * terrain.descends
