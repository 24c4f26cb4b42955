from math import comb

import pytest

from patiencekit.study.results.stats import Histogram, Mean, wilson


def test_wilson_gives_the_interval_that_blake_and_gent_print_for_gaps():
    low, high = wilson(8285, 10_000, unknown=608)
    assert 50 * (low + high) == pytest.approx(85.815, abs=0.001)
    assert 50 * (high - low) == pytest.approx(3.717, abs=0.002)


def test_wilson_reaches_the_ends_exactly_and_knows_nothing_of_no_deals():
    assert wilson(0, 10) == (0.0, pytest.approx(0.2775, abs=1e-4))
    assert wilson(10, 10) == (pytest.approx(0.7225, abs=1e-4), 1.0)
    assert wilson(0, 0) == wilson(0, 7, unknown=7) == (0.0, 1.0)


def paired(gained, lost, deals):
    mean = Mean()
    for score, count in ((1, gained), (-1, lost), (0, deals - gained - lost)):
        mean.add(score, score, count)
    return mean.estimate()


@pytest.mark.parametrize(("gain", "loss"), [(0.75, 0), (0.2, 0.2), (0.02, 0), (0.3, 0.05), (0, 0)])
def test_the_paired_interval_covers_the_true_difference(gain, loss):
    deals, covered = 50, 0.0
    for gained in range(deals + 1):
        for lost in range(deals + 1 - gained):
            low, high = paired(gained, lost, deals).interval
            ways = comb(deals, gained) * comb(deals - gained, lost)
            chance = gain**gained * loss**lost * (1 - gain - loss) ** (deals - gained - lost)
            covered += ways * chance * (low <= gain - loss <= high)
    assert covered > 0.94


def test_pairing_is_narrower_than_two_separate_intervals():
    low, high = paired(10, 0, 1000).interval
    assert 0 < low < 0.01 < high < 0.02


def test_an_unknown_deal_widens_the_interval_to_hold_either_answer():
    mean = Mean()
    mean.add(1, 1, 10)
    mean.add(0, 0, 85)
    mean.add(-1, 1, 5)
    assert mean.estimate().bounds == (0.05, 0.15)
    assert mean.estimate().interval == (
        paired(10, 5, 100).interval[0],
        paired(15, 0, 100).interval[1],
    )


def test_a_spread_is_exact_for_small_counts_and_keeps_three_digits_of_large_ones():
    small, large = Histogram(), Histogram()
    assert small.spread() is None
    for count in range(1, 101):
        small.add(count)
        large.add(count * 12_345)
    assert tuple(vars(small.spread()).values()) == (50.5, 50, 90, 100)
    assert tuple(vars(large.spread()).values()) == (623_422.5, 617_000, 1_110_000, 1_234_500)
