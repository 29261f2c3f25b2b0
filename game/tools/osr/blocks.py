"""A stat block, as every reader gives it, and the labels that its fields go by."""

import html
import re
import unicodedata
from enum import StrEnum

from msgspec import Struct


class Stat(StrEnum):
    NAME = "name"
    SKILL = "skill"
    AC = "ac"
    HD = "hd"
    HP = "hp"
    LEVEL = "level"
    MORALE = "morale"
    ATTACKS = "attacks"
    DAMAGE = "damage"
    GROUP = "group"
    MOVE = "move"
    SPECIAL = "special"
    OTHER = "other"


VITAL = (Stat.AC, Stat.HD, Stat.HP, Stat.SKILL, Stat.LEVEL)
"""A block that is written on one line begins with one of these."""

LABELS = {
    Stat.NAME: r"(?:monster |creature )?name|monster|creature",
    Stat.SKILL: r"skill|abilit[àa]",
    Stat.AC: r"(?:ascending |descending )?armou?r(?: class)?|a?ac|dac"
    r"|(?:classe (?:d')?)?armatura|ca",
    Stat.HD: r"hit dice|hit die|hd|dadi vita|dv",
    Stat.HP: r"hit points|hp|punti ferita|pf",
    Stat.LEVEL: r"level|lvl|lv|livello",
    Stat.MORALE: r"morale?|ml|mor",
    Stat.DAMAGE: r"damage ?/ ?attack|damage|dmg|dann[oi]|dam|d",
    Stat.ATTACKS: r"(?:no\.?(?: of)?|num(?:ber)?(?: of)?|#|melee|ranged|missile) attacks?"
    r"|attacc(?:hi|o)|attacks?(?:\(s\))?|atks?|atts?|# ?att?|at",
    Stat.GROUP: r"(?:no\.?|number|#) (?:appearing|enc(?:ountered)?|app)|na|nbr",
    Stat.MOVE: r"movimento|move(?:ment)?(?: rate)?|mv|speed",
    Stat.SPECIAL: r"special(?: attacks?| defen[cs]es?| abilities| qualities)?|sa|sd|sp",
    Stat.OTHER: r"thac0|thaco|to hit|attack bonus|ab|bab|saving throws?|saves?(?: as)?|sv|alignment"
    r"|al|(?:cl|hde|(?:challenge )?level) ?/ ?x\.?p\.?(?: value)?|xp(?: value)?|challenge"
    r"|treasure(?: type)?|tt|hoard class|hc|size|sz|frequency|intelligence|% in lair"
    r"|lair probability|magic resistance|mr|climate/terrain|organization|activity cycle|diet"
    r"|senses|lair chance|loot|experience|tiri salvezza|ts|allineamento|px|tesoro",
}
"""Patterns, in which any space may be left out, as it is in the keys of a JSON file."""

ANY_LABEL = "|".join(
    f"(?P<{stat}>{re.sub(r' (?![?])', '[ _]?', pattern)})" for stat, pattern in LABELS.items()
)
_WHOLE_LABEL = re.compile(ANY_LABEL, re.IGNORECASE)
_HTML_STYLE = re.compile(r"(?i)</?(?:[biu]|em|strong|span)(?: [^<>]{0,200})?>")
_PLAINER = str.maketrans("−–—×⁄’′″", "---x/''\"")


class Field(Struct, frozen=True):
    stat: Stat
    label: str
    value: str

    def __str__(self) -> str:
        return f"{self.label} {self.value}"


class Block(Struct):
    """One monster's part of the file. Nothing in it belongs to another."""

    name: str
    line: int
    fields: list[Field]
    prose: list[str] = []
    """What is said of it before and after its figures."""
    family: list[str] = []
    """What is said under a heading that it shares with others."""
    doubts: list[str] = []
    in_columns: bool = False
    """Whether it shares its prose with others."""
    passed_over: str = ""
    """The line, if it has figures but could not be read as a block."""

    def field(self, stat: Stat) -> Field | None:
        """The first that is filled in."""
        return next((f for f in self.fields if f.stat is stat and re.search(r"\w", f.value)), None)

    def text(self, *stats: Stat) -> str:
        return ", ".join(field.value for field in self.fields if field.stat in stats)


def stat_named(label: str) -> Stat | None:
    """For a table's heading, or a key such as ``hit_dice``."""
    match = _WHOLE_LABEL.fullmatch(" ".join(re.sub(r"[_:-]", " ", label).split()).rstrip("."))
    return Stat(match.lastgroup or "") if match else None


def plain(text: str) -> str:
    """On one line, with the dashes and signs of typesetting made ordinary, and no HTML styles."""
    text = html.unescape(re.sub(r"(?i)<br ?/?>", " ", _HTML_STYLE.sub("", text)))
    text = re.sub(r"[\xad\u200b-\u200f\ufeff]", "", text).translate(_PLAINER)
    # The ligatures of a PDF come apart. A fraction must not, since 1½ is not 11/2.
    text = re.sub(r"[^¼-¾]+", lambda part: unicodedata.normalize("NFKC", part[0]), text)
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
