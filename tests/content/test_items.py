import json

import pytest
from msgspec.structs import fields

from game.engine import events
from game.gm.creation import new_world
from game.gm.npcs import bluff_and_threat_bonuses
from game.packs.definitions import Condition, Definition
from game.packs.occasions import Occasion
from game.rules.npcs import Reaction
from game.tools.bot_protocol import answer_lines
from game.world import make
from game.world.state.creatures import Mood, Role
from tests.support.stage import hall
from tests.support.workshop import CONTENT, aimed, each, idle, waited, workshop

# Heirlooms and keepsakes are tested with the rules that hand them out.
APART = {*CONTENT.heirlooms, *CONTENT.keepsakes}
GEAR = [
    gear
    for gear in CONTENT.items.values()
    if gear.kind != "treasure" and not gear.mysterious and gear.id not in APART
]
MAGIC = [gear for gear in GEAR if gear.guise]
ARCHER = next(m.id for m in CONTENT.monsters.values() if any(a.range for a in m.attacks))


def every(test):
    return pytest.mark.parametrize(**each("gear", filter(test, GEAR)))


def is_exercised(gear):
    """Whether a test here, or for a scroll one of the spells' tests, is given this item."""
    plain = gear.kind in ("weapon", "armor", "shield", "light", "ammo", "supply", "scroll")
    # Talk and mechanisms have tests of their own.
    tagged = "food" in gear.tags or gear.is_key or gear.token_of or gear.id in CONTENT.asked_for
    return bool(plain or gear.use or gear.grants or gear.abilities or tagged)


def test_no_item_is_left_out():
    assert [gear.id for gear in GEAR if not is_exercised(gear)] == []


# Powers


@every(lambda gear: gear.use and gear.id != "nans-rattle")  # It needs a fuse: see test_stories.
def test_every_effect_of_using_an_item_shows(gear):
    def using():
        table = workshop(gear.id)
        return table, f"use {table.item(gear.id).id}"

    assert idle(gear.use.effects, aimed(using), waited(workshop(gear.id))) == []


@every(lambda gear: gear.abilities and not gear.counts_as)
def test_every_effect_of_an_arm_shows_when_its_guise_has_none(gear):
    def exchange(kind, on):
        table = workshop(kind, "ammo", morale=[1, 1, 6, 6], foe_at=(7 if gear.range else 6, 3))
        table.hero.remove(table.item("dagger"))
        table.hero.held = [table.item(kind).id]
        foe = table["e"]
        if on is Occasion.STRUCK:
            del foe.conditions["paralysed"]
            return waited(table.load(attack=[19]))
        table.load(attack=[19]).do(f"{'shoot' if gear.range else 'strike'} {foe.id}")
        return table

    plain = gear.guise or {"shield": "shield", "weapon": "axe"}[gear.kind]
    for ability in gear.abilities:
        assert (
            idle(ability.effects, [exchange(gear.id, ability.on)], exchange(plain, ability.on))
            == []
        )


# What things grant while they are carried


def after(row, command, look, *also, **context):
    """A probe: what is seen after a command, by a hero with the given gear."""

    def probe(*gear):
        table = hall(row, gear=(*gear, *also), **context)
        table.hero.spells.append("bolt")
        foe = next(iter(table.world.monsters), table.hero)
        foe.hd = 12
        if context.get("mood") is Mood.IDLE and command.startswith("wait"):
            table.world.group(foe).reaction = Reaction.INDIFFERENT
        table.do(*command.format(foe=foe.id).split(", "))
        return look(table)

    return probe


def edge_dice(table):
    return sum(roll[:2] == ("edge", "hero") for roll in table.dice.rolled)


def talk_edges(table):
    return [overture.edge for overture in table.view.monsters[0].overtures]


def lit_tiles(table):
    return int(table.view.chart.visible.sum())


def death_dice(*gear):
    table = hall("@f", gear=gear, f="fire", hero={"hd": 2})
    table.do("step e")
    return sum(purpose == "death" for purpose, _, _ in table.dice.rolled)


