import asyncio
import io

import av
import numpy as np
import orjson
import pytest
from aiohttp import web

from brain.scheduler import Priority, Scheduler
from gateway.engines.edge import EdgeVoice
from gateway.speaking.visemes import Lips
from tests.fakes import ScriptedVoices
from tests.servers import serving

RATE = 24_000
TEXT = "Salt & iron, friend."
WORDS = [("Salt", 200), ("&amp;", 500), ("iron", 800), ("friend", 1700)]


def mp3():
    """200 ms of silence, then two seconds of a tone."""
    samples = np.concatenate([np.zeros(RATE // 5), np.sin(np.arange(2 * RATE) / 10) / 2]).astype(np.float32)
    frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
    frame.sample_rate = RATE
    codec = av.CodecContext.create("libmp3lame", "w")
    codec.sample_rate, codec.layout, codec.format, codec.bit_rate = RATE, "mono", "fltp", 48_000
    encoded = io.BytesIO()
    for packet in [*codec.encode(frame), *codec.encode(None)]:
        encoded.write(bytes(packet))
    return encoded.getvalue()


class EdgeService:
    """Sends the words and the first half of the audio, then waits for `go_on`."""

    def __init__(self):
        self.go_on, self.trouble, self.requests = asyncio.Event(), None, []

    async def handle(self, request):
        if self.trouble == "refuses":
            return web.Response(status=500)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.requests += [await socket.receive_str(), await socket.receive_str()]
        if self.trouble == "hangs":
            await asyncio.Future()
        await socket.send_str("Path:turn.start\r\n\r\n{}")
        for word, ms in WORDS:
            data = {"Offset": ms * 10_000, "Duration": 2_500_000, "text": {"Text": word}}
            metadata = orjson.dumps({"Metadata": [{"Type": "WordBoundary", "Data": data}]}).decode()
            await socket.send_str(f"Path:audio.metadata\r\n\r\n{metadata}")
        audio, header = mp3(), b"X-RequestId:1\r\nContent-Type:audio/mpeg\r\nPath:audio\r\n"
        for start in range(0, len(audio), 500):
            if start == 8000:
                await self.go_on.wait()
                if self.trouble == "breaks":
                    await socket.send_bytes(b"x")
                    return socket
            await socket.send_bytes(len(header).to_bytes(2, "big") + header + audio[start : start + 500])
        await socket.send_str("Path:turn.end\r\n\r\n{}")
        await socket.receive()
        return socket


@pytest.fixture
async def service(monkeypatch):
    service = EdgeService()
    async with serving(service.handle) as address:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("edge_tts.communicate.WSS_URL", f"ws://{address}/edge?test=1")
        yield service


def speak(voice):
    return voice.speak(TEXT, RATE, Scheduler().job(Priority.VOICE))


async def test_audio_is_decoded_as_it_streams_with_its_word_timings(service):
    stream = speak(EdgeVoice("en-GB-RyanNeural", ScriptedVoices(), timeout_s=20))
    sounds = [await anext(stream)]
    assert abs(sounds[0].samples[0]) > 0.01
    service.go_on.set()
    sounds += [sound async for sound in stream]

    assert sum(len(sound.samples) for sound in sounds) == pytest.approx(2 * RATE, rel=0.05)
    words = [word for sound in sounds for word in sound.words]
    assert [TEXT[: word.end] for word in words] == ["Salt", "Salt &", "Salt & iron", "Salt & iron, friend"]
    assert [word.start_ms for word in words] == pytest.approx([0, 300, 600, 1500], abs=60)
    assert "Salt &amp; iron" in service.requests[1] and "RyanNeural" in service.requests[1]
    assert not any(sound.warning for sound in sounds)


async def test_the_mouth_is_timed_from_the_first_sound_when_the_words_come_ahead_of_the_audio(service):
    stream, lips = speak(EdgeVoice("en-GB-RyanNeural", ScriptedVoices(), timeout_s=20)), Lips(TEXT)
    lips.add(await anext(stream))
    service.go_on.set()
    assert [sound async for sound in stream]

    assert lips.is_timed
    starts = {one["viseme"]: one["start_ms"] for one in lips.visemes(0)}
    assert [starts["SS"], starts["FF"], starts["sil"]] == pytest.approx([0, 1500, 1750], abs=60)


@pytest.mark.parametrize(("trouble", "rest"), [("refuses", TEXT), ("hangs", TEXT), ("breaks", ", friend.")])
async def test_when_edge_fails_the_line_comes_in_the_offline_voice_with_one_warning(service, trouble, rest):
    service.trouble, offline = trouble, ScriptedVoices()
    service.go_on.set()
    voice = EdgeVoice("en-GB-RyanNeural", offline, timeout_s=0.2 if trouble == "hangs" else 20)
    sounds = [sound for _ in range(2) async for sound in speak(voice)]

    assert offline.spoken == [rest, TEXT]
    (warning,) = [sound.warning for sound in sounds if sound.warning]
    assert "--tts piper" in warning
