"""The mine in plain mode: what is said after each move, and the commands that can be typed."""

from collections.abc import Iterator
from difflib import get_close_matches

from game.play.advice.targeting import by_danger
from game.text.sights import lying_at, whereabouts
from game.text.templates import capitalised
from game.text.words import date, the_monster
from game.ui.keymap import DEFAULTS, RUNS, STEPS
from game.ui.pages.mine.dungeon import DungeonPage
from game.ui.panels.cards import card_at
from game.ui.panels.sidebar import tactics
from game.ui.plain import surroundings as around
from game.ui.plain.speech import spoken
from game.ui.plain.surroundings import Landmark
from game.ui.playing.controller import Controller

_SHORT = {direction.value: action for action, direction in STEPS.items()}
_SHORT |= {"f": "fight", "o": "explore", "g": "take", "i": "pack", "x": "look", "l": "look"}
_SHORT |= {"down": "descend", "up": "ascend", "inventory": "pack", "get": "take", "rest": "menu"}
_AT_SOMEONE = ("fight", "shove", "talk", "fire", "odds")
FROM_A_LIST = ("use", "drop", "pack", "cast", "throw", "take")
"""These open a list, and any words after them choose from it."""
_OWN = ("go", "about", "status", "odds", "menu", "run")


def action_for(word: str) -> str:
    """From its id, a short form, or a beginning that no other has."""
    known = (*DEFAULTS, *_OWN)
    begun = [action for action in known if action.startswith(word) and action != "restart"]
    return word if word in known else _SHORT.get(word) or (begun[0] if len(begun) == 1 else "")


class MineCommands:
    """Numbers that are typed refer to the list that was read out last."""

    def __init__(self) -> None:
        self._listed: list[Landmark] = []

    def _numbered(self, controller: Controller, marks: list[Landmark]) -> Iterator[str]:
        for mark in marks:
            self._listed.append(mark)
            place = whereabouts(controller.view, mark.pos)
            yield f"{len(self._listed)}. {capitalised(mark.words)}; {place}."

    def threats(self, controller: Controller) -> Iterator[str]:
        if marks := around.creatures(controller.content, controller.view):
            self._listed = []
            yield from self._numbered(controller, marks)
        yield from around.warnings(controller.content, controller.view)
        if controller.view.fight:
            yield from self._odds(controller)

    def underfoot(self, controller: Controller) -> str:
        view = controller.view
        return f"Underfoot: {lying_at(controller.content, view, view.hero.pos)}."

    def _odds(self, controller: Controller) -> Iterator[str]:
        view, foe = controller.view, controller.foe
        option = view.forecast.option(foe.id) if foe else None
        if foe and option:
            name = foe.name or the_monster(controller.content.monsters[foe.kind])
            number = by_danger(controller.content, view).index(foe) + 1
            far = "" if option.ready else ", once you close in"
            odds = around.odds(view, option, controller.pushes)
            yield f"Against {name}, number {number}{far}. {odds}"
        if view.fight:
            yield around.risk(view, option, controller.pushes)
            shove = tactics.shove_line(
                controller.content, view, controller.shove, controller.pushes, glyph=False
            )
            yield from (f"{spoken(line)}." for line in (*shove, *tactics.nerve_line(foe)))

    def look(self, controller: Controller) -> Iterator[str]:
        view, content, self._listed = controller.view, controller.content, []
        if chart := view.chart:
            region = content.regions[chart.region].name
            ways = around.ways_open(view, chart)
            yield f"{region}, floor {view.depth} of {controller.mode.floors}. {ways}"
            for heading, marks in around.surroundings(content, view, chart):
                if marks:
                    yield (f"{heading}:")
                yield from self._numbered(controller, marks)
            yield from around.warnings(content, view)

    def obey(self, page: DungeonPage, line: str) -> list[str] | None:
        """The answer, if it was only a question or was not understood."""
        controller, (verb, _, rest) = page.controller, line.partition(" ")
        action = action_for(verb or "look")
        if action == "run" and (way := f"run-{action_for(rest)}") in RUNS:
            action, rest = way, ""
        if not action or action == "run":
            near = get_close_matches(verb, [*DEFAULTS, *_OWN], 1)
            return ["That is not a command. " + (f"Try {near[0]}." if near else "Try help.")]
        if rest and action in FROM_A_LIST:
            rest = ""
        if rest or action in ("go", "about"):
            return self._at_landmark(page, action, rest)
        if answer := self._answer(controller, action):
            return answer
        page.key("enter" if action == "menu" else action)
        return None

    def _answer(self, controller: Controller, action: str) -> list[str]:
        content, view = controller.content, controller.view
        if action == "status":
            when = f"It is {date(view.clock)}. The seed is {view.seed}."
            pressures = around.pressures(content, view)
            return [around.status(content, view), *pressures, *around.company(content, view), when]
        if action == "odds":
            return list(filter(None, [*self._odds(controller), around.step_risks(view)])) or [
                "There is nobody in sight."
            ]
        return list(self.look(controller)) if action == "look" else []

    def _named(self, controller: Controller, words: str) -> Landmark | None:
        view = controller.view
        sorts = (
            around.surroundings(controller.content, view, view.chart)
            if view.chart and words
            else ()
        )
        return next((m for _, marks in sorts for m in marks if words in m.words.lower()), None)

    def _at_landmark(self, page: DungeonPage, action: str, number: str) -> list[str] | None:
        controller, numbers = (
            page.controller,
            {str(n): mark for n, mark in enumerate(self._listed, 1)},
        )
        if action not in ("go", "about", "look", *_AT_SOMEONE):
            return [f"Type {action} by itself."]
        if (mark := numbers.get(number) or self._named(controller, number)) is None:
            return [f"Type {action} and a name, or a number from the last list. Look makes a list."]
        if action in ("about", "look"):
            return list(map(spoken, card_at(controller.content, controller.view, mark.pos)))
        if action == "go":
            page.go_to(mark.pos)
            return None
        if (monster := controller.view.monster_at(mark.pos)) is None:
            return ["Nobody is in sight there."]
        controller.chosen = monster.id
        return self.obey(page, action)
