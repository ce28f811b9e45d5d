"""Facts about builds that really run."""

from pathlib import Path

HOST_TOOLS = [
    "usr/include",
    "usr/lib/gcc",
    "usr/libexec/gcc",
    "usr/local",
    "usr/lib/python3*",
    "usr/lib*/*/libstdc++*",
    "usr/lib*/*/*crt*.o",
    *(f"usr/bin/*{tool}*" for tool in ("gcc", "g++", "clang", "nvcc", "python", "-as", "-ld")),
]


def test_a_second_build_runs_no_action(bazel):
    bazel.run("build", "--config=lean", "//:torch")
    assert bazel.spawns("build", "--config=lean", "//:torch") == []


def test_the_example_kernel_builds_with_the_hosts_tools_hidden(bazel):
    hidden = {path.resolve() for pattern in HOST_TOOLS for path in Path("/").glob(pattern)}
    hidden = {path for path in hidden if not any(parent in hidden for parent in path.parents)}
    # A folder of its own, so that no result of a build with the tools in sight is reused.
    flags = ["--config=lean", "--platform_suffix=hidden", "--disk_cache=", "--cuda_archs=9.0"]
    flags += [
        "--spawn_strategy=linux-sandbox",
        *(f"--sandbox_block_path={p}" for p in hidden if p.exists()),
    ]
    program = bazel.output("//examples/kernel", *flags)
    assert "hidden" in str(program)
    assert program.stat().st_size > 0


def test_the_interpreter_runs_a_script_from_the_callers_folder(bazel, tmp_path):
    script = tmp_path / "my script.py"
    script.write_text(
        "import os, sys, torch; print(torch.ones(3).sum().item(), sys.argv[1], os.getcwd())"
    )
    output = bazel.run("run", "--config=lean", "//:python", "--", script, "two words").stdout
    assert output == f"3.0 two words {bazel.workspace}\n"
