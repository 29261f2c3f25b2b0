"""Laying packs on one another: what each adds, changes and removes, and what extends what."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.packs.content import KINDS
from game.packs.pack import CORE, Pack, Written
from game.packs.problems import Problem, suggest
from game.packs.spelling import as_id, as_key

MOST_ANCESTORS = 50
ADD = "add"
_MARKERS = ("replace", "remove")
_EVERY_MODES = ("belonging", "blunder")
_STOCKED = ("monster", "item", "treasure", "trap", "vault")


class Merged(Struct):
    """An entry as all the packs together give it."""

    keys: dict[str, Any]
    authors: dict[str, Written]
    """Who wrote each key."""
    layers: list[Written]
    """Its definition, and later changes."""
    damaged: bool
    """Whether it or an ancestor has lost a line to a mistake of syntax."""

    def author(self, key: str) -> Written:
        """Where a key is written, which may be in an ancestor."""
        return self.authors.get(key.partition(".")[0].partition("[")[0], self.layers[-1])

    def problem(self, key: str, message: str) -> Problem:
        return self.author(key).problem(key, message)

    def over(self, parent: "Merged") -> "Merged":
        """What is to be added to a list waits under ``add`` until some ancestor has that list."""
        keys, authors = parent.keys | self.keys, parent.authors | self.authors
        waiting = {k: more for k, more in parent.keys.get(ADD, {}).items() if k not in self.keys}
        for key, more in self.keys.get(ADD, {}).items():
            waiting[key] = [*waiting.get(key, ()), *more]
        for key in [key for key in waiting if isinstance(keys.get(key), list)]:
            keys[key], authors[key] = keys[key] + waiting.pop(key), authors[ADD]
        keys[ADD] = waiting
        return Merged(keys, authors, self.layers, self.damaged or parent.damaged)


class Merger:
    """``removed`` entries can still be extended, but not named."""

    def __init__(self) -> None:
        self.tables: dict[str, dict[str, Merged]] = {kind: {} for kind in KINDS}
        self.removed: dict[tuple[str, str], Written] = {}
        self.problems: list[Problem] = []
        self._builds_on: dict[Pack, set[str]] = {}

    def add(self, pack: Pack) -> None:
        direct = {CORE, *map(as_id, pack.header.requires)}
        further = (needs for other, needs in self._builds_on.items() if other.id in direct)
        self._builds_on[pack] = direct.union(*further)
        for written in pack.entries.values():
            self.problems += self._lay(written)

    def _lay(self, written: Written) -> Iterator[Problem]:
        keys = dict(written.keys)
        replacing, removing = (keys.pop(marker, False) for marker in _MARKERS)
        for marker in _MARKERS:
            if not isinstance(written.keys.get(marker, False), bool):
                yield written.problem(marker, "expected true or false without quotes")
        if ADD in keys:
            keys[ADD] = dict(self._additions(written))
        table = self.tables[written.kind]
        if written.pack.adventure and written.id not in table and written.kind not in _EVERY_MODES:
            keys.setdefault("only_in", written.pack.adventure)
        damaged = written.entry in written.document.damaged
        new = Merged(keys, dict.fromkeys(keys, written), [written], damaged)
        old = table.get(written.id)
        if old is None:
            if removing or replacing:
                message = f"there is no {written.kind} `{written.id}`; {suggest(written.id, table)}"
                yield written.problem("remove" if removing else "replace", message)
            if not removing:
                table[written.id] = new
            return
        changing = as_id(str(keys.get("extends"))) == written.id
        yield from self._clashes(written, old, changing)
        self.removed.pop((written.kind, written.id), None)
        if removing:
            self.removed[written.kind, written.id] = written
            old.layers.append(written)
        elif changing:
            del new.keys["extends"], new.authors["extends"]
            table[written.id] = replace(new.over(old), layers=[*old.layers, written])
        else:
            table[written.id] = new
            if not replacing and old.layers[0].pack.id in self._builds_on[written.pack]:
                message = (
                    f"this replaces the {written.kind} of `{old.layers[0].pack.id}`; say so with "
                    f'`replace = true`, change it with `extends = "{written.id}"`, or use a new id'
                )
                yield replace(written.problem("", message), warning=True)

    def _additions(self, written: Written) -> Iterator[tuple[str, list[Any]]]:
        added = written.keys[ADD]
        if not isinstance(added, dict) or not all(isinstance(x, list) for x in added.values()):
            example = 'add.traits = ["winged"]'
            self.problems.append(written.problem(ADD, f"expected lists, as in `{example}`"))
            return
        yield from ((as_key(key), more) for key, more in added.items())

    def retire(self, kind: str, name: str, user: str) -> None:
        """Keep a removed entry for the core pack, but out of every floor's stock.

        A release may come to name any of its own entries, and a pack that removed one must load.
        """
        removal, merged = self.removed.pop((kind, name)), self.tables[kind][name]
        if kind in _STOCKED:
            merged.keys = merged.keys | {"depth": "none"}
        message = (
            f"`{user}` still names it, so it is kept for that; it no longer turns up by itself"
        )
        self.problems.append(replace(removal.problem("remove", message), warning=True))

    def _clashes(self, written: Written, old: Merged, changing: bool) -> Iterator[Problem]:
        """Two packs may change different keys of one entry. Any more, and one must come first."""
        for earlier in old.layers:
            if earlier.pack.id in self._builds_on[written.pack]:
                continue
            shared = sorted(earlier.keys.keys() & written.keys.keys() - {"extends", ADD})
            also_a_change = earlier is not old.layers[0] and not earlier.keys.get("remove")
            if shared or not (changing and also_a_change):
                place = earlier.problem(key := shared[0] if changing and shared else "", "")
                yield written.problem(
                    key,
                    f"clashes with {place.file}:{place.line}; use a new id, or to let this pack "
                    f'win put `requires = ["{earlier.pack.id}"]` under its [pack]',
                )

    def inherited(self, kind: str, name: str) -> Merged | None:
        """An entry with its ancestors' keys filled in. A key that is given replaces theirs."""
        table = self.tables[kind]
        merged, chain = table[name], [name]
        while "extends" in (link := table[chain[-1]]).keys:
            parent = as_id(str(link.keys["extends"]))
            if parent not in table:
                fault = f"there is no {kind} `{parent[:80]}`; {suggest(parent, table)}"
            elif parent in chain:
                link, fault = (
                    table[name],
                    f"goes round in a circle: {' -> '.join([*chain, parent])}",
                )
            elif len(chain) > MOST_ANCESTORS:
                link, fault = table[name], f"an entry can have at most {MOST_ANCESTORS} ancestors"
            else:
                chain.append(parent)
                merged = merged.over(table[parent])
                continue
            self.problems.append(link.problem("extends", fault))
            return None
        keys = {key: value for key, value in merged.keys.items() if key not in ("extends", ADD)}
        authors = dict(merged.authors)
        for key, more in merged.keys.get(ADD, {}).items():
            own = keys.get(key)
            keys[key], authors[key] = own + more if isinstance(own, list) else more, authors[ADD]
        return replace(merged, keys=keys, authors=authors)
