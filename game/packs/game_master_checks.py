"""Faults in situations, moves and rival companies."""

from collections.abc import Iterator

from game.packs.content import Content
from game.packs.definitions import (
    DONE_TO_SOMEBODY,
    Band,
    Bar,
    Cause,
    Company,
    Move,
    Nature,
    Place,
    Situation,
)
from game.packs.vault_checks import Flaw


def situation_flaws(situation: Situation, content: Content) -> Iterator[Flaw]:
    settings = situation.settings
    if situation.start and (situation.start.bands or situation.start.monster):
        yield "start", "no monster is put so near the stairs up"
    if all(place in settings and settings[place].gated for place in (Place.SHORT, Place.LONG)):
        yield "long", "one of the two ways must be left open; remove its gates"
    bands = [band for setting in settings.values() for band in setting.bands]
    for before, band in zip([None, *bands], bands, strict=False):
        if band is Band.ENEMY and before is not Band.FEUDING:
            yield "", "an `enemy` band must come straight after a `feuding` one"
    yield from _gate_flaws(situation, content)


def _gate_flaws(situation: Situation, content: Content) -> Iterator[Flaw]:
    settings, terrains = situation.settings, content.terrains
    keys = {kind for setting in settings.values() for kind in setting.items}
    has_lever = any(setting.lever for setting in settings.values())
    for place, setting in settings.items():
        if setting.lever and not terrains[setting.lever].switch:
            yield f"{place}.lever", f"`{setting.lever}` must be a `switch`"
        allowed = {
            "gate": place not in (Place.START, Place.JOIN),
            "far_gate": place in (Place.SHORT, Place.LONG),
        }
        for key, fits in allowed.items():
            if (gate := terrains.get(getattr(setting, key) or "")) is None:
                continue
            if not fits:
                yield f"{place}.{key}", f"the {place} cannot have this"
            elif gate.solid:
                yield f"{place}.{key}", "a gate is a barred door or a hazard, and is not solid"
            elif gate.key and gate.key not in keys:
                yield f"{place}.{key}", f"put its key, `{gate.key}`, among some place's `items`"
            elif gate.barred is Bar.SEALED and not (gate.key or has_lever):
                yield f"{place}.{key}", "nothing opens it; give some place a `lever`"


def move_flaws(move: Move, content: Content) -> Iterator[Flaw]:
    if not (
        move.send or move.cover or move.snuffs or move.wakes or move.rivals_gain or move.effects
    ):
        yield "", "it does nothing; give it `send`, `cover`, `snuffs`, `wakes` or `effects`"
    if (move.when is Cause.STANDING) != bool(move.standing):
        yield "standing", 'this and when = "standing" go together'
    if move.send and move.send.same and move.when not in DONE_TO_SOMEBODY:
        yield "send.same", f"this needs `when` to be one of {', '.join(DONE_TO_SOMEBODY)}"
    if move.send and move.send.band is Band.ENEMY:
        yield "send.band", "only a situation has a band before it to be the enemy of"
    if move.snuffs and not content.terrains[move.snuffs].solid:
        yield "snuffs", f"`{move.snuffs}` must be solid, as lamps are"
    if cover := move.cover:
        terrain = content.terrains[cover.terrain]
        if (terrain.solid or terrain.enter or terrain.barred) and not (cover.turns or cover.blocks):
            yield "cover.turns", f"`{terrain.id}` could cut the only way, so it must not last"


def company_flaws(company: Company, content: Content) -> Iterator[Flaw]:
    kinds = [content.monsters[member.monster] for member in company.members]
    if kinds[0].nature is not Nature.FOLK or not kinds[0].opens_doors:
        yield "members[1]", "its leader must be `folk` that `opens_doors`"
    for n, kind in enumerate(kinds, 1):
        if kind.bargain or kind.disguise:
            yield f"members[{n}]", "a named foe or a disguised monster cannot be a rival"
