"""The common special powers of old-school monsters, as abilities and traits.

A power is taken from a block's figures if it is named there, but from prose only on words that
leave little doubt, since prose also tells what a monster is proof against or is mistaken for.
"""

import re
from typing import Any

from game.packs.definitions import Nature
from game.rules import osr
from game.tools.osr import attacks, figures
from game.tools.osr.blocks import Block, Stat

_DENIED = re.compile(
    r"(?i)\b(?:immun\w+|unaffected|unharmed|not|no|cannot|never|neither|unlike|resist\w*|mistaken"
    r"|turn(?:ing)?|neutrali[sz]e|cure|destroy|track|except|few)\b[^.;:]*"
)
"""From one of these words to the end of its clause, the text is not about the monster's powers."""

_POISON = (
    r"poison|venom",
    r"(?:poison|venom)(?:ous)?(?::| bite| sting| fangs)|\bare (?:poison|venom)ous",
)
_PARALYSIS = r"paraly[sz]", r"paraly\w+(?: touch| venom| poison)?:|or (?:be|become) paraly"
_DRAIN = (
    r"(?<!blood )drain(?!s? blood)",
    r"(?:energy|level|strength) drain|drains? \w+ (?:life |energy )*levels?",
)
_REGROWTH = r"regenerat", r"\bregenerat(?:es?\b|ion)"
_BREATH = (
    r"\bbreath\b",
    r"breath(?: weapon)?(?: \([^)]*\))?:|\bbreathes? (?:a )?(?:fire|flame|cone|cloud)",
)
_UNDEAD = (
    r"\bundead\b",
    r"(?:^|[.,] )undead[.:,]"
    r"|\b(?:are|is|like (?:all|other)|as (?:with )?(?:all|other)) (?:\w+,? ){0,3}undead\b",
)
_UNDEAD_NAMES = (
    r"skeleton|zombie|ghoul|ghast|wight|wraith|spect(?:er|re)|mummy|\blich\b|vampire$|ghost$"
)
_NEEDS_SILVER = re.compile(
    r"(?i)only (?:be )?(?:\w+ ){1,3}(?:by|with) (?:\w+ )?(?:silver|magic)"
    r"|only (?:silver|magic)\w* (?:\w+ ){0,3}weapons"
    r"|(?:hit|harmed|damaged) only by (?:silver|magic)|mundane damage immunity"
    r"|immune(?: to|:) (?:normal|non-?magical|mundane) (?:weapons|attacks)"
)
_FOLK = re.compile(
    r"(?i)\b(?:humanoids?|demihumans?|(?:are|of) (?:\w+ )?(?:humans|men|people)"
    r"|NPC|tribes?)\b"
)
_MINDLESS = re.compile(
    r"elemental|golem|ooze|slime|pudding|jelly|mou?ld|statue|skeleton|zombie|cube|fungus"
)
_BREATHS = {"fire": "fire|flam", "cold": "cold|frost|ice", "acid": "acid", "poison": "gas|poison"}
_BREATHS |= {"lightning": "lightning"}


def specials(block: Block, name: str, hd: int) -> dict[str, Any]:
    """The keys of a monster that its powers give it."""

    def has(patterns: tuple[str, str]) -> bool:
        said = _DENIED.sub("", block.text(Stat.ATTACKS, Stat.DAMAGE, Stat.SPECIAL, Stat.HP))
        prose = (_DENIED.sub("", paragraph) for paragraph in block.prose)
        return bool(re.search(patterns[0], said, re.I)) or any(
            re.search(patterns[1], paragraph, re.I) for paragraph in prose
        )

    on_a_hit = [
        (_POISON, "venom", {"do": "condition", "condition": "poisoned", "rounds": 3}),
        (_PARALYSIS, "paralysis", {"do": "condition", "condition": "paralysed", "rounds": "1d3"}),
        (_DRAIN, "draining touch", {"do": "drain", "attribute": "STR"}),
    ]
    abilities = [
        {"name": called, "on": "hit", "save": "STR", "effects": [effect]}
        for patterns, called, effect in on_a_hit
        if has(patterns)
    ]
    abilities += [_breath(block, name, hd)] if has(_BREATH) else []
    traits = {
        "regrowing": has(_REGROWTH),
        "winged": figures.flies(block),
        "unearthly": _needs_silver(block),
    }
    keys: dict[str, Any] = {"nature": _nature(block, name).value}
    keys["opens_doors"] = keys["nature"] == Nature.FOLK
    if has(_UNDEAD) or re.search(_UNDEAD_NAMES, name):
        keys |= {"tags": ["undead"], "immune": ["poison", "sleep"], "dark_vision": True}
    keys |= {"traits": [trait for trait in traits if traits[trait]], "abilities": abilities}
    return {key: value for key, value in keys.items() if value}


def _needs_silver(block: Block) -> bool:
    text = " ".join([block.text(Stat.AC, Stat.SPECIAL, Stat.HP), *block.prose, *block.family])
    return bool(re.search(r"\([sm]\)|[†‡]", block.text(Stat.AC)) or _NEEDS_SILVER.search(text))


def _nature(block: Block, name: str) -> Nature:
    if _MINDLESS.search(name):
        return Nature.MINDLESS
    armed = re.search(
        r"(?i)weapon|sword|spear|mace|axe|bow|dagger|club|halberd",
        block.text(Stat.ATTACKS, Stat.DAMAGE),
    )
    opening = _DENIED.sub("", " ".join(block.prose).partition(". ")[0])
    prey = re.search(r"(?i)(?:on|eat|hunt|attack|of)s? (?:\w+ )?humanoids", opening)
    talks = _FOLK.search(opening) and not (prey or re.search(_UNDEAD_NAMES, name))
    return Nature.FOLK if armed or talks or block.field(Stat.LEVEL) else Nature.BEAST


def _breath(block: Block, name: str, hd: int) -> dict[str, Any]:
    """With no figure of its own, it deals what a d6 for each Hit Die would."""
    said = ". ".join([block.text(Stat.ATTACKS, Stat.DAMAGE, Stat.SPECIAL), *block.prose]).lower()
    about = " ".join([*(part for part in said.split(". ") if "breath" in part), name])
    places = {
        kind: m.start()
        for kind, words in _BREATHS.items()
        if (m := re.search(rf"\b(?:{words})", about))
    }
    damage = {"do": "damage", "amount": attacks.breath_damage(block) or osr.damage(6 * max(1, hd))}
    damage |= {"type": min(places, key=places.__getitem__)} if places else {}
    return {
        "name": "breath",
        "on": "action",
        "shape": "cone",
        "range": 4,
        "recharge": 4,
        "windup": True,
        "warning": "{user} draws a long breath.",
        "save": "DEX",
        "half": True,
        "effects": [damage],
    }
