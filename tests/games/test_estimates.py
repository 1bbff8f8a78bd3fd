from collections import Counter
from random import Random

import pytest

from deckkit.games import estimates


def test_a_mean_s_interval_is_1_96_standard_errors():
    assert estimates.mean(Counter({0: 50, 2: 50}))[:3] == pytest.approx((1, 0.80302, 1.19698), 1e-4)


def test_a_small_sample_s_mean_has_no_interval_and_an_empty_one_no_value():
    assert estimates.mean(Counter({1: 10, 2: 19})).shown() == "1.7"
    assert estimates.mean(Counter()).shown() == estimates.share(0, 0).shown() == "-"


def test_a_share_never_seen_is_not_called_impossible():
    assert estimates.share(0, 20).shown() == "0.0% (0.0 to 16.1)"


def test_a_change_is_in_percentage_points():
    change = estimates.share(56, 70).minus(estimates.share(48, 80))
    assert change.shown(signed=True) == "+20.0 pt (+5.2 to +33.4)"


def test_intervals_hold_the_truth_19_times_in_20():
    rng = Random(1)
    found = [estimates.share(sum(rng.random() < 0.3 for _ in range(100)), 100) for _ in range(2000)]
    assert 0.92 < sum(each.low <= 0.3 <= each.high for each in found) / len(found) < 0.97
