"""Which entry an id means, in each pack.

A pack's new entry is its own, whatever else has that id. In the content it goes by the bare id if
the core and other packs leave that free, and otherwise by ``id@pack``. Each pack's references are
rewritten to those full ids before packs are merged, so that nothing later need know who wrote them.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from game.packs import flags
from game.packs.content import KINDS, WIDER
from game.packs.reading.convert import fields_of, type_info
from game.packs.reading.pack import ADD, CORE, Pack, Written
from game.packs.reading.spelling import as_id, as_key, qualified, spelt, unqualified

_WIDER = dict(WIDER)


class Names:
    """For packs in their order of loading, the core first."""

    def __init__(self, packs: list[Pack]) -> None:
        self._packs = packs
        self._bases: dict[Pack, list[Pack]] = {}
        for place, pack in enumerate(packs):
            needs = {CORE, *map(as_id, pack.header.requires)}
            direct = [other for other in packs[:place] if other.id in needs]
            bases = {*direct, *(base for other in direct for base in self._bases[other])}
            self._bases[pack] = [other for other in reversed(packs) if other in bases]
        self._full: dict[tuple[Pack, str, str], str] = {}
        taken: set[tuple[str, str]] = set()
        # Not in the order given, so that the same packs always make the same content.
        for pack in sorted(packs, key=lambda pack: (len(self._bases[pack]), pack.id)):
            new = [written for written in pack.entries.values() if written.is_new]
            for written in new:
                kind = _WIDER.get(written.kind, written.kind)
                free = (name for name in _spellings(written) if (kind, name) not in taken)
                self._full[pack, written.kind, written.id] = next(free)
            taken |= {(_WIDER.get(w.kind, w.kind), self._full[pack, w.kind, w.id]) for w in new}

    def bases(self, pack: Pack) -> list[Pack]:
        """The packs that it builds on, the nearest first and the core last."""
        return self._bases[pack]

    def of(self, written: Written) -> str:
        """The full id of the entry that it defines, or of another pack's that it reaches into."""
        return self._find(written.pack, [written.kind], written.id)

    def adventure(self, pack: Pack) -> str:
        return pack.adventure and self._find(pack, ["mode"], pack.adventure)

    def namesake(self, written: Written) -> tuple[Pack, str] | None:
        """The pack and kind of an entry with the same id, among those that its pack builds on."""
        kinds = _with_narrower(_WIDER.get(written.kind, written.kind))
        places = ((base, kind) for base in self._bases[written.pack] for kind in kinds)
        return next((place for place in places if (*place, written.id) in self._full), None)

    def in_full(self, written: Written) -> Written:
        """With a full id wherever it names an entry."""
        pack = written.pack
        if pack is self._packs[0]:
            return written
        info = type_info(KINDS[written.kind])
        keys = self._rewritten(pack, written.keys, info)
        if ADD in keys:
            keys[ADD] = self._rewritten(pack, keys[ADD], info)
        if "extends" in keys:
            keys["extends"] = self._find(pack, [written.kind], as_id(str(keys["extends"])))
        return replace(written, keys=keys)

    def _find(self, pack: Pack, kinds: list[str], name: str) -> str:
        """The pack's own, or else the nearest. One that nobody has is left for the converter."""
        bare = unqualified(name)
        for owner in chain([pack], self._bases[pack], self._packs):
            if name in (bare, qualified(bare, owner.id)):
                for key in ((owner, kind, word) for word in (bare, spelt(bare)) for kind in kinds):
                    if key in self._full:
                        return self._full[key]
        return name

    def _rewritten(self, pack: Pack, raw: Any, info: inspect.Type) -> Any:
        """Whatever has the wrong shape is passed over, and the converter reports it."""
        match info, raw:
            case inspect.Metadata(extra={"refers": kind}), str():
                full = self._find(pack, _with_narrower(kind), as_id(raw))
                return raw if full == as_id(raw) else full
            case inspect.Metadata(extra={"read": "flag" | "flag-test"}), str():
                return _with_own_flag(pack, raw)
            case inspect.UnionType(includes_none=True), str() if as_id(raw) == "none":
                return raw
            case inspect.UnionType(), _:
                chosen = next(_options(raw, info), None)
                return self._rewritten(pack, raw, chosen) if chosen else raw
            case inspect.StructType(cls=definition), dict():
                types, _ = fields_of(definition)
                return {
                    key: self._rewritten(pack, value, types.get(as_key(key), inspect.AnyType()))
                    for key, value in raw.items()
                }
            case inspect.VarTupleType(item_type=each), list():
                return [self._rewritten(pack, value, each) for value in raw]
            case inspect.DictType(value_type=each), dict():
                return {key: self._rewritten(pack, value, each) for key, value in raw.items()}
        return raw


def _spellings(written: Written) -> Iterable[str]:
    """Two packs that have no header can have one id."""
    own = qualified(written.id, written.pack.id)
    return chain([written.id, own], (f"{own}-{n}" for n in count(2)))


def _with_own_flag(pack: Pack, text: str) -> str:
    """Flags are not declared, so a pack's are always its own, unless it says whose it means."""
    if not (test := flags.TEST.fullmatch(text := as_id(text))):
        return text
    name = test["flag"]
    full = name.removesuffix(f"@{CORE}") if "@" in name else qualified(name, pack.id)
    return text[: test.start("flag")] + full + text[test.end("flag") :]


def _with_narrower(kind: str) -> list[str]:
    return [kind, *(narrower for narrower, wider in WIDER if wider == kind)]


def _options(raw: Any, info: inspect.UnionType) -> Iterator[inspect.Type]:
    """What an optional value is when it is given, or else the effect that its ``do`` names."""
    if info.includes_none:
        yield info.types[0]
    elif isinstance(raw, dict):
        tags = [spelt(str(value)) for key, value in raw.items() if as_key(key) == "do"]
        yield from (t for t in info.types if isinstance(t, inspect.StructType) and t.tag in tags)
