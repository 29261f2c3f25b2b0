"""Gathering a module's words, for ``module.html`` to lay out and escape."""

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files

import jinja2
from msgspec import Struct

from game.dungeon.build import build_floor
from game.gm.story import stories
from game.packs.definitions import Person, Terrain
from game.packs.flag_wiring import parts_of
from game.packs.reading.pack import Pack
from game.text.cards import secrets
from game.text.cards.entries import gear_card, monster_card, monster_stats
from game.text.cards.powers import aimed_text
from game.text.templates import capitalised, say
from game.tools.module.areas import Area, areas_of
from game.tools.module.floor_plan import FloorPlan, plan_of
from game.world.state.creatures import ASLEEP, Monster
from game.world.state.encounters import Staging
from game.world.state.floor import Floor
from game.world.state.items import Item
from game.world.world import World

Note = tuple[str, list[str]]
"""A heading, and its paragraphs."""


class KeyEntry(Struct):
    number: int
    name: str
    aloud: list[str]
    notes: list[Note]


class Chapter(Struct):
    depth: int
    name: str
    aloud: list[str]
    plan: FloorPlan
    notes: list[Note]
    entries: list[KeyEntry]


def module_page(world: World, floors: int | None, packs: Sequence[Pack]) -> str:
    """Of a world in which no floor has been built yet."""
    source = (files("game.tools.module") / "module.html").read_text("utf-8")
    template = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True
    ).from_string(source)
    writer = _Writer(world)
    chapters = [writer.chapter(depth) for depth in range(1, world.mode.floors + 1)[:floors]]
    return template.render(
        mode=world.mode,
        seed=world.state.seed,
        prize=world.content.items.get(world.state.prize),
        cues=[secrets.cue_secrets(world.content, cue) for cue in world.mode.cues],
        chapters=chapters,
        appendices={
            "People and stories": [*writer.people(), *writer.stories()],
            "Monsters": list(writer.monsters()),
            "Things and spells": list(writer.things()),
        },
        packs=packs,
    )


