"""Finding the stat blocks in running text.

The lines of figures are gathered into blocks first, and only then is the text between two blocks
searched for the second one's name. So no field can cross from one monster to the next.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from game.tools.osr import columns, names, stat_lines
from game.tools.osr.blocks import VITAL, Block, Field, Stat
from game.tools.osr.markdown import SourceLine

_LONGEST_BREAK = 6
"""Lines that may come between two fields of a block: a wrapped value, or the foot of a page."""
_LONGEST_WRAP = 24
"""The same, for the wrapped cells of several monsters in columns."""
_TELLING = {*VITAL, Stat.MORALE, Stat.ATTACKS, Stat.DAMAGE}
_REPEATABLE = (Stat.OTHER, Stat.SPECIAL, Stat.ATTACKS)
"""A block may have several of these, under different labels."""
_PAGE = re.compile(r"(?i)(?:.{0,40} )?page \d+(?: of \d+)?\W*|\d+ ?[|·] .{1,50}|.{1,50} [|·] ?\d+")
_UNKNOWN_FIELD = re.compile(r"[A-Z][\w ./]{1,25}: ")


class _Run(Struct):
    """Lines of figures that belong together, and the other text since the last such run."""

    before: list[SourceLine]
    lines: list[SourceLine] = []
    lead: str = ""
    """What comes before the first label, on the same line."""
    fields: list[Field] = []
    blocks: list[Block] = []

    def has_any(self, fields: Iterable[Field]) -> bool:
        return not set(map(_key, self.fields)).isdisjoint(map(_key, fields))

    @property
    def is_a_block(self) -> bool:
        return bool(self.blocks) or len(_TELLING & {f.stat for f in self.fields if f.value}) >= 2


def _key(field: Field) -> object:
    return field.label.lower() if field.stat in _REPEATABLE else field.stat


def blocks_in(lines: Iterable[SourceLine]) -> list[Block]:
    lines = list(_unwrapped(_without_page_furniture(list(lines))))
    repeats = Counter(line.text for line in lines)
    *runs, end = _without_strays(_mended(_runs(lines)))
    found: list[Block] = []
    titles: dict[int, list[str]] = {}
    outline = names.Outline()
    for run in runs:
        name = next((field.value for field in run.fields if field.stat is Stat.NAME), run.lead)
        unnamed = not (name or any(block.name for block in run.blocks))
        title = names.title_among(run.before, repeats) if unnamed else None
        cut = run.before.index(title) if title else len(run.before)
        _close(found, run.before[:cut])
        outline.read(run.before)
        number = title.number if title else run.lines[0].number
        fields = [field for field in run.fields if field.stat is not Stat.NAME]
        for block in run.blocks or [Block(name, number, fields)]:
            if title:
                block.name = title.text
                block.prose[:0] = _prose(run.before[cut + 1 :])
            names.tidy(block, outline, from_a_sentence=bool(run.lead))
            block.family = outline.shared_prose(above=title)
            titles[len(found)] = names.titles_above(run.before) if unnamed else [block.name]
            found.append(block)
    _close(found, end.before)
    split = (
        columns.split(block, titles[n]) if columns.count(block) > 1 else [block]
        for n, block in enumerate(found)
    )
    text = (line for run in (*runs, end) for line in run.before)
    unread = [Block("", x.number, [], passed_over=x.text) for x in text if _seems_a_block(x)]
    return sorted([*chain.from_iterable(split), *unread], key=lambda block: block.line)


def _seems_a_block(line: SourceLine) -> bool:
    """It has an AC and Hit Dice, or is all that is left of a block with a field to a line."""
    lead, fields = stat_lines.split(line.text)
    lone = not lead and len(fields) == 1 and fields[0].stat is Stat.HD
    return stat_lines.has_figures(line.text) or (lone and _is_a_count(fields[0].value))


def _is_a_count(value: str) -> bool:
    return bool(re.fullmatch(r"[\d+*-]+", value))


def _close(found: list[Block], after: list[SourceLine]) -> None:
    """The last block has the prose that follows it, as far as a heading that is not its own."""
    end = next((n for n, line in enumerate(after) if names.starts_a_section(line)), len(after))
    if found:
        found[-1].prose += _prose(after[:end])


def _prose(lines: list[SourceLine]) -> list[str]:
    """Wrapped lines are joined again."""
    paragraphs: list[str] = []
    for line in lines:
        if paragraphs and not line.opens_paragraph and not line.heading:
            paragraphs[-1] += f" {line.text}"
        elif line.text:
            paragraphs.append(line.text)
    return paragraphs


def _without_page_furniture(lines: list[SourceLine]) -> Iterator[SourceLine]:
    """The number of each page goes, and so does a title that keeps coming beside one."""

    def beside(place: int) -> list[int]:
        return [n for n in (place - 1, place + 1) if 0 <= n < len(lines)]

    numbers = {n for n, line in enumerate(lines) if line.text.isdigit()}
    met = Counter(lines[n].text for number in numbers for n in beside(number) if n not in numbers)
    titles = {text for text in met if met[text] >= 3 and text and not stat_lines.has_labels(text)}
    heads = {n for n, line in enumerate(lines) if line.text in titles and not line.heading}
    gone = heads | {n for n in numbers if not heads.isdisjoint(beside(n))}
    return (x for n, x in enumerate(lines) if n not in gone and not _PAGE.fullmatch(x.text))


def _unwrapped(lines: Iterable[SourceLine]) -> Iterator[SourceLine]:
    """A block that was written as one line is made one again."""
    last: SourceLine | None = None
    for line in lines:
        if last and _goes_on(last, line):
            last = replace(last, text=f"{last.text} {line.text}")
            continue
        yield from [last] if last else []
        last = line
    yield from [last] if last else []


def _goes_on(last: SourceLine, line: SourceLine) -> bool:
    if line.opens_paragraph or line.heading or last.heading or not (line.text and last.text):
        return False
    if stat_lines.splits_a_label(last.text, line.text):
        return True
    lead, fields = stat_lines.split(last.text)
    if not (fields and (lead or len(fields) > 1)) or len(last.text) > 1000:
        return False
    next_lead, more = stat_lines.split(line.text)
    if more and _Run([], fields=fields).has_any(more):
        return False
    labelled = stat_lines.has_labels(line.text) and not _UNKNOWN_FIELD.match(line.text)
    goes_on = not line.text[0].isupper() or (labelled and bool(next_lead))
    return (goes_on and not last.text.endswith(".")) or stat_lines.is_unfinished(last.text)


def _runs(lines: list[SourceLine]) -> Iterator[_Run]:
    """A run ends at any other text, or when a field comes again. The last has no fields."""
    run = _Run([])
    for line in lines:
        lead, fields = "", line.fields
        if not (fields or line.blocks or line.heading):
            lead, fields = stat_lines.split(line.text)
        ends = not fields or lead or run.blocks or run.has_any(fields)
        if run.lines and (ends or fields[0].stat is Stat.NAME):
            yield run
            run = _Run([])
        if fields or line.blocks:
            run.lead, run.blocks = run.lead or lead, line.blocks
            run.lines.append(line)
            run.fields += fields
        else:
            run.before.append(line)
    yield from (run, _Run([])) if run.lines else (run,)


def _mended(runs: Iterable[_Run]) -> Iterator[_Run]:
    """A run that only has what the one before lacks is the rest of that one."""
    last: _Run | None = None
    for run in runs:
        if last and _is_the_rest_of(last, run):
            _take_wrapped_value(last, run.before)
            last.lines += [*run.before, *run.lines]
            last.fields += run.fields
            continue
        if last:
            _take_last_value(last, run.before)
            yield last
        last = run
    yield from [last] if last else []


def _is_the_rest_of(last: _Run, run: _Run) -> bool:
    if not (last.fields and run.fields) or run.lead or last.has_any(run.fields):
        return False
    after_prose = any(line.text.endswith(".") for line in run.before)
    field = last.fields[-1]
    wraps = not after_prose and (field.stat in (Stat.ATTACKS, Stat.DAMAGE) or field.label.isupper())
    if len(run.before) > (_LONGEST_WRAP if wraps else _LONGEST_BREAK):
        return False
    if run.fields[0].stat is Stat.NAME or any(line.heading for line in run.before):
        return False
    titled = any(names.likeness_of(line) > 1 and line.text.isupper() for line in run.before)
    bodiless = not any(field.stat in VITAL for field in last.fields)
    if (titled and bodiless) or (run.is_a_block and _is_stray(last, run.before)):
        return False
    # A sentence of prose may begin a line with "Morale 9", but it will not be written as a field.
    alike = (":" in last.lines[0].text) == (":" in run.lines[0].text)
    return not after_prose or (alike and not re.search(r"\. [A-Z]\w+ \w+ \w", run.lines[0].text))


def _is_stray(run: _Run, after: list[SourceLine]) -> bool:
    """Whether its labels are only words of some prose or table, between two blocks."""
    if run.is_a_block or run.fields[0].stat is Stat.NAME:
        return False
    in_prose = any(line.text.endswith(".") for line in (*run.lines, *after))
    return in_prose or (bool(run.fields[-1].value) and any(names.likeness_of(x) > 1 for x in after))


def _take_wrapped_value(run: _Run, lines: list[SourceLine]) -> None:
    """Only a list of attacks or powers goes on so. A page's number must not become a figure."""
    field = run.fields[-1]
    if not field.value:
        lines = lines[:1] if field.stat not in (Stat.ATTACKS, Stat.DAMAGE, Stat.SPECIAL) else lines
    elif field.stat not in (Stat.ATTACKS, Stat.DAMAGE, Stat.SPECIAL):
        return
    value = field.value
    for line in lines:
        if not (value and (line.text.isdigit() or _UNKNOWN_FIELD.match(line.text))):
            apart = value and line.text[0].isupper() and not stat_lines.is_unfinished(value)
            value += (", " if apart else " ") + line.text
    run.fields[-1] = replace(field, value=value.strip())


