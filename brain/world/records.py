"""Changes to a player's world. Each names the value that it replaces, so that what the game sends meanwhile stands."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from brain.world.conditions import Path, as_path, literal
from brain.world.state import WorldState


@dataclass(frozen=True)
class Effect:
    """What an action does to one record, whatever that holds by then."""

    path: Path
    value: Any
    adds: bool = False


class Change(TypedDict):
    """An effect as it falls on one state."""

    path: list[str]
    before: Any
    after: Any
    adds: NotRequired[float]


def done(key: str) -> Effect:
    return Effect(("done", key), True)


def shown(character_id: str, item: str) -> str:
    """The key under `done` that `shown.ITEM` reads."""
    return f"shown/{character_id}/{item}"


def as_effects(sets: Mapping[str, object], adds: Mapping[str, float], character_id: str) -> tuple[Effect, ...]:
    """A writer's `flags.open: true`, and `flags.visits: 1`."""

    def path_of(key: str) -> Path:
        root, *rest = as_path(key)
        if root == "shown":
            return "done", shown(character_id, ".".join(rest))
        return ("characters", character_id, *rest) if root == "me" else (root, *rest)

    is_text = ("location", "mount", "quests")
    settings = (Effect(path_of(key), one if as_path(key)[0] in is_text else literal(one)) for key, one in sets.items())
    sums = (Effect(path_of(key), int(one) if one.is_integer() else one, adds=True) for key, one in adds.items())
    return *settings, *sums


def as_patch(changes: Iterable[Change]) -> dict[str, Any]:
    """In the shape of a `world` message. Later changes win."""
    patch: dict[str, Any] = {}
    for change in changes:
        *parents, last = change["path"]
        place = patch
        for key in parents:
            place[key] = dict(place.get(key) or {})
            place = place[key]
        place[last] = change["after"]
    return patch


def reversed_changes(changes: Sequence[Change]) -> list[Change]:
    return [Change(path=c["path"], before=c["after"], after=c["before"], adds=-c.get("adds", 0)) for c in changes[::-1]]


def applicable(changes: Sequence[Change], state: WorldState, ours: Sequence[Change] = ()) -> list[Change]:
    """Those whose record the game has not sent since. An amount moves along with `ours`, which were made meanwhile."""
    now, kept = state.as_json(), list[Change]()
    for change in changes:
        for own in ours if change.get("adds") else ():
            if (own["path"], own["before"]) == (change["path"], change["before"]) and own.get("adds"):
                change = change | {"before": own["after"], "after": max(0, own["after"] + change["adds"])}
        earlier = (one["after"] for one in reversed(kept) if one["path"] == change["path"])
        if next(earlier, value_at(now, change["path"])) == change["before"]:
            kept.append(change)
    return kept


def value_at(value: Any, path: Sequence[str]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value
