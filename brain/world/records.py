"""Changes to a player's world. Each names the value that it replaces, so that what the game sends meanwhile stands."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypedDict

from brain.world.conditions import as_path, literal
from brain.world.state import WorldState

Patch = dict[str, Any]


class Change(TypedDict):
    path: list[str]
    before: Any
    after: Any


def as_patch(sets: Mapping[str, object], character_id: str) -> Patch:
    """A writer's `flags.open: true`, in the shape of a `world` message."""
    patch: Patch = {}
    for key, value in sets.items():
        root, *rest = as_path(key)
        path = ["characters", character_id, *rest] if root == "me" else [root, *rest]
        patch = joined(patch, _nested(path, value if root in ("location", "mount", "quests") else literal(value)))
    return patch


def joined(*patches: Patch) -> Patch:
    """Later patches win. Unlike a merge, this keeps the nulls that delete."""
    whole: Patch = {}
    for patch in patches:
        for key, value in patch.items():
            both = isinstance(value, dict) and isinstance(whole.get(key), dict)
            whole[key] = joined(whole[key], value) if both else value
    return whole


def changes_of(patch: Patch, state: WorldState) -> list[Change]:
    now = state.as_json()
    return [Change(path=path, before=_at(now, path), after=value) for path, value in _leaves(patch, [])]


def redo(changes: Sequence[Change], state: WorldState) -> Patch:
    now = state.as_json()
    return joined(*(_nested(c["path"], c["after"]) for c in changes if _at(now, c["path"]) == c["before"]))


def still_apply(changes: Sequence[Change], state: WorldState) -> bool:
    now = state.as_json()
    return all(_at(now, change["path"]) == change["before"] for change in changes)


def undo(changes: Sequence[Change], state: WorldState) -> Patch:
    return redo([Change(path=c["path"], before=c["after"], after=c["before"]) for c in changes], state)


def _leaves(patch: Patch, path: list[str]) -> Iterator[tuple[list[str], Any]]:
    for key, value in patch.items():
        yield from _leaves(value, [*path, key]) if isinstance(value, dict) else [([*path, key], value)]


def _nested(path: Sequence[str], value: Any) -> Patch:
    return {path[0]: _nested(path[1:], value) if path[1:] else value}


def _at(value: Any, path: Sequence[str]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value
