"""Bots playing whole runs on all cores, and what came of them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct, field

from game.packs.content import Content
from game.play.commands import Refused
from game.play.live_run import LiveRun
from game.play.view import View
from game.rules.heirloom_styles import Style
from game.rules.hero import purse_limit
from game.storage.files import REPLAY_SUFFIX, distinct_slug, slug
from game.storage.saves.recording import Recording, header_for
from game.tools.bots.base import Bot
from game.tools.bots.careful import Careful
from game.tools.bots.newcomer import Masher
from game.tools.bots.policies import Aid, Player, Policy
from game.tools.bots.reckless import Reckless
from game.tools.parallel import on_all_cores
from game.tools.simulation.measures import Measures, Meter
from game.world.state.run import Fate

COMMANDS_A_FLOOR = 4000
"""A run with no ending after this many commands for each floor of its mode is stuck."""


class RunResult(Struct, kw_only=True):
    """How one bot's run went."""

    seed: str
    ending: str = "stuck"
    depth: int = 0
    commands: int = 0
    cause: str | None = None
    died_on: int | None = None
    """The floor of a death."""
    stuck_at: tuple[int, int, int] | None = None
    """The floor, x and y where a run that never ended was left."""
    replay: str | None = None
    style: str = ""
    haul: int = 0
    score: int = 0
    heirlooms: tuple[str, ...] = ()
    """Those that it held at the end."""
    hd: list[int] = []
    """The hero's, on first reaching each floor."""
    full_packs: list[int] = []
    """How deep the hero had been at each time that no slot was free in the mine."""
    empty_purses: list[int] = []
    """The same, for leaving a safe place with less gold in all than a purse holds."""
    measures: Measures = field(default_factory=Measures)


def bot_for(player: Player, content: Content, view: View) -> Bot:
    if player.policy is Policy.RECKLESS:
        return Reckless(content)
    return Masher(content) if player.policy is Policy.MASHER else Careful(content, view, player)


def play_by_bot(run: LiveRun, bot: Bot, recording: Recording | None = None) -> Iterator[View]:
    """Play to the end or the cap, giving the view after each command."""
    view = run.view()
    cap = COMMANDS_A_FLOOR * run.content.modes[view.mode].floors
    while not run.ending and run.commands < cap:
        for command in bot.wishes(view):
            try:
                (recording or run).apply(command)
            except Refused:
                continue
            break
        else:
            return
        yield (view := run.view())


def play(
    policy: str,
    mode: str,
    content: Content,
    seed: str,
    folder: Path | None = None,
    without: Aid | None = None,
    style: Style | None = None,
) -> RunResult:
    """With a ``folder``, the replay is written there."""
    player = Player(Policy(policy), without, style)
    run = LiveRun(seed, mode=mode, content=content)
    before = run.view()
    bot = bot_for(player, run.content, before)
    meter = Meter()
    outcome = RunResult(seed=before.seed, style=bot.style, measures=meter.measures)
    header = header_for(run, quick=False, runner=f"{policy} bot", assisted=True) if folder else None
    recording = Recording(run, header) if header else None
    for view in play_by_bot(run, bot, recording):
        meter.note(before, view)
        _note(outcome, before, view)
        before = view
    if folder and recording:
        stem, _, number = before.seed.rpartition("-")
        path = (
            folder
            / f"{mode}-{slug(str(player))}-{distinct_slug(stem)}-{slug(number)}{REPLAY_SUFFIX}"
        )
        recording.write_replay(path)
        outcome.replay = str(path)
    outcome.ending, outcome.commands = run.ending or outcome.ending, run.commands
    outcome.depth, outcome.haul = before.tally.deepest, before.tally.haul
    outcome.score, outcome.heirlooms = before.tally.score, before.hero.heirlooms
    if not run.ending:
        outcome.stuck_at = before.depth, *before.hero.pos
    if before.ending and before.ending.fate is Fate.DIED:
        outcome.cause, outcome.died_on = before.ending.cause, before.depth
    return outcome


def _note(outcome: RunResult, before: View, view: View) -> None:
    hero, deepest = view.hero, view.tally.deepest
    if deepest > len(outcome.hd):
        outcome.hd.append(hero.hd)
    if view.chart and not hero.free_slots and deepest not in outcome.full_packs:
        outcome.full_packs.append(deepest)
    poor = before.hero.gold + before.hero.savings < purse_limit(hero.hd)
    if before.haven and not view.haven and poor and deepest not in outcome.empty_purses:
        outcome.empty_purses.append(deepest)


def simulate(
    player: Player, mode: str, content: Content, seeds: list[str], folder: Path | None = None
) -> Iterator[RunResult]:
    """In the order of the seeds."""
    one = partial(play, player.policy, mode, content, without=player.without, style=player.style)
    return on_all_cores(partial(one, folder=folder), seeds)
