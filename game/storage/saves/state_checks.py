"""Whether a loaded state is one that the rules can play. A checksum only shows that it is whole."""

from collections.abc import Container, Iterable

from game.gm import chronicle
from game.packs.content import Content, table_name
from game.packs.flags import MOST_FLAG
from game.packs.goals import Goal
from game.packs.occasions import Occasion
from game.packs.problems import has_controls
from game.rules.rolls import Attribute
from game.storage.replays.frames import LARGEST_MAP
from game.world.grid.geometry import Pos
from game.world.state.creatures import Creature, Follower, Monster, Npc
from game.world.state.encounters import Staging
from game.world.state.errands import Patron
from game.world.state.floor import VILLAGE, Floor
from game.world.state.items import Item
from game.world.state.run import State

_MOST_SCORE = 99
_MOST_AMOUNT = 10**12


def check(state: State, content: Content) -> None:
    """Raises ``ValueError``, naming the first value that cannot be right."""
    hero, tally = state.hero, state.tally
    _known("mode", [state.mode], content.modes)
    _known("floor", [state.depth, *state.village.winches], {VILLAGE, *state.floors})
    floors = content.modes[state.mode].floors
    _within("depth", [*state.floors, tally.deepest, state.road.to if state.road else 0], floors)
    _known("item", filter(None, [state.prize]), content.items)
    _known(
        "item", (kind for outfit in state.village.outfits for kind in outfit.kinds), content.items
    )
    _known("belonging", state.belongings, content.belongings)
    _known(
        "faction",
        [*state.factions.standing, *state.factions.pretexts],
        content.factions,
    )
    _known("monster", [*tally.defeated, *tally.outwitted], content.monsters)
    _known("road encounter", [state.road.scene] if state.road else [], content.scenes)
    patrons: dict[Patron, Container[object]] = {
        Patron.FACTION: content.factions,
        Patron.COMPANION: content.personas,
    }
    for errand in state.errands:
        _known("floor", [errand.depth], state.floors)
        _known("patron of an errand", [errand.name], patrons.get(errand.patron, content.modes))
        subjects = content.items if errand.goal is Goal.FETCH else content.monsters
        _known("subject of an errand", [errand.subject], subjects)
    _text([state.seed, *tally.fallen, *tally.ledger, *tally.splits])
    _within("count", [state.clock, state.last_id, state.village.applicants, tally.haul])
    _within("count", [*tally.steps.values(), *tally.splits.values(), *state.rolled.values()])
    _within("sum", [hero.xp, hero.xp_pending, hero.gold, hero.coin, hero.savings, hero.owed])
    scores = [hero.attributes.get(attribute, -1) for attribute in Attribute]
    _within("attribute or Stress", [*scores, hero.stress, hero.order.pushes], _MOST_SCORE)
    _within("drain", hero.drained.values(), 2 * _MOST_SCORE)
    _known("spell", filter(None, [hero.readied]), content.spells)
    for creature in (hero, *state.followers, *state.village.candidates):
        _creature(creature, content)
    _items(state.village.chest, content)
    _game_master(state, content)
    for floor in state.floors.values():
        _floor(floor, state, content)
    _known("heirloom", filter(None, (offer.taken for offer in state.offers)), content.heirlooms)
    _known(
        "persona",
        filter(None, (gone.persona for gone in state.companions.partings)),
        content.personas,
    )
    _text(gone.name for gone in state.companions.partings)


def _game_master(state: State, content: Content) -> None:
    pending = [floor.move for floor in state.floors.values() if floor.move]
    acts = [*state.gm_clock.acts, *(move.act for move in pending)]
    _known("move", (move.move for move in pending), content.moves)
    _known("monster", (act.monster for act in acts if act.monster), content.monsters)
    _within("count", [state.gm_clock.filled, state.companies, *(move.steps for move in pending)])
    _text(beat.subject + beat.detail for beat in state.chronicle)
    for beat in state.chronicle:
        _known("turning point", [beat.occasion], chronicle.TOLD.get(beat.kind, ()))
        if beat.kind != "companion":
            _known(beat.kind, [beat.subject], getattr(content, table_name(beat.kind)))
    for flags in (state.story.flags, *(floor.flags for floor in state.floors.values())):
        _within(
            "count of a flag", [*flags.values(), *(x.to for x in state.story.timers)], MOST_FLAG
        )
    for floor in (floor for floor in state.floors.values() if floor.situation):
        _known("situation", [floor.situation], content.situations)
        settings = content.situations[floor.situation].settings
        _known("place", (room.place for room in floor.rooms if room.place), settings)
    _known("story", state.story.afoot, content.stories)
    if threat := state.threat:
        _known("company", [threat.company], content.companies)
        _within("count", [threat.first, threat.moves, threat.sack])
        _within("hired", [threat.hired], _MOST_SCORE)
    if rivals := state.rivals:
        _known("company", [rivals.company], content.companies)
        _known("group", [rivals.group], state.groups)
        _within("depth", [rivals.depth], content.modes[state.mode].floors)
        _items(rivals.sack, content)
        for monster in rivals.away:
            _creature(monster, content)


