"""Two small models and their training, written so that any build of PyTorch can run them."""

import torch
from torch import nn


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(16, 32)
        layer = nn.TransformerEncoderLayer(32, 4, 64, dropout=0.0, batch_first=True)
        self.encoder = nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)
        self.head = nn.Linear(32, 4)

    def forward(self, tokens):
        return self.head(self.encoder(self.embed(tokens)).mean(dim=1))


def conv_net():
    """A model, images and labels: the label is the quadrant that is brightest."""
    torch.manual_seed(0)
    model = nn.Sequential(
        nn.Conv2d(3, 8, 3, padding=1, bias=False),
        nn.BatchNorm2d(8),
        nn.ReLU(),
        nn.MaxPool2d(2),
        nn.Conv2d(8, 8, 3, padding=1),
        nn.GELU(),
        nn.Flatten(),
        nn.Linear(8 * 4 * 4, 4),
    )
    labels = torch.arange(32) % 4
    light = nn.functional.one_hot(labels).float().view(32, 1, 2, 2)
    return model, torch.rand(32, 3, 8, 8) + nn.functional.interpolate(light, size=8), labels


def transformer():
    """A model, token sequences and labels: the label is the first token, modulo 4."""
    torch.manual_seed(0)
    tokens = torch.randint(16, (32, 6))
    return Transformer(), tokens, tokens[:, 0] % 4


MODELS = {"conv_net": conv_net, "transformer": transformer}


def train(model, inputs, labels, optimizer, steps):
    """The loss before each step."""
    losses = []
    for _ in range(steps):
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(model(inputs), labels)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses
