from collections import Counter

from cuda_totals import Timed, report, spread_sample

LISTS = ["8.0", "8.0;9.0"]
SAMPLE = [
    Timed(
        nvcc=[{"host": 20, "80": 40}, {"host": 20, "80": 40, "90": 40}],
        ours=[{"host": 10, "80": 10}, {"host": 10, "80": 10, "90": 5}],
    ),
    Timed(
        nvcc=[{"host": 30, "80": 30}, {"host": 30, "80": 30, "90": 40}],
        ours=[{"host": 10, "80": 30}, {"host": 10, "80": 30, "90": 35}],
    ),
]


def test_an_addition_costs_only_the_new_steps_against_all_of_nvccs():
    assert list(report(LISTS, SAMPLE, 2)) == [
        "8.0: 60 s against 120 s, 2.00 times faster",
        "8.0;9.0: 100 s against 200 s, 2.00 times faster",
        "8.0;9.0 after 8.0: 40 s, 0.20 of nvcc's rebuild",
    ]


def test_a_sample_has_two_standard_errors():
    assert next(report(LISTS, SAMPLE, 4)).endswith(" 2.00 ± 0.94 times faster")


def test_a_whole_share_is_every_unit():
    assert spread_sample(7, 1, seed=3) == list(range(7))


def test_each_run_of_units_gets_its_share():
    for seed in range(20):
        assert Counter(index // 40 for index in spread_sample(120, 0.05, seed)) == {0: 2, 1: 2, 2: 2}


def test_each_unit_is_as_likely_as_another():
    drawn = Counter(index for seed in range(3000) for index in spread_sample(10, 0.3, seed))
    assert sorted(drawn) == list(range(10))
    assert all(800 < times < 1000 for times in drawn.values())
