"""Working out what a save holds, from whichever of its files are sound. It changes none."""

from contextlib import suppress
from datetime import UTC, datetime
from itertools import dropwhile
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.events import Event
from game.packs.content import Content
from game.packs.problems import PackError, has_controls, printable
from game.play import hashes, pinned_libraries
from game.play.live_run import LiveRun, Progress
from game.storage import content_copy, journal, replaying
from game.storage.content_copy import ContentCopy
from game.storage.files import Damaged, StorageError, TooNew
from game.storage.journal import Entry, Header, Journal
from game.storage.records.splits import splits_of
from game.storage.records.summary import StoredRun
from game.storage.replays.replay import MOST_COMMANDS
from game.storage.replays.undamaged_copy import replay_in_place_of
from game.storage.saves import snapshot, state_checks
from game.storage.saves.snapshot import Snapshot
from game.text.log.narrate import narrate
from game.versions import EDITION


class RestoredSave(Struct, kw_only=True):
    run: LiveRun
    copy: ContentCopy
    header: Header
    entries: list[Entry]
    """One for each command of the run: the journal as it should now be."""
    notices: list[str]
    loss: str
    """What would be lost by going on, if anything."""
    repaired: bool
    """Whether the journal on disk has lines that ``entries`` do not."""


def restore(folder: Path) -> RestoredSave:
    """The latest sound snapshot, and then as much of the journal as still matches."""
    found = on_disk = journal.read(folder / journal.NAME)
    if other := replay_in_place_of(found, StoredRun(name=folder.name).replay):
        found = Journal(other.header, other.entries, sealed=True, damaged=False, torn=False)
    notices: list[str] = []
    header = found.header
    if isinstance(header, Damaged):
        notices.append(f"{header}, so the snapshot's account of the run is used.")
        header = _spare_header(folder, header)
    _refuse_if_newer(header, folder)
    header = _agreeing_with_snapshot(folder, header, found.entries)
    copy, content = content_copy.of_save(folder, header)
    altered = copy.name != header.copy and content.digest != header.content
    if altered:
        notices.append("The run's content is not as it was saved. It plays on with what is there.")
    if altered or not header.content:
        header = replace(header, content=content.digest)
    header = replace(header, copy=copy.name)
    content = replace(content, packs=header.packs)

    start = _starting_point(folder, header, found.entries, content, notices)
    before, tail = _line_up(found.entries, start)
    run = LiveRun.resume(start.progress, content)
    if (matched := _replay(run, tail)) < len(tail):
        start = _starting_point(folder, header, found.entries, content, [])
        run = LiveRun.resume(start.progress, content)
        _replay(run, tail[:matched])
    if tail[matched:] and tail[-1].ending:
        raise Damaged(f"that run has ended, and the last moves in {folder} cannot be replayed")
    entries = before + tail[:matched]
    if _lost_times(entries, run, start):
        header = replace(header, times_lost=True)
    entries = _with_splits_and_ending(entries, run)
    notices += _damage_told(found, before, entries, all_matched=not tail[matched:])
    moved = max(header.edition, header.later_edition) < EDITION and not run.ending
    if moved:
        notices.append(
            f"The rules have moved: this run plays on under edition {EDITION}, and is ranked apart."
        )
    loss = _loss(header, entries, tail[matched:], moved=moved)
    if header.libraries and not run.ending:
        header = replace(
            header, libraries=tuple(sorted({*header.libraries, *pinned_libraries.IN_USE}))
        )
    return RestoredSave(
        run=run,
        copy=copy,
        header=replace(header, later_edition=EDITION) if moved else header,
        entries=entries,
        notices=notices,
        loss=loss,
        repaired=on_disk.damaged
        or on_disk.torn
        or isinstance(on_disk.header, Damaged)
        or entries != on_disk.entries
        or altered,
    )


def _damage_told(
    found: Journal, before: list[Entry], entries: list[Entry], *, all_matched: bool
) -> list[str]:
    """``before`` is up to the snapshot. Moves that would be lost are asked about instead."""
    lost_lines = found.damaged and any(entry.lost for entry in entries)
    if lost_lines or before != found.entries[: len(before)]:
        return [
            "The journal is damaged or cut short, so the run goes on from its snapshot at move "
            f"{len(before):,}. No move is lost, but its replay will not verify."
        ]
    if found.damaged and all_matched:
        return ["The journal is damaged. No move is lost, but its replay may not verify."]
    if found.torn:
        return [f"The journal ends in half a line; the run goes on from move {len(entries):,}."]
    return []


def _refuse_if_newer(header: Header, folder: Path) -> None:
    if (edition := max(header.edition, header.later_edition)) > EDITION:
        raise TooNew(
            f"{folder} was played under edition {edition} of the rules, and this is edition "
            f"{EDITION}; upgrade Deepwick to open it"
        )
    if header.hashing not in hashes.METHODS:
        raise Damaged(f"{folder / journal.NAME} is damaged in its first line")


def _spare_header(folder: Path, damage: Damaged) -> Header:
    """From a snapshot. One of format 1 tells only the seed and the mode."""
    for path in snapshot.paths_in(folder):
        with suppress(Damaged):
            found = snapshot.read(path)
            state = found.progress.state
            saved = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat("T", "seconds")
            guess = {"format": 1, "edition": 1, "seed": state.seed, "mode": state.mode}
            guess |= {"quick": False, "practised": True, "started": saved}
            return found.header or journal.parse_header(msgspec.json.encode(guess), path)
    raise damage


