"""Real small models, in a real gateway process."""

from contextlib import asynccontextmanager

import numpy as np
import pytest
from websockets.asyncio.client import connect

from benchmarks.speech import spoken
from gateway.audio import to_pcm
from tests.rig import Client


class Microphone(Client):
    async def play(self, audio):
        """Audio, then a quiet room, far faster than real time."""
        room = np.random.default_rng(0).normal(0, 0.0003, 32000).astype(np.float32)
        await self.socket.send(to_pcm(np.concatenate([room[:8000], audio, room])))

    async def say(self, line):
        await self.play((await spoken([line]))[0].audio)

    @property
    def transcript(self):
        return [message["text"] for message in self.all("transcript") if message["final"]][-1]

    @property
    def loudness(self):
        return np.abs(np.frombuffer(b"".join(frame["pcm"] for frame in self.all("voice")), "<i2")).max() / 32768


@pytest.fixture
def join():
    @asynccontextmanager
    async def join(gateway, player="Ash", **hello):
        async with connect(f"ws{gateway.url[4:]}/v1/ws", proxy=None, max_queue=None) as socket:
            client = Microphone(socket)
            client.patience_s = 180
            await client.send("hello", player=player, **hello)
            await client.expect("ready")
            yield client

    return join
