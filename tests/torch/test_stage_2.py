"""Uses each file that stage 2 generates."""

import io
import json
import zipfile
from pathlib import Path

import pytest
import torch
from torch.jit.mobile import _load_for_lite_interpreter


class Divide(torch.nn.Module):
    def forward(self, a, b):
        return a / b


def as_version(archive, version):
    """The archive, as if a release with that operator version had saved it."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            new.writestr(name, f"{version}\n" if name.endswith("/version") else old.read(name))
    result.seek(0)
    return result


@pytest.mark.parametrize("load", [_load_for_lite_interpreter, torch.jit.load])
def test_an_old_model_keeps_its_integer_division(load):
    saved = torch.jit.script(Divide())._save_to_buffer_for_lite_interpreter()
    seven, two = torch.tensor(7), torch.tensor(2)
    assert load(io.BytesIO(saved))(seven, two).item() == 3.5
    assert load(as_version(saved, 3))(seven, two).item() == 3


def test_the_shape_of_batch_norm_with_update_is_inferred():
    graph = torch.parse_ir("""
        graph(%x : Float(2, 3, 5, 7), %mean : Float(3), %var : Float(3)):
          %none : NoneType = prim::Constant()
          %rate : float = prim::Constant[value=0.1]()
          %y : Tensor, %a : Tensor, %b : Tensor, %c : Tensor = aten::_batch_norm_with_update(
              %x, %none, %none, %mean, %var, %rate, %rate)
          return (%y)""")
    node = graph.findNode("aten::_batch_norm_with_update")
    assert torch._C._jit_shape_compute_graph_for_node(node) is not None
    torch._C._jit_pass_propagate_shapes_on_graph(graph)
    assert next(graph.outputs()).type().symbolic_sizes() == [2, 3, 5, 7]


def test_variance_decomposes():
    def variance(x):
        return torch.var(x, unbiased=True)

    scripted = torch.jit.script(variance)
    torch._C._jit_pass_run_decompositions(scripted.graph)
    assert scripted.graph.findNode("aten::var") is None
    assert scripted(torch.tensor([1.0, 2.0, 6.0])).item() == pytest.approx(7)


def test_inductor_turns_plain_attention_into_its_fused_operator():
    from torch._inductor.fx_passes.joint_graph import joint_graph_passes
    from torch._inductor.pattern_matcher import fwd_only
    from torch._subclasses import FakeTensorMode

    def attention(query, key, value):
        return (query @ key.transpose(-2, -1)).div(4.0).softmax(dim=-1) @ value

    with FakeTensorMode(), torch.no_grad():
        graph = fwd_only(attention, [torch.empty(2, 4, 8, 16) for _ in range(3)])
        assert "scaled_dot_product" not in graph.code
        assert "scaled_dot_product" in joint_graph_passes(graph).code


def test_the_export_schema_reads_a_program_in_cxx():
    from torch._export.serde.serialize import serialize

    program = torch.export.export(Divide(), (torch.ones(2), torch.ones(2)))
    parsed = torch._C._export.deserialize_exported_program(
        serialize(program).exported_program.decode()
    )
    nodes = json.loads(torch._C._export.serialize_exported_program(parsed))["graph_module"]["graph"]
    assert [node["target"] for node in nodes["nodes"]] == ["torch.ops.aten.div.Tensor"]


def test_masked_operators_have_their_documentation():
    assert "tensor([-4,  0])" in torch.masked.sum.__doc__


def test_no_stand_in_is_in_the_package():
    root = Path(torch.__file__).parent
    files = [*root.glob("lib/lib[cst]*.so"), *root.glob("*.so"), *root.glob("masked/*.py")]
    assert len(files) > 8
    assert [file.name for file in files if b"torchkiln_stand_in" in file.read_bytes()] == []
