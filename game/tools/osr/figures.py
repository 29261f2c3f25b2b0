"""Reading a block's Hit Dice, Armor, Morale, numbers and speed."""

import re
from statistics import median

from msgspec import Struct

from game.rules import osr
from game.rules.npcs import Speed
from game.tools.osr.blocks import Block, Stat
from game.tools.osr.names import CLASS_IN_BRACKETS

MOST_HD, _LARGEST_GROUP = 30, 4
_A_DIE = 8
_SUITS = {"plate": 3, "heavy": 3, "chain": 5, "medium": 5, "leather": 7, "light": 7}
_SUITS |= {"unarmo": 9, "none": 9}
_UNDER_A_DIE = re.compile(
    r"[½¼¾]|1/[2348](?![\d/])|0?\.\d+|< ?1"
    r"|(?:\d+ ?(?:[-d]|to) ?)?\d+(?:-\d)? ?(?:hp|hit p)|1?d[234]\b",
    re.I,
)
_HIT_DICE = re.compile(r"(\d{1,4})(?:d\d+)?\**(?: ?(\+|-|to|/|or|,) ?(\d{1,4})(d\d+)?)?\**")
_CLASS_LEVEL = re.compile(
    r"\b(?:ftr|fighter|f|clr|cleric|c|mu|m-u|magic-user|wizard|mage|thf|thief|t|elf|dwarf|halfling"
    r"|level|lvl|lv)\.? ?(\d{1,2})\b|\b(\d{1,2})(?:st|nd|rd|th)[ -]level",
    re.IGNORECASE,
)
_TEMPERS = re.compile(r"(?i)unreliable|unsteady|average|steady|elite|champion|fanatic|fearless")
"""The words that go with a Morale out of 20."""
_DATE = re.compile(
    r"(?i)\d{1,2}-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:-\d+)?"
    r"|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}"
)
_FAILED_FORMULA = re.compile(r"#[A-Z][A-Z/0]+[!?]?|Err:\d+")
_USUAL_PACES = (12, 30, 40, 120)
"""A walker's move, in the units of one book or another."""


class Remarks(Struct):
    """``doubts`` may be misreadings. ``notes`` tell how a ruling was applied."""

    doubts: list[str] = []
    notes: list[str] = []


def spoilt_by_a_spreadsheet(block: Block) -> list[str]:
    """It takes 1/2 and 1-4 for days of the year, and saves a failed formula as its error."""
    signs = {
        _DATE: "looks like a figure that a spreadsheet made a date",
        _FAILED_FORMULA: "is a spreadsheet's error, and not a figure",
    }
    return [
        f"{field} {doubt}"
        for field in block.fields
        for sign, doubt in signs.items()
        if sign.fullmatch(field.value)
    ]


def hit_dice(block: Block, remarks: Remarks) -> int | None:
    field = block.field(Stat.HD)
    if field is None:
        return _from_level(block, remarks)
    if (points := re.match(r"(?i)(\d+) ?(?:hp|hit p)", field.value)) and int(points[1]) > _A_DIE:
        remarks.doubts.append(f"it has only {points[1]} hit points, from which its HD are reckoned")
        return min(MOST_HD, round(2 * int(points[1]) / (_A_DIE + 1)))
    if _UNDER_A_DIE.match(field.value):
        return 0
    if (match := _HIT_DICE.match(field.value)) is None:
        return _from_level(block, remarks)
    hd, rest = int(match[1]), field.value[match.end() :]
    if match[2] in ("to", "/", "or", ",") or (match[2] == "-" and int(match[3]) > hd):
        remarks.notes.append(f"HD {field.value} is a range, and the least is used")
    elif re.match(r" [\d½]", rest):
        remarks.doubts.append(f"HD {field.value} looks like several monsters; the first is used")
    if hd > MOST_HD:
        remarks.notes.append(f"HD {hd} is cut to {MOST_HD}")
    return min(hd, MOST_HD)


def _from_level(block: Block, remarks: Remarks) -> int | None:
    given = re.match(r"\d{1,2}", block.text(Stat.LEVEL))
    classed = _CLASS_LEVEL.search(f"{block.name} {block.text(Stat.HD)}")
    classed = classed or CLASS_IN_BRACKETS.search(block.name)
    if level := given[0] if given else classed and classed[classed.lastindex or 0]:
        remarks.notes.append(f"its level, {level}, stands for its HD")
        return min(int(level), MOST_HD)
    if dice := re.search(r"\((\d{1,2})d\d", block.text(Stat.HP)):
        remarks.doubts.append(
            f"it has no HD, so the {dice[1]} dice of its hit points stand for them"
        )
        return min(int(dice[1]), MOST_HD)
    return None


