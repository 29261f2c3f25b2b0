"""The pack vocabulary, which is meant to work for spells, items and traps as for monsters."""

import pytest
import tomli_w

from game import load_packs
from game.engine import events
from game.packs.problems import PackError
from game.play.odds.forecast import AttackKind
from game.rules.rolls import Attribute
from game.text.cards.entries import gear_card, monster_card
from game.text.log.narrate import narrate
from game.world.state.creatures import Mood
from tests.support.stage import hall

TRIGGERS = ["round", "sight", "wounded", "kill", "push", "light", "dark"]
BASES = {
    "monster": {"skill": 2, "hd": 12, "attacks": [{"name": "paw", "damage": 1}]},
    "trap": {"sign": "Look out."},
}
POST = {"traits": ["stuck"]}
"""A monster that stays where it is."""
HOLDERS = {
    "weapon": {"kind": "weapon", "damage": 3},
    "armour": {"kind": "armor", "armor": 1},
    "trinket": {},
}
GOLD = {"do": "gold", "amount": 1}


def hurt(amount=3, **keys):
    return {"do": "damage", "amount": amount} | keys


def inflict(condition, rounds=9, **keys):
    return {"do": "condition", "condition": condition, "rounds": rounds} | keys


def trick(on, *effects, **keys):
    return {"name": "trick", "on": on, "effects": list(effects)} | keys


def potion(*effects, **keys):
    return {"uses": 9, "use": {"effects": list(effects)} | keys}


def wand(*effects, **keys):
    return potion(*effects, target="creature", range=9, **keys)


def use(table, at=None, kind="it"):
    aim = f" x={at.pos[0]} y={at.pos[1]}" if at else ""
    return table.do(f"use {table.item(kind).id}{aim}")


def strike(table, letter="m", push=0):
    return table.load(attack=[19], defence=[2]).do(f"strike {table[letter].id} push={push}")


def told(table):
    return [line.text for line in narrate(table.world.content, table.news)]


@pytest.fixture
def pack(tmp_path):
    """Writes a pack of one entry of each kind, whose id is `it`; or `mon`, `con`, `zap` or `pit`.

    ``more`` gives further entries, by kind and id.
    """
    ids = {"item": "it", "monster": "mon", "condition": "con", "spell": "zap", "trap": "pit"}

    def write(more=None, **entries):
        tables = {kind: {ids[kind]: keys} for kind, keys in ({"monster": {}} | entries).items()}
        for kind, others in (more or {}).items():
            tables[kind] = tables.get(kind, {}) | others
        for kind, table in tables.items():
            for name, keys in table.items():
                table[name] = {"name": name} | BASES.get(kind, {}) | keys
        (path := tmp_path / "mine.toml").write_text(tomli_w.dumps(tables))
        return path

    return write


@pytest.fixture
def play(pack):
    """A hall with such a pack. ``m`` and ``n`` are its monster, and ``^`` its trap."""

    def build(*rows, gear=None, lit=True, mood=Mood.HUNTING, hero=None, **entries):
        gear = gear or (["dagger", "it"] if "item" in entries else ["dagger"])
        legend = {"m": "mon", "n": "mon", "^": "pit"}
        options = {"gear": gear, "lit": lit, "mood": mood, "hero": hero}
        table = hall(*rows, packs=[pack(**entries)], **options, **legend)
        return table.knowing("zap").load(cast=[19] * 3) if "spell" in entries else table

    return build


# Windups and shapes


@pytest.mark.parametrize("command", ["cast zap", "use {it}"])
def test_a_spell_or_a_lobbed_item_that_winds_up_lands_after_the_next_go(play, command):
    power = {"target": "tile", "range": 5, "area": 1, "windup": True, "effects": [hurt()]}
    table = play("@...m", monster=POST, spell=power, item={"use": power})
    table.do(command.format(it=table.item("it").id) + " x=5 y=1")
    assert (table["m"].wounds, table.view.marked) == (0, {(4, 1), (5, 1)})
    table.do("wait")
    assert (table["m"].wounds, table.view.marked) == (3, set())


