"""The game's truth: who may tell it, and what it does, by socket or from a back end."""

from brain import reports
from brain.actions import deeds
from brain.actions.act import Result
from brain.player import Player
from brain.prompt.scene import scene
from brain.world.situation import Situation
from gateway import protocol
from gateway.server.credentials import Caller

Report = protocol.WorldUpdate | protocol.Observe | protocol.Fact | protocol.DecisionResult
"""What needs no live connection."""

_A_PLAYERS_OWN = protocol.Hello | protocol.Signal | protocol.Text | protocol.Played | protocol.Focus


def require_may_send(caller: Caller, message: protocol.ClientMessage) -> None:
    if isinstance(message, protocol.Prompt):
        if message.cue:
            caller.require_authority("a `cue`")
    elif not isinstance(message, _A_PLAYERS_OWN):
        caller.require_authority(f"`{message.type}`")


def require_may_address(caller: Caller, player: Player, character: str | None) -> None:
    """An instance that a player made up would be alive, in earshot and a stranger, whatever the game has said."""
    if character is not None and "#" in character and character not in player.history.state.characters:
        caller.require_authority(f"an instance such as {character!r}, named under the world's `characters`,")


async def take_in(player: Player, report: Report) -> None:
    """All but a change to the world is durable on return. That goes with the history's next write."""
    stale = False
    match report:
        case protocol.WorldUpdate():
            before = _scene(player)
            player.update_world(report.world)
            stale = _scene(player) != before
        case protocol.Observe():
            await reports.observe(player, report.text, report.witnesses, report.importance)
            stale = True
        case protocol.Fact():
            await reports.establish(player, **report.model_dump(exclude={"type"}))
        case protocol.DecisionResult():
            await deeds.settle(player.history, report.id, Result(report.ok, report.detail))
    if stale and player.presence is not None:
        player.presence.warm()


def _scene(player: Player) -> dict[str, str]:
    focus = player.presence.focus if player.presence else None
    if focus is None or player.unheard_by(focus) == "no_focus":
        return {}
    return scene(Situation(player.services.world, player.history.state, focus), {})
