"""Packs that load, and are as unkind to the engine as the limits allow."""

from tests.support.stage import hall


def test_a_hero_who_is_helpless_for_good_still_gets_a_go(pack):
    table = hall(
        "@", packs=[pack('[item.curse]\nname = "curse"\ngrants = "paralysed"')], gear=["curse"]
    )
    table.do("wait")
    assert table.state.clock < 1000


def test_effects_that_set_one_another_off_come_to_an_end(pack):
    text = """
        [trap.bumper]
        name = "bumper"
        sign = "Boing."
        enter = { effects = [{ do = "scatter", steps = 1 }] }
    """
    table = hall("@^^^", "^^^^", packs=[pack(text)], **{"^": "bumper"})
    table.do("step e")
    assert table.run.legal()


def test_the_odds_against_a_crowd_with_every_trick_are_given_as_a_least(pack):
    tricks = "".join(
        f'[[monster.horror.abilities]]\nname = "t{n}"\non = "hit"\nsave = "STR"\nhalf = true\n'
        'effects = [{ do = "damage", amount = "3d8" }]\n'
        for n in range(5)
    )
    text = '[monster.horror]\nname = "h"\nskill = 3\nhd = 9\narmor = 9\nactions = 3\n' + tricks
    rows = ["hhhhh", "hhhhh", "hh@hh", "hhhhh"]
    table = hall(*rows, h="horror", packs=[pack(text)], gear=["sword", "heavy-armor"])
    forecast = table.view.forecast
    assert forecast.uncertain
    assert 0 < forecast.risk_of_waiting() <= 1
    assert 0 < forecast.option(table.view.monsters[0].id).chances().risk <= 1
