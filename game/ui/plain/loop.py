"""Plain mode's loop: say what has changed, read a line, and do it."""

import threading
from collections.abc import Iterable, Iterator
from typing import TextIO

from game.packs.problems import printable
from game.storage.saves.saved_run import IDLE_SECONDS
from game.text.lines import Line
from game.text.words import messages
from game.ui.keymap import DEFAULTS, RUNS, STEPS, name_of
from game.ui.navigation import GameShell
from game.ui.pages.aim import AimPage
from game.ui.pages.codex import CodexPage
from game.ui.pages.commands import CommandPalette
from game.ui.pages.dialogs import Confirm, Prompt, Reader
from game.ui.pages.dungeon import DungeonPage
from game.ui.pages.full_log import LogPage
from game.ui.pages.help import HelpPage, search_help
from game.ui.pages.look import LookPage
from game.ui.pages.watch import WatchPage
from game.ui.plain.mine import FROM_A_LIST, Guide, action_for
from game.ui.plain.options import Option, aim_at, options
from game.ui.plain.speech import spoken
from game.ui.plain.surroundings import status
from game.ui.search_box import SearchBox
from game.ui.seat import Seat
from game.ui.shell import Page

_MOST_ANSWERS = 6
_NOT_NOW = " (not now)"


class PlainMode:
    """Nothing is said twice unless it is asked for, since all of it has to be listened to."""

    def __init__(self, shell: GameShell, source: TextIO, out: TextIO) -> None:
        self._shell, self._source, self._out = shell, source, out
        self._guide = Guide()
        self._options: list[Option] = []
        self._said: dict[str, object] = {}
        self._seat: Seat | None = None
        self._heard: object = None

    def play(self) -> None:
        self._say(messages("help")["plain"]["welcome"].splitlines())
        self._say(self._report())
        while not self._shell.done:
            print("> ", end="", file=self._out, flush=True)
            if not (line := self._read_line()):
                self._shell.quit()
                break
            self._say(self.answer(line))

    def _read_line(self) -> str:
        """A player who takes their time over it gets a snapshot meanwhile."""
        self._shell.save_if_due()
        idle = threading.Timer(IDLE_SECONDS, self._shell.save_if_due)
        idle.start()
        try:
            return self._source.readline()
        finally:
            idle.cancel()
            idle.join()

    def answer(self, line: str) -> list[str]:
        shell, line = self._shell, " ".join(printable(line.strip()).split())
        if shell.seat:
            shell.seat.saved.assisted |= not self._source.isatty()
        if (answer := self._obey(line)) is not None:
            return answer
        while shell.busy and shell.top.typed_ahead_of:
            shell.tick()
        if shell.done:
            return []
        said = list(filter(None, self._report()))
        silent = not said and isinstance(shell.top, DungeonPage) and shell.seat
        return [self._guide.underfoot(silent)] if silent else said

    def _say(self, lines: Iterable[str]) -> None:
        for line in filter(None, lines):
            print(line, file=self._out)

    def _is_new(self, topic: str, state: object) -> bool:
        before, self._said[topic] = self._said.get(topic), state
        return before != state

    # Listening

    def _obey(self, line: str) -> list[str] | None:
        page, (verb, _, rest) = self._shell.top, line.lower().partition(" ")
        if isinstance(page, Prompt):
            page.enter(line) if line else page.key("escape")
        elif verb in ("help", "?"):
            return self._help(rest)
        elif verb in ("quit", "q", "exit"):
            self._shell.quit()
        elif isinstance(page, DungeonPage):
            self._said.pop("threats", None)
            answer = self._guide.obey(page, line.lower())
            if rest and action_for(verb) in FROM_A_LIST and (opened := self._shell.top) is not page:
                self._options = options(opened)
                self._choose(opened, *rest.partition(" ")[::2])
            return answer
        else:
            return self._choose(page, verb, rest)
        return None

    def _choose(self, page: Page, verb: str, rest: str) -> list[str] | None:
        live = [option for option in self._options if option.action]
        numbers = {str(n): option for n, option in enumerate(live, 1)}
        words = f"{verb} {rest}".strip()
        named = [o for o in live if o.words.lower().startswith(words)]
        named = named or [o for o in live if len(words) > 3 and words in o.words.lower()]
        searches = isinstance(page, CodexPage | CommandPalette)
        if verb == "about" and rest in numbers:
            return list(map(spoken, numbers[rest].about)) or ["There is no more to say of it."]
        if not verb:
            self._said.pop("page", None)
        elif verb in ("back", "b") or (verb in ("n", "no") and isinstance(page, Confirm)):
            page.key("escape")
        elif option := numbers.get(verb) or (
            named[0] if len({o.words for o in named}) == 1 and not searches else None
        ):
            if option.why_not or not option.action:
                return [option.why_not]
            option.action()
        elif not self._freely(page, verb, rest):
            return ["Type a number, about and a number, or back. An empty line repeats the list."]
        return None

    def _freely(self, page: Page, verb: str, rest: str) -> bool:
        """A search, a tile to aim at, or an action that the page answers to."""
        action = action_for(verb)
        if isinstance(page, CodexPage | CommandPalette):
            page.search_for(f"{verb} {rest}".strip())
        elif isinstance(page, AimPage) and action in STEPS and rest.isdecimal() and len(rest) < 3:
            pos = page.seat.view.hero.pos
            for _ in range(int(rest)):
                pos = STEPS[action].of(pos)
            aim_at(page, pos)
        elif isinstance(page, AimPage) and action == "push":
            page.key(action)
        elif action == "status":
            self._said.pop("status", None)
        elif page.opaque and action in DEFAULTS and not isinstance(page, AimPage):
            page.key(action)
            return self._shell.done or self._shell.top is not page
        else:
            return False
        return True

    def _help(self, words: str) -> list[str]:
        if words == "commands":
            return [f"{a}: {name_of(a)}." for a in DEFAULTS if a not in STEPS and a not in RUNS]
        if words:
            found = search_help(self._shell.keymap, SearchBox(words), keys=False)
            return list(map(spoken, found[:_MOST_ANSWERS]))
        return list(messages("help")["plain"]["help"].splitlines())

    # Speaking

    def _report(self) -> Iterator[str]:
        shell = self._shell
        yield from self._news()
        while (aside := self._aside(shell.top)) is not None:
            yield from aside
            shell.top.close()
        if shell.seat and shell.seat.view.ending and isinstance(shell.top, DungeonPage):
            shell.show_run()
        page, seat = shell.top, shell.seat
        if seat and not seat.view.ending:
            state = status(seat.content, seat.view)
            yield from [state] * self._is_new("status", state)
        if isinstance(page, DungeonPage):
            self._said.pop("page", None)
            yield from self._mine(page.seat)
        else:
            yield from self._list(page)

    def _news(self) -> Iterator[str]:
        if (seat := self._shell.seat) is None:
            return
        if seat is not self._seat:
            self._seat, self._said = seat, {}
            self._heard = seat.log[seat.fresh - 1] if seat.fresh else None
        heard = next((n for n, lines in enumerate(seat.log) if lines is self._heard), -1)
        for lines in seat.log[heard + 1 :]:
            yield " ".join(_told(line) for line in lines if not line.routine)
            self._heard = lines
        if seat.remark:
            yield seat.remark.text
            seat.remark = None

    def _aside(self, page: Page) -> list[str] | None:
        """For a page that is only read, and needs no answer."""
        if isinstance(page, HelpPage):
            return self._help("")
        if isinstance(page, LookPage):
            return list(self._guide.look(page.seat))
        if isinstance(page, WatchPage):
            return ["Watching needs the full screen. Each replay has an account in text beside it."]
        return list(map(spoken, page.prose())) if isinstance(page, Reader | LogPage) else None

    def _mine(self, seat: Seat) -> Iterator[str]:
        if arrived := self._is_new("floor", seat.view.depth):
            yield from self._guide.look(seat)
        elif self._is_new("threats", (seat.run.commands, seat.pushes, seat.chosen)):
            yield from self._guide.threats(seat)
        stairs = self._guide.stairs_down(seat)
        if self._is_new("stairs", (seat.view.depth, bool(stairs))) and not arrived:
            yield stairs
        tips = self._shell.tips
        if tips.current not in ("", "walk"):
            yield f"Tip: {self._shell.keymap.fill(tips.text)}"
        tips.dismiss()

    def _list(self, page: Page) -> Iterator[str]:
        self._options = [] if isinstance(page, Prompt) else options(page)
        lines, number = list(map(spoken, page.prose())), 0
        for option in self._options:
            number += bool(option.action)
            mark = _NOT_NOW * bool(option.why_not)
            lines.append(f"{number}. {option.words}{mark}" if option.action else f"{option.words}:")
        if self._is_new("page", (page, [line.removesuffix(_NOT_NOW) for line in lines])):
            yield from lines


def _told(line: Line) -> str:
    """Dice are for the log, but a push costs a slot."""
    return f"{line.text} (Pushed.)" if "push" in line.roll else line.text
