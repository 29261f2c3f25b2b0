"""Choosing an heirloom (HEIR-1)."""

import re
from collections.abc import Callable
from functools import partial

from game.packs.definitions import Heirloom
from game.play.commands import Inherit
from game.play.commands.village import NO_HEIRLOOM
from game.rules.heirloom_styles import MOST_HEIRLOOMS
from game.text.cards.entries import gear_card
from game.text.templates import capitalised, say
from game.ui.pages.menu import Menu
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Spans, plain
from game.ui.widgets.chooser import Choice, lettered
from game.ui.widgets.dialogs import Confirm


class HeirloomMenu(Menu):
    """It takes the whole screen, since the cards are the point."""

    widest = 78
    title = "Choose an heirloom"
    empty = say("refused.no-offer")
    opaque = True

    def __init__(self, controller: Controller, then: Callable[[], None] = lambda: None) -> None:
        super().__init__(controller)
        self._then = then

    def choices(self) -> list[Choice]:
        view, heirlooms = self.controller.view, self.controller.content.heirlooms
        rows = lettered(
            self._row(heirlooms[name], partial(self._choose, name)) for name in view.offer
        )
        if rows and view.tally.deepest:
            about = [plain("The offer is gone for good. To decide later, go back.")]
            rows.append(Choice(plain("Leave them all"), self._leave_them, "x", detail=about))
        return rows

    def _row(self, heirloom: Heirloom, action: Callable[[], None]) -> Choice:
        view, content = self.controller.view, self.controller.content
        style = heirloom.style if not view.tally.deepest else None
        note = plain(heirloom.family, theme.FAINT)
        if style:
            score = f"{style.attribute.name} {view.hero.scores[style.attribute]}"
            note = plain(f"{say(f'style.{style}')}, {score}", theme.FAINT)
        return Choice(
            [(f"{capitalised(heirloom.name)}  ", theme.BRIGHT), (heirloom.knack, theme.TEXT)],
            action,
            note=note,
            detail=[
                plain(heirloom.description, theme.STORY),
                *map(_in_relief, gear_card(content, heirloom)),
            ],
            why_not=say("refused.not-in-a-fight") if view.fight else "",
        )

    def _leave_them(self) -> None:
        leave = partial(self._send, Inherit(NO_HEIRLOOM))
        self.shell.open(Confirm(self.shell, "Lose this offer for good?", leave))

    def _choose(self, name: str) -> None:
        if len(self.controller.view.hero.heirlooms) < MOST_HEIRLOOMS:
            self._send(Inherit(name))
        else:
            self.shell.open(GiveUpMenu(self.controller, name, self._send))

    def _send(self, command: Inherit) -> None:
        self.controller.log.mark_read()
        self.close()
        self.controller.send(command)
        self._then()

    def stage(self, frame: Frame) -> Rect:
        return frame.area._replace(height=frame.area.height - 1)


class GiveUpMenu(HeirloomMenu):
    def __init__(self, controller: Controller, new: str, send: Callable[[Inherit], None]) -> None:
        super().__init__(controller)
        self._new, self._send_on = new, send
        self.title = f"You can use {MOST_HEIRLOOMS}. Give up which?"

    def choices(self) -> list[Choice]:
        heirlooms, hero = self.controller.content.heirlooms, self.controller.view.hero
        return lettered(
            self._row(heirlooms[item.kind], partial(self._give_up, item.id))
            for item in hero.inventory
            if item.kind in heirlooms
        )

    def _give_up(self, item: int) -> None:
        self.close()
        self._send_on(Inherit(self._new, item))


def _in_relief(line: str) -> Spans:
    """A power's name stands out, and what is in brackets recedes."""
    name, colon, rule = line.partition(": ") if ": " in line else ("", "", line)
    parts = enumerate(re.split(r"(\([^()]*\))", rule))
    return [
        (name + colon, theme.GOLD),
        *((x, theme.FAINT if n % 2 else theme.TEXT) for n, x in parts),
    ]
