"""Faults that show only when keys or entries are read together."""

from collections.abc import Iterator

from game.packs import effects
from game.packs.content import Content
from game.packs.definitions import ItemKind, Trap, Treasure
from game.packs.effects import Trigger
from game.packs.vault_checks import flaws
from game.rules.hero import BELONGINGS
from game.rules.magic import BLUNDERS

MOST_IN_A_GROUP = 20
MOST_TERRAINS = 5000
_ON_THE_ROAD = (
    effects.Heal,
    effects.Soothe,
    effects.Mend,
    effects.Give,
    effects.Gold,
    effects.Cure,
    effects.Damage,
    effects.Stress,
    effects.Corrode,
    effects.Identify,
)

Fault = tuple[str, str, str, str]
"""Kind, id, key and message."""


def inconsistencies(content: Content, *, whole: bool) -> Iterator[Fault]:
    """Unless the content is ``whole``, only what can be told from one entry is checked."""
    across_entries = (
        (_terrains, _fixtures, _regions, _vaults, _modes, _beginnings, _magic) if whole else ()
    )
    for check in (_monsters, _items, _scenes, *across_entries):
        yield from check(content)


def _monsters(content: Content) -> Iterator[Fault]:
    for monster in content.monsters.values():
        if not 1 <= monster.group.highest <= MOST_IN_A_GROUP:
            yield "monster", monster.id, "group", f"a group holds from 1 to {MOST_IN_A_GROUP}"
        for n, ability in enumerate(monster.abilities, 1):
            summons = any(isinstance(effect, effects.Summon) for effect in ability.effects)
            if summons and ability.uses is None:
                message = "a summons needs `uses`, or the fight might never end"
                yield "monster", monster.id, f"abilities[{n}]", message
            if ability.on is Trigger.DEATH and ability.target is not effects.Target.SELF:
                yield "monster", monster.id, f"abilities[{n}]", 'a death needs target = "self"'


def _items(content: Content) -> Iterator[Fault]:
    needs = {
        ItemKind.WEAPON: ("damage",),
        ItemKind.ARMOR: ("armor",),
        ItemKind.LIGHT: ("light", "burns"),
    }
    for item in content.items.values():
        kind = "treasure" if isinstance(item, Treasure) else "item"
        if (item.kind is ItemKind.TREASURE) != (kind == "treasure"):
            yield kind, item.id, "kind", "treasure, and nothing else, goes under [treasure.my-id]"
        if kind == "treasure" and (item.sold or not item.price):
            yield kind, item.id, "price", "treasure is worth 1 GP or more, and is never sold"
        for key in needs.get(item.kind, ()):
            if not getattr(item, key):
                yield kind, item.id, key, f"the kind `{item.kind}` needs this to be 1 or more"
        if any(ability.on is Trigger.ACTION for ability in item.abilities):
            yield kind, item.id, "abilities", "give an item's action as its `use`"


def _terrains(content: Content) -> Iterator[Fault]:
    solid = {terrain.glyph: terrain.id for terrain in content.terrains.values() if terrain.solid}
    for terrain in content.terrains.values():
        if not terrain.solid and terrain.glyph in solid:
            message = f"looks the same as `{solid[terrain.glyph]}`, which is solid"
            yield "trap" if isinstance(terrain, Trap) else "terrain", terrain.id, "glyph", message
        if terrain.barred and not terrain.opens:
            yield "terrain", terrain.id, "barred", "only a door, which `opens`, can be barred"
        if terrain.opens:
            opened = content.terrains[terrain.opens]
            if terrain.solid or opened.solid or opened.opens:
                yield "terrain", terrain.id, "opens", "a door is not solid, and opens in one go"
    if len(content.terrains) > MOST_TERRAINS:
        yield "terrain", "", "", f"there can be at most {MOST_TERRAINS} terrains"


