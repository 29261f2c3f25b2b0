"""The base game's tricks: there are enough of them, they are fair, and no word goes unused."""

import tomllib

import pytest
from msgspec import Struct
from msgspec.structs import fields

from game import load_packs
from game.engine.counted_effects import rider
from game.packs import effects
from game.packs.definitions import Condition, Manner, Species, Tactic
from game.packs.powers import Ability, Shape
from game.rules.combat import Body
from game.rules.odds import ridden
from game.tools.osr.convert import import_osr
from tests.content.test_roster import FOES
from tests.support.stage import hall

CONTENT = load_packs()
MET_ON = {"knocker-king": 3, "spore-dowager": 6, "flesh-orb": 9, "dragon": 12}
MET_ON |= {"granny-yew": 3, "ice-baron": 6, "comptroller": 9}
MET_ON |= dict.fromkeys(("wick-wraith", "ash-hound", "tallyman"), 10)
MET_ON |= dict.fromkeys((*CONTENT.modes["sprint"].guardians, "tallow-abbot"), 3)
MET_ON |= dict.fromkeys(CONTENT.modes["sprint"].pursuers, 3)


def first_depth(species):
    """Its own, or that of the first group that brings it."""
    bringers = [s for s in FOES if s.depth and species.id in (s.id, s.leader, *s.escort)]
    return min([*(s.depth[0] for s in bringers), MET_ON.get(species.id, 12)])


def kitted_hero(depth):
    """About the careful bot's on arriving, less a Hit Die from floor 4 on."""
    armor = 3 if depth == 1 else 5 if depth < 4 else 7
    return Body(hd=max(1 if depth < 3 else 2, depth - 2), armor=armor)


def parts(value):
    if isinstance(value, Struct):
        yield value
        value = tuple(getattr(value, name) for name in value.__struct_fields__)
    for part in value if isinstance(value, tuple) else ():
        yield from parts(part)


TABLES = (CONTENT.monsters, CONTENT.items, CONTENT.conditions, CONTENT.spells, CONTENT.terrains)
PARTS = [part for table in TABLES for part in parts(tuple(table.values()))]


def test_fight_9_no_intent_is_likelier_than_not_to_kill_a_kitted_hero():
    world, deadly = hall("@").world, []
    for species in CONTENT.monsters.values():
        for ability in (a for a in species.abilities if a.windup):
            if harm := rider(world, ability, world.hero):
                assert ability.save, f"{species.id}'s {ability.name} allows no save"
                fates = ridden(kitted_hero(first_depth(species)), harm, True)
                if sum(p for p, body in fates if body is None) > 0.5:
                    deadly.append((species.id, ability.name))
    assert deadly == []


def test_most_foes_have_an_intent_and_many_come_in_mixed_groups():
    assert sum(any(a.windup for a in foe.abilities) for foe in FOES) >= len(FOES) / 2
    assert sum(bool(foe.escort) for foe in FOES) >= 20


def test_every_kind_of_folk_has_its_own_voice():
    folk = [foe.talk for foe in FOES if foe.nature == "folk" and not foe.bargain]
    assert all(talk.greets and talk.agrees and talk.refuses for talk in folk)
    assert len({talk.greets for talk in folk}) == len(folk)


@pytest.mark.parametrize(
    "named", [m for m in CONTENT.monsters.values() if m.bargain], ids=lambda m: m.id
)
def test_folk_4_a_named_foe_has_an_intent_and_something_that_changes(named):
    assert any(ability.windup for ability in named.abilities)
    phases = [a for a in named.abilities if a.at_wounds]
    assert phases or any(getattr(part, "monster", "") == named.id for part in PARTS)


@pytest.mark.parametrize("kind", [Ability, Condition, Manner, Species, effects.Damage])
def test_every_key_is_used_by_the_base_game(kind):
    entries = [part for part in PARTS if isinstance(part, kind)]
    # The base game's modes share everything. tests/packs/test_adventures.py has `only_in`,
    # and tests/gm/test_wiring.py the keys for flags. `fireproof` is short for another key,
    # and only the hero's spells and items `choose`. The example spellbook has `aimed`.
    elsewhere = ("only_in", "given", "flag", "fireproof", "choose", "aimed")
    keys = [f for f in fields(kind) if not f.required and f.name not in elsewhere]
    unused = {f.name for f in keys if all(getattr(e, f.name) == f.default for e in entries)}
    if kind is effects.Damage:  # Every effect has these keys.
        others = [part for part in PARTS if isinstance(part, effects.BaseEffect)]
        shared = fields(effects.BaseEffect)
        unused -= {f.name for f in shared if any(getattr(e, f.name) != f.default for e in others)}
    assert unused == set()


def test_every_trigger_shape_tactic_and_effect_is_used_by_the_base_game():
    used = {getattr(part, key, None) for part in PARTS for key in ("on", "shape", "tactic")}
    tricks = "hit struck action death round sight wounded kill push light dark shot shove cast"
    assert {*tricks.split(), "talk", "rout", *Shape, *Tactic} <= used
    assert effects.Become in map(type, PARTS)


def test_every_condition_and_token_can_come_into_play():
    given = {getattr(part, key, None) for part in PARTS for key in ("condition", "grants", "item")}
    given |= {name for foe in CONTENT.monsters.values() for name in foe.traits}
    given |= {name for village in CONTENT.villages.values() for name in village.traits}
    given |= {village.alone for village in CONTENT.villages.values()}
    scenes = tuple(CONTENT.encounters.values())
    told = (*scenes, *CONTENT.stories.values(), *CONTENT.persons.values(), *CONTENT.scenes.values())
    given |= {getattr(part, "condition", None) for part in parts((*told, *CONTENT.modes.values()))}
    given |= {position.trait for scene in scenes for position in scene.legend.values()}
    given |= {mode.gentle for mode in CONTENT.modes.values()}
    given |= {name for company in CONTENT.companies.values() for name in company.seasoning}
    given |= {getattr(p, "condition", None) for p in parts(tuple(CONTENT.blunders.values()))}
    given |= {persona.seeks.gains for persona in CONTENT.personas.values()}
    imported = tomllib.loads(import_osr("Wisp: AC 15 (s), HD 1").pack)
    given |= {*imported["monster"]["wisp"]["traits"]}
    tokens = {gear.id for gear in CONTENT.items.values() if gear.token_of}
    assert {*CONTENT.conditions, *tokens} - given == set()
