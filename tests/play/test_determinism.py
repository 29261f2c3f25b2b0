from game.engine import events
from game.play.commands import Kit
from game.play.live_run import LiveRun
from game.world.state.creatures import Mood
from tests.support.saves import delve, encoded
from tests.support.stage import stage


def test_the_same_commands_give_the_same_run_whether_or_not_it_is_looked_at():
    watched, blind = LiveRun("twice"), LiveRun("twice")
    assert watched.dry_run(Kit())
    for command in delve(watched, 200):
        blind.apply(command)
    assert blind.hash == watched.hash
    assert encoded(blind) == encoded(watched)


def test_the_hash_remembers_every_command():
    first, second = LiveRun("twice"), LiveRun("twice")
    for run, name in ((first, "Ada"), (second, "Bo")):
        run.apply(f"name {name}")
        run.apply("name Cy")
    assert first.hash != second.hash


def first_roll(seed, waits):
    """With real dice, against a dog that sleeps out of earshot until the hero has waited."""
    table = stage("############\n#@........d#\n############", d="dog", mood=Mood.ASLEEP)
    table.state.seed = seed
    run = LiveRun.resume(table.run.progress(), table.run.content)
    for _ in range(waits):
        run.apply("wait")
    assert bool(table.state.rolled) == bool(waits)
    table["d"].pos = (2, 1)
    return next(e for e in run.apply("step e") if isinstance(e, events.Attacked)).roll.natural


def test_waiting_cannot_change_the_next_attack_roll():
    at_once = [first_roll(seed, 0) for seed in "abcdef"]
    assert [first_roll(seed, 70) for seed in "abcdef"] == at_once
    assert len(set(at_once)) > 1
