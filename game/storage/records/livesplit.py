"""A record as a LiveSplit splits file. Its game time is the rounds, at ten seconds each."""

from contextlib import suppress
from datetime import datetime
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.packs.problems import printable
from game.rules.time import ROUND, SECONDS_PER_STEP
from game.storage.files import distinct_slug
from game.storage.records.ranking import Record
from game.storage.records.splits import Split, segments
from game.text.times import split_name
from game.versions import EDITION

_VERSION = "1.7.0"


def file_name(record: Record) -> str:
    """It has a part for all that sets the record apart."""
    course, packs = record.course, record.attempts[0].header.packs
    parts = [course.mode, course.seed, *packs]
    parts += ["quick"] if course.quick else []
    parts += [f"edition-{course.edition}"] if course.edition != EDITION else []
    parts += [record.league.replace(" ", "-")] if record.league else []
    parts += [] if record.runner is None else ["by", record.runner or "unnamed"]
    return "-".join(map(distinct_slug, parts))[:200] + ".lss"


def lss(record: Record, landmarks: list[str]) -> bytes:
    course, best, fastest = record.course, record.best_segments, record.fastest
    run = Element("Run", version=_VERSION)
    SubElement(run, "GameIcon")
    SubElement(run, "GameName").text = "Deepwick"
    quick = ", quick start" if course.quick else ""
    SubElement(run, "CategoryName").text = printable(f"{course.mode}, {course.seed}{quick}")
    metadata = SubElement(run, "Metadata")
    SubElement(metadata, "Run", id="")
    SubElement(metadata, "Platform", usesEmulator="False")
    SubElement(metadata, "Region")
    SubElement(metadata, "Variables")
    SubElement(run, "Offset").text = "00:00:00"
    SubElement(run, "AttemptCount").text = str(len(record.attempts))
    history, parts = SubElement(run, "AttemptHistory"), SubElement(run, "Segments")
    for number, attempt in enumerate(record.attempts, 1):
        keys = {"id": str(number)}
        with suppress(ValueError):  # A stranger's replay may say anything.
            started = f"{datetime.fromisoformat(attempt.header.started):%m/%d/%Y %H:%M:%S}"
            keys |= {"started": started, "isStartedSynced": "False"}
        _time(SubElement(history, "Attempt", keys), attempt.splits.get("exit"))
    # The wins of some goals and editions have no split on the way out.
    passed = {name for attempt in record.attempts for name in attempt.splits}
    for name in (name for name in landmarks if name in passed or not record.wins):
        segment = SubElement(parts, "Segment")
        SubElement(segment, "Name").text = split_name(name)
        SubElement(segment, "Icon")
        comparison = SubElement(
            SubElement(segment, "SplitTimes"), "SplitTime", name="Personal Best"
        )
        _time(comparison, fastest.splits.get(name) if fastest else None)
        _time(SubElement(segment, "BestSegmentTime"), best.get(name))
        times = SubElement(segment, "SegmentHistory")
        for number, attempt in enumerate(record.attempts, 1):
            if (taken := segments(attempt.splits).get(name)) and not attempt.header.times_lost:
                _time(SubElement(times, "Time", id=str(number)), taken)
    SubElement(run, "AutoSplitterSettings")
    indent(run)
    return bytes(tostring(run, "UTF-8", xml_declaration=True))


def _time(parent: Element, split: Split | None) -> None:
    if split:
        SubElement(parent, "RealTime").text = _span(split.ms)
        SubElement(parent, "GameTime").text = _span(split.rounds * ROUND * SECONDS_PER_STEP * 1000)


def _span(ms: int) -> str:
    """A .NET TimeSpan, in which whole days come first."""
    seconds, rest = divmod(ms, 1000)
    days, hours = divmod(seconds // 3600, 24)
    return (
        f"{days}." if days else ""
    ) + f"{hours:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{rest:03}0000"
