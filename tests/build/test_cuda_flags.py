"""The CUDA flags, as Bazel takes them."""

import json
import os
from pathlib import Path
from typing import Any

import pytest

CASES_FILE = Path("tests/tools/gpu/arch_cases.jsonl")

# A rule for each case, since only a fixed analysis-test transition can survive a failure.
CASE_RULES = """
load("@//bazel/cuda:defs.bzl", "CudaArchsInfo")

def _impl(ctx):
    archs = ctx.attr.archs[0]
    if AnalysisFailureInfo in archs:
        message = archs[AnalysisFailureInfo].causes.to_list()[0].message
        answer = "error: " + message.split("Error in fail: ")[-1]
    else:
        answer = " ".join(archs[CudaArchsInfo].names)
    return [AnalysisTestResultInfo(success = True, message = answer.replace("\\n", " "))]

def _case(archs, ptx, version):
    settings = analysis_test_transition(settings = {
        "//command_line_option:allow_analysis_failures": "True",
        "@//bazel/cuda:cuda_archs": archs,
        "@//bazel/cuda:cuda_ptx": ptx,
        "@//bazel/cuda:cuda_version": version,
    })
    archs = attr.label(default = "@//bazel/cuda:archs", cfg = settings)
    return rule(_impl, attrs = {"archs": archs}, analysis_test = True)
"""

ANSWER = "target.label.name + ' ' + providers(target)['AnalysisTestResultInfo'].message"


def answers(bazel: Any, folder: Path, cases: list[dict[str, str]]) -> list[str]:
    """What `//bazel/cuda:archs` makes of each case, all in one analysis."""
    names = [f"case_{index}_test" for index in range(len(cases))]
    rules = CASE_RULES
    for name, case in zip(names, cases, strict=True):
        values = [case["list"], case.get("ptx", "none"), case.get("cuda", "12.6")]
        rules += f"{name} = _case(*{json.dumps(values, ensure_ascii=False)})\n"
    targets = "".join(f'load(":cases.bzl", "{name}")\n' for name in names)
    targets += "".join(f'{name}(name = "{name}")\n' for name in names)
    (folder / "cases.bzl").write_text(rules, encoding="utf-8")
    (folder / "BUILD.bazel").write_text(targets)
    (folder / "WORKSPACE").touch()
    result = bazel.run(
        "cquery",
        "--config=lean",
        f"--override_repository=cuda_probe={folder}",
        "--output=starlark",
        f"--starlark:expr={ANSWER}",
        "@cuda_probe//:all",
    )
    found = dict(line.split(" ", 1) for line in result.stdout.split("\n") if line)
    return [found[name] for name in names]


def test_every_case_passes_through_the_flag(bazel: Any, tmp_path: Path) -> None:
    lines = (bazel.workspace / CASES_FILE).read_text(encoding="utf-8").split("\n")
    cases = [json.loads(line) for line in lines if line]
    for case, answer in zip(cases, answers(bazel, tmp_path, cases), strict=True):
        if "gives" in case:
            assert answer == case["gives"], case
        else:
            assert answer.startswith("error: --cuda_"), case
            assert case["error_has"] in answer, case


def built_archs(bazel: Any, *flags: str, env: dict[str, str] | None = None) -> tuple[str, str]:
    result = bazel.run("build", "--config=lean", *flags, "//bazel/cuda:archs", env=env)
    names = bazel.workspace / "bazel-out/k8-fastbuild/bin/bazel/cuda/archs.txt"
    return names.read_text().strip(), result.stderr


def test_pasted_text_survives_the_command_line(bazel: Any) -> None:
    pasted = "name, compute_cap\r\nNVIDIA A100, 8.0\r\n\N{FULLWIDTH DIGIT SEVEN}.5\r\n"
    assert built_archs(bazel, f"--cuda_archs={pasted}")[0] == "sm_75 sm_80"


def test_launcher_honours_torch_cuda_arch_list_and_says_so(bazel: Any) -> None:
    names, messages = built_archs(bazel, env={"TORCH_CUDA_ARCH_LIST": "8.6+PTX"})
    assert names == "sm_86 compute_86"
    assert "TORCH_CUDA_ARCH_LIST" in messages


def test_native_asks_nvidia_smi(bazel: Any, tmp_path: Path) -> None:
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 8.9\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    assert built_archs(bazel, "--cuda_archs=native", env=path)[0] == "sm_89"


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--cuda_archs=10.0", "Add --cuda_version=12.8"),
        ("--cuda_version=13.0", "Choose from 12.6, 12.8, 12.9"),
    ],
)
def test_bad_flag_stops_a_kernel_at_analysis(bazel: Any, flag: str, message: str) -> None:
    result = bazel.run(
        "build", "--config=lean", "--nobuild", flag, "//examples/kernel", check=False
    )
    assert result.returncode
    assert message in result.stderr


def test_cuda_flags_change_no_cpu_action(bazel: Any) -> None:
    def actions(*flags: str) -> list[str]:
        query = 'mnemonic("CppCompile", deps(//third_party/fmt:fmt_test))'
        text = bazel.run("aquery", "--config=lean", *flags, query).stdout
        return sorted(
            line for line in text.splitlines() if "ActionKey" in line or "Outputs" in line
        )

    plain = actions()
    assert plain
    assert actions("--config=cuda", "--cuda_archs=10.0", "--cuda_version=12.8") == plain


@pytest.mark.parametrize("toolkit", ["12.8", "12.9"])
def test_thrust_and_cub_compile_for_blackwell(bazel: Any, toolkit: str) -> None:
    flags = ["--config=lean", f"--cuda_version={toolkit}", "--cuda_archs=12.0"]
    assert b"thrust" in bazel.output("//tests/gpu:kernels", *flags).read_bytes()


def test_a_patch_of_the_users_ends_the_sharing_of_ptx(bazel: Any, tmp_path: Path) -> None:
    def front_ends(*flags: str) -> int:
        target = "//tests/gpu/pytorch:attention_ours"
        return len(bazel.action_graph(target, *flags).with_mnemonic("CudaPtx"))

    (tmp_path / "a.patch").write_text("--- /dev/null\n+++ b/include/mine.h\n@@ -0,0 +1 @@\n+//\n")
    assert front_ends("--config=lean", "--config=cuda", f"--patches=cutlass={tmp_path}") == 2
    assert front_ends("--config=lean", "--config=cuda") == 1
