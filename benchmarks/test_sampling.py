from collections import Counter

from sampling import ratio_of_sums, spread_sample


def test_only_a_sample_has_a_margin_of_two_standard_errors():
    assert ratio_of_sums([60, 60], [20, 40], count=2) == "2.00"
    assert ratio_of_sums([60, 60], [20, 40], count=4) == "2.00 ± 0.94"


def test_a_whole_share_is_every_unit():
    assert spread_sample(7, 1, seed=3) == list(range(7))


def test_each_run_of_units_gets_its_share():
    for seed in range(20):
        assert Counter(index // 40 for index in spread_sample(120, 0.05, seed)) == {
            0: 2,
            1: 2,
            2: 2,
        }


def test_each_unit_is_as_likely_as_another():
    drawn = Counter(index for seed in range(3000) for index in spread_sample(10, 0.3, seed))
    assert sorted(drawn) == list(range(10))
    assert all(800 < times < 1000 for times in drawn.values())
