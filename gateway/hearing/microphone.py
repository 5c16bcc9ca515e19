"""Cuts a client's PCM, at any rate and in pieces of any length, into the frames that hearing works on."""

import numpy as np

from gateway.audio import HEARING_RATE, Resampler, Samples, from_pcm
from gateway.engines.base import FRAME_SAMPLES

_DEAD_AFTER_S = 5


class Microphone:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._resampler = Resampler(rate, HEARING_RATE)
        self._pcm = b""
        self._rest = np.zeros(0, np.float32)  # resampled
        self._zeros: int | None = 0  # None once there has been sound, or the warning

    def feed(self, pcm: bytes) -> list[Samples]:
        if self._zeros is not None:
            self._zeros = None if pcm.strip(b"\0") else self._zeros + len(pcm) // 2
        self._pcm += pcm
        # Every open microphone pays for this all the time, and at the hearing rate NumPy is needed once a frame.
        if self._rate == HEARING_RATE:
            audio = self._take(FRAME_SAMPLES) if len(self._pcm) >= 2 * FRAME_SAMPLES else self._rest
        else:
            audio = np.concatenate([self._rest, self._resampler.feed(self._take(1))])
            self._rest = audio[len(audio) // FRAME_SAMPLES * FRAME_SAMPLES :]
        return [audio[end - FRAME_SAMPLES : end] for end in range(FRAME_SAMPLES, len(audio) + 1, FRAME_SAMPLES)]

    def flush(self) -> list[Samples]:
        """What is still held back, filled up with silence, for the talk key was released."""
        audio = np.concatenate([self._rest, self._resampler.feed(self._take(1), last=True)])
        self._resampler, self._rest, self._pcm = Resampler(self._rate, HEARING_RATE), audio[:0], b""
        return list(np.pad(audio, (0, -len(audio) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES))

    def just_proved_dead(self) -> bool:
        """True once, when a microphone that has never given sound has sent five seconds of exact zeros."""
        dead = self._zeros is not None and self._zeros >= _DEAD_AFTER_S * self._rate
        if dead:
            self._zeros = None
        return dead

    def _take(self, multiple: int) -> Samples:
        whole = len(self._pcm) // (2 * multiple) * 2 * multiple
        samples, self._pcm = from_pcm(self._pcm[:whole]), self._pcm[whole:]
        return samples
