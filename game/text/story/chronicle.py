"""The run's story, for the last screen and its account."""

from collections.abc import Iterator
from itertools import cycle, groupby

from game.packs.content import Content, table_name
from game.packs.definitions import Species
from game.packs.effects import Become
from game.packs.occasions import Occasion
from game.play.view import View
from game.text.templates import listed, messages, say, sentence
from game.text.words import the_monster
from game.world.state.story import Beat

_SETTLED = (Occasion.DONE, Occasion.FAILED)


def story(content: Content, view: View) -> list[str]:
    """A paragraph for each stay on a floor on which anything turned, and one for the way home."""
    taken = (n for n, beat in enumerate(view.chronicle, 1) if beat.occasion is Occasion.PRIZE)
    turn = next(taken, len(view.chronicle))
    # Those who wait on the prize's own floor are noted a moment before it is taken.
    out = [x for n, x in enumerate(view.chronicle) if n >= turn or _is_an_ambush(x)]
    told = (x for x in view.chronicle if x not in out and not (view.threat and x.kind == "move"))
    down = groupby(told, key=lambda beat: beat.depth)
    stays = [(say("split.floor", depth=n) if n else say("story_beat.above"), [*x]) for n, x in down]
    stays += [(say("story_beat.homeward"), out)] if out else []
    tellings = cycle(messages()["story_beat"]["both"])
    return [f"{place}. {' '.join(_told(content, view, beats, tellings))}" for place, beats in stays]


def _told(
    content: Content, view: View, beats: list[Beat], tellings: Iterator[str]
) -> Iterator[str]:
    """An encounter's stakes make one sentence, where the first of them was settled."""
    told = set()
    for beat in beats:
        if not is_a_stake(beat):
            yield _beat(content, view, beat)
        elif beat.subject not in told:
            told.add(beat.subject)
            alike = [x for x in beats if is_a_stake(x) and x.subject == beat.subject]
            won, lost = (
                listed([say("words.the", name=x.detail) for x in alike if x.occasion is outcome])
                for outcome in _SETTLED
            )
            one_sided = f"encounter.{Occasion.DONE if won else Occasion.FAILED}"
            key = f"both.{next(tellings)}" if won and lost else one_sided
            scene = _in_a_sentence(content.encounters[beat.subject].name)
            if scene in f"{won} {lost}":
                key = f"unplaced.{'both' if won and lost else 'won' if won else 'lost'}"
            yield sentence(f"story_beat.{key}", name=scene, hero=view.hero.name, won=won, lost=lost)


def _is_an_ambush(beat: Beat) -> bool:
    return beat.kind == "encounter" and beat.occasion is Occasion.MEETING


def is_a_stake(beat: Beat) -> bool:
    return beat.kind == "encounter" and beat.occasion in _SETTLED


def _in_a_sentence(title: str) -> str:
    return title[:1].lower() + title[1:]


def homecoming(content: Content, view: View) -> str:
    """The scene at the mouth of the mine, for a hero who has brought the prize out."""
    mode = content.modes[view.mode]
    keepers = {form for kind in mode.guardians for form in _forms(content.monsters[kind])}
    fates = [x.occasion for x in view.chronicle if x.kind == "monster" and x.subject in keepers]
    fate = fates[-1] if fates else "outrun" if keepers else "unkept"
    weathers = list(messages()["homecoming"]["weather"])
    company = "company" if view.followers else "alone"
    return " ".join(
        say(f"homecoming.{key}", hero=view.hero.name)
        for key in (f"weather.{weathers[view.clock % len(weathers)]}", f"keeper.{fate}", company)
    )


def _forms(species: Species) -> list[str]:
    effects = (effect for ability in species.abilities for effect in ability.effects)
    return [species.id, *(effect.monster for effect in effects if isinstance(effect, Become))]


def _beat(content: Content, view: View, beat: Beat) -> str:
    name = beat.subject
    if beat.kind != "companion":
        entry = getattr(content, table_name(beat.kind))[beat.subject]
        name = the_monster(entry) if isinstance(entry, Species) else entry.name
    name = _in_a_sentence(name) if beat.kind == "encounter" else name
    key = ".".join(filter(None, ("story_beat", beat.kind, beat.occasion, beat.detail)))
    return sentence(key, name=name, hero=view.hero.name)
