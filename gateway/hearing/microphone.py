"""Cuts a client's PCM, at any rate and in pieces of any length, into the frames that hearing works on."""

import numpy as np

from gateway.audio import HEARING_RATE, Resampler, Samples, from_pcm
from gateway.engines.base import FRAME_SAMPLES

_DEAD_AFTER_S = 5


class Microphone:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._resampler = Resampler(rate, HEARING_RATE)
        self._odd_byte = b""
        self._rest = np.zeros(0, np.float32)
        self._zeros: int | None = 0  # None once there has been sound, or the warning

    def feed(self, pcm: bytes) -> list[Samples]:
        pcm = self._odd_byte + pcm
        whole = len(pcm) // 2 * 2
        samples, self._odd_byte = from_pcm(pcm[:whole]), pcm[whole:]
        if self._zeros is not None:
            self._zeros = None if samples.any() else self._zeros + len(samples)
        audio = np.concatenate([self._rest, self._resampler.feed(samples)])
        whole = len(audio) // FRAME_SAMPLES * FRAME_SAMPLES
        self._rest = audio[whole:]
        return list(audio[:whole].reshape(-1, FRAME_SAMPLES))

    def flush(self) -> list[Samples]:
        """What is still held back, filled up with silence, for the talk key was released."""
        audio = np.concatenate([self._rest, self._resampler.feed(self._rest[:0], last=True)])
        self._resampler, self._rest, self._odd_byte = Resampler(self._rate, HEARING_RATE), audio[:0], b""
        return list(np.pad(audio, (0, -len(audio) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES))

    def just_proved_dead(self) -> bool:
        """True once, when a microphone that has never given sound has sent five seconds of exact zeros."""
        dead = self._zeros is not None and self._zeros >= _DEAD_AFTER_S * self._rate
        if dead:
            self._zeros = None
        return dead
