"""The chances that the game quotes, against a count of every way the dice can fall."""

from itertools import product
from statistics import mean

import pytest

from game.world.state.creatures import Mood
from tests.support.stage import hall

D6, D20 = range(1, 7), range(1, 21)


def totals(score, net):
    sign = 1 if net > 0 else -1
    edges = [sign * max(dice, default=0) for dice in product(D6, repeat=abs(net))]
    return [d20 + score + edge for d20 in D20 for edge in edges]


def plain(score, net):
    return pytest.approx(mean(total >= 16 for total in totals(score, net)))


def opposed(score, net, skill):
    return pytest.approx(mean(t >= d20 + skill for t in totals(score, net) for d20 in D20))


@pytest.mark.parametrize(
    ("wil", "push", "conditions", "net"),
    [(1, 0, {}, 0), (8, 3, {}, 3), (3, 0, {"dizzy": 9}, -1), (3, 2, {"hiccuping": 9}, 1)],
)
def test_magic_1_the_chance_of_casting(wil, push, conditions, net):
    table = hall("@..d", d="dog", hero={"wil": wil}).knowing("bolt")
    table.hero.conditions = dict(conditions)
    assert table.run.chance(f"cast bolt x=4 y=1 push={push}") == plain(wil, net)


@pytest.mark.parametrize(
    ("kind", "skill", "reaction", "bloodied", "words", "net"),
    [
        ("eelfolk", 4, "indifferent", False, "way", 0),
        ("eelfolk", 4, "indifferent", False, "bribe", 1),
        ("eelfolk", 4, "hostile", False, "bluff", -1),
        ("eelfolk", 4, "hostile", True, "bluff", -2),
        ("eelfolk", 4, "hostile", True, "bribe push=2", 1),
        ("dog", 2, "unfriendly", False, "feed", 1),
    ],
)
def test_wits_1_the_chance_of_talk(kind, skill, reaction, bloodied, words, net):
    table = hall("@..m", m=kind, mood=Mood.IDLE, gear=["rations", "wet-passport"], hero={"wil": 3})
    table.met("m", reaction).hero.gold = 50
    table.world.group(table["m"]).bloodied = bloodied
    assert table.run.chance(f"talk {table['m'].id} {words}") == opposed(3, net, skill)


@pytest.mark.parametrize(("hd", "shaken", "shift"), [(8, 1, 1), (9, 0, 1), (9, 1, 2), (12, 3, 4)])
def test_wits_4_the_chance_of_a_threat(hd, shaken, shift):
    table = hall("@..ddd", d="dog", mood=Mood.IDLE, hero={"hd": hd}).met("d", "indifferent")
    table.world.group(table["d"]).nerve.shaken = shaken
    breaks = mean(a + b + shift > 6 for a, b in product(D6, D6))
    assert table.run.chance(f"talk {table['d'].id} threaten") == pytest.approx(breaks)


@pytest.mark.parametrize(
    ("door", "gear", "command", "score", "net"),
    [
        ("stuck-door", [], "force e", 3, 0),
        ("stuck-door", ["crowbar"], "force e push=1", 3, 2),
        ("locked-door", [], "force e", 3, -1),
        ("locked-door", ["crowbar"], "force e", 3, 0),
        ("locked-door", ["lockpicks"], "pick e", 1, 1),
        ("locked-door", ["lockpicks"], "pick e push=2", 1, 3),
    ],
)
def test_mine_1_the_chance_of_a_door(door, gear, command, score, net):
    table = hall("@D.", D=door, gear=gear, hero={"str": 3, "dex": 1})
    assert table.run.chance(command) == plain(score, net)
