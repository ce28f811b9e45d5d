"""The lean libtorch archive, unpacked and used with this machine's compiler and CMake."""

import zipfile

import pytest
from wheel_user import check_a_cmake_project, virtual_environment

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def libtorch(bazel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    with zipfile.ZipFile(bazel.output("//:libtorch_archive", "--config=lean")) as archive:
        archive.extractall(folder)
    return folder / "libtorch"


def test_it_has_no_python_but_its_licences_and_sbom(libtorch):
    top = {path.name for path in libtorch.iterdir()}
    assert top == {"LICENSE.txt", "include", "lib", "sbom.cdx.json", "share"}
    assert [*libtorch.rglob("*.py"), *libtorch.glob("lib/*python*")] == []


def test_a_cmake_project_builds_and_runs(libtorch, bazel, run, tmp_path):
    with virtual_environment(run, "cmake") as program:
        check_a_cmake_project(program, run, bazel.workspace, libtorch, tmp_path)