def test_a_thrown_weapon_can_wind_up_where_it_hits(play):
    fuse = trick("hit", hurt(5), windup=True)
    dart = {"kind": "weapon", "damage": 1, "thrown": True, "abilities": [fuse]}
    table = play("@..m", monster=POST, item=dart)
    table.load(attack=[19]).do(f"throw {table.item('it').id} {table['m'].id}")
    assert table["m"].wounds == 1
    table.do("wait")
    assert table["m"].wounds == 6


@pytest.mark.parametrize(("answer", "wounds"), [("wait", 3), ("step e", 0)])
def test_a_trap_that_winds_up_can_be_stepped_off(play, answer, wounds):
    table = play("@^..", trap={"enter": {"windup": True, "effects": [hurt()]}})
    table.do("step e")
    assert (table.hero.wounds, table.view.marked) == (0, {(2, 1)})
    table.do(answer, "wait")
    assert (table.hero.wounds, table.view.marked) == (wounds, set())


def test_a_cone_spell_takes_a_quarter_circle(play):
    cone = {"shape": "cone", "target": "tile", "range": 3, "effects": [hurt()]}
    table = play("..n..m..", "....m...", "n.@..m.n", monster=POST, spell=cone)
    table.do("cast zap x=5 y=3")
    assert [monster.wounds for monster in table.cast["m"]] == [3, 3, 3]
    assert [monster.wounds for monster in table.cast["n"]] == [0, 0, 0]


def test_a_wound_up_charge_does_not_carry_off_a_hero_who_has_walked_away(play):
    rush = {"shape": "charge", "range": 6, "windup": True, "effects": [hurt()]}
    table = play("@....m", "#.####", "#.....", monster=POST, spell=rush)
    table.do("cast zap x=6 y=1", "step se", "step se")
    assert table.hero.pos[1] == 3


# Triggers


def provoke(table, on):
    """Bring the occasion about, in a hall of `@m`."""
    if on == "kill":
        table["m"].hd = 0
    if on in ("kill", "push"):
        strike(table, push=int(on == "push"))
    elif on == "wounded":
        table.load(attack=[20], defence=[2]).do("wait")
    else:
        table["m"].mind.met = on != "sight"
        table.do("wait")


@pytest.mark.parametrize("on", TRIGGERS)
@pytest.mark.parametrize("holder", [*HOLDERS, "condition"])
def test_a_thing_or_a_condition_has_its_trick_on_each_trigger(play, holder, on):
    tricks = {"abilities": [trick(on, GOLD, target="self")]}
    item = {"grants": "con"} if holder == "condition" else HOLDERS[holder] | tricks
    table = play("@m", gear=["it"], item=item, condition=tricks, lit=on != "dark")
    provoke(table, on)
    assert table.hero.gold == 1
    assert all(told(table))


@pytest.mark.parametrize("on", ["sight", "wounded", "kill", "push", "dark"])
def test_a_trick_waits_for_its_occasion(play, on):
    table = play("@..m", monster=POST, item={"abilities": [trick(on, GOLD, target="self")]})
    table.do("wait", "wait")
    assert table.hero.gold == 0


@pytest.mark.parametrize("holder", ["weapon", "armour"])
def test_arms_that_are_only_carried_have_no_tricks(play, holder):
    item = HOLDERS[holder] | {"abilities": [trick("round", GOLD, target="self")]}
    table = play("@m", gear=["greatsword", "heavy-armor", "it"], item=item)
    strike(table)
    assert table.hero.gold == 0


def test_an_aimed_trick_falls_on_the_nearest_foe_in_range(play):
    table = play("@.mn", monster=POST, item={"abilities": [trick("round", hurt(), range=3)]})
    table.do("wait")
    assert (table["m"].wounds, table["n"].wounds) == (3, 0)


def test_a_spell_lends_a_trick_for_as_long_as_its_condition_lasts(play):
    lent = {"abilities": [trick("round", GOLD, target="self")]}
    spell = {"target": "self", "effects": [inflict("con", 2)]}
    table = play("@..m", monster=POST, condition=lent, spell=spell)
    table.do("cast zap", "wait", "wait")
    gold = table.hero.gold
    table.do("wait")
    assert table.hero.gold == gold > 0


def test_a_sight_trick_comes_on_opening_a_door(play):
    item = {"abilities": [trick("sight", hurt(), range=9)]}
    table = play("@+..m", monster=POST, item=item, mood=Mood.ASLEEP)
    table.do("step e")
    assert table["m"].wounds == 3