def _creature(creature: Creature, content: Content) -> None:
    _text([creature.name])
    _within("HD", [creature.hd], _MOST_SCORE)
    _within("count of Wounds or rounds", [creature.wounds, *creature.conditions.values()])
    _known("condition", creature.conditions, content.conditions)
    _known("stacked condition", creature.stacks, creature.conditions)
    _known("condition", creature.sources, content.conditions)
    _within("stacks or dents", [*creature.stacks.values(), creature.lent_dents], 2 * _MOST_SCORE)
    _known("spell", creature.spells, content.spells)
    _items(creature.inventory, content)
    if isinstance(creature, Npc):
        _known("monster", [creature.kind], content.monsters)
        persona = creature.persona if isinstance(creature, Follower) else ""
        _known("persona", filter(None, [persona]), content.personas)
        gains = creature.gains if isinstance(creature, Monster) else ()
        _known("trait", filter(None, [creature.trait, *gains]), content.conditions)
        _within("Skill", [creature.skill], _MOST_SCORE)
        _within("dents or drain", [creature.dents, creature.drained], 2 * _MOST_SCORE)


def _items(items: list[Item], content: Content) -> None:
    _known("item", (item.secret or item.kind for item in items), content.items)
    _known("item", (item.kind for item in items), content.items)
    _known("spell", (item.spell for item in items if item.spell), content.spells)
    _within("worth, fuel or uses", (n for x in items for n in (x.value, x.fuel, x.used)))
    _within("dents", (item.dents for item in items), 2 * _MOST_SCORE)


def _floor(floor: Floor, state: State, content: Content) -> None:
    tiles, known = floor.tiles.codes, floor.known.codes
    if tiles.ndim != 2 or tiles.shape != known.shape or max(tiles.shape) >= LARGEST_MAP:
        raise ValueError(f"the map of floor {floor.depth} has the wrong shape")
    _within(
        "tile", [int(tiles.max()), int(known.max()), int(tiles.min()) - 1], len(floor.legend) - 1
    )
    _known("region", [floor.region], content.regions)
    _known("terrain", [*floor.legend[1:], *(x.was for x in floor.passing)], content.terrains)
    _known("vault", (room.vault for room in floor.rooms if room.vault), content.vaults)
    purposes = len(content.regions[floor.region].purposes)
    _within("purpose of a room", (room.purpose for room in floor.rooms), purposes)
    _known("monster", [*floor.wanderers, *(x.kind for x in floor.sightings)], content.monsters)
    _known("power", (intent.power for intent in floor.intents), content.windups)
    _known("monster", (intent.kind for intent in floor.intents if intent.kind), content.monsters)
    things = [*floor.items, *floor.hidden, *floor.noted]
    _items([lying.item for lying in things], content)
    monsters = [*floor.monsters, *(pursuer.monster for pursuer in floor.pursuers)]
    for npc in (*monsters, *floor.waiting):
        _creature(npc, content)
    groups = [*(monster.group for monster in monsters), *(x.hoard for x in things if x.hoard)]
    _known("group", groups, state.groups)
    party = [state.hero, *state.followers] if floor.depth == state.depth else []
    places: list[Pos | None] = [floor.up, floor.down, floor.hoist, floor.winch]
    places += [x.pos for x in things] + [x.pos for x in floor.sightings]
    places += [x.pos for x in floor.passing] + [x.mind.goal for x in floor.monsters]
    places += [pursuer.stairs for pursuer in floor.pursuers]
    places += [pos for intent in floor.intents for pos in (intent.origin, intent.at)]
    places += [(r.x + r.width - 1, r.y + r.height - 1) for r in floor.rooms]
    for staging in floor.stagings:
        places += _staging(staging, floor, state, content)
    for x, y in (creature.pos for creature in (*party, *floor.monsters, *floor.waiting)):
        if not (0 < x < tiles.shape[0] - 1 and 0 < y < tiles.shape[1] - 1):
            raise ValueError(f"a creature at ({x}, {y}) is off the map of floor {floor.depth}")
    for x, y in filter(None, places):
        if not (0 <= x < tiles.shape[0] and 0 <= y < tiles.shape[1]):
            raise ValueError(f"({x}, {y}) is off the map of floor {floor.depth}")


def _staging(staging: Staging, floor: Floor, state: State, content: Content) -> list[Pos]:
    """Returns the tiles that it names."""
    _known("encounter", [staging.encounter], content.encounters)
    _known("group", [staging.group], state.groups)
    _within("room", [staging.room], len(floor.rooms) - 1)
    stakes, wagers = content.encounters[staging.encounter].stakes, staging.wagers
    if len(stakes) != len(wagers):
        raise ValueError(f"encounter `{staging.encounter}` has the wrong number of stakes")
    _within("fuse", (wager.goes for wager in wagers), _MOST_SCORE)
    for errand in (wager.errand for wager in wagers if wager.errand.met_by is not Occasion.FLAG):
        subjects = content.items if errand.goal is Goal.FETCH else content.monsters
        _known("stake", [errand.subject], subjects)
    _known("monster", (grudge.kind for grudge in staging.grudges), content.monsters)
    _within("stake", [staging.sells or 0], len(wagers) - 1)
    if staging.barring:
        _known("terrain", [staging.barring.terrain], content.terrains)
        _text([staging.barring.text])
    return [
        staging.door,
        staging.exit,
        *(x.pos for x in staging.grudges),
        *(p for x in wagers for p in (x.pos, *x.route, *x.trail)),
    ]


def _known(kind: str, names: Iterable[object], known: Container[object]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {kind} `{str(name)[:80]}`")


def _within(kind: str, values: Iterable[int], most: int = _MOST_AMOUNT) -> None:
    for value in values:
        if not 0 <= value <= most:
            raise ValueError(f"a value is out of range: {kind}")


def _text(texts: Iterable[str]) -> None:
    if has_controls("".join(texts)):
        raise ValueError("a name holds control characters")