def _take_last_value(run: _Run, after: list[SourceLine]) -> None:
    """The value of its last field, if that is on the next line or runs on to it."""
    while run.fields and after and not after[0].heading:
        field, text = run.fields[-1], after[0].text
        attack = field.stat in (Stat.ATTACKS, Stat.DAMAGE) and stat_lines.DICE.search(text)
        if len(text) > stat_lines.LONGEST_NAME or text.endswith("."):
            return
        if not (attack or (not field.value and (field.stat in _TELLING or text[0].isdigit()))):
            return
        _take_wrapped_value(run, after[:1])
        run.lines.append(after.pop(0))


def _without_strays(runs: Iterable[_Run]) -> Iterator[_Run]:
    """Runs that are too thin to be blocks go back to being text. The last run is always given."""
    text: list[SourceLine] = []
    for run in runs:
        text += run.before
        if run.is_a_block or (run.lead and _looks_meant(run)):
            yield replace(run, before=text)
            text = []
        elif not _is_front_matter(run):
            text += [replace(x, text=x.text or "; ".join(map(str, x.fields))) for x in run.lines]
        else:
            text = [*text, SourceLine(run.lines[0].number, heading=1)]
    yield _Run(text)


def _looks_meant(run: _Run) -> bool:
    return any(f.stat is Stat.HD and _is_a_count(f.value) for f in run.fields)


def _is_front_matter(run: _Run) -> bool:
    """The name at the head of a note, which starts the next monster's part of the file."""
    return [field.stat for field in run.fields] == [Stat.NAME]
