"""What a run is for, in a mode's own words or in the game's."""

from game.packs.content import Content
from game.packs.goals import TERMS, Goal, Object
from game.play.view import View
from game.text.templates import say, sentence
from game.text.words import the_monster
from game.world.state.run import FAILED, Fate


def object_of(content: Content, goal: Goal, prize: str, quarry: str) -> str:
    """The prize, the foe or the captive, as it reads in a sentence."""
    if TERMS[goal].object is Object.PRIZE:
        return say("words.the", name=content.items[prize].name)
    return the_monster(content.monsters[quarry]) if quarry else ""


def goal_text(content: Content, view: View, key: str, **values: str) -> str:
    """``key`` is one of those under each goal in the messages."""
    it, mode = object_of(content, view.goal, view.prize, view.quarry), content.modes[view.mode]
    return sentence(f"goal.{view.goal}.{key}", it=it, floors=mode.floors, **values)


def briefing(content: Content, view: View) -> str:
    return content.modes[view.mode].text.briefing or goal_text(content, view, "briefing")


def opening(content: Content, view: View) -> str:
    """What follows the goal, on the page that shows the new hero."""
    mode = content.modes[view.mode]
    told = (content.stories[thread.story].description for thread in view.threads)
    prize = content.items[view.prize].description if view.prize else ""
    return mode.text.opening or next(filter(None, told), prize)


def last_words(content: Content, view: View) -> str:
    """What follows the epitaph."""
    text, ending = content.modes[view.mode].text, view.ending
    if ending is None or ending.fate is Fate.WON:
        return text.won or (content.items[view.prize].description if view.prize else "")
    if ending.cause == FAILED:
        return text.failed
    return text.died if ending.fate is Fate.DIED else ""
