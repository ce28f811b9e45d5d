"""Times the steps that compile a batch of CUDA sources: ours, and those of an nvcc call per file.

A step that several lists of architectures have in common runs once.
"""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cpu_time import Command
from cuda_totals import Steps

from torchkiln.bazel.action_graph import Action, ActionGraph
from torchkiln.cuda.front_end import step_before
from torchkiln.cuda.nvcc import parse_steps, step_of, value_of, with_value

_MNEMONICS = ("CudaPtx", "CudaCubin", "CudaHost", "CudaFatbin")

_Step = tuple[str, Command]
"""A command, and a name that it shares with those that do the same work."""


@dataclass(frozen=True)
class Unit:
    """A batch, or a file that is compiled alone, for one list of architectures."""

    label: str
    sources: Sequence[str]
    actions: Sequence[Action]
    """In the order in which they must run."""
    outputs: Sequence[str]

    def our_steps(self, execroot: Path, scratch: Path) -> Iterator[_Step]:
        moved = {path: str(scratch / Path(path).name) for path in self.outputs}
        stub = ""
        for action in self.actions:
            words = [moved.get(word, word) for word in action["arguments"]]
            name = " ".join(words)
            if action["mnemonic"] == "CudaPtx":
                stub = value_of(words, "--stub")
            elif action["mnemonic"] == "CudaHost":
                words = with_value(words, "--stub", stub)
                name += Path(stub).read_text(encoding="utf-8")
            yield name, Command(words, execroot, {})

    def nvcc_steps(self, execroot: Path, scratch: Path) -> Iterator[_Step]:
        """The commands that nvcc itself lists. It compiles all of upstream's attention kernels."""
        words = self.actions[0]["arguments"]
        toolkit = value_of(words, "--toolkit")
        variables = {
            "LD_LIBRARY_PATH": value_of(words, "--host-libraries"),
            "NVVMIR_LIBRARY_DIR": f"{toolkit}/nvvm/libdevice",
            "PATH": f"{toolkit}/bin:{toolkit}/nvvm/bin",
        }
        nvcc = [f"{toolkit}/bin/nvcc", "--dont-use-profile", f"-ldir={toolkit}/nvvm/libdevice"]
        nvcc += ["-ccbin", value_of(words, "--host-compiler"), "-c", "-DATTENTION_ALL_KERNELS"]
        nvcc += ["--dryrun", "--keep", f"--keep-dir={scratch}", "-o", str(scratch / "object")]
        for option, _, value in (word.partition("=") for word in words):
            if option == "--nvcc-flag":
                nvcc.append(value)
            elif option in ("--host-flag", "--preprocessor-flag") and not value.startswith("-std="):
                nvcc.append("-Xcompiler=" + value.replace(",", "\\,"))
        archs = re.findall(r"code=sm_(\w+)", " ".join(self.actions[-1]["arguments"]))
        for source in self.sources:
            for arch in archs:
                call = [*nvcc, f"-gencode=arch=compute_{arch},code=sm_{arch}", source]
                listing = subprocess.check_output(
                    call, cwd=execroot, env=variables, stderr=subprocess.STDOUT, text=True
                )
                steps = parse_steps(listing)
                cicc = step_of(steps, "cicc")
                device = [step_before(steps, cicc), cicc, step_of(steps, "ptxas")]
                for index, step in enumerate(steps):
                    name = f"{source} {index} {arch if step in device else 'host'}"
                    yield name, Command(step, execroot, variables)


def time_steps(lists: Sequence[Iterator[_Step]]) -> list[Steps]:
    """Runs the steps of each list of architectures."""
    known: dict[str, float] = {}

    def seconds(name: str, command: Command) -> float:
        if name not in known:
            known[name] = command.measure().seconds
        return known[name]

    return [{name: seconds(name, command) for name, command in steps} for steps in lists]


def units(graph: ActionGraph) -> list[Unit]:
    """In the order of their targets, which is the same for every list."""
    by_source = defaultdict(list)
    for action in (action for step in _MNEMONICS for action in graph.with_mnemonic(step)):
        output = value_of(action["arguments"], "--output")
        by_source[re.sub(r"\.cu\.[^/]*$", "", output)].append(action)
    found = []
    for _, actions in sorted(by_source.items()):
        read = graph.inputs(actions[0])
        sources = sorted(path for path in read if path.endswith(".cu") and "/_batches/" not in path)
        outputs = [graph.path(output) for action in actions for output in action["outputIds"]]
        found.append(Unit(graph.label(actions[0]), sources, actions, outputs))
    return found
