"""A state together with its content: the questions that every higher layer asks of it."""

from collections.abc import Iterator
from copy import copy
from itertools import chain

from game.packs.content import Content
from game.packs.definitions import (
    Condition,
    Gear,
    ItemKind,
    Mode,
    Region,
    Species,
    Village,
)
from game.rules.npcs import DEVOTED_AT, Reaction, Speed
from game.rules.rolls import Attribute
from game.world.floor_map import HANDS, PARTY, PAWS, FloorMap, Gait
from game.world.grid.geometry import Pos
from game.world.grid.paths import nearest_first
from game.world.state.creatures import (
    ASLEEP,
    FLEEING,
    HUNTING,
    Creature,
    Follower,
    Hero,
    Monster,
    Npc,
)
from game.world.state.encounters import BURNING, Staging, Wager
from game.world.state.floor import VILLAGE, Floor
from game.world.state.groups import Group
from game.world.state.items import Item
from game.world.state.run import State
from game.world.traits import Traits

_FEWEST_SLOTS = 5


class World:
    def __init__(self, state: State, content: Content) -> None:
        self.state = state
        self.content = content
        self.hero: Hero = state.hero
        self.mode: Mode = content.modes[state.mode]
        self.village: Village = content.villages[self.mode.village]
        self._map: FloorMap | None = None
        self._granting, self._born_with = content.granting, content.born_with
        self.grips: dict[int, tuple[object, list[int]]] = {}
        """Each walker's grip, with the inventory that it was worked out for."""
        self._traits: dict[tuple[object, ...], Traits] = {}
        """By the ids of the conditions. Content never changes, so it is never cleared."""

    def with_state(self, state: State, floor_map: FloorMap | None = None) -> "World":
        """The same content and floors, for trying something out on a copy of the party."""
        other = copy(self)
        other.state, other.hero, other.grips = state, state.hero, {}
        other._map = floor_map or self._map
        return other

    # Places

    @property
    def underground(self) -> bool:
        return self.state.depth != VILLAGE

    @property
    def floor(self) -> Floor:
        return self.state.floors[self.state.depth]

    @property
    def region(self) -> Region:
        return self.content.regions[self.floor.region]

    @property
    def map(self) -> FloorMap:
        floor_map, state = self._map, self.state
        if floor_map is None or floor_map.floor is not state.floors[state.depth]:
            floor_map = self._map = FloorMap(self.floor, self.content)
        return floor_map

    def forget_map(self) -> None:
        """For when tiles have been changed other than through ``FloorMap.set_terrains``."""
        self._map = None

    def in_sanctuary(self, pos: Pos) -> bool:
        return bool(self.map.sanctuary[pos])

    def is_held(self, pos: Pos) -> bool:
        room = self.floor.room_at(pos)
        return room is not None and room.held

    @property
    def safe(self) -> bool:
        """Whether the hero is in the village or a sanctuary (TIME-3)."""
        if not self.underground:
            return self.state.road is None
        return self.in_sanctuary(self.hero.pos) and not self.state.fight

    @property
    def burning(self) -> Staging | None:
        """The encounter whose fuses are burning."""
        if self.state.depth != VILLAGE:
            for staging in self.floor.stagings:
                if staging.phase is BURNING:
                    return staging
        return None

    def staging_of(self, monster: Monster) -> Staging | None:
        return next(
            (x for x in self.floor.stagings if monster.part and x.group == monster.group), None
        )

    def bearer(self, wager: Wager) -> Monster | None:
        return next((monster for monster in self.monsters if monster.id == wager.bearer), None)

    @property
    def keeper(self) -> Monster | None:
        """That of an encounter's lair, on whichever floor or stairs, until it is beaten."""
        for floor in reversed(self.state.floors.values()):
            for monster in chain(floor.monsters, (pursuer.monster for pursuer in floor.pursuers)):
                if monster.keeper and not monster.beaten:
                    return monster
        return None

    # Creatures

    @property
    def party(self) -> list[Creature]:
        return [self.hero, *self.state.followers]

    @property
    def monsters(self) -> list[Monster]:
        depth = self.state.depth
        return [] if depth == VILLAGE else self.state.floors[depth].monsters

    def creature_at(self, pos: Pos) -> Creature | None:
        if self.hero.pos == pos:
            return self.hero
        for follower in self.state.followers:
            if follower.pos == pos:
                return follower
        for monster in self.monsters:
            if monster.pos == pos:
                return monster
        return None

    def present(self, npc: Npc) -> bool:
        """False once it has died, left or changed sides."""
        return not npc.dead and (type(npc) is Monster or npc in self.state.followers)

    def species(self, npc: Npc) -> Species:
        return self.content.monsters[npc.kind]

    def form(self, creature: Creature) -> Species | None:
        """Its species. The hero has one only while in another shape."""
        if isinstance(creature, Npc):
            return self.content.monsters[creature.kind]
        return self.content.monsters.get(self.traits(creature).shape or "")

    def group(self, monster: Monster) -> Group:
        return self.state.groups[monster.group]

    def members(self, group_id: int) -> list[Monster]:
        """Those of a group who are on this floor and have not fled."""
        return [m for m in self.monsters if m.group == group_id and m.mind.mood is not FLEEING]

    def named_foe(self, group_id: int) -> Monster | None:
        return next((m for m in self.members(group_id) if self.species(m).is_named), None)

    def speaker(self, monster: Monster) -> Monster:
        """Who can agree for its group: the leader, while there is one, and otherwise itself."""
        leader = self.group(monster).leader
        return next((m for m in self.members(monster.group) if m.id == leader), monster)

    def peaceful(self, monster: Monster) -> bool:
        """Whether it has met the party and does not want a fight."""
        return self.group(monster).reaction not in (None, Reaction.HOSTILE)

    @property
    def hunters(self) -> list[Monster]:
        return [monster for monster in self.monsters if monster.mind.mood is HUNTING]

    def conditions(self, creature: Creature) -> list[Condition]:
        """Those that it is under, those that its things grant, and those that it was born with."""
        return self.traits(creature).conditions

    def traits(self, creature: Creature) -> Traits:
        """All its conditions as one. This is asked dozens of times a command."""
        names = tuple(creature.conditions) if creature.conditions else ()
        granting = self._granting
        for item in creature.inventory:
            if item.kind in granting:
                condition, must_be_in_use = granting[item.kind]
                if not must_be_in_use or item.id == creature.wearing or item.id in creature.held:
                    names += (condition,)
        if type(creature) is Hero and creature.trait:
            names += (creature.trait,)
        elif type(creature) is Monster or type(creature) is Follower:
            names += self._born_with[creature.kind]
            if creature.trait:
                names += (creature.trait,)
            if type(creature) is Monster and creature.gains:
                names += tuple(creature.gains)
            if type(creature) is Follower and creature.fulfilled:
                quest = self.content.personas[creature.persona].seeks
                names += (quest.gains,) if quest and quest.gains else ()
        key = (*names, *creature.stacks.items()) if creature.stacks else names
        try:
            return self._traits[key]
        except KeyError:
            shapes = (self.content.conditions[name].shape for name in names)
            if shape := next(filter(None, shapes), None):
                names += self._born_with[shape]
            layers = [
                self.content.conditions[name]
                for name in dict.fromkeys(names)
                for _ in range(1 + creature.stacks.get(name, 0))
            ]
            return self._traits.setdefault(key, Traits.of(layers))

    def score(self, creature: Creature, attribute: Attribute) -> int:
        """What it adds to a roll. Only drain takes a score below 0."""
        base = creature.base_score(attribute)
        return max(min(base, 0), base + self.traits(creature).modifier(attribute))

    def swayers(self, creature: Creature, *, by_fear: bool) -> list[int]:
        """The ids of those who have frightened it, or else of those who have charmed it."""
        kinds = self.content.conditions
        return [
            source
            for name, source in creature.sources.items()
            if name in creature.conditions
            and (kinds[name].afraid if by_fear else kinds[name].charmed)
        ]

    def helpless(self, creature: Creature) -> bool:
        asleep = type(creature) is Monster and creature.mind.mood is ASLEEP
        return asleep or self.traits(creature).helpless

    def rooted(self, creature: Creature) -> bool:
        if type(creature) is Monster and (
            creature.captive or creature.mind.masked or creature.mind.mood is ASLEEP
        ):
            return True
        traits = self.traits(creature)
        return traits.rooted or traits.helpless

    def can_be_moved(self, creature: Creature) -> bool:
        """By another, in any way: shoved, flung, sent away or changed places with (FIGHT-10)."""
        chained = type(creature) is Monster and creature.captive
        return not (chained or self.traits(creature).rooted)

    def speed(self, npc: Npc) -> Speed:
        traits = self.traits(npc)
        if traits.swift == traits.sluggish:
            own = self.species(npc).speed
            roused = type(npc) is Monster and npc.keeper and self.group(npc).pursuing
            return Speed.NORMAL if roused and own is Speed.SLOW else own
        return Speed.FAST if traits.swift else Speed.SLOW

    def hit_dice(self, creature: Creature) -> int:
        """The dice of its death roll."""
        devoted = type(creature) is Follower and creature.loyalty >= DEVOTED_AT
        return max(0, creature.hd + self.traits(creature).hd + devoted)

    def morale(self, npc: Npc) -> int | None:
        if isinstance(npc, Follower):
            return npc.morale and max(2, npc.morale + npc.loyalty + self.traits(npc).morale)
        own = self.species(npc).morale
        return own and max(2, own + self.traits(npc).morale)

    def allied(self, a: Creature, b: Creature) -> bool:
        return isinstance(a, Monster) == isinstance(b, Monster)

    def gait(self, creature: Creature) -> Gait:
        if type(creature) is Monster:
            return HANDS if self.species(creature).opens_doors else PAWS
        return PARTY

    def room_around(self, pos: Pos, gait: Gait) -> Iterator[Pos]:
        """Empty tiles to stand on, nearest to ``pos`` by walking first."""
        floor_map = self.map
        for tile, _ in nearest_first(pos, lambda tile: bool(floor_map.passable[gait][tile])):
            fit = (
                floor_map.open[tile]
                and floor_map.passable[gait][tile]
                and not floor_map.hazards[tile]
            )
            if fit and not self.creature_at(tile):
                yield tile

    def anywhere_near(self, pos: Pos, gait: Gait) -> Pos:
        """For someone who must be put somewhere: past walls, if ``pos`` is shut in."""
        floor_map = self.map
        beyond = (
            tile
            for tile, _ in nearest_first(pos, floor_map.inside)
            if floor_map.open[tile]
            and floor_map.passable[gait][tile]
            and not self.creature_at(tile)
        )
        return next(chain(self.room_around(pos, gait), beyond), pos)

    # Items

    def gear(self, item: Item) -> Gear:
        return self.content.items[item.kind]

    def carried(self, creature: Creature, kind: ItemKind) -> list[Item]:
        items = self.content.items
        return [item for item in creature.inventory if items[item.kind].kind is kind]

    def worth(self, item: Item) -> int:
        return item.value or self.gear(item).price

    @property
    def loot(self) -> int:
        """What the party has to bank."""
        carried = (
            item for member in self.party for item in self.carried(member, ItemKind.TREASURE)
        )
        return self.hero.coin + self.hero.owed + sum(item.value for item in carried)

    def is_heirloom(self, item: Item) -> bool:
        return item.kind in self.content.heirlooms

    @property
    def heirlooms(self) -> list[Item]:
        return list(filter(self.is_heirloom, self.hero.inventory))

    def can_part_with(self, item: Item) -> bool:
        """Not if it is a follower's own, or cursed."""
        return not (item.personal or self.gear(item).cursed)

    def is_prize(self, item: Item) -> bool:
        return item.kind == self.state.prize

    @property
    def homeward_bound(self) -> bool:
        """Whether the hero has the prize, or has met another goal that leaves only the way home."""
        return self.state.goal_met or self.state.prize in [i.kind for i in self.hero.inventory]

    @property
    def rivals_have_prize(self) -> bool:
        rivals = self.state.rivals
        return rivals is not None and any(map(self.is_prize, rivals.sack))

    def gives_chase(self, monster: Monster) -> bool:
        """Whether it is the keeper of a lair, and has come after the prize."""
        return monster.keeper and bool(self.floor.stagings) and self.group(monster).pursuing

    def is_ransom(self, item: Item) -> bool:
        """Whether a named foe wants it, who is neither dealt with nor passed."""
        return any(
            (terms := self.species(monster).bargain) and terms.wants == item.kind
            for floor in self.state.floors.values()
            for monster in floor.monsters
            if not monster.paid and (floor.depth >= self.state.tally.deepest or not floor.stagings)
        )

    def slots(self, creature: Creature) -> int:
        traits = self.traits(creature)
        slots = creature.own_slots + traits.slots
        if traits.strength and type(creature) is Hero:
            slots += self.score(creature, Attribute.STR) - creature.base_score(Attribute.STR)
        return slots if slots > _FEWEST_SLOTS else _FEWEST_SLOTS

    def free_slots(self, creature: Creature) -> int:
        """SLOT-1."""
        stress = creature.stress if type(creature) is Hero else 0
        items = self.content.items
        free = self.slots(creature) - stress
        for item in creature.inventory:
            free -= items[item.kind].slots
        return free

    def full_armor(self, creature: Creature) -> int:
        """That of what it wears, or else of its own hide; and whatever its conditions add."""
        return max(0, self.own_armor(creature)[0] + self.traits(creature).armor)

    def armor(self, creature: Creature) -> int:
        """The Armor points that are left."""
        (own, dents), lent = self.own_armor(creature), self.traits(creature).armor
        if not lent:
            return max(0, own - dents)
        return max(0, own - dents + min(0, lent)) + max(0, lent - creature.lent_dents)

    def own_armor(self, creature: Creature) -> tuple[int, int]:
        """The points of its suit or hide, and how many of them are used."""
        if suit := creature.item(creature.wearing):
            return self.gear(suit).armor, suit.dents
        return (
            (self.species(creature).armor, creature.dents) if isinstance(creature, Npc) else (0, 0)
        )
