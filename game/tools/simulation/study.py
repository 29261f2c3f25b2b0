"""Each encounter and fight of a careful run, played out in every way with fresh dice."""

import pickle
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from statistics import fmean

from msgspec import Struct
from msgspec.structs import astuple

from game.packs.content import Content
from game.play.live_run import LiveRun
from game.play.view import View
from game.rules.chance import KeyedDice
from game.rules.heirloom_styles import Style
from game.tools.bots.careful import Careful
from game.tools.bots.policies import Player
from game.tools.bots.study_ways import OneWay, StudyWay, as_open
from game.tools.parallel import on_all_cores
from game.tools.simulation.sim import play_by_bot
from game.world.state.encounters import Phase
from game.world.state.run import Fate

FORKS = 16
"""Of each way: so many to pick the best on, and so many others to report."""
CLEARLY = 0.15
_MOST_COMMANDS = 120


class WayResult(Struct, kw_only=True):
    """What one way won and cost."""

    stake: float = 0
    harm: float = 0
    stress: float = 0
    spent: float = 0
    death: float = 0
    companions: float = 0

    @property
    def cost(self) -> float:
        return self.harm + self.stress + self.spent

    @property
    def worth(self) -> float:
        return self.stake - 3 * self.death - self.cost / 20 - self.companions / 2


class Case(Struct, kw_only=True):
    """One encounter or fight."""

    seed: str
    style: Style
    depth: int
    homeward: bool
    encounter: str | None
    best: StudyWay
    answers: dict[StudyWay, WayResult]


def study(
    player: Player, mode: str, content: Content, seeds: list[str], only: str | None = None
) -> Iterator[list[Case]]:
    """The cases of each seed, or ``only`` those of one encounter."""
    return on_all_cores(partial(study_run, player, mode, content, only=only), seeds)


def study_run(
    player: Player,
    mode: str,
    content: Content,
    seed: str,
    only: str | None = None,
    forks: int = FORKS,
) -> list[Case]:
    run = LiveRun(seed, mode=mode, content=content)
    before = run.view()
    bot, cases = Careful(run.content, before, player), []
    for view in play_by_bot(run, bot):
        met = (
            view.encounter.encounter
            if _waits(view) and not _waits(before) and view.encounter
            else None
        )
        fights = view.fight and not (before.fight or view.racing or view.ending)
        if (met or fights) and only in (None, met):
            cases.append(_case(run, bot.style, met, forks))
        before = view
    return cases


def _waits(view: View) -> bool:
    return view.encounter is not None and view.encounter.phase is Phase.WAITING


def _case(run: LiveRun, style: Style, encounter: str | None, forks: int) -> Case:
    view, progress = run.view(), run.progress()
    progress.log = []
    saved = pickle.dumps(progress)

    def answer(way: StudyWay, first: int) -> WayResult:
        return played(as_open(way, view), first)

    @cache
    def played(way: StudyWay, first: int) -> WayResult:
        answers = []
        for number in range(first, first + forks):
            dice = KeyedDice(f"{view.seed} {run.commands} {number}", {})
            fork = LiveRun.resume(pickle.loads(saved), run.content, dice)
            answers.append(astuple(_play_out(fork, OneWay(run.content, style, way))))
        means = zip(WayResult.__struct_fields__, zip(*answers, strict=True), strict=True)
        return WayResult(**{name: fmean(values) for name, values in means})

    return Case(
        seed=view.seed,
        style=style,
        depth=view.depth,
        homeward=view.homeward_bound,
        encounter=encounter,
        best=max(StudyWay, key=lambda way: answer(way, 0).worth),
        answers={way: answer(way, forks) for way in StudyWay},
    )


def _play_out(run: LiveRun, bot: OneWay) -> WayResult:
    answer, items = WayResult(), run.content.items
    first = before = run.view()
    for view in islice(play_by_bot(run, bot), _MOST_COMMANDS):
        was, now = before.hero, view.hero
        answer.harm += max(0, was.armor - now.armor) + max(0, now.wounds - was.wounds)
        answer.stress += max(0, now.stress - was.stress)
        if view.encounter and first.encounter and _waits(first):
            answer.stake = sum(stake.share * stake.won for stake in view.encounter.stakes)
        before = view
        if view.depth != first.depth or not (view.fight or _is_unfinished(view)):
            break
    kept = {item.id for member in before.party for item in member.inventory}
    stayed = {member.id for member in before.party}
    gone = [i for m in first.party if m.id in stayed for i in m.inventory if i.id not in kept]
    gold = max(0, first.hero.gold - before.hero.gold) + sum(item.value for item in gone)
    answer.spent = sum(items[item.kind].slots for item in gone) + gold / 100
    answer.death = bool(before.ending and before.ending.fate is Fate.DIED)
    answer.companions = sum(follower.id not in stayed for follower in first.followers)
    return answer


def _is_unfinished(view: View) -> bool:
    """Whether it has yet to begin, or has left something lying that there is room for."""
    scene = view.encounter
    return scene is not None and (
        scene.live or any(stake.slots <= view.hero.free_slots + 2 for stake in scene.open)
    )
