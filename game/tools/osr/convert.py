"""Stat blocks into monsters, with a note of whatever was guessed or left behind."""

import re
import unicodedata
from itertools import takewhile
from typing import Any

import tomli_w

from game.packs.definitions import MonsterAttack, Species
from game.packs.load import load_packs
from game.rules import osr
from game.rules.dice import Dice
from game.tools.osr.blocks import Block, Field, blocks
from game.tools.pack_warnings import FAR_TOO_DEADLY, fitting_depth

Note = tuple[int, str]
"""A line of the text, and what there is to say about it."""

_MOST_HD, _LARGEST_GROUP, _LONGEST_NAME, _LONGEST_PROSE = 30, 4, 40, 600
_USUAL_WEAPON = 6
_SUITS = {"plate": 3, "chain": 5, "leather": 7, "unarmo": 9, "none": 9}
_ROLL = re.compile(
    r"(?<![\w.])(?:(\d{0,3})\s*d(\d{1,3})(?:\s*([+-])\s*(\d{1,3})(?!\d|\s*d\d))?|(\d{1,3})-(\d{1,3}))",
    re.IGNORECASE,
)


def import_osr(text: str) -> tuple[str, list[Note]]:
    """The pack, which is empty if there was no monster, and the notes in order of line."""
    entries: dict[str, str] = {}
    notes: list[Note] = []
    for block in blocks(text):
        monster = _Monster(block)
        if monster.convert():
            name = monster.choose_id(entries)
            entries[name] = _written(name, monster.keys)
        notes += monster.notes
    heading = '[pack]\nname = "Old-school monsters"\n'
    return "\n".join([heading, *entries.values()]) if entries else "", sorted(
        notes, key=lambda n: n[0]
    )


def _written(name: str, keys: dict[str, Any]) -> str:
    """Short lists go on one line, as an author would write them."""

    def pair(key: str, value: Any) -> str:
        return tomli_w.dumps({key: value}).strip()

    [attack], rest = (
        keys["attacks"],
        {k: v for k, v in keys.items() if k not in ("attacks", "depth")},
    )
    lines = [tomli_w.dumps({"monster": {name: rest}}).strip()]
    lines += [f"depth = {keys['depth']}"] if "depth" in keys else []
    inline = ", ".join(pair(*item) for item in attack.items())
    return "\n".join([*lines, f"attacks = [{{ {inline} }}]", ""])


