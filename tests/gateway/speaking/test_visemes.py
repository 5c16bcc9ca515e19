import asyncio
from itertools import pairwise
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brain.scheduler import Priority, Scheduler
from brain.world.loader import SAMPLE_WORLD, load_world
from gateway import Settings
from gateway.audio import silence
from gateway.engines.base import Phoneme, Sound, Word
from gateway.engines.piper import PiperSpeaker
from gateway.engines.rehearsal import Rehearsal
from gateway.models.store import ModelStore
from gateway.speaking.visemes import Lips, Shape
from tests.fakes import WORD_MS, ScriptedVoices


def lips_of(text, words=(), phonemes=()):
    lips = Lips(text)
    lips.add(Sound(silence(0), words, phonemes=phonemes))
    return lips


def poses(visemes):
    return [(one["viseme"], one["start_ms"]) for one in visemes]


def shapes(visemes):
    return " ".join(one["viseme"] for one in visemes)


def every_100_ms(symbols, start_ms=0):
    return [Phoneme(symbol, start_ms + 100 * n, start_ms + 100 * (n + 1)) for n, symbol in enumerate(symbols)]


def test_phonemes_become_shapes_on_the_replys_clock():
    visemes = lips_of("Cheap, Ma", phonemes=every_100_ms("tʃˈiːp, mɑ")).visemes(1000)
    assert poses(visemes) == [
        *[("CH", 1000), ("ih", 1200), ("PP", 1500), ("sil", 1600)],
        *[("PP", 1800), ("aa", 1900), ("sil", 2000)],
    ]


def test_words_are_spelt_out_over_their_time_and_only_a_real_gap_closes_the_mouth():
    visemes = lips_of("The moon, safe", [Word(3, 0, 90), Word(8, 100, 500), Word(14, 800, 1200)]).visemes(0)
    assert poses(visemes) == [
        *[("TH", 0), ("E", 30), ("PP", 100), ("ou", 200), ("nn", 400), ("sil", 500)],
        *[("SS", 800), ("aa", 900), ("FF", 1100), ("sil", 1200)],
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Мама", "PP aa PP aa"), ("café", "kk aa FF"), ("你好", "DD aa DD aa"), ("80", "DD aa DD aa")],
)
def test_any_script_moves_the_mouth(text, expected):
    assert shapes(lips_of(text, [Word(len(text), 0, 600)]).visemes(0)).startswith(expected)


def test_words_without_a_timing_go_on_at_the_pace_so_far():
    lips = lips_of("Map fan.", [Word(3, 0, 400)])
    assert not lips.is_timed
    assert poses(lips.visemes(0))[3:] == [("FF", 400), ("aa", 500), ("nn", 700), ("sil", 800)]
    lips.add(Sound(silence(0), [Word(7, 600, 1000)]))
    assert lips.is_timed
    assert poses(lips.visemes(0))[3:] == [("sil", 400), ("FF", 600), ("aa", 700), ("nn", 900), ("sil", 1000)]


def test_a_line_that_another_voice_finished_has_shapes_for_both_parts():
    lips = lips_of("Map so", [Word(3, 0, 400), Word(6, 500, 700)], every_100_ms("su", 500))
    assert shapes(lips.visemes(0)) == "PP aa PP sil SS ou sil"


@given(st.text(max_size=30), st.lists(st.builds(Word, st.integers(0, 30), st.floats(-50, 900), st.floats(-50, 900))))
def test_whatever_the_timings_visemes_are_in_order_and_end_in_silence(text, words):
    visemes = lips_of(text, words).visemes(500)
    assert visemes[0]["start_ms"] >= 500 and visemes[-1]["viseme"] == "sil"
    assert all(a["start_ms"] < b["start_ms"] and a["viseme"] != b["viseme"] for a, b in pairwise(visemes))
    assert {one["viseme"] for one in visemes} <= set(get_args(Shape))


async def test_each_chunk_carries_the_visemes_of_its_own_stretch_of_the_reply(rig):
    client = await rig.join()
    await client.send("say", text="Mind the forge, friend. It burns all day and all night.")
    await client.hear_out()
    chunks = client.all("reply.text")
    ends = [*(chunk["start_ms"] for chunk in chunks[1:]), client.all("reply.audio_done")[0]["total_ms"]]
    assert chunks[0]["visemes"][0] == {"viseme": "PP", "start_ms": 0}
    for chunk, end_ms in zip(chunks, ends, strict=True):
        assert chunk["visemes"][0]["start_ms"] == chunk["start_ms"]
        assert chunk["visemes"][-1] == {"viseme": "sil", "start_ms": end_ms}


@pytest.mark.parametrize(("timings_come", "end_ms"), [(True, 2400), (False, 2 * WORD_MS)])
async def test_a_streaming_voice_is_waited_for_only_briefly(rig, monkeypatch, timings_come, end_ms):
    begun, go_on = asyncio.Event(), asyncio.Event()

    async def speak(text, rate, job):
        yield Sound(silence(WORD_MS, rate), [Word(3, 0, WORD_MS)])
        await asyncio.sleep(0)
        begun.set()
        await go_on.wait()
        yield Sound(silence(2100, rate), [Word(7, 2000, 2400)])

    monkeypatch.setattr(rig.voices, "speak", speak)
    client = await rig.join()
    await client.send("say", text="Map fan.")
    await begun.wait()
    await client.sync()
    assert not client.all("reply.text", "voice")
    if timings_come:
        go_on.set()
    else:
        rig.now_ms += 60
    assert (await client.expect("reply.text"))["visemes"][-1] == {"viseme": "sil", "start_ms": end_ms}


async def test_a_rehearsed_line_keeps_its_phonemes():
    class Voices(ScriptedVoices):
        async def speak(self, text, rate, job):
            self.spoken.append(text)
            yield Sound(silence(200, rate), phonemes=every_100_ms("mɑ"))

    world, voices, job = load_world(SAMPLE_WORLD), Voices(), Scheduler().job(Priority.VOICE)
    rehearsal = Rehearsal(voices)
    await rehearsal.rehearse(world, "en", job)
    line, voices.spoken = voices.spoken[0], []
    (sound,) = [one async for one in (await rehearsal.voice(world.characters["smith"], "en")).speak(line, 16000, job)]
    assert voices.spoken == [] and sound.phonemes == every_100_ms("mɑ")


@pytest.mark.models
async def test_pipers_lips_close_where_its_voice_is_quiet():
    text, rate, scheduler = "Papa bought a map, father.", 16000, Scheduler()
    voice = PiperSpeaker(ModelStore(Settings().models).piper_voice("en_US-john-medium"), threads=1, gpu=False)
    (sound,) = [one async for one in voice.speak(text, rate, scheduler.job(Priority.VOICE))]
    await scheduler.drain()
    visemes = lips_of(text, sound.words, sound.phonemes).visemes(0)

    def loudness(*wanted):
        spans = [(a["start_ms"], b["start_ms"]) for a, b in pairwise(visemes) if a["viseme"] in wanted]
        return np.concatenate([sound.samples[start * rate // 1000 : end * rate // 1000] for start, end in spans]).std()

    assert "PP aa PP" in shapes(visemes) and "FF aa TH" in shapes(visemes)
    assert visemes[-1]["start_ms"] <= len(sound.samples) * 1000 / rate
    assert loudness("aa", "oh") > loudness("PP", "FF", "sil")
