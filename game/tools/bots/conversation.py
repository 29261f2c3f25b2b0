"""What the careful bot says to people. It hears their news, and buys what would last."""

from game.packs.content import Content
from game.packs.definitions import Option
from game.packs.effects import GiveItem, MendGear
from game.play.commands import Ask
from game.play.view import View
from game.tools.bots.base import Wishes


def converse(content: Content, view: View, spare_gold: int) -> Wishes:
    for speaker in view.people:
        for topic in content.persons[speaker.person].topics:
            numbers = speaker.topics.get(topic.id)
            if numbers == () and not topic.again:
                yield Ask(speaker.person, topic.id)
            merits = {n: _merit(content, view, topic.choices[n - 1]) for n in numbers or ()}
            for number in sorted(merits, key=merits.__getitem__, reverse=True):
                price = topic.choices[number - 1].price
                if (merits[number] and price <= spare_gold) or not (price or topic.again):
                    yield Ask(speaker.person, topic.id, number)


def _merit(content: Content, view: View, choice: Option) -> int:
    """Of its gifts, and of mending. It keeps its blows and its Armor about level."""
    held = (content.items[item.kind].grants for item in view.hero.inventory)
    has = [content.conditions[name] for name in held if name]
    lacks_armor = sum(x.armor for x in has) < sum(x.damage for x in has)
    gifts = (content.items[x.item] for x in choice.effects if isinstance(x, GiveItem))
    mends = any(isinstance(effect, MendGear) for effect in choice.effects)
    return int(mends and view.hero.armor < view.hero.full_armor) + sum(
        1 + (bool(content.conditions[gift.grants].armor) == lacks_armor if gift.grants else 0)
        for gift in gifts
    )
