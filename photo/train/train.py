"""Trains the network on files from tiles.py, and writes the weights as `src/network.rs` reads them."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

CLASSES = 26
BATCH = 128


def network() -> nn.Sequential:
    def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, pool: bool = True) -> list[nn.Module]:
        first = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        return [first, *[nn.MaxPool2d(2)] * pool, nn.BatchNorm2d(outputs), nn.ReLU(True)]

    return nn.Sequential(
        *convolution(1, 16, 5, 2, False),
        *convolution(16, 32),
        *convolution(32, 48),
        *convolution(48, 64, pool=False),
        nn.Conv2d(64, 96, 4, bias=False), nn.BatchNorm2d(96), nn.ReLU(True),
        nn.Conv2d(96, CLASSES + 3, 1), nn.Flatten(),
    ).to(memory_format=torch.channels_last)


def export(model: nn.Sequential, path: Path) -> None:
    """A layer is its scales and biases as f32, then i8 weights by row, column, input and output."""
    layers, parts = [it for it in model if isinstance(it, (nn.Conv2d, nn.BatchNorm2d))], []
    for layer, norm in zip(layers[::2], [*layers[1::2], None]):
        weights, bias = layer.weight.detach(), layer.bias
        scale = weights.abs().amax((1, 2, 3)) / 127
        whole = (weights / scale[:, None, None, None]).round().to(torch.int8)
        if norm:
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            scale, bias = scale * gain, norm.bias - norm.running_mean * gain
        parts += [scale, bias, whole.permute(2, 3, 1, 0)]
    path.write_bytes(b"".join(part.detach().contiguous().numpy().tobytes() for part in parts))


def shaken(tiles: torch.Tensor, labels: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Moved, scaled, sheared and faded a little. Returns the digits' new heights too."""
    count = len(tiles)
    warp = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([[0.05, 0.04, 0.05], [0.03, 0.04, 0.05]])
    grid = F.affine_grid(warp, [count, 1, 32, 32], align_corners=False)
    moved = F.grid_sample(tiles[:, None] / 255, grid, padding_mode="reflection", align_corners=False)
    return moved * torch.empty(count, 1, 1, 1).uniform_(0.8, 1.15), labels[:, 3] / warp[:, 1, 1]


def loss_of(output: torch.Tensor, labels: torch.Tensor, heights: torch.Tensor) -> torch.Tensor:
    symbol, (hand, cage, height) = labels[:, 0].long(), output[:, CLASSES:].T
    return (
        F.cross_entropy(output[:, :CLASSES], symbol, label_smoothing=0.002)
        + 1.5 * F.binary_cross_entropy_with_logits(hand, labels[:, 1], (symbol > 0).float())
        + 0.3 * F.binary_cross_entropy_with_logits(cage, labels[:, 2])
        + 1.5 * ((height / 4 + 0.5 - heights).abs() * (heights > 0)).mean()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tiles", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "weights.bin")
    parser.add_argument("--epochs", type=int, default=7)
    parser.add_argument("--share", type=float, default=1, help="of the cells that an epoch draws")
    parser.add_argument("--rate", type=float, default=5e-3)
    parser.add_argument("--start", type=Path, help="the .pt file of an earlier run, to go on from")
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    files = [np.load(path) for path in options.tiles]
    tiles, labels = (torch.from_numpy(np.concatenate([file[key] for file in files])) for key in ("tiles", "labels"))
    # Cells with nothing in the middle teach little, and are most of all cells.
    is_bare = (labels[:, 0] == 0) & (labels[:, 2] == 0) & (tiles[:, 7:25, 7:25].amax((1, 2)) < 70)
    interest = torch.where(is_bare, 0.15, 1.0)
    steps = int(interest.sum() * options.share) // BATCH
    model = network()
    if options.start:
        model.load_state_dict(torch.load(options.start))
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, options.rate, total_steps=steps * options.epochs, pct_start=0.12)
    for epoch in range(options.epochs):
        right = 0.0
        for step, batch in enumerate(torch.multinomial(interest, steps * BATCH).view(steps, BATCH)):
            inputs, heights = shaken(tiles[batch], labels[batch])
            output = model(inputs.contiguous(memory_format=torch.channels_last))
            optimizer.zero_grad()
            loss_of(output, labels[batch], heights).backward()
            optimizer.step()
            schedule.step()
            right += 0.02 * ((output[:, :CLASSES].argmax(1) == labels[batch, 0]).float().mean().item() - right)
            if step % 200 == 0 or step == steps - 1:
                print(f"epoch {epoch + 1}, step {step} of {steps}: {right:.2%} right", flush=True)
                export(model, options.out)
                torch.save(model.state_dict(), options.tiles[0].with_suffix(".pt"))


if __name__ == "__main__":
    main()
