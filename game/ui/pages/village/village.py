"""The village, from which the hero goes down the mine."""

from collections.abc import Sequence

from game.packs.definitions import News
from game.play.commands import Depart, Kit
from game.text.cards.companions import lone_terms
from game.text.story.goals import briefing
from game.ui.pages.conversation import people_rows
from game.ui.pages.reference.global_actions import act_anywhere, anywhere_hints
from game.ui.pages.village.safe_place_menu import HavenMenu, needs_rest
from game.ui.pages.village.scribe import ScribeMenu
from game.ui.pages.village.trade import ChestMenu
from game.ui.pages.village.winch import WinchMenu
from game.ui.panels.hud import paint_hud
from game.ui.panels.skyline import SKYLINE_ROWS, paint_skyline
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Spans, plain, wrapped
from game.ui.widgets.chooser import Choice
from game.ui.widgets.dialogs import Confirm

_DETAIL_ROWS = 3
_ROOM_FOR_A_SENTENCE = 20


class VillagePage(HavenMenu):
    opaque = has_sidebar = True

    def choices(self) -> list[Choice]:
        view = self.controller.view
        words = self.controller.mode.text.depart or "Go down the mine"
        about = briefing(self.controller.content, view)
        alone = view.hero.trait and lone_terms(self.controller.content, view.hero.trait)
        detail = [plain(text) for text in (alone, about) if text]
        leave = Choice(plain(words), self._depart, "d", detail=detail)
        rows = self._gains()
        rows += [self._rest()] if needs_rest(view) else []
        kit = None if view.tally.haul else self._outfitting("Take the suggested kit", Kit())
        outfit = kit if kit and not kit.why_not else self._restock()
        rows += [leave, outfit] if outfit.why_not else [outfit, leave]
        if view.tally.deepest > 1:
            about = (
                "By the deepest mended winch, and then on foot. You stop for whatever has changed."
            )
            back = Choice(
                plain(f"Go back to floor {view.tally.deepest}"),
                self._go_back,
                "D",
                detail=[plain(about)],
            )
            rows.insert(rows.index(leave), back)
        people = people_rows(self.controller)
        news = [row for row in people if row.note and view.tally.deepest]
        rows = [*news, *rows, *(row for row in people if row not in news)]
        rows += self._trade("at the shop")
        if view.haven and view.haven.chest:
            rows.append(self._opens("c", "Chest", ChestMenu, "What you have left at the inn."))
        return rows

    def _scribe(self) -> list[Choice]:
        about = "What is known of the floors ahead, and magic for those who can pay."
        return [self._opens("w", ScribeMenu.title, ScribeMenu, about)]

    def _go_back(self) -> None:
        mended = [winch.floor for winch in self.controller.view.winches if winch.mended]
        self.controller.log.mark_read()
        self.controller.heading_down = True
        self.controller.send(Depart(max([1, *mended])))

    def _depart(self) -> None:
        def go() -> None:
            self.controller.log.mark_read()
            self.controller.send(Depart())

        view = self.controller.view
        if view.winches:
            self.shell.open(WinchMenu(self.controller))
        elif view.hero.full_armor or view.followers:
            go()
        else:
            warning = "With no armour and no company, two rats can kill you. Go down anyway?"
            self.shell.open(Confirm(self.shell, warning, go))

    def other_key(self, key: str) -> None:
        act_anywhere(self.controller, self.shell.keymap.action(key))

    def prose(self) -> Sequence[Spans]:
        name = self.controller.content.villages[self.controller.mode.village].name
        return [plain(name), *([plain(self._news().text)] if self.controller.view.threads else [])]

    def paint(self, frame: Frame) -> None:
        stage, choices = paint_hud(frame, self.controller).map, self.choices()
        area = stage.centred(min(stage.width - 4, 60), min(stage.height - 1, 32))
        news = self._news()
        about = wrapped(plain(news.text, theme.STORY), area.width)
        if area.height - len(about) - len(choices) > SKYLINE_ROWS + _DETAIL_ROWS:
            area = area.below(paint_skyline(frame, area, news.lights))
        if area.height >= _ROOM_FOR_A_SENTENCE or self.controller.view.threads:
            frame.lines(area, about)
            area = area.below(len(about))
        area = area.below(1)
        if self.shell.top is self:
            rows = area._replace(height=min(len(choices), area.height - _DETAIL_ROWS))
            first = self.paint_rows(frame, rows, choices, theme.NIGHT)
            more = plain("↓ more", theme.FAINT) if first + rows.height < len(choices) else []
            detail = self.explanation(self.selected(choices), area.width)
            frame.lines(area.below(rows.height), [more, *detail])

    def _news(self) -> News:
        """That of the first story and the last that have any, or the village as it always is."""
        village = self.controller.content.villages[self.controller.mode.village]
        told = [thread.news for thread in self.controller.view.threads if thread.news]
        first, *others = told or [News(text=village.description)]
        return News(text=" ".join(x.text for x in (first, *others[-1:])), lights=first.lights)

    def hints(self) -> list[Hint]:
        return [("enter", "choose"), *anywhere_hints(self)]