def test_dark_and_light_each_come_once_a_change(play):
    tricks = [
        trick(on, GOLD | {"amount": n}, target="self") for on, n in [("dark", 1), ("light", 10)]
    ]
    table = play("@", item={"abilities": tricks}, lit=False)
    table.do("wait", "wait", "wait", "wait")
    table.hero.conditions["shining"] = 99
    table.do("wait", "wait", "wait", "wait")
    assert table.hero.gold == 11


# Chance, only and unless


@pytest.mark.parametrize(("d100", "wounds"), [(30, 3 + 5), (31, 3)])
def test_chance_is_a_percentage(play, d100, wounds):
    table = play("@m", item={"abilities": [trick("hit", hurt(5), chance=30)]})
    strike(table.load(chance=[d100]))
    assert table["m"].wounds == wounds


@pytest.mark.parametrize(("owner", "dies"), [("item", "foe_dies"), ("monster", "hero_dies")])
def test_the_odds_count_an_on_hit_chance_exactly(play, owner, dies):
    def odds(chance):
        table = play("@m", **{owner: {"abilities": [trick("hit", hurt(99), chance=chance)]}})
        option = table.view.forecast.option(table["m"].id)
        assert not option.not_counted
        return getattr(option.chances(), dies)

    never, always = odds(0), odds(100)
    assert always > never + 0.2
    assert odds(30) == pytest.approx(0.7 * never + 0.3 * always)


@pytest.mark.parametrize(
    ("keys", "wounds"),
    [
        ({"only": ["undead"]}, (0, 3)),
        ({"unless": ["undead"]}, (3, 0)),
        ({"only": ["hero"]}, (3, 0)),
        ({"only": ["folk", "beast"]}, (3, 3)),
        ({"only": ["beast"], "unless": ["undead"]}, (0, 0)),
    ],
)
def test_only_and_unless_choose_by_tag(play, keys, wounds):
    bomb = potion(hurt(**keys), area=2)
    table = play("@.m", monster=POST | {"tags": ["undead"]}, item=bomb)
    use(table)
    assert (table.hero.wounds, table["m"].wounds) == wounds


def test_a_condition_lends_a_tag_that_a_trap_heeds(play):
    trap = {"enter": {"effects": [hurt(unless=["blessed"])]}}
    table = play("@^^", trap=trap, condition={"tags": ["blessed"]})
    table.do("step e")
    table.hero.conditions["con"] = 9
    table.do("step e")
    assert table.hero.wounds == 3


# Types of damage


@pytest.mark.parametrize(("key", "damage"), [("resists", 2), ("weak_to", 10), ("immune", 1)])
def test_fight_11_a_blow_is_scaled_and_the_forecast_agrees(play, key, damage):
    blade = {"kind": "weapon", "damage": 5, "type": "cold"}
    table = play("@m", gear=["it"], item=blade, monster={key: ["cold"]})
    assert table.view.forecast.option(table["m"].id).attack.attacker.damage == damage
    strike(table)
    assert table["m"].wounds == damage


@pytest.mark.parametrize(("key", "damage"), [("resists", 2), ("weak_to", 10), ("immune", 0)])
def test_fight_11_a_trap_is_scaled_by_what_an_item_grants(play, key, damage):
    trap = {"enter": {"effects": [hurt(5, type="cold")]}}
    table = play("@^", trap=trap, item={"grants": "con"}, condition={key: ["cold"]})
    table.do("step e")
    assert table.hero.wounds == damage


@pytest.mark.parametrize(("key", "damage"), [("resists", 2), ("weak_to", 10)])
def test_fight_11_the_forecast_scales_a_monsters_blow_and_its_rider(play, key, damage):
    monster = {
        "attacks": [{"name": "icicle", "damage": 5, "type": "cold"}],
        "abilities": [trick("hit", hurt(5, type="cold"))],
    }
    table = play("@m", monster=monster, item={"grants": "con"}, condition={key: ["cold"]})
    foe = table.view.forecast.option(table["m"].id).attack.defender
    assert (foe.damage, foe.on_hit[0].hurts[0].amount[0][0]) == (damage, damage)
    table.load(attack=[19], defence=[2]).do("wait")
    assert table.hero.wounds == 2 * damage


