"""A scene on the road (TIME-2)."""

from collections.abc import Sequence
from dataclasses import replace

from game.packs.definitions import RoadChoice
from game.play.commands import Choose
from game.text.powers import effects_text
from game.text.templates import capitalised
from game.ui.pages.menu import Menu, odds_note
from game.ui.pages.reference.global_actions import act_anywhere, anywhere_hints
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
        scene = self.controller.content.scenes.get(self.controller.view.road or "")
        rows = (self._row(n, c) for n, c in enumerate(scene.choices if scene else (), 1))
        return lettered(sorted(rows, key=lambda row: bool(row.why_not)))  # So that Enter goes on.

    def _row(self, number: int, choice: RoadChoice) -> Choice:
        controller = self.controller
        label = plain(choice.label) + plain(f" {choice.price} GP", theme.GOLD) * bool(choice.price)
        row = self.command_row(
            label, Choose(number, controller.pushes * bool(choice.roll)), stay=True
        )
        stakes = [
            plain(f"{lead}{effects_text(controller.content, effects)}.")
            for lead, effects in (
                (("If it works, it " if choice.roll else "It "), choice.effects),
                ("If not, it ", choice.else_effects),
            )
            if effects
        ]
        stakes = [plain(capitalised(line[0][0])) for line in stakes]
        if choice.roll is None:
            return replace(row, detail=stakes)
        odds = odds_note(
            controller, lambda pushes: controller.run.preview(Choose(number, pushes))[0]
        )
        return replace(row, note=[(f"{choice.roll.name} ", theme.FAINT), *odds], detail=stakes)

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
            min(stage.width - 4, 64), stage.height if is_narrow(frame.area) else 14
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
