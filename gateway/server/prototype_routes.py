"""The routes of the widespread HTTP prototype, and the way in for its memories."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.responses import Response

from brain.errors import RequestError
from brain.player import find_character
from gateway import protocol, prototype
from gateway.audio import HEARING_RATE, Samples, silence
from gateway.engines.media import NotAudio, TooLong, decode_audio, encode_mp3
from gateway.prototype import wire
from gateway.prototype.memories import read_memories
from gateway.server.http import Call, Json
from gateway.server.player_routes import turn_for
from gateway.turns import recorded
from gateway.turns.channel import as_error

_VOICE_RATE = 24_000
_NO_ANSWER_MS = 250  # Unity cannot make a clip of nothing
_FORM = "Send multipart/form-data, with the recording as the file `file`."


class _OfPlayer(protocol.Body):
    player: protocol.Name = prototype.PLAYER


class _OfNpc(_OfPlayer):
    npc_id: wire.NpcId = wire.DEFAULT_NPC


class _Typed(_OfNpc):
    text: protocol.Line


class _Spoken(_OfNpc):
    world_context: str = ""


class _Folder(_OfPlayer):
    files: dict[str, str]


async def npc(call: Call) -> Json:
    # This GET makes memories, and a page can send one as an image or a link, with no origin to check.
    if "origin" not in call.headers and call.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise RequestError("forbidden", "A page may not link to /npc. Fetch it, from an origin that --origins allows.")
    asked, brain = await call.arguments(_Typed), call.brain
    character = wire.character_for(brain.services.world, asked.npc_id)
    # No decision can be sent, but the words of a `point` stand without it.
    turn = await call.while_connected(turn_for(call, asked.player, character, asked.text, only=["point"]))
    return {"reply": turn.get("text", "")}


async def voice(call: Call) -> Response:
    if allowance := call.allowance:
        allowance.spend_message()
    fields, upload = await _form(call)
    asked = call.validated(_Spoken, fields)
    patch = wire.world_patch(asked.world_context)
    audio = await asyncio.to_thread(_decode, upload, call.settings.max_utterance_seconds)
    if allowance:
        allowance.spend_audio(len(audio) / HEARING_RATE)
    return await call.while_connected(_answer_aloud(call, asked, patch, audio))


async def _form(call: Call) -> tuple[dict[str, str], bytes]:
    """The fields that are not empty, and the file."""
    body = await call.content("max_upload_mb")
    if not call.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        raise RequestError("bad_message", _FORM)

    async def stream() -> AsyncGenerator[bytes, None]:
        yield body

    try:
        form = await MultiPartParser(call.headers, stream(), max_files=8, max_fields=32).parse()
    except MultiPartException as error:
        raise RequestError("bad_message", f"{error.message} {_FORM}") from None
    try:
        if not isinstance(file := form.get("file"), UploadFile):
            raise RequestError("bad_message", f"The form has no file called `file`. {_FORM}")
        return {name: value for name, value in form.items() if value and isinstance(value, str)}, await file.read()
    finally:
        await form.close()


def _decode(upload: bytes, longest_s: float) -> Samples:
    try:
        return decode_audio(upload, HEARING_RATE, longest_s)
    except NotAudio as error:
        raise RequestError("not_audio", f"`file` is not audio that we can read: {error}. Send a WAV file.") from None
    except TooLong:
        remedy = "Send a shorter one, or raise --max-utterance-seconds"
        raise RequestError("too_large", f"A recording may last {longest_s:g} s. {remedy}.") from None


async def _answer_aloud(call: Call, asked: _Spoken, patch: Json, audio: Samples) -> Response:
    runtime = call.runtime
    services = runtime.brain.services
    character, language = wire.character_for(services.world, asked.npc_id), services.options.language
    with services.scheduler.reserved():
        if not (words := await recorded.hear(audio, runtime.speech, services, language)):
            return await _spoken(None, wire.decision_header("", [], []))
        speaker = await runtime.speech.voices.voice(find_character(services.world, character), language)
        player = await runtime.brain.player(asked.player)
        turn = await turn_for(call, asked.player, character, words, patch, only=wire.ACTIONS)
        text, places = turn.get("text", ""), player.history.state.places_in(services.world)
        samples, failure = None, None
        try:
            samples = await recorded.speak(text, speaker, services, _VOICE_RATE) if text else None
        except Exception as error:
            failure = as_error(error).message  # the decision is on record, so the game must still get it
    return await _spoken(samples, wire.decision_header(text, turn.get("decisions", []), places, failure))


async def _spoken(samples: Samples | None, decision: str) -> Response:
    sound = silence(_NO_ANSWER_MS, _VOICE_RATE) if samples is None else samples
    headers = {"X-NPC-Decision": decision, "Access-Control-Expose-Headers": "X-NPC-Decision"}
    return Response(await asyncio.to_thread(encode_mp3, sound, _VOICE_RATE), headers=headers, media_type="audio/mpeg")


async def import_folder(call: Call) -> Json:
    asked, brain = await call.arguments(_Folder, "max_import_mb"), call.brain
    player = await brain.player(asked.player)
    entries = await asyncio.to_thread(read_memories, asked.files, brain.services.world, player.history.state.now())
    imported, characters = await player.merge(entries), Counter(entry.character for entry in entries)
    for character in characters:
        await brain.services.recall.catch_up(player.history.head, character)
    return {"imported": imported, "characters": dict(characters)}