def test_fight_11_scaling_comes_before_a_natural_20_and_a_save(play):
    spell = {"save": "dex", "half": True, "effects": [hurt(5, type="cold")]}
    table = play("@m", spell=spell, monster={"resists": ["pointed"], "weak_to": ["cold"]})
    table.load(attack=[20], defence=[2]).do("step e")
    assert table["m"].wounds == 3 // 2 * 2
    table.load(save=[19]).do("cast zap x=2 y=1")
    assert table["m"].wounds == 2 + 5 * 2 // 2


def test_fight_11_a_thrown_thing_has_no_type(play):
    table = play("@..m", gear=["dart"], monster=POST | {"weak_to": ["pointed"]})
    assert table.view.forecast.option(table["m"].id, AttackKind.THROW).attack.attacker.damage == 2
    table.load(attack=[19]).do(f"throw {table.item('dart').id} {table['m'].id}")
    assert table["m"].wounds == 2


@pytest.mark.parametrize("word", ["con", "curse"])
def test_fight_11_immunity_to_a_condition_goes_by_id_or_type(play, word):
    table = play(
        "@m", monster={"immune": [word]}, condition={"type": "curse"}, item=wand(inflict("con"))
    )
    use(table, table["m"])
    assert (table["m"].conditions, table.one(events.Unaffected).who.kind) == ({}, "mon")


# Conditions with numbers


@pytest.mark.parametrize(
    ("key", "attribute", "slots"),
    [
        ("strength", Attribute.STR, 15),
        ("dexterity", Attribute.DEX, 12),
        ("will", Attribute.WIL, 12),
    ],
)
def test_a_condition_changes_an_attribute_until_it_ends(play, key, attribute, slots):
    table = play("@", condition={key: 3}, item=potion(inflict("con", 3)))
    use(table)
    assert (table.view.hero.scores[attribute], table.view.hero.slots) == (5, slots)
    table.do(*["wait"] * 6)
    assert (table.view.hero.scores[attribute], table.view.hero.slots) == (2, 12)


def test_lost_strength_stops_at_0_and_spills_a_full_pack(play):
    gear = ["it", *["supply"] * 11]
    table = play("@", gear=gear, condition={"strength": -9}, item=potion(inflict("con")))
    use(table)
    hero = table.view.hero
    assert (hero.scores[Attribute.STR], hero.slots, len(hero.pack)) == (0, 10, 10)
    assert table.run.ending is None


def test_a_monsters_attribute_counts_in_that_roll_only(play):
    table = play("@m", monster={"skill": 3, "traits": ["con"]}, condition={"strength": 4})
    forecast, foe = table.view.forecast, table["m"].id
    assert [
        forecast.option(foe, way).attack.defender.score
        for way in (AttackKind.STRIKE, AttackKind.THROW)
    ] == [
        7,
        3,
    ]


@pytest.mark.parametrize(("suit", "own"), [([], 0), (["light-armor"], 3)])
def test_lent_armor_goes_first_and_leaves_the_suit_whole(play, suit, own):
    trap = {"enter": {"effects": [hurt(2)]}}
    table = play("@^.", gear=["it", *suit], item=potion(inflict("hardened", 4)), trap=trap)
    use(table)
    table.do("step e")
    assert (table.view.hero.armor, table.hero.wounds) == (own + 1, 0)
    table.do(*["wait"] * 8)
    assert (table.hero.conditions, table.view.hero.armor) == ({}, own)


@pytest.mark.parametrize(("suit", "during", "after"), [([], 0, 0), (["medium-armor"], 2, 5)])
def test_armor_that_a_condition_takes_comes_back(play, suit, during, after):
    table = play("@", gear=["it", *suit], item=potion(inflict("cracked-open", 3)))
    use(table)
    assert table.view.hero.armor == during
    table.do(*["wait"] * 6)
    assert table.view.hero.armor == after


def test_lent_armor_does_not_mend_a_hide_when_it_ends(play):
    table = play("@m", monster={"armor": 3}, item=wand(inflict("hardened", 2)))
    strike(table)
    use(table, table["m"])
    table.do("wait", "wait")
    assert (table["m"].conditions, table.world.armor(table["m"])) == ({}, 0)


