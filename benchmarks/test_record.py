import pytest
from cpu_time import Usage
from record import Record

from torchkiln.errors import UserError

FIRST, SECOND, THIRD = Usage(123.45, 1500), Usage(7.0, 70), Usage(9.0, 90)


def test_a_second_run_measures_only_what_the_first_did_not(tmp_path):
    Record(tmp_path / "times").usage(["gcc", "a.c"], lambda: FIRST)
    again = Record(tmp_path / "times")
    assert again.usage(["gcc", "a.c"], lambda: SECOND) == FIRST
    assert again.usage(["gcc", "b.c"], lambda: SECOND) == SECOND


@pytest.mark.parametrize("lost", range(1, 14))
def test_a_line_that_was_cut_is_measured_again(tmp_path, lost):
    path = tmp_path / "times"
    Record(path).usage(["gcc"], lambda: FIRST)
    path.write_text(path.read_text()[:-lost])
    assert Record(path).usage(["gcc"], lambda: SECOND) == SECOND
    assert Record(path).usage(["gcc"], lambda: THIRD) == SECOND


def test_a_line_may_have_no_memory(tmp_path):
    path = tmp_path / "times"
    Record(path).usage(["gcc"], lambda: FIRST)
    path.write_text(path.read_text().replace(" 1500\n", "\n"))
    assert Record(path).usage(["gcc"], lambda: SECOND) == Usage(123.45, 0)


@pytest.mark.parametrize("text", ["my notes\n", "torchkiln CPU seconds 2, on a Z80\n"])
def test_another_file_is_refused_and_left_alone(tmp_path, text):
    path = tmp_path / "times"
    path.write_text(text)
    with pytest.raises(UserError, match="Name a new file"):
        Record(path)
    assert path.read_text() == text


def processor(folder, family):
    path = folder / f"cpuinfo-{family}"
    path.write_text(f"cpu family\t: {family}\nmodel\t\t: 1\nmodel name\t: AMD EPYC\n")
    return path


def test_a_run_that_moves_knows_the_processor_of_each_command(tmp_path):
    path = tmp_path / "times"
    moves = {"a.c": 25, "b.c": 26, "c.c": 25}
    for source, family in moves.items():
        Record(path, processor(tmp_path, family)).usage([source], lambda: FIRST)
    record = Record(path, processor(tmp_path, 23))
    for source, family in (moves | {"new.c": 23}).items():
        assert record.usage([source], lambda: SECOND) == (FIRST if source in moves else SECOND)
        assert record.processor([source]) == f"AMD EPYC, family {family}, model 1"


def test_a_heading_may_have_the_name_alone(tmp_path):
    path = tmp_path / "times"
    path.write_text("torchkiln CPU seconds 1, on AMD EPYC\n")
    Record(path, processor(tmp_path, 25)).usage(["gcc"], lambda: FIRST)
    assert Record(path, processor(tmp_path, 25)).usage(["gcc"], lambda: SECOND) == FIRST
