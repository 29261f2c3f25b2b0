import pytest

from game.engine import events
from tests.support.stage import hall
from tests.support.workshop import CONTENT, FOE, aimed, each, idle, trace, waited, workshop

every_spell = pytest.mark.parametrize(**each("spell", CONTENT.spells.values()))


def casting(spell, roll=19, **context):
    table = workshop(**context).load(cast=[roll])
    table.hero.spells.append(spell)
    return table, f"cast {spell}"


def test_there_are_enough_spells_and_a_blunder_for_each_face_of_the_d20():
    assert len(CONTENT.spells) >= 24
    assert sorted(map(int, CONTENT.blunders)) == list(range(1, 21))
    assert len({(b.effects, b.target) for b in CONTENT.blunders.values()}) == 20


@every_spell
def test_every_effect_of_a_spell_shows(spell):
    assert idle(spell.effects, aimed(lambda: casting(spell.id)), waited(workshop())) == []


@every_spell
def test_a_failed_spell_does_nothing(spell):
    failed = next(aimed(lambda: casting(spell.id, roll=2)))
    assert idle(spell.effects, [failed], waited(workshop())) == list(spell.effects)


@every_spell
def test_a_scroll_works_for_one_who_lacks_the_spell(spell):
    def reading():
        table = workshop("scroll")
        table.item("scroll").spell = spell.id
        return table, f"use {table.item('scroll').id}"

    assert idle(spell.effects, aimed(reading), waited(workshop())) == []


@every_spell
def test_a_larger_x_gives_another_outcome(spell):
    def outcomes(x):
        def prepare():
            table, command = casting(spell.id, wil=2 * x, morale=[2] * 8)
            table.item("light-armor").kind = "heavy-armor"
            table.item("heavy-armor").dents = 7
            table.give("heavy-armor", table["e"])
            table["e"].wearing = table["e"].inventory[-1].id
            return table, command

        for table in aimed(prepare):
            assert table.view.hero.spell_x == x
            yield [trace(effect, table) for effect in spell.effects]

    assert any(weak != strong for weak, strong in zip(outcomes(1), outcomes(4), strict=False))


def test_the_weakest_sidestep_wards_off_the_next_blow():
    def wounds(row, *commands):
        table = hall(row, d="dog").load(cast=[19], attack=[19], defence=[2])
        table.hero.spells.append("sidestep")
        table.do(*commands)
        return table.hero.wounds

    assert (wounds("@...d", "cast sidestep x=4 y=1"), wounds("...@d", "wait")) == (2, 3)


@pytest.mark.parametrize(**each("blunder", CONTENT.blunders.values()))
def test_every_effect_of_a_blunder_shows(blunder):
    table, command = casting("bolt", roll=1)
    table.load(blunder=[int(blunder.id)]).do(f"{command} x={FOE[0]} y={FOE[1]}")
    assert table.one(events.Blundered) == events.Blundered(int(blunder.id))
    assert idle(blunder.effects, [table], waited(workshop())) == []
