"""Runs Whisper at the cost of the speech, rather than of the 30 s that it was trained on.

Cutting the window short takes away frames that every layer attends to, and Whisper mishears or loops. But that padding
is much the same after any speech. So it is encoded once, and a sample of its keys and values is kept for each layer.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brain.onnx import giving_way, open_session
from gateway.engines import whisper_graphs
from gateway.engines.whisper_weights import Floats, Weights

_STRIDE = 11  # a kept frame of padding counts in attention as this many
_MARGIN = 10  # frames of padding that are encoded with the speech
_ECHO = 25  # frames of padding that still tell of the speech before them
_MOST_DEAD = 64  # nodes that are kept, for it takes a copy to be rid of them


class Network:
    def __init__(self, weights: Weights, speech: Floats, threads: int) -> None:
        """`speech` is the spectrogram of any two seconds of a voice: padding that follows silence is unlike it."""
        self._window, width = weights.shape("encoder/position_encodings/encodings")
        self._encoder = _open(whisper_graphs.encoder(weights), threads)
        self._decoder = _open(whisper_graphs.decoder(weights), threads)
        nothing = np.zeros((width // whisper_graphs.HEAD, 0, whisper_graphs.HEAD), np.float32)
        self._past = [nothing.mT, nothing] * len(weights.layers("encoder"))
        self._kept = np.arange(speech.shape[1] // 2 + _ECHO, self._window, _STRIDE)
        sound, past = self._run(speech, self._window, np.zeros(self._window, np.float32))
        self._sound, self._past = _take(sound, self._kept), _take(past, self._kept)

    def encode(self, mel: Floats) -> Callable[[], "Decoding"]:
        """Gives what begins a decoding of the sound."""
        frames = min(mel.shape[1] // 2 + _MARGIN, self._window)
        padding = np.where(self._kept >= frames, np.log(_STRIDE), -np.inf)
        weight = np.concatenate([padding, np.zeros(frames)]).astype(np.float32)
        sound, _ = self._run(mel, frames, weight)
        joined = [np.concatenate(pair, _frames_axis(n)) for n, pair in enumerate(zip(self._sound, sound, strict=True))]
        return partial(Decoding, self._decoder, joined, weight)

    def _run(self, mel: Floats, frames: int, weight: Floats) -> tuple[list[Floats], list[Floats]]:
        inputs = {"mel": np.pad(mel, ((0, 0), (0, 2 * frames - mel.shape[1])))[None], "positions": np.arange(frames)}
        with giving_way() as options:
            outputs = self._encoder.run(None, {"weight": weight, **inputs, **_named("past", self._past)}, options)
        return outputs[: -len(self._past)], outputs[-len(self._past) :]


class Decoding:
    """The tokens tried on one sound. They form a tree, so that a beam's hypotheses share their past and one pass."""

    def __init__(self, decoder: Any, sound: Sequence[Floats], weight: Floats) -> None:
        self._decoder = decoder
        self._sound = {"weight": weight} | _named("sound", sound)
        self._past = _take(sound, np.arange(0))
        self._held = np.arange(0)  # the nodes that the past holds
        self._paths: list[list[int]] = []

    def __len__(self) -> int:
        return len(self._paths)

    def grow(self, tokens: Sequence[int], parents: Sequence[int], wanted: Sequence[int]) -> Floats:
        """Add nodes, numbered on from `len(self)`; a root's parent is -1. Returns the logits after those `wanted`.

        A branch that does not grow is over.
        """
        first = len(self)
        for parent in parents:
            self._paths.append([*(self._paths[parent] if parent >= 0 else ()), len(self)])
        paths = self._paths[first:]
        needed = np.flatnonzero(np.isin(self._held, np.concatenate(paths)))
        if len(self._held) - len(needed) > _MOST_DEAD:
            self._held, self._past = self._held[needed], _take(self._past, needed)
        self._held = np.append(self._held, np.arange(first, len(self)))
        mask = np.full((len(paths), len(self._held)), -np.inf, np.float32)
        for row, path in zip(mask, paths, strict=True):
            row[np.searchsorted(self._held, path)] = 0
        positions = [len(path) - 1 for path in paths]
        numbers = {"tokens": tokens, "positions": positions, "rows": wanted}
        inputs = {name: np.array(values, np.int64) for name, values in numbers.items()}
        past = _named("past", self._past)
        with giving_way() as options:
            logits, *self._past = self._decoder.run(None, {"mask": mask, **inputs, **past, **self._sound}, options)
        return np.asarray(logits)


def _open(graph: bytes, threads: int) -> Any:
    session = open_session(graph, threads)
    session.disable_fallback()
    session._model_bytes = None  # a second copy of the weights, which is kept only to fall back on
    return session


def _frames_axis(n: int) -> int:
    """Keys and values alternate, and keys are transposed."""
    return 1 if n % 2 else 2


def _take(layers: Sequence[Floats], frames: NDArray[np.int_]) -> list[Floats]:
    return [one.take(frames, _frames_axis(n)) for n, one in enumerate(layers)]


def _named(kind: str, layers: Sequence[Floats]) -> dict[str, Floats]:
    return {f"{kind}{n}": one for n, one in enumerate(layers)}
