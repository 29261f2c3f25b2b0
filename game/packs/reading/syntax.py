"""Parsing TOML past its mistakes, so that one bad comma does not hide every other problem."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

import tomli

from game.packs.problems import Problem
from game.packs.reading.spelling import as_id
from game.packs.reading.toml_lines import KeyPath, Lines

MOST_NESTING = 20
_MOST_MISTAKES = 50
_PATIENCE = 10_000_000
"""The characters that are parsed again and again, at most, in search of further mistakes."""

_HEADING = re.compile(r"""\s*\[\[?\s*([\w-]+)(?:\s*\.\s*["']?([^\].\s"']+))?[^,=]*$""")
_KEY = re.compile(r"""\s*["']?([\w-]+)["']?(?:\.[\w.-]+)?\s*[=:]""")
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_CAUSES = (
    (r"[“”‘’„«»]", 'it has curly quotes, where TOML needs straight ones (")'),
    (r"[\u00a0\u2007\u202f\u3000]", "it has a no-break space, where TOML needs a plain one"),
    (r"[\u200b-\u200f\u2060\ufeff]", "it has an invisible character; type the line again"),
    (r"[\x00-\x08\x0b-\x1f\x7f]", "control characters are not allowed"),
    (r"^\s*```", "remove the ``` lines"),
    (r"^\s*[\w-]+\s*:", "write key = value, with an equals sign"),
    (r"=\s*[−–]\d", "it has a dash, where TOML needs a minus sign (-)"),
    (r"=\s*(?i:True|False|yes|no)\s*$", "write true or false, in lower case"),
    (r"=\s*(?!true|false)\d*[^\W\d]", 'text and dice go in quotes, as in "1d6"'),
    (r"^\s*\[[^\"']*[^\x00-\x7f]", 'put an id with accents in quotes, as in [monster."bête"]'),
    (r"^\s*\[[^\"']*\w \w", "an id has hyphens in place of spaces"),
    (r"\\", "a backslash in quotes is written twice"),
    (r"^[^\[{]*,\s*$", "remove the comma at the end"),
)


class Document:
    """A pack file. ``damaged`` are the entries that have lost a line to a mistake."""

    def __init__(self, path: Path, text: str) -> None:
        self.file = str(path)
        self.problems: list[Problem] = []
        self.damaged: set[str] = set()
        self.tables: dict[str, Any] = {}
        self._rows = text.split("\n")
        size = sum(map(len, self._rows)) + 1
        for _ in range(max(2, min(_MOST_MISTAKES, _PATIENCE // size))):
            if self._parse():
                return
        self._give_up("there are too many mistakes to go on; mend these first")

    def problem(self, path: KeyPath, entry: str, key: str, message: str) -> Problem:
        line = self._lines.of(path)
        return Problem(file=self.file, line=line, entry=entry, key=key, message=message)

    @cached_property
    def _lines(self) -> Lines:
        return Lines("\n".join(self._rows))

    def _parse(self) -> bool:
        """True when there is nothing more to be got from the file."""
        try:
            self.tables = tomli.loads("\n".join(self._rows))
            if _depth_exceeds(self.tables, MOST_NESTING):
                raise RecursionError
        except RecursionError:
            self._give_up(f"is nested too deeply; the limit is {MOST_NESTING} levels")
        except ValueError as error:
            if not (place := _PLACE.fullmatch(str(error))):
                self._give_up("is not valid TOML: a number is far too long")
                return True
            self._excise(place[1], int(place[2] or len(self._rows)) - 1)
            return False
        return True

    def _give_up(self, message: str) -> None:
        self.tables, self._rows = {}, []
        self.problems.append(Problem(file=self.file, message=message))

    def _excise(self, complaint: str, row: int) -> None:
        """Report the statement that is to blame, and blank it out."""
        rows, repeated = self._rows, complaint.startswith("Cannot")
        start, end = self._statement(row)
        if _parses(rows[start:end]) and not repeated:
            # It is sound, so an earlier one has left a bracket or a quote open.
            while start and _parses(rows[start:end]):
                start, end = self._statement(start - 1)
            row = start
        row = start if repeated else row
        apart = row > start and _parses(rows[start:row])
        entry, key = self._entry_at(start), None if apart else _KEY.match(rows[start])
        self.problems.append(
            Problem(
                file=self.file,
                line=row + 1,
                entry=entry,
                key=key[1] if key else "",
                message=self._explain(complaint, start, row),
            )
        )
        self.damaged.add(entry)
        self._blank(row if apart else start, end)

    def _blank(self, start: int, end: int) -> None:
        rows = self._rows
        if _HEADING.match(rows[start]):
            headings = (n for n in range(start + 1, len(rows)) if _HEADING.match(rows[n]))
            end = next(headings, len(rows))
        rows[start:end] = [""] * (end - start)

    def _statement(self, row: int) -> tuple[int, int]:
        """From the heading or key at or above this row, to the next."""

        def opens(n: int) -> bool:
            return bool(_HEADING.match(self._rows[n]) or _KEY.match(self._rows[n]))

        start = next(filter(opens, range(row, 0, -1)), 0)
        return start, next(filter(opens, range(row + 1, len(self._rows))), len(self._rows))

    def _entry_at(self, row: int) -> str:
        heading = next(filter(None, map(_HEADING.match, reversed(self._rows[: row + 1]))), None)
        return as_id(".".join(filter(None, heading.groups()))) if heading else ""

    def _explain(self, complaint: str, start: int, row: int) -> str:
        if complaint.startswith(("Cannot", "Duplicate")):
            key = _KEY.match(self._rows[start])
            name = re.search(r"key '(.*)'", complaint) or key
            what = f"`{name[1]}` is given twice" if name else "this heading is there already"
            return f"{what}; remove or rename one"
        causes = (cause for pattern, cause in _CAUSES if re.search(pattern, self._rows[row][:999]))
        unclosed = "check its commas, quotes and brackets"
        return (
            f"not valid TOML ({complaint[:1].lower()}{complaint[1:80]}): {next(causes, unclosed)}"
        )


def _parses(rows: list[str]) -> bool:
    try:
        tomli.loads("\n".join(rows))
    except (ValueError, RecursionError):
        return False
    return True


def _depth_exceeds(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return any(not levels or _depth_exceeds(part, levels - 1) for part in parts)
