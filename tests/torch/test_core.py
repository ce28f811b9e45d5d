"""What every build must do, the lean one too."""

import io
import os
import platform
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from models import MODELS, conv_net, train
from torch.autograd import profiler_legacy
from torch.testing import assert_close

EMULATED = "PYTHONEXECUTABLE" in os.environ
IS_X86 = platform.machine() == "x86_64"


@pytest.mark.parametrize("name", MODELS)
def test_training_lowers_the_loss(name):
    model, inputs, labels = MODELS[name]()
    losses = train(model, inputs, labels, torch.optim.Adam(model.parameters(), 0.01), steps=30)
    assert losses[-1] < losses[0] / 4


def test_gradients_match_finite_differences():
    torch.manual_seed(0)
    image = torch.randn(1, 2, 4, 4, dtype=torch.double, requires_grad=True)
    kernel = torch.randn(2, 2, 3, 3, dtype=torch.double, requires_grad=True)

    def function(image, kernel):
        return torch.conv2d(image, kernel).tanh().logsumexp(1)

    assert torch.autograd.gradcheck(function, (image, kernel), check_forward_ad=True)
    assert torch.autograd.gradgradcheck(function, (image, kernel))


def test_vmap_of_grad():
    x = torch.linspace(0, 1, 5)
    assert_close(torch.vmap(torch.func.grad(torch.sin))(x), x.cos())


def test_functorch_has_its_extension_module():
    from functorch.dim import dims

    i, j = dims(2)
    matrix = torch.arange(6).view(2, 3)
    assert_close(matrix[i, j].order(j, i), matrix.T)


def collatz_steps(n: int) -> int:
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


def test_torchscript_compiles_control_flow():
    assert torch.jit.script(collatz_steps)(27) == 111


@pytest.mark.parametrize("flatbuffer", [False, True])
def test_a_frozen_model_survives_the_mobile_formats(flatbuffer):
    from torch.jit.mobile import _load_for_lite_interpreter

    model, images, _ = conv_net()
    frozen = torch.jit.freeze(torch.jit.trace(model.eval(), images))
    saved = frozen._save_to_buffer_for_lite_interpreter(_use_flatbuffer=flatbuffer)
    assert_close(_load_for_lite_interpreter(io.BytesIO(saved))(images), model(images))


def test_blas_and_lapack_agree_with_numpy():
    torch.manual_seed(0)
    a = torch.randn(40, 40, dtype=torch.double)
    z = torch.randn(40, dtype=torch.cdouble)
    n = a.numpy()
    assert torch._C.has_lapack
    np.testing.assert_allclose(a @ a, n @ n, atol=1e-12)
    np.testing.assert_allclose(torch.vdot(z, z.flip(0)), np.vdot(z, z.flip(0)), atol=1e-12)
    np.testing.assert_allclose(torch.linalg.inv(a), np.linalg.inv(n), atol=1e-9)
    np.testing.assert_allclose(torch.linalg.svdvals(a), np.linalg.svdvals(n))
    np.testing.assert_allclose(torch.linalg.eigvalsh(a + a.T), np.linalg.eigvalsh(n + n.T))


def test_fft_agrees_with_numpy():
    x = torch.arange(60, dtype=torch.double).view(6, 10).sin()
    np.testing.assert_allclose(torch.fft.rfft2(x), np.fft.rfft2(x.numpy()), atol=1e-12)


def test_sparse_nested_and_embedding_bag_agree_with_dense():
    dense = torch.eye(4) * torch.arange(4)
    assert_close(dense.to_sparse() @ dense, dense @ dense)
    nested = torch.nested.nested_tensor([dense[:1], dense])
    assert_close(nested.relu().unbind()[1], dense)
    bags = torch.nn.functional.embedding_bag(torch.tensor([[1, 2], [3, 3]]), dense, mode="sum")
    assert_close(bags, torch.stack([dense[1] + dense[2], 2 * dense[3]]))


