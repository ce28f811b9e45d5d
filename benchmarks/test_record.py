import pytest
from record import Record

from torchkiln.errors import UserError


def test_a_second_run_measures_only_what_the_first_did_not(tmp_path):
    Record(tmp_path / "times").seconds(["gcc", "a.c"], lambda: 1.5)
    again = Record(tmp_path / "times")
    assert again.seconds(["gcc", "a.c"], lambda: 9.0) == 1.5
    assert again.seconds(["gcc", "b.c"], lambda: 9.0) == 9.0


def test_a_line_that_was_cut_is_measured_again(tmp_path):
    path = tmp_path / "times"
    Record(path).seconds(["gcc"], lambda: 123.45)
    path.write_text(path.read_text()[:-6])
    assert Record(path).seconds(["gcc"], lambda: 7.0) == 7.0
    assert Record(path).seconds(["gcc"], lambda: 9.0) == 7.0


@pytest.mark.parametrize("text", ["my notes\n", "torchkiln CPU seconds 1, on a Z80\n"])
def test_another_file_is_refused_and_left_alone(tmp_path, text):
    path = tmp_path / "times"
    path.write_text(text)
    with pytest.raises(UserError, match="Name a new file"):
        Record(path)
    assert path.read_text() == text