def _fixtures(content: Content) -> Iterator[Fault]:
    for terrain in content.terrains.values():
        after = content.terrains[terrain.becomes or terrain.id]
        if (terrain.use or terrain.trips) and after is terrain:
            yield (
                "terrain",
                terrain.id,
                "becomes",
                "say what it is once it has been used or tripped",
            )
        elif after.solid != terrain.solid:
            yield "terrain", terrain.id, "becomes", "both must be solid, or neither"
        if terrain.use and not terrain.solid:
            yield "terrain", terrain.id, "use", "it is used by walking into it, so must be solid"
        if terrain.switch and not (terrain.use or terrain.trips):
            yield "terrain", terrain.id, "switch", "a switch needs `use` or `trips`"
        if terrain.key and (not terrain.barred or content.items[terrain.key].slots):
            yield "terrain", terrain.id, "key", "a key opens a `barred` door, and takes no slot"


def _vaults(content: Content) -> Iterator[Fault]:
    for vault in content.vaults.values():
        for key, message in flaws(vault, content):
            yield "vault", vault.id, key, message


def _regions(content: Content) -> Iterator[Fault]:
    for region in content.regions.values():
        for key in ("floor", "passage", "up", "down", "sanctuary", "hoist", "winch", "cache"):
            terrain = content.terrains[getattr(region, key)]
            if terrain.solid or terrain.opens:
                yield "region", region.id, key, f"`{terrain.id}` cannot be stood on"
        if content.terrains[region.hazard].solid:
            yield "region", region.id, "hazard", f"`{region.hazard}` cannot be stood on"
        if not content.terrains[region.wall].solid:
            yield "region", region.id, "wall", f"`{region.wall}` is not solid"
        if content.terrains[region.door].solid or content.terrains[region.door].barred:
            yield "region", region.id, "door", f"`{region.door}` is solid or barred"
        if not all(content.terrains[door].barred for door in region.barred_doors):
            yield "region", region.id, "barred_doors", "each of these must be `barred`"


def _modes(content: Content) -> Iterator[Fault]:
    for mode in content.modes.values():
        if mode.tour and len(mode.tour) != mode.floors:
            yield "mode", mode.id, "tour", f"give one span for each of the {mode.floors} floors"
        for depth, span in enumerate(mode.spans, 1):
            if not any(region.reaches(span) for region in content.regions.values()):
                yield "mode", mode.id, "treasure", f"no region covers floor {depth}"
        if any(winch.floor > mode.floors for winch in mode.winches):
            yield "mode", mode.id, "winches", f"there are only {mode.floors} floors"
        if any(content.items[prize].slots == 0 for prize in mode.prizes):
            yield "mode", mode.id, "prizes", "a prize takes at least one slot"


def _beginnings(content: Content) -> Iterator[Fault]:
    numbers = [str(number) for number in BELONGINGS]
    for name in sorted(content.belongings.keys() ^ numbers):
        yield "belonging", name, "", "there is one belonging for each number from 10 to 49"
    for village in content.villages.values():
        if content.items[village.coin].slots:
            yield "village", village.id, "coin", "coin takes no slot"
        if len(set(village.names)) < len(village.names):
            yield "village", village.id, "names", "a name is listed twice"


def _magic(content: Content) -> Iterator[Fault]:
    for name in sorted(content.blunders.keys() ^ set(map(str, BLUNDERS))):
        yield "blunder", name, "", "there is one Blunder for each number from 1 to 20"
    if not content.spells:
        yield "spell", "", "", "at least one spell is needed"
    for item in content.items.values():
        guise = content.items[item.guise or item.id]
        if (guise.slots, guise.hands) != (item.slots, item.hands) or (item.guise and guise.guise):
            message = "a guise takes the same slots and hands, and has no guise of its own"
            yield "item", item.id, "guise", message


def _scenes(content: Content) -> Iterator[Fault]:
    for scene in content.scenes.values():
        safe = False
        for n, choice in enumerate(scene.choices, 1):
            outcomes = (*choice.effects, *choice.else_effects)
            safe |= not choice.price and not any(isinstance(e, effects.Damage) for e in outcomes)
            if not all(isinstance(effect, _ON_THE_ROAD) for effect in outcomes):
                allowed = ", ".join(str(effect.__struct_config__.tag) for effect in _ON_THE_ROAD)
                yield "scene", scene.id, f"choices[{n}]", f"on the road only these work: {allowed}"
        if not safe:
            yield "scene", scene.id, "choices", "one choice must be free and do no damage"