def test_dropping_a_spent_charm_of_armor_leaves_the_suit_whole(play):
    trap = {"enter": {"effects": [hurt(3)]}}
    table = play("@^", gear=["it", "light-armor"], item={"grants": "hardened"}, trap=trap)
    table.do("step e", f"drop {table.item('it').id}")
    assert table.view.hero.armor == 3


def test_a_follower_who_leaves_the_mine_with_lent_armor_spent_keeps_a_whole_suit(play):
    table = play("@F", item=wand(inflict("hardened", 99), hurt(3)))
    table["F"].wearing = table.give("light-armor", table["F"]).id
    use(table, table["F"])
    table.do("ascend")
    assert (table["F"].conditions, table.world.armor(table["F"])) == ({}, 3)


def test_a_condition_stacks_to_its_limit_and_ends_all_at_once(play):
    layered = {"will": 1, "stacks": 2, "each_round": [GOLD]}
    table = play("@", condition=layered, item=potion(inflict("con", 5), {"do": "alarm"}))
    scores = []
    for _ in range(3):
        use(table)
        scores.append(table.view.hero.scores[Attribute.WIL])
    assert (scores, table.hero.gold) == ([3, 4, 4], 1 + 2 + 2)
    table.do(*["wait"] * 10)
    assert (table.view.hero.scores[Attribute.WIL], table.hero.stacks) == (2, {})


@pytest.mark.parametrize("way", ["step e", "ascend"])
def test_a_condition_lasts_for_its_rests_in_the_mine_or_out_of_it(play, way):
    item = potion(inflict("con", 1), inflict("con", 1), inflict("hardened", 99))
    table = play("@_", condition={"will": -1, "rests": 2, "stacks": 2}, item=item)
    use(table)
    assert "round" not in told(table)[1]
    table.do("wait", "wait", "wait", way, "rest")
    assert (list(table.hero.conditions), table.view.hero.scores[Attribute.WIL]) == (["con"], 0)
    table.do("rest")
    assert (table.hero.conditions, table.view.hero.scores[Attribute.WIL]) == ({}, 2)


def test_a_cure_ends_what_would_last_for_rests(play):
    table = play("@", item=potion({"do": "cure"}))
    table.hero.conditions["rotting"] = 2
    use(table)
    assert table.hero.conditions == {}


# Become, drops and messages


def test_a_spell_turns_a_monster_into_another_with_its_wounds(play):
    spell = {"target": "self", "area": 3, "effects": [{"do": "become", "monster": "dog"}]}
    table = play("F@..m", monster=POST, spell=spell)
    table["m"].wounds = 1
    table.do("cast zap")
    assert (table["m"].kind, table["m"].wounds, table["F"].kind) == ("dog", 1, "hireling")
    assert table.view.monsters[0].skill == table.world.content.monsters["dog"].skill


def test_a_new_form_has_not_used_up_its_own_tricks(play):
    change = trick("round", {"do": "become", "monster": "moth"}, target="self", uses=1)
    moth = POST | {"abilities": [trick("action", hurt(), range=5, uses=1)]}
    table = play("@..m", monster=POST | {"abilities": [change]}, more={"monster": {"moth": moth}})
    table.do("wait", "wait")
    assert (table["m"].kind, table.hero.wounds) == ("moth", 3)


@pytest.mark.parametrize(("d100", "left"), [(40, ["rope", "chalk"]), (41, ["rope"])])
def test_drops_are_left_by_their_chance(play, d100, left):
    drops = [{"item": "rope"}, {"item": "chalk", "chance": 40}]
    table = play("@m", monster={"hd": 0, "drops": drops})
    strike(table.load(drops=[100, d100]))
    assert [lying.item.kind for lying in table.world.floor.items] == left


