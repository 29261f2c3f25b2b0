"""What is afoot, for a player who comes back to a run."""

from collections.abc import Iterator

from game.packs.content import Content
from game.packs.definitions import Mode, Story
from game.packs.occasions import Occasion
from game.play.view import View
from game.text.cards.powers import foreseen
from game.text.cards.rivals import threat_text
from game.text.story.goals import goal_text
from game.text.templates import say, sentence
from game.text.words import the_monster


def journal(content: Content, view: View) -> list[tuple[str, list[str]]]:
    """Headings, each with its paragraphs. A story that has not begun has none."""
    entries = []
    for thread in view.threads:
        story = content.stories[thread.story]
        if paragraphs := [text for text in (story.description, *thread.notes) if text]:
            entries.append((story.name, paragraphs))
    return [*entries, (say("journal.now"), [*_now(content, view)])]


def _now(content: Content, view: View) -> Iterator[str]:
    deepest, floors = view.tally.deepest, content.modes[view.mode].floors
    where = say("journal.deepest" if deepest else "journal.unstarted", depth=deepest, floors=floors)
    job = say("journal.homeward") if view.homeward_bound else goal_text(content, view, "briefing")
    yield f"{job} {where}"
    held = {item.kind for member in view.party for item in member.inventory}
    for foe in (x for x in content.monsters.values() if x.bargain and x.bargain.wants in held):
        thing = content.items[foe.bargain.wants].name if foe.bargain else ""
        yield sentence("journal.carrying", thing=thing, foe=the_monster(foe))
    if view.threat and not view.homeward_bound:
        yield threat_text(content, view.threat)


def price_of_a_trip(content: Content, view: View) -> str:
    """What going back to the village would set off, as far as it can be foreseen."""
    holders: tuple[Mode | Story, ...]
    holders = (content.modes[view.mode], *(content.stories[x.story] for x in view.threads))
    cues = (cue for holder in holders for cue in holder.cues if cue.on is Occasion.ABSENCE)
    does = foreseen(content, (x for cue in cues if not cue.given for x in cue.effects))
    more = say("journal.trip_more", does=does) if does else ""
    return say("journal.trip", more=more) if view.threat and not view.homeward_bound else ""


def endings(view: View) -> list[tuple[str, str]]:
    """Each story's, with its name if it has one."""
    return [(x.ending.name, x.ending.text) for x in view.threads if x.ending]
