"""Stage 2's generators, run again with the finished package, must write the same bytes."""

from pathlib import Path

PYTORCH = Path("../torchkiln_pytorch")


def test_the_finished_package_generates_what_it_was_built_from():
    again = PYTORCH / "fixed_point"
    paths = [path.relative_to(again) for path in again.rglob("*") if path.is_file()]
    assert len(paths) == 29
    assert [p for p in paths if (PYTORCH / p).read_bytes() != (again / p).read_bytes()] == []


def test_stage_1_has_the_marks_that_the_finished_package_is_searched_for():
    package = PYTORCH / "stage_1/site-packages/torch"
    for path in ("lib/libtorch_cpu.so", "lib/libtorch_python.so", "masked/_docs.py"):
        assert b"torchkiln_stand_in" in (package / path).read_bytes()
