"""Laying packs on one another: what each adds, changes and removes, and what extends what."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.packs.content import KINDS
from game.packs.definitions import NOT_INHERITED
from game.packs.problems import Problem, suggest
from game.packs.reading.ids import Names
from game.packs.reading.pack import ADD, Pack, Written
from game.packs.reading.spelling import as_id, as_key

MOST_ANCESTORS = 50
_MARKERS = ("replace", "remove")
_NUMBERED = ("belonging", "blunder")
"""The lines of the rules' two tables, which every mode shares."""
_STOCKED = ("monster", "item", "treasure", "trap", "vault", "encounter")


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

    def __init__(self, packs: list[Pack]) -> None:
        self.tables: dict[str, dict[str, Merged]] = {kind: {} for kind in KINDS}
        self.removed: dict[tuple[str, str], Written] = {}
        self.problems: list[Problem] = []
        self.names = Names(packs)
        for pack in packs:
            for written in pack.entries.values():
                self.problems += self._lay(written)

    def _lay(self, original: Written) -> Iterator[Problem]:
        name, written = self.names.of(original), self.names.in_full(original)
        keys = {key: value for key, value in written.keys.items() if key not in _MARKERS}
        for marker in _MARKERS:
            if not isinstance(written.keys.get(marker, False), bool):
                yield written.problem(marker, "expected true or false without quotes")
        if ADD in keys:
            keys[ADD] = dict(self._additions(written))
        if original.is_new and written.pack.adventure and written.kind not in _NUMBERED:
            keys.setdefault("only_in", self.names.adventure(written.pack))
        damaged = written.entry in written.document.damaged
        new = Merged(keys, dict.fromkeys(keys, written), [written], damaged)
        if original.is_new:
            yield from self._define(name, new)
        else:
            yield from self._reach_into(name, new, changing=original.is_change)

    def _define(self, name: str, new: Merged) -> Iterator[Problem]:
        [written] = new.layers
        self.tables[written.kind][name] = new
        if not (namesake := self.names.namesake(written)):
            return
        base, kind = namesake
        message = f"`{base.id}` has a `{kind}.{written.id}` too. This one is your own, "
        if written.kind in _NUMBERED:
            self.removed[written.kind, name] = written
            message += "and so is never rolled"
        else:
            message += f"known outside your pack as `{name}`"
        if kind == written.kind:
            message += (
                f'; `replace = true` would take that one\'s place, and `extends = "{written.id}"` '
                "would change it"
            )
        yield replace(written.problem("", message), warning=True)

    def _reach_into(self, name: str, new: Merged, *, changing: bool) -> Iterator[Problem]:
        [written] = new.layers
        table, removing = self.tables[written.kind], written.keys.get("remove")
        if (old := table.get(name)) is None:
            if not changing:  # Its circle is reported when it comes to inherit.
                message = f"there is no {written.kind} `{written.id}`; {suggest(written.id, table)}"
                yield written.problem("remove" if removing else "replace", message)
            if not removing:
                table[name] = new
            return
        yield from self._clashes(written, old, changing)
        self.removed.pop((written.kind, name), None)
        if removing:
            self.removed[written.kind, name] = written
            old.layers.append(written)
        elif changing:
            del new.keys["extends"], new.authors["extends"]
            table[name] = replace(new.over(old), layers=[*old.layers, written])
        else:
            table[name] = new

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
            if earlier.pack in self.names.bases(written.pack):
                continue
            shared = sorted(earlier.keys.keys() & written.keys.keys() - {"extends", ADD})
            also_a_change = earlier is not old.layers[0] and not earlier.keys.get("remove")
            if shared or not (changing and also_a_change):
                place = earlier.problem(key := shared[0] if changing and shared else "", "")
                yield written.problem(
                    key,
                    f"clashes with {place.file}:{place.line}; to let this pack "
                    f'win, put `requires = ["{earlier.pack.id}"]` under its [pack]',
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
        unasked = {*NOT_INHERITED} - table[name].keys.keys() if kind == "mode" else ()
        keys = {k: value for k, value in merged.keys.items() if k not in ("extends", ADD, *unasked)}
        authors = dict(merged.authors)
        for key, more in merged.keys.get(ADD, {}).items():
            own = keys.get(key)
            keys[key], authors[key] = own + more if isinstance(own, list) else more, authors[ADD]
        return replace(merged, keys=keys, authors=authors)