class _Writer:
    """It notes what the floors name, for the appendices."""

    def __init__(self, world: World) -> None:
        self._world, self._content = world, world.content
        self._monsters: set[str] = set()
        self._items: set[str] = set()
        self._spells: set[str] = set()
        self._told: dict[str, int] = {}
        """The terrains that this floor's key has explained, each with the number of that area."""

    def chapter(self, depth: int) -> Chapter:
        world, content = self._world, self._content
        floor = world.state.floors[depth] = build_floor(world.state, content, depth)
        region, own = content.regions[floor.region], world.mode.own_floor(depth)
        areas, self._told = areas_of(world, floor), {}
        self._monsters.update(floor.wanderers)
        cues = content.vaults[own.map].cues if own and own.map else ()
        for cue in cues:
            self._note_what_is_named(cue)
        notes = [
            ("Wandering", [self._wanderers(floor)]),
            ("Events", [secrets.cue_secrets(content, cue) for cue in cues]),
        ]
        entries = [self._entry(floor, area) for area in areas]
        aloud = [region.description, own.arrival if own else ""]
        return Chapter(depth, region.name, aloud, plan_of(world, floor, areas), notes, entries)

    def _wanderers(self, floor: Floor) -> str:
        kinds = map(self._content.monsters.__getitem__, floor.wanderers)
        bands = Counter(f"a band of {kind.group} ({kind.name})" for kind in kinds)
        return f"On a 1 in 6 each turn, until these are used up: {_counted(bands)}" if bands else ""

    def _entry(self, floor: Floor, area: Area) -> KeyEntry:
        content, room, mark, tiles = self._content, area.room, area.mark, set(area.tiles)
        entry = KeyEntry(area.number, "" if area.number else "Passages", [], [])
        if purpose := (mark.purpose if mark else 0) or (room.purpose if room else 0):
            entry.aloud.append(content.regions[floor.region].purposes[purpose - 1].sight)
        if room and room.vault:
            vault = content.vaults[room.vault]
            entry.name, entry.aloud = vault.name, [vault.description]
            entry.notes.append(("Events", [secrets.cue_secrets(content, x) for x in vault.cues]))
        if room and room.place:
            entry.aloud.append(content.situations[floor.situation].settings[room.place].sight)
        if room and room.sanctuary:
            entry.notes.append(("Sanctuary", ["No monster comes in."]))
        if mark:
            entry.name = mark.name or entry.name
            entry.aloud += mark.text.split("\n\n")
            entry.notes.append(("On a later visit", mark.again.split("\n\n")))
            entry.notes.append(("For the GM", mark.gm_note.split("\n\n")))
        for staging in (x for x in floor.stagings if floor.rooms[x.room] is room):
            entry.name = content.encounters[staging.encounter].name
            entry.aloud.append(content.encounters[staging.encounter].description)
            entry.notes += self._stakes(staging)
        monsters = Counter(self._monster(x) for x in floor.monsters if x.pos in tiles)
        things = [self._item(x.item) for x in floor.items if x.pos in tiles]
        things += [f"{self._item(x.item)}, buried" for x in floor.hidden if x.pos in tiles]
        entry.notes += [
            ("Creatures", [_counted(monsters)]),
            ("Things", [_counted(Counter(things))]),
        ]
        for name in dict.fromkeys(map(floor.terrain_at, area.tiles)):
            entry.notes += self._feature(content.terrains[name], area.number)
        entry.name = capitalised(entry.name)
        return entry

    def _stakes(self, staging: Staging) -> Iterator[Note]:
        content, encounter = self._content, self._content.encounters[staging.encounter]
        for number, (stake, wager) in enumerate(
            zip(encounter.stakes, staging.wagers, strict=True), 1
        ):
            self._note_what_is_named(stake)
            subject = content.items.get(wager.errand.subject) or content.monsters.get(
                wager.errand.subject
            )
            name = stake.name or (subject.name if subject else "")
            fuse = f"It is gone in {wager.goes} rounds. " if stake.goes else ""
            yield f"Stake {number}: {name}", [fuse + secrets.stake_secrets(content, stake)]
        if staging.wants and encounter.deal:
            sold = "to leave" if staging.sells is None else f"for stake {staging.sells + 1}"
            yield "They will deal", [f"They want {staging.wants} {sold}. {encounter.deal.words}"]

    def _monster(self, monster: Monster) -> str:
        self._monsters.add(monster.kind)
        facts = [say(f"stakes.part.{monster.part}")] if monster.part else []
        facts += ["asleep"] * (monster.mind.mood is ASLEEP) + ["captive"] * monster.captive
        facts += [f"with {self._item(item)}" for item in monster.inventory]
        name = self._world.species(monster).name
        return f"{name} ({', '.join(dict.fromkeys(facts))})" if facts else name

    def _item(self, item: Item) -> str:
        gear = self._content.items[item.secret or item.kind]
        self._items.add(gear.id)
        if item.spell:
            self._spells.add(item.spell)
            return f"{gear.name} of {self._content.spells[item.spell].name}"
        return f"{gear.name}, {item.value:,} GP" if item.value else gear.name

    def _feature(self, terrain: Terrain, number: int) -> Iterator[Note]:
        """With all that it can become. Each is explained once a floor."""
        for state in terrain.states(self._content.terrains):
            plain_door = state is terrain and state.barred
            hazard = state.enter or (state.impact and not state.solid)
            if state.fixtures or hazard or state.opens_on or state.trips or plain_door:
                self._note_what_is_named(state)
                first = self._told.setdefault(state.id, number)
                lines = list(secrets.terrain_secrets(self._content, state))
                yield capitalised(state.name), lines if first == number else [f"As at {first}."]

    def _note_what_is_named(self, entry: Struct) -> None:
        for _, part in parts_of(entry):
            for key, known in (
                ("monster", self._monsters),
                ("item", self._items),
                ("spell", self._spells),
            ):
                known.update(filter(None, [getattr(part, key, None)]))

    def people(self) -> Iterator[Note]:
        for person in filter(self._is_met, self._content.persons.values()):
            self._note_what_is_named(person)
            greetings = [f"{x.text} {secrets.while_flags(x.given)}" for x in person.greetings]
            topics = [
                x for topic in person.topics for x in secrets.topic_secrets(self._content, topic)
            ]
            yield person.name, [person.description, *greetings, *topics]

    def _is_met(self, person: Person) -> bool:
        afoot = person.story in (None, *self._world.state.story.afoot)
        return afoot and person.monster in (None, *self._monsters)

    def stories(self) -> Iterator[Note]:
        for story in stories.afoot(self._world):
            cues = [secrets.cue_secrets(self._content, cue) for cue in story.cues]
            endings = [
                f"Ending: {x.name} {secrets.while_flags(x.given)} {x.text}" for x in story.endings
            ]
            notes = [f"Journal: {x.text} {secrets.while_flags(x.given)}" for x in story.notes]
            yield story.name, [story.description, *cues, *notes, *endings]

    def monsters(self) -> Iterator[Note]:
        for kind in list(self._monsters):
            self._note_what_is_named(self._content.monsters[kind])
        for species in sorted(
            map(self._content.monsters.__getitem__, self._monsters), key=lambda x: x.name.lower()
        ):
            facts = " ".join(monster_card(self._content, species))
            yield capitalised(species.name), [monster_stats(species), species.description, facts]

    def things(self) -> Iterator[Note]:
        """But for plain gear and treasure."""
        content = self._content
        for gear in map(content.items.__getitem__, sorted(self._items)):
            if gear.magic or gear.use or gear.grants or gear.cursed or gear.abilities:
                yield capitalised(gear.name), [" ".join(gear_card(content, gear))]
        for spell in map(content.spells.__getitem__, sorted(self._spells)):
            yield spell.name, [spell.description, f"{capitalised(aimed_text(content, spell))}."]


def _counted(things: Counter[str]) -> str:
    return "; ".join(f"{n} × {name}" if n > 1 else name for name, n in things.items())
