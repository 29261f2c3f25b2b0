"""Renews the parts of the manual that come from the game: ``python -m docs.generate``."""

import asyncio
import os
import tempfile
from operator import itemgetter
from pathlib import Path

from docs.reference import reference_page
from game.engine.events import Attacked
from game.packs.load import load_packs
from game.play.advice.targeting import engage, likeliest_foe
from game.play.commands import Command, Wait
from game.play.live_run import LiveRun
from game.play.walks.base import Stop
from game.play.walks.explore import Explore
from game.storage import settings
from game.storage.saves.saved_run import SavedRun
from game.text.templates import messages
from game.ui.app import Deepwick
from game.ui.game_shell import GameShell
from game.ui.loaded_packs import LoadedPacks

DOCS = Path(__file__).parent
SEEDS = [f"amber-owl-{n}" for n in range(40, 52)]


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


def _best_moment(seed: str) -> tuple[int, str, list[Command]]:
    """Of the fights that exploring leads to: how much the best lit shows, and the way there."""
    run = LiveRun(seed, quick=True)
    walk = Explore(run.content)
    commands: list[Command] = []
    best = (0, seed, commands[:])
    while (view := run.view()).chart and not view.ending and len(commands) < 250:
        foe = likeliest_foe(view)
        if view.beset and any(isinstance(event, Attacked) for event in view.news):
            best = max(best, (int(view.chart.visible.sum()), seed, commands[:]), key=itemgetter(0))
        step = engage(view, foe) if view.beset and foe else walk.next_step(view)
        if isinstance(step, Stop) or run.refusal(step):
            walk, step = Explore(run.content), Wait()
        run.apply(step)
        commands.append(step)
    return best


async def screenshot() -> str:
    _, seed, commands = max(map(_best_moment, SEEDS), key=itemgetter(0))
    content = load_packs()
    saved = SavedRun.start(seed, content, quick=True)
    for command in commands:
        saved.apply(command)
    app = Deepwick(GameShell(LoadedPacks([]), "sprint", saved))
    async with app.run_test(size=(100, 30)) as pilot:
        await pilot.pause()
        picture = app.export_screenshot()
    app.shell.close_run()
    return picture.replace("<svg ", '<svg xml:space="preserve" ', 1)


if __name__ == "__main__":
    (DOCS / "rules.md").write_text(rules_page(), "utf-8")
    (DOCS / "reference.md").write_text(reference_page(), "utf-8")
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEEPWICK_HOME"] = home
        settings.change(palette=settings.Palette.TRUECOLOR, tips=False)
        (DOCS / "screenshot.svg").write_text(asyncio.run(screenshot()), "utf-8")
