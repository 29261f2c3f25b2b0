"""What the careful bot says in a fight, and when it throws bait."""

from game.packs.content import Content
from game.packs.definitions import RuleTag
from game.play.commands import Talk, Toss
from game.play.view import MonsterView, View
from game.rules.npcs import Topic
from game.tools.bots.base import Wishes
from game.tools.bots.estimates import DIRE, WORRYING
from game.world.grid.geometry import distance

_FAIR, _SLIM = 0.35, 0.5
"""Before a push: the chance of winning outright that is worth the risk of defiance, and the
chance of any success that is worth it when things are dire."""
_WORTH_A_GO = 0.7
"""The chance of a rout that is worth a go, and the risk of defiance."""


class Parley:
    """A ``glib`` one tries every word and bait on every foe, whatever the odds."""

    def __init__(self, content: Content, *, glib: bool) -> None:
        self._content, self._glib = content, glib
        self._baited: set[int] = set()

    def wishes(
        self, view: View, hunters: list[MonsterView], danger: float, *, fleeing: bool
    ) -> Wishes:
        for foe in hunters:
            far = distance(foe.pos, view.hero.pos) > 1
            worth_a_try = far and danger > WORRYING
            options = {option.topic: option for option in foe.overtures}
            likely = {t for t, option in options.items() if (option.outright or 0) >= _FAIR}
            rout = options[Topic.THREATEN].chance if Topic.THREATEN in options else 0
            hopes = {t for t, option in options.items() if danger > DIRE and option.chance >= _SLIM}
            worth_saying = hopes | (likely if worth_a_try else set())
            wanted = {
                Topic.BARGAIN: True,
                Topic.THREATEN: self._glib or (danger > 0.15 and rout >= _WORTH_A_GO),
                Topic.BLUFF: self._glib or Topic.BLUFF in worth_saying,
                Topic.BRIBE: self._glib or Topic.BRIBE in worth_saying,
                Topic.FEED: self._glib or fleeing,
            }
            for topic in (topic for topic, holds in wanted.items() if holds and topic in options):
                pushed = options[topic].edge is not None and danger > WORRYING
                yield Talk(foe.id, topic, min(view.hero.free_slots, int(pushed)))
            if foe.bait and far and (self._glib or fleeing) and foe.speaker not in self._baited:
                yield from self._bait(view, foe)

    def _bait(self, view: View, foe: MonsterView) -> Wishes:
        """Food, or for a glib bot treasure too, the cheapest first."""
        wants, items = self._content.monsters[foe.kind].wants, self._content.items
        for item in sorted(view.hero.inventory, key=lambda item: item.value):
            tags = items[item.kind].tags
            spare = RuleTag.FOOD in tags or (self._glib and item.kind != view.prize)
            if spare and any(tag in wants for tag in tags):
                self._baited.add(foe.speaker)
                yield Toss(item.id, *foe.pos)
