import io

import numpy as np
import onnx
import torch
from models import conv_net
from onnx.reference import ReferenceEvaluator


def test_an_exported_model_gives_the_same_output_in_onnxs_own_package():
    model, images, _ = conv_net()
    file = io.BytesIO()
    torch.onnx.export(model.eval(), images[:2], file, input_names=["images"])
    exported = onnx.load_from_string(file.getvalue())
    onnx.checker.check_model(exported, full_check=True)
    (output,) = ReferenceEvaluator(exported).run(None, {"images": images[:2].numpy()})
    np.testing.assert_allclose(output, model(images[:2]).detach(), atol=1e-5)
