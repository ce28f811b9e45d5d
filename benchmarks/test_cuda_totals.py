from cuda_totals import Timed, report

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
