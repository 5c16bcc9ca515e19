"""Where the terminal client's voice goes: to a file, to the sound card, or nowhere."""

import sys
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from brain.errors import SetupError

Sink = Callable[[bytes], object]


@contextmanager
def wav_file(path: Path, rate: int) -> Iterator[Sink]:
    try:
        file = path.open("wb")
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}. Give --save another path.") from error
    with file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        yield wav.writeframes


@contextmanager
def sound_card(rate: int) -> Iterator[Sink | None]:
    """Its sink blocks while the card's buffer is full. None if there is no card."""
    try:
        import sounddevice

        stream = sounddevice.RawOutputStream(rate, channels=1, dtype="int16")
    except Exception as error:  # no PortAudio, or no device
        print(f"No sound ({error}). On Linux install libportaudio2, or use --save reply.wav.", file=sys.stderr)
        yield None
        return
    with stream:
        yield stream.write
