"""What a CUDA build must do on a GPU. Each result is compared with the same build's on the CPU."""

import copy
import io

import pytest
import torch
from models import MODELS, train
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.testing import assert_close


@pytest.fixture(autouse=True)
def _seeded_and_in_full_precision():
    torch.manual_seed(0)
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        yield


def assert_same_on_both(function, *tensors, **tolerances):
    on_gpu = function(*[tensor.cuda() for tensor in tensors])
    assert_close(on_gpu, function(*tensors), check_device=False, **tolerances)


# At least one operator for each way in which a kernel is made or launched.
OPERATORS = {
    "generated ufunc": lambda x: x + x,
    "elementwise": lambda x: x.sin() * x.sigmoid(),
    "casting copy": lambda x: x.T.to(torch.float16).contiguous(),
    "reduction": lambda x: (x.sum(0), x.var(1), x.amax()),
    "CUB scan": lambda x: x.flatten().cumsum(0),
    "CUB sort": lambda x: x.flatten().sort(stable=True),
    "Thrust": lambda x: x.sign().long().unique(dim=1, return_counts=True),
    "top k": lambda x: x.topk(5),
    "indexing": lambda x: x[x > 0],
    "softmax": lambda x: x.log_softmax(1),
    "layer norm": lambda x: functional.layer_norm(x, x.shape[1:]),
    "foreach": lambda x: torch._foreach_mul([x, x[0]], 3.0),
    "concatenation": lambda x: torch.cat([x, x.flip(0)]),
    "sparse": lambda x: (x.relu().to_sparse() + x.to_sparse()).to_dense(),
    # NVIDIA's libraries.
    "cuBLAS": lambda x: x @ x.T,
    "cuBLASLt": lambda x: functional.linear(x, x, x[:, 0].contiguous()),
    "cuDNN": lambda x: functional.conv2d(x.view(4, 4, 32, 32), x[0, :72].view(2, 4, 3, 3)),
    "cuFFT": lambda x: torch.fft.rfft2(x),
    "cuSOLVER": lambda x: (torch.linalg.svdvals(x), torch.linalg.cholesky(x @ x.T)),
    "cuSPARSE": lambda x: x.relu().to_sparse_csr() @ x.T,
    "NVRTC": lambda x: torch.special.i0e(x),
}


@pytest.mark.parametrize("name", OPERATORS)
def test_it_computes_what_the_cpu_does(name):
    assert_same_on_both(OPERATORS[name], torch.randn(64, 256, dtype=torch.double))


@pytest.mark.parametrize("name", MODELS)
def test_outputs_and_gradients_are_the_cpus(name):
    model, inputs, labels = MODELS[name]()

    def outputs_and_gradients(inputs, labels):
        moved = copy.deepcopy(model).to(inputs.device)
        outputs = moved(inputs)
        loss = functional.cross_entropy(outputs, labels)
        return outputs, torch.autograd.grad(loss, list(moved.parameters()))

    assert_same_on_both(outputs_and_gradients, inputs, labels, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("half", [False, True], ids=["float32", "bfloat16"])
def test_training_lowers_the_loss(name, half):
    model, inputs, labels = (part.cuda() for part in MODELS[name]())
    optimizer = torch.optim.Adam(model.parameters(), 0.01, fused=True)
    # The cache would keep the first step's weights for all of them.
    with torch.autocast("cuda", torch.bfloat16, enabled=half, cache_enabled=False):
        losses = train(model, inputs, labels, optimizer, steps=30)
    assert losses[-1] < losses[0] / 4


def test_what_cusolver_lacks_is_computed_with_or_without_magma():
    large = torch.diag(torch.arange(2049.0, dtype=torch.double))
    assert_same_on_both(lambda x: torch.linalg.eigvals(x).real.sort().values, large)
    square = torch.randn(8, 8, dtype=torch.cdouble)
    assert_same_on_both(lambda x: torch.linalg.ldl_factor(x, hermitian=True), square + square.mH)


def test_random_numbers_are_normal_and_follow_the_seed():
    first = torch.randn(1_000_000, device="cuda")
    assert [value.item() for value in torch.std_mean(first)] == pytest.approx([1, 0], abs=0.01)
    torch.manual_seed(0)
    assert torch.equal(torch.randn_like(first), first)


def test_a_captured_graph_replays_with_new_input():
    x = torch.zeros(8, device="cuda")
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        y = x * 2 + 1
    x.fill_(3)
    graph.replay()
    assert y.tolist() == [7] * 8


def test_a_saved_tensor_comes_back_on_the_gpu():
    tensor, file = torch.randn(4, device="cuda"), io.BytesIO()
    torch.save(tensor, file)
    assert_close(torch.load(io.BytesIO(file.getvalue())), tensor)


def test_nccl_reduces():
    source, result = torch.arange(4.0, device="cuda"), torch.zeros(4, device="cuda")
    torch.cuda.nccl.all_reduce([source], [result])
    assert_close(result, source)


@pytest.mark.skipif(
    not torch.backends.cuda.is_flash_attention_available(), reason="built without attention kernels"
)
@pytest.mark.parametrize("backend", ["FLASH_ATTENTION", "EFFICIENT_ATTENTION"])
def test_attention_kernels_match_the_plain_formula(backend):
    if backend == "FLASH_ATTENTION" and torch.cuda.get_device_capability() < (8, 0):
        pytest.skip("flash attention needs compute capability 8.0")
    inputs = [torch.randn(2, 4, 128, 64).half() for _ in "qkv"]

    def output_and_gradients(backend, inputs):
        inputs = [tensor.requires_grad_() for tensor in inputs]
        with sdpa_kernel(backend):
            output = functional.scaled_dot_product_attention(*inputs, is_causal=True)
        return output, torch.autograd.grad(output.sum(), inputs)

    assert_close(
        output_and_gradients(getattr(SDPBackend, backend), [tensor.cuda() for tensor in inputs]),
        output_and_gradients(SDPBackend.MATH, [tensor.double() for tensor in inputs]),
        check_device=False,
        check_dtype=False,
        rtol=0.01,
        atol=0.01,
    )