@pytest.mark.parametrize("command", ["cast zap", "use {it}", "step e"])
def test_a_spell_an_item_and_a_trap_tell_their_message(play, command):
    power = {"target": "self", "message": "Sparks fly round {user}.", "effects": [GOLD]}
    table = play("@^", spell=power, item={"use": power}, trap={"enter": power})
    table.do(command.format(it=table.item("it").id))
    assert "Sparks fly round you." in told(table)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("{user} hums. {user} stops.", "The mon hums. The mon stops."),
        ("Look out! {user} hums.", "Look out! The mon hums."),
        ("A { b } {} {0} {user.id} {{ %s [/]", "A { b } {} {0} {user.id} {{ %s [/]"),
    ],
)
def test_an_authors_words_are_no_template(play, text, line):
    hum = trick("action", hurt(), range=5, windup=True, warning=text, message=text)
    table = play("@..m", monster=POST | {"abilities": [hum | {"name": "{x"}]})
    table.do("wait", "wait")
    assert told(table).count(line) >= 2
    assert "{x" in "".join(monster_card(table.world.content, table.world.species(table["m"])))


# Charm, rage and fear


def blows(table):
    return [(blow.who.id, blow.target.id) for blow in table.all(events.Attacked)]


@pytest.mark.parametrize("condition", ["beguiled", "raving"])
def test_fight_14_a_charmed_or_berserk_monster_turns_on_its_neighbour(play, condition):
    table = play("@.....mn", item=wand(inflict(condition)))
    table["n"].conditions["stuck"] = 9
    use(table, table["m"])
    assert blows(table) == [(table["m"].id, table["n"].id)]


@pytest.mark.parametrize(("condition", "attacks"), [("beguiled", 0), ("raving", 1)])
def test_fight_14_alone_with_the_hero_only_the_berserk_attack(play, condition, attacks):
    table = play("@m", item=wand(inflict(condition)))
    use(table, table["m"])
    assert len(blows(table)) == attacks


def test_fight_14_a_frightened_monster_backs_away(play):
    table = play("@m....", spell={"effects": [inflict("frightened")]})
    table.do("cast zap x=2 y=1")
    assert (table["m"].pos, blows(table)) == ((4, 1), [])


@pytest.mark.parametrize("condition", ["beguiled", "raving"])
def test_fight_14_a_charmed_or_berserk_follower_turns_on_the_hero(play, condition):
    table = play("@F....m", monster=POST)
    table["F"].conditions[condition] = 9
    table.do("wait")
    assert blows(table) == [(table["F"].id, table.hero.id)]


def test_fight_14_a_frightened_follower_backs_away(play):
    table = play("@....Fm", monster=POST)
    table["F"].conditions["frightened"] = 9
    table.do("wait")
    assert (table["F"].pos, blows(table)) == ((4, 1), [])


def swayed(play, condition, row, **entries):
    """``m`` has put this on the hero. ``n`` has not."""
    monster = POST | {"abilities": [trick("action", inflict(condition), range=5)]}
    table = play(row, monster=monster, **entries)
    for other in table.cast.get("n", ()):
        other.conditions["paralysed"] = 99
    table.do("wait")
    assert condition in table.hero.conditions
    return table


def test_fight_14_the_charmed_hero_can_attack_all_but_the_charmer(play):
    table = swayed(play, "beguiled", "n@m")
    assert table.refused("step e") == "charmed"
    table.do("step w")
    assert table["n"].wounds == 3


@pytest.mark.parametrize("command", ["cast zap", "use {it}"])
def test_fight_14_the_charmed_hero_cannot_blast_the_charmer(play, command):
    table = swayed(play, "beguiled", "@m", spell={"effects": [hurt()]}, item=wand(hurt()))
    assert table.refused(command.format(it=table.item("it").id) + " x=2 y=1") == "charmed"


def test_fight_14_a_fright_from_another_does_not_lift_a_charm(play):
    bogey = POST | {"abilities": [trick("action", inflict("frightened"), range=5)]}
    table = swayed(play, "beguiled", "n@m", more={"monster": {"bogey": bogey}})
    table["n"].kind, table["n"].conditions = "bogey", {}
    table.do("wait")
    assert "frightened" in table.hero.conditions
    assert table.refused("step e") == "charmed"


def test_fight_14_the_berserk_hero_cannot_step_away(play):
    assert swayed(play, "raving", ".@m").refused("step w") == "berserk"


def test_fight_14_the_frightened_hero_cannot_step_nearer(play):
    table = swayed(play, "frightened", ".@..m")
    assert table.refused("step e") == "afraid"
    assert "afraid" in table.view.forecast.option(table["m"].id).attack.attacker.edge.breaks
    table.do("step w")
    assert table.hero.pos == (1, 1)


