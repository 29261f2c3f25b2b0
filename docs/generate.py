"""Renews the parts of the manual that come from the game: ``python -m docs.generate``."""

import asyncio
import os
import tempfile
from pathlib import Path

from game.engine.events import Attacked
from game.packs.load import load_packs
from game.play.assist import engage, likeliest_foe
from game.play.commands import Wait
from game.play.view import View
from game.play.walks import Explore, Stop
from game.storage.saved_run import SavedRun
from game.text.words import messages
from game.ui.app import Deepwick

DOCS = Path(__file__).parent
SCREENSHOT_SEED = "salt-fox-3"


def rules_page() -> str:
    rules = messages("rules")
    lines = [
        "# The rules",
        "",
        "<!-- Made by `python -m docs.generate` from game/text/messages/rules.toml. -->",
        "",
        "Deepwick plays DURF by Emiel Boven (CC BY 4.0), in an unofficial adaptation. "
        + rules["legend"]
        + " The tables' figures come second-hand, from public digests of DURF 2.2."
        " A **B** rule is never changed for balance. Each id has a test named after it.",
    ]
    for section in rules["section"]:
        lines += ["", f"## {section['name']}", "", "| id | rule |", "|---|---|"]
        lines += [f"| {name} | {text} |" for name, text in section["rules"].items()]
    return "\n".join(lines) + "\n"


def _worth_showing(view: View) -> bool:
    bright = view.chart is not None and view.chart.visible.sum() > 100
    return bright and any(isinstance(event, Attacked) for event in view.news) and view.beset


async def screenshot() -> str:
    """The first fight in a good light that exploring leads to."""
    content = load_packs()
    saved = SavedRun.start(SCREENSHOT_SEED, content, quick=True)
    walk = Explore(content)
    while not _worth_showing(view := saved.run.view()):
        foe = likeliest_foe(view)
        step = engage(view, foe) if view.beset and foe else walk.next_step(view)
        if isinstance(step, Stop):
            walk, step = Explore(content), Wait()
        saved.apply(step)
    app = Deepwick(content, "sprint", saved, [])
    async with app.run_test(size=(100, 30)) as pilot:
        await pilot.pause()
        picture = app.export_screenshot()
    app.shell.close_run()
    return picture.replace("<svg ", '<svg xml:space="preserve" ', 1)


if __name__ == "__main__":
    (DOCS / "rules.md").write_text(rules_page(), "utf-8")
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEEPWICK_HOME"] = home
        (DOCS / "screenshot.svg").write_text(asyncio.run(screenshot()), "utf-8")
