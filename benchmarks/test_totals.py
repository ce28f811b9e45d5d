import pytest
from cpu_time import Usage
from totals import Result, part, report

RESULTS = [
    Result("CMake", "CPU kernels", Usage(120, 900), "A"),
    Result("CMake", "the rest", Usage(240, 700), "B"),
    Result("torchkiln", "CPU kernels", Usage(90, 1500), "B"),
    Result("torchkiln", "the rest", Usage(30, 2000), "B"),
]


def test_a_whole_run_is_a_sum_with_no_margin():
    assert list(report(RESULTS, {"CMake": 2, "torchkiln": 2})) == [
        "on A: CMake 2.0 CPU-minutes in 1 of 2; torchkiln 0.0 CPU-minutes in 0 of 2",
        "on B: CMake 4.0 CPU-minutes in 1 of 2; torchkiln 2.0 CPU-minutes in 2 of 2",
        "CPU kernels: CMake 2.0 CPU-minutes in 1 of 2; torchkiln 1.5 CPU-minutes in 1 of 2",
        "the rest: CMake 4.0 CPU-minutes in 1 of 2; torchkiln 0.5 CPU-minutes in 1 of 2",
        "CMake: 6.0 CPU-minutes ± 0%, from 2 of 2 compiles; at most 240 s and 900 MB for one",
        "torchkiln: 2.0 CPU-minutes ± 0%, from 2 of 2 compiles; at most 90 s and 2000 MB for one",
        "3.00 times faster, ± 0%",
    ]


def test_a_sample_is_scaled_up_with_two_standard_errors():
    *_, theirs, ours, ratio = report(RESULTS, {"CMake": 4, "torchkiln": 4})
    assert theirs.startswith("CMake: 12.0 CPU-minutes ± 47%, from 2 of 4 ")
    assert ours.startswith("torchkiln: 4.0 CPU-minutes ± 71%, from 2 of 4 ")
    assert ratio == "3.00 times faster, ± 85%"


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("-DCPU_CAPABILITY=DEFAULT", "CPU kernels"),
        ("-DTHP_BUILD_MAIN_LIB", "Python bindings"),
        ("-DHAVE_AVX2_CPU_DEFINITION", "the rest"),
    ],
)
def test_a_compile_has_the_part_that_its_macros_name(word, name):
    assert part(["gcc", word, "-c", "a.cpp"]) == name
