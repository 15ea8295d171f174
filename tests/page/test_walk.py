import pytest
from walking import AT_ONE_SCREEN, GROUPS, Walk


@pytest.mark.parametrize("kind", [*GROUPS, *AT_ONE_SCREEN])
def test_a_short_random_walk_on_the_server(chromium, kind):
    Walk(chromium, kind, seed=0).run(15)


def test_a_short_random_walk_in_the_file(chromium, file):
    Walk(chromium, "board", seed=0, file=file).run(15)