def test_quantized_tensors_round_to_their_grid():
    quantized = torch.quantize_per_tensor(torch.tensor([-1.0, 0.26, 99.0]), 0.5, 4, torch.quint8)
    assert quantized.int_repr().tolist() == [2, 5, 202]
    assert torch.relu(quantized).dequantize().tolist() == [0.0, 0.5, 99.0]


def test_openmp_starts_threads_from_exactly_one_runtime():
    torch.set_num_threads(7)
    assert torch.ones(1 << 20).sum().item() == 1 << 20
    (torch.ones(300, 300) @ torch.ones(300, 300)).sum()
    assert "ATen parallel backend: OpenMP" in torch.__config__.parallel_info()
    assert len(list(Path("/proc/self/task").iterdir())) >= 7
    torch.set_num_threads(2)
    mapped = Path("/proc/self/maps").read_text()
    assert len(set(re.findall(r"\S*/lib(?:g|i)?omp5?[.-]\S*", mapped))) == 1


def test_only_glibc_comes_from_the_host():
    mapped = Path("/proc/self/maps").read_text()
    from_host = set(re.findall(r" /(?:usr/)?lib\S*/([^/\s]+\.so)\S*$", mapped, re.MULTILINE))
    assert EMULATED or "libc.so" in {re.sub(r"-[\d.]+\.so", ".so", name) for name in from_host}
    glibc = re.compile(r"(ld|lib(c|dl|m|mvec|nss_\w+|pthread|resolv|rt|util))([.-].*)")
    assert {name for name in from_host if not glibc.fullmatch(name)} <= {"libcuda.so"}


def test_the_legacy_profiler_counts_operators():
    with profiler_legacy.profile() as profile:
        for _ in range(3):
            torch.ones(4, 4).mm(torch.ones(4, 4))
    assert {row.key: row.count for row in profile.key_averages()}["aten::mm"] == 3


@pytest.mark.parametrize("strategy", ["file_descriptor", "file_system"])
def test_workers_hand_tensors_over_in_shared_memory(strategy):
    if EMULATED and strategy == "file_system":
        pytest.skip("an emulated program cannot start torch_shm_manager")
    torch.multiprocessing.set_sharing_strategy(strategy)
    loader = torch.utils.data.DataLoader(torch.arange(8), batch_size=4, num_workers=1)
    assert [batch.tolist() for batch in loader] == [[0, 1, 2, 3], [4, 5, 6, 7]]


def test_torchscript_tries_the_overloads_for_tensors_before_those_for_numbers():
    unit = torch.jit.CompilationUnit("def same(x):\n    return torch.mul(x, True)\n")
    assert unit.same(torch.ones(2)).tolist() == [1, 1]


@pytest.mark.parametrize(
    ("operator", "overloads"),
    [
        ("aten::isfinite", ["", "float", "complex"]),
        ("aten::not_equal", ["Tensor", "Scalar", "Scalar_out", "Tensor_out"]),
        ("quantized::linear_unpack", ["", "legacy"]),
    ],
)
def test_overloads_have_upstreams_order(operator, overloads):
    schemas = torch._C._jit_get_schemas_for_operator(operator)
    assert [schema.overload_name for schema in schemas] == overloads


def test_a_cxx_error_arrives_as_a_python_exception():
    with pytest.raises(IndexError, match="Dimension out of range"):
        torch.ones(2).sum(dim=3)


def test_the_build_describes_itself():
    assert torch.__version__.startswith("2.6.0+")
    abi = "precxx11" not in torch.__version__
    assert torch.compiled_with_cxx11_abi() == abi
    assert f"-D_GLIBCXX_USE_CXX11_ABI={abi:d}" in torch.__config__.show()
    assert f"GCC {13 if IS_X86 else 14}" in torch.__config__.show()
    assert f"USE_CUDA={'ON' if torch.version.cuda else 'OFF'}" in torch.__config__.show()


@pytest.mark.skipif(not IS_X86, reason="as upstream's, this build has no marks for VTune")
def test_operators_can_be_marked_for_vtune():
    assert torch.profiler.itt.is_available()
    with torch.autograd.profiler.emit_itt(), torch.profiler.itt.range("step"):
        assert torch.ones(2).sum() == 2
