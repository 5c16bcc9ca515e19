"""Audio files and compressed audio, through FFmpeg's libraries."""

import io
import math
import struct
from contextlib import suppress
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from brain.errors import SetupError
from gateway.audio import Samples

# No playlists, which would have FFmpeg open the files and addresses that they name.
_FORMATS = "wav,w64,aiff,flac,ogg,mp3,mov,matroska"
_RAW_FORMATS = {
    (1, 1): "u8", (1, 2): "s16be", (1, 3): "s24be", (1, 4): "s32be",
    (3, 4): "f32be", (3, 8): "f64be", (6, 1): "alaw", (7, 1): "mulaw",
}  # fmt: skip
"""By a WAV's format tag and bytes per sample."""
_EXTENSIBLE = 0xFFFE
_MP3_BITS_PER_S = 64_000


class NotAudio(Exception):
    """The message gives the cause."""


class TooLong(Exception):
    pass


def read_audio(path: Path, rate: int) -> Samples:
    """An audio file, as mono at `rate`."""
    try:
        return decode_audio(path.read_bytes(), rate)
    except (OSError, NotAudio) as error:
        cause = getattr(error, "strerror", error)
        raise SetupError(f"Cannot read {path} as audio: {cause}. Give a WAV, FLAC, Ogg or MP3 file.") from error


def decode_audio(content: bytes, rate: int, most_s: float = math.inf) -> Samples:
    """A file's bytes as mono at `rate`. Blocks. Raises `NotAudio`, or `TooLong` without decoding the rest."""
    # Mixed to floats, the channels of a loud recording would add up to more than 1.
    resampler = av.AudioResampler("s32", "mono", rate)
    frames: list[av.AudioFrame] = []
    length_s = 0.0
    try:
        with _open(content) as container:
            if not container.streams.audio:
                raise NotAudio("it has no sound")
            for frame in container.decode(audio=0):
                length_s += frame.samples / frame.sample_rate
                if length_s > most_s + 1 / rate:
                    raise TooLong
                frames += resampler.resample(frame)
            frames += resampler.resample(None)
    except (av.FFmpegError, ValueError, struct.error) as error:
        raise NotAudio("it is damaged, or of another kind" if content else "it is empty") from error
    return _joined(frames) / np.float32(2**31)


def encode_mp3(samples: Samples, rate: int) -> bytes:
    """Blocks. The bit rate is constant, so that a player can tell the length from the size."""
    file = io.BytesIO()
    with av.open(file, "w", "mp3", container_options={"id3v2_version": "0"}) as container:
        stream = container.add_stream("mp3", rate, layout="mono", bit_rate=_MP3_BITS_PER_S)
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples, np.float32)[None], "fltp", "mono")
        frame.sample_rate, frame.pts = rate, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def _open(content: bytes) -> InputContainer:
    if content.startswith(b"RIFX"):
        return _open_big_endian(content)
    return av.open(io.BytesIO(content), "r", container_options={"format_whitelist": _FORMATS}, metadata_errors="ignore")


def _open_big_endian(content: bytes) -> InputContainer:
    """FFmpeg refuses some big-endian WAVs and reads the others as little-endian, so it gets their bare samples."""
    layout, at = b"", 12
    while (chunk := struct.unpack_from(">4sI", content, at))[0] != b"data":
        name, size = chunk
        layout = content[at + 8 : at + 8 + size] if name == b"fmt " else layout
        at += 8 + size + size % 2
    tag, channels, rate, _, _, bits = struct.unpack_from(">HHIIHH", layout)
    if tag == _EXTENSIBLE:
        (tag,) = struct.unpack_from(">I", layout, 24)
    if (raw := _RAW_FORMATS.get((tag, math.ceil(bits / 8)))) is None:
        raise NotAudio(f"it is a big-endian WAV of the unknown format {tag}, at {bits} bits")
    samples = io.BytesIO(content[at + 8 : at + 8 + chunk[1]])
    return av.open(samples, "r", raw, container_options={"sample_rate": str(rate), "ch_layout": f"{channels}C"})


class Mp3Decoder:
    """Decodes an MP3 stream as its bytes arrive, however they are cut."""

    def __init__(self, rate: int) -> None:
        self._codec = av.CodecContext.create("mp3", "r")
        self._resampler = av.AudioResampler("flt", "mono", rate)

    def feed(self, data: bytes | None) -> Samples:
        """None ends the stream."""
        frames: list[av.AudioFrame | None] = []
        for packet in self._codec.parse(data):
            with suppress(av.InvalidDataError):  # a tag, or a damaged frame
                frames += self._codec.decode(packet)
        if data is None:
            frames.append(None)
        return _joined([out for frame in frames for out in self._resampler.resample(frame)])


def _joined(frames: list[av.AudioFrame]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *(frame.to_ndarray()[0] for frame in frames)], dtype=np.float32)
