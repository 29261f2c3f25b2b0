"""What only a game master is told: answers, flags, and all that a clue keeps back."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.packs.content import Content
from game.packs.definitions import Option, PersonTopic, Stake, Terrain, Trap
from game.packs.effects import Effect, Narrate, SetFlag
from game.packs.flags import MOST_FLAG, FlagTest, Given
from game.packs.powers import Cue, Fixture, Power, Target
from game.packs.reading.spelling import unqualified
from game.text.cards.powers import power_text
from game.text.templates import listed, say, sentence


def while_flags(given: Given) -> str:
    return say("secrets.given", tests=listed(list(map(_test, given)))) if given else ""


def _test(test: FlagTest) -> str:
    if test.most == MOST_FLAG:
        key = "set" if test.least == 1 else "least"
    else:
        key = "unset" if not test.most else "exactly" if test.least == test.most else "most"
    return say(f"secrets.test.{key}", flag=unqualified(test.flag), least=test.least, most=test.most)


def outcome(content: Content, power: Power) -> str:
    """It reads after "it". Flags are named, and words are quoted."""
    apart = tuple(x for x in power.effects if x.given or isinstance(x, SetFlag | Narrate))
    rest = tuple(x for x in power.effects if x not in apart)
    parts = [_plainly(content, power, rest)] if rest else []
    for effect in apart:
        if isinstance(effect, Narrate):
            text = say("secrets.tells", text=effect.text)
        elif isinstance(effect, SetFlag):
            key = "counts" if effect.by else "sets" if effect.to else "clears"
            text = say(f"secrets.{key}", flag=unqualified(effect.flag), by=effect.by)
            text = say("secrets.after", does=text, n=effect.after) if effect.after else text
        else:
            text = _plainly(content, power, (replace(effect, given=()),))
        parts.append(f"{text} {while_flags(effect.given)}".strip())
    return listed(parts)


def _plainly(content: Content, power: Power, effects: tuple[Effect, ...]) -> str:
    whom = "" if power.area.highest else "you"
    return power_text(content, replace(power, effects=effects), whom=whom)


def _clause(key: str, content: Content, effects: Iterable[Effect]) -> str:
    does = outcome(content, Power(effects=tuple(effects), target=Target.SELF))
    return sentence(f"secrets.{key}", does=does) if does else ""


def _joined(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def terrain_secrets(content: Content, terrain: Terrain) -> Iterator[str]:
    """A paragraph for the thing, and one for each of its actions."""
    yield _joined(
        terrain.sign if isinstance(terrain, Trap) else "",
        terrain.description,
        sentence("secrets.enter", does=outcome(content, terrain.enter)) if terrain.enter else "",
        say("secrets.resets", n=terrain.resets) if terrain.resets else "",
        sentence("secrets.impact", does=outcome(content, terrain.impact)) if terrain.impact else "",
        say("secrets.opens", when=while_flags(terrain.opens_on)) if terrain.opens_on else "",
    )
    yield from (_action(content, terrain, fixture) for fixture in terrain.fixtures)


def _action(content: Content, terrain: Terrain, fixture: Fixture) -> str:
    does, after = outcome(content, fixture), content.terrains[terrain.after(fixture)]
    return _joined(
        _joined(fixture.label, while_flags(fixture.given)) + ":",
        fixture.clue,
        fixture.asks and say("secrets.asks", name=content.items[fixture.asks].name),
        fixture.riddle
        and say("secrets.riddle", riddle=fixture.riddle, answers=" or ".join(fixture.answers)),
        fixture.roll and say("secrets.roll", roll=fixture.roll.name),
        say("secrets.price_a_floor", gold=fixture.price) if fixture.price else "",
        fixture.text,
        does and sentence("secrets.does", does=does),
        say("secrets.switch") if terrain.switch else "",
        say("secrets.becomes", name=after.name) if after is not terrain else "",
        fixture.or_else and say("secrets.or_else", text=fixture.or_else),
        _clause("fails", content, fixture.else_effects),
    )


def stake_secrets(content: Content, stake: Stake) -> str:
    return _joined(
        stake.means,
        stake.won and say("secrets.won", text=stake.won),
        _clause("if_won", content, stake.if_won),
        stake.lost and say("secrets.lost", text=stake.lost),
        _clause("if_lost", content, stake.if_lost),
    )


def cue_secrets(content: Content, cue: Cue) -> str:
    on = say("secrets.flag", flag=unqualified(cue.flag)) if cue.flag else cue.on.value
    head = say("secrets.cue", on=_joined(on, while_flags(cue.given)))
    does = outcome(content, cue)
    return _joined(head, cue.message, does and sentence("secrets.does", does=does))


def topic_secrets(content: Content, topic: PersonTopic) -> Iterator[str]:
    asks = topic.asks and say("secrets.asks", name=content.items[topic.asks].name)
    head = _joined(topic.label, while_flags(topic.given)) + ":"
    yield _joined(head, asks, topic.text, _clause("does", content, topic.effects))
    yield from (f"→ {_choice(content, choice)}" for choice in topic.choices)


def _choice(content: Content, choice: Option) -> str:
    return _joined(
        _joined(choice.label, while_flags(choice.given)) + ":",
        choice.roll and say("secrets.roll", roll=choice.roll.name),
        say("secrets.price", gold=choice.price) if choice.price else "",
        choice.text,
        _clause("does", content, choice.effects),
        choice.or_else and say("secrets.or_else", text=choice.or_else),
        _clause("fails", content, choice.else_effects),
    )
