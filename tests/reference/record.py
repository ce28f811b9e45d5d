"""Records what this build of PyTorch computes, or replays the files that another build saved.

record.py save FOLDER; record.py load FOLDER OUTPUT
"""

import sys
from pathlib import Path

import torch
from models import MODELS, train


def save(folder):
    results = {"operators": sorted(torch._C._dispatch_get_all_op_names()), "file": torch.__file__}
    results["overloads"] = {
        name: [each.overload_name for each in torch._C._jit_get_schemas_for_operator(name)]
        for name in {schema.name for schema in torch._C._jit_get_all_schemas()}
        if name.startswith(("aten::", "prim::", "quantized::"))
    }
    results["cuda_kernels"] = {
        key: sorted(torch._C._dispatch_get_registrations_for_dispatch_key(key))
        for key in torch._C.DispatchKey.__members__
        if key.endswith("CUDA")
    }
    for name, make in MODELS.items():
        model, inputs, labels = make()
        first_output = model(inputs).detach()
        # SGD, because Adam turns a rounding difference in a zero gradient into a whole step.
        losses = train(model, inputs, labels, torch.optim.SGD(model.parameters(), 0.05), steps=10)
        results[name] = {
            "first_output": first_output,
            "losses": torch.tensor(losses),
            "gradients": {key: value.grad for key, value in model.named_parameters()},
            "trained_output": model.eval()(inputs).detach(),
        }
        torch.save(model.state_dict(), folder / f"{name}.pt")
        torch.jit.trace(model, inputs, check_trace=False).save(folder / f"{name}.jit")
        torch.export.save(torch.export.export(model, (inputs,)), folder / f"{name}.pt2")
    torch.save(results, folder / "results.pt")


def load(folder, output):
    results = {}
    for name, make in MODELS.items():
        model, inputs, _ = make()
        model.load_state_dict(torch.load(folder / f"{name}.pt"))
        models = {
            "state_dict": model.eval(),
            "torchscript": torch.jit.load(folder / f"{name}.jit"),
            "export": torch.export.load(folder / f"{name}.pt2").module(),
        }
        results[name] = {form: loaded(inputs).detach() for form, loaded in models.items()}
    torch.save(results, output)


if __name__ == "__main__":
    {"save": save, "load": load}[sys.argv[1]](*map(Path, sys.argv[2:]))
