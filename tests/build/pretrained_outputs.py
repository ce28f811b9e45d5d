"""Runs two pretrained models on fixed inputs, and saves their outputs in the file it is given."""

import sys

import numpy
import timm
import torch
import transformers

torch.set_grad_enabled(False)

tokens = transformers.AutoTokenizer.from_pretrained("distilbert/distilgpt2")(
    "A kiln turns soft clay into", return_tensors="pt"
)
language = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")
vision = timm.create_model("hf_hub:timm/resnet18.a1_in1k", pretrained=True).eval()
image = numpy.random.default_rng(0).standard_normal((1, 3, 224, 224), dtype="float32")

numpy.savez(
    sys.argv[1],
    torch=torch.__file__,
    logits=language(**tokens).logits,
    text=language.generate(**tokens, max_new_tokens=8, do_sample=False),
    classes=vision(torch.from_numpy(image)),
)
