"""The kinds of value that definitions hold. ``convert`` reads these annotations."""

from typing import Annotated

from msgspec import Meta

from game.rules.dice import Dice

DISPLAY = "display"
"""Marks a value that is only ever shown. It is no part of what identifies content."""

Color = Annotated[int, Meta(extra={"read": "color"}), DISPLAY]
Glyph = Annotated[str, Meta(extra={"read": "glyph"}), DISPLAY]
Sign = Annotated[str, Meta(extra={"read": "glyph"})]
"""A glyph of a pattern, which is never shown."""
Name = Annotated[str, Meta(min_length=1, max_length=40), DISPLAY]
Prose = Annotated[str, Meta(max_length=600), DISPLAY]
Paragraphs = Annotated[str, Meta(extra={"read": "paragraphs"}), DISPLAY]
"""Longer prose, in which a blank line is kept."""
Tag = Annotated[str, Meta(min_length=1, max_length=40)]
Word = Annotated[str, Meta(extra={"read": "word"})]
"""A creature's tag, in any case, as an id is."""

DamageType = Word
"""Only ``FIRE`` has a rule of its own."""

FIRE = "fire"
LocalId = Annotated[str, Meta(max_length=40)]

Small = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Gold = Annotated[int, Meta(ge=0, le=1_000_000)]
Modifier = Annotated[int, Meta(ge=-10, le=10)]
Tiles = Annotated[int, Meta(ge=0, le=20)]
Depths = Annotated[tuple[Positive, Positive], Meta(extra={"read": "span"})]

Drawing = Annotated[tuple[str, ...], Meta(extra={"read": "drawing"})]


# Dice, by the most that they may come to.
Few = Annotated[Dice, Meta(extra={"read": "dice", "most": 20})]
Some = Annotated[Dice, Meta(extra={"read": "dice", "most": 200})]
Many = Annotated[Dice, Meta(extra={"read": "dice", "most": 2000})]
Fortune = Annotated[Dice, Meta(extra={"read": "dice", "most": 100_000})]

MoveId = Annotated[str, Meta(extra={"refers": "move"})]
CompanyId = Annotated[str, Meta(extra={"refers": "company"})]
ConditionId = Annotated[str, Meta(extra={"refers": "condition"})]
FactionId = Annotated[str, Meta(extra={"refers": "faction"})]
ItemId = Annotated[str, Meta(extra={"refers": "item"})]
ModeId = Annotated[str, Meta(extra={"refers": "mode"})]
MonsterId = Annotated[str, Meta(extra={"refers": "monster"})]
RegionId = Annotated[str, Meta(extra={"refers": "region"})]
SceneId = Annotated[str, Meta(extra={"refers": "scene"})]
SituationId = Annotated[str, Meta(extra={"refers": "situation"})]
SpellId = Annotated[str, Meta(extra={"refers": "spell"})]
StoryId = Annotated[str, Meta(extra={"refers": "story"})]
TerrainId = Annotated[str, Meta(extra={"refers": "terrain"})]
TreasureId = Annotated[str, Meta(extra={"refers": "treasure"})]
VaultId = Annotated[str, Meta(extra={"refers": "vault"})]
VillageId = Annotated[str, Meta(extra={"refers": "village"})]