def first_reaction(*gear):
    """For every roll of 2d6, since a small modifier shows only at the edge of a band."""
    found = []
    for total in range(2, 13):
        table = hall("@..k", gear=gear, k="knocker", mood=Mood.IDLE)
        table.load(reaction=[total // 2, total - total // 2]).do(f"talk {table['k'].id} hail")
        found.append(table.world.group(table["k"]).reaction)
    return found


PROBES = {
    "melee": after("@d", "strike {foe}", edge_dice, d="dog"),
    "shot": after("@.....d", "shoot {foe}", edge_dice, "sling", d="dog"),
    "dodge": after("@....a", "wait", edge_dice, a=ARCHER),
    "save": after("@^", "step e", edge_dice, **{"^": "snare"}),
    "magic-save": after("@^", "step e", edge_dice, **{"^": "wandering-rune"}),
    "cast": after("@.....d", "cast bolt x=7 y=1", edge_dice, d="dog"),
    "force": after("@L", "force e", edge_dice, L="stuck-door"),
    "pick": lambda *gear: "pick e" in hall("@L", gear=gear, L="locked-door").run.legal(),
    "sneak": after("@....d", "wait", lambda t: t.view.monsters[0].sneak, d="dog", mood=Mood.ASLEEP),
    "talk": after("@...k", "wait", talk_edges, k="knocker", mood=Mood.IDLE),
    "beast_speech": after("@...d", "wait", talk_edges, d="dog", mood=Mood.IDLE),
    "dark_vision": after("@......", "wait", lit_tiles, lit=False),
    "light": after("@......", "wait", lit_tiles, lit=False),
    "senses": after("@#.d", "wait", lambda t: t.view.sightings, d="dog", mood=Mood.ASLEEP),
    "slots": after("@", "wait", lambda t: t.view.hero.slots),
    "floating": after("@^", "step e", lambda t: t.hero.conditions, **{"^": "snare"}),
    "immune": after("@f", "step e", lambda t: t.hero.wounds, f="fire"),
    "swift": after("@.........d", "step e, step w", lambda t: t.view.fight.round, d="dog"),
    "tags": after(
        "@...k", "wait", lambda t: bluff_and_threat_bonuses.story(t.world, t["k"]), k="knocker"
    ),
    "damage": lambda *gear: wounds_dealt("strike", "@d", *gear),
    "armor": lambda *gear: wounds_taken(*gear),
    "resists": after("@f", "step e", lambda t: t.hero.wounds, f="fire"),
    "hd": death_dice,
    "dash": after("@d.", "dash e", edge_dice, d="dog"),
    "reaction": first_reaction,
}


def gifts(gear):
    condition = CONTENT.conditions[gear.grants]
    others = (*Definition.__struct_fields__, "buffs", "breaks")
    names = [
        f.name
        for f in fields(Condition)
        if f.name not in others and getattr(condition, f.name) != f.default
    ]
    return [*names, *condition.buffs, *condition.breaks]


@every(lambda gear: gear.grants)
def test_all_that_an_item_grants_shows(gear):
    control = [gear.guise] if gear.guise else []
    assert gifts(gear)
    assert [gift for gift in gifts(gear) if PROBES[gift](gear.id) == PROBES[gift](*control)] == []


# Plain gear


def wounds_dealt(command, row, *gear):
    table = hall(row, gear=gear, d="dog").load(attack=[19, 19], defence=[2, 2])
    table["d"].hd, table["d"].conditions = 30, {"stuck": 9}
    table.do(f"{command} {table['d'].id}")
    return table["d"].wounds


def wounds_taken(*gear):
    table = hall("@d", gear=gear, d="dog").load(attack=[19], defence=[2])
    return waited(table).hero.wounds


@every(lambda gear: gear.kind == "weapon")
def test_a_weapon_deals_its_damage(gear):
    if gear.range:
        assert wounds_dealt("shoot", "@...d", gear.id, "ammo") == gear.damage > 0
    else:
        assert wounds_dealt("strike", "@d", gear.id) == gear.damage > wounds_dealt("strike", "@d")


@every(lambda gear: gear.plus)
def test_a_plus_betters_the_guise_by_that_much(gear):
    guise = CONTENT.items[gear.guise]
    assert gear.damage + gear.armor == guise.damage + guise.armor + gear.plus


@every(lambda gear: gear.kind in ("armor", "shield"))
def test_armour_and_shields_spare_wounds(gear):
    assert wounds_taken(gear.id) < wounds_taken()


@every(lambda gear: gear.ammo)
def test_a_launcher_needs_its_ammo(gear):
    table = hall("@...d", gear=[gear.id], d="dog")
    assert table.refused(f"shoot {table['d'].id}") == "no-ammo"


@every(lambda gear: gear.kind == "light")
def test_a_light_shows_its_radius(gear):
    table = hall("@" + "." * 12, gear=[gear.id], lit=False)
    table.state.doused, table.item(gear.id).lit = True, False
    assert not table.view.chart.visible[1 + gear.light, 1]
    table.do(f"use {table.item(gear.id).id}")
    assert table.view.chart.visible[1 + gear.light, 1]


@every(lambda gear: gear.for_supply)
def test_a_supply_becomes_a_simple_item(gear):
    table = hall("@", gear=["supply"])
    table.do(f"trade {gear.id}")
    assert table.kinds() == [gear.id]


@every(lambda gear: "food" in gear.tags and not gear.swallowed)
def test_food_calms_a_hungry_beast(gear):
    table, control = (hall("@..d", gear=pack, d="dog") for pack in ([gear.id], []))
    table.met("d", "unfriendly").load(talk=[20, 1]).do(f"talk {table['d'].id} feed")
    assert table.world.group(table["d"]).reaction == "friendly"
    assert control.refused(f"talk {control['d'].id} feed") == "no-food"


# Unknown magic


def test_there_are_thirty_magic_items_beyond_plain_plusses():
    assert sum(bool(gear.use or gear.grants or gear.abilities) for gear in MAGIC) >= 30


def finding(gear):
    """The table, the item, and all that a bot is told while it is seen, taken and carried."""
    table = hall("@x.", gear=[], x=gear.id)
    [lying] = table.world.floor.items
    lying.item = make.find(table.state, CONTENT, gear, lambda sides: 1)
    table.world.floor.noted.clear()
    lines = ["wait", "step e", f"take {lying.item.id}", "step e"]
    replies = list(answer_lines(table.run, lines))
    assert [reply["error"] for reply in replies] == [None] * 5
    return table, lying.item, json.dumps(replies[1:], ensure_ascii=False)


@pytest.mark.parametrize("verb", ["use", "test"])
@every(lambda gear: gear.guise)
def test_magic_is_only_its_guise_until_it_is_used_or_tested(gear, verb):
    table, item, told = finding(gear)
    known = f"{told} {table.view.hero} {table.view.finds} {table.run.log}"
    assert gear.guise in known
    assert gear.id not in known
    assert gear.name not in known
    table.do(f"{verb} {item.id}")
    assert table.one(events.Identified)
    assert item.kind == gear.id


def test_nothing_tells_apart_the_items_that_share_a_guise():
    told = {(gear.guise, finding(gear)[2]) for gear in MAGIC}
    assert len(told) == len({gear.guise for gear in MAGIC})


# Belongings


def test_there_are_forty_belongings():
    assert sorted(map(int, CONTENT.belongings)) == list(range(10, 50))


@pytest.mark.parametrize(**each("line", CONTENT.belongings.values()))
def test_a_belonging_gives_something_that_works(line, monkeypatch):
    monkeypatch.setattr("game.rules.hero.roll_belongings", lambda die: [int(line.id)])
    world = new_world("test", "sprint", CONTENT)
    assert line.items or line.pet or line.spell
    assert [item.kind for item in world.hero.inventory] == [*world.village.gear, *line.items]
    assert all(is_exercised(CONTENT.items[kind]) for kind in line.items)
    assert all(item.spell for item in world.hero.inventory if item.kind == "scroll")
    assert len(world.hero.spells) == line.spell
    assert [pet.kind for pet in world.state.followers] == [line.pet] * bool(line.pet)


@pytest.mark.parametrize(**each("line", filter(lambda b: b.pet, CONTENT.belongings.values())))
def test_a_pet_fights(line):
    table = hall("@.d", "...", d="drowned-miner").load(attack=[19], defence=[2])
    table["d"].hd, table["d"].conditions = 30, {"paralysed": 9}
    pet = make.follower(table.state, CONTENT.monsters[line.pet], Role.PET, "pet")
    pet.pos = (2, 2)
    table.state.followers.append(pet)
    assert waited(table)["d"].wounds > 0
