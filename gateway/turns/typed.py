"""A whole turn in text, with no audio and no connection."""

from collections.abc import Collection
from contextlib import aclosing
from typing import Any

from brain.actions import deeds
from brain.actions.offers import Decision, Result
from brain.player import Player
from brain.response import Response, Stimulus
from brain.scheduler import Priority
from brain.writer import BrokenOff, Line
from gateway.listing import explanation_of
from gateway.speaking.chunker import Chunker


async def typed_turn(
    player: Player,
    character: str,
    words: str,
    world: dict[str, Any] | None = None,
    refusal: str | None = None,
    only: Collection[str] | None = None,
    *,
    answered: bool = True,
    explain: bool = True,
) -> dict[str, Any]:
    """The body of `POST /v1/turn`. The game is taken to do what is decided, or to refuse it with `refusal`.

    Unless `answered`, decisions wait for a `decision.result`, and none is made whose words would have to wait too.
    """
    if not answered:
        actions = player.services.world.actions
        only = [name for name in actions if not actions[name].confirm and (only is None or name in only)]
    scheduler, result = player.services.scheduler, Result(refusal is None, refusal)
    async with player.typed_turn:
        mind = await player.mind(character)
        player.update_world(world or {})
        if reason := player.unheard_by(character):
            return {"dropped": reason}
        response, chunker = Response(mind, Stimulus("words", words), only), Chunker()
        decisions, line, broken_off = [], "", False
        with scheduler.reserved():
            async with aclosing(response.events(scheduler.job(Priority.REPLY), chunker.retract)) as events:
                async for event in events:
                    if isinstance(event, Decision):
                        decisions.append(event)
                        event.result.set_result(result)
                    elif isinstance(event, BrokenOff):
                        broken_off = True
                    elif isinstance(event, Line):
                        line = event.text
                    else:
                        chunker.feed(event)
        chunker.finish(broken_off=broken_off)
        text = f"{''.join(iter(chunker.take, None))} {line}".strip()
        made = [
            {"id": d.id, "character": mind.id, "action": d.offer.action, "target": d.offer.target, "args": d.offer.args}
            for d in decisions
        ]
        for decision, message in zip(decisions, made, strict=True):
            awaited = not result.ok or not (answered or decision.offer.gesture)
            await response.act(decision, message | {"turn": 0, "reply": 0} if awaited else None)
            if not result.ok:
                await deeds.settle(mind.history, decision.id, result)
        await response.remember(text, whole=True)
    explanation = explanation_of(response) if explain else {}
    return {"text": text, "emotion": response.emotion(text), "decisions": made, **explanation}
