"""The game master's moves, the rivals and the run's story, in words."""

from collections.abc import Mapping
from itertools import groupby

from game.packs.content import Content
from game.packs.definitions import Answer, Company, Covering, Definition, Move, Sending, Species
from game.play.view import MoveView, RivalsView, View
from game.rules.time import ROUND, TURN
from game.text.powers import effects_text
from game.text.templates import capitalised, listed, say, sentence
from game.text.words import some_monster, terrain_name, the_monster
from game.world.state import Beat, Stage


def span(rounds: int, *, brief: bool = False) -> str:
    """A long one is in turns, since a room gone through with care takes one."""
    steps = rounds * ROUND
    if 2 * steps <= TURN:
        return str(rounds) if brief else say("words.rounds", n=rounds)
    return say("words.turns", n=-(-steps // TURN))


def due_in_brief(rounds: int) -> str:
    """To follow a move's name."""
    return say("move.due_in", span=span(rounds, brief=True)) if rounds else say("move.due_now")


def ways_to_avert(move: Move, price: int) -> str:
    """Each reads after "unless you"."""
    half = span(-(-move.rounds // 2))
    ways = [say(f"answer.{answer}", span=half) for answer in move.answers]
    return " or ".join([*ways, *([say("answer.pay", gold=price)] if price else [])])


def terms(move: Move, rounds: int, price: int) -> str:
    ways = ways_to_avert(move, price)
    when = say("move.due_in", span=span(rounds)) if rounds else say("move.at_once")
    return say("move.unless" if ways else "move.certain", when=when, ways=ways)


def pending_text(content: Content, pending: MoveView) -> str:
    move = content.moves[pending.move]
    safe = f" {say('move.answered')}" if pending.answered else ""
    does = capitalised(what_it_does(content, move))
    return f"{capitalised(move.name)}: {does}. {terms(move, pending.rounds, pending.price)}{safe}"


def answer_in_brief(move: Move, pending: MoveView) -> str:
    if pending.answered:
        return say(f"answer_held.{pending.answered}")
    ways = [say(f"answer_brief.{x}") for x in move.answers if x is not Answer.QUIET]
    return " or ".join([*ways, *([say("words.gold", gold=pending.price)] if pending.price else [])])


def what_it_does(content: Content, move: Move) -> str:
    parts = [say("move.snuffs")] if move.snuffs else []
    parts += [_covering(content, move.cover)] if move.cover else []
    parts += [say("move.wakes")] if move.wakes else []
    parts += [_sending(content, move.send)] if move.send else []
    parts += [say("move.rivals_gain", n=move.rivals_gain)] if move.rivals_gain else []
    if does := effects_text(content, move.effects):
        parts.append(say("card.save", save=move.save.name, does=does) if move.save else does)
    return "; ".join(parts)


def _covering(content: Content, cover: Covering) -> str:
    key = "move.blocks" if cover.blocks else "move.covers"
    terrain = content.terrains[cover.terrain]
    text = say(key, name=terrain_name(terrain), where=say(f"where.{cover.where}"))
    return say("move.lasting", does=text, n=cover.turns) if cover.turns else text


def _sending(content: Content, send: Sending) -> str:
    who = say("move.same") if send.same else say("move.groups", n=send.groups)
    who = some_monster(content.monsters[send.monster]) if send.monster else who
    text = say(f"move.sends.{send.to}", who=who)
    text = say("move.holds", does=text) if send.holds else text
    return say("move.takes_hoard", does=text) if send.takes_hoard else text


def company_card(content: Content, company: Company) -> list[str]:
    members = [f"{x.name} the {content.monsters[x.monster].name}" for x in company.members]
    facts = [say("company.members", names=listed(members))]
    facts += [say("company.pace", n=company.turns, gold=company.price)]
    facts += [say("company.jumps_claims")] if company.jumps_claims else []
    return facts + ([say("company.ruthless")] if company.ruthless else [])


def rivals_in_brief(view: View, rivals: RivalsView) -> str:
    if rivals.stage is Stage.PARTNERS:
        return say("rivals.partners")
    place = "here" if rivals.depth == view.depth else say("rivals.floor", depth=rivals.depth)
    if rivals.has_prize:
        return say("rivals.with_prize", place=place)
    if rivals.prize_in is not None:
        return say("rivals.prize_in", n=rivals.prize_in)
    return say("rivals.camped") if rivals.stage is Stage.CAMPED else place


def story(content: Content, view: View) -> list[str]:
    """A paragraph for each stay on a floor on which anything turned."""
    paragraphs = []
    for depth, beats in groupby(view.story, key=lambda beat: beat.depth):
        told = " ".join(_beat(content, view, beat) for beat in beats)
        place = say("split.floor", depth=depth) if depth else say("story_beat.above")
        paragraphs.append(f"{place}. {told}")
    return paragraphs


def _beat(content: Content, view: View, beat: Beat) -> str:
    tables: dict[str, Mapping[str, Definition]] = {
        "situation": content.situations,
        **dict.fromkeys(("prize", "inherited"), content.items),
        **dict.fromkeys(("landed", "averted"), content.moves),
        **dict.fromkeys(("slain", "yielded", "robbed", "bargained"), content.monsters),
        "rivals": content.companies,
    }
    table = tables.get(beat.what.partition(".")[0])
    entry = table[beat.subject] if table else None
    name = entry.name if entry else beat.subject
    name = the_monster(entry) if isinstance(entry, Species) else name
    return sentence(f"story_beat.{beat.what}", name=name, hero=view.hero.name)
