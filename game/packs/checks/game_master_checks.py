"""Faults in situations, moves and rival companies."""

from collections.abc import Iterator

from msgspec import Struct

from game.packs.checks.vault_checks import Flaw
from game.packs.content import Content
from game.packs.definitions import Band, Bar, Company, Move, Nature, Place, Situation, Terrain
from game.packs.effects import Cover, Send, Snuff
from game.packs.flag_wiring import parts_of
from game.packs.occasions import DONE_TO_SOMEBODY, Occasion
from game.packs.powers import Fixture, Power, Response, as_answer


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
            elif gate.is_gate and not has_lever:
                yield f"{place}.{key}", "nothing opens it; give some place a `lever`"


def move_flaws(move: Move, content: Content) -> Iterator[Flaw]:
    if not move.effects:
        yield "", "it does nothing; give it `effects`"
    if (move.when is Occasion.STANDING) != bool(move.standing):
        yield "standing", 'this and when = "standing" go together'
    same = any(isinstance(effect, Send) and effect.same for effect in move.effects)
    if same and move.when not in DONE_TO_SOMEBODY:
        yield "when", f"to send the `same` kind, this must be one of {', '.join(DONE_TO_SOMEBODY)}"


def wiring_flaws(entry: Struct, content: Content) -> Iterator[Flaw]:
    """In the game master's effects and in responses, wherever in an entry they are."""
    for key, part in parts_of(entry):
        if flaw := _flaw_in(part, content):
            yield key, flaw


def _flaw_in(part: Struct, content: Content) -> str:
    match part:
        case Send(band=Band.ENEMY):
            return "only a situation has a band before it to be the `enemy` of"
        case Snuff(terrain=cold) if not content.terrains[cold].solid:
            return f"`{cold}` must be solid, as lamps are"
        case Cover(turns=0, blocks=False):
            terrain = content.terrains[part.terrain]
            if terrain.solid or terrain.enter or terrain.barred:
                return f"`{terrain.id}` could cut the only way, so it must not last; give `turns`"
        case Response() if (part.on is Occasion.FLAG) != bool(part.flag):
            return '`flag` and on = "flag" go together'
        case Terrain() if part.opens_on and part.barred is not Bar.SEALED:
            if not (part.solid and part.becomes):
                return '`opens_on` needs barred = "sealed", or else `solid` and `becomes`'
        case Fixture() if bool(part.riddle) != any(map(as_answer, part.answers)):
            return "`riddle` and `answers` go together"
        case Fixture() if (part.or_else or part.else_effects) and not (part.roll or part.riddle):
            return "it cannot fail without a `roll` or a `riddle`"
        case Power(choose=True) if part.windup or len(part.options) < 2:
            return "`choose` needs effects with two or more different `option`s, and no `windup`"
    return ""


def company_flaws(company: Company, content: Content) -> Iterator[Flaw]:
    kinds = [content.monsters[member.monster] for member in company.members]
    if kinds[0].nature is not Nature.FOLK or not kinds[0].opens_doors:
        yield "members[1]", "its leader must be `folk` that `opens_doors`"
    for n, kind in enumerate(kinds, 1):
        if kind.is_named or kind.disguise:
            yield f"members[{n}]", "a named foe or a disguised monster cannot be a rival"
