"""The road, floors, rooms and what bars the way."""

from msgspec.structs import replace

from game.engine import events
from game.packs.content import Content
from game.packs.definitions import RuleTag, Trap
from game.text.log.lines import Line, by_side, fill_template, line_for, rolled
from game.text.log.tones import Rank, Tone
from game.text.templates import is_plural, listed, say
from game.text.words import countable, is_a_surface, terrain_name, thing

_LONGEST_IN_THE_LOG = 200


@line_for.register
def _road_walked(event: events.RoadWalked, content: Content) -> Line:
    if event.scene is None:
        return Line(fill_template(event, content, "quiet"), Tone.FAINT, f"d6 {event.die}")
    text = fill_template(event, content, "met", name=content.scenes[event.scene].name)
    return Line(text, Tone.ALERT, f"d6 {event.die}" if event.die else "")


@line_for.register
def _road_chosen(event: events.RoadChosen, content: Content) -> Line:
    choice = content.scenes[event.scene].choices[event.choice - 1]
    text = choice.text if event.worked else choice.or_else or fill_template(event, content)
    return rolled(text, Tone.STORY, event.roll)


@line_for.register
def _asked(event: events.Asked, content: Content) -> Line:
    """The page of the conversation shows it, so only the full log need."""
    person = content.persons[event.person]
    topic = next(topic for topic in person.topics if topic.id == event.topic)
    text = topic.text
    if event.choice:
        choice = topic.choices[event.choice - 1]
        text = choice.text if event.worked else choice.or_else or fill_template(event, content)
    return replace(rolled(text, Tone.STORY, event.roll), routine=True)


@line_for.register
def _room_entered(event: events.RoomEntered, content: Content) -> Line:
    parts = [content.regions[event.region].purposes[event.sight - 1].sight] if event.sight else []
    parts += [content.terrains[event.feature].remark] if event.feature else []
    if event.neighbour and event.direction:
        species, way = content.monsters[event.neighbour], say(f"direction.{event.direction}")
        hint = species.smell or species.sound or say("words.sound")
        parts.append(
            fill_template(event, content, "smell" if species.smell else "sound", hint=hint, way=way)
        )
    return Line(" ".join(parts), Tone.STORY, description=True)


@line_for.register
def _sign_noticed(event: events.SignNoticed, content: Content) -> Line:
    terrain = content.terrains[event.terrain]
    sign = terrain.sign if isinstance(terrain, Trap) else terrain.description
    text = f"{sign} {fill_template(event, content, name=terrain_name(terrain))}".strip()
    return Line(text, Tone.ALERT)


@line_for.register
def _trod(event: events.Trod, content: Content) -> Line:
    terrain = content.terrains[event.terrain]
    if terrain.descends:
        variant = "pit"
    elif isinstance(terrain, Trap):
        variant = "strewn" if is_plural(terrain.name) else "trap"
    else:
        variant = "surface" if is_a_surface(terrain) else "hazard"
    return Line(fill_template(event, content, variant), by_side(event.who))


@line_for.register
def _unsealed(event: events.Unsealed, content: Content) -> Line:
    return Line(fill_template(event, content, "gate" if event.terrain else "way"), Tone.GOOD)


@line_for.register
def _door_tried(event: events.DoorTried, content: Content) -> Line:
    variant = ("picked" if event.picked else "forced") + ("" if event.opened else "_not")
    return rolled(
        fill_template(event, content, variant),
        Tone.GOOD if event.opened else Tone.ALERT,
        event.roll,
    )


@line_for.register
def _revealed(event: events.Revealed, content: Content) -> Line:
    return Line(
        fill_template(event, content, event.secret if event.count else "nothing"), Tone.GOOD
    )


@line_for.register
def _searched(event: events.Searched, content: Content) -> Line:
    if not event.found and not event.doors:
        return Line(fill_template(event, content, "nothing"))
    doors = [say("words.secret_doors", n=event.doors)] if event.doors else []
    found = listed([thing(content, what) for what in event.found] + doors)
    return Line(fill_template(event, content, "found", found=found), Tone.GOLD)


@line_for.register
def _arrived(event: events.Arrived, content: Content) -> Line:
    if not event.region:
        return Line(fill_template(event, content, "village"), Tone.STORY)
    region = content.regions[event.region]
    text = fill_template(event, content, "floor", name=region.name)
    text = f"{text} {region.description}" if event.first_time else text
    return Line(text, Tone.STORY, description=True)


@line_for.register
def _ended(event: events.Ended, content: Content) -> Line:
    return Line(fill_template(event, content, event.ending.fate), Tone.STORY, routine=True)


@line_for.register
def _reshaped(event: events.Reshaped, content: Content) -> Line:
    terrain = content.terrains[event.terrain]
    variant = "cleared" if RuleTag.GROUND in terrain.tags else "spread"
    if countable(terrain):
        variant = "one"
    return Line(fill_template(event, content, variant, name=terrain_name(terrain)))


@line_for.register
def _vault_entered(event: events.VaultEntered, content: Content) -> Line:
    vault = content.vaults[event.vault]
    text = f"{fill_template(event, content, name=vault.name)} {vault.description}".strip()
    return Line(text, Tone.STORY, rank=Rank.MAJOR, description=True)


@line_for.register
def _worked(event: events.Worked, content: Content) -> Line:
    fixture = content.terrains[event.terrain].fixtures[event.action - 1]
    paid = fill_template(event, content, "paid") if event.gold else ""
    text = f"{paid} {fixture.text if event.worked else fixture.or_else}".strip()
    plainly = fill_template(event, content, "free" if event.worked else "failed")
    return rolled(text or plainly, Tone.STORY, event.roll)


def needs_a_page(text: str) -> bool:
    """Whether the log could not show it as written."""
    return "\n" in text or len(text) > _LONGEST_IN_THE_LOG


@line_for.register
def _keyed_place_entered(event: events.KeyedPlaceEntered, content: Content) -> Line:
    mark = content.vaults[event.vault].mark(event.glyph)
    written = mark.again if event.again else mark.text
    text = " ".join(written.split())
    headed = fill_template(event, content, name=mark.name, text=text)
    return Line(
        headed if mark.name else text, Tone.STORY, description=True, routine=needs_a_page(written)
    )
