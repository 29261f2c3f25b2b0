"""The table of splits: this run, the pace to beat, and the best segments."""

from game.storage.records.splits import landmarks, segments, sum_of_best
from game.text.times import clock, gap, split_name
from game.ui.panels.sidebar.party import Lines
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import GLUE, plain


def split_table(controller: Controller) -> Lines:
    splits, race = controller.session.splits, controller.race
    ranked = {} if controller.practising else splits
    best, taken = race.best(ranked), segments(ranked)
    heading = f"{'':10}{'time':>10}{'':9}{'rounds':>8}{'':7}{'to beat':>10}{'best part':>11}"
    lines = [plain(heading.replace(" ", GLUE), theme.FAINT)]
    names = landmarks(controller.mode.floors)
    if controller.mode.one_way:
        names[controller.mode.floors : -1] = []
    for name in names:
        split, pace = splits.get(name), race.pace.get(name)
        lead = split - pace if split and pace else None
        gold = bool(race.earlier) and name in taken and taken[name].ms == best[name].ms
        cells = [
            (f"{split_name(name):10}", theme.TEXT),
            (f"{clock(split.ms) if split else '':>10}", theme.BRIGHT),
            (f"{gap(lead.ms) if lead else '':>9}", _ink(lead.ms if lead else 0)),
            (f"{split.rounds if split else '':>8}", theme.BRIGHT),
            (f"{f'{lead.rounds:+}' if lead else '':>7}", _ink(lead.rounds if lead else 0)),
            (f"{clock(pace.ms) if pace else '':>10}", theme.FAINT),
            (f"{clock(best[name].ms) if name in best else '':>11}", theme.FAINT),
            ((" new" if gold else ""), theme.GOLD),
        ]
        lines.append([(text.replace(" ", GLUE), ink) for text, ink in cells])
    if total := sum_of_best([*race.earlier, ranked]):
        lines += [[], plain(f"Sum of best: {clock(total.ms)}, and {total.rounds:,} rounds.")]
    return lines


def _ink(lead: int) -> theme.Ink:
    if not lead:
        return theme.TEXT
    return theme.GOOD if lead < 0 else theme.BAD
