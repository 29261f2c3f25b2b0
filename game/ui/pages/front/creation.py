"""The hero that the seed has rolled (HERO-1)."""

from collections.abc import Sequence

from game.packs.content import Content
from game.packs.definitions import Gear
from game.play.commands import Name, Scroll
from game.play.commands.village import LONGEST_NAME
from game.play.seeds import random_seed
from game.rules.hero import slots
from game.rules.rolls import Attribute
from game.text.cards.entries import gear_summary
from game.text.story.goals import goal_text, opening
from game.text.templates import capitalised, listed
from game.text.words import some
from game.ui.pages.front.starting_scroll import ScrollMenu
from game.ui.pages.party.heirlooms import HeirloomMenu
from game.ui.pages.reference.help import HelpPage
from game.ui.playing.controller import Controller
from game.ui.shell import Page
from game.ui.toolkit import theme
from game.ui.toolkit.footer import Hint
from game.ui.toolkit.frame import Frame
from game.ui.toolkit.spans import Spans, paragraphs, plain
from game.ui.widgets.dialogs import Prompt

_MEANINGS = {
    Attribute.STR: f"Wins melee. You have STR + {slots(0)} slots.",
    Attribute.DEX: "Shoots, dodges and sneaks.",
    Attribute.WIL: "Talks, casts, and leads a hireling for each point.",
}


def _about(content: Content, gear: Gear) -> str:
    """Figures for arms and armour, and for the rest something shorter than the rules."""
    return gear_summary(content, gear) if gear.damage or gear.armor else gear.description


class CreationPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.shell)
        self._controller = controller

    def paint(self, frame: Frame) -> None:
        width = min(frame.area.width, 78)
        lines = paragraphs(self.prose(), width - 4)
        lines = lines if len(lines) <= frame.area.height - 3 else list(filter(None, lines))
        area = frame.area._replace(height=frame.area.height - 1).centred(width, len(lines) + 2)
        frame.lines(
            frame.box(area, f"The dice give you  ·  {self._controller.view.seed}"),
            lines,
            theme.SLATE,
        )

    def prose(self) -> Sequence[Spans]:
        view, content = self._controller.view, self._controller.content
        hero, mode = view.hero, content.modes[view.mode]
        lines = [[], [(hero.name, theme.BRIGHT), (f", {hero.hd} HD", theme.FAINT)], []]
        for attribute, score in hero.scores.items():
            pips = [("●" * score, theme.KEY), ("○" * (3 - score) + "   ", theme.RULE)]
            name = [(f"  {attribute.name} ", theme.TEXT), (f"{score} ", theme.BRIGHT)]
            lines.append([*name, *pips, (_MEANINGS[attribute], theme.FAINT)])
        gear = content.villages[mode.village].gear
        basics = [some(content.items[kind].name, gear.count(kind)) for kind in dict.fromkeys(gear)]
        purse = f"{hero.gold + hero.savings} GP"
        lines += [
            [],
            plain(f"You have {', '.join(basics)}, {purse}, and three belongings by d40:"),
            [],
        ]
        for number in view.belongings:
            line = content.belongings[number]
            items = [content.items[kind] for kind in line.items[:1]]
            about = listed([_about(content, item) for item in items])
            about = (
                listed([content.spells[name].name for name in hero.spells]) if line.spell else about
            )
            if self._has_a_scroll and content.villages[mode.village].scroll in line.items:
                about = f"{self._scroll_spell}. Press s to choose another."
            about = "It follows you, and fights." if line.pet else capitalised(about)
            name = [(f"  {number} ", theme.KEY), (f"{line.name}  ", theme.TEXT)]
            lines.append([*name, (about, theme.FAINT)])
        aim = (f"{goal_text(content, view, 'aim')} ", theme.GOLD)
        return [
            *lines,
            [],
            [aim, (opening(content, view), theme.STORY)],
            plain(mode.description),
            [],
        ]

    @property
    def _has_a_scroll(self) -> bool:
        return not self._controller.why_not(Scroll(next(iter(self._controller.content.spells), "")))

    @property
    def _scroll_spell(self) -> str:
        view, spells = self._controller.view, self._controller.content.spells
        chest = view.haven.chest if view.haven else ()
        return next(spells[i.spell].name for i in (*view.hero.inventory, *chest) if i.spell)

    def key(self, key: str) -> None:
        if key == "enter" and self._controller.view.offer:
            self.shell.open(HeirloomMenu(self._controller, self.shell.show_run))
        elif key == "enter":
            self.shell.show_run()
        elif key == "n":
            self.shell.open(Prompt(self.shell, "Name", self._rename, LONGEST_NAME))
        elif key == "s" and self._has_a_scroll:
            self.shell.open(ScrollMenu(self._controller))
        elif self.shell.keymap.action(key) == "help":
            self.shell.open(HelpPage(self.shell))
        elif key in ("r", "escape"):
            self._controller.session.discard_if_unplayed()
            if key == "r":
                self.shell.start_run(random_seed())
            else:
                self.shell.show_title()

    def _rename(self, text: str) -> str:
        command = Name(" ".join(text.split()))
        if not (why_not := self._controller.why_not(command)):
            self._controller.send(command)
        return why_not

    def hints(self) -> list[Hint]:
        return [
            ("enter", "go on"),
            ("n", "name"),
            *([("s", "scroll")] if self._has_a_scroll else []),
            ("r", "roll a new seed"),
            ("escape", "back"),
        ]
