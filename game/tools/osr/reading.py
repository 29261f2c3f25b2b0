"""The stat blocks of a file, whichever of the known formats it is in."""

import re
from contextlib import suppress

from game.tools.osr import markdown, records, running_text
from game.tools.osr.blocks import Block

_HIT_DICE_KEY = re.compile(r"(?im)^[ -]*(?:hd|hit[ _]?dice):")


def blocks_of(text: str) -> list[Block]:
    """Raises ``UnreadableError`` for JSON or CSV that is broken."""
    text = re.sub(r"\x1b\[[\d;]*m", "", text)  # Colours, in text that was copied from a terminal.
    if records.is_json(text):
        return records.from_json(text)
    if "```" not in text and (blocks := records.from_csv(text)):
        return blocks
    if (count := len(_HIT_DICE_KEY.findall(text))) and "```" not in text:
        # A page with a field to a line can pass for YAML, in which a key that comes again is lost.
        with suppress(records.UnreadableError):
            blocks = records.from_yaml(text)
            if len(blocks) >= count and all(block.name for block in blocks):
                return blocks
    return running_text.blocks_in(markdown.lines_of(text))
