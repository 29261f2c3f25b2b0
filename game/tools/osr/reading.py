"""The stat blocks of a file, whichever of the known formats it is in."""

import re
from contextlib import suppress

from game.tools.osr import markdown, pages, records
from game.tools.osr.blocks import Block

_JSON = re.compile(r"""\s*(?:\[\s*)*\{\s*(?:"[^"\n]*"|'[^'\n]*'|\w+)\s*:""")
_HIT_DICE_KEY = re.compile(r"(?im)^[ -]*(?:hd|hit[ _]?dice):")


def blocks_of(text: str) -> list[Block]:
    """Raises ``UnreadableError`` for JSON or CSV that is broken."""
    if _JSON.match(text):
        return records.from_json(text)
    if delimiter := records.csv_delimiter(text):
        return records.from_csv(text, delimiter)
    if (count := len(_HIT_DICE_KEY.findall(text))) and "```" not in text:
        # A page with a field to a line can pass for YAML, in which a key that comes again is lost.
        with suppress(records.UnreadableError):
            blocks = records.from_yaml(text)
            if len(blocks) == count and all(block.name for block in blocks):
                return blocks
    return pages.blocks_in(markdown.lines_of(text))
