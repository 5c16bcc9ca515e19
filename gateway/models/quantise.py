"""Weights to four bits, in the layout of ONNX Runtime's `MatMulNBits`, with the least error in the layer's output.

Large blocks are fast and coarse. Three things pay for that, all from a sample of the layer's inputs: loud channels are
given finer steps, each block's range is searched, and the mean error becomes a bias.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gateway.models.weights import Arrays, Floats

_BLOCKS = (128, 64, 32)
_TOP = 15
_BALANCE = 0.5
_RANGES = (1.0, 0.95, 0.9, 0.85, 0.8)  # shares of the span from a block's least weight to its greatest
_WEIGHTS_AT_ONCE = 1 << 17  # these stay in the processor's cache for the whole search


def balance(inputs: Floats) -> Floats:
    """For each channel, a factor to move from the inputs into the weights, as in AWQ (arXiv 2306.00978).

    It also evens out the inputs, which the kernels round to eight bits.
    """
    loudness = np.abs(inputs).mean(axis=0)
    typical = np.median(loudness)
    factors: Floats = (np.maximum(loudness, 0.05 * typical) / typical) ** _BALANCE
    return factors


def quantise(weights: Floats, inputs: Floats) -> Arrays:
    """`weights` has a row for each output, and `inputs` one for each token of the sample."""
    rows, width = weights.shape
    block = next(size for size in _BLOCKS if width % size == 0)
    mean, variance = inputs.mean(axis=0), inputs.var(axis=0)
    # The sample is small, so no channel is taken to be silent.
    importance = (variance + 0.1 * np.median(variance) + 1e-12).reshape(-1, block)
    step = max(1, _WEIGHTS_AT_ONCE // width)
    slices = (weights[at : at + step].reshape(-1, *importance.shape) for at in range(0, rows, step))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        found = list(pool.map(partial(_search, importance=importance, mean=mean), slices))
    levels, scales, zeros, bias = (np.concatenate(arrays) for arrays in zip(*found, strict=True))
    return {"weights": levels, "scales": scales, "zeros": _packed(zeros), "bias": bias}


def _search(blocks: Floats, importance: Floats, mean: Floats) -> tuple[NDArray[Any], ...]:
    low, high = np.minimum(blocks.min(axis=2), 0), np.maximum(blocks.max(axis=2), 0)
    span = np.maximum(high - low, 1e-12)
    weighted, levels = blocks * importance, np.empty_like(blocks)

    def round_to(step: Floats, zero: Floats) -> None:
        np.multiply(blocks, (1 / step)[..., None], out=levels)
        np.rint(levels, out=levels)
        np.maximum(levels, -zero[..., None], out=levels)
        np.minimum(levels, _TOP - zero[..., None], out=levels)

    tried = []
    for share in _RANGES:
        step = span * (share / _TOP)
        zero = np.clip(np.rint(_TOP / 2 - (low + high) / (2 * step)), 0, _TOP)
        round_to(step, zero)
        # Given these levels, least squares gives the best scale and how much of the block it explains.
        agreement = np.vecdot(levels, weighted)
        scale = agreement / np.maximum(np.vecdot(np.square(levels, out=levels), importance), 1e-30)
        tried.append((agreement * scale, step, zero, scale))
    explained, *choices = map(np.stack, zip(*tried, strict=True))
    step, zero, scale = (np.take_along_axis(one, explained.argmax(axis=0)[None], 0)[0] for one in choices)
    round_to(step, zero)
    bias = np.vecdot((blocks - levels * scale[..., None]).reshape(len(blocks), -1), mean)
    return _packed(levels + zero[..., None]), scale, zero, bias


def _packed(levels: Floats) -> NDArray[np.uint8]:
    """Two to a byte along the last axis, the first in the low bits."""
    small = levels.astype(np.uint8)
    if small.shape[-1] % 2:
        small = np.concatenate([small, np.zeros_like(small[..., :1])], axis=-1)
    packed: NDArray[np.uint8] = small[..., 0::2] | (small[..., 1::2] << np.uint8(4))
    return packed
