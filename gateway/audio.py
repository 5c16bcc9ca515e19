"""Audio as it is held inside the gateway: mono floats within ±1."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000

_STEP = np.float32(1 / 32768)


def from_pcm(pcm: bytes) -> Samples:
    return np.asarray(np.frombuffer(pcm, "<i2") * _STEP, np.float32)


def to_pcm(samples: Samples) -> bytes:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype("<i2").tobytes()


def silence(ms: float, rate: int = HEARING_RATE) -> Samples:
    return np.zeros(round(ms * rate / 1000), np.float32)


class Resampler:
    """Converts a stream, piece by piece, with no seams."""

    def __init__(self, from_rate: int, to_rate: int) -> None:
        # The higher qualities hold back tens of milliseconds, for precision far beyond 16 bits of speech.
        self._stream = None if from_rate == to_rate else soxr.ResampleStream(from_rate, to_rate, 1, quality="LQ")

    def feed(self, samples: Samples, *, last: bool = False) -> Samples:
        return samples if self._stream is None else np.asarray(self._stream.resample_chunk(samples, last))


def resample(samples: Samples, from_rate: int, to_rate: int) -> Samples:
    return samples if from_rate == to_rate else np.asarray(soxr.resample(samples, from_rate, to_rate))
