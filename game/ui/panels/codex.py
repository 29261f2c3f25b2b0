"""The codex's cards: one for every entry of the packs, all told from the data."""

from collections.abc import Callable
from typing import Any

from game.packs.content import Content
from game.packs.definitions import (
    Blunder,
    Company,
    Condition,
    Faction,
    Gear,
    Heirloom,
    Move,
    Persona,
    Region,
    Species,
    Terrain,
)
from game.packs.definitions.vaults import Vault
from game.packs.occasions import Occasion
from game.text.cards.companions import persona_facts
from game.text.cards.entries import monster_card, monster_stats, terrain_card
from game.text.cards.heirlooms import all_partners
from game.text.cards.moves import terms, what_it_does
from game.text.cards.powers import condition_text, power_text
from game.text.cards.rivals import company_card
from game.text.templates import capitalised, listed, say
from game.text.words import some_monster
from game.ui.panels.cards import gear_lines, spell_lines
from game.ui.panels.sidebar.party import Lines
from game.ui.toolkit import theme
from game.ui.toolkit.spans import GLUE, Span, plain


def _monster(content: Content, species: Species) -> Lines:
    band = [f"in groups of {species.group}"] if species.group.highest > 1 else []
    band += [f"led by {some_monster(content.monsters[species.leader])}"] if species.leader else []
    return [
        plain(monster_stats(species)),
        plain(species.description, theme.STORY),
        [],
        *map(plain, monster_card(content, species)),
        *([plain(f"Comes {', '.join(band)}.")] if band else []),
    ]


def _gear(content: Content, gear: Gear) -> Lines:
    worth = [plain(f"{gear.price:,} GP", theme.GOLD)] if gear.price else []
    return [*worth, *gear_lines(content, gear)]


def _heirloom(content: Content, heirloom: Heirloom) -> Lines:
    style = f", and a first choice: {say(f'style.{heirloom.style}')}" if heirloom.style else ""
    return [
        plain(f"Family: {heirloom.family}{style}.", theme.GOLD),
        *gear_lines(content, heirloom),
        [],
        plain(all_partners(content, heirloom)),
    ]


def _persona(content: Content, persona: Persona) -> Lines:
    return [plain(persona.description, theme.STORY), plain(persona_facts(content, persona))]


def _terrain(content: Content, terrain: Terrain) -> Lines:
    return [plain(getattr(terrain, "sign", ""), theme.STORY), plain(terrain_card(content, terrain))]


def _condition(content: Content, condition: Condition) -> Lines:
    means = capitalised(condition_text(content, condition))
    return [plain(condition.description, theme.STORY), plain(f"{means}." if means else "")]


def _blunder(content: Content, blunder: Blunder) -> Lines:
    does = f"On a {blunder.id}, it {power_text(content, blunder)}."
    return [plain(blunder.description, theme.STORY), plain(does)]


def _faction(content: Content, faction: Faction) -> Lines:
    lists = {
        "Likes": [content.factions[name].name for name in faction.likes],
        "At feud with": [
            f.name for f in content.factions.values() if content.at_feud(faction.id, f.id)
        ],
        "Members": [m.name for m in content.monsters.values() if m.faction == faction.id],
        "Pays well for": [i.name for i in content.items.values() if i.wanted_by == faction.id],
    }
    facts = [plain(f"{title}: {listed(names)}.") for title, names in lists.items() if names]
    return [plain(faction.description, theme.STORY), [], *facts]


def _vault(content: Content, vault: Vault) -> Lines:
    drawing = [plain(row.replace(" ", GLUE), theme.FAINT) for row in vault.map]
    return [plain(vault.description, theme.STORY), [], *drawing]


def _region(content: Content, region: Region) -> Lines:
    tables = [table for table in content.tables.values() if region.id in table.regions]
    guests = {row.monster for table in tables for row in table.rows}
    if region.set_piece:
        guests |= {mark.monster for mark in content.vaults[region.set_piece].legend.values()}
    depths = range(region.depth[0], region.depth[1] + 1) if region.depth else ()
    natives = [
        species
        for species in content.monsters.values()
        if region.id in species.regions
        or species.id in guests
        or any(species.turns_up(depth, region.id) for depth in depths)
    ]
    return [
        plain(region.description, theme.STORY),
        [],
        plain(f"Hazard: {content.terrains[region.hazard].name}."),
        plain(f"Home to: {listed([species.name for species in natives]) or 'nobody'}."),
    ]


def _move(content: Content, move: Move) -> Lines:
    each_floor = " The price is for each floor down." if move.price else ""
    when = (
        "" if move.when is Occasion.ABSENCE else terms(move, move.rounds, move.price) + each_floor
    )
    does = f"{capitalised(what_it_does(content, move))}."
    return [plain(move.warning, theme.STORY), [], plain(does), plain(when)]


def _company(content: Content, company: Company) -> Lines:
    return [
        plain(company.description, theme.STORY),
        [],
        *map(plain, company_card(content, company)),
    ]


CHAPTERS: dict[str, tuple[str, Callable[[Content, Any], Lines]]] = {
    "monster": ("Monsters", _monster),
    "item": ("Items", _gear),
    "heirloom": ("Heirlooms", _heirloom),
    "treasure": ("Treasure", _gear),
    "spell": ("Spells", spell_lines),
    "trap": ("Traps", _terrain),
    "vault": ("Vaults", _vault),
    "region": ("Regions", _region),
    "terrain": ("Terrain", _terrain),
    "faction": ("Factions", _faction),
    "move": ("Moves", _move),
    "company": ("Rivals", _company),
    "persona": ("Companions", _persona),
    "condition": ("Conditions", _condition),
    "blunder": ("Blunders", _blunder),
}


def label(entry: Any) -> list[Span]:
    glyph = (
        [(f"{entry.glyph} ", theme.Ink(entry.color, bold=True))] if hasattr(entry, "glyph") else []
    )
    return [*glyph, (entry.name, theme.TEXT)]


def card(content: Content, kind: str, entry: Any) -> Lines:
    place = ""
    if depth := getattr(entry, "depth", None):
        regions = [content.regions[name].name for name in getattr(entry, "regions", ())]
        floors = f"floor {depth[0]}" if depth[0] == depth[1] else f"floors {depth[0]} to {depth[1]}"
        place = f", {floors}" + (f" of the {listed(regions)}" if regions else "")
    return [
        plain(capitalised(entry.name), theme.TITLE),
        plain(f"{kind}.{entry.id}{place}", theme.FAINT),
        *CHAPTERS[kind][1](content, entry),
    ]
