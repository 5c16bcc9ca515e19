"""The player's speech: clips from a folder, or lines spoken by a voice that no character uses."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from faster_whisper.vad import VadOptions, get_speech_timestamps

from benchmarks.lines import CONVERSATION
from brain.scheduler import Priority, Scheduler
from gateway import Settings
from gateway.audio import HEARING_RATE, Samples, silence
from gateway.engines.media import read_audio
from gateway.engines.piper import PiperSpeaker
from gateway.models.store import ModelStore

_PLAYER_VOICE = "en_US-ljspeech-medium"
_AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")


@dataclass(frozen=True)
class Clip:
    name: str
    audio: Samples
    speech_ends: int
    """The sample after the last one of speech."""
    speech_begins: int = 0

    @property
    def seconds_of_lead(self) -> float:
        return self.speech_begins / HEARING_RATE

    def opening(self) -> "Clip":
        """Half a second either side of where speech begins."""
        half = HEARING_RATE // 2
        audio = self.audio[max(0, self.speech_begins - half) : self.speech_begins + half]
        return Clip(self.name, audio, len(audio), min(half, self.speech_begins))


def clips_in(folder: Path) -> list[Clip]:
    """Recordings have room noise, so Silero, over the whole clip and unpadded, finds where speech ends."""
    clips = []
    for file in sorted(file for file in folder.rglob("*") if file.suffix.lower() in _AUDIO_SUFFIXES):
        audio = read_audio(file, HEARING_RATE)
        spans = get_speech_timestamps(audio, VadOptions(speech_pad_ms=0, min_silence_duration_ms=100))
        ends, begins = (spans[-1]["end"], spans[0]["start"]) if spans else (len(audio), 0)
        clips.append(Clip(file.relative_to(folder).as_posix(), audio, ends, begins))
    return clips


async def players_lines(recordings: Path | None) -> list[Clip]:
    """Recordings in a fixed, mixed order, or else a made conversation."""
    if recordings is None:
        return await spoken(CONVERSATION)
    clips = clips_in(recordings)
    random.Random(0).shuffle(clips)
    return clips


async def spoken(lines: Sequence[str]) -> list[Clip]:
    file = await asyncio.to_thread(ModelStore(Settings().models).piper_voice, _PLAYER_VOICE)
    onnxruntime.set_seed(0)  # Piper draws noise, and every run should hear the same lines
    voice, scheduler = PiperSpeaker(file, threads=2, gpu=False), Scheduler()
    clips = []
    for line in lines:
        sounds = [sound.samples async for sound in voice.speak(line, HEARING_RATE, scheduler.job(Priority.VOICE))]
        audio = np.concatenate([silence(200), *sounds]) * np.float32(0.5)
        loud = np.flatnonzero(np.abs(audio) > 0.01)
        clips.append(Clip(line, audio, int(loud[-1]) + 1, int(loud[0])))
    await scheduler.drain()
    return clips