# The invisible and the disguised

UNSEEN = {"traits": ["stuck", "see-through"], "tell": "Dust stirs."}
MASKED = {
    "disguise": {"name": "barrel", "glyph": "0"},
    "tell": "Dust stirs.",
    "reaction": "hostile",
}


@pytest.mark.parametrize(("monster", "mood"), [(UNSEEN, Mood.HUNTING), (MASKED, Mood.IDLE)])
def test_wits_6_the_view_has_nothing_but_the_tell(play, monster, mood):
    table = play("@..m", monster=monster | {"name": "lurker"}, mood=mood)
    table["m"].mind.suspected = False
    table.do("wait")
    view, foe = table.view, table["m"].id
    assert [(suspect.pos, suspect.tell) for suspect in view.suspects] == [((4, 1), "Dust stirs.")]
    assert (view.monsters, view.sightings, view.forecast.options) == ((), (), [])
    assert "Dust stirs" in " ".join(told(table))
    assert "lurker" not in " ".join(told(table))
    assert "'mon'" not in repr(view.news)
    assert table.refused(f"throw {table.item('dagger').id} {foe}") == table.refused("strike 999")


@pytest.mark.parametrize("monster", [UNSEEN, MASKED])
def test_wits_6_harming_it_from_afar_names_only_what_is_unmasked(play, monster):
    bomb = potion(hurt(), target="tile", range=9)
    table = play("@...m", monster=POST | monster | {"name": "lurker"}, item=bomb, mood=Mood.IDLE)
    use(table, table["m"])
    assert table["m"].wounds == 3
    assert ("lurker" in " ".join(told(table))) == (monster is MASKED)


@pytest.mark.parametrize(
    ("row", "keys"),
    [
        ("@m", {}),
        ("@..m", {"traits": ["see-through", "stuck", "aglow"]}),
        ("@..m", {"light": 2}),
        ("@..m", {"abilities": [trick("action", hurt(), range=5, windup=True)]}),
    ],
    ids=["beside", "aglow", "own-light", "winding-up"],
)
def test_wits_6_the_invisible_can_be_seen(play, row, keys):
    table = play(row, monster=UNSEEN | keys)
    table.do("wait")
    assert (len(table.view.monsters), table.view.suspects) == (1, ())


def test_wits_6_tossing_something_at_the_disguised_costs_it_two_goes(play):
    table = play("@...m", gear=["dagger", "chalk"], monster=MASKED, mood=Mood.IDLE)
    table.do(f"toss {table.item('chalk').id} 5 1")
    assert table.one(events.Unmasked).disguise == "barrel"
    table.do("wait")
    assert table["m"].pos == (5, 1)


# Pack errors

SUMMON = {"do": "summon", "monster": "dog"}
CONE = {"shape": "cone", "target": "self", "effects": [hurt()]}
VANISH = trick("action", inflict("see-through"), target="self")


@pytest.mark.parametrize(
    ("kind", "keys", "key", "words"),
    [
        ("monster", {"traits": ["see-through"]}, "tell", "give it away"),
        ("monster", {"disguise": MASKED["disguise"]}, "tell", "give it away"),
        ("monster", {"talk": {"offers": [GOLD]}}, "talk.asks", "name the item"),
        (
            "monster",
            {"abilities": [trick("hit", hurt(), by=["fire"])]},
            "abilities[1].by",
            "wounded",
        ),
        ("monster", {"abilities": [trick("action") | CONE]}, "abilities[1].target", "aimed"),
        ("monster", {"abilities": [trick("round", SUMMON)]}, "abilities[1]", "needs `uses`"),
        ("item", {"use": CONE | {"shape": "charge"}}, "use.target", "aimed"),
        ("item", {"abilities": [trick("action", hurt())]}, "abilities[1].on", "only a monster"),
        ("item", {"abilities": [trick("hit", hurt(), uses=1)]}, "abilities[1]", "remove `uses`"),
        ("condition", {"abilities": [trick("death", hurt())]}, "abilities[1].on", "only a monster"),
        ("condition", {"abilities": [trick("kill", hurt(), recharge=1)]}, "abilities[1]", "counts"),
        ("condition", {"each_round": [SUMMON]}, "each_round[1]", "on its bearer"),
        pytest.param("spell", CONE, "target", "aimed", id="spell-cone"),
        pytest.param("monster", {"abilities": [VANISH]}, "tell", "give it away", id="vanishing"),
    ],
)
def test_a_pack_error_names_its_key(pack, kind, keys, key, words):
    with pytest.raises(PackError) as error:
        load_packs([pack(**{kind: keys})])
    [problem] = error.value.problems
    assert problem.key.endswith(key)
    assert words in problem.message


