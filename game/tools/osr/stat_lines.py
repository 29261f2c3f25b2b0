"""Telling a line of figures from prose, and splitting it at its labels."""

import re

from game.tools.osr.blocks import ANY_LABEL, VITAL, Field, Stat

_LABEL = re.compile(
    rf"(?<![\w#/'-])(?:{ANY_LABEL})(?:\.? ?(?P<colon>[:=]) ?|\.?(?: |$)|(?=[\d½¼]))", re.IGNORECASE
)
_FIGURE = re.compile(r"[(\[<+-]?[\d½¼]|d\d")
DICE = re.compile(r"(?<![a-z])\d*d\d|\d ?(?:dmg|damage|dann[oi])", re.IGNORECASE)
_FIGURE_FIRST = re.compile(r"(^|[:,;(] ?)(\d+(?:[+-]\d+)?\**) ?(HD|HP|DV|Armou?r|Armatura)(?=[,;])")
"""As in "2 HD, AC 6"."""
LONGEST_NAME = 60


def split(line: str) -> tuple[str, list[Field]]:
    """What comes before the first label, and the fields. Prose has none."""
    turned = _FIGURE_FIRST.sub(r"\1\3 \2", line)
    labels = _labels(turned)
    if labels and labels[0].start():
        first = next((n for n, label in enumerate(labels) if _opens_a_block(turned, label)), None)
        labels = [] if first is None else labels[first:]
    if not labels:
        return line, []
    ends = [label.start() for label in labels[1:]] + [len(turned)]
    fields = [
        Field(_stat(label), label[0].strip(" :="), turned[label.end() : end].strip(' ,;."'))
        for label, end in zip(labels, ends, strict=True)
    ]
    lead = turned[: labels[0].start()].rstrip()
    if lead and not _is_a_block(lead, fields):
        return line, []
    return lead.strip(" :;,.(-"), fields


def has_labels(line: str) -> bool:
    return bool(_labels(line))


def has_figures(line: str) -> bool:
    """Whether it gives both an AC and Hit Dice, as a block would."""
    figured = {_stat(label) for label in _labels(line) if _FIGURE.match(line[label.end() :])}
    return Stat.AC in figured and not figured.isdisjoint((Stat.HD, Stat.LEVEL))


def splits_a_label(line: str, next_line: str) -> bool:
    """As a narrow column does "HIT DICE"."""
    label = _LABEL.match(f"{line} {next_line}") if line.isupper() else None
    return label is not None and len(label[0].strip(" :=")) > len(line) + 1


def is_unfinished(line: str) -> bool:
    """Whether the next line must be the rest of it."""
    ends_in_a_label = any(label.end() == len(line) for label in _labels(line))
    unclosed = line.count("(") > line.count(")") or line.count("[") > line.count("]")
    return ends_in_a_label or unclosed or bool(re.search(r"(?:[,;+/x]| or| and)$", line))


def _stat(label: re.Match[str]) -> Stat:
    return next(stat for stat in Stat if label[stat])


def _labels(line: str) -> list[re.Match[str]]:
    """Those in a field's own brackets are part of that field, as in "HD 2 (hp 9)"."""
    found: list[re.Match[str]] = []
    for label in _LABEL.finditer(line):
        since = line[found[-1].end() : label.start()] if found else ""
        bracketed = since.count("(") > since.count(")") and ")" in line[label.start() :]
        a_formula = found and not since and _stat(found[-1]) is Stat.HP  # As in "HP HD x 4".
        if not (bracketed or a_formula) and _is_a_label(line, label):
            found.append(label)
    return found


def _is_a_label(line: str, label: re.Match[str]) -> bool:
    """A word such as "at" is a label only where it stands, or is written, as one."""
    word, before = label[0].strip(" :=."), line[: label.start()].rstrip()
    rest, stat = line[label.end() :], _stat(label)
    figure, apart = _FIGURE.match(rest), not before or before[-1] in ",;.:()|"
    if stat is Stat.NAME:
        return bool(label["colon"]) and not before
    if word.lower() == "d":
        return word == "D" and apart and bool(figure) and len(label[0]) > 1
    if stat in VITAL and re.search(r"\bas$", before):
        return False  # As in "Saves as HD 3".
    if stat is Stat.HD and before[-1:].isdigit() and not figure:
        return False  # As in a name that ends "3 HD".
    if label["colon"]:
        return apart or word[0].isupper()
    if not before and not rest:
        return len(word) > 1 and word[0].isupper()
    if figure and not rest.startswith("("):
        return word[0].isupper() or (apart and bool(before))
    if word.isupper():
        # Capitals stand out by themselves, but "By HD" and "AC is" are prose.
        valued = " " not in rest[:3] or rest.startswith("as ")
        return len(word) > 1 and (stat not in VITAL or (apart and valued))
    short = len(line) <= LONGEST_NAME and ". " not in rest and not rest.endswith(".")
    attack = stat is Stat.ATTACKS and DICE.search(rest)
    alone = not before and (short or attack) and (stat not in VITAL or " " in word)
    listed = alone or before[-1:] in (",", ";")
    return (
        word[0].isupper() and bool(listed) and not rest.startswith(("with ", "by ", "are ", "is "))
    )


def _opens_a_block(line: str, label: re.Match[str]) -> bool:
    before = line[: label.start()].rstrip()
    return _stat(label) in VITAL and (
        before[-1] in ":(.,;)-" or before.istitle() or before.isupper()
    )


def _is_a_block(lead: str, fields: list[Field]) -> bool:
    """A name and a figure will do. In the middle of a sentence it takes a good deal more."""
    stats = {field.stat for field in fields}
    named = len(lead) <= LONGEST_NAME and not re.search(r"[:.] \w", lead) and len(lead.split()) < 7
    if named and (len(stats) > 1 or lead[-1] in ":("):
        return True
    hardy, armed = (Stat.HD, Stat.HP, Stat.LEVEL), (Stat.ATTACKS, Stat.DAMAGE)
    return Stat.AC in stats and not (stats.isdisjoint(hardy) or stats.isdisjoint(armed))
