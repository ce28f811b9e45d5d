"""Pretrained models from Hugging Face, on our wheels and on PyPI's."""

from pathlib import Path

import pytest

RECORD = Path(__file__).with_name("pretrained_outputs.py")

COMPARE = """
import numpy, sys
ours, theirs = map(numpy.load, sys.argv[1:])
assert "reference_torch" in str(theirs["torch"]) and "reference_torch" not in str(ours["torch"])
numpy.testing.assert_array_equal(ours["text"], theirs["text"])
for name in ("logits", "classes"):
    numpy.testing.assert_allclose(ours[name], theirs[name], rtol=1e-4, atol=1e-4)
    print(name, "differ by at most", abs(ours[name] - theirs[name]).max())
"""


@pytest.mark.slow
def test_distilgpt2_and_resnet18_give_upstreams_outputs(bazel, run, tmp_path):
    wheels = [bazel.output(name, "--config=lean") for name in ("//:wheel", "//:torchvision_wheel")]
    run("python3", "-m", "venv", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    run(python, "-m", "pip", "install", "--no-compile", *wheels, "timm<2", "transformers<5")

    upstream = [bazel.repository(f"torchkiln_reference_{n}") for n in ("torch", "torchvision")]
    run(python, RECORD, tmp_path / "ours.npz")
    run(python, RECORD, tmp_path / "theirs.npz", env={"PYTHONPATH": ":".join(map(str, upstream))})
    print(run(python, "-c", COMPARE, tmp_path / "ours.npz", tmp_path / "theirs.npz").stdout)
