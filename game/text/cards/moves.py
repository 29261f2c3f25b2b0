"""The game master's moves, in words."""

from game.packs.content import Content
from game.packs.definitions import Answer, Move
from game.play.view import MoveView
from game.rules.time import ROUND, TURN
from game.text.cards.powers import power_text
from game.text.templates import capitalised, say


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
    return power_text(content, move.power)
