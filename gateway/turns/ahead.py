"""Work on a turn while the player still speaks. None of it reaches the client or the journal."""

from contextlib import aclosing, suppress

from brain.actions.act import Decision, Result
from brain.errors import EngineError, RequestError, SetupError
from brain.mind import Mind
from brain.scheduler import Job, Priority
from brain.turn.driver import Response
from brain.turn.values import Stimulus
from gateway.hearing.words import stable_words
from gateway.speaking.chunker import Chunker
from gateway.turns.channel import Channel


async def work_ahead(channel: Channel, character: str, words_so_far: str) -> None:
    """Read the prompt. Then, as far as there is time, write the reply's first chunk and voice it.

    The model checks that opening as it reads the last words, and the voice keeps the audio of short chunks.
    """
    with suppress(RequestError, EngineError, SetupError):  # the turn itself will report it, if it lasts
        mind = await channel.player.mind(character, channel.language)
        services, voicing = mind.services, channel.voicing
        job = services.scheduler.job(Priority.READ_AHEAD)
        await mind.read_ahead(job, stable_words(words_so_far))
        if not words_so_far or services.model.draft_counts is None or services.moderator:
            return
        if (chunk := await _first_chunk(mind, words_so_far, job)) and voicing and voicing.keeps_openings:
            voice = await voicing.voices.voice(mind.character, voicing.language)
            async with aclosing(voice.speak(chunk.strip(), voicing.rate, job)) as sounds:
                await anext(sounds, None)


async def _first_chunk(mind: Mind, words: str, job: Job) -> str | None:
    chunker = Chunker(mind.language)
    response = Response(mind, Stimulus("words", words))
    async with aclosing(response.events(job, chunker.retract, is_a_guess=True)) as events:
        async for event in events:
            if isinstance(event, Decision):
                event.result.set_result(Result(ok=True))
            elif isinstance(event, str):
                chunker.feed(event)
                if chunk := chunker.take():
                    return chunk
    return None
