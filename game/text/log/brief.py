"""A command's news in brief: a line to an exchange, with initiative and misses folded away.

The full log, from ``narrate``, keeps a line for every event.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from game.engine import events
from game.engine.events import Event, Who
from game.packs.content import Content
from game.text.cards.powers import condition_text
from game.text.log.lines import Line, by_side
from game.text.log.narrate import narrate
from game.text.log.narrators.fights import missile
from game.text.log.standing_order_pushes import automatic_pushes
from game.text.log.tones import Rank, Tone
from game.text.templates import Noun, capitalised, listed, messages, say, sentence
from game.text.words import duration, noun, thing

_CAUSES = (events.AbilityUsed, events.Trod, events.SpellCast, events.Landed, events.Slammed)
_HURTS = (events.Harmed, events.DeathRolled, events.Died)
_RESULTS = (*_HURTS, events.SaveRolled, events.Afflicted)

_Result = events.Harmed | events.DeathRolled | events.Died | events.SaveRolled | events.Afflicted
_Group = tuple[Event, list[_Result]]


def digest(content: Content, news: Sequence[Event]) -> list[Line]:
    """In the order of events. Misses that come together are one line, as are things put by."""
    lines: list[Line] = []
    for missed, groups in groupby(_grouped(_settled(news)), key=lambda group: _is_a_miss(group[0])):
        told = [line for first, results in groups for line in _in_brief(content, first, results)]
        lines += [_folded(told)] if missed else told
    if stored := [thing(content, x.what) for x in news if isinstance(x, events.Stored)]:
        lines.append(Line(say("event.stored", what=listed(stored))))
    over = any(isinstance(event, events.Ended) for event in news)
    return lines if over else lines + automatic_pushes(news)


def _settled(news: Sequence[Event]) -> list[Event]:
    """Without the morale rolls that held, of those who broke on another.

    An encounter tells of its own beginning, and so needs no word of its first round. An arrival
    needs none of the first room, or of lighting up.
    """
    rolls = [event for event in news if isinstance(event, events.MoraleRolled)]
    broken = {roll.who.id for roll in rolls if roll.broke}
    idle: list[Event] = [roll for roll in rolls if not roll.broke and roll.who.id in broken]
    if any(isinstance(event, events.FusesLit | events.Dealt) for event in news):
        idle += [event for event in news if isinstance(event, events.Initiative)]
    if any(isinstance(event, events.Arrived) for event in news):
        idle += [event for event in news if isinstance(event, events.Lit)]
        idle += [x for x in news if isinstance(x, events.RoomEntered) and not x.neighbour]
    return [event for event in news if event not in idle]


def _is_a_miss(event: Event) -> bool:
    return isinstance(event, events.Attacked) and not (event.on_target or event.on_attacker)


def _folded(misses: list[Line]) -> Line:
    if len(misses) == 1:
        return replace(misses[0], tone=Tone.FAINT)
    rolls, pushed = ", ".join(miss.roll for miss in misses), any(miss.pushed for miss in misses)
    return Line(say("exchange.misses", count=len(misses)), Tone.FAINT, rolls, pushed=pushed)


def _in_brief(content: Content, first: Event, results: list[_Result]) -> list[Line]:
    told = [_ranked(first, line) for line in narrate(content, [first]) if not line.routine]
    match first:
        case events.Attacked() if not _is_a_miss(first):
            return [_attack(content, first, told[0], results)]
        case events.Harmed():
            return [_outcome(content, Line(""), [first, *results])]
        case events.Trod() | events.Slammed() if results:
            return [_outcome(content, told[0], results, subject=first.who)]
        case _ if results:
            return [_outcome(content, told[0], results)]
        case events.Initiative(round=1):
            return [Line(say("exchange.hunted"), Tone.ALERT, rank=Rank.MAJOR)]
        case events.Initiative() | events.Stored():
            return []
    return told


def _grouped(news: Iterable[Event]) -> list[_Group]:
    """Each event, with those after it that are its results."""
    groups: list[_Group] = []
    cause = None
    for event in news:
        if cause and isinstance(event, _RESULTS) and _follows(event, *cause):
            cause[1].append(event)
            continue
        if isinstance(event, events.Told) and cause and isinstance(cause[0], events.AbilityUsed):
            groups.insert(-1, (event, []))  # The author's words come before what came of them.
            continue
        groups.append((event, []))
        if not isinstance(
            event, events.WeaponWorn | events.Cracked | events.Recovered | events.Told
        ):
            cause = groups[-1]
    return groups[:1] + [group for before, group in pairwise(groups) if not _said(before, group)]


def _said(before: _Group, group: _Group) -> bool:
    """Whether an author's words have just told all that there is to tell of an ability."""
    told = isinstance(before[0], events.Told)
    return told and isinstance(group[0], events.AbilityUsed) and not group[1]


def _follows(event: _Result, first: Event, results: list[_Result]) -> bool:
    if isinstance(first, events.Attacked):
        blows = [(first.target, first.on_target), (first.who, first.on_attacker)]
        struck = [who.id for who, damage in blows if damage]
        again = any(type(done) is type(event) and done.who == event.who for done in results)
        return isinstance(event, _HURTS) and event.who.id in struck and not again
    if isinstance(first, events.Harmed):
        return isinstance(event, events.DeathRolled | events.Died) and event.who == first.who
    miscast = isinstance(first, events.SpellCast) and not first.worked
    return isinstance(first, _CAUSES) and not miscast


