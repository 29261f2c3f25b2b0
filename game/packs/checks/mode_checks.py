"""Whether a mode has floors, and a goal that could be met on them."""

from collections.abc import Iterator

from game.packs.checks.vault_checks import Flaw
from game.packs.content import Content
from game.packs.definitions import Mode, ModeFloor
from game.packs.definitions.vaults import Feature, Loot
from game.packs.goals import Object


def mode_faults(content: Content) -> Iterator[tuple[str, str, str, str]]:
    """Kind, id, key and message."""
    for mode in content.modes.values():
        for check in (_floors, _goal, _fittings):
            yield from (("mode", mode.id, *flaw) for flaw in check(mode, content))
    for kind, key in (("region", "set_piece"), ("monster", "lair")):
        for entry in content.entries(kind).values():
            if (vault := getattr(entry, key)) and content.vaults[vault].whole:
                yield kind, entry.id, key, "that is a whole floor, and only a floor's `map` can be"


def _floors(mode: Mode, content: Content) -> Iterator[Flaw]:
    if not mode.floors:
        yield "treasure", "give the GP of each floor here, or list the floors under `floor`"
    if mode.tour and len(mode.tour) != mode.floors:
        yield "tour", f"give one span for each of the {mode.floors} floors"
    regions = [region for region in content.regions.values() if region.only_in in (None, mode.id)]
    for depth, span in enumerate(mode.spans, 1):
        if not any(region.reaches(span) for region in regions):
            yield "treasure", f"no region covers floor {depth}"
    for depth, floor in enumerate(mode.floor, 1):
        if floor.set_piece and content.vaults[floor.set_piece].whole:
            yield f"floor[{depth}].set_piece", "that is a whole floor; name it as the `map`"
        if floor.map:
            flaws = _drawn_floor(mode, floor, depth, content)
            yield from ((f"floor[{depth}].map", f"`vault.{floor.map}`: {flaw}") for flaw in flaws)


def _drawn_floor(mode: Mode, floor: ModeFloor, depth: int, content: Content) -> Iterator[str]:
    drawing = content.vaults[floor.map or ""]
    if not drawing.whole:
        yield "it needs `whole = true`, to be a floor"
        return
    marks = drawing.marks().values()
    if floor.set_piece or floor.situation or any(winch.floor == depth for winch in mode.winches):
        yield "a floor that is drawn whole has no `set_piece`, `situation` or winch"
    if any(mark.feature is Feature.DOWN for mark in marks) != mode.has_stairs_down(depth):
        yield "it needs a `>`" if mode.has_stairs_down(depth) else "the last floor has no `>`"
    if max(mark.purpose for mark in marks) > len(
        purposes := content.regions[floor.region].purposes
    ):
        yield f"it has a digit above {len(purposes)}, which is how many `purposes` its region has"
    if depth < mode.floors:
        return
    if mode.object is Object.PRIZE and not any(mark.loot is Loot.PRIZE for mark in marks):
        yield "the last floor needs a `*`, for the prize"
    drawn = {(mark.monster, mark.captive) for mark in marks}
    if mode.object is Object.CAPTIVE and (mode.captive, True) not in drawn:
        yield f'the last floor needs a mark of `{{ monster = "{mode.captive}", captive = true }}`'
    for guardian in mode.guardians if mode.object is Object.GUARDIAN else ():
        if (guardian, False) not in drawn:
            yield f'the last floor needs a mark of `{{ monster = "{guardian}" }}`'


def _goal(mode: Mode, content: Content) -> Iterator[Flaw]:
    for key in mode.object.value if mode.object else ():
        if not getattr(mode, key):
            yield key, f"this key is required where the goal is to {mode.goal}; add `{key} = ...`"
    if mode.rivals and mode.object is not Object.PRIZE:
        yield "rivals", "rivals race for a prize, so they come only where the goal is to fetch"
    if mode.winches and mode.one_way:
        yield "winches", "there is no way back to the village where the goal is to escape"
    if any(content.items[prize].slots == 0 for prize in mode.prizes):
        yield "prizes", "a prize takes at least one slot"


def _fittings(mode: Mode, content: Content) -> Iterator[Flaw]:
    if any(winch.floor > mode.floors for winch in mode.winches):
        yield "winches", f"there are only {mode.floors} floors"
    lamp = content.terrains.get(mode.lamp or "")
    if lamp and (lamp.solid or lamp.opens or lamp.enter):
        yield "lamp", f"`{lamp.id}` must be safe to stand on"
