"""What the suggested kit or a restocking would do, in a few short sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from game.engine import events
from game.engine.events import Event
from game.packs.content import Content
from game.text.templates import listed, say
from game.text.words import item_name


def shopping_list(content: Content, news: Iterable[Event]) -> str:
    names: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for event in news:
        tag = str(event.__struct_config__.tag)
        if isinstance(event, events.Hired):
            names[tag][event.who.name] += 1
        elif isinstance(
            event, events.Bought | events.Sold | events.Stored | events.PickedUp | events.Handed
        ):
            names[tag][item_name(content, event.what)] += 1
    return " ".join(
        say(f"shopping.{tag}", names=listed([_so_many(*pair) for pair in counts.items()]))
        for tag, counts in names.items()
    )


def _so_many(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"
