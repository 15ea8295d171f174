"""What a client is charged for."""

from time import thread_time

from make24.server import limits


def test_a_client_pays_for_work_but_not_for_a_pause_of_the_computer(monkeypatch):
    wall = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: wall[0])
    allowance = limits.Allowance(rate=0, burst=30)
    began = thread_time()
    wall[0] = began + 5
    assert allowance.spend_time(began)
    assert not allowance.spend_time(began - 1)
