import signal

from game.tools.parallel import on_all_cores


def test_a_worker_can_be_stopped_whatever_its_parent_does_with_sigterm():
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    assert list(on_all_cores(signal.getsignal, [signal.SIGTERM])) == [signal.SIG_DFL]
