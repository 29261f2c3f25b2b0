from game.play.commands import Wait
from game.text.log.brief import digest
from game.text.log.lines import Line
from game.text.log.tones import Rank
from tests.support.screen import Screen
from tests.support.stage import hall


def log_rows(screen):
    return [row.strip() for row in screen.text.splitlines()[-6:-1] if row.strip()]


def test_an_exchange_is_one_line_with_its_dice_apart():
    table = hall("@d", d="dog").load(attack=[15], defence=[5], death=[1])
    news = table.do("step e")
    first = digest(table.run.content, news)[0]
    assert (first.text, first.roll) == ("You kill the dog.", "17 v 7")


def test_misses_fold_into_one_line_and_initiative_into_none():
    table = hall("d.......@.......d", d="claim-jumper", gear=["sword"])
    for foe in table.cast["d"]:
        foe.inventory = []
        table.give("bow", foe), table.give("ammo", foe)
    table.hero.pos = (9, 1)
    table.cast["d"][0].pos, table.cast["d"][1].pos = (5, 1), (13, 1)
    news = table.load(attack=[2, 2], defence=[19, 19]).do("wait")
    assert [line.text for line in digest(table.run.content, news)] == ["2 shots miss."]


def test_a_round_is_told_in_its_order():
    table = hall("d@r", d="dog", r="rat").load(attack=[15, 19], defence=[5, 2], death=[1, 6])
    lines = [line.text for line in digest(table.run.content, table.do("step w"))]
    assert lines[0] == "You kill the dog."
    assert lines[-1].startswith("The rat hits you")


def test_what_afflicts_the_hero_is_explained():
    table = hall("@w", w="web").load(save=[1])
    assert "cannot move" in digest(table.run.content, table.do("step e"))[0].text


def test_no_line_is_shown_twice():
    screen = Screen.at(hall("@."))
    for _ in range(3):
        screen.shell.controller.log.add(Line("Water drips."))
    assert [row for row in log_rows(screen) if "drips" in row] == ["Water drips. ×3"]


def test_a_death_cannot_scroll_off_unread():
    table = hall("dF@rr", "###rr", d="dog", r="rat")
    screen = Screen.at(table.load(attack=[2], defence=[19], death=[1]))
    screen.shell.controller.send(Wait())
    log = screen.shell.controller.log
    death, *_ = (line for entry in log.entries for line in entry.brief if line.rank is Rank.VITAL)
    assert table["F"].name in death.text
    for move in range(2):
        for n in range(9):
            log.add(Line(f"Something happens, {move} and {n}."))
        assert death.text in screen.prose
        log.mark_read()