def ascends(blocks: list[Block]) -> bool | None:
    """Whether a book's bare ACs go up with the armour. A book has one kind."""
    bare = (re.match(r"(-?\d{1,2})(?! ?[\d\[(/])", block.text(Stat.AC)) for block in blocks)
    high = [int(match[1]) >= 10 for match in bare if match]
    return 2 * sum(high) > len(high) if len(high) > 2 else None


def armor(block: Block, remarks: Remarks, *, ascending: bool | None) -> int:
    field = block.field(Stat.AC)
    value = field.value if field else ""
    match = re.search(r"(?<![\w+])(-?\d{1,2})(?!\d)(?: ?[\[(/] ?(-?\d{1,2})\b)?", value)
    if not (field and match):
        suit = next((suit for suit in _SUITS if suit in value.lower()), None)
        points = osr.armor(_SUITS[suit], ascending=False) if suit else 0
        said = remarks.notes if suit else remarks.doubts
        said.append(f"there is no figure for its AC, so it has Armor {points}")
        return points
    ac, label = int(match[1]), field.label.lower()
    if block.field(Stat.SKILL):
        return max(0, ac)
    if match[2] and ("[" in match[0] or ac + int(match[2]) in (19, 20)):
        return osr.armor(min(ac, int(match[2])), ascending=False)
    if label.startswith(("aac", "asc", "dac", "desc")):
        return osr.armor(ac, ascending=label[0] == "a")
    if ascending is False and ac > 10:
        remarks.doubts.append(f"AC {ac} is read as ascending, though most of the book's descend")
    return osr.armor(ac, ascending=ascending or ac >= 10)


def morale(block: Block, remarks: Remarks, *, expected: bool) -> int | None:
    """It is ``expected`` in a book where most monsters have one."""
    value = block.text(Stat.MORALE)
    if (match := re.search(r"(?<![\d+/-])[1-9]\d{0,2}", value)) is None:
        fearless = re.match(r"(?i)n/?a\b|none|nil|never|fearless|[-∞]", value)
        said = remarks.doubts if (expected or value) and not fearless else remarks.notes
        said.append("it has no figure for Morale, so it never breaks")
        return None
    given = int(match[0])
    scale = (
        100 if given > 20 or "%" in value else 20 if given > 12 or _TEMPERS.search(value) else 12
    )
    result = max(2, min(12, round(given * 12 / scale)))
    if scale != 12:
        remarks.notes.append(f"Morale {given} is taken as out of {scale}, which is {result} of 12")
    return result


def largest_group(block: Block) -> int:
    """No more than a room here will hold."""
    match = re.search(
        r"(\d{0,2})d(\d{1,3})|\d{1,3} ?- ?(\d{1,3})|(\d{1,3})", block.text(Stat.GROUP)
    )
    if match is None:
        return 1
    most = int(match[1] or 1) * int(match[2]) if match[2] else int(match[3] or match[4])
    return min(most, _LARGEST_GROUP)


def usual_pace(blocks: list[Block]) -> int | None:
    """What this book counts as a walk, if it has enough monsters to tell."""
    paces = [pace for block in blocks if (pace := _walking_pace(block))]
    if len(paces) < 8:
        return None
    middle = median(paces)
    return min(_USUAL_PACES, key=lambda usual: max(usual / middle, middle / usual))


def speed(block: Block, usual: int | None) -> Speed:
    pace, move = _walking_pace(block), block.text(Stat.MOVE)
    if not pace:
        word = re.match(r"(?i)(?:very )?(slow|fast)", move)
        slow_flier = word and word[1].lower() == "slow" and flies(block)
        return Speed(word[1].lower()) if word and not slow_flier else Speed.NORMAL
    if usual is None:
        in_brackets = re.search(r"\((\d{1,3})", move)
        by_the_turn = pace >= 90 or (in_brackets and 3 * int(in_brackets[1]) == pace)
        usual = 120 if by_the_turn else pace if re.search(r"'|ft|feet", move) else 12
    if pace <= usual / 2 and not flies(block):
        return Speed.SLOW
    return Speed.FAST if pace >= usual * 1.5 else Speed.NORMAL


def flies(block: Block) -> bool:
    return bool(re.search(r"(?i)\bfl(?:y|ying|ight|\b)", block.text(Stat.MOVE)))


def _walking_pace(block: Block) -> int:
    """An armoured figure with an unarmoured one after it is only the weight of the armour."""
    move = block.text(Stat.MOVE)
    match = re.search(r"(?i)unarmou?red (\d{1,3})", move) or re.search(r"(\d{1,3})", move)
    return int(match[1]) if match else 0
