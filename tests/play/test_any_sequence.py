from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from game import Refused
from game.play.commands import parse
from game.play.commands.base import usage
from tests.support.audit import check_secrets
from tests.support.monkey import VERBS, Monkey
from tests.support.saves import advice, encoded, restored

alive = precondition(lambda self: not self.monkey.run.ending)
WORDS = st.sampled_from(["0", "1", "2", "7", "30", "999", "n", "se", "torch", "str", "push=9"])


class AnySequence(RuleBasedStateMachine):
    """``Monkey.do`` checks slots, hands, tiles, gold and XP after every command."""

    @initialize(seed=st.integers(0, 999))
    def begin(self, seed):
        self.monkey = Monkey(f"sequence-{seed}")

    @alive
    @rule(data=st.data())
    def play_a_legal_command(self, data):
        self.monkey.do(data.draw(st.sampled_from(self.monkey.run.legal())))

    @alive
    @rule(commands=st.integers(1, 25))
    def play_sensibly(self, commands):
        monkey = self.monkey
        for _ in range(commands):
            if not monkey.run.ending:
                monkey.do(str(advice(monkey.run, monkey.bot)))

    @alive
    @rule(kind=st.sampled_from(list(VERBS)), data=st.data())
    def send_a_wild_command(self, kind, data):
        verb, *slots = usage(kind).split()
        text = " ".join([verb, *(data.draw(WORDS) for slot in slots if slot.isupper())])
        before = encoded(self.monkey.run)
        try:
            self.monkey.do(str(parse(text)))
        except Refused:
            assert encoded(self.monkey.run) == before

    @rule()
    def save_and_load(self):
        assert encoded(restored(self.monkey.run)) == encoded(self.monkey.run)

    @alive
    @rule()
    def look_for_leaks(self):
        check_secrets(self.monkey.run)


TestAnySequence = AnySequence.TestCase
TestAnySequence.settings = settings(
    max_examples=10,
    stateful_step_count=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
