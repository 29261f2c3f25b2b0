"""Little maps and loaded dice.

table = stage('''
    #####
    #@d.#
    #####
''', d="dog", gear=["sword"])
table.load(attack=[15], defence=[5], death=[3])
table.do("step e")
assert table.one(events.Died).who.kind == "dog"
"""

from collections import deque
from textwrap import dedent

import pytest
from msgspec.structs import replace

from game.engine.context import Context
from game.engine.places import moving
from game.engine.things import inventories
from game.gm import rounds
from game.gm.village import hiring
from game.packs.definitions import System
from game.packs.load import load_packs
from game.play.commands import Refused
from game.play.item_letters import relettered
from game.play.live_run import LiveRun, Progress
from game.rules.npcs import Reaction, Shock
from game.rules.rolls import Attribute
from game.world import make
from game.world.state.creatures import Hero, Mood, Role
from game.world.state.floor import Floor, FloorItem, Grid, Room
from game.world.state.run import Fight, State
from game.world.state.tally import Tally

TERRAIN = {
    "#": "rock",
    ".": "earth",
    "+": "door",
    "'": "open-door",
    "<": "stairs-up",
    ">": "stairs-down",
    "_": "sanctuary",
}
FOLLOWERS = {"F": Role.FIGHTER, "B": Role.BEARER}


class LoadedDice:
    """Dice that give what was loaded for their purpose, and otherwise something uneventful."""

    UNEVENTFUL = {"attack": 10, "defence": 10, "save": 10, "morale": 1, "potter": 32, "target": 1}  # noqa: RUF012

    def __init__(self):
        self.queues = {}
        self.rolled = []

    def die(self, purpose, roller):
        def roll(sides):
            queue = self.queues.get(purpose)
            value = queue.popleft() if queue else min(sides, self.UNEVENTFUL.get(purpose, 4))
            assert 1 <= value <= sides, f"{value} was loaded for a d{sides} ({purpose})"
            self.rolled.append((purpose, roller, value))
            return value

        return roll


class Table:
    def __init__(self, state, content, cast=None):
        self.dice = LoadedDice()
        self.run = LiveRun.resume(Progress(state=state), content, self.dice)
        self.world, self.state, self.hero = self.run.world, state, state.hero
        self.cast = cast or {}
        self.news = ()

    def __getitem__(self, letter):
        """The first creature or item drawn with this letter."""
        return self.cast[letter][0]

    @property
    def view(self):
        self.run._view = None  # The test may have changed the state by hand.
        return self.run.view()

    def load(self, **rolls):
        """Queue rolls by purpose: attack, defence, edge, save, death, initiative (ours first)..."""
        for purpose, values in rolls.items():
            self.dice.queues.setdefault(purpose, deque()).extend(values)
        return self

    def do(self, *commands):
        """Apply commands, and keep all their events as ``news``."""
        self.news = tuple(event for command in commands for event in self.run.apply(command))
        return self.news

    def refused(self, command):
        """Why a command is refused. It fails the test by being accepted."""
        with pytest.raises(Refused) as refusal:
            self.run.apply(command)
        return refusal.value.reason

    def dig(self, *rows):
        """Draw floor 2, as for ``hall``. It needs a ``<``."""
        rows = _walled(rows)
        floor = _floor(rows, {"@": [None]} | _places(rows), TERRAIN, self.world.content, True)
        floor.depth, self.state.floors[2] = 2, floor
        return self

    def met(self, letter, reaction):
        """These monsters have noticed the party already, and feel this way about it."""
        self.world.group(self[letter]).reaction = Reaction(reaction)
        for monster in self.cast[letter]:
            monster.mind.aware = True
        return self

    def befriend(self, letter):
        """These monsters are idle and friendly. Returns the first."""
        for monster in self.cast[letter]:
            monster.mind.mood = Mood.IDLE
        return self.met(letter, "friendly")[letter]

    def knowing(self, *spells):
        self.hero.spells += spells
        return self

    def tile(self, x, y=1):
        return self.world.floor.terrain_at((x, y))

    def all(self, kind):
        return [event for event in self.news if isinstance(event, kind)]

    def first(self, kind):
        return self.all(kind)[0]

    def one(self, kind):
        [event] = self.all(kind)
        return event

    def item(self, kind, owner=None):
        return next(item for item in (owner or self.hero).inventory if item.kind == kind)

    def give(self, kind, owner=None):
        item = make.item(self.state, self.world.content.items[kind])
        (owner or self.hero).inventory.append(item)
        self.run.letters = relettered(self.run.letters, self.world)
        return item

    def kinds(self, owner=None):
        return [item.kind for item in (owner or self.hero).inventory]


