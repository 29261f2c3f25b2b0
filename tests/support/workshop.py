"""One scene in which every effect has something to act on, and where to look for each effect."""

from itertools import product

from game import load_packs
from game.packs import effects as fx
from game.play.commands import parse
from game.world import flags, make
from game.world.state.creatures import Mood
from game.world.state.floor import FloorItem
from tests.support.stage import hall

CONTENT = load_packs()
MANY = 60
ROWS = (
    "...#..........#...................................",
    "...#L^........#...................................",
    ".z.+@.e.......#..z......$....z........$...........",
    ".../#O.s......#...................................",
    "...#..........#...................................",
    "...#.........>#...................................",
)
LEGEND = {"L": "locked-door", "^": "snare", "O": "shaft", "z": "dog", "$": "pay-box"}
LEGEND |= {"/": "lever", "s": "sword"}
OPTIONS = ["", *(option for spell in CONTENT.spells.values() for option in spell.options[1:])]
FOE, HERO = (7, 3), (5, 3)
AIMS = (FOE, HERO, (6, 3), (4, 3), (5, 2), (6, 2), (6, 4), (5, 4), (4, 4), (8, 4))
CACHES = ((7, 5), (12, 1), (22, 1))


def workshop(*gear, wil=3, morale=(6,) * MANY, foe_at=FOE):
    """A battered hero and a paralysed foe, so that waiting changes nothing. Every save fails."""
    scores = {"str": 8, "wil": wil}
    table = hall(*ROWS, gear=(*gear, "dagger", "light-armor"), hero=scores, e="eelfolk", **LEGEND)
    hero, foe = table.hero, table["e"]
    hero.wounds, hero.stress, hero.gold = 9, 2, 50
    hero.conditions["itching"] = foe.conditions["paralysed"] = 99
    hero.item(hero.wearing).dents = 3
    foe.hd, foe.pos = 30, foe_at
    table.give("odd-ring").secret = "wizards-ring"
    table.give("pay-box", foe)
    for creature in (hero, foe):
        table.give("torch", creature).lit = True
    for sleeper in table.cast["z"]:
        sleeper.mind.mood, sleeper.mind.aware = Mood.ASLEEP, False
    coins = CONTENT.items["coins"]
    table.world.floor.hidden += [FloorItem(pos, make.item(table.state, coins, 5)) for pos in CACHES]
    return table.load(save=[1] * MANY, morale=morale, defence=[2] * MANY, death=[6] * 4 * MANY)


def waited(table):
    table.do("wait")
    return table


def aimed(prepare):
    """A fresh table for each aim that is accepted. ``prepare`` gives a table and a command."""
    table, command = prepare()
    for (x, y), option in product(AIMS, OPTIONS):
        line = f"{command} x={x} y={y}" + (f" option={option}" if option else "")
        if not table.run.refusal(parse(line)):
            table.do(line)
            yield table
            table, command = prepare()


def trace(effect, table):  # noqa: C901
    """The part of the world that this effect, and little else, would change."""
    world, hero = table.world, table.hero
    everyone = [*world.party, *world.monsters]
    match effect:
        case fx.Damage() | fx.Heal() | fx.Corrode() | fx.MendGear():
            return [(c.wounds, world.armor(c)) for c in (hero, *world.monsters)]
        case fx.Inflict(condition=name):
            # A helpless hero's goes are played through, so the lost time is all that is left.
            lost = CONTENT.conditions[name].helpless and table.state.clock
            return lost, {c.id: c.conditions[name] for c in everyone if name in c.conditions}
        case fx.Cure():
            return "itching" in hero.conditions
        case fx.Drain():
            return [c.drained for c in everyone]
        case fx.Stress() | fx.Soothe():
            return hero.stress
        case fx.Douse():
            return sum(item.lit for c in everyone for item in c.inventory)
        case fx.Steal():
            return [item.kind for monster in world.monsters for item in monster.inventory]
        case fx.Fumble():
            return [m.worn for m in world.monsters], "dagger" in table.kinds()
        case fx.Swap() | fx.Scatter() | fx.Knockback() | fx.Blink():
            return [c.pos for c in (hero, *world.monsters)]
        case fx.Sway():
            return [world.group(m).reaction is effect.reaction for m in world.monsters]
        case fx.Fear():
            return [
                m.mind.mood is Mood.FLEEING or world.group(m).nerve.surrendered
                for m in world.monsters
            ]
        case fx.Fall():
            return table.state.depth, len(world.monsters)
        case fx.Identify():
            return [item.secret for item in hero.inventory if item.secret]
        case fx.GiveItem(item=kind):
            return table.kinds().count(kind)
        case fx.Fetch() | fx.Destroy():
            return [lying.item.kind for lying in world.floor.items]
        case fx.WorkFixture():
            return "pulled-lever" in world.floor.legend
        case fx.Gold():
            return hero.wealth
        case fx.SetFlag(flag=flag):
            return flags.count(world, flag)
        case fx.Alarm():
            return sum(m.mind.mood is Mood.ASLEEP for m in world.monsters)
        case fx.Summon(monster=kind):
            return [getattr(c, "fades", 0) for c in everyone[1:] if c.kind == kind]
        case fx.Alter():
            floor, name = world.floor, effect.terrain or world.region.floor
            laid = floor.tiles.codes == floor.code_for(name)
            return laid.tobytes(), [p.until for p in floor.passing if laid[p.pos]]
        case fx.Reveal(what=fx.Secret.MAP | fx.Secret.WAY):
            return int((table.view.chart.terrain > 0).sum())
        case fx.Reveal(what=fx.Secret.MONSTERS):
            return table.view.sightings
        case fx.Reveal(what=fx.Secret.TREASURE):
            return [find.pos for find in table.view.finds if find.item.kind == "pay-box"]
        case fx.Reveal(what=fx.Secret.HIDDEN):
            return len(world.floor.hidden)
    raise NotImplementedError(f"nowhere to look for {effect}")


def idle(effects, tables, control):
    """The effects that leave no trace on any of the tables, as compared with the control."""
    left = list(effects)
    assert left, "it has no effects"
    for table in tables:
        left = [effect for effect in left if trace(effect, table) == trace(effect, control)]
        if not left:
            break
    return left


def each(name, entries):
    """Arguments for ``parametrize``, with each entry under its id."""
    entries = list(entries)
    return {"argnames": name, "argvalues": entries, "ids": [entry.id for entry in entries]}