def _agreeing_with_snapshot(folder: Path, header: Header, entries: list[Entry]) -> Header:
    """A spoilt byte can leave an unsealed header readable. The snapshot has a checksum, and wins.

    It also remembers an assist whose line has been lost.
    """
    digest, spare = snapshot.spare_header(folder)
    if spare is None or not (
        spare.started == header.started or digest in [e.hash for e in entries]
    ):
        return header
    return replace(
        spare,
        edition=header.edition,
        later_edition=header.later_edition,
        libraries=header.libraries,
        practised=header.practised or spare.practised,
        assisted=header.assisted if any(e.assisted for e in entries) else spare.assisted,
        times_lost=header.times_lost or spare.times_lost,
        saw=header.saw,
    )


def _starting_point(
    folder: Path, header: Header, entries: list[Entry], content: Content, notices: list[str]
) -> Snapshot:
    """The latest snapshot that is sound and of this run, or else the run's beginning."""
    for path in snapshot.paths_in(folder):
        try:
            found = snapshot.read(path)
            _refuse_if_newer(found.header or header, folder)
            _check(found.progress, header, entries, content)
        except TooNew:
            raise
        except (StorageError, ValueError) as error:
            fault = error if isinstance(error, StorageError) else f"{path} is damaged ({error})"
            notices.append(f"{printable(str(fault))}, so the run was rebuilt from its journal.")
        else:
            found.progress.log = _tellable(found.progress.log, content)
            return found
    try:
        run = replaying.begin(header, content)
    except (PackError, ValueError) as error:
        raise Damaged(f"{folder / journal.NAME} is damaged: {error}") from error
    return Snapshot(run.progress(), header, 0)


def _check(progress: Progress, header: Header, entries: list[Entry], content: Content) -> None:
    """Raises ``ValueError`` unless the snapshot is of this run, and can be played."""
    state = progress.state
    same_start = (state.seed, state.mode) == (header.seed, header.mode)
    if not (same_start or any(entry.hash == progress.hash for entry in entries)):
        raise ValueError("it is of another run")
    if progress.hashing not in hashes.METHODS or progress.commands > len(entries) + MOST_COMMANDS:
        raise ValueError("its place in the run is out of range")
    state_checks.check(state, content)


def _tellable(log: list[tuple[Event, ...]], content: Content) -> list[tuple[Event, ...]]:
    """Without any command's events that can no longer be put into words."""
    kept = []
    for news in log:
        with suppress(Exception):  # Whatever is wrong with the log, the run is worth more.
            if not has_controls("".join(line.text + line.dice for line in narrate(content, news))):
                kept.append(news)
    return kept


def _line_up(entries: list[Entry], start: Snapshot) -> tuple[list[Entry], list[Entry]]:
    """An entry for each command up to the snapshot, and then those that follow it.

    Damage can cut a journal short, join two lines or part one, so its lines are not just counted.
    """
    count, digest = start.progress.commands, start.progress.hash
    if not count:
        return [], entries
    if place := next((n for n, entry in enumerate(entries, 1) if entry.hash == digest), 0):
        *before, last = entries[:place]
        tail = entries[place:]
    else:
        before = entries[: count - 1]
        known = entries[:count][-1].ms if entries else 0
        last = Entry("", digest, max(start.ms, known))
        tail = list(dropwhile(lambda entry: entry.lost, entries[count:]))
    gap = next((n for n, entry in enumerate(before) if entry.lost), len(before))
    missing = count - 1 - len(before)
    before[gap:gap] = [Entry("", "", before[gap - 1].ms if gap else 0)] * missing
    del before[gap : gap + max(0, -missing)]
    return [*before[: count - 1], last], tail


def _replay(run: LiveRun, tail: list[Entry]) -> int:
    """How many of the entries match. Unless all do, the run is left spoilt by the next."""
    for number, entry in enumerate(tail):
        with suppress(Exception):  # Under other rules, a command can fail in any way.
            if not replaying.mismatch(run, entry):
                continue
        return number
    return len(tail)


def _lost_times(entries: list[Entry], run: LiveRun, start: Snapshot) -> bool:
    """Whether a split was on a lost line, or the time played was and the snapshot lacks it."""
    if not any(entry.lost for entry in entries):
        return False
    return bool(run.tally.splits.keys() - splits_of(entries)) or (entries[-1].lost and not start.ms)


def _with_splits_and_ending(entries: list[Entry], run: LiveRun) -> list[Entry]:
    """What lost lines said of them is put back from the run."""
    tally, passed = run.tally, splits_of(entries)
    lost = [number for number, entry in enumerate(entries) if entry.lost]
    if lost and (missing := {k: n for k, n in tally.splits.items() if k not in passed}):
        entry = entries[lost[-1]]
        entries[lost[-1]] = replace(entry, splits=(entry.splits or {}) | missing)
    if entries and run.ending and entries[-1].ending != run.ending:
        entries[-1] = replace(
            entries[-1], ending=run.ending, haul=tally.haul, score=tally.score, rounds=tally.rounds
        )
    return entries


def _loss(header: Header, kept: list[Entry], dropped: list[Entry], *, moved: bool) -> str:
    if not dropped:
        return ""
    if moved:
        release = f"Deepwick {header.version}"
        if header.later_edition:
            release = f"the release that last played it, of edition {header.later_edition}"
        why = f"the rules have moved. To keep them, first open it once in {release}, and quit"
    else:
        why = (
            pinned_libraries.difference(header.libraries)
            or "the journal is damaged, or does not match"
        )
    seconds = max(1, round((dropped[-1].ms - (kept[-1].ms if kept else 0)) / 1000))
    return (
        f"The last {len(dropped):,} of this run's {len(kept) + len(dropped):,} moves (about "
        f"{seconds:,} s of play) cannot be replayed, since {why}."
    )
