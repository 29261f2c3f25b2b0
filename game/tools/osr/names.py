"""Which line of a page is a monster's name, and how the game should say it."""

import re
from collections import Counter
from itertools import takewhile

from game.tools.osr.blocks import Block
from game.tools.osr.markdown import SourceLine
from game.tools.osr.stat_lines import DICE, LONGEST_NAME

_PART_OF_AN_ENTRY = re.compile(
    r"(?:game |combat )?stat(?:s|istics| ?block)|description|combat|(?:special )?abilities|actions"
    r"|traits|contents|ecology|tactics|notes?",
    re.IGNORECASE,
)
_RANK = re.compile(
    r"(?i)lesser|intermediate|greater|small|medium|large|young|adult|old|leader|chief(?:tain)?"
    r"|king|queen"
)
_SENTENCE_END = re.compile(r"""[.!?)]["”']?$""")
CLASS_IN_BRACKETS = re.compile(r"\([A-Z][A-Za-z-]{0,3}(\d{1,2})\)")
_SMALL_WORDS = {"of", "the", "and", "or", "in", "a", "with"}
_OFTEN = 3
"""A line that comes so many times is more likely to head a page or a paragraph."""


def starts_a_section(line: SourceLine) -> bool:
    return bool(line.heading) and not _PART_OF_AN_ENTRY.fullmatch(line.text)


def title_among(lines: list[SourceLine], repeats: Counter[str]) -> SourceLine | None:
    """The likeliest of the lines between two blocks to name the second: of equals, the nearest."""
    scores = []
    for place, line in enumerate(lines):
        before = lines[place - 1] if place else None
        follows_an_end = not before or before.heading or _SENTENCE_END.search(before.text)
        opens = line.opens_paragraph or follows_an_end
        if likeness := likeness_of(line):
            touches = place == len(lines) - 1 and likeness > 1
            score = likeness + bool(opens and not line.heading) + touches / 2
            score += touches and line.text.isupper()
            scores.append((score - 1.25 * (repeats[line.text] >= _OFTEN), place))
    last_heading = max((n for n, line in enumerate(lines) if starts_a_section(line)), default=0)
    score, place = max((pair for pair in scores if pair[1] >= last_heading), default=(0, 0))
    return lines[place] if score >= 1.5 else None


def titles_above(lines: list[SourceLine]) -> list[str]:
    """The last few of these that could be names, and are all written alike."""
    capitals = bool(lines) and lines[-1].text.isupper()

    def fits(line: SourceLine) -> bool:
        if capitals:
            return line.text.isupper() and not re.search(r"[\d.:|]|^\w$", line.text)
        return likeness_of(line) > 1

    return [line.text for line in takewhile(fits, reversed(lines))][::-1]


def likeness_of(line: SourceLine) -> int:
    """3 for a heading, 2 for a title's capitals, 1 for a few words, and 0 for anything else."""
    text = line.text.rstrip(":")
    words = re.findall(r"[^\W\d_][\w']*", text)
    if len("".join(words)) < 2 or len(text) > LONGEST_NAME or _PART_OF_AN_ENTRY.fullmatch(text):
        return 0
    if line.heading:
        return 3
    if re.search(r"""[.!?,;]["”']?$|: |^\(""", text) or DICE.search(text):
        return 0
    main = re.findall(r"[^\W\d_][\w'-]*", re.sub(r"\(.*\)", "", text)) or words
    if all(word[0].isupper() or word in _SMALL_WORDS for word in main) and not text[0].islower():
        return 2
    return int(len(words) <= 4 and not re.search(r"\w, \w+ \w", text))


class Outline:
    """The headings above the place that has been read to, each with the prose just under it."""

    def __init__(self) -> None:
        self._sections: list[tuple[SourceLine, list[str]]] = []

    def read(self, lines: list[SourceLine]) -> None:
        """What comes before the first heading is some monster's own."""
        prose: list[str] = []
        for line in lines:
            if starts_a_section(line):
                above = [section for section in self._sections if section[0].heading < line.heading]
                self._sections = [*above, (line, prose := [])]
            elif not line.heading:
                prose.append(line.text)

    @property
    def heading(self) -> str:
        return self._sections[-1][0].text if self._sections else ""

    def shared_prose(self, above: SourceLine | None) -> list[str]:
        """That of the nearest heading, but for the one that is the monster's name."""
        shared = [prose for heading, prose in self._sections if heading is not above]
        return list(shared[-1]) if shared and above and above.heading else []


def tidy(block: Block, outline: Outline, *, from_a_sentence: bool) -> None:
    """A rank such as "Greater" needs its heading, and a sentence is cut to its last words."""
    name = block.name.strip(" :")
    if _RANK.fullmatch(name) and outline.heading and outline.heading != name:
        name = f"{outline.heading}, {name}"
    elif (
        from_a_sentence
        and not is_a_person(name)
        and (len(name.split()) > 5 or re.search(r"[.:] ", name))
    ):
        last_words = re.split(r"(?i).*(?:\d|[.:,]|\b(?:an?|the|are|is|by|of))\s", name)[-1]
        name = " ".join(last_words.split()[-3:])
        block.doubts.append("its name was taken from the middle of a sentence")
    block.name = name


def is_a_person(name: str) -> bool:
    """As "Odo (Ftr2)" is."""
    return bool(CLASS_IN_BRACKETS.search(name))


def of_a_person(name: str) -> str:
    """Without what follows it, such as a people and a class."""
    return re.split(r"[,(]", name)[0].strip()


def in_play(name: str) -> str:
    """As the log would say it: "Ant, Giant*" is a "giant ant"."""
    name = " ".join(re.sub(r"[*†‡]|\([^)]*\)?", "", name).split()).lower()
    head, *parts = [part.strip() for part in name.split(",") if part.strip()] or [""]
    parts = [part for part in parts if not part.endswith(" hd")]
    counted = [part for part in parts if re.search(r"\d", part)]
    words = " ".join([*reversed([part for part in parts if part not in counted]), head])
    return f"{words} of {counted[0]}" if counted else words
