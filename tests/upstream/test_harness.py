"""The harness itself, on a small suite in upstream's layout."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

SUITE = """
import os, unittest

class TestA(unittest.TestCase):
    def test_one(self): pass
    def test_two(self): pass
    def test_broken(self): self.fail()
    def test_second_time(self):
        if not os.path.exists("tried"):
            open("tried", "w").close()
            self.fail()
"""

KNOWN = """
[[failure]]
tests = ["sub/test_a.py::TestA::test_bro*"]
reason = "It is broken."

[[failure]]
tests = ["*::test_second_time"]
reason = "It needs a second try."
flaky = true
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "test/sub").mkdir(parents=True)
    (tmp_path / "test/sub/test_a.py").write_text(SUITE)

    def run(known=KNOWN, **variables):
        (tmp_path / "known.toml").write_text(known)
        variables |= {"XML_OUTPUT_FILE": tmp_path / "report.xml", "TEST_TMPDIR": tmp_path}
        options = ["-p", "upstream_plugin", f"--known-failures={tmp_path}/known.toml"]
        result = subprocess.run(
            [
                sys.executable,
                "bazel/python/pytest_main.py",
                *options,
                tmp_path / "test/sub/test_a.py",
            ],
            env=os.environ | {name: str(value) for name, value in variables.items()},
            capture_output=True,
            text=True,
        )
        cases = ElementTree.parse(tmp_path / "report.xml").iter("testcase")
        return result, sorted({case.get("name") for case in cases})

    return run


def test_listed_failures_pass_and_others_do_not(run):
    result, names = run()
    assert (result.returncode, len(names)) == (0, 4)
    assert run(known="")[0].returncode == 1


def test_a_listed_test_that_passes_is_reported(run):
    result, _ = run(KNOWN + '[[failure]]\ntests = ["*::test_one"]\nreason = "Mended since."')
    assert result.returncode == 1
    assert "[XPASS(strict)] Mended since." in result.stdout


def test_a_failure_on_some_cpus_may_pass_or_fail(run):
    entry = '[[failure]]\ntests = ["*"]\nreason = "Rounding."\nsome_cpus = true'
    assert run(entry)[0].returncode == 0


def test_shards_share_the_tests_out(run, tmp_path):
    status = tmp_path / "status"
    shards = [
        run(TEST_TOTAL_SHARDS=3, TEST_SHARD_INDEX=index, TEST_SHARD_STATUS_FILE=status)[1]
        for index in range(3)
    ]
    assert shards == [["test_broken", "test_two"], ["test_one"], ["test_second_time"]]
    assert status.exists()


@pytest.mark.parametrize("selection", ["test_two", "TestA.test_two", "TestA::test_two"])
def test_the_filter_selects(run, selection):
    assert run(TESTBRIDGE_TEST_ONLY=selection)[1] == ["test_two"]


def test_an_empty_shard_passes_but_a_filter_that_matches_nothing_fails(run):
    last = {"TEST_TOTAL_SHARDS": 2, "TEST_SHARD_INDEX": 1}
    assert run(TESTBRIDGE_TEST_ONLY="test_two", **last)[0].returncode == 0
    assert run(TESTBRIDGE_TEST_ONLY="test_none", **last)[0].returncode != 0
