"""Flags: named counts that effects set, and how a pack asks about one."""

import re
from typing import Annotated, Self

from msgspec import Meta, Struct

MOST_FLAG = 99
NAME = r"\w[\w-]{0,39}(?:@[\w-]+)?"
TEST = re.compile(
    rf"(?P<negated>not\s+)?(?P<flag>{NAME})(?:\s*(?P<sign>[<>=]=?)\s*(?P<count>[0-9]{{1,2}}))?"
)


class FlagTest(Struct, frozen=True):
    """It holds while a flag's count is within bounds. One that was never set counts 0."""

    flag: str
    least: int
    most: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """From ``rung``, ``not rung`` or ``levers >= 2``. Raises ``ValueError``."""
        test = TEST.fullmatch(text)
        if not test or (test["negated"] and test["sign"]):
            raise ValueError(text)
        if not test["sign"]:
            return cls(test["flag"], 0, 0) if test["negated"] else cls(test["flag"], 1, MOST_FLAG)
        count = int(test["count"])
        bounds = {
            ">": (count + 1, MOST_FLAG),
            ">=": (count, MOST_FLAG),
            "<": (0, count - 1),
            "<=": (0, count),
        }
        return cls(test["flag"], *bounds.get(test["sign"], (count, count)))

    def passes(self, count: int) -> bool:
        return self.least <= count <= self.most


FlagName = Annotated[str, Meta(extra={"read": "flag"})]
Given = tuple[Annotated[FlagTest, Meta(extra={"read": "flag-test"})], ...]
"""All of these must hold."""
