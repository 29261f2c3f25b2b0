"""The village, from which the hero goes down the mine."""

from collections.abc import Sequence

from game.play.commands import Depart, Kit
from game.text.companions import lone_terms
from game.text.goals import briefing
from game.ui.pages.party.fixtures import WinchMenu
from game.ui.pages.reference.global_actions import act_anywhere, anywhere_hints
from game.ui.pages.village.haven import HavenMenu, needs_rest
from game.ui.pages.village.scribe import ScribeMenu
from game.ui.pages.village.trade import ChestMenu
from game.ui.panels.hud import paint_hud
from game.ui.panels.skyline import paint_skyline
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Spans, plain, wrapped
from game.ui.widgets.chooser import Choice
from game.ui.widgets.dialogs import Confirm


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
        return [plain(self.controller.content.villages[self.controller.mode.village].name)]

    def paint(self, frame: Frame) -> None:
        stage = paint_hud(frame, self.controller).map
        content = self.controller.content
        village = content.villages[self.controller.mode.village]
        area = stage.centred(min(stage.width - 4, 60), min(stage.height, 28))
        area = area.below(paint_skyline(frame, area) if stage.height >= 24 else 0)
        about = wrapped(plain(village.description, theme.STORY), area.width)
        choices = self.choices()
        detail = self.explanation(self.selected(choices), area.width)
        if stage.height >= 24:
            frame.lines(area, about)
            area = area.below(len(about))
        area = area.below(1)
        if self.shell.top is self:
            self.paint_rows(frame, area._replace(height=len(choices)), choices, theme.NIGHT)
            frame.lines(area.below(len(choices) + 1), detail)

    def hints(self) -> list[Hint]:
        return [("enter", "choose"), *anywhere_hints(self)]
