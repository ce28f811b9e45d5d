"""Saves what a torchvision computes for fixed inputs, so that two builds can be compared."""

import sys

import torch
import torchvision
from torchvision import io, ops

torch.manual_seed(0)
corners = torch.rand(200, 2) * 40
boxes = torch.cat([corners, corners + torch.rand(200, 2) * 20 + 1], dim=1)
features = torch.rand(1, 3, 64, 64, requires_grad=True)
pooled = ops.roi_align(features, [boxes[:20]], 7, spatial_scale=0.9, aligned=True)
pooled.square().sum().backward()
picture = torch.randint(256, (3, 24, 32), dtype=torch.uint8)
results = {
    "nms": ops.nms(boxes, torch.rand(200), 0.3),
    "roi_align": pooled.detach(),
    "roi_align gradient": features.grad,
    "deform_conv2d": ops.deform_conv2d(
        features.detach(), torch.rand(1, 18, 62, 62), torch.rand(2, 3, 3, 3)
    ),
    "png": io.decode_png(io.encode_png(picture)),
    "jpeg": io.decode_jpeg(io.encode_jpeg(picture)),
}
torch.save((torchvision.__file__, results), sys.argv[1])
