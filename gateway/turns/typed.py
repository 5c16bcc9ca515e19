"""A turn with no connection: the same reply as on a socket, with no voice, and its events gathered into one answer."""

import asyncio
from collections.abc import Collection
from typing import Any

from brain.actions.act import Result
from brain.errors import RequestError
from brain.player import Player
from brain.tasks import uninterrupted
from brain.turn.values import Stimulus
from gateway import events
from gateway.turns.channel import Channel, Turn
from gateway.turns.reply import Reply

_OF_A_DECISION = ("id", "character", "action", "target", "args")
_EXPLAINS = ("memories", "rules", "refused", "fallback", "lore", "sources", "ignorant")


class _Answer:
    """The codec of `POST /v1/turn`."""

    def __init__(self) -> None:
        self.body: dict[str, Any] = {"text": "", "emotion": "neutral", "decisions": []}
        self.error: RequestError | None = None

    def send(self, message: events.Event) -> None:
        match message:
            case events.DecisionMade():
                self.body["decisions"].append({name: getattr(message, name) for name in _OF_A_DECISION})
            case events.ReplyText():
                self.body["emotion"] = message.emotion
            case events.ReplyEnded():
                explained = {name: getattr(message, name) for name in _EXPLAINS if getattr(message, name) is not None}
                self.body |= {"text": message.text, **explained}
            case events.Error():
                self.error = RequestError(message.code, message.message)

    def send_voice(self, reply: int, pcm: bytes) -> None: ...

    def drop_voice(self, reply: int) -> None: ...


async def typed_turn(
    player: Player,
    character: str,
    words: str,
    world: dict[str, Any] | None,
    result: Result | None,
    only: Collection[str] | None = None,
    *,
    explain: bool = True,
) -> dict[str, Any]:
    """The game is taken to answer each decision with `result`. A turn that fails or is cancelled takes them back.

    With no `result`, decisions wait for a `decision.result`, and none is made whose words would have to wait too.
    """
    if result is None:
        actions = player.services.world.actions
        only = [name for name in actions if not actions[name].confirm and (only is None or name in only)]
    answer, language = _Answer(), player.services.options.language
    async with player.typed_turn:
        await player.mind(character, language)
        player.update_world(world or {})
        if reason := player.unheard_by(character):
            return {"dropped": reason}
        channel = Channel(player, answer, language, explain, presumed=result, visit=None)
        reply = Reply(Turn(channel, character), Stimulus("words", words, only=only), None, lambda: None)
        reply.commit()
        try:
            await reply.ended()
        except asyncio.CancelledError:
            reply.interrupt()
            await uninterrupted(reply.ended())
            raise
    if answer.error is not None:
        raise answer.error
    return answer.body
