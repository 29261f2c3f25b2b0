"""Stat blocks into a pack, with a word on whichever may have been misread."""

import re
import unicodedata
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.packs.definitions import Species
from game.packs.load import load_packs
from game.packs.reading.convert import Converter
from game.rules import osr
from game.rules.dice import Dice
from game.rules.npcs import MOST_SKILL, Speed
from game.tools.authoring import toml_text
from game.tools.authoring.monster_danger import deepest_floor, suitable_depth, threat, worst_threat
from game.tools.osr import figures, names
from game.tools.osr.attacks import attacks
from game.tools.osr.blocks import Block, Stat
from game.tools.osr.figures import Remarks
from game.tools.osr.reading import blocks_of
from game.tools.osr.specials import specials

_LONGEST_NAME, _LONGEST_DESCRIPTION = 40, 300
_FLOORS_EACH = 3
_CROWDING = 1.5
"""Times the threat of the core pack's worst group on its first floor."""
_HEADING = """\
# Made by `deepwick pack import-osr`. Under each monster is what its book says of it.
# Look for CHECK, which marks whatever may have been misread.

[pack]
name = "Old-school monsters"
"""


class Doubt(Struct, frozen=True):
    line: int
    message: str


class Import(Struct):
    pack: str = ""
    """It is empty if there was no monster."""
    monsters: int = 0
    skipped: list[Doubt] = []
    doubtful: list[Doubt] = []
    too_deadly: int = 0
    """How many have no depth, and so will turn up only where an author puts them."""


class _Book(Struct):
    """What is usual among all the file's monsters."""

    pace: int | None
    has_morale: bool
    ascending: bool | None
    """Its kind of AC, if it has enough monsters to tell."""


def import_osr(text: str) -> Import:
    """Raises ``UnreadableError`` for JSON or CSV that is broken."""
    result, parts, blocks = Import(), [_HEADING], blocks_of(text)
    with_morale = sum(bool(block.field(Stat.MORALE)) for block in blocks)
    book = _Book(figures.usual_pace(blocks), 2 * with_morale > len(blocks), figures.ascends(blocks))
    taken = set(load_packs().monsters)
    for block in blocks:
        called, remarks = block.name or "a block with no name", Remarks(_doubts(block))
        if (hd := figures.hit_dice(block, remarks)) is None:
            result.skipped.append(Doubt(block.line, f"{called}: skipped: {_why_not(block)}"))
            lines = toml_text.comment([f"CHECK: {result.skipped[-1].message}"])
        else:
            keys = _monster(block, hd, book, remarks)
            lines = toml_text.entry(
                "monster", _fresh_id(_for_an_id(block.name, keys), taken), keys, tall=["abilities"]
            )
            lines += toml_text.comment(f"CHECK: {doubt}." for doubt in remarks.doubts)
            lines += toml_text.comment(f"Note: {note}." for note in remarks.notes)
            result.monsters += 1
            result.too_deadly += "depth" not in keys
            if remarks.doubts:
                result.doubtful.append(Doubt(block.line, f"{called}: {'; '.join(remarks.doubts)}"))
        source = f"{called}, line {block.line}: {'; '.join(map(str, block.fields))}"
        parts.append("\n".join([*lines, *toml_text.comment([source, *block.prose]), ""]))
    result.pack = "\n".join(parts) if result.monsters else ""
    return result


def _doubts(block: Block) -> list[str]:
    return [*block.doubts, *figures.spoilt_by_a_spreadsheet(block)]


def _why_not(block: Block) -> str:
    if block.passed_over:
        return f"its figures are not laid out as a block: {block.passed_over[:60]}"
    if re.search(r"\d ?(?:STR|DEX|WIL)\b|(?:STR|WIL) ?\d", " ".join(map(str, block.fields))):
        return "blocks from Cairn and Into the Odd have no Hit Dice to convert; write it by hand"
    return "it has no Hit Dice or level that can be read"


def _monster(block: Block, hd: int, book: _Book, remarks: Remarks) -> dict[str, Any]:
    person = "," in block.name and names.is_a_person(block.name)
    name = names.of_a_person(block.name) if person else names.in_play(block.name)
    if not name or len(name) > _LONGEST_NAME:
        remarks.doubts.append("it has no short name of its own")
    name = name[:_LONGEST_NAME].strip() or f"monster of line {block.line}"
    initial = next((c for c in names.in_play(block.name.split(",")[0]) if "a" <= c <= "z"), "m")
    given_skill = re.match(r"\d{1,2}", block.text(Stat.SKILL))
    speed = figures.speed(block, book.pace)
    keys = {
        "name": name,
        "proper_name": person or None,
        "description": _description(block),
        "glyph": initial.upper() if hd > 4 else initial,
        "skill": min(MOST_SKILL, int(given_skill[0])) if given_skill else osr.skill(hd),
        "hd": hd,
        "armor": figures.armor(block, remarks, ascending=book.ascending),
        "morale": figures.morale(block, remarks, expected=book.has_morale),
        "speed": None if speed is Speed.NORMAL else speed.value,
        "attacks": attacks(block, remarks),
    }
    keys = {key: value for key, value in keys.items() if value not in (None, "")}
    keys |= specials(block, name, hd)
    if block.in_columns and "abilities" in keys:
        remarks.notes.append("its powers are from prose that it shares, and may be another's")
    _place(keys, figures.largest_group(block), remarks)
    return keys


def _description(block: Block) -> str:
    """The first sentences of its prose, but not of a list of powers."""
    prose = next((text for text in block.prose if not re.match(r"[^.]{1,30}:", text)), "")
    sentences = re.match(rf".{{15,{_LONGEST_DESCRIPTION}}}[.!?](?= |$)", prose)
    return sentences[0] if sentences else ""


def _place(keys: dict[str, Any], largest_group: int, remarks: Remarks) -> None:
    """Its floors suit one of it, and it comes in as great numbers as the first of them can bear."""
    core = load_packs()
    alone = Converter({"condition": core.conditions}).entry(keys | {"id": "new"}, Species)
    if (depth := suitable_depth(core, alone)) is None:
        remarks.notes.append("it is too deadly for any floor, so it has no depth; give it a lair")
        return
    keys["depth"] = [depth, min(depth + _FLOORS_EACH - 1, deepest_floor())]
    for most in range(2, largest_group + 1):
        group = replace(alone, group=Dice.parse(f"1d{most}"))
        if threat(core, group) <= _CROWDING * worst_threat(depth):
            keys["group"] = f"1d{most}"


def _for_an_id(name: str, keys: dict[str, Any]) -> str:
    return str(keys["name"]) if keys.get("proper_name") else name


def _fresh_id(name: str, taken: set[str]) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.lower()))
    first = fresh = (
        re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", bare))[:60].strip("-") or "monster"
    )
    count = 1
    while fresh in taken:
        count += 1
        fresh = f"{first}-{count}"
    taken.add(fresh)
    return fresh
