"""Reading a block's attacks: its best blow, its best missile, and its breath."""

import re
from typing import Any

from msgspec import Struct

from game.rules import osr
from game.tools.osr.blocks import Block, Stat
from game.tools.osr.figures import Remarks

_USUAL_WEAPON = 6
_ROLL = re.compile(
    r"(?<![\w.])(\d{0,3}) ?d(\d{1,3})(?: ?([+-]) ?(\d{1,3})(?!\d| ?d\d))?"
    r"(?: ?x ?(\d{1,2})\b(?! ?[a-z]))?"
    r"|(?<![\w.+-])\d{1,3} ?- ?(\d{1,3})\b(?! on)",
    re.IGNORECASE,
)
_FLAT = re.compile(
    r"(?i)(?:^|[(/]|\b(?:or|and) )(\d{1,2})(?: ?(?:dmg|damage|hp|points?|pts?)\b|[)/]|$| \+)"
)
_DURF = re.compile(r"(?i)([^\W\d][\w' -]*?) ?\(?(\d{1,2}) ?(?:dmg|damage|dann[oi])\b([^),;]*)")
_SEPARATOR = re.compile(
    r"[,;/]|\b(?:or|and)\b|(?<=[a-z)] )\+(?= ?\d+ ?x? [a-z]{3})|\+(?=[a-z ]*breath)"
    r"|(?<=\)) (?=(?-i:[A-Z])|\d+ ?x? [a-z])",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"\b(?:x|by|per|each|plus|all|see|below|special|att|to|hit|melee|points?|of|damage|round|hp|or"
    r"|poison|paralysis|disease|with|up|none|as|spell)\b"
)
_SHOT = re.compile(r"bow|sling|arrow|blowgun|blowpipe|pistol|musket|bolt|ranged|missile|spit|spike")
_THROWN = re.compile(r"throw|hurl|javelin|dart|rock|boulder")
_BREATH = re.compile(r"(?i)\bbreath\b")


class WrittenAttack(Struct):
    name: str
    most: int
    """The most that it deals in its own game. 0 if no figure was given."""


def attacks(block: Block, remarks: Remarks) -> list[dict[str, Any]]:
    """As a pack writes them, the hardest first."""
    if block.field(Stat.SKILL):
        return _as_written(block, remarks)
    listed = [attack for attack in _listed(block) if not _BREATH.search(attack.name)]
    dealt = [attack for attack in listed if attack.most]
    if not dealt:
        armed = re.search(r"(?i)weapon", block.text(Stat.ATTACKS, Stat.DAMAGE))
        said = remarks.notes if armed else remarks.doubts
        said.append("there is no figure for its damage, so 1d6 stands for it")
        dealt = [WrittenAttack(listed[0].name if listed else "", _USUAL_WEAPON)]
    best: dict[bool, WrittenAttack] = {}
    for attack in sorted(dealt, key=lambda attack: -attack.most):
        best.setdefault(bool(_range(attack.name)), attack)
    return [_written(attack.name, osr.damage(attack.most)) for attack in best.values()]


def breath_damage(block: Block) -> int | None:
    dealt = [a.most for a in _listed(block) if a.most and _BREATH.search(a.name)]
    told = (re.search(r"(?i)\bbreath[^.:]*:([^.]*)", paragraph) for paragraph in block.prose)
    dealt = dealt or [most for match in told if match and (most := _most(match[1], flat=False))]
    return osr.damage(max(dealt)) if dealt else None


def _as_written(block: Block, remarks: Remarks) -> list[dict[str, Any]]:
    """DURF's own figures need no converting."""
    text = ", ".join(
        [block.text(Stat.MORALE, Stat.ATTACKS, Stat.DAMAGE, Stat.SPECIAL), *block.prose]
    )
    found = [
        _written(_name(name), max(1, int(damage)), ranged=bool(_SHOT.search(rest.lower())))
        for name, damage, rest in _DURF.findall(text)
    ]
    if not found and (figure := re.search(r"\d{1,2}", block.text(Stat.DAMAGE))):
        found = [_written("", max(1, int(figure[0])))]
    if not found:
        remarks.doubts.append("there is no attack such as `Bite (3 dmg)`, so it has a blow of 3")
    return found[:4] or [_written("", 3)]


