"""A Pipecat voice bot, run in an environment of its own. It speaks just enough of our protocol for the stopwatch."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.websocket.server import SingleClientWebsocketServerParams, SingleClientWebsocketServerTransport
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

_TUNED_SILENCE_S = 0.28  # after the detector's own 0.2, which makes the gateway's shortest wait
_NO_STAGE_DIRECTIONS = {"extra_body": {"logit_bias": [[space + mark, False] for mark in "*([" for space in ("", " ")]}}


class _Pcm(FrameSerializer):
    reply = 1

    async def serialize(self, frame: Any) -> bytes | None:
        is_voice = isinstance(frame, frames.OutputAudioRawFrame)
        return self.reply.to_bytes(4, "little") + frame.audio if is_voice else None

    async def deserialize(self, data: str | bytes) -> Any:
        return frames.InputAudioRawFrame(data, 16000, 1) if isinstance(data, bytes) else None


class _Reporter(FrameProcessor):
    """Stands after the output, where frames arrive as they are played."""

    def __init__(self, pcm: _Pcm) -> None:
        super().__init__()
        self.socket: Any = None
        self._pcm = pcm
        self._said: list[str] = []

    async def process_frame(self, frame: Any, direction: Any) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.UserStartedSpeakingFrame):
            self._said = []
            self._pcm.reply += 1
            await self.socket.send(json.dumps({"type": "speech.started", "turn": 1}))
        elif isinstance(frame, frames.TTSTextFrame):
            self._said.append(frame.text)
        # A draft that further speech cut off ends too, with nothing said, and the turn goes on.
        elif isinstance(frame, frames.LLMFullResponseEndFrame) and self._said:
            await self.socket.send(json.dumps({"type": "reply.ended", "turn": 1, "text": " ".join(self._said)}))
        await self.push_frame(frame, direction)


async def main(config: dict[str, Any]) -> None:
    tuned, voice, pcm = config["tuned"], Path(config["voice"]), _Pcm()
    params = SingleClientWebsocketServerParams(audio_in_enabled=True, audio_out_enabled=True, serializer=pcm)
    transport, reporter = SingleClientWebsocketServerTransport(params, "127.0.0.1", config["port"]), _Reporter(pcm)
    quick = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=_TUNED_SILENCE_S)])
    user, assistant = LLMContextAggregatorPair(
        LLMContext(),
        user_params=LLMUserAggregatorParams(
            vad_analyzer=SileroVADAnalyzer(), user_turn_strategies=quick if tuned else None
        ),
    )
    hearing = WhisperSTTService(
        compute_type="int8" if tuned else "default", settings=WhisperSTTService.Settings(model=config["whisper"])
    )
    # Without the gateway's limit on length, a small model's ramble would fill the context within a few turns.
    sampling = OpenAILLMService.Settings(
        model="local",
        system_instruction=config["persona"],
        temperature=config["temperature"],
        max_tokens=config["tokens"],
        extra=_NO_STAGE_DIRECTIONS if tuned else {},
    )
    thinking = OpenAILLMService(api_key=config["key"], base_url=config["llm"], settings=sampling)
    speaking = PiperTTSService(download_dir=voice.parent, settings=PiperTTSService.Settings(voice=voice.stem))

    async def greet(_: Any, socket: Any) -> None:
        reporter.socket = socket
        await socket.send(json.dumps({"type": "ready"}))

    transport.add_event_handler("on_client_connected", greet)
    pipeline = Pipeline([transport.input(), hearing, user, thinking, speaking, transport.output(), reporter, assistant])
    rates = PipelineParams(audio_in_sample_rate=16000, audio_out_sample_rate=24000)
    runner = WorkerRunner()
    await runner.add_workers(PipelineWorker(pipeline, params=rates, idle_timeout_secs=None))
    await runner.run()


if __name__ == "__main__":
    asyncio.run(main(json.load(sys.stdin)))
