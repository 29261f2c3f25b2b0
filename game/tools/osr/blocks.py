"""Finding the stat blocks in pasted text, and the fields of each."""

import re
import unicodedata

from msgspec import Struct

_LABELS = {
    "ac": r"(?:ascending |descending )?armou?r class|armou?r|a?ac|dac",
    "hd": r"hit dice|hit die|hd",
    "morale": r"morale|ml|mor",
    "attacks": r"(?:no\.? of|number of|#) ?attacks?|attacks?|atks?|atts?|#at|at",
    "damage": r"damage ?/ ?attack|damage|dmg|dam|d",
    "group": r"(?:no\.?|number|#) ?(?:appearing|enc(?:ountered|\.)?|app)|na",
    "other": r"hit points|hp|thac0|to hit|ab|bab|move(?:ment)?|mv|speed|saving throws?"
    r"|saves?(?: as)?|sv|alignment|al|(?:cl|hde|challenge level) ?/ ?xp|xp(?: value)?"
    r"|treasure(?: type)?|tt|hoard class|hc|special(?: attacks?| defen[cs]es?| abilities)?|sa|sd"
    r"|size|sz|frequency|intelligence|int|% in lair|magic resistance|mr",
}
_LABEL = re.compile(
    r"(?<![\w#/'’-])(?:"
    + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _LABELS.items())
    + r")(?:\.?\s*(?P<colon>[:=])\s*|\.?\s+|(?=[\d½¼]))",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[\d½¼<(\[+-]|d\d")
_VITAL = ("ac", "hd")
_LONGEST_NAME = 60


class Field(Struct):
    """``sort`` is a key of the labels, or ``text`` for whatever has no label."""

    sort: str
    label: str
    value: str
    line: int


class Block(Struct):
    name: str
    line: int
    fields: list[Field]

    def field(self, sort: str) -> Field | None:
        return next((field for field in self.fields if field.sort == sort), None)


def blocks(text: str) -> list[Block]:
    """Every word of the text ends up in some block's name or fields."""
    found = [Block("", 1, [])]
    after_gap = True
    for number, raw in enumerate(text.split("\n"), 1):
        if not (line := _plain(raw)):
            after_gap = True
            continue
        lead, fields = _split(line, number)
        block = found[-1]
        if raw.lstrip().startswith("#") and not fields:
            found.append(Block(line, number, []))
        elif not fields:
            block.fields.append(Field("title" if after_gap else "text", "", line, number))
        else:
            if _starts_another(block, lead, fields, after_gap):
                found.append(block := _next_block(block, lead, number))
            elif lead:
                block.fields.append(Field("text", "", lead, number))
            block.fields += fields
        after_gap = False
    return [block for block in found if block.name or block.fields]


def _starts_another(block: Block, lead: str, fields: list[Field], after_gap: bool) -> bool:
    begun = any(field.label for field in block.fields)
    if not begun:
        return bool(lead) or not block.name or any(map(_could_be_a_name, _titles(block)[-1:]))
    vital = [field.sort for field in fields if field.sort in _VITAL]
    last = block.fields[-1]
    headed = last.sort == "title" and _could_be_a_name(last) and all(map(block.field, _VITAL))
    repeats = after_gap and any(f.label.lower() == fields[0].label.lower() for f in block.fields)
    return any(map(block.field, vital)) or bool(lead and vital) or headed or repeats


def _titles(block: Block) -> list[Field]:
    """The lines since its last field that could head a block: first those that open a paragraph."""
    labelled = [n for n, field in enumerate(block.fields) if field.label]
    loose = block.fields[labelled[-1] + 1 :] if labelled else block.fields
    return sorted(loose, key=lambda field: field.sort == "title")


def _could_be_a_name(field: Field) -> bool:
    return (
        len(field.value) <= _LONGEST_NAME
        and field.value[-1] not in ".!?"
        and ": " not in field.value
    )


def _next_block(last: Block, lead: str, line: int) -> Block:
    """It is named by the start of its own line, or else by a line above, whose text it takes."""
    if lead:
        return Block(lead, line, [])
    if title := next(filter(_could_be_a_name, reversed(_titles(last))), None):
        place = last.fields.index(title)
        last.fields, text = last.fields[:place], last.fields[place + 1 :]
        return Block(title.value.rstrip(":"), title.line, text)
    return Block("", line, [])


def _plain(line: str) -> str:
    """Without Markdown. The stars after Hit Dice go too: they only count special abilities."""
    line = re.sub(r"\x1b\[[\d;]*m", "", line)  # Colours, in text that was copied from a terminal.
    line = unicodedata.normalize("NFC", line).translate(str.maketrans("−–—×⁄", "---x/"))
    line = "".join(c if c.isprintable() else " " for c in line)
    if line.lstrip().startswith("|"):
        cells = [cell.strip(" *_:") for cell in line.strip().strip("|").split("|")]
        pairs = zip(cells[::2], [*cells[1::2], ""], strict=False)
        line = "; ".join(f"{key}: {value}" if value else key for key, value in pairs)
    line = re.sub(r"^\s*(?:(?:#+|[>*+•▶-]|\d+[.)])\s+)+|(?<!\d)\*+|\\|`|\b_+|_+\b", "", line)
    line = " ".join(re.sub(r"(?<=[^\W\d])\*+", "", line).split())
    return line if re.search(r"[^\W_]", line) else ""


def _split(line: str, number: int) -> tuple[str, list[Field]]:
    """What comes before the first label, and the fields. Prose has none."""
    labels = [match for match in _LABEL.finditer(line) if _is_a_label(line, match)]
    vital = sum(bool(match["ac"] or match["hd"]) for match in labels)
    if not labels or (labels[0].start() and vital + (len(labels) > 1) < 2):
        return line, []
    ends = [match.start() for match in labels[1:]] + [len(line)]
    fields = [
        Field(
            next(name for name in _LABELS if match[name]),
            match[0].strip(" :=."),
            line[match.end() : end].strip(" ,;."),
            number,
        )
        for match, end in zip(labels, ends, strict=True)
    ]
    return line[: labels[0].start()].strip(" :;,.(-"), fields


def _is_a_label(line: str, match: re.Match[str]) -> bool:
    """A word such as "at" is a label only where it stands, or is written, as one."""
    word, before = match[0].strip(" :=."), line[: match.start()].rstrip()
    figure = _FIGURE.match(line, match.end())
    if word.lower() == "d" and not match[0][1:]:
        return False  # A die, or the first of a row of saves.
    if before.count("(") > before.count(")") and not (word.isupper() or word == "hp"):
        return bool(match["colon"] or (before[-1] in ";," and figure))
    apart = not before or before[-1] in ",;.:()|"
    return bool(match["colon"] and (apart or word[0].isupper())) or bool(
        (word.isupper() and (apart or figure or len(word) > 1))
        or (apart and figure)
        or (word[0].isupper() and (figure or (before[-1:] in (",", ";"))))
    )
