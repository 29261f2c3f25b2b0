"""The whole interface, driven by keys, without a terminal."""

from game.storage.saves.saved_run import SavedRun
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks
from game.ui.toolkit.frame import Frame


class Screen:
    def __init__(self, saved=None, size=(80, 24), packs=(), sandbox=False):
        self.shell = GameShell(LoadedPacks(list(packs)), "sprint", saved, sandbox=sandbox)
        self.size = size
        self.clock = 0.0

    @classmethod
    def at(cls, table, size=(80, 24)):
        """Sitting at a staged table."""
        saved = SavedRun.start("test", table.run.content, mode=table.state.mode, quick=True)
        saved.run = table.run
        return cls(saved, size)

    def press(self, *keys, gap=1.0):
        for key in keys:
            self.clock += gap
            self.shell.key(key, self.clock)
        while self.shell.busy:
            self.shell.tick()
        return self

    def frame(self):
        frame = Frame(*self.size)
        self.shell.paint(frame)
        return frame

    def click(self, words):
        frame = self.frame()
        rows = list(enumerate(frame.text().split("\n")))
        y, row = next((y, row) for y, row in [rows[-1], *rows] if words in row)  # The footer first.
        self.shell.click(frame, row.index(words), y)
        return self.press()

    @property
    def text(self):
        return self.frame().text()

    @property
    def prose(self):
        """The text with line breaks and borders taken out."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def run(self):
        return self.shell.controller.run
