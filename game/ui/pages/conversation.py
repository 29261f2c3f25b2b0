"""Talking with somebody who has topics of their own (STORY-2)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.gm.story.people import Speaker
from game.packs.definitions import PersonTopic
from game.play.commands import Ask
from game.text.cards.powers import foreseen
from game.text.log.narrate import narrate
from game.text.templates import say, sentence
from game.ui.pages.menu import Menu
from game.ui.pages.scene_choices import option_row
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.spans import Spans, paragraphs, plain
from game.ui.widgets.chooser import Choice, height_of, lettered

_DETAIL_ROWS = 2


def has_news(controller: Controller, speaker: Speaker) -> bool:
    """Something that has never been put to the player, and is not always on offer."""
    person = controller.content.persons[speaker.person]
    fresh = (x for x in person.topics if x.id in speaker.topics and not x.again)
    return any((person.id, topic.id) not in controller.topics_shown for topic in fresh)


def people_rows(controller: Controller) -> list[Choice]:
    """Those with news first."""
    rows = []
    for speaker in controller.view.people:
        person, news = controller.content.persons[speaker.person], has_news(controller, speaker)
        label = plain(say("people.talk", name=person.name), theme.GOOD if news else theme.TEXT)
        talk = partial(_open, controller, speaker)
        note = plain(say("people.news"), theme.GOOD) if news else []
        rows.append(Choice(label, talk, note=note, detail=[plain(person.description)]))
    return sorted(lettered(rows, "123456789"), key=lambda row: not row.note)


def _open(controller: Controller, speaker: Speaker) -> None:
    controller.shell.open(Conversation(controller, speaker))


class Conversation(Menu):
    """What was last said stands above the rows. Enter alone goes through all that is new."""

    widest = 72

    def __init__(self, controller: Controller, speaker: Speaker) -> None:
        super().__init__(controller)
        self._person = controller.content.persons[speaker.person]
        self.title = self._person.name
        self._said: list[Spans] = [plain(speaker.greeting, theme.STORY)]
        self._topic: PersonTopic | None = None
        """The one whose choices are shown."""

    def _open_topics(self) -> dict[str, tuple[int, ...]]:
        here = (x for x in self.controller.view.people if x.person == self._person.id)
        return next((speaker.topics for speaker in here), {})

    def choices(self) -> list[Choice]:
        open_topics, shown = self._open_topics(), self.controller.topics_shown
        if topic := self._topic:
            rows = [self._answer(topic, n) for n in open_topics.get(topic.id, ())]
            later = Choice(plain(say("people.later")), self._back, "x")
            free = any(
                not (x.price or row.why_not) for x, row in zip(topic.choices, rows, strict=False)
            )
            return lettered([*rows, later] if free else [later, *rows])
        topics = [x for x in self._person.topics if x.id in open_topics]
        new = [
            x for x in topics if not ((x.again and x.choices) or (self._person.id, x.id) in shown)
        ]
        leave = Choice(plain(say("people.leave")), self.close, "x")
        old = (self._row(x, theme.TEXT) for x in topics if x not in new)
        return lettered([*(self._row(x, theme.GOOD) for x in new), leave, *old])

    def _row(self, topic: PersonTopic, ink: theme.Ink) -> Choice:
        does = foreseen(self.controller.content, topic.effects)
        told = topic.clue or (sentence("option.does", does=does) if does else "")
        detail = [plain(told)] if told else []
        return Choice(plain(topic.label, ink), partial(self._raise, topic), detail=detail)

    def _answer(self, topic: PersonTopic, number: int) -> Choice:
        option, ask = topic.choices[number - 1], partial(Ask, self._person.id, topic.id, number)
        row = option_row(self, option, ask)
        return replace(
            row, action=lambda: self._send(ask(self.controller.pushes * bool(option.roll)))
        )

    def _raise(self, topic: PersonTopic) -> None:
        self.controller.topics_shown.add((self._person.id, topic.id))
        if topic.choices:
            self._topic, self._said, self.cursor = topic, [plain(topic.text, theme.STORY)], 0
            self.pushable = any(choice.roll for choice in topic.choices)
        else:
            self._send(Ask(self._person.id, topic.id))

    def _send(self, ask: Ask) -> None:
        controller = self.controller
        controller.log.mark_read()
        if controller.send(ask):
            lines = narrate(controller.content, controller.view.news)
            self._said = [plain(line.text, theme.TONES[line.tone]) for line in lines]
        self._back()
        if controller.view.fight or controller.view.ending:
            self.close_menus()

    def _back(self) -> None:
        self._topic, self.cursor, self.pushable = None, 0, False

    def other_key(self, key: str) -> None:
        if key == "escape" and self._topic:
            self._back()
        else:
            super().other_key(key)

    def prose(self) -> Sequence[Spans]:
        return [plain(self.title), *self._said]

    def stage(self, frame: Frame) -> Rect:
        return frame.area._replace(height=frame.area.height - 1)

    def paint(self, frame: Frame) -> None:
        stage, choices = self.stage(frame), self.choices()
        width = min(stage.width, self.widest)
        said = paragraphs(self._said, width - 4)[: stage.height - 2 * _DETAIL_ROWS - 4]
        depth = max(len(self.explanation(choice, width - 4)) for choice in choices)
        height = len(said) + 3 + height_of(frame, choices, width - 4) + depth + bool(depth)
        self.box = stage.centred(width, height)
        inside = frame.box(self.box, self.title)
        frame.lines(inside, said, theme.SLATE)
        rest = inside.below(len(said) + 1)
        self.paint_list(frame, self.box, rest, choices, min(depth, max(0, rest.height - 2)))
