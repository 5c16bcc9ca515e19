"""One player's connection: what each message does. It knows nothing of sockets."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from brain.core import Brain
from brain.errors import RequestError, SetupError
from brain.player import find_character
from brain.turn.values import Stimulus
from gateway import events, protocol
from gateway.engines.voices import has_voice_in
from gateway.server import truth
from gateway.server.credentials import Caller
from gateway.server.limits import checked_world
from gateway.settings import Settings
from gateway.turns.channel import Channel, SpeechEngines, Turn, Voicing, Wire, as_error
from gateway.turns.floor import Floor
from gateway.turns.listener import Listener

log = logging.getLogger(__name__)

_SLICE_MS = 100  # of audio between two chances for other connections to run


class Session:
    def __init__(
        self, channel: Channel, engines: SpeechEngines, hello: protocol.Hello, caller: Caller, settings: Settings
    ) -> None:
        self.closing = False
        self._caller = caller
        self._settings = settings
        self._closed = asyncio.Event()
        self._channel = channel
        self._output_rate = hello.output_sample_rate
        self._player = channel.player
        self._slice_bytes = hello.sample_rate * _SLICE_MS // 1000 * 2
        self._floor = Floor(channel)
        hands_free, longest_s = hello.mode == "hands_free", settings.max_utterance_seconds
        self._listener = Listener(self._floor, engines, hello.sample_rate, hands_free=hands_free, longest_s=longest_s)

    @classmethod
    async def create(
        cls, hello: protocol.Hello, caller: Caller, settings: Settings, brain: Brain, engines: SpeechEngines, wire: Wire
    ) -> "Session":
        """Check a `hello`. Nothing changes until `open`, so a bad one displaces nobody."""
        world, default = brain.services.world, brain.services.options.language
        if hello.protocol != protocol.VERSION:
            raise RequestError("unsupported_protocol", f"This gateway speaks protocol {protocol.VERSION}.")
        language = voice_language = protocol.language_of(hello.language or default)
        if not engines.transcriber.knows_language(language):
            raise RequestError(
                "unsupported_language", f"The recogniser has no language {hello.language!r}. Use a code like en."
            )
        character = find_character(world, hello.character or next(iter(world.characters)))
        player = await brain.player(hello.player)
        truth.require_may_address(caller, player, hello.character)
        checked_world(player.history.state, None if caller.hosted else hello.world, settings)
        if language != default:
            try:
                if not (caller.trusted or has_voice_in(world, language)):  # or a player could fill the disk with them
                    raise SetupError(f"The world names no voice in {language!r}.")
                await engines.voices.voice(character, language)
            except SetupError as error:
                wire.send(events.Error("voice_fallback", f"{error} The default voices will speak."))
                voice_language = default
        explain = hello.explain and caller.trusted
        voicing = Voicing(engines.voices, voice_language, hello.output_sample_rate)
        channel = Channel(player, wire, language, explain, voicing, clock_ms=engines.clock_ms)
        return cls(channel, engines, hello, caller, settings)

    async def open(self, hello: protocol.Hello, on_displaced: Callable[[], None]) -> None:
        """`on_displaced` must lead to `close`."""
        self._on_displaced = on_displaced
        unanswered = await self._player.attach(self)
        if hello.world:
            try:
                self._caller.require_authority("`world`")
            except RequestError as error:  # the client could not know before `ready`, so the rest of its hello stands
                self._channel.wire.send(as_error(error))
            else:
                self._player.update_world(hello.world)
        named = "character" in hello.model_fields_set
        self._turn_to(hello.character if named else next(iter(self._player.services.world.characters)))
        for decision in unanswered:
            # Turns and replies are numbered from 1 on each connection, and these belong to none of them.
            self._channel.wire.send(replace(events.DecisionMade(**decision), turn=0, reply=0))

    async def close(self) -> None:
        """Free the cores at once, then store what was heard."""
        self.closing = True
        try:
            self._floor.close()
            self._floor.clear(remember=True)
            self._listener.close()
            await self._channel.tasks.wait()
            await self._player.detach(self)
        except RequestError as error:
            log.warning("The world of a player who left was not stored: %s", error)
        finally:
            self._closed.set()

    @property
    def focus(self) -> str | None:
        return self._floor.focus

    @property
    def in_a_turn(self) -> bool:
        return self._channel.visit is not None and bool(self._channel.visit.turns)

    def warm(self) -> None:
        self._floor.warm()

    async def hush(self, *, remember: bool) -> None:
        self._floor.clear(remember=remember)
        self._listener.abandon()
        await self._floor.settled()

    async def displace(self) -> None:
        self._on_displaced()
        await self._closed.wait()

    async def hear(self, pcm: bytes) -> None:
        for start in range(0, len(pcm), self._slice_bytes):
            if start:
                await asyncio.sleep(0)
            self._listener.feed(pcm[start : start + self._slice_bytes])

    async def handle(self, message: protocol.ClientMessage, ref: Any) -> None:
        floor, player, wire = self._floor, self._player, self._channel.wire
        truth.require_may_send(self._caller, message)
        await player.open()
        match message:
            case protocol.Signal(type="turn.start"):
                self._listener.press()
            case protocol.Signal(type="turn.end"):
                self._listener.release()
            case protocol.Signal(type="interrupt"):
                floor.interrupt()
            case protocol.Signal(type="pause"):
                floor.pause(True)
                self._listener.release()
            case protocol.Signal(type="resume"):
                floor.pause(False)
            case protocol.Played():
                if floor.reply is not None and floor.reply.turn.reply_id == message.reply:
                    floor.reply.played(message.ms)
            case protocol.Text():
                self._answer(message.text, ref)
            case protocol.Say() | protocol.Prompt():
                truth.require_may_address(self._caller, player, message.character)
                self.direct(message, ref)
            case protocol.Focus():
                truth.require_may_address(self._caller, player, message.character)
                self._turn_to(message.character)
            case protocol.WorldUpdate():
                checked_world(player.history.state, message.world, self._settings)
                await truth.take_in(player, message)
            case protocol.Observe() | protocol.Fact() | protocol.DecisionResult():
                await truth.take_in(player, message)
            case protocol.Save():
                await player.save(message.name)
                wire.send(events.Saved(message.name))
            case protocol.Load():
                await player.load(message.name)
                wire.send(events.Loaded(message.name))
            case protocol.Hello():
                raise RequestError("bad_message", "`hello` comes once. Use `focus`, or open a new connection.")

    def direct(self, message: protocol.Say | protocol.Prompt, ref: Any) -> None:
        """Have a character speak unasked."""
        floor, turn = self._floor, Turn(self._channel, self.speaker(message.character), ref)
        if isinstance(message, protocol.Say):
            floor.say(turn, Stimulus("script", message.text))
        elif reason := "busy" if floor.busy else self._player.unheard_by(turn.character):
            turn.drop(reason)
        else:
            floor.commit(floor.draft(turn, Stimulus("cue", (message.cue or "").strip())))

    def speaker(self, named: str | None) -> str:
        character = named or self.focus
        if character is None:
            raise RequestError("no_focus", "Nobody is in focus. Name a `character`, or send `focus` first.")
        find_character(self._player.services.world, character)
        return character

    def _answer(self, text: str, ref: Any) -> None:
        if self.focus is None:
            self._channel.wire.send(events.TurnDropped(next(self._channel.turn_numbers), "no_focus"))
            return
        turn = Turn(self._channel, self.focus, ref)
        if turn.record is not None:
            turn.record.words = text
        if reason := self._player.unheard_by(turn.character):
            turn.drop(reason)
            return
        self._floor.interrupt()
        self._listener.abandon()
        self._floor.commit(self._floor.draft(turn, Stimulus("words", text)))

    def _turn_to(self, character: str | None) -> None:
        if character is not None:
            find_character(self._player.services.world, character)
        if self.focus not in (None, character):
            self._player.leave(self.focus)
        self._floor.focus = character
        self._channel.wire.send(events.Ready(character, self._output_rate, hosted=self._caller.hosted or None))
        self.warm()
