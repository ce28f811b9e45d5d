"""Downloads through the real pip, from an index in a folder."""

import hashlib
import os
import zipfile

import pytest

from torchkiln.errors import UserError
from torchkiln.inputs.cache import Cache
from torchkiln.inputs.model import LockedInput, Pin


@pytest.fixture
def pins(tmp_path, monkeypatch):
    """Two wheels of one version, of which pip would rather take the second."""
    page = tmp_path / "index/demo/index.html"
    page.parent.mkdir(parents=True)
    found = []
    for build in (1, 2):
        wheel = page.with_name(f"demo-1.0-{build}-py3-none-any.whl")
        with zipfile.ZipFile(wheel, "w") as archive:
            archive.writestr("demo.py", f"BUILD = {build}")
            archive.writestr("demo-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
            archive.writestr("demo-1.0.dist-info/METADATA", "Name: demo\nVersion: 1.0\n")
        found.append(Pin("demo", "1.0", wheel.name, hashlib.sha256(wheel.read_bytes()).hexdigest()))
    page.write_text("".join(f'<a href="{pin.path}#sha256={pin.sha256}">x</a>' for pin in found))
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "index").as_uri())
    monkeypatch.delenv("TORCHKILN_VENDOR_DIR", raising=False)
    return found


def install(tmp_path, pin):
    return Cache(tmp_path / "cache").tool(LockedInput("demo", "pypi", "", (pin,)))


def test_the_pinned_wheel_is_taken_when_a_version_has_several(pins, tmp_path):
    assert (install(tmp_path, pins[0]) / "demo.py").read_text() == "BUILD = 1"


def test_a_withdrawn_version_says_what_to_run(pins, tmp_path):
    with pytest.raises(UserError, match="`torchkiln lock demo`"):
        install(tmp_path, Pin("demo", "0.9", "demo-0.9-py3-none-any.whl", pins[0].sha256))
