"""What every bot does: take the safe road, and find the stairs, the prize and the way home."""

from collections import Counter
from collections.abc import Iterator

from game.packs.content import Content
from game.play.advice.targeting import engage
from game.play.commands import Ascend, Choose, Command, Descend, Dig, Drop, Take, Talk, Wait, Work
from game.play.view import Chart, Find, View
from game.play.walks.travel import way_out
from game.rules.npcs import Topic
from game.tools.bots.navigator import Navigator, mask_of
from game.world.grid.geometry import Pos, bearing, distance
from game.world.grid.masks import grown, tiles_of

Wishes = Iterator[Command]
_MOST_TRIES = 4


class Bot:
    """A bot offers commands in order of preference, and the first that is accepted is played."""

    style = ""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.navigator = Navigator(content)
        self._tried: Counter[tuple[int, Pos, str, int]] = Counter()

    def wishes(self, view: View) -> Wishes:
        if view.road:
            choices = self.content.scenes[view.road].choices
            ranked = sorted(enumerate(choices, 1), key=lambda c: (bool(c[1].roll), c[1].price))
            yield from (Choose(number) for number, _ in ranked)
        elif view.chart is None:
            yield from self.in_the_village(view)
        else:
            self.navigator.look(view, view.chart)
            yield from self.in_the_mine(view, view.chart)
            yield from self._try_fixtures(view, view.chart)
            yield Dig()
            yield from self.navigator.break_out(view, view.chart)
            yield Wait()

    def _try_fixtures(self, view: View, chart: Chart) -> Wishes:
        """With no way on: whatever can be pulled or pushed, the least tried first.

        It knows no riddle's answer.
        """
        actions = [
            (view.depth, pos, chart.terrain_at(pos), action)
            for pos in tiles_of(chart.fixtures | chart.shut)
            for action, fixture in enumerate(
                self.content.terrains[chart.terrain_at(pos)].fixtures, 1
            )
            if not fixture.riddle
        ]
        for tries in range(_MOST_TRIES):
            due = [action for action in actions if self._tried[action] == tries]
            for key in (key for key in due if distance(key[1], view.hero.pos) == 1):
                self._tried[key] += 1
                yield Work(bearing(view.hero.pos, key[1]), key[3])
            beside = grown(mask_of(chart, (key[1] for key in due))) & chart.passable
            beside[view.hero.pos] = False
            yield from self.navigator.reach(view, chart, beside)

    def in_the_village(self, view: View) -> Wishes:
        raise NotImplementedError

    def in_the_mine(self, view: View, chart: Chart) -> Wishes:
        raise NotImplementedError

    def go_home(self, view: View, chart: Chart) -> Wishes:
        depth = way_out(view)
        if depth > view.depth:
            yield from self.go_down(view, chart)
            return
        goal = chart.winch if depth == view.depth and chart.winch else chart.up
        if view.hero.pos == goal:
            yield Ascend()
        yield from self.navigator.seek(view, chart, goal)

    def go_down(self, view: View, chart: Chart) -> Wishes:
        """To the next floor, or on the last to the prize."""
        prize = prize_in_sight(view)
        if view.rivals and view.rivals.has_prize:
            yield from self._chase(view, chart, view.rivals.depth)
            return
        if view.quarry_at:
            yield from self._go_for_the_quarry(view, chart, view.quarry_at)
        if view.hero.pos == chart.down and not prize:
            yield Descend()
        if prize and prize.pos == view.hero.pos:
            yield Take(prize.item.id)
            yield from self._make_room(view)
        yield from self.navigator.seek(view, chart, prize.pos if prize else chart.down)

    def _go_for_the_quarry(self, view: View, chart: Chart, place: Pos) -> Wishes:
        quarry = view.monster_at(place)
        if quarry and quarry.captive:
            yield Talk(quarry.id, Topic.FREE)
        elif quarry and not isinstance(command := engage(view, quarry), Wait):
            yield command
        beside = grown(mask_of(chart, [place])) & chart.passable
        beside[view.hero.pos] = beside[place] = False
        yield from self.navigator.reach(view, chart, beside)

    def _chase(self, view: View, chart: Chart, depth: int) -> Wishes:
        """After rivals who have the prize. They stop below the way out."""
        for rival in (monster for monster in view.monsters if monster.rival):
            if not isinstance(command := engage(view, rival), Wait):
                yield command
        if view.hero.pos == chart.up and depth < view.depth:
            yield Ascend()
        if depth > view.depth and view.hero.pos == chart.down:
            yield Descend()
        yield from self.navigator.seek(view, chart, chart.down if depth > view.depth else chart.up)

    def _make_room(self, view: View) -> Iterator[Drop]:
        hero, items = view.hero, self.content.items
        bulky = [item for item in hero.inventory if items[item.kind].slots]
        bulky.sort(key=lambda i: (i.id in (*hero.held, hero.wearing), not i.value, i.value))
        yield from (Drop(item.id) for item in bulky)


def prize_in_sight(view: View) -> Find | None:
    return next((find for find in view.finds if find.item.kind == view.prize), None)
