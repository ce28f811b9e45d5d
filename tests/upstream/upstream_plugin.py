"""A pytest plugin that gives upstream's tests their surroundings, and marks the known failures."""

import os
import sys
import tempfile
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

_RERUNS = 2


def pytest_addoption(parser):
    default = Path(__file__).with_name("known_failures.toml")
    parser.addoption("--known-failures", type=Path, default=default)


def tests_folder(path):
    return next(folder for folder in path.parents if folder.name == "test")


def by_a_short_path(file, config):
    """TorchScript's tests search messages that quote the path, and give up if it is long."""
    folder = tempfile.TemporaryDirectory(dir="/tmp", prefix="")  # Bazel's TMPDIR is long too.
    config.add_cleanup(folder.cleanup)
    sources, link = tests_folder(file).parent, Path(folder.name, "s")
    link.symlink_to(sources)
    return link / file.relative_to(sources)


def pytest_configure(config):
    file = by_a_short_path(Path(os.path.abspath(config.args[0])), config)  # noqa: PTH100
    config.args[0] = str(file)
    # The files import one another by their paths under test/.
    sys.path.append(str(tests_folder(file)))
    config.addinivalue_line("markers", "serial: upstream's CI runs it alone")


def lacks(feature):
    """Whether the torch under test was built without it."""
    import torch

    return not {
        "fbgemm": "fbgemm" in torch.backends.quantized.supported_engines,
        "mkl": torch.backends.mkl.is_available(),
        "nnpack": torch.backends.nnpack.is_available(),
        "onednn": torch.backends.mkldnn.is_available(),
    }[feature]


def pytest_collection_modifyitems(config, items):
    entries = tomllib.loads(config.option.known_failures.read_text()).get("failure", [])
    entries = [entry for entry in entries if "without" not in entry or lacks(entry["without"])]
    for item in items:
        file = item.path.relative_to(tests_folder(item.path))
        name = f"{file}::{item.nodeid.partition('::')[2]}"
        for entry in entries:
            if any(fnmatchcase(name, pattern) for pattern in entry["tests"]):
                # With `strict`, a test that starts to pass fails until its entry is taken out.
                strict = not entry.get("some_cpus")
                expected = pytest.mark.xfail(reason=entry["reason"], strict=strict)
                item.add_marker(
                    pytest.mark.flaky(reruns=_RERUNS) if entry.get("flaky") else expected
                )


@pytest.fixture(scope="session", autouse=True)
def writable_folder(tmp_path_factory):
    """Some tests write into the working folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("work"))
        yield