class _Monster:
    def __init__(self, block: Block) -> None:
        self._block = block
        self._name = block.name or f"monster of line {block.line}"
        self._used: list[Field] = []
        self.keys: dict[str, Any] = {}
        self.notes: list[Note] = []

    def convert(self) -> bool:
        if (hd := self._hit_dice()) is None:
            self._skip()
            return False
        if not self._block.name or len(self._name) > _LONGEST_NAME:
            self._note(None, "it has no short name of its own, so please give it one")
        name = self._name.lower() if self._name.isupper() else self._name
        initial = next((c for c in name if c.isascii() and c.isalpha()), "m")
        self.keys = {"name": name[:_LONGEST_NAME].strip(), "glyph": initial.lower()}
        self.keys |= {"skill": osr.skill(hd), "hd": hd, "armor": self._armor()}
        self.keys |= self._morale() | self._group() | self._description()
        self.keys["attacks"] = [self._attack()]
        self._place()
        if left := [field for field in self._block.fields if field not in self._used]:
            self._note(left[0], f"not carried over: {_quoted(left)}")
        return True

    def choose_id(self, taken: dict[str, str]) -> str:
        bare = unicodedata.normalize("NFKD", self._name.lower()).encode("ascii", "ignore").decode()
        first = name = re.sub(r"[^a-z0-9]+", "-", bare)[:60].strip("-") or "monster"
        count = 1
        while name in taken or name in load_packs().monsters:
            count += 1
            name = f"{first}-{count}"
        if name != first:
            self._note(None, f"the id `{first}` is taken, so it is `{name}`")
        return name

    def _note(self, field: Field | None, message: str) -> None:
        self.notes.append((field.line if field else self._block.line, f"{self._name}: {message}"))

    def _take(self, sort: str) -> Field | None:
        if field := self._block.field(sort):
            self._used.append(field)
        return field

    def _rest(self, field: Field, rest: str) -> None:
        if re.search(r"\w", rest):
            self._note(field, f"not carried over from {field.label}: {rest.strip(' ,;')}")

    def _skip(self) -> None:
        block = self._block
        text = _quoted([Field("text", "", block.name, 0), *block.fields])
        why = (
            "it has no Hit Dice that can be read"
            if any(f.label for f in block.fields)
            else "not a stat block"
        )
        self.notes.append((block.line, f"skipped, as {why}: {text}"))

    def _hit_dice(self) -> int | None:
        field = self._take("hd")
        if field is None:
            return None
        value = field.value
        if match := re.match(
            r"[½¼]|1/\d|0?\.\d+|<\s*1|(\d+\s*[-d]\s*)?\d+\s*(hp|hit p\w+)|1?d[234]\b", value, re.I
        ):
            self._rest(field, value[match.end() :])
            return 0
        match = re.match(r"(\d{1,4})(?:d\d+)?\s*(?:(\+|-|to)\s*(\d+(?:d\d+)?))?\s*(\**)", value)
        if match is None:
            return None
        hd = int(match[1])
        if match[2] == "to" or (match[2] == "-" and int(match[3].split("d")[0]) > hd):
            self._note(field, f"HD {match[0].strip()} is a range, so the least is used")
        elif match[2]:
            self._note(field, f"HD {match[0].strip()} loses its modifier, and is {hd}")
        if match[4]:
            self._note(field, "the stars on its HD mark special abilities, which are not converted")
        if hd > _MOST_HD:
            self._note(field, f"HD {hd} is cut to {_MOST_HD}")
        self._rest(field, value[match.end() :])
        return min(hd, _MOST_HD)

    def _armor(self) -> int:
        field = self._take("ac")
        match = field and re.search(r"(-?\d{1,3})\s*(?:[\[/]\s*(-?\d{1,3})\s*\]?)?", field.value)
        if not (field and match):
            suit = next((s for s in _SUITS if field and s in field.value.lower()), None)
            armor = osr.armor(_SUITS[suit], ascending=False) if suit else 0
            self._note(field, f"there is no figure for its AC, so Armor {armor} is a guess")
            return armor
        self._rest(field, field.value[: match.start()] + field.value[match.end() :])
        if match[2] and "[" in match[0]:
            return osr.armor(min(int(match[1]), int(match[2])), ascending=False)
        self._rest(field, match[2] or "")
        ac, label = int(match[1]), field.label.lower()
        stated = label.startswith(("aac", "asc", "dac", "desc"))
        ascending = label[0] == "a" if stated else ac >= 10
        if not stated:
            self._note(field, f"AC {ac} is taken as {'ascending' if ascending else 'descending'}")
        return osr.armor(ac, ascending=ascending)

    def _morale(self) -> dict[str, int]:
        field = self._take("morale")
        if not (field and (match := re.search(r"\d{1,3}", field.value))):
            self._note(field, "there is no figure for its Morale, so it will never break")
            return {}
        given = int(match[0])
        morale = max(2, given if given <= 12 else round(given * 12 / (20 if given <= 20 else 100)))
        if (morale := min(12, morale)) != given:
            self._note(field, f"Morale {given} is not on 2d6, so {morale} is a guess")
        self._rest(field, field.value[: match.start()] + field.value[match.end() :])
        return {"morale": morale}

    def _group(self) -> dict[str, str]:
        field = self._block.field("group")
        if not (field and (match := _ROLL.match(field.value))):
            return {}
        self._take("group")
        self._rest(field, field.value[match.end() :])
        if 1 <= _maximum(match) <= _LARGEST_GROUP and match[2] and int(match[2]):
            return {
                "group": f"{int(match[1] or 1) or 1}d{match[2]}{match[3] or ''}{match[4] or ''}"
            }
        group = f"1d{max(1, min(_maximum(match), _LARGEST_GROUP))}"
        self._note(field, f"it comes in groups of {group}, in place of {match[0]}")
        return {"group": group}

    def _description(self) -> dict[str, str]:
        """The prose above its figures. What is below them tells of powers, and is only noted."""
        prose = list(takewhile(lambda field: not field.label, self._block.fields))
        prose = [field for field in prose if field.value[-1] in ".!?" or ":" not in field.value]
        text = " ".join(field.value for field in prose)
        if not text or len(text) > _LONGEST_PROSE:
            return {}
        self._used += prose
        return {"description": text}

    def _attack(self) -> dict[str, Any]:
        attacks, damage = self._take("attacks"), self._take("damage")
        given = [field for field in (damage, attacks) if field]
        source = given[0] if given else None
        rolls = list(_ROLL.finditer(source.value)) if source else []
        flat = (
            re.findall(
                r"(?:^|/)\s*(\d{1,3})\b" if damage else r"\((\d{1,3})\b(?!\s*[dx-])", source.value
            )
            if source
            else []
        )
        best = max(rolls, key=_maximum, default=None)
        maximum = max([*map(_maximum, rolls), *map(int, flat)], default=0)
        if not maximum:
            self._note(source, "there is no figure for its damage, so 1d6 is a guess")
        name = _attack_name(
            attacks, best if source is attacks else None, rolls.index(best) if best else 0
        )
        attack = {"name": name, "damage": osr.damage(maximum or _USUAL_WEAPON)}
        if given:
            self._note(
                source, f"one attack, damage {attack['damage']}, stands for {_quoted(given[::-1])}"
            )
        return attack

    def _place(self) -> None:
        keys, core = self.keys, load_packs()
        species = Species(
            id="",
            attacks=(MonsterAttack(**keys["attacks"][0]),),
            group=Dice.parse(keys.get("group", "1")),
            **{key: keys[key] for key in ("name", "skill", "hd", "armor")},
        )
        if depth := fitting_depth(core, species) or fitting_depth(core, species, FAR_TOO_DEADLY):
            keys["depth"] = [depth, depth + 2]
            self._note(None, f"floors {depth} to {depth + 2} are a guess from its strength")
        else:
            self._note(
                None, "it is too deadly for any floor, so it has no depth and will not turn up"
            )


def _maximum(roll: re.Match[str]) -> int:
    if roll[6]:
        return int(roll[6])
    return int(roll[1] or 1) * int(roll[2]) + int(f"{roll[3] or '+'}{roll[4] or 0}")


def _attack_name(attacks: Field | None, roll: re.Match[str] | None, place: int) -> str:
    """The words before its dice, or else those in the same place in the list of attacks."""
    text = (attacks.value[: roll.start()] if roll else attacks.value) if attacks else ""
    parts = re.split(r"[,;/]|\b(?:or|and)\b", re.sub(r"\([^)]*\)?|\[[^]]*\]", "", text))
    names = [" ".join(re.findall(r"[^\W\d_]{2,}", part)).lower() for part in parts]
    names = [name for name in names if name] or ["blow"]
    return names[-1 if roll else min(place, len(names) - 1)][:_LONGEST_NAME].strip()


def _quoted(fields: list[Field]) -> str:
    return "; ".join(filter(None, (f"{field.label} {field.value}".strip() for field in fields)))
