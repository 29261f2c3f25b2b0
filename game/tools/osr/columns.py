"""Several monsters side by side in one block, as a PDF's table comes out with its columns lost."""

import re
from itertools import pairwise

from msgspec.structs import replace

from game.tools.osr.blocks import Block, Field, Stat

_FIGURE = r"-?\d|[½¼]|(?i:n/a|none|nil|special|varies)\b"
_STARTS = {Stat.ATTACKS: r"\d|[A-Z]", Stat.DAMAGE: r"\d|[A-Z]"}
"""What a cell begins with, where that is not a figure."""
_GOES_ON = re.compile(r"(?i)(?:\b(?:to|or|and|plus|x)|[-+/&,;])$")
_NEEDED = (Stat.AC, Stat.HD, Stat.MORALE, Stat.ATTACKS, Stat.DAMAGE)
_QUALIFIER = re.compile(r"(?i)giant|great(?:er)?|lesser|dire|young|wild|small|medium|large")
_PLAIN_KIND = re.compile(r"(?i)ordinary|normal|common")


def count(block: Block) -> int:
    """Its Hit Dice must agree with its AC or its Morale."""
    hd, *others = (len(cells(block.field(stat))) for stat in (Stat.HD, Stat.AC, Stat.MORALE))
    return hd if hd > 1 and hd in others else 1


def cells(field: Field | None, *, wanted: int = 0) -> list[str]:
    """A cell ends where a new value begins, outside brackets and not after a word such as "or"."""
    if field is None:
        return []
    text = field.value
    masked = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda match: "_" * len(match[0]), text)
    starts = re.finditer(rf"(?<= )(?:{_STARTS.get(field.stat, _FIGURE)})", masked)
    cuts = [x.start() for x in starts if _begins_a_cell(masked[: x.start()].rstrip(), x[0])]
    if wanted and len(cuts) >= wanted:  # As in "1 fist 4d10", where the dice are the fist's.
        cuts = [cut for cut in cuts if not re.match(r"[a-z] \d+d\d", masked[cut - 2 :])]
    return [text[start:end].strip(" ,") for start, end in pairwise([0, *cuts, len(text)])]


def _begins_a_cell(before: str, first: str) -> bool:
    return not _GOES_ON.search(before) or (before.endswith(",") and first[0].isupper())


def split(block: Block, titles: list[str]) -> list[Block]:
    """``titles`` are the lines just above it that could be names, from the top down."""
    wanted = count(block)
    names, doubts = _names(titles, wanted), list(block.doubts)
    if names is None:
        family = titles[0] if titles else ""
        names = [
            f"{re.split(r'[,(]', family)[0]} {number}".strip() for number in range(1, wanted + 1)
        ]
        doubts.append(f"it is one of {wanted} columns, whose names could not be told apart")
    columns: list[list[Field]] = [[] for _ in names]
    for field in block.fields:
        values = cells(field, wanted=wanted)
        if len(values) != wanted:
            if field.stat in _NEEDED and len(values) > 1:
                doubts.append(f"{field.label} does not part into {wanted} columns")
            values = [field.value] * wanted
        for column, value in zip(columns, values, strict=True):
            column.append(replace(field, value=value))
    # The prose is of them all, and a power in it may be only one's.
    return [
        Block(name, block.line, fields, list(block.prose), doubts=list(doubts), in_columns=True)
        for name, fields in zip(names, columns, strict=True)
    ]


def _names(titles: list[str], wanted: int) -> list[str] | None:
    """The heads of the columns may wrap, and may have the name of their family above them."""
    titles = "\n".join(titles).replace("-\n", "").replace("\n(", " (").split("\n")
    for first in reversed(range(len(titles))):
        heads = _heads(" ".join(titles[first:]), wanted)
        if heads and len(set(heads)) == wanted:
            return _in_the_family(titles[first - 1], heads) if first else heads
    return None


def _heads(text: str, wanted: int) -> list[str] | None:
    """A word to each; or a word that they all end with; or each with its word such as "giant"."""
    words = re.findall(r"[^\s(]+(?: \([^)]*\))?", text)
    last = words[-1].split()[0] if words else ""
    ends_at = (
        range(1, len(words) + 1),
        [n for n, word in enumerate(words, 1) if word.split()[0] == last],
        [n for n, word in enumerate(words, 1) if not _QUALIFIER.fullmatch(word) or n == len(words)],
    )
    for ends in (ends for ends in ends_at if len(ends) == wanted):
        return [" ".join(words[start:end]) for start, end in pairwise([0, *ends])]
    return None


def _in_the_family(family: str, heads: list[str]) -> list[str]:
    """Under "Bear", "Black" is a black bear. Under a plural, each head is a name by itself."""
    noun = re.split(r"[,(]", family)[0].strip()
    if re.search(r"(?i)[^su]s$", noun):
        return heads
    return [
        family
        if _PLAIN_KIND.fullmatch(head)
        else head
        if noun.lower() in head.lower() or " " in re.sub(r" \(.*", "", head)
        else f"{family}, {head}"
        for head in heads
    ]