# Odd packs


def test_wounds_that_cause_wounds_come_to_an_end(play):
    loop = [trick("wounded", {"do": "heal", "amount": 9}, hurt(1, direct=True), target="self")]
    table = play("@m", monster={"abilities": loop})
    strike(table)
    assert (table["m"].wounds, table.run.ending) == (1, None)


def test_two_who_answer_each_others_wounds_come_to_an_end(play):
    loop = {"abilities": [trick("wounded", hurt(1), {"do": "heal", "amount": 9, "who": "self"})]}
    table = play("@m", monster=loop, item=loop)
    strike(table)
    assert len(table.all(events.AbilityUsed)) > 10
    assert table.run.legal()


def test_a_push_that_calls_for_a_pushed_save_comes_to_an_end(play):
    table = play("@m", monster={"abilities": [trick("push", GOLD, save="wil")]})
    table.do("order 1 0 0 harmless=1")
    strike(table, push=1)
    assert (table.view.hero.free_slots, table.hero.stress) == (0, 11)


def test_a_gaze_that_never_lets_go_still_gives_the_hero_a_go(play):
    table = play(
        "@..m", monster=POST | {"abilities": [trick("round", inflict("paralysed"), range=5)]}
    )
    table.do("wait")
    assert table.state.fight.round <= 102


def test_forms_that_become_each_other_change_once_a_round(play):
    def form(other):
        return POST | {
            "abilities": [trick("round", {"do": "become", "monster": other}, target="self")]
        }

    table = play("@..m", monster=form("moth"), more={"monster": {"moth": form("mon")}})
    table.do("wait", "wait", "wait")
    assert len(table.all(events.Transformed)) == 3


def test_a_summoned_monster_summons_nothing_by_a_trait(play):
    brood = {"abilities": [trick("round", SUMMON | {"monster": "mon"}, target="self")]}
    table = play(
        "@.#" + "." * 20, "..m" + "." * 20, monster={"traits": ["stuck", "con"]}, condition=brood
    )
    table.do("wait", "wait", "wait")
    assert len(table.world.monsters) <= 1 + 3


@pytest.mark.parametrize("on", [*TRIGGERS, "hit", "struck", "death"])
def test_a_monsters_trick_can_wind_up_on_any_trigger(play, on):
    blast = trick(on, GOLD, target="self", area=2, windup=True)
    mood = Mood.IDLE if on == "sight" else Mood.HUNTING
    row = "@mF" if on == "kill" else "@m"
    table = play(row, monster={"abilities": [blast]}, lit=on != "dark", mood=mood).met(
        "m", "hostile"
    )
    if on == "kill":
        table["F"].hd, table["F"].conditions["paralysed"] = 0, 9
        table.load(target=[2])
    if on == "death":
        table["m"].hd = 0
    if on in ("wounded", "push", "struck", "death"):
        strike(table, push=int(on == "push"))
    else:
        table.load(attack=[19], defence=[2]).do("wait")
    assert (table.hero.gold, bool(table.view.intents)) == (0, True)
    table.do("wait")
    assert table.hero.gold >= 1
    assert all(told(table))


@pytest.mark.parametrize("on", TRIGGERS)
def test_an_items_trick_can_wind_up_on_any_trigger(play, on):
    item = {"abilities": [trick(on, GOLD, target="self", windup=True)]}
    table = play("@m", item=item, lit=on != "dark")
    provoke(table, on)
    assert (table.hero.gold, bool(table.view.intents)) == (0, True)
    table.do("wait", "wait")
    assert table.hero.gold >= 1
    assert "Trick" in "".join(gear_card(table.world.content, table.world.content.items["it"]))
