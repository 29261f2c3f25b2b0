"""A scene on the road (TIME-2)."""

from collections.abc import Sequence
from functools import partial

from game.play.commands import Choose
from game.ui.pages.menu import Menu
from game.ui.pages.reference.global_actions import act_anywhere, anywhere_hints
from game.ui.pages.scene_choices import option_row
from game.ui.panels.hud import paint_hud
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.layout import is_narrow
from game.ui.toolkit.spans import Spans, paragraphs, plain
from game.ui.widgets.chooser import Choice, height_of, lettered


class RoadPage(Menu):
    opaque = has_sidebar = True
    pushable = True

    def choices(self) -> list[Choice]:
        view = self.controller.view
        rows = (
            option_row(
                self, self.controller.content.scenes[road].choices[n - 1], partial(Choose, n)
            )
            for road in filter(None, [view.road])
            for n in view.road_choices
        )
        return lettered(sorted(rows, key=lambda row: bool(row.why_not)))  # So that Enter goes on.

    def other_key(self, key: str) -> None:
        act_anywhere(self.controller, self.shell.keymap.action(key))

    def prose(self) -> Sequence[Spans]:
        return [
            plain(
                self.controller.content.scenes[self.controller.view.road or ""].description,
                theme.STORY,
            )
        ]

    def paint(self, frame: Frame) -> None:
        stage = paint_hud(frame, self.controller).menus
        area = stage.centred(
            min(stage.width - 4, 64), stage.height if is_narrow(frame.area) else 18
        )
        story, choices = paragraphs(self.prose(), area.width), self.choices()
        rows = height_of(frame, choices, area.width)
        frame.fill(stage)
        frame.lines(area, story)
        area = area.below(len(story) + 1)
        self.paint_rows(frame, area._replace(height=rows), choices, theme.NIGHT)
        frame.lines(area.below(rows + 1), self.explanation(self.selected(choices), area.width))

    def hints(self) -> list[Hint]:
        return [("enter", "choose"), ("p", "push"), *anywhere_hints(self)]
