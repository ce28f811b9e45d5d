"""Our torchvision on our torch, beside PyPI's on PyPI's."""

import os
import subprocess

import torch


def record(build, folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run([f"tests/vision/record_{build}", folder / build], env=environment, check=True)
    return torch.load(folder / build)


def test_operators_and_codecs_match_upstreams_wheel(tmp_path):
    (our_file, ours), (their_file, theirs) = (record(x, tmp_path) for x in ("ours", "upstream"))
    assert "torchkiln_torchvision" in our_file
    assert "reference_torchvision" in their_file
    assert 10 < len(ours["nms"]) < 200
    torch.testing.assert_close(ours, theirs)
