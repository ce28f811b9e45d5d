"""The environment that `cuda_program` and `cuda_test` give, with the default cache flags."""

import os
import subprocess
from pathlib import Path

LAUNCHED = "tests/cuda_rules/launched"
FOLDER = f"torchkiln-cuda-cache-{os.getuid()}"


def launch(*arguments: str, **variables: str | Path) -> list[str]:
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.check_output([LAUNCHED, *arguments], env=environment, text=True).splitlines()


def test_a_test_gets_the_builds_architectures() -> None:
    names = Path("bazel/cuda/archs.txt").read_text().split()
    given = os.environ["TORCH_CUDA_ARCH_LIST"].replace("+PTX", "").replace(".", "").split(";")
    assert set(given) == {name.partition("_")[2] for name in names}


def test_cache_is_a_private_temporary_folder_of_1024_mib(tmp_path: Path) -> None:
    settings = launch("a b", TMPDIR=tmp_path, HOME="/nowhere", CUDA_CACHE_PATH="/nowhere/.nv")
    assert settings == [str(tmp_path / FOLDER), "0", str(1024**3), "a b"]
    assert (tmp_path / FOLDER).stat().st_mode & 0o777 == 0o700


def test_temporary_folder_under_home_is_passed_over(tmp_path: Path) -> None:
    assert launch(TMPDIR=tmp_path / "tmp", HOME=f"{tmp_path}/")[0] == f"/tmp/{FOLDER}"


def test_planted_link_turns_the_cache_off(tmp_path: Path) -> None:
    (tmp_path / FOLDER).symlink_to(tmp_path)
    assert launch(TMPDIR=tmp_path, HOME="/nowhere")[1] == "1"
