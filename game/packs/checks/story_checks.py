"""Whether scenes, people and stories can be played through."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.packs.checks.vault_checks import Flaw
from game.packs.content import Content
from game.packs.definitions import Haunt, Person, RoadScene, Story
from game.packs.effects import EFFECTS, BaseEffect


def scene_flaws(scene: RoadScene, content: Content) -> Iterator[Flaw]:
    safe = False
    for n, choice in enumerate(scene.choices, 1):
        outcomes = (*choice.effects, *choice.else_effects)
        safe |= not (choice.price or choice.given or any(x.facts.can_kill for x in outcomes))
        yield from _above_ground(f"choices[{n}]", outcomes, "on the road")
    if not safe:
        yield "choices", "one choice must be free, do no damage and have no `given`"


def person_flaws(person: Person, content: Content) -> Iterator[Flaw]:
    for name, count in Counter(topic.id for topic in person.topics).items():
        if count > 1 or len(name.split()) > 1:
            yield "topics", f"each needs an `id` of its own, in one word; `{name}` is not"
    in_the_village = person.found_in is Haunt.VILLAGE and not person.monster
    for n, topic in enumerate(person.topics if in_the_village else (), 1):
        outcomes = [x for choice in topic.choices for x in (*choice.effects, *choice.else_effects)]
        yield from _above_ground(f"topics[{n}]", (*topic.effects, *outcomes), "in the village")


def story_flaws(story: Story, content: Content) -> Iterator[Flaw]:
    if story.keeper and all(story.keeper not in mode.guardians for mode in content.modes.values()):
        yield "keeper", f"no mode has `{story.keeper}` among its `guardians`"


def _above_ground(key: str, effects: Iterable[BaseEffect], where: str) -> Iterator[Flaw]:
    if not all(effect.facts.on_the_road for effect in effects):
        tags = (str(kind.__struct_config__.tag) for kind in EFFECTS if kind.facts.on_the_road)
        yield key, f"{where} only these work: {', '.join(tags)}"
