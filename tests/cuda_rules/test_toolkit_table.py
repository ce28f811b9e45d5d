"""The table of what each toolkit supports, against its real nvcc."""

import os
import re
import subprocess


def nvcc(option: str) -> str:
    return subprocess.check_output([os.environ["NVCC"], option], text=True)


def test_toolkit_is_the_version_that_its_name_says() -> None:
    assert f"release {os.environ['VERSION']}," in nvcc("--version")


def test_table_lists_what_nvcc_takes() -> None:
    # --list-gpu-code leaves out the architectures with a suffix.
    allowed = nvcc("--help").partition("\n--gpu-code ")[2].partition("Allowed values")[2]
    allowed = allowed.partition("\n\n")[0]
    table = set(os.environ["TABLE"].split())
    assert set(re.findall(r"'sm_(\w+)'", allowed)) == table
    assert set(re.findall(r"'compute_(\w+)'", allowed)) == table
