"""Cards for whatever the player points at."""

import re

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import Gear, Spell
from game.play.advice.footing import perils
from game.play.advice.landmarks import features, props
from game.play.view import FollowerView, MonsterView, View
from game.text.cards.companions import persona_facts, titled
from game.text.cards.entries import gear_card, monster_card, monster_stats, terrain_card
from game.text.cards.powers import aimed_text, condition_text
from game.text.sights import attitude, lying_at
from game.text.stakes import summary
from game.text.templates import capitalised, percent, say
from game.text.words import item_name, some_monster
from game.ui.panels.sidebar.odds import step_ink
from game.ui.panels.sidebar.party import Lines, condition_words, item_label, item_note
from game.ui.panels.sidebar.tactics import intent_text, nerve_line
from game.ui.toolkit import theme
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.frame import Frame, Rect
from game.ui.toolkit.layout import layout
from game.ui.toolkit.spans import paragraphs, plain
from game.world.grid.geometry import Pos, distance
from game.world.state.items import Item


def card_area(frame: Frame, card: Lines, top: int = 0) -> Rect:
    """Over the log, growing upwards if it must, but with its rule no higher than ``top``."""
    log = layout(frame.area).log
    most = min(frame.area.height * 2 // 3, log.bottom - top - 1)
    height = max(log.height, min(len(paragraphs(card, log.width)), most))
    return Rect(log.x, log.bottom - height, log.width, height)


def paint_card(frame: Frame, card: Lines, top: int = 0) -> None:
    area = card_area(frame, card, top)
    rows, height = paragraphs(card, area.width), area.height
    frame.fill(Rect(0, area.y, frame.area.width, height))
    frame.write(0, area.y - 1, plain("─" * frame.area.width, theme.RULE))
    frame.lines(area, rows)
    if len(rows) > height:
        more = plain(" the rest is in the codex ", theme.ALERT)
        frame.write(area.x + 1, area.y - 1, more)


def paint_pointer(frame: Frame, camera: Camera, content: Content, view: View, pos: Pos) -> None:
    """A card for what is under the pointer, or for plain ground only its name."""
    chart, spot = view.chart, camera.on_screen(pos)
    if chart is None or not chart.terrain_at(pos):
        return
    for x, y in camera.cells([pos]):
        frame.tint(x, y, theme.HIGHLIGHT)
    taken = [*(x.pos for x in view.finds), *(x.pos for x in (*view.monsters, *view.followers))]
    taken += [*view.marked, *(x.pos for x in view.suspects), *props(content, chart)]
    if pos in (*taken, *features(content, chart)) or chart.hazards[pos]:
        paint_card(frame, card_at(content, view, pos), spot[1] + 2 if spot else 0)
    else:
        name = plain(f" {capitalised(lying_at(content, view, pos))}. ")
        risk = [span for line in _risk_there(view, pos) for span in (*line, (" ", theme.TEXT))]
        stage = layout(frame.area).stage
        frame.write(1, stage.bottom, [*name, *risk], stage.width)


def _risk_there(view: View, pos: Pos) -> Lines:
    near = view.fight and not view.ending and distance(pos, view.hero.pos) <= 2
    if not (near and view.chart and view.chart.passable[pos]):
        return []
    risk, hazard = view.forecast.risk_at(pos), perils(view, view.chart)[pos]
    return [[("Risk of death there: ", theme.FAINT), (percent(risk), step_ink(risk, hazard))]]


def card_at(content: Content, view: View, pos: Pos) -> Lines:
    scene = view.encounter
    stakes = enumerate(scene.stakes) if scene else ()
    here = [n for n, stake in stakes if stake.pos == pos and not stake.outcome]
    at_stake = [plain(summary(content, scene, n), theme.GOLD) for n in here if scene]
    return at_stake + _card_at(content, view, pos)


def _card_at(content: Content, view: View, pos: Pos) -> Lines:
    if view.chart is None or not (name := view.chart.terrain_at(pos)):
        return [
            plain("Something is moving there." if pos in view.rustles else "Unknown.", theme.FAINT)
        ]
    if monster := view.monster_at(pos):
        return _monster(content, view, monster)
    terrain = content.terrains[name]
    memory = "" if view.chart.visible[pos] else ", as you remember it"
    card = [
        [
            (f"{capitalised(terrain.name)}{memory}. ", theme.FAINT),
            (terrain_card(content, terrain), theme.TEXT),
        ]
    ]
    card += _risk_there(view, pos)
    card[:0] = [
        plain(intent_text(content, x), theme.WARNING) for x in view.intents if pos in x.tiles
    ]
    card[:0] = [
        plain(capitalised(x.tell or say("words.tell")), theme.ALERT)
        for x in view.suspects
        if x.pos == pos
    ]
    for find in view.finds:
        if find.pos == pos:
            owned = plain("  It has an owner.", theme.ALERT) if find.claimed else []
            if find.choice:
                owned += plain("  Take it, and the rest are lost.", theme.ALERT)
            label = [*item_label(content, None, find.item), ("  ", theme.TEXT)]
            facts = item_lines(content, find.item)
            card[:0] = [[*label, *item_note(content, find.item), *owned], *facts]
    for sighting in view.sightings:
        if sighting.pos == pos:
            card[:0] = [
                plain(f"You last saw {some_monster(content.monsters[sighting.kind])} here.")
            ]
    for follower in view.followers:
        if follower.pos == pos:
            card[:0] = follower_lines(content, follower)
    return [plain("You.", theme.BRIGHT), *card] if pos == view.hero.pos else card


def _monster(content: Content, view: View, monster: MonsterView) -> Lines:
    species, stance = content.monsters[monster.kind], attitude(monster)
    intent = view.intent_of(monster)
    if monster.terms_void:
        species = replace(species, bargain=None)
    hurts = f"  Wounds {monster.wounds}" if monster.wounds else ""
    return [
        [
            (f"{capitalised(monster.name or species.name)}  ", theme.Ink(species.color, bold=True)),
            (monster_stats(replace(species, skill=monster.skill, hd=monster.hd)), theme.TEXT),
            (f"{hurts}  {condition_words(content, monster)}", theme.BAD),
        ],
        *([plain(intent_text(content, intent), theme.WARNING)] if intent else []),
        [(f"{species.description} ", theme.STORY), (say(f"attitude_help.{stance}"), theme.ALERT)],
        *_nerve_and_bait(monster),
        *(
            plain(f"{capitalised(x.name)}: {condition_text(content, x, 'it')}.", theme.ALERT)
            for x in map(content.conditions.__getitem__, monster.traits)
        ),
        *([plain(f"{say('bargain.void')}.", theme.ALERT)] if monster.terms_void else []),
        plain(" ".join(monster_card(content, species))),
    ]


def _nerve_and_bait(monster: MonsterView) -> Lines:
    nerve = [span for line in nerve_line(monster) for span in (*line, (". ", theme.TEXT))]
    shaken = plain(f"Shaken +{monster.shaken}. ", theme.GOOD) if monster.shaken else []
    bait = plain(f"Bait {percent(monster.bait)}.") if monster.bait else []
    return [line] if (line := [*nerve, *shaken, *bait]) else []


def gear_lines(content: Content, gear: Gear) -> Lines:
    return [
        [(f"{gear.description} ", theme.STORY), (" ".join(gear_card(content, gear)), theme.TEXT)]
    ]


def item_lines(content: Content, item: Item) -> Lines:
    spell = spell_lines(content, content.spells[item.spell]) if item.spell else []
    return spell or gear_lines(content, content.items[item.kind])


def spell_lines(content: Content, spell: Spell) -> Lines:
    does = capitalised(aimed_text(content, spell))
    x = f"{say('card.what-x-is')} " if re.search(r"X\b|Xd", does) else ""
    return [[(f"{does}. {x}", theme.TEXT), (spell.description, theme.STORY)]]


def follower_lines(content: Content, follower: FollowerView) -> Lines:
    name = capitalised(follower.name or content.monsters[follower.kind].name)
    name = titled(content, name, follower.persona)
    stats = (
        f"Skill {follower.skill}  HD {follower.hd}  Armor {follower.armor}  "
        f"Wounds {follower.wounds}  Morale {follower.morale or 'none'}"
    )
    things = ", ".join(item_name(content, item) for item in follower.inventory)
    trait = content.conditions.get(follower.trait)
    facts = [f"{capitalised(trait.name)}: {condition_text(content, trait)}."] if trait else []
    facts += [f"Casts {content.spells[name].name}." for name in follower.spells]
    if persona := content.personas.get(follower.persona):
        if follower.loyalty:
            stats += f"  {say('companion.loyalty', n=follower.loyalty)}"
        facts[:0] = [persona.description, persona_facts(content, persona, found=follower.fulfilled)]
    return [
        [(f"{name}  ", theme.BRIGHT), (stats, theme.TEXT)],
        *([plain(" ".join(facts), theme.STORY)] if facts else []),
        *([plain(f"Carries: {things}.", theme.FAINT)] if things else []),
    ]