def stage(drawing, *, gear=("dagger",), lit=True, mood=Mood.HUNTING, hero=None, packs=(), **legend):
    """A one-room floor 1. ``legend`` maps letters to monster, item or terrain ids.

    ``F`` and ``B`` are a fighter and a bearer. Monsters of one letter are one group. Hunting ones
    begin in round 1 of a fight, on the hero's go. ``hero`` sets str, dex, wil (2 each) and hd.
    """
    content = _with_plain_foes(with_loops(load_packs(packs)))
    rows = dedent(drawing).strip("\n").splitlines()
    places = _places(rows)
    state = _state(hero or {}, places["@"][0])
    state.floors[1] = _floor(rows, places, TERRAIN | legend, content, lit)
    table = Table(state, content)
    for kind in gear:
        table.give(kind)
    for letter, spots in places.items():
        table.cast[letter] = _cast(table, letter, spots, legend.get(letter), mood)
    if table.world.hunters:
        state.fight = Fight(round=1)
    state.doused, state.sheltered = lit, table.world.safe
    context = Context(table.world, table.dice)
    inventories.put_on_best(context, state.hero)
    moving.choose_grip(table.world, state.hero)
    rounds.refresh_sight(context)
    return table


def hall(*rows, hero=None, **options):
    """A stage with the walls put round it, and a hero too tough to die by accident (12 HD)."""
    return stage("\n".join(_walled(rows)), hero={"hd": 12} | (hero or {}), **options)


def village(seed="test", packs=()):
    """A new run in the village, with loaded dice."""
    run = LiveRun(seed, content=with_loops(load_packs(packs)))
    return Table(run.progress().state, run.content)


def with_loops(content):
    """The content with a Sprint whose floors are loops, and which has every system."""
    keys = {"encounters": 0, "systems": tuple(System), "sanctuary_rests": 2}
    keys |= {"treasure": (1700, 1500, 4200)}
    modes = content.modes | {"sprint": replace(content.modes["sprint"], **keys)}
    written = content.source["mode"] | {"sprint": content.source["mode"]["sprint"] | keys}
    return replace(content, modes=modes, source=content.source | {"mode": written})


def _with_plain_foes(content):
    """The rules are shown on these, so on a stage they have no intents, and can be held."""
    plain = {
        kind: replace(
            species,
            abilities=tuple(ability for ability in species.abilities if not ability.windup),
            traits=tuple(trait for trait in species.traits if trait != "slippery"),
        )
        for kind in ("dog", "rat", "knocker", "eelfolk", "myconid", "shadow")
        if (species := content.monsters.get(kind))
    }
    return replace(content, monsters=content.monsters | plain)


def _walled(rows):
    wall = "#" * (len(rows[0]) + 2)
    return [wall, *(f"#{row}#" for row in rows), wall]


def _places(rows):
    places = {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            places.setdefault(letter, []).append((x, y))
    return places


def _state(scores, pos):
    attributes = {attribute: scores.get(attribute.value, 2) for attribute in Attribute}
    hero = Hero(id=1, roller="hero", name="Ilse", attributes=attributes, hd=scores.get("hd", 1))
    hero.pos = pos
    return State(
        seed="test", mode="sprint", clock=0, hero=hero, tally=Tally(), prize="first-wick", depth=1
    )


def _floor(rows, places, legend, content, lit):
    width, height = len(rows[0]), len(rows)
    rooms = [Room(x=1, y=1, width=width - 2, height=height - 2, lit=lit, looked_over=True)]
    floor = Floor(
        depth=1,
        region="old-workings",
        legend=[""],
        tiles=Grid.blank(width, height),
        known=Grid.blank(width, height),
        rooms=rooms,
        up=places.get("<", places["@"])[0],
        down=places.get(">", [None])[0],
    )
    for letter, spots in places.items():
        name = legend.get(letter)
        for pos in spots:
            floor.tiles.codes[pos] = floor.code_for(name if name in content.terrains else "earth")
    if holy := places.get("_"):
        (x, y), (right, bottom) = holy[0], holy[-1]
        rooms.append(Room(x=x, y=y, width=right - x + 1, height=bottom - y + 1, lit=True))
        rooms[-1].sanctuary, floor.hoist, floor.rests = True, holy[0], 2
    return floor


def _cast(table, letter, spots, name, mood):
    world, state, content = table.world, table.state, table.world.content
    if name in content.monsters:
        members = [(content.monsters[name], pos) for pos in spots]
        monsters = make.group(state, content, members, mood, letter)
        world.floor.monsters += monsters
        for monster in monsters if mood is Mood.HUNTING else ():
            mind, group = monster.mind, world.group(monster)
            mind.goal, mind.patience, mind.aware = state.hero.pos, 5, True
            group.reaction, group.nerve.shocks = Reaction.HOSTILE, [Shock.OUTMATCHED]
        return monsters
    if name in content.items:
        lying = [FloorItem(pos, make.item(state, content.items[name])) for pos in spots]
        world.floor.items += lying
        return [thing.item for thing in lying]
    if letter in FOLLOWERS:
        return [_follower(table, FOLLOWERS[letter], pos) for pos in spots]
    return []


def _follower(table, role, pos):
    """Skill 2, Morale 8, and a dagger."""
    hiring.refill_candidates(table.world)
    follower = table.state.village.candidates.pop(0)
    follower.role, follower.pos, follower.skill, follower.morale = role, pos, 2, 8
    follower.inventory, follower.paid_until, follower.persona = [], 1, ""
    table.state.followers.append(follower)
    table.give("dagger", follower).personal = True
    return follower