def _written(name: str, damage: int, *, ranged: bool = False) -> dict[str, Any]:
    attack: dict[str, Any] = {"name": name[:40].strip() or "blow", "damage": damage}
    if reach := _range(name) or (ranged and _range("ranged")):
        attack["range"] = reach
    if re.search("crossbow|pistol|musket", name):
        attack["reload"] = True
    return attack


def _range(name: str) -> int:
    return 4 if _THROWN.search(name) else 6 if _SHOT.search(name) and "elbow" not in name else 0


def _listed(block: Block) -> list[WrittenAttack]:
    """Figures in the list of attacks, or in a list of damage that is named or in the same order."""
    variants = bool(re.match(r"\d+\** ?/ ?\d+\** ?/", block.text(Stat.HD)))
    own = []
    for field in block.fields:
        shot = field.stat is Stat.ATTACKS and re.match("(?i)ranged|missile", field.label)
        for part in _parts(field.value) if field.stat is Stat.ATTACKS else ():
            name = _name(part)
            name = f"ranged {name}" if shot and not _range(name) else name
            own.append(
                WrittenAttack(
                    name, _most(part.split("/")[0] if variants else part, flat="(" in part)
                )
            )
    parts = _parts(block.text(Stat.DAMAGE))[: 1 if variants else None]
    dealt = [WrittenAttack(_name(part), _most(part, flat=True)) for part in parts]
    names = _one_for_each(block, own, len(dealt))
    for attack, name in zip(dealt, names, strict=True):
        attack.name = attack.name if attack.name and not _range(name) else name
    return [*dealt, *own] if any(attack.most for attack in dealt) else own


def _one_for_each(block: Block, attacks: list[WrittenAttack], count: int) -> list[str]:
    """ "2 claws, 1 bite" names three figures as well as two."""
    names = [attack.name for attack in attacks]
    parts = _parts(block.text(Stat.ATTACKS))
    times = [int(n[0]) if (n := re.match(r"[1-9](?![\dd])", part)) else 1 for part in parts]
    if len(names) != count and len(names) == len(times) and sum(times) == count:
        return [name for name, n in zip(names, times, strict=True) for _ in range(n)]
    return names if len(names) == count else [names[0] if names else ""] * count


def _parts(text: str) -> list[str]:
    """Split at what separates attacks, but not within round brackets."""
    text = re.sub(r"[\[\]]", "", text)
    masked = re.sub(r"\([^()]*\)", lambda match: ")".rjust(len(match[0]), "_"), text)
    cuts = [0, *(n for match in _SEPARATOR.finditer(masked) for n in match.span()), len(text)]
    parts = (text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part for part in parts if re.search(r"\w", part)]


def _most(text: str, *, flat: bool) -> int:
    """Rolls for how long or how many, such as "1d4 turns", are not damage."""
    rolls = [
        roll
        for roll in _ROLL.finditer(text)
        if not re.match(r"(?i) ?(?:turns|rounds|days|hours|levels?|x|')\b", text[roll.end() :])
        if not roll[6] or flat
    ]
    flats = _FLAT.findall(text) if flat and not rolls else []
    return max([*map(_maximum, rolls), *map(int, flats)], default=0)


def _maximum(roll: re.Match[str]) -> int:
    if roll[6]:
        return int(roll[6])
    most = int(roll[1] or 1) * int(roll[2]) + int(f"{roll[3] or '+'}{roll[4] or 0}")
    return max(1, most) * int(roll[5] or 1)


def _name(part: str) -> str:
    words = re.sub(r"\(.*\)?|\d*d\d+|[^\w' ]|\d", " ", part.lower())
    return " ".join(_NOT_A_NAME.sub(" ", words).split()[:3])
