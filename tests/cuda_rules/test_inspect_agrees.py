"""`torchkiln inspect` on what our rules built, beside NVIDIA's own tool."""

import json
import os
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from torchkiln import cli


@pytest.mark.parametrize("variable", ["PROGRAM", "ATEN_OBJECT"])
def test_inspect_lists_the_images_that_cuobjdump_does(variable, capsys):
    file = os.environ[variable]
    assert cli.main(["inspect", "--json", file]) == 0
    report = json.loads(capsys.readouterr().out)
    command = [os.environ["CUOBJDUMP"], "--list-elf", "--list-ptx", file]
    listing = subprocess.check_output(command, text=True)
    expected = Counter(
        {"cubin": "sm_", "ptx": "compute_"}[kind] + arch
        for arch, kind in re.findall(r"\.sm_(\w+)\.(cubin|ptx)$", listing, re.MULTILINE)
    )
    assert {arch: size["images"] for arch, size in report["sizes"].items()} == expected
    assert report["archs"] == Path(os.environ["ARCHS"]).read_text().split()
