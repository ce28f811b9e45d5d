"""Turns what the environment says about the build into Bazel flags."""

import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from torchkiln.gpu.native import native_archs

_ARCHS_FLAGS = ("--cuda_archs", "--//bazel/cuda:cuda_archs")
_GPU_FLAGS = ("--cuda_gpu", "--nocuda_gpu", "--//bazel/cuda:cuda_gpu")
_ARCHS_VARIABLE = "TORCH_CUDA_ARCH_LIST"

# The commands that take build flags, each with the sections of a bazelrc that apply to it.
_BUILD = ["always", "common", "build"]
_SECTIONS = {
    "aquery": [*_BUILD, "aquery"],
    "build": _BUILD,
    "coverage": [*_BUILD, "test", "coverage"],
    "cquery": [*_BUILD, "test", "cquery"],
    "run": [*_BUILD, "run"],
    "test": [*_BUILD, "test"],
}

# The other commands whose argument can be a word such as `build`.
_OTHER_COMMANDS = ("fetch", "help", "info", "query")

# The driver's control device, and what stands for it under WSL.
_GPU_DEVICES = (Path("/dev/nvidiactl"), Path("/usr/lib/wsl/lib/libcuda.so.1"))


def _values(words: Sequence[str], flags: Sequence[str]) -> list[str]:
    """What `words` give the flags, as `--flag=value` or `--flag value`."""
    values = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        flag, equals, value = word.partition("=")
        if flag in flags:
            values.append(value if equals else following)
    return values


def _rc_lines(path: Path, workspace: Path, importers: Sequence[Path] = ()) -> Iterator[list[str]]:
    """The lines of a bazelrc and its imports. Bazel reports whatever is wrong with them."""
    if path in importers or not path.is_file():
        return
    for line in path.read_text(errors="replace").replace("\\\n", "").splitlines():
        try:
            words = shlex.split(line, comments=True)
        except ValueError:
            continue
        if len(words) == 2 and words[0] in ("import", "try-import"):
            imported = Path(words[1].replace("%workspace%", str(workspace)))
            yield from _rc_lines(imported, workspace, [*importers, path])
        elif words:
            yield words


def _rc_files(startup: Sequence[str], workspace: Path, home: str | None) -> list[Path]:
    if "--ignore_all_rc_files" in startup:
        return []
    usual = {
        "--nosystem_rc": Path("/etc/bazel.bazelrc"),
        "--noworkspace_rc": workspace / ".bazelrc",
    }
    if home:
        usual["--nohome_rc"] = Path(home, ".bazelrc")
    files = [path for switch, path in usual.items() if switch not in startup]
    return files + [Path(name) for name in _values(startup, ["--bazelrc"])]


def _effective_flags(command: str, typed: Sequence[str], lines: Sequence[list[str]]) -> list[str]:
    """The flags that Bazel will see, in the order in which it lets one override another."""

    def section(suffix: str) -> list[str]:
        names = [name + suffix for name in _SECTIONS[command]]
        return [word for name in names for line in lines if line[0] == name for word in line[1:]]

    def expanded(words: Sequence[str], open_configs: Sequence[str]) -> Iterator[str]:
        for index, word in enumerate(words):
            yield word
            if word.partition("=")[0] == "--config":
                config = _values(words[index : index + 2], ["--config"])[0]
                if config not in open_configs:
                    yield from expanded(section(f":{config}"), [*open_configs, config])

    return list(expanded([*section(""), *typed], []))


def _archs_flag(flags: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    given = _values(flags, _ARCHS_FLAGS)
    archs = given[-1] if given else environment.get(_ARCHS_VARIABLE, "")
    if archs.strip().lower() in ("native", "auto"):
        archs, source = native_archs(), "this machine's GPUs"
    elif not given and archs.strip():
        source = _ARCHS_VARIABLE
    else:
        return []
    print(f"torchkiln: using --cuda_archs={shlex.quote(archs)}, from {source}", file=sys.stderr)
    return [f"--cuda_archs={archs}"]


def _has_gpu(environment: Mapping[str, str]) -> bool:
    hidden = environment.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    return not hidden and any(device.exists() for device in _GPU_DEVICES)


def _workspace() -> Path:
    folder = Path.cwd()
    return next((up for up in [folder, *folder.parents] if (up / "WORKSPACE").is_file()), folder)


def apply_environment(arguments: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    """`arguments` with the flags that only the environment and this machine can supply."""
    words = list(arguments)
    commands = {*_SECTIONS, *_OTHER_COMMANDS}
    command = next((index for index, word in enumerate(words) if word in commands), None)
    if command is None or words[command] in _OTHER_COMMANDS:
        return words
    # What follows `--` belongs to the program that is run.
    end = words.index("--", command) if "--" in words[command:] else len(words)
    workspace = _workspace()
    files = _rc_files(words[:command], workspace, environment.get("HOME"))
    lines = [line for file in files for line in _rc_lines(file, workspace)]
    flags = _effective_flags(words[command], words[command + 1 : end], lines)

    added = _archs_flag(flags, environment)
    if _has_gpu(environment) and not _values(flags, _GPU_FLAGS):
        added.append("--cuda_gpu=true")
    return [*words[:end], *added, *words[end:]]
