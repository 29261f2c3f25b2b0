"""There is enough of everything, and no monster is only another with different numbers."""

from collections import defaultdict

import msgspec
import pytest

from game import load_packs
from game.packs.definitions import Treasure

CONTENT = load_packs()
MODES = CONTENT.modes.values()
IN_VAULTS = {mark.monster for vault in CONTENT.vaults.values() for mark in vault.legend.values()}
LEADERS = {species.leader for species in CONTENT.monsters.values() if species.depth}
SENT = {kind for mode in MODES for kind in (*mode.guardians, *mode.pursuers)}
FOES = [s for s in CONTENT.monsters.values() if s.depth or s.id in IN_VAULTS | LEADERS | SENT]


def trick(species):
    """What it does, with every name and number left out."""
    abilities = {
        (a.on, a.shape, *(_kind(effect) for effect in a.effects)) for a in species.abilities
    }
    return (
        frozenset(abilities),
        frozenset((*species.traits, *species.spells)),
        frozenset((bool(attack.range), attack.reload) for attack in species.attacks),
        (species.tactic, species.speed, species.actions > 1, species.nature),
        (species.opens_doors, species.morale is None, species.leader),
    )


def _kind(effect):
    fields = msgspec.structs.asdict(effect).items()
    return type(effect), *(pair for pair in fields if isinstance(pair[1], str | bool))


def test_no_two_monsters_differ_only_in_numbers():
    alike = defaultdict(list)
    for species in FOES:
        alike[trick(species)].append(species.id)
    assert len(FOES) >= 70
    assert [kinds for kinds in alike.values() if len(kinds) > 1] == []


@pytest.mark.parametrize("region", CONTENT.regions.values(), ids=CONTENT.regions)
def test_each_region_has_its_own_look_hazard_factions_and_named_foe(region):
    others = [other for other in CONTENT.regions.values() if other is not region]
    assert region.layout not in [other.layout for other in others if other.depth == region.depth]
    for key in ("wall", "floor", "hazard", "set_piece"):
        assert getattr(region, key) not in [getattr(other, key) for other in others]
    natives = [species for species in FOES if species.turns_up(region.depth[1], region.id)]
    assert len({species.faction for species in natives} - {None}) >= 2
    assert any(species.leader for species in natives)
    court = CONTENT.vaults[region.set_piece]
    [terms] = [
        terms
        for mark in court.legend.values()
        if mark.monster and (terms := CONTENT.monsters[mark.monster].bargain)
    ]
    assert terms.wants in court.elsewhere


def test_every_faction_has_members_and_an_enemy():
    assert len(CONTENT.factions) >= 6
    for faction in CONTENT.factions:
        assert any(species.faction == faction for species in FOES)
        assert any(CONTENT.at_feud(faction, other) for other in CONTENT.factions)


def test_treasures_are_many_and_various():
    treasures = [t for t in CONTENT.items.values() if isinstance(t, Treasure) and t.slots]
    assert len(treasures) >= 60
    assert all(treasure.description for treasure in treasures)
    for depth in range(1, 13):
        per_slot = [
            t.price / t.slots for t in treasures if t.depth and t.depth[0] <= depth <= t.depth[1]
        ]
        assert max(per_slot) >= 3 * min(per_slot)
    for quirk in (
        lambda t: "fragile" in t.tags,
        lambda t: "noisy" in t.tags,
        lambda t: t.wanted_by,
    ):
        assert sum(bool(quirk(treasure)) for treasure in treasures) >= 5
