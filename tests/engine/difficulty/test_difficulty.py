import csv
from statistics import correlation

from make24 import difficulty


def ranks(numbers):
    order = sorted(numbers)
    return [order.index(number) + order.count(number) / 2 for number in numbers]


def test_hands_are_in_the_order_that_people_find_them():
    assert difficulty("1 1 4 6") < difficulty("2 5 7 9") < difficulty("3 3 8 8")
    assert difficulty("1 1 1 1") is None


def test_other_targets_and_sizes_get_a_time():
    for cards, target in ([4, 6], 24), ([0, 5, 9], 0), ([25, 50, 75, 100, 3, 6], 952):
        assert 0 < difficulty(cards, target) <= 3600


def test_the_shipped_weights_follow_peoples_times(public_data):
    with (public_data / "human-times.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    predicted = [difficulty(row["Puzzles"]) for row in rows]
    assert correlation(ranks(predicted), ranks([float(row["AMT (s)"]) for row in rows])) > 0.8
