"""Compressed audio, through FFmpeg's libraries."""

from pathlib import Path

import av
import numpy as np

from brain.errors import SetupError
from gateway.audio import Samples


def read_audio(path: Path, rate: int) -> Samples:
    """Any audio file, as mono at `rate`."""
    resampler = av.AudioResampler("flt", "mono", rate)
    try:
        with path.open("rb") as file, av.open(file, "r") as container:
            frames = [out for frame in [*container.decode(audio=0), None] for out in resampler.resample(frame)]
    except (OSError, av.FFmpegError, IndexError) as error:
        cause = getattr(error, "strerror", None) or "it has no sound"
        raise SetupError(f"Cannot read {path} as audio: {cause}. Give a WAV, FLAC, Ogg or MP3 file.") from error
    return _joined(frames)


class Mp3Decoder:
    """Decodes an MP3 stream as its bytes arrive, however they are cut."""

    def __init__(self, rate: int) -> None:
        self._codec = av.CodecContext.create("mp3", "r")
        self._resampler = av.AudioResampler("flt", "mono", rate)

    def feed(self, data: bytes | None) -> Samples:
        """None ends the stream."""
        frames: list[av.AudioFrame | None] = []
        for packet in self._codec.parse(data):
            try:
                frames += self._codec.decode(packet)
            except av.InvalidDataError:
                continue  # a tag, or a damaged frame
        if data is None:
            frames.append(None)
        return _joined([out for frame in frames for out in self._resampler.resample(frame)])


def _joined(frames: list[av.AudioFrame]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *(frame.to_ndarray()[0] for frame in frames)], dtype=np.float32)
