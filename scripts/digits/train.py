#!/usr/bin/env python3
"""Trains the classifier of src/scan/classifier.rs, and writes assets/scan/digits.bin.

It runs on Debian, with the packages of scripts/requirements.txt, and takes about ten minutes.
"""

import random
from pathlib import Path

import jax
import numpy as np
import optax
from jax import Array
from numpy.typing import NDArray

from cells import Pixels, any_cell
from glyphs import Family, any_face, load_families

TARGET = Path(__file__).resolve().parents[2] / "assets/scan/digits.bin"

SEED = 1
CELLS = 200_000
CELLS_FOR_TESTING = 5_000
BATCH = 128
EPOCHS = 6

# Each layer's kernel, stride, padding and outputs. The last two are dense layers in effect.
# The scanner has the same table.
LAYERS = [(5, 2, 2, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 32), (4, 1, 0, 64), (1, 1, 0, 10)]

# The weights and the biases of each layer.
Network = list[tuple[Array, Array]]
Labels = NDArray[np.int32]


def draw_cells(families: list[Family], count: int) -> tuple[Pixels, Labels]:
    cells, labels = zip(*(any_cell(any_face(families)) for _ in range(count)), strict=True)

    return np.stack(cells)[..., None], np.array(labels, dtype=np.int32)


def untrained() -> Network:
    network = []
    inputs = 1

    for kernel, _, _, outputs in LAYERS:
        spread = np.sqrt(2 / (kernel * kernel * inputs))
        weights = np.random.normal(0, spread, (kernel, kernel, inputs, outputs))

        network.append((jax.numpy.asarray(weights), jax.numpy.zeros(outputs)))
        inputs = outputs

    return network


def scores(network: Network, cells: Pixels) -> Array:
    values = jax.numpy.asarray(cells)

    for (weights, biases), (_, stride, padding, _) in zip(network, LAYERS, strict=True):
        values = biases + jax.lax.conv_general_dilated(
            jax.nn.relu(values),
            weights,
            window_strides=(stride, stride),
            padding=[(padding, padding)] * 2,
            dimension_numbers=("NHWC", "HWIO", "NHWC"),
        )

    return values[:, 0, 0]


def loss(network: Network, cells: Pixels, labels: Labels) -> Array:
    losses: Array = optax.softmax_cross_entropy_with_integer_labels(scores(network, cells), labels)

    return losses.mean()


def train(cells: Pixels, labels: Labels) -> Network:
    batches = len(cells) // BATCH
    optimiser = optax.adamw(optax.cosine_onecycle_schedule(EPOCHS * batches, 3e-3), weight_decay=0.02)

    @jax.jit
    def step(network: Network, state: optax.OptState, cells: Pixels, labels: Labels) -> tuple[Network, optax.OptState]:
        changes, state = optimiser.update(jax.grad(loss)(network, cells, labels), state, network)

        return optax.apply_updates(network, changes), state

    network = untrained()
    state = optimiser.init(network)

    for _ in range(EPOCHS):
        for batch in np.random.permutation(batches * BATCH).reshape(batches, BATCH):
            network, state = step(network, state, cells[batch], labels[batch])

    return network


def as_bytes(network: Network) -> bytes:
    """For each layer: a scale, the biases, and the weights as signed bytes that the scale multiplies."""
    parts = []

    for weights, biases in network:
        scale = float(np.abs(weights).max()) / 127

        parts.append(np.array([scale, *biases], dtype="<f4").tobytes())
        parts.append(np.round(np.asarray(weights) / scale).astype(np.int8).tobytes())

    return b"".join(parts)


def main() -> None:
    random.seed(SEED)
    np.random.seed(SEED)
    families = load_families()

    network = train(*draw_cells(families, CELLS))
    TARGET.write_bytes(as_bytes(network))

    cells, labels = draw_cells(families, CELLS_FOR_TESTING)
    share = (scores(network, cells).argmax(axis=1) == labels).mean()
    print(f"{share:.2%} of fresh cells are read right")


if __name__ == "__main__":
    main()
