"""Everything that the loaded packs define, by kind and id."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.packs import content_digest
from game.packs.definitions import (
    Belonging,
    Blunder,
    Company,
    Condition,
    Encounter,
    Faction,
    Gear,
    Heirloom,
    ItemKind,
    Mode,
    Move,
    Person,
    Persona,
    Region,
    RoadScene,
    Situation,
    Species,
    Spell,
    Stake,
    Stock,
    Story,
    Table,
    Terrain,
    Trap,
    Treasure,
    Village,
)
from game.packs.definitions.vaults import Vault
from game.packs.effects import OfferHeirlooms
from game.packs.flag_wiring import flags_set
from game.packs.occasions import Occasion
from game.packs.powers import Power

Tables = dict[str, dict[str, dict[str, Any]]]
"""Raw TOML by kind, id and key."""

KINDS: dict[str, type[Struct]] = {
    "belonging": Belonging,
    "blunder": Blunder,
    "company": Company,
    "condition": Condition,
    "encounter": Encounter,
    "faction": Faction,
    "heirloom": Heirloom,
    "item": Gear,
    "mode": Mode,
    "monster": Species,
    "move": Move,
    "person": Person,
    "persona": Persona,
    "region": Region,
    "scene": RoadScene,
    "situation": Situation,
    "spell": Spell,
    "story": Story,
    "table": Table,
    "terrain": Terrain,
    "trap": Trap,
    "treasure": Treasure,
    "vault": Vault,
    "village": Village,
}


WIDER = (("heirloom", "item"), ("treasure", "item"), ("trap", "terrain"))
"""Kinds that can be named wherever a wider kind can."""


_NEVER_NAMED = {"heirloom", "persona", "scene"}
"""No entry needs these, so a mode that keeps them out does without them altogether."""


def table_name(kind: str) -> str:
    return f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}s"


class Content(Struct, frozen=True, dict=True):
    """Each table is in order of id, so that the order of files cannot change a seed."""

    belongings: dict[str, Belonging]
    blunders: dict[str, Blunder]
    companies: dict[str, Company]
    conditions: dict[str, Condition]
    encounters: dict[str, Encounter]
    factions: dict[str, Faction]
    items: dict[str, Gear]
    """With the heirlooms and the treasures."""
    modes: dict[str, Mode]
    monsters: dict[str, Species]
    moves: dict[str, Move]
    persons: dict[str, Person]
    personas: dict[str, Persona]
    regions: dict[str, Region]
    scenes: dict[str, RoadScene]
    situations: dict[str, Situation]
    spells: dict[str, Spell]
    stories: dict[str, Story]
    tables: dict[str, Table]
    terrains: dict[str, Terrain]
    """With the traps."""
    vaults: dict[str, Vault]
    villages: dict[str, Village]
    source: Tables
    """The merged TOML, which a save keeps."""
    packs: tuple[str, ...]
    """The ids of all but the core."""
    adventures: dict[str, str] = {}
    """By their ids, the mode of each pack that has nothing in it for any other."""

    @classmethod
    def of(cls, built: dict[str, dict[str, Any]], source: Tables, packs: list[str]) -> Self:
        tables = {table_name(kind): entries for kind, entries in built.items()}
        for kind, wider in WIDER:
            both = tables[f"{wider}s"] | tables.pop(f"{kind}s")
            tables[f"{wider}s"] = dict(sorted(both.items()))
        return cls(**tables, source=source, packs=tuple(packs))

    def entries(self, kind: str) -> dict[str, Any]:
        """Just those that were written under this kind of heading."""
        table = getattr(self, table_name(dict(WIDER).get(kind, kind)))
        return {name: entry for name, entry in table.items() if name in self.source[kind]}

    def stake_name(self, encounter: str, number: int, subject: str) -> str:
        """``subject`` is the kind of its item, which may be a prize or a ransom."""
        stake = self.encounters[encounter].stakes[number]
        named = stake.name and (stake.item in (None, subject)) and not stake.prize
        return stake.name if named else self.items[subject].name

    def offers_heirlooms(self, encounter: Encounter, stake: Stake) -> bool:
        """Whether winning it does, by its own effects or by its fixture's."""
        position = encounter.legend.get(stake.at)
        use = self.terrains[position.terrain].use if position and position.terrain else None
        does = (*stake.if_won, *(use.effects if use else ()))
        return any(isinstance(effect, OfferHeirlooms) for effect in does)

    def for_mode(self, mode_id: str) -> "Content":
        """Without what other modes own, or this one keeps out. It is what a run is played with."""
        if mode_id in self.modes and mode_id not in self._by_mode:
            self._by_mode[mode_id] = self._narrowed(self.modes[mode_id])
        return self._by_mode.get(mode_id) or self

    @cached_property
    def _by_mode(self) -> dict[str, "Content | None"]:
        return {}

    def _narrowed(self, mode: Mode) -> "Content | None":
        """None if it would be no different."""
        kept_out = {*mode.only_own, *(["table"] if Stock.MONSTER in mode.only_own else [])}
        built: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        source: Tables = {kind: {} for kind in KINDS}
        for kind in KINDS:
            for name, entry in self.entries(kind).items():
                keys, shared = self.source[kind][name], entry.only_in is None
                if shared and kind in kept_out and kind not in _NEVER_NAMED and entry.depth:
                    entry, keys = replace(entry, depth=None), keys | {"depth": "none"}
                if entry.only_in == mode.id or (shared and kind not in kept_out & _NEVER_NAMED):
                    built[kind][name], source[kind][name] = entry, keys
        if source == self.source:
            return None
        packs = [pack for pack in self.packs if self.adventures.get(pack, mode.id) == mode.id]
        return Content.of(built, source, packs)

    @cached_property
    def heirlooms(self) -> dict[str, Heirloom]:
        return {name: gear for name, gear in self.items.items() if isinstance(gear, Heirloom)}

    @cached_property
    def digest(self) -> str:
        """The same for all content that plays the same. Records are ranked by it."""
        return content_digest.digest({kind: self.entries(kind) for kind in KINDS})

    @cached_property
    def windups(self) -> dict[str, tuple[str, Power]]:
        """Each power that winds up, with its name, by a key that a save can hold."""
        return {key: (name, power) for key, name, power in self._powers() if power and power.windup}

    def _powers(self) -> Iterator[tuple[str, str, Power | None]]:
        for kind in ("spells", "blunders"):
            yield from ((f"{kind}/{x.id}", x.name, x) for x in getattr(self, kind).values())
        for kind, key in (
            ("items", "use"),
            ("items", "swallowed"),
            *(("terrains", k) for k in ("enter", "impact", "use")),
        ):
            for entry in getattr(self, kind).values():
                yield f"{kind}/{entry.id}/{key}", entry.name, getattr(entry, key)
        for kind in ("monsters", "items", "conditions"):
            for entry in getattr(self, kind).values():
                for n, ability in enumerate(entry.abilities):
                    yield f"{kind}/{entry.id}/{n}", ability.name, ability
        for kind in ("modes", "stories", "situations", "vaults", "encounters"):
            for entry in getattr(self, kind).values():
                for n, cue in enumerate(entry.cues):
                    yield f"{kind}/{entry.id}/{n}", entry.name, cue

    @cached_property
    def flag_setters(self) -> list[Struct]:
        """The entries that can set a flag."""
        entries = (entry for kind in KINDS for entry in self.entries(kind).values())
        return [entry for entry in entries if any(flags_set(entry))]

    @cached_property
    def has_cues(self) -> bool:
        holders = (self.modes, self.stories, self.situations, self.vaults, self.encounters)
        return any(holder.cues for table in holders for holder in table.values())

    @cached_property
    def answered_by_moves(self) -> set[Occasion]:
        return {move.when for move in self.moves.values()}

    def keeping(self, older: "Content") -> "Content":
        """With the entries of older content that it lacks, since a run may still hold them."""
        tables = {
            name: getattr(older, name) | getattr(self, name)
            for name in self.__struct_fields__
            if name not in ("source", "packs", "adventures")
        }
        return replace(self, **tables)

    def feuding(self, a: Species, b: Species) -> bool:
        return bool(a.faction and b.faction and self.at_feud(a.faction, b.faction))

    @property
    def ransoms(self) -> set[str]:
        """The items that named foes want."""
        return {monster.bargain.wants for monster in self.monsters.values() if monster.bargain}

    @cached_property
    def drawn_terrains(self) -> set[str | None]:
        """Those that a vault's legend names."""
        return {mark.terrain for vault in self.vaults.values() for mark in vault.legend.values()}

    @cached_property
    def asked_for(self) -> set[str]:
        """The items that people want."""
        return {x.asks for person in self.persons.values() for x in person.topics if x.asks}

    @cached_property
    def keepsakes(self) -> set[str]:
        """The items that companions came for."""
        return {persona.seeks.item for persona in self.personas.values() if persona.seeks}

    @cached_property
    def granting(self) -> dict[str, tuple[str, bool]]:
        """For each item that grants a condition: which, and whether it must be held or worn.

        An heirloom weapon lends its knack from the belt, as hands are always changing.
        """
        return {
            x.id: (x.grants, bool(x.armor or (x.damage and x.id not in self.heirlooms)))
            for x in self.items.values()
            if x.grants
        }

    @cached_property
    def born_with(self) -> dict[str, tuple[str, ...]]:
        """The conditions that each kind of monster has by nature."""
        return {name: species.traits for name, species in self.monsters.items()}

    @cached_property
    def luminous(self) -> set[str]:
        """The kinds of monster that may give light by nature."""
        return {
            name
            for name, species in self.monsters.items()
            if species.light or any(self.conditions[trait].light for trait in species.traits)
        }

    @cached_property
    def invisible(self) -> set[str]:
        """The kinds of monster that are invisible by nature."""
        return {
            name
            for name, species in self.monsters.items()
            if any(self.conditions[trait].invisible for trait in species.traits)
        }

    @cached_property
    def light_sensitive(self) -> set[str]:
        """The ids of monsters, items and conditions that have an ability of light or darkness."""
        return {
            name
            for table in (self.monsters, self.items, self.conditions)
            for name, entry in table.items()
            if any(ability.on in (Occasion.LIGHT, Occasion.DARK) for ability in entry.abilities)
        }

    @cached_property
    def torch(self) -> Gear | None:
        """The light that a Supply becomes unasked."""
        lights = (gear for gear in self.items.values() if gear.kind is ItemKind.LIGHT)
        return next((gear for gear in lights if gear.for_supply and gear.slots <= 1), None)

    @cached_property
    def oils(self) -> set[str]:
        """The items that lights are filled with."""
        return {x.fuel for x in self.items.values() if x.kind is ItemKind.LIGHT and x.fuel}

    def at_feud(self, a: str, b: str) -> bool:
        return a != b and (b in self.factions[a].feuds or a in self.factions[b].feuds)
