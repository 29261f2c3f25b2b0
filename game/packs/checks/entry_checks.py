"""Faults that show only when keys or entries are read together."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from game.packs import effects
from game.packs.checks.encounter_checks import encounter_flaws
from game.packs.checks.game_master_checks import (
    company_flaws,
    move_flaws,
    situation_flaws,
    wiring_flaws,
)
from game.packs.checks.mode_checks import mode_faults
from game.packs.checks.story_checks import person_flaws, scene_flaws, story_flaws
from game.packs.checks.vault_checks import Flaw, flaws
from game.packs.content import KINDS, Content
from game.packs.definitions import (
    Condition,
    Gear,
    Heirloom,
    ItemKind,
    Region,
    Species,
    Table,
    Terrain,
    Trap,
    Treasure,
)
from game.packs.occasions import BY_A_BLOW, Occasion
from game.packs.powers import Ability, Power, Shape, Target
from game.rules.hero import BELONGINGS
from game.rules.magic import BLUNDERS

MOST_RIDERS = 5
MOST_TERRAINS = 5000

_NEEDS = {
    ItemKind.WEAPON: ("damage",),
    ItemKind.ARMOR: ("armor",),
    ItemKind.LIGHT: ("light", "burns"),
}

Fault = tuple[str, str, str, str]
"""Kind, id, key and message."""


def inconsistencies(content: Content, flawed: list[Any], *, whole: bool) -> Iterator[Fault]:
    """``flawed`` entries are not in the content, which is not ``whole`` if anything is amiss."""
    checks: dict[str, Callable[[Any, Content], Iterator[Flaw]]] = {
        "monster": _monster,
        "spell": lambda spell, _: _power("", spell),
        "condition": _condition,
        "item": _item,
        "heirloom": _heirloom,
        "treasure": _item,
        "terrain": _terrain,
        "trap": _terrain,
        "region": _region,
        "vault": flaws,
        "scene": scene_flaws,
        "person": person_flaws,
        "story": story_flaws,
        "table": _table,
        "move": move_flaws,
        "situation": situation_flaws,
        "company": company_flaws,
        "encounter": encounter_flaws,
    }
    salvaged = {
        kind: [e for e in flawed if type(e) is KINDS[kind]] for kind in ("monster", "vault")
    }
    for kind, check in checks.items():
        for entry in (*content.entries(kind).values(), *salvaged.get(kind, ())):
            # What it names may have been left out for errors of its own.
            with suppress(*[] if whole else [KeyError]):
                yield from ((kind, entry.id, *flaw) for flaw in check(entry, content))
    for kind in KINDS:
        for entry in content.entries(kind).values():
            with suppress(*[] if whole else [KeyError]):
                yield from ((kind, entry.id, *flaw) for flaw in wiring_flaws(entry, content))
    if whole:
        for across_entries in (mode_faults, _beginnings, _counts):
            yield from across_entries(content)


def _monster(monster: Species, content: Content) -> Iterator[Flaw]:
    if monster.group.highest < 1:
        yield "group", "a group holds at least 1"
    yield from _abilities(monster.abilities)
    on_itself = [
        effect.condition
        for ability in monster.abilities
        for effect in ability.effects
        if isinstance(effect, effects.Inflict)
        and (ability.target is Target.SELF or effect.who is effects.Recipient.SELF)
    ]
    states = (content.conditions[name] for name in (*monster.traits, *on_itself))
    unseen = monster.disguise or any(state.invisible for state in states)
    if unseen and not monster.tell:
        yield "tell", "a monster that is invisible or disguised needs this, to give it away"
    if monster.talk.offers and not monster.talk.asks:
        yield "talk.asks", "name the item that it takes for what it `offers`"
    if monster.lair and not _stands_in(monster, content):
        yield "lair", f'mark its place in that vault\'s legend, with `monster = "{monster.id}"`'
    for n, ability in enumerate(monster.abilities, 1):
        summons = any(isinstance(effect, effects.Summon) for effect in ability.effects)
        if summons and ability.uses is None:
            yield f"abilities[{n}]", "a summons needs `uses`, or the fight might never end"
        if ability.on is Occasion.DEATH and ability.target is not Target.SELF:
            yield f"abilities[{n}]", 'a death needs target = "self"'


def _stands_in(monster: Species, content: Content) -> bool:
    """It, or another that has the same lair, whose place it then takes."""
    marks = content.vaults[monster.lair or ""].legend.values()
    kinds = (content.monsters[mark.monster] for mark in marks if mark.monster)
    return any(kind.lair == monster.lair for kind in kinds)


def _abilities(abilities: tuple[Ability, ...]) -> Iterator[Flaw]:
    if sum(ability.on in BY_A_BLOW for ability in abilities) > MOST_RIDERS:
        yield (
            "abilities",
            f"at most {MOST_RIDERS} can be `hit`, `shot` or `struck`; give one more effects",
        )
    for n, ability in enumerate(abilities, 1):
        if ability.by and ability.on is not Occasion.WOUNDED:
            yield f"abilities[{n}].by", 'this works only with on = "wounded"'
        yield from _power(f"abilities[{n}]", ability)


def _lent_abilities(abilities: tuple[Ability, ...]) -> Iterator[Flaw]:
    """Those of an item or a condition, which keep no count."""
    for n, ability in enumerate(abilities, 1):
        if ability.on in (Occasion.ACTION, Occasion.DEATH):
            yield f"abilities[{n}].on", "only a monster has this; an item's action is its `use`"
        if ability.uses or ability.recharge:
            yield f"abilities[{n}]", "only a monster counts these; remove `uses` and `recharge`"
    yield from _abilities(abilities)


def _power(key: str, power: Power) -> Iterator[Flaw]:
    if power.shape in (Shape.CONE, Shape.CHARGE) and power.target is Target.SELF:
        yield (
            f"{key}.target".lstrip("."),
            f"a {power.shape} must be aimed, at a `creature` or a `tile`",
        )


def _item(item: Gear, content: Content) -> Iterator[Flaw]:
    treasure = isinstance(item, Treasure)
    if (item.kind is ItemKind.TREASURE) != treasure:
        yield "kind", "treasure, and nothing else, goes under [treasure.my-id]"
    if treasure and (item.sold or not item.price):
        yield "price", "treasure is worth 1 GP or more, and is never sold"
    for key in _NEEDS.get(item.kind, ()):
        if not getattr(item, key):
            yield key, f"the kind `{item.kind}` needs this to be 1 or more"
    if item.cursed and (treasure or isinstance(item, Heirloom) or item.light):
        yield "cursed", "treasure, heirlooms and lights cannot be cursed; make it an `item`"
    yield from _lent_abilities(item.abilities)
    yield from _power("use", item.use) if item.use else ()
    if item.each_fight and not (item.use and item.uses):
        yield "each_fight", "this needs `use` and `uses`"
    if item.strain and (item.uses or not item.use):
        yield "strain", 'this needs `use`, and uses = "none"'
    if item.counts_as and {item.kind, content.items[item.counts_as].kind} != {ItemKind.AMMO}:
        yield "counts_as", 'both this and what it names need kind = "ammo"'
    if item.kind is ItemKind.AMMO and any(a.on is not Occasion.HIT for a in item.abilities):
        yield "abilities", 'those of Ammo work only with on = "hit"'
    if item.plus and item.kind not in (ItemKind.WEAPON, ItemKind.ARMOR):
        yield "plus", "only a weapon or armour can have this; for others use `grants`"
    guise = content.items[item.guise or item.id]
    if (guise.slots, guise.hands) != (item.slots, item.hands) or (item.guise and guise.guise):
        yield "guise", "a guise takes the same slots and hands, and has no guise of its own"


def _heirloom(heirloom: Heirloom, content: Content) -> Iterator[Flaw]:
    yield from _item(heirloom, content)
    for key in ("sold", "for_supply", "depth", "guise"):
        if getattr(heirloom, key):
            yield key, "an heirloom is only ever had by choosing it; remove this"
    if not (heirloom.use or heirloom.abilities or heirloom.grants or heirloom.teaches):
        yield "", "it does nothing; give it `use`, `abilities`, `grants` or `teaches`"


def _condition(condition: Condition, content: Content) -> Iterator[Flaw]:
    yield from _lent_abilities(condition.abilities)
    if condition.aimed and not (condition.afraid or condition.charmed or condition.berserk):
        yield "aimed", "this needs `afraid`, `charmed` or `berserk`"
    if condition.when_full and condition.stacks == 1:
        yield "when_full", "this needs `stacks` of 2 or more"
    for n, effect in enumerate(condition.each_round, 1):
        if effect.option:
            yield f"each_round[{n}].option", "only a power has options"
        if isinstance(effect, effects.PlaceEffect):
            yield f"each_round[{n}]", "only an effect on its bearer works here, not one on a place"


def _terrain(terrain: Terrain, content: Content) -> Iterator[Flaw]:
    if terrain.barred and not terrain.opens:
        yield "barred", "only a door, which `opens`, can be barred"
    if terrain.opens:
        opened = content.terrains[terrain.opens]
        if terrain.solid or opened.solid or opened.opens:
            yield "opens", "a door is not solid, and opens in one go"
    if terrain.closes and not content.terrains[terrain.closes].opens:
        yield "closes", f"`{terrain.closes}` must be a door, which `opens`"
    if isinstance(terrain, Trap) and terrain.solid:
        yield "solid", "a trap is stepped on, so cannot be solid"
    yield from _fixture(terrain, content)


def _fixture(terrain: Terrain, content: Content) -> Iterator[Flaw]:
    after = content.terrains[terrain.becomes or terrain.id]
    if terrain.trips and after is terrain:
        yield "becomes", "say what it is once it has been tripped"
    results = [after, *(content.terrains[terrain.after(x)] for x in terrain.fixtures)]
    if not terrain.solid and any(result.solid for result in results):
        yield "becomes", "what is not solid cannot become so, since somebody may be on it"
    if terrain.fixtures and not (terrain.solid or terrain.barred or terrain.enter):
        key = "use" if terrain.use else "actions"
        yield key, "it is used by walking into it, so must be solid, barred or a hazard"
    if terrain.switch and not (
        (terrain.fixtures or terrain.trips) and results != [terrain] * len(results)
    ):
        yield "switch", "a switch needs `use` or `trips`, and `becomes`"
    if terrain.resets and not terrain.once:
        yield "resets", "only what goes off `once` needs to reset"
    if terrain.key and (not terrain.barred or content.items[terrain.key].slots):
        yield "key", "a key opens a `barred` door, and takes no slot"


def _region(region: Region, content: Content) -> Iterator[Flaw]:
    terrains = content.terrains
    for key in ("floor", "passage", "up", "down", "sanctuary", "hoist", "winch", "cache"):
        terrain = terrains[getattr(region, key)]
        if terrain.solid or terrain.opens or terrain.enter:
            yield key, f"`{terrain.id}` must be safe to stand on"
    if terrains[region.hazard].solid:
        yield "hazard", f"`{region.hazard}` cannot be stood on"
    for key in ("wall", "pillar", "lamp"):
        if not terrains[getattr(region, key)].solid:
            yield key, f"`{getattr(region, key)}` must be solid"
    if terrains[region.door].solid or terrains[region.door].barred:
        yield "door", f"`{region.door}` must be neither solid nor barred"
    if not all(terrains[door].barred for door in region.barred_doors):
        yield "barred_doors", "each of these must be `barred`"


def _table(table: Table, content: Content) -> Iterator[Flaw]:
    for n, row in enumerate(table.rows, 1):
        if bool(row.monster) == bool(row.item):
            yield f"rows[{n}]", "a row has a `monster` or an `item`, and not both"


def _beginnings(content: Content) -> Iterator[Fault]:
    numbers = [str(number) for number in BELONGINGS]
    for name in sorted(content.belongings.keys() ^ numbers):
        yield "belonging", name, "", "there is one belonging for each number from 10 to 49"
    for village in content.villages.values():
        if content.items[village.coin].slots:
            yield "village", village.id, "coin", "coin takes no slot"
        if len(set(village.names)) < len(village.names):
            yield "village", village.id, "names", "a name is listed twice"


def _counts(content: Content) -> Iterator[Fault]:
    for name in sorted(content.blunders.keys() ^ set(map(str, BLUNDERS))):
        yield "blunder", name, "", "there is one Blunder for each number from 1 to 20"
    for kind in ("spell", "mode"):
        if not content.entries(kind):
            yield kind, "", "", f"at least one {kind} is needed"
    if len(content.terrains) > MOST_TERRAINS:
        yield "terrain", "", "", f"there can be at most {MOST_TERRAINS:,} terrains"
