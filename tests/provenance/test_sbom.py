import json
import os
from pathlib import Path

import pytest
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator

from torchkiln.inputs import lockfile

TEXT = Path(os.environ["SBOM"]).read_text()
SBOM = json.loads(TEXT)
COMPONENTS = {each["name"]: each for each in [SBOM["metadata"]["component"], *SBOM["components"]]}


def test_it_is_valid_cyclonedx():
    validator = JsonStrictValidator(SchemaVersion.V1_6)
    assert validator.validate_str(TEXT) is None
    assert validator.validate_str(TEXT.replace('"SHA-256"', '"SHA-9"')) is not None


@pytest.mark.parametrize("name", COMPONENTS)
def test_each_component_has_its_pin_its_licence_and_a_user(name):
    component = COMPONENTS[name]
    pins = {(pin.version, pin.sha256) for pin in lockfile.read_lock(Path())[name].pins}
    assert (component["version"], component["hashes"][0]["content"]) in pins
    assert component["licenses"][0]["expression"]
    assert name == "pytorch" or any(name in item["dependsOn"] for item in SBOM["dependencies"])


def test_it_follows_the_build_graph():
    needs = {item["ref"]: item["dependsOn"] for item in SBOM["dependencies"]}
    assert needs["onnx"] == ["protobuf"]
    assert COMPONENTS["protobuf"]["scope"] == "required"
    assert COMPONENTS["mold"]["scope"] == "excluded"
    assert "eigen" not in COMPONENTS
    assert ("mkl" in COMPONENTS) != ("openblas" in COMPONENTS)


def test_it_names_the_patches():
    patches = COMPONENTS["pytorch"]["pedigree"]["patches"]
    assert "include-guards.patch" in [patch["resolves"][0]["name"] for patch in patches]
