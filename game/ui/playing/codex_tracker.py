"""What a run has shown the player, for the marks in the codex."""

from collections.abc import Iterator

from game.play.view import View
from game.storage import codex_marks
from game.world.state.run import Fate


class Acquaintance:
    """It is written down when the run ends or is closed, and when the codex is opened."""

    def __init__(self, *, counts: bool) -> None:
        self._counts = counts
        self._met: set[str] = set()
        self._won: set[str] = set()

    def follow(self, view: View) -> None:
        self._met.update(self._in_view(view))
        if view.ending and view.ending.fate is Fate.WON:
            self._won.update(f"heirloom.{name}" for name in view.hero.heirlooms)
            self._won.update(f"persona.{f.persona}" for f in view.followers if f.persona)
        if view.ending:
            self.write_down()

    def write_down(self) -> None:
        if self._counts and self._met:
            codex_marks.add(self._met, self._won)

    def _in_view(self, view: View) -> Iterator[str]:
        yield from (f"monster.{monster.kind}" for monster in view.monsters)
        yield from (f"heirloom.{name}" for name in view.hero.heirlooms)
        yield from (f"spell.{name}" for name in view.hero.spells)
        yield from (f"persona.{f.persona}" for f in view.followers if f.persona)
        yield from (f"faction.{name}" for name in view.standing)
        for item in view.hero.inventory:
            yield f"{'treasure' if item.value else 'item'}.{item.kind}"
        yield from [f"region.{view.chart.region}"] if view.chart else ()
        yield from [f"move.{view.move.move}"] if view.move else ()
        yield from [f"company.{view.rivals.company}"] if view.rivals else ()