def _ranked(event: Event, line: Line) -> Line:
    if line.tone is Tone.FAINT:
        return replace(line, rank=Rank.MINOR)
    tag, ranks = event.__struct_config__.tag, messages()["ranks"]
    rank = next((Rank[name.upper()] for name, tags in ranks.items() if tag in tags), line.rank)
    return replace(line, rank=rank)


def _attack(content: Content, attack: events.Attacked, told: Line, results: list[_Result]) -> Line:
    blows = [
        (attack.who, attack.target, attack.on_target, "shot" if attack.ranged else "hit"),
        (attack.target, attack.who, attack.on_attacker, "counter"),
    ]
    parts = []
    for striker, struck, damage, kind in blows:
        if damage:
            own = [result for result in results if result.who.id == struck.id]
            fatal = any(isinstance(result, events.Died) for result in own)
            key = {"hit": "kill"}.get(kind, f"{kind}_kill") if fatal else kind
            who = {"striker": noun(content, striker), "struck": noun(content, struck)}
            harm = _harm(own) or say("exchange.damage", n=damage)
            parts.append(sentence(f"exchange.{key}", **who, missile=missile(attack), harm=harm))
    text = " ".join(parts)
    if attack.roll.natural == 20 or (
        attack.on_attacker and attack.defence and attack.defence.natural == 20
    ):
        text = say("exchange.critical", text=text)
    rank = Rank.MAJOR if attack.who.hero else Rank.NORMAL if attack.target.hero else Rank.MINOR
    return _weighed(content, replace(told, text=text, tone=Tone.PLAIN, rank=rank), results)


def _outcome(
    content: Content, cause: Line, results: list[_Result], subject: Who | None = None
) -> Line:
    """``subject`` is whom the cause has just named, and is not named again."""
    victims = list(dict.fromkeys(result.who for result in results))
    named = victims != [subject]
    fates = [
        fate.strip()
        for who in victims
        for fate in _fate(content, who, [r for r in results if r.who == who], named)
    ]
    key, text = ("outcome", "; ".join(fates)) if named else ("own_outcome", listed(fates))
    text = (
        say(f"exchange.{key}", cause=cause.text.rstrip(".!"), outcomes=text)
        if cause.text
        else f"{capitalised(text)}."
    )
    saves = [result for result in results if isinstance(result, events.SaveRolled)]
    rolls = [
        say("exchange.save", name=save.attribute.name, roll=line.roll)
        for save in saves
        if save.who.hero or len(saves) == 1
        for line in narrate(content, [save])
    ]
    pushed = cause.pushed or any(save.roll.edge.pushes for save in saves)
    roll = ", ".join(filter(None, [cause.roll, *rolls]))
    return _weighed(content, replace(cause, text=text, roll=roll, pushed=pushed), results)


def _fate(content: Content, who: Who, results: list[_Result], named: bool) -> Iterator[str]:
    name = noun(content, who) if named else Noun("", you=who.hero)
    harm = _harm(results, in_a_sentence=True)
    saved = any(isinstance(result, events.SaveRolled) and result.saved for result in results)
    afflictions = [result for result in results if isinstance(result, events.Afflicted)]
    if any(isinstance(result, events.Died) for result in results):
        yield say("exchange.dies", who=name)
        return
    if harm:
        yield say("exchange.saves_but" if saved else "exchange.takes", who=name, harm=harm)
    elif not afflictions:
        yield say("exchange.saves" if saved else "exchange.fails", who=name)
    for affliction in afflictions:
        condition = content.conditions[affliction.condition]
        fate = say(
            "exchange.afflicted",
            who=name,
            condition=condition.name,
            span=duration(condition, affliction.rounds),
        )
        # A lure works only on followers.
        meaning = condition_text(content, replace(condition, lured=False)) if who.hero else ""
        yield f"{fate} ({meaning})" if meaning else fate


def _harm(results: list[_Result], *, in_a_sentence: bool = False) -> str:
    harms = [result.harm for result in results if isinstance(result, events.Harmed)]
    armor, wounds = sum(harm.armor for harm in harms), sum(harm.wounds for harm in harms)
    parts = [say("exchange.dents" if in_a_sentence else "exchange.armor", n=armor)] if armor else []
    parts += [say("exchange.wounds", n=wounds)] if wounds else []
    return (" and " if in_a_sentence else ", ").join(parts)


def _weighed(content: Content, line: Line, results: list[_Result]) -> Line:
    """With the tone and the rank of the gravest of its results, and the party's death rolls."""
    rolls = [line.roll] if line.roll else []
    for result in results:
        who, weight = result.who, (line.rank, line.tone)
        if isinstance(result, events.Died):
            weight = Rank.VITAL, by_side(who)
        elif isinstance(result, events.Harmed) and who.friend:
            grave = who.hero or result.harm.wounds
            weight = (
                (Rank.MAJOR, Tone.BAD if result.harm.wounds else Tone.ALERT) if grave else weight
            )
        elif isinstance(result, events.Afflicted) and who.hero:
            weight = Rank.MAJOR, line.tone
        elif isinstance(result, events.DeathRolled) and who.friend:
            rolls.append(say("exchange.death", total=sum(result.dice), wounds=result.wounds))
        if weight[0] >= line.rank:
            line = replace(line, rank=weight[0], tone=weight[1])
    return replace(line, roll=", ".join(rolls))
