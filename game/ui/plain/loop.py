"""Plain mode's loop: say what has changed, read a line, and do it."""

import threading
from collections.abc import Iterable, Iterator
from typing import TextIO

from game.packs.problems import printable
from game.packs.reading.control_characters import tamed
from game.storage.saves.saved_run import IDLE_SECONDS
from game.text.log.lines import Line
from game.text.templates import messages
from game.ui.game_shell import GameShell
from game.ui.keymap import DEFAULTS, RUNS, STEPS, name_of
from game.ui.pages.cursor.aim import AimPage
from game.ui.pages.cursor.look import LookPage
from game.ui.pages.front.watch import WatchPage
from game.ui.pages.mine.dungeon import DungeonPage
from game.ui.pages.reference.codex import CodexPage
from game.ui.pages.reference.command_palette import CommandPalette
from game.ui.pages.reference.full_log import LogPage
from game.ui.pages.reference.help import HelpPage, search_help
from game.ui.plain.mine import FROM_A_LIST, MineCommands, action_for
from game.ui.plain.options import ListedOption, aim_at, options
from game.ui.plain.speech import spoken
from game.ui.plain.surroundings import pressures, status
from game.ui.playing.controller import Controller
from game.ui.playing.message_log import LogEntry
from game.ui.shell import Page
from game.ui.toolkit.asciify import as_ascii, speaks_unicode
from game.ui.toolkit.search_box import SearchBox
from game.ui.widgets.dialogs import Confirm, Prompt, Reader

_MOST_ANSWERS = 6
_NOT_NOW = " (not now)"


class PlainMode:
    """Nothing is said twice unless it is asked for, since all of it has to be listened to."""

    def __init__(self, shell: GameShell, source: TextIO, out: TextIO) -> None:
        self._shell, self._source, self._out = shell, source, out
        self._mine_commands = MineCommands()
        self._options: list[ListedOption] = []
        self._said: dict[str, object] = {}
        self._controller: Controller | None = None
        self._heard: LogEntry | None = None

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
        """Meanwhile the time played is kept, and a player who takes their time gets a snapshot."""
        answered = threading.Event()

        def keep_saving() -> None:
            while not answered.wait(IDLE_SECONDS / 2):
                self._shell.save_if_due()

        self._shell.save_if_due()
        idle = threading.Thread(target=keep_saving)
        idle.start()
        try:
            return self._source.readline()
        finally:
            answered.set()
            idle.join()

    def answer(self, line: str) -> list[str]:
        shell, line = self._shell, " ".join(printable(line.strip()).split())
        if shell.controller:
            shell.controller.session.assisted |= not self._source.isatty()
        if (answer := self._obey(line)) is not None:
            return answer
        while shell.busy and shell.top.finishes_before_next_key:
            shell.tick()
        if shell.done:
            return []
        said = list(filter(None, self._report()))
        silent = not said and isinstance(shell.top, DungeonPage) and shell.controller
        return [self._mine_commands.underfoot(silent)] if silent else said

    def _say(self, lines: Iterable[str]) -> None:
        only_ascii = self._shell.preferences.settings.ascii or not speaks_unicode()
        for line in filter(None, lines):
            text = "\n".join(map(tamed, line.split("\n")))
            print("".join(map(as_ascii, text)) if only_ascii else text, file=self._out)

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
            answer = self._mine_commands.obey(page, line.lower())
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
            pos = page.controller.view.hero.pos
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
        if shell.controller and shell.controller.view.ending and isinstance(shell.top, DungeonPage):
            shell.show_run()
        page, controller = shell.top, shell.controller
        if controller and not controller.view.ending:
            state = status(controller.content, controller.view)
            if self._is_new("status", state):
                yield state
            pressing = (
                pressures(controller.content, controller.view) if controller.view.chart else []
            )
            if not controller.view.fight and self._is_new("pressures", pressing):
                yield from pressing
        if isinstance(page, DungeonPage):
            self._said.pop("page", None)
            yield from self._mine(page.controller)
        else:
            yield from self._list(page)

    def _news(self) -> Iterator[str]:
        if (controller := self._shell.controller) is None:
            return
        if controller is not self._controller:
            self._controller, self._said = controller, {}
            self._heard = controller.log.last_read
        log = controller.log
        for entry in log.since(self._heard):
            yield " ".join(map(_told, entry.brief))
            self._heard = entry
        if log.remark:
            yield log.remark.text
            log.remark = None

    def _aside(self, page: Page) -> list[str] | None:
        """For a page that is only read, and needs no answer."""
        if isinstance(page, HelpPage):
            return self._help("")
        if isinstance(page, LookPage):
            return list(self._mine_commands.look(page.controller))
        if isinstance(page, WatchPage):
            return ["Watching needs the full screen. Each replay has an account in text beside it."]
        return list(map(spoken, page.prose())) if isinstance(page, Reader | LogPage) else None

    def _mine(self, controller: Controller) -> Iterator[str]:
        if self._is_new("floor", controller.view.depth):
            yield from self._mine_commands.look(controller)
        elif self._is_new(
            "threats", (controller.run.commands, controller.pushes, controller.chosen)
        ):
            yield from self._mine_commands.threats(controller)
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
    return f"{line.text} (Pushed.)" if line.pushed else line.text
