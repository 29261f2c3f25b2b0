"""One-time tips, shown when a rule first matters. A tip takes no key but Esc."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from game.rules.npcs import HANGING_BACK, Reaction
from game.storage import seen_tips
from game.text.templates import messages
from game.ui.keymap import Keymap
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Span, wrapped

if TYPE_CHECKING:
    from game.packs.content import Content
    from game.play.view import View


_READING_SECONDS = 4
_WIDEST = 72


def _trap_in_sight(view: View, content: Content) -> object:
    if view.monsters or view.fight or not (chart := view.chart):
        return False
    names = (
        chart.legend[code] for code in set(chart.terrain[chart.hazards & chart.visible].tolist())
    )
    return any("trap" in content.terrains[name].tags for name in names)


def _could_flank(view: View, _: Content) -> object:
    from game.play.advice.targeting import flanking_steps

    return view.fight and any(flanking_steps(view, foe) for foe in view.monsters if foe.threatening)


def _could_shove(view: View, _: Content) -> object:
    shoves = (
        view.forecast.shove(foe.id) for foe in view.monsters if view.fight and foe.threatening
    )
    return any(shove and shove.into for shove in shoves)


def _could_use_an_heirloom(view: View, content: Content) -> object:
    from game.play.advice.targeting import ready_heirlooms

    return view.beset and ready_heirlooms(content, view)


_OCCASIONS: dict[str, Callable[[View, Content], object]] = {
    "intent": lambda v, _: v.marked,
    "stakes": lambda v, _: v.encounter and v.encounter.live and not v.fight,
    "stand-back": lambda v, _: v.fight and v.fight.hung_back == HANGING_BACK - 1,
    "truce": lambda v, _: any(m.truce for m in v.monsters),
    "wounds": lambda v, _: v.hero.wounds,
    "fight": lambda v, _: v.beset,
    "stress": lambda v, _: v.hero.stress,
    "heirloom": _could_use_an_heirloom,
    "afraid": lambda v, _: any(follower.shrinks for follower in v.followers),
    "push": lambda v, _: v.beset and v.hero.free_slots and v.fight and v.fight.round > 1,
    "shove": _could_shove,
    "flank": _could_flank,
    "nerve": lambda v, _: v.fight and any(m.shaken for m in v.monsters),
    "unseen": lambda v, _: any(suspect.pos in v.rustles for suspect in v.suspects),
    "odd": lambda v, _: any(suspect.pos not in v.rustles for suspect in v.suspects),
    "offer": lambda v, _: v.offer and not (v.fight or v.haven),
    "story": lambda v, _: v.pretexts and not v.fight,
    "unfriendly": lambda v, _: any(m.reaction is Reaction.UNFRIENDLY for m in v.monsters),
    "flight": lambda v, _: v.in_flight,
    "prize": lambda v, _: v.homeward_bound and not v.in_flight,
    "move": lambda v, _: v.move and not v.fight,
    "walk": lambda v, _: not (v.fight or v.haven or v.tally.stakes),
    "clock": lambda v, _: v.gm_clock[0] and not (v.fight or v.threat),
    "threat": lambda v, _: v.gm_clock[0] and v.threat and not (v.fight or v.homeward_bound),
    "rivals": lambda v, _: v.rivals and not v.fight,
    "heard": lambda v, _: v.sightings and v.has_light and not (v.monsters or v.fight),
    "dark": lambda v, _: not v.has_light,
    "peaceful": lambda v, _: any(m.peaceful and m.overtures for m in v.monsters),
    "unaware": lambda v, _: any(m.sneak is not None for m in v.monsters),
    "sanctuary": lambda v, _: v.haven,
    "trap": _trap_in_sight,
    "armor": lambda v, _: not v.fight and v.hero.armor < v.hero.full_armor,
    "treasure": lambda v, _: not v.fight and v.hero.loot,
    "full": lambda v, _: not v.fight and v.hero.loot and v.hero.free_slots < 3,
    "magic": lambda v, c: not v.fight and any(c.items[i.kind].mysterious for i in v.hero.inventory),
    "spell": lambda v, _: not v.fight and v.hero.spells,
}
"""The most urgent first."""
_IN_AN_ENCOUNTER = ("intent", "stakes", "wounds", "flight")
"""No other is worth hiding any of its room."""


class Tips:
    """A tip leaves with its occasion. If that was before it could be read, it comes back."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.current = ""
        self.seen = seen_tips.load()
        self._clock, self._since = clock, 0.0

    def follow(self, view: View, content: Content) -> None:
        if self.current and self._clock() - self._since > _READING_SECONDS:
            self.dismiss()
        due = (
            name
            for name, matters in _OCCASIONS.items()
            if name not in self.seen and matters(view, content)
            if not (view.encounter and view.encounter.live) or name in _IN_AN_ENCOUNTER
        )
        name = next(due, "") if view.chart and not view.ending else ""
        if self.current == "stakes" and view.racing:
            self.dismiss()
        elif name != self.current:
            self.current, self._since = name, self._clock()

    @property
    def text(self) -> str:
        return str(messages("help")["tips"].get(self.current, ""))

    def dismiss(self) -> None:
        if self.current:
            self.seen.add(self.current)
            self.current = ""
            seen_tips.save(self.seen)

    def forget(self) -> None:
        self.seen = set()
        seen_tips.save(self.seen)


def paint_tip(
    frame: Frame, camera: Camera, area: Rect, view: View, keymap: Keymap, text: str
) -> Rect:
    """At the top or the foot of the map, whichever hides less."""
    width = min(area.width, _WIDEST)
    rows = _rows(text, keymap, width - 2)
    figures = [camera.on_screen(f.pos) for f in (view.hero, *view.party, *view.monsters)]

    def hidden(place: Rect) -> tuple[int, int]:
        hero = figures[0] or (0, 0)
        return sum(place.holds(*spot) for spot in figures if spot), -abs(place.y + 1 - hero[1])

    x = area.x + (area.width - width) // 2
    place = min(
        (Rect(x, y, width, len(rows)) for y in (area.bottom - len(rows), area.y)), key=hidden
    )
    frame.fill(place, theme.SLATE)
    frame.lines(place.inset(1, 0), rows, theme.SLATE)
    return place


@lru_cache(maxsize=1)
def _rows(text: str, keymap: Keymap, width: int) -> list[list[Span]]:
    parts = enumerate(re.split(r"(<[a-z-]+>|Enter)", text))
    words = [(keymap.fill(part), theme.KEY if n % 2 else theme.STORY) for n, part in parts]
    return wrapped([("Tip: ", theme.BRIGHT), *words], width)
